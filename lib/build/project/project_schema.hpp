#pragma once

#include <string_view>

#include "base/diagnostic.hpp"
#include "source/reader/normalize.hpp"

namespace baker {

/// schemas/landbake.schema.json, as compiled in.
std::string_view projectSchemaText();

const Json& projectSchema();

/// Rewrites a project into the form that the schema spells, as `normalize` does a map, and reports all that
/// the schema refuses. An unknown key is an error here, since without it a build would make something else.
Spelling conformProject(Json& project, Diagnostics& diagnostics);

}  // namespace baker
