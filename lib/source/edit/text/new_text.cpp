#include "source/edit/text/new_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "base/text.hpp"
#include "source/edit/rewrite.hpp"

namespace baker {
namespace {

/// The schema of the designer's own data, and of whatever else the map's schema does not describe.
const Json& anyValueSchema() { return definition("properties"); }

std::string scalarText(const Json& value, const Json& schema) {
    if (!value.is_number_float()) return value.dump();
    const auto number = value.get<double>();
    if (!std::isfinite(number)) throw EditRefused("this edit would give a number that is out of range");
    // A game may tell 6.0 from 6 in its own data.
    if (&schema == &anyValueSchema()) return value.dump();
    const bool isRounded = isCoordinate(schema) && std::abs(number) < 1e12;
    // Adding 0 turns -0 into 0.
    return fmt::to_string((isRounded ? std::round(number * 1000) / 1000 : number) + 0.0);
}

bool fitsOnALine(const Json& value) {
    return std::all_of(value.begin(), value.end(), [&](const Json& part) {
        return part.is_primitive() || (value.is_object() && part.is_array() && fitsOnALine(part));
    });
}

}  // namespace

LayoutExample::LayoutExample(std::string_view value, const ItemSpacing& outer) {
    if (!isContainerText(value)) return;
    const ContainerText container = containerOf(value);
    if (container.items.empty()) return;
    const ItemSpacing& own = spacing.emplace(spacingOf(container, outer));
    isObject = container.isObject;
    if (!isObject) {
        parts.try_emplace("", container.items.back().value, own);
        return;
    }
    for (const ItemText& item : container.items) parts.try_emplace(lowerCase(item.name()), item.value, own);
}

ValueSite ValueSite::inside(const std::string& key, const ItemSpacing& spacing) const {
    const Json& members = hasKnownKeys() ? schema["properties"] : schema;
    auto part = members.find(hasKnownKeys()             ? key
                             : schema.contains("items") ? "items"
                                                        : "additionalProperties");
    return {part == members.end() || !part->is_object() ? anyValueSchema() : resolved(*part), spacing,
            indentStep};
}

bool ValueSite::hasKnownKeys() const { return schema.contains("properties"); }

std::vector<std::string> keysToWrite(const Json& object, const ValueSite& site) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) {
        if (!member.value().is_null() || !site.hasKnownKeys()) keys.push_back(member.key());
    }
    std::ranges::stable_sort(keys, {}, [&](const std::string& key) { return rankOfKey(site.schema, key); });
    return keys;
}

ItemSpacing spacingFor(const Json& value, const ValueSite& site) {
    return site.outer.isBlock() && !fitsOnALine(value) ? site.outer.inBlock(site.indentStep)
                                                       : site.outer.inLine();
}

std::string newText(const Json& value, const ValueSite& site, const LayoutExample& example) {
    if (value.is_primitive()) return scalarText(value, site.schema);
    const ItemSpacing spacing =
        example.spacing && example.isObject == value.is_object() ? *example.spacing : spacingFor(value, site);
    const auto textOfPart = [&](const std::string& key, const Json& part) {
        static const LayoutExample none;
        const auto found = example.parts.find(lowerCase(key));
        return newText(part, site.inside(key, spacing), found == example.parts.end() ? none : found->second);
    };
    std::vector<NewItem> items;
    if (value.is_object()) {
        for (const std::string& key : keysToWrite(value, site))
            items.push_back({.key = Json(key).dump(), .value = textOfPart(key, value[key])});
    } else {
        for (const Json& element : value) items.push_back({.value = textOfPart("", element)});
    }
    return withItems({.isObject = value.is_object()}, items, spacing);
}

}  // namespace baker
