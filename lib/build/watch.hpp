#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "build/build.hpp"

namespace baker {

/// Looks at what files hold, by their paths, so it does not matter how an editor saves them or on what file
/// system. A file that goes missing or comes back has changed.
class FileWatch {
public:
    /// Changes count from now. Throws `CallError` for a device or a pipe.
    explicit FileWatch(std::vector<std::filesystem::path> paths);

    /// Watches the files of these builds' models too, in place of those of earlier builds. Their changes
    /// count from when they were read.
    void followModels(const std::vector<Build>& builds);

    /// Returns when a file has changed, and all have then stayed the same for a moment. It does not wait long
    /// for that, since a game may never stop adding to its log.
    void waitForChange();

private:
    /// As `hashOfFile` gives them, or "" for a file that cannot be read.
    using Hashes = std::map<std::filesystem::path, std::string>;

    struct Reading {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type modified;
        std::string hash;
    };

    Hashes look();
    std::string hashNow(const std::filesystem::path& path);

    std::vector<std::filesystem::path> paths_;
    Hashes seen_;
    std::map<std::filesystem::path, Reading> readings_;
};

}  // namespace baker
