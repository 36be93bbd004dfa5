#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "pipeline/digest.hpp"

namespace baker {

/// Looks at what files hold, by their paths, so it does not matter how an editor saves them or on what file
/// system.
class FileWatch {
public:
    /// Changes count from now. Throws `CallError` for a path that is no plain file.
    explicit FileWatch(std::vector<std::filesystem::path> paths);

    /// Returns when a file has changed, all are there, and they have then stayed the same for a moment.
    void waitForChange();

private:
    /// Nothing while one cannot be read.
    std::optional<Digest> look() const;

    std::vector<std::filesystem::path> paths_;
    std::optional<Digest> seen_;
};

}  // namespace baker
