#pragma once

#include "base/diagnostic.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Validates a normalised map against the schema, passing over what is already in `faults`, and adds to them.
/// Returns false when it stopped at `limit::problems` faults. The map ends as it began.
bool checkAgainstSchema(Json& map, Faults& faults, Diagnostics& diagnostics);

}  // namespace baker
