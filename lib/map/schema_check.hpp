#pragma once

#include "map/field.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// Validates a normalised map against the schema, passing over what is already in `faults`, and adds to them.
void checkAgainstSchema(const Json& map, Faults& faults, Diagnostics& diagnostics);

}  // namespace baker
