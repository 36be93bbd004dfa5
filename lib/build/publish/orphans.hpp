// The files that a map has left in a project's output folder, after it was removed or renamed.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "build/publish/file_guard.hpp"

namespace baker {

/// The sound manifests of landbake's in the folder that belong to none of the maps.
std::vector<std::filesystem::path> orphanedManifestsIn(const std::filesystem::path& folder,
                                                       std::span<const std::filesystem::path> maps);

struct RemovedOrphans {
    std::string map;  ///< Its file's name.
    std::size_t count = 0;
    std::vector<std::string> kept;  ///< The paths of those that have changed, are links or are inputs.
};

/// Removes the files that such a manifest lists and that are as landbake wrote them, and then the manifest.
/// The caller holds the folder's lock.
RemovedOrphans removeOrphans(const std::filesystem::path& manifest, const FileGuard& guard);

}  // namespace baker
