#pragma once

#include <filesystem>
#include <string>

#include "build/outputs.hpp"
#include "inspect/diff/change.hpp"

namespace baker {

/// One side of a diff.
struct DiffSide {
    Diagnostics errors;  ///< With any, the map is not read.
    Map map;
    OpenLand land;
    std::string text;  ///< Empty for a .land file.
    Spelling spelling;
    std::vector<std::filesystem::path>
        inputs;  ///< For a map that is read: its file, and those of its models.
};

/// Reads a map or a .land file, whichever the bytes are; an empty file is an empty sea. Throws `CallError`
/// when the file cannot be read, and `InputError` for a .land file that the runtime refuses.
DiffSide readDiffSide(const std::filesystem::path& path);

/// A vertex that is removed can leave `harborEdge` past the last edge. That is an error, but one that a diff
/// can mend. For a side whose errors are all of that kind, this reads its map, baked with those harbours
/// on edge 0.
void readDespiteLostHarbors(DiffSide& side);

/// The changes, with each edit placed in the new map as it is written.
Changes changesBetween(const DiffSide& before, const DiffSide& after);

}  // namespace baker
