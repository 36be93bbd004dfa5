#include "source/edit/operations/shores.hpp"
#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

/// Left behind, they would move to the nearest other shore.
void addBeachesOfHole(Edit& edit, Thing hole, std::set<Thing>& things) {
    const Json& island = hole.owner().in(edit.document);
    const Shores shores = shoresOf(island);
    for (std::size_t i = 0; i < shores.beaches.size(); ++i) {
        const std::optional<EdgeRun>& run = shores.beaches[i];
        if (run && run->ring == hole.index + 1 && things.insert({Kind::Beach, hole.island, i}).second)
            edit.remark("a beach of {} is gone with its lagoon", nameOf(island));
    }
}

void remarkOnPortalsTo(Edit& edit, const Json& spawn) {
    for (const Json& feature : elementsOf(edit.document, "features")) {
        if (leadsTo(feature, memberOf(spawn, "id")))
            edit.remark("{} now leads nowhere, since {} is gone", nameOf(feature), nameOf(spawn));
    }
}

}  // namespace

void removeAll(Edit& edit, std::set<Thing> things) {
    for (const Thing thing : std::set(things)) {
        if (thing.kind == Kind::Hole) addBeachesOfHole(edit, thing, things);
    }
    std::vector<Json> features;
    // From the end of each list, and islands last, so that no number changes before it is used.
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
        if (thing->kind == Kind::Feature) features.push_back(thing->in(edit.document));
        const Json* island = thing->kind == Kind::Anchor ? &thing->owner().in(edit.document) : nullptr;
        const bool hadHarbor = island != nullptr && hasCity(*island) && firstDockOf(*island);
        erase(edit.document, *thing);
        if (hadHarbor && !firstDockOf(*island))
            edit.remark("the city of {} now has no Dock", nameOf(*island));
    }
    for (const Json& feature : features) remarkOnPortalsTo(edit, feature);
}

void removeThings(Edit& edit) {
    const std::vector<Thing> things = thingsOf(edit);
    removeAll(edit, {things.begin(), things.end()});
}

}  // namespace baker::editing
