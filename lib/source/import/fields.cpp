#include "source/import/fields.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "source/reader/map_file.hpp"

namespace baker {
namespace {

/// An import works these out. A point among them would be in other units than the drawing.
constexpr std::array<std::string_view, 18> derivedFields = {
    "id",          "size",       "cityId",   "polygon", "holes",   "harborEdge",
    "harborWidth", "harborFrom", "harborTo", "beaches", "anchors", "type",
    "at",          "edge",       "t",        "kind",    "path",    "properties"};

bool allowsType(const Json& schema, const char* type) {
    const Json& types = resolved(schema).value("type", Json());
    return types == type || (types.is_array() && std::count(types.begin(), types.end(), type) > 0);
}

/// Most programs have no lists or objects among their properties, so text may stand for those.
Json valueFor(const Json& schema, const Json& given) {
    if (!given.is_string()) return given;
    const std::string_view text = trimmed(given.get_ref<const std::string&>());
    if (allowsType(schema, "string") && !(allowsType(schema, "object") && text.starts_with('{')))
        return given;
    const bool isShallow = std::ranges::count_if(text, [](char c) { return c == '[' || c == '{'; }) <= 1000;
    if (Json parsed = isShallow ? Json::parse(text, nullptr, false) : given; !parsed.is_discarded())
        return parsed;
    if (!allowsType(schema, "array")) return given;
    Json words = Json::array();
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        words.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return words;
}

/// The schema's spelling of the field that a property's key names. Empty for none.
std::string fieldNamedBy(const std::string& key, const Json& fields, const Json& entry) {
    for (const auto& field : fields.items()) {
        if (landbake::isSameName(field.key(), key) && std::ranges::count(derivedFields, field.key()) == 0 &&
            isTakenBy(field.value(), entry.value("kind", "")))
            return field.key();
    }
    return "";
}

Json soundIsland() { return {{"id", "it"}, {"size", "Big"}, {"polygon", {{0, 0}, {200, 0}, {0, 200}}}}; }

}  // namespace

const std::optional<Diagnostic>& FieldReader::faultOf(const Trial& trial, const Json& fields) {
    Json map = trial.map;
    map[Json::json_pointer(trial.entry)].update(fields);
    const auto [known, isNew] = faults_.try_emplace(map.dump());
    if (isNew) {
        for (Diagnostic& found : MapFile("", known->first).report()) {
            if (found.code.severity == Severity::Error || found.code == code::unknownKey)
                return known->second = found;
        }
    }
    return known->second;
}

std::optional<Json> FieldReader::take(Json& properties, const Trial& trial, const std::string& pointer) {
    const Json& schemas = definition(trial.definition)["properties"];
    const Json& entry = trial.map.at(Json::json_pointer(trial.entry));
    Json fields = Json::object();
    std::map<std::string, std::string> keys;  // For each field, its property's.
    for (const auto& member : properties.items()) {
        const std::string field = fieldNamedBy(member.key(), schemas, entry);
        const bool isBlank = member.value().is_null() || member.value().dump() == R"("")";
        if (field.empty() || isBlank || !keys.emplace(field, member.key()).second) continue;
        fields[field] = valueFor(schemas[field], member.value());
    }
    const bool isFeature = entry.contains("kind");
    while (isFeature || !fields.empty()) {
        const std::optional<Diagnostic>& fault = faultOf(trial, fields);
        if (!fault) break;
        const auto blamed = std::ranges::find_if(keys, [&](const auto& key) {
            return (fault->place.pointer + "/").starts_with(trial.entry + "/" + key.first + "/");
        });
        if (blamed == keys.end() && isFeature) {
            remarks_.push_back({fmt::format("skipped the {} {}: {}", entry.value("kind", ""),
                                            shortened(entry.value("id", "")), fault->message),
                                {pointer}});
            return std::nullopt;
        }
        const auto demoted = blamed == keys.end() ? keys.begin() : blamed;
        remarks_.push_back(
            {fmt::format("kept \"{}\" as a plain property: {}", demoted->second, fault->message), {pointer}});
        fields.erase(demoted->first);
        keys.erase(demoted);
    }
    for (const auto& [field, key] : keys) properties.erase(key);
    return fields;
}

Json FieldReader::ofIsland(Json& properties, const std::string& pointer) {
    static const Trial trial{"island", {{"islands", Json::array({soundIsland()})}}, "/islands/0"};
    return take(properties, trial, pointer).value();
}

Json FieldReader::ofAnchor(Json& properties, const std::string& pointer) {
    static const Trial trial = [] {
        Json island = soundIsland();
        island["anchors"] = Json::array({{{"type", "CityHouse"}, {"at", {50, 50}}, {"on", "ground"}}});
        return Trial{"anchor", {{"islands", Json::array({island})}}, "/islands/0/anchors/0"};
    }();
    return take(properties, trial, pointer).value();
}

std::optional<Json> FieldReader::ofFeature(Json& properties, const Json& known, const std::string& pointer) {
    const Trial trial{
        "feature", {{"islands", Json::array()}, {"features", Json::array({known})}}, "/features/0"};
    return take(properties, trial, pointer);
}

}  // namespace baker
