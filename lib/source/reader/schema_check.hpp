#pragma once

#include "base/diagnostic.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Validates a normalised map against the schema, passing over what is already in `faults`, and adds to them.
/// Returns false when it stopped at `limit::problems` faults. The map ends as it began.
bool checkAgainstSchema(Json& map, Faults& faults, Diagnostics& diagnostics);

/// The same for a normalised file of another schema, which must be static. Messages call the whole `name`.
void checkAgainstSchema(const Json& document, const Json& schema, std::string_view name,
                        Diagnostics& diagnostics);

}  // namespace baker
