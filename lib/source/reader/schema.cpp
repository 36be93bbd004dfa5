#include "source/reader/schema.hpp"

#include <nlohmann/json.hpp>

#include <unordered_map>

#include "source/reader/json/parser.hpp"

namespace baker {
namespace {

using MemberRanks = std::unordered_map<const Json*, std::size_t>;

/// A parsed object has its keys sorted, so their order is taken from the text.
void noteRanks(const JsonCursor& text, const Json& object, MemberRanks& ranks) {
    std::size_t rank = 0;
    text.forEachChild([&](const std::string& name, const JsonCursor& /*key*/, const JsonCursor& value) {
        ranks[&object[name]] = rank++;
        if (value.isObject()) noteRanks(value, object[name], ranks);
    });
}

}  // namespace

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

std::size_t rankOfKey(const Json& schema, const std::string& key) {
    static const MemberRanks ranks = [] {
        MemberRanks all;
        const JsonTokens tokens = tokensOf(schemaText());
        noteRanks(JsonCursor(schemaText(), tokens), mapSchema(), all);
        return all;
    }();
    const auto members = schema.find("properties");
    return members != schema.end() && members->contains(key) ? ranks.at(&(*members)[key]) : SIZE_MAX;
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
