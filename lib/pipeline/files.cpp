#include "pipeline/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

namespace baker {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

CallError failure(std::string_view verb, const fs::path& path, int error) {
    return CallError(
        fmt::format("cannot {} {}: {}", verb, path.string(), std::generic_category().message(error)));
}

}  // namespace

std::optional<std::string> readFile(const fs::path& path, std::size_t maxBytes) {
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw failure("read", path, errno);
    if (fs::is_regular_file(path) && fs::file_size(path) > maxBytes) return std::nullopt;
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > maxBytes) return std::nullopt;
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) throw failure("read", path, errno);
    return bytes;
}

PendingFile::PendingFile(fs::path place, std::string_view bytes)
    : place_(std::move(place)),
      temporary_(place_.parent_path() / fmt::format(".landbake-{:08x}.tmp", std::random_device()())) {
    // Found now, this fails the bake before any file is replaced.
    if (fs::is_directory(place_)) throw failure("write", place_, EISDIR);
    const File file(std::fopen(temporary_.c_str(), "wbx"), std::fclose);
    if (!file) throw failure("write", place_, errno);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) {
        const int error = errno;
        std::remove(temporary_.c_str());
        throw failure("write", place_, error);
    }
}

PendingFile::~PendingFile() {
    if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void PendingFile::commit() {
    std::error_code error;
    fs::rename(temporary_, place_, error);
    if (error) throw failure("replace", place_, error.value());
    temporary_.clear();
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    if (fs::is_other(path))
        throw CallError(
            fmt::format("cannot replace {}: it is a device or a pipe; name a file", path.string()));
    if (path.has_parent_path()) makeFolder(path.parent_path());
    PendingFile(fs::is_symlink(path) ? fs::weakly_canonical(path) : path, bytes).commit();
}

void checkIsNoInput(const fs::path& output, const fs::path& input) {
    std::error_code notThere;
    if (fs::equivalent(output, input, notThere))
        throw CallError(fmt::format(
            "{} is read by this call, so it cannot be written too; choose another name", output.string()));
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw failure("make the folder", folder, error.value());
}

void syncFolder(const fs::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

}  // namespace baker
