// Objects whose keys are names that the designer chooses, such as `settings.prefabs`.
#pragma once

#include <optional>
#include <vector>

#include "base/diagnostic.hpp"
#include "source/reader/field.hpp"

namespace baker {

struct CatalogueEntry {
    std::string name;
    Field value;
};

/// In the order of their names, less any that repeats another. Each name must be fit for a file and for a
/// node. `noun` is what one is called.
std::vector<CatalogueEntry> readCatalogue(const Field& catalogue, std::string_view noun, std::size_t most,
                                          Diagnostics& diagnostics);

/// The known name that a usable value is, whatever its letter case. Otherwise reports that "`subject` is
/// ...", with the nearest name or else `remedy` as the hint.
std::optional<std::string> knownName(const Field& value, const std::vector<std::string>& known,
                                     const std::string& subject, const std::string& remedy,
                                     Diagnostics& diagnostics);

}  // namespace baker
