#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "build/publish/file_guard.hpp"
#include "build/publish/manifest.hpp"

namespace baker {

/// What earlier calls left in a folder for one map, as far as their manifests and the files' marks tell. The
/// caller holds the folder's lock.
class EarlierOutputs {
public:
    /// `outputs` are about to replace them, and must outlive this.
    EarlierOutputs(const Outputs& outputs, std::filesystem::path folder);

    /// Tells the guard of each file that replacing them would write or remove, and gives those to remove.
    /// Unless forced, it throws `CallError` when the manifest is from another command or engine.
    std::vector<std::filesystem::path> plan(FileGuard& guard) const;

    /// The new manifests of calls that were killed before they had replaced every file, oldest first.
    const std::vector<std::filesystem::path>& unfinished() const { return unfinished_; }
    /// Where the next call's manifest stands while it replaces the files.
    std::filesystem::path nextUnfinished() const;

private:
    void addHashes(const std::vector<ListedFile>& files);
    void checkSameCall() const;
    bool isUnchanged(const std::string& name) const;
    bool isListed(const std::string& name) const;
    bool isOwn(const OutputFile& file) const;
    bool isSideFileOfOwnScene(const std::filesystem::path& name) const;
    bool isOwnManifest() const;
    std::string markedBytesOf(const std::filesystem::path& name) const;
    std::vector<std::string> staleNames() const;

    const Outputs& outputs_;
    std::filesystem::path folder_;
    std::optional<Call> call_;                             ///< The call in the manifest, if that is sound.
    std::multimap<std::string, std::string> listed_;       ///< The manifest's names, by their lower case.
    std::map<std::string, std::set<std::string>> hashes_;  ///< By name, from all manifests, even unfinished.
    std::vector<std::filesystem::path> unfinished_;
};

}  // namespace baker
