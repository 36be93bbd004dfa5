// Holds new values against the schema's types. Their ranges are left to the checks of the map.
#pragma once

#include "source/edit/operations/edit.hpp"

namespace baker::editing {

/// The schema of an object's member. Refuses a key that is not known. An empty schema takes anything.
const Json& schemaOfMember(const Json& schema, const std::string& key);
const Json& schemaOfElements(const Json& schema);
bool allowsType(const Json& schema, const char* type);

/// The value as a document has it: with whole numbers as integers, and no null for a known member. Refuses
/// a wrong type, and calls the value `name` then.
Json conformed(const Json& value, const Json& schema, const std::string& name);

}  // namespace baker::editing
