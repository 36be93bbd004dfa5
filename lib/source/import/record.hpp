// A map's `import`: how it was made from its source, so that an update lays the next version over it.
#pragma once

#include "source/import/options.hpp"
#include "source/reader/schema.hpp"

namespace baker {

/// The options that are not at their defaults.
Json recordOf(const ImportOptions& options);

/// The record is sound by the schema, or null.
ImportOptions optionsIn(const Json& record);

}  // namespace baker
