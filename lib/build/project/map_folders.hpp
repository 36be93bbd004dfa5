// Which files of a folder are maps.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace baker {

/// Whether a folder's file of this name could be a map: it is .json or .jsonc, and is not hidden, a manifest,
/// a schema or a project file.
bool isMapName(const std::filesystem::path& file);

/// The maps that lie directly in a folder, in the order of their names. A save is none, and a broken map is
/// one. A file that fails `mayRead` is left out unread. Throws `CallError` when the folder cannot be listed.
std::vector<std::filesystem::path> mapsIn(
    const std::filesystem::path& folder,
    const std::function<bool(const std::filesystem::path&)>& mayRead = {});

}  // namespace baker
