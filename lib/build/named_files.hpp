#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "base/diagnostic.hpp"

namespace baker {

/// The hash of each file that a build read besides its map, or "" for one that it looked for in vain. Paths
/// are from the map's folder.
using InputHashes = std::map<std::string, std::string>;

/// Reads the files that a map names, and lists them as inputs. It reads only within the map's project, and
/// within `readableFolders`.
class NamedFiles {
public:
    /// The map is in `folder`.
    NamedFiles(std::filesystem::path folder, std::span<const std::filesystem::path> readableFolders,
               InputHashes& inputs)
        : folder_(std::move(folder)), readableFolders_(readableFolders), inputs_(inputs) {}

    /// Nothing for a file that is not there, is too large or may not be read.
    std::optional<std::string> read(const std::filesystem::path& path);

    /// Why `read` gave nothing for this file, such as "it is not there".
    std::string whyUnread(const std::filesystem::path& path) const;

    /// Where a file was refused since `forgetRefusal`, adds that to a diagnostic, with what to do about it.
    void explainRefusal(Diagnostic& diagnostic) const;
    void forgetRefusal() { refused_.reset(); }

private:
    bool mayRead(const std::filesystem::path& path);

    std::filesystem::path folder_;
    std::span<const std::filesystem::path> readableFolders_;
    InputHashes& inputs_;
    std::filesystem::path project_;  ///< Found when it is first needed.
    std::optional<std::filesystem::path> refused_;
};

}  // namespace baker
