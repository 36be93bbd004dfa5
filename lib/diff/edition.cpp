#include "diff/edition.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diff/cities.hpp"
#include "diff/features.hpp"
#include "diff/interiors.hpp"
#include "diff/islands.hpp"
#include "diff/routes.hpp"
#include "model/wording.hpp"
#include "report/inspection.hpp"

namespace baker {
namespace {

using nlohmann::json;

Ring ringOf(landbake::Points points) {
    Ring ring;
    for (const Vec2 point : points) ring.push_back(toGrid(point));
    return ring;
}

Island islandOf(landbake::Island view) {
    Island island{.pointer = fmt::format("/islands/{}", view.index()),
                  .id = std::string(view.id()),
                  .cityId = std::string(view.cityId()),
                  .size = view.size(),
                  .rings = {ringOf(view.polygon())},
                  .harborEdge = view.harborEdge(),
                  .harborWidth = view.harborWidth(),
                  .profile = view.profile(),
                  .properties = std::string(view.properties())};
    for (const landbake::Points hole : view.holes()) island.rings.push_back(ringOf(hole));
    for (const landbake::Anchor anchor : view.anchors()) {
        // Straight behind its shore point, unless it is free or was moved onto the ground.
        const double t = nearestAlong(planOf(anchor.position()), toMetres(island.outline().at(anchor.edge())),
                                      toMetres(after(island.outline(), anchor.edge())));
        island.anchors.push_back({fmt::format("{}/anchors/{}", island.pointer, island.anchors.size()),
                                  std::string(anchor.type()), anchor.edge(), t,
                                  std::string(anchor.properties())});
    }
    return island;
}

/// Settings that only one side knows, as when the other is a .land file, are passed over.
void compareSettings(const json& before, const json& after, const std::string& name, Changes& changes) {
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

Map mapOf(const landbake::World& world) {
    Map map{.settings = {.handedness = world.settings().handedness(), .json = settingsAsJson(world)}};
    for (const landbake::Island island : world.islands()) map.islands.push_back(islandOf(island));
    return map;
}

Changes compare(const Edition& before, const Edition& after) {
    Changes changes;
    const Successors successors = compareIslands(before, after, changes);
    compareCities(before, after, successors, changes);
    compareRoutes(before.world, after.world, changes);
    compareCatalogues(before.world, after.world, changes);
    compareFeatures(before.world, after.world, changes);
    compareRegions(before.world, after.world, changes);
    compareSettings(json::parse(before.map.settings.json), json::parse(after.map.settings.json), "settings",
                    changes);
    return changes;
}

}  // namespace baker
