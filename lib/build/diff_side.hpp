#pragma once

#include <filesystem>
#include <string>

#include "build/build.hpp"
#include "inspect/diff/edition.hpp"

namespace baker {

/// One side of a diff.
struct DiffSide {
    Diagnostics errors;
    OpenLand land;           ///< Not open after an error, unless each is a harbour that a diff can mend.
    std::optional<Map> map;  ///< None for a .land file.
    std::string text;        ///< Empty for a .land file.
    Spelling spelling;
    std::vector<std::filesystem::path> inputs;  ///< For a map that bakes: its file, and those of its models.

    bool canBeCompared() const { return land.bytes != nullptr; }
    Edition edition() const { return {*land.world, map ? &*map : nullptr}; }
};

struct DiffSides {
    DiffSide before, after;
};

/// Reads two maps or .land files, whichever the bytes are, and bakes the maps side by side. An empty file is
/// an empty sea. Throws `CallError` when a file cannot be read, and `InputError` for a .land file that is
/// at fault.
DiffSides readDiffSides(const std::filesystem::path& before, const std::filesystem::path& after);

/// The changes, with each edit placed in the new map as it is written.
Changes changesBetween(const DiffSide& before, const DiffSide& after);

/// The new side, which is a map, with the fixes of the changes written into its text, and baked again. `path`
/// is its file, and `other` the old side's.
DiffSide withSlidesPutBack(const DiffSide& after, const Changes& changes, const std::filesystem::path& path,
                           const std::filesystem::path& other);

}  // namespace baker
