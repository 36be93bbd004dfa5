// SPDX-License-Identifier: MIT
#include "format/mapped_file.hpp"

#ifdef _WIN32
#include <windows.h>

#include <landbake/detail/buffer.hpp>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

// Neither system maps an empty file, so that one opens with no bytes.
namespace landbake::detail {

#ifdef _WIN32

Result<MappedFile> MappedFile::open(const char* utf8Path) noexcept {
    const int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, utf8Path, -1, nullptr, 0);
    if (length == 0) return {.status = Status::Unreadable};
    Buffer<wchar_t> path;
    if (!path.growTo(static_cast<std::size_t>(length))) return {.status = Status::OutOfMemory};
    MultiByteToWideChar(CP_UTF8, 0, utf8Path, -1, path.begin(), length);

    const HANDLE file = CreateFileW(path.begin(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) return {.status = Status::Unreadable};
    Result<MappedFile> result{.status = Status::Unreadable};
    LARGE_INTEGER size{};
    if (GetFileSizeEx(file, &size) && size.QuadPart == 0) {
        result = {};
    } else if (const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr)) {
        if (const void* start = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0)) {
            result = {MappedFile(start, static_cast<std::size_t>(size.QuadPart))};
        }
        CloseHandle(mapping);
    }
    CloseHandle(file);
    return result;
}

MappedFile::~MappedFile() {
    if (!bytes_.empty()) UnmapViewOfFile(bytes_.data());
}

#else

Result<MappedFile> MappedFile::open(const char* utf8Path) noexcept {
    // Without O_NONBLOCK, a named pipe would wait here for a writer.
    const int file = ::open(utf8Path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return {.status = Status::Unreadable};
    Result<MappedFile> result{.status = Status::Unreadable};
    struct stat info {};
    if (fstat(file, &info) == 0 && S_ISREG(info.st_mode)) {
        const auto size = static_cast<std::size_t>(info.st_size);
        if (size == 0) {
            result = {};
        } else if (void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0); start != MAP_FAILED) {
            result = {MappedFile(start, size)};
        }
    }
    close(file);
    return result;
}

MappedFile::~MappedFile() {
    if (!bytes_.empty()) munmap(const_cast<std::byte*>(bytes_.data()), bytes_.size());
}

#endif

}  // namespace landbake::detail
