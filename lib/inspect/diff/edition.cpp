#include "inspect/diff/edition.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bake/pieces/world_shapes.hpp"
#include "base/wording.hpp"
#include "inspect/diff/comparisons.hpp"
#include "inspect/report/inspection.hpp"

namespace baker {
namespace {

nlohmann::json settingsOf(const Edition& edition) {
    return nlohmann::json::parse(edition.source != nullptr ? edition.source->settings.json
                                                           : settingsAsJson(edition.world));
}

/// Settings that only one side knows, as when the other is a .land file, are passed over.
void compareSettings(const nlohmann::json& before, const nlohmann::json& after, const std::string& name,
                     Changes& changes) {
    if (before.is_object() && after.is_object()) {
        for (const auto& member : before.items()) {
            if (after.contains(member.key()))
                compareSettings(member.value(), after[member.key()], name + "." + member.key(), changes);
        }
    } else if (before != after) {
        changes.push_back({change::settingChanged, "",
                           fmt::format("{} changed from {} to {}", name, shortened(before.dump()),
                                       shortened(after.dump()))});
    }
}

}  // namespace

Edition::Edition(const landbake::World& baked, const Map* map) : world(baked), source(map) {
    for (const landbake::Island island : world.islands())
        islands.push_back({.view = island,
                           .rings = ringsOf(island),
                           .source = map != nullptr ? &map->islands[island.index()] : nullptr});
}

Changes compare(const Edition& before, const Edition& after) {
    Changes changes;
    const Successors successors = compareIslands(before, after, changes);
    compareSeaFloors(before.world, after.world, changes);
    compareCities(before, after, successors, changes);
    compareRoutes(before.world, after.world, changes);
    compareCatalogues(before.world, after.world, changes);
    comparePlots(before.world, after.world, changes);
    compareFeatures(before.world, after.world, changes);
    compareVoyages(before, after, changes);
    compareRegions(before.world, after.world, changes);
    compareSettings(settingsOf(before), settingsOf(after), "settings", changes);
    return changes;
}

}  // namespace baker
