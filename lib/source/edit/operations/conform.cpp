#include "source/edit/operations/conform.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

const Json& anything() {
    static const Json schema = Json::object();
    return schema;
}

std::string expectedBy(const Json& schema) {
    if (schema.contains("x-expected")) return schema["x-expected"];
    if (allowsType(schema, "integer")) return "a whole number";
    if (allowsType(schema, "number")) return "a number";
    if (allowsType(schema, "boolean")) return "true or false";
    if (allowsType(schema, "string")) return "a text";
    return allowsType(schema, "array") ? "an array" : "an object";
}

}  // namespace

const Json& schemaOfMember(const Json& schema, const std::string& key) {
    if (schema.contains("additionalProperties")) return resolved(schema["additionalProperties"]);
    if (!schema.contains("properties")) return anything();
    const Json& members = schema["properties"];
    if (members.contains(key)) return resolved(members[key]);
    std::vector<std::string> known;
    for (const auto& member : members.items()) known.push_back(member.key());
    refuse(R"("{}" is not a known key here; {})", shortened(key), suggestion(key, known));
}

const Json& schemaOfElements(const Json& schema) {
    return schema.contains("items") ? resolved(schema["items"]) : anything();
}

bool allowsType(const Json& schema, const char* type) {
    const Json& types = memberOf(schema, "type");
    return types.is_null() || std::find(types.begin(), types.end(), type) != types.end();
}

Json conformed(const Json& value, const Json& schema, const std::string& name) {
    if (!schema.contains("type")) return value;
    if (!allowsType(schema, value.type_name()) && !(isWhole(value) && allowsType(schema, "integer")))
        refuse("{} must be {}, but is {}", shortened(name), expectedBy(schema), describe(value));
    if (isWhole(value) || (value.is_number() && isCoordinate(schema))) return tidy(value, 3);
    if (!value.is_structured()) return value;
    Json result(value.type());
    for (const auto& member : value.items()) {
        if (value.is_array()) {
            result.push_back(conformed(member.value(), schemaOfElements(schema), "each element of " + name));
        } else if (!member.value().is_null() || !schema.contains("properties")) {
            result[member.key()] =
                conformed(member.value(), schemaOfMember(schema, member.key()), member.key());
        }
    }
    return result;
}

}  // namespace baker::editing
