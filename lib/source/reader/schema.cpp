#include "source/reader/schema.hpp"

#include <nlohmann/json.hpp>

namespace baker {

std::string_view schemaText() {
    return
#include "land-polygons.schema.json.inc"
        ;
}

const Json& mapSchema() {
    static const Json schema = Json::parse(schemaText());
    return schema;
}

const Json& definition(std::string_view name) {
    static const Json& definitions = mapSchema().at("definitions");
    return definitions.at(name);
}

const Json& resolved(const Json& schema) {
    if (const auto wrapped = schema.find("allOf"); wrapped != schema.end()) return resolved(wrapped->front());
    const auto reference = schema.find("$ref");
    if (reference == schema.end()) return schema;
    const auto& target = reference->get_ref<const std::string&>();
    return definition(&target[target.rfind('/') + 1]);
}

bool isCoordinate(const Json& schema) {
    static const Json* const coordinate = &definition("point")["items"];
    return &schema == coordinate;
}

const Json* knownWords(const Json& schema) {
    for (const char* keyword : {"enum", "examples"}) {
        if (schema.contains(keyword)) return &schema[keyword];
    }
    return nullptr;
}

bool isTakenBy(const Json& member, const std::string& kind) {
    const auto kinds = member.find("x-kinds");
    return kinds == member.end() || std::find(kinds->begin(), kinds->end(), kind) != kinds->end();
}

Json defaultsOf(const Json& schema) {
    if (schema.contains("default")) return schema["default"];
    if (&resolved(schema) != &schema) return defaultsOf(resolved(schema));
    Json defaults;
    if (!schema.contains("properties")) return defaults;
    for (const auto& member : schema["properties"].items()) {
        if (Json value = defaultsOf(member.value()); !value.is_null())
            defaults[member.key()] = std::move(value);
    }
    return defaults;
}

Json presetOf(const char* kind, const std::string& name) {
    Json values = defaultsOf(definition(kind));
    values.merge_patch(definition(kind)["x-presets"][name]);
    return values;
}

}  // namespace baker
