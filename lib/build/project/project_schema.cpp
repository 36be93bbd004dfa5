#include "build/project/project_schema.hpp"

#include <nlohmann/json.hpp>

#include "source/reader/problems.hpp"
#include "source/reader/schema_check.hpp"

namespace baker {

std::string_view projectSchemaText() {
    return
#include "landbake.schema.json.inc"
        ;
}

const Json& projectSchema() {
    static const Json schema = Json::parse(projectSchemaText());
    return schema;
}

Spelling conformProject(Json& project, Diagnostics& diagnostics) {
    Spelling spelling = normalizeStrictly(project, projectSchema(), diagnostics);
    // Normalising may have stopped short, and left keys that the check does not know.
    if (!hasTooManyProblems(diagnostics))
        checkAgainstSchema(project, projectSchema(), "the project", diagnostics);
    return spelling;
}

}  // namespace baker
