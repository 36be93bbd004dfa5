#pragma once

#include <filesystem>
#include <string>

#include "model/change.hpp"
#include "pipeline/outputs.hpp"

namespace baker {

/// One side of a diff.
struct Version {
    Diagnostics errors;  ///< With any, the map is not read.
    Map map;
    OpenLand land;
    std::string text;  ///< Empty for a .land file.
    Spelling spelling;
};

/// Reads a map or a .land file, whichever the bytes are; an empty file is an empty sea. Throws `CallError`
/// when the file cannot be read, and `InputError` for a .land file that the runtime refuses.
Version readVersion(const std::filesystem::path& path);

/// A vertex that is removed can leave `harborEdge` past the last edge. That is an error, but one that a diff
/// can mend. For a version whose errors are all of that kind, this reads its map, baked with those harbours
/// on edge 0.
void readDespiteLostHarbors(Version& version);

/// The changes, with each edit placed in the new map as it is written.
Changes changesBetween(const Version& before, const Version& after);

}  // namespace baker
