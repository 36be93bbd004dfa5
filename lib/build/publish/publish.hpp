#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "base/file_calls.hpp"
#include "build/publish/earlier_outputs.hpp"

namespace baker {

/// Throws `CallError` when two of the maps would write one file in the folder. Names that differ only in
/// letter case count as one, as they do on Windows and macOS.
void checkNoClash(const std::vector<std::filesystem::path>& maps, const std::filesystem::path& folder);

/// Throws `CallError` where a `Publisher` would, for a call that must know of all its folders before it
/// writes to one.
void checkMayPublish(std::span<const Outputs> maps, const std::filesystem::path& folder, FileGuard guard,
                     const OnWait& onWait);

/// Puts the outputs of a call's maps in a folder, which no other process writes to while this lives.
///
/// 1. Take the folder's lock, which is no file and ends with its process. `--check` takes it too.
/// 2. Check that every file of every map may be replaced, and remove what killed calls left.
/// 3. Write each file as .landbake-*.tmp beside its place, and sync it. Ctrl-C now removes these.
/// 4. Put the new manifest at .landbake-*.next. From here, Ctrl-C waits for the last step.
/// 5. Rename each file over its place, remove those that are no longer made, and rename the manifest.
///
/// Windows does not replace a mapped file, so there the old one is first renamed to a .tmp, which a later
/// bake removes. A kill between those two renames leaves the file missing.
class Publisher {
public:
    /// Makes the folder if need be, and waits for its turn there. Throws `CallError`, with nothing written,
    /// when the guard objects to a file of any of the maps. `maps` must outlive this.
    Publisher(std::span<const Outputs> maps, std::filesystem::path folder,
              const FileGuard& guard = FileGuard(), OnWait onWait = {});

    /// Writes all the files of one of the maps before it replaces any, and replaces the manifest last. Files
    /// that are no longer made are removed, and so is what a killed call left. Throws `CallError` when a file
    /// cannot be written.
    void publish(std::size_t map) const;

private:
    struct Plan {
        EarlierOutputs earlier;
        std::vector<std::filesystem::path> stale;
    };

    std::vector<Plan> plansAllowedBy(FileGuard guard) const;

    std::span<const Outputs> maps_;
    std::filesystem::path folder_;
    OnWait onWait_;
    std::optional<FolderLock> lock_;
    std::vector<Plan> plans_;
};

}  // namespace baker
