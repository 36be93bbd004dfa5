#include "source/edit/operations/things.hpp"

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

struct Home {
    const char* list;
    const char* definition;
    bool isInTerrain = false;
};

/// In the order of `Kind`.
constexpr std::array<Home, 9> homes = {{{"islands", "island"},
                                        {"anchors", "anchor"},
                                        {"beaches", "beach"},
                                        {"holes", "ring"},
                                        {"zones", "zone", true},
                                        {"formations", "formation", true},
                                        {"scatter", "scatterRule", true},
                                        {"features", "feature"},
                                        {"regions", "region"}}};

const Home& homeOf(Kind kind) { return homes.at(static_cast<std::size_t>(kind)); }

/// The object that has the thing's list.
Json& holderOf(Json& document, Thing thing) {
    if (!thing.isPart()) return document;
    Json& island = thing.owner().in(document);
    return homeOf(thing.kind).isInTerrain ? objectAt(island, "terrain") : island;
}

std::optional<Thing> thingNamedBy(const std::string& pointer) {
    const std::vector<std::string> steps = stepsOf(pointer);
    if (steps.size() < 2) return std::nullopt;
    const auto numberAt = [](const std::string& step) { return numberIn<std::size_t>(step).value_or(0); };
    for (std::size_t kind = 0; kind < homes.size(); ++kind) {
        Thing thing{static_cast<Kind>(kind), 0, numberAt(steps.back())};
        if (thing.isPart()) thing.island = numberAt(steps[1]);
        if (thing.pointer() == pointer) return thing;
    }
    return std::nullopt;
}

}  // namespace

std::string Thing::pointer() const {
    return fmt::format("{}{}/{}/{}", isPart() ? owner().pointer() : "",
                       homeOf(kind).isInTerrain ? "/terrain" : "", homeOf(kind).list, index);
}

Json& Thing::in(Json& document) const { return holderOf(document, *this).at(homeOf(kind).list).at(index); }

std::vector<std::string> stepsOf(const std::string& pointer) {
    if (!pointer.starts_with('/') || pointer.size() > limit::pointerBytes)
        refuse(R"("{}" is not a pointer such as /islands/0)", shortened(pointer));
    std::vector<std::string> steps;
    for (std::size_t begin = 0, end = 0; begin < pointer.size(); begin = end) {
        end = std::min(pointer.find('/', begin + 1), pointer.size());
        const std::string step = pointer.substr(begin + 1, end - begin - 1);
        steps.push_back(escaped(step, {{"~1", "/"}, {"~0", "~"}}));
    }
    return steps;
}

Thing thingAt(const Json& document, const std::string& pointer) {
    const std::optional<Thing> thing = thingNamedBy(pointer);
    if (!thing) refuse("{} is not an island, a part of one, a feature or a region", shortened(pointer));
    const Json* holder = &document;
    if (thing->isPart()) {
        const Json::array_t& islands = elementsOf(document, "islands");
        if (thing->island >= islands.size()) refuse("the map has no {}", pointer);
        holder = &islands[thing->island];
    }
    const Home& home = homeOf(thing->kind);
    if (thing->index >=
        elementsOf(home.isInTerrain ? memberOf(*holder, "terrain") : *holder, home.list).size())
        refuse("the map has no {}", pointer);
    return *thing;
}

std::vector<Thing> thingsOf(const Edit& edit) {
    std::vector<Thing> things;
    std::set<Thing> seen;
    for (const Json& pointer : edit.request.list("things")) {
        if (!pointer.is_string()) refuse(R"("things" holds pointers, but one is {})", describe(pointer));
        const Thing thing = thingAt(edit.document, pointer);
        if (seen.insert(thing).second) things.push_back(thing);
    }
    std::erase_if(things, [&](Thing thing) { return thing.isPart() && seen.contains(thing.owner()); });
    return things;
}

std::vector<Thing> islandsOf(const Edit& edit) {
    std::vector<Thing> things = thingsOf(edit);
    for (const Thing thing : things) {
        if (thing.kind != Kind::Island) refuse("this works on islands, and {} is not one", thing.pointer());
    }
    return things;
}

Thing thingOf(const Edit& edit, const char* key, Kind kind) {
    const Thing thing = thingAt(edit.document, edit.request.text(key));
    if (thing.kind != kind || !thing.in(edit.document).is_object())
        refuse(R"("{}" must be one of the {}, and {} is not)", key, homeOf(kind).list, thing.pointer());
    return thing;
}

const Json& schemaOf(Kind kind) { return definition(homeOf(kind).definition); }

std::string nameOf(const Json& thing) {
    const std::string id = textOf(memberOf(thing, "id"));
    return id.empty() ? "the one with no id" : shortened(id);
}

bool leadsTo(const Json& feature, const Json& id) {
    return !nameKey(id).empty() && nameKey(memberOf(feature, "to")) == nameKey(id) &&
           nameKey(memberOf(feature, "map")).empty();
}

Thing append(Edit& edit, Kind kind, std::size_t island, Json value) {
    Thing thing{kind, island};
    Json& list = arrayAt(holderOf(edit.document, thing), homeOf(kind).list);
    thing.index = list.size();
    list.push_back(std::move(value));
    edit.outcome.made.push_back(thing.pointer());
    return thing;
}

void erase(Json& document, Thing thing) {
    Json& holder = holderOf(document, thing);
    const char* list = homeOf(thing.kind).list;
    holder[list].erase(thing.index);
    if (holder[list].empty() && thing.kind != Kind::Island) holder.erase(list);
}

}  // namespace baker::editing
