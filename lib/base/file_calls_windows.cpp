#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <cerrno>

#include "base/file_calls.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Windows' own messages are not in UTF-8, so those of `errno` are used.
int errnoOf(DWORD error) {
    if (error == ERROR_SHARING_VIOLATION) return EACCES;
    const std::error_condition known =
        std::system_category().default_error_condition(static_cast<int>(error));
    return known.category() == std::generic_category() ? known.value() : EIO;
}

/// Unlike with `fopen`, the file can be renamed while it is open.
OpenFile openShared(const fs::path& path, DWORD access, DWORD creation, const char* mode) {
    const HANDLE file =
        CreateFileW(path.c_str(), access, shareAll, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE)
        return OpenFile(_fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY), mode));
    errno = errnoOf(GetLastError());
    return nullptr;
}

DWORD moveFile(const fs::path& from, const fs::path& to) {
    return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
               ? ERROR_SUCCESS
               : GetLastError();
}

bool isHeldByAnother(DWORD error) {
    return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION ||
           error == ERROR_USER_MAPPED_FILE;
}

DWORD moveOver(const fs::path& from, const fs::path& to, const fs::path& aside) {
    DWORD error = moveFile(from, to);
    if (!isHeldByAnother(error) || moveFile(to, aside) != ERROR_SUCCESS) return error;
    error = moveFile(from, to);
    if (error == ERROR_SUCCESS) {
        removeUnlessInUse(aside);
    } else {
        moveFile(aside, to);
    }
    return error;
}

/// A lock name that is the same for every path to the folder. Empty when the folder cannot be opened.
std::string lockNameOf(const fs::path& folder) {
    const HANDLE handle =
        CreateFileW(folder.c_str(), 0, shareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return "";
    BY_HANDLE_FILE_INFORMATION info{};
    GetFileInformationByHandle(handle, &info);
    CloseHandle(handle);
    return fmt::format("Global\\landbake-{:x}-{:x}-{:x}", info.dwVolumeSerialNumber, info.nFileIndexHigh,
                       info.nFileIndexLow);
}

}  // namespace

fs::path pathOf(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    wide.resize(
        static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

OpenFile openToRead(const fs::path& path) { return openShared(path, GENERIC_READ, OPEN_EXISTING, "rb"); }

OpenFile createInUse(const fs::path& path) { return openShared(path, GENERIC_WRITE, CREATE_NEW, "wb"); }

void removeUnlessInUse(const fs::path& path) {
    // A file that was moved aside may be read-only, as version control leaves them.
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
    // Sharing nothing, this fails while the file is open elsewhere.
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
}

bool syncFile(std::FILE* file) { return _commit(_fileno(file)) == 0; }

// Each rename was written through.
void syncFolder(const fs::path& /*folder*/) {}

std::string renameOver(const fs::path& from, const fs::path& to, const fs::path& aside) {
    DWORD error = moveOver(from, to, aside);
    // Virus scanners and indexers hold a new file for a moment.
    for (DWORD milliseconds = 1; isHeldByAnother(error) && milliseconds < 1000; milliseconds *= 2) {
        Sleep(milliseconds);
        error = moveOver(from, to, aside);
    }
    if (isHeldByAnother(error)) return "another program has it open, or you may not change it";
    return error == ERROR_SUCCESS ? "" : std::generic_category().message(errnoOf(error));
}

FolderLock::FolderLock(const fs::path& folder, const OnWait& onWait) : handle_(0) {
    const std::string name = lockNameOf(folder);
    const HANDLE mutex = name.empty() ? nullptr : CreateMutexA(nullptr, FALSE, name.c_str());
    if (mutex == nullptr) return;
    handle_ = reinterpret_cast<std::intptr_t>(mutex);
    DWORD outcome = WaitForSingleObject(mutex, 0);
    if (outcome == WAIT_TIMEOUT) {
        if (onWait) onWait(folder);
        outcome = WaitForSingleObject(mutex, INFINITE);
    }
    isHeld_ = outcome == WAIT_OBJECT_0 || outcome == WAIT_ABANDONED;
}

FolderLock::~FolderLock() {
    const auto mutex = reinterpret_cast<HANDLE>(handle_);
    if (isHeld_) ReleaseMutex(mutex);
    if (mutex != nullptr) CloseHandle(mutex);
}

}  // namespace baker
