// landbake.json: a team's maps, flags and outputs. docs/ci.md describes it for users.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "build/outputs.hpp"

namespace baker {

inline constexpr const char* projectFileName = "landbake.json";

/// The project's file is at fault.
struct ProjectError : InputError {
    explicit ProjectError(Diagnostics found)
        : InputError(found.front().message), diagnostics(std::move(found)) {}

    Diagnostics diagnostics;  ///< Ready to show.
};

/// The nearest one in this folder or above it, as a path from the current folder.
std::optional<std::filesystem::path> findProjectFile(const std::filesystem::path& folder);

/// Its paths are from the current folder. The file may come from a stranger, so unless it is trusted, a path
/// that leads out of its repository is a `ProjectError` for the call that needs it.
class Project {
public:
    /// Throws `ProjectError` for any mistake in the file itself.
    Project(std::filesystem::path file, bool isTrusted);

    const std::filesystem::path& file() const { return file_; }
    /// What holds it, by the rule that confines models.
    const std::filesystem::path& repository() const { return repository_; }
    bool isWorld() const { return isWorld_; }
    bool isStrict() const { return isStrict_; }
    std::uint64_t cacheMegabytes() const { return cacheMegabytes_; }
    /// Call `checkMayWrite` before using one.
    const std::vector<Output>& outputs() const { return outputs_; }

    /// In the file's order, each once. Throws `ProjectError` when there is none, or one is missing. `newMap`
    /// counts as there.
    std::vector<std::filesystem::path> maps(const std::filesystem::path& newMap = {}) const;
    std::vector<std::filesystem::path> mapFolders() const;
    /// Whether it names this map or folder, or the map's folder. The map need not exist.
    bool lists(const std::filesystem::path& path) const;

    /// Empty for none.
    std::filesystem::path cacheFolder() const;
    /// The project's own folder, and those of `allowRead`. One within `allowed` needs no trust.
    std::vector<std::filesystem::path> readableFolders(std::span<const std::filesystem::path> allowed) const;
    void checkMayWrite(std::size_t output, std::span<const std::filesystem::path> maps) const;

    [[noreturn]] void refuse(const std::string& pointer, std::string message, std::string hint) const;

private:
    void read(const Json& document);
    Output readOutput(const Json& given, const std::string& pointer) const;
    std::filesystem::path pathAt(const Json& given, const std::string& pointer) const;
    void confine(const std::filesystem::path& path, const std::string& pointer) const;
    ProjectError errorOf(Diagnostics diagnostics) const;

    std::filesystem::path file_;
    std::filesystem::path folder_;  ///< The file's, with links resolved.
    std::filesystem::path repository_;
    bool isTrusted_;
    std::string text_;
    Spelling spelling_;

    std::vector<std::filesystem::path> maps_, readable_;
    std::vector<Output> outputs_;
    std::filesystem::path cache_;
    std::uint64_t cacheMegabytes_ = 0;
    bool isWorld_ = false, isStrict_ = false;
};

/// Whether two paths lead to one file or folder, which need not exist.
bool isSamePlace(const std::filesystem::path& one, const std::filesystem::path& other);

}  // namespace baker
