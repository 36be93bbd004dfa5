#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "build/build.hpp"
#include "source/import/options.hpp"

namespace baker {

struct Import {
    std::vector<Note>
        remarks;       ///< What was repaired, skipped, renamed or assumed, at its place in the source.
    std::string text;  ///< The map. Empty after an error.
    /// The source's errors or, when it has none, what `validate` says of the map.
    Diagnostics diagnostics;
    Counts counts;
    std::vector<std::filesystem::path> inputs;  ///< The files that the source names.
};

/// Makes a map of another program's file, for a file at `destination`. Throws `CallError` when the source
/// cannot be read.
Import importFile(const std::filesystem::path& source, const std::filesystem::path& destination,
                  ImportOptions options);

/// Brings a new version of the source into a map that exists. `amend` is given the options of the last
/// import.
Import importAgain(const std::filesystem::path& source, const std::filesystem::path& map,
                   const std::function<void(ImportOptions&)>& amend);

}  // namespace baker
