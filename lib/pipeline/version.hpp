#pragma once

#include <filesystem>
#include <string>

#include "model/change.hpp"
#include "pipeline/outputs.hpp"

namespace baker {

/// One side of a diff.
struct Version {
    Diagnostics errors;  ///< With any, the rest is empty.
    Map map;
    OpenLand land;
    std::string text;  ///< Empty for a .land file.
    Spelling spelling;
};

/// Reads a map or a .land file, whichever the bytes are; an empty file is an empty sea. Throws `CallError`
/// when the file cannot be read, and `InputError` for a .land file that the runtime refuses.
Version readVersion(const std::filesystem::path& path);

/// The changes, with each edit placed in the new map as it is written.
Changes changesBetween(const Version& before, const Version& after);

}  // namespace baker
