#pragma once

#include "map/field.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// Checks that every island's id can name a file and a glTF node on any system, and that no id or city
/// is used twice.
void checkNames(const Field& islands, Diagnostics& diagnostics);

}  // namespace baker
