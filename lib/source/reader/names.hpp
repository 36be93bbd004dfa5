#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Why an id of at most `limit::idBytes` cannot be a file name everywhere; empty when it can.
std::string fileNameFault(const std::string& id);

/// The id of the island that could have a glTF node of this name: "a" for "a_hull_3".
std::optional<std::string> ownerOfNodeName(const std::string& lowerCaseId,
                                           const std::vector<std::string>& anchorTypes);

/// Checks that the id of each element can name a file, and that none is used twice. `noun` is what one is
/// called.
void checkIds(const Field& list, std::string_view noun, Diagnostics& diagnostics);

/// A flag, a signal or the like, without the spaces round it. Empty where none is given.
std::string readName(const Field& name, Diagnostics& diagnostics);

/// Checks that every island's id can name a file and a glTF node on any system, and that no id or city
/// is used twice.
void checkNames(const Field& islands, const std::vector<std::string>& anchorTypes, Diagnostics& diagnostics);

}  // namespace baker
