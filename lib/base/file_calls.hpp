// The file calls that differ between systems. file_calls_posix.cpp and file_calls_windows.cpp each have all.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace baker {

/// All text here is UTF-8, and `path::string()` gives that. But on Windows, GCC 12 makes a path from a string
/// through the C locale, so any text that may not be ASCII must become a path here.
std::filesystem::path pathOf(std::string_view utf8);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Null on failure, with `errno` set.
OpenFile openToRead(const std::filesystem::path& path);

/// A new file that counts as in use until it is closed, or its process dies. Null on failure, with `errno`
/// set; `EEXIST` means that another name would do.
OpenFile createInUse(const std::filesystem::path& path);

/// Does nothing where it cannot remove the file.
void removeUnlessInUse(const std::filesystem::path& path);

/// Sends what was flushed to the disk. False on failure, with `errno` set.
bool syncFile(std::FILE* file);

/// Makes the renames in a folder last through a power cut, where the file system can.
void syncFolder(const std::filesystem::path& folder);

/// Gives the reason when it fails. Windows does not replace a mapped file, but does move one, so there the
/// old file may be left under the unused name `aside`.
std::string renameOver(const std::filesystem::path& from, const std::filesystem::path& to,
                       const std::filesystem::path& aside);

/// Told of the folder when another process has its lock.
using OnWait = std::function<void(const std::filesystem::path&)>;

/// Makes this machine's processes take turns in a folder. It is no file, and ends with its process however
/// that ends.
class FolderLock {
public:
    FolderLock(const std::filesystem::path& folder, const OnWait& onWait);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// Not where the folder is missing or cannot be read, or its file system has no locks.
    bool isHeld() const { return isHeld_; }

private:
    std::intptr_t handle_;
    bool isHeld_ = false;
};

}  // namespace baker
