#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "source/edit/operations/conform.hpp"
#include "source/edit/operations/ground.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

using Steps = std::span<const std::string>;

void setWithin(Json& holder, const Json& schema, Steps steps, const Json& value);

/// A place that is missing becomes what the next step needs.
bool leadsIntoArray(const Json& given, const Json& schema, const std::string& next) {
    if (given.is_structured()) return given.is_array();
    return schema.contains("type") ? allowsType(schema, "array") : next == "-";
}

void setInArray(Json& array, const Json& schema, Steps steps, const Json& value) {
    const std::size_t index =
        steps[0] == "-" ? array.size() : numberIn<std::size_t>(steps[0]).value_or(SIZE_MAX);
    if (index > array.size() || (index == array.size() && value.is_null()))
        refuse("there is no element {} in an array of {}", shortened(steps[0]), array.size());
    if (steps.size() == 1 && value.is_null()) return array.erase(index);
    const Json& inner = schemaOfElements(schema);
    Json& element = array[index];
    if (steps.size() == 1) {
        element = conformed(value, inner, "this element");
        return;
    }
    if (element.is_null())
        element = leadsIntoArray(element, inner, steps[1]) ? Json::array() : Json::object();
    setWithin(element, inner, steps.subspan(1), value);
}

void setInObject(Json& object, const Json& schema, Steps steps, const Json& value) {
    const std::string& key = steps[0];
    const Json& inner = schemaOfMember(schema, key);
    if (value.is_null() && !object.contains(key)) return;
    if (steps.size() == 1 && value.is_null()) {
        object.erase(key);
    } else if (steps.size() == 1) {
        object[key] = conformed(value, inner, key);
    } else if (leadsIntoArray(memberOf(object, key), inner, steps[1])) {
        setWithin(arrayAt(object, key.c_str()), inner, steps.subspan(1), value);
    } else {
        setWithin(objectAt(object, key), inner, steps.subspan(1), value);
    }
}

void setWithin(Json& holder, const Json& schema, Steps steps, const Json& value) {
    if (!holder.is_structured() || !allowsType(schema, holder.type_name()))
        refuse(R"(there can be no "{}" in what is {})", shortened(steps[0]), describe(holder));
    holder.is_array() ? setInArray(holder, schema, steps, value) : setInObject(holder, schema, steps, value);
}

/// Keeps the harbour, beaches and anchors of an island whose rings were set outright.
void followRings(Edit& edit, Json& island, Shores old) {
    Polygon rings = shoresOf(island).rings;
    if (old.rings.empty() || rings.empty()) return;
    const auto sizeOf = [](const Ring& ring) { return ring.size(); };
    if (!std::ranges::equal(old.rings, rings, {}, sizeOf, sizeOf))
        return placeAll(edit, island, carriedOver(old, std::move(rings)));
    old.rings = std::move(rings);
    placeAll(edit, island, old);
}

void followRenaming(Json& document, Thing thing, const Json& oldId) {
    const Json id = memberOf(thing.in(document), "id");
    if (textOf(id).empty() || textOf(oldId).empty()) return;
    if (thing.kind == Kind::Island) return keepGroundOf(thing.in(document), oldId);
    if (memberOf(thing.in(document), "kind") != "spawn") return;
    for (Json& feature : document["features"]) {
        if (leadsTo(feature, oldId)) feature["to"] = id;
    }
}

/// The island or feature that the steps lead into, if it is there already.
std::optional<Thing> entryOf(const Json& document, Steps steps) {
    if (steps.size() < 3 || (steps[0] != "islands" && steps[0] != "features")) return std::nullopt;
    const std::size_t index = numberIn<std::size_t>(steps[1]).value_or(SIZE_MAX);
    if (index >= elementsOf(document, steps[0]).size()) return std::nullopt;
    return Thing{steps[0] == "islands" ? Kind::Island : Kind::Feature, 0, index};
}

}  // namespace

void setValue(Edit& edit) {
    const std::string pointer = edit.request.text("pointer");
    const std::vector<std::string> steps = stepsOf(pointer);
    if (steps.size() > limit::nesting / 2) refuse("{} is nested too deeply", shortened(pointer));
    if (!edit.request.mentions("value")) refuse(R"(this edit needs "value", which is null to remove one)");
    const Json& value = edit.request["value"];
    const auto set = [&] { setWithin(edit.document, mapSchema(), steps, value); };

    const std::optional<Thing> entry = entryOf(edit.document, steps);
    if (!entry) return set();
    const bool isOfRings = entry->kind == Kind::Island && (steps[2] == "polygon" || steps[2] == "holes");
    if (isOfRings && steps[2] == "holes" && steps.size() == 4 && value.is_null())
        return removeAll(edit, {thingAt(edit.document, pointer)});
    const Json oldId = memberOf(entry->in(edit.document), "id");
    Shores shores = isOfRings ? shoresOf(entry->in(edit.document)) : Shores();
    set();
    if (isOfRings) followRings(edit, entry->in(edit.document), std::move(shores));
    if (steps[2] == "id") followRenaming(edit.document, *entry, oldId);
}

}  // namespace baker::editing
