#include "inspect/diff/edition.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <landbake/detail/access.hpp>

#include "base/wording.hpp"
#include "inspect/diff/cities.hpp"
#include "inspect/diff/features.hpp"
#include "inspect/diff/interiors.hpp"
#include "inspect/diff/islands.hpp"
#include "inspect/diff/routes.hpp"
#include "inspect/diff/voyages.hpp"
#include "inspect/report/inspection.hpp"

namespace baker {
namespace {

Ring ringOf(landbake::Points points) {
    Ring ring;
    for (const Vec2 point : points) ring.push_back(toGrid(point));
    return ring;
}

MapIsland islandOf(landbake::Island view) {
    MapIsland island{.pointer = fmt::format("/islands/{}", view.index()),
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

/// The points of a mover's path, from its keys, which go once round it.
std::vector<Point> pathOf(landbake::Feature view, const landbake::World& world) {
    const landbake::detail::Atlas& atlas = landbake::detail::tablesOf(world).atlas;
    std::vector<Point> path;
    for (const landbake::detail::MoverKey& key : slice(atlas.keys, atlas.features[view.index()].keys)) {
        if (path.empty() || path.back() != key.at) path.push_back(key.at);
    }
    if (view.rules().mode == landbake::MoverMode::Shuttle) path.resize((path.size() + 1) / 2);
    if (view.rules().mode == landbake::MoverMode::Loop && path.size() > 1) path.pop_back();
    return path;
}

MapFeature featureOf(landbake::Feature view, const landbake::World& world) {
    MapFeature feature{.pointer = fmt::format("/features/{}", view.index()),
                       .id = std::string(view.id()),
                       .kind = view.kind(),
                       .at = shapeOf(view).center,
                       .radius = shapeOf(view).radius,
                       .polygon = ringOf(view.polygon()),
                       .rules = view.rules(),
                       .to = std::string(view.to()),
                       .map = std::string(view.map()),
                       .needs = std::string(view.needs()),
                       .signal = std::string(view.signal()),
                       .grants = std::string(view.grants()),
                       .counter = std::string(view.counter()),
                       .path = pathOf(view, world)};
    for (std::size_t i = 0; i < view.actorCount(); ++i) feature.actors.emplace_back(view.actor(i));
    for (const landbake::ShopItem item : view.items())
        feature.items.push_back({"", std::string(item.id()), std::string(item.currency()),
                                 std::string(item.needs()), std::string(item.grants()),
                                 std::string(item.counter()), item.price(), item.value(), item.isOnce()});
    return feature;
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

Map mapOf(const landbake::World& world) {
    Map map{.settings = {.handedness = world.settings().handedness(), .json = settingsAsJson(world)}};
    for (const landbake::Island island : world.islands()) map.islands.push_back(islandOf(island));
    for (const landbake::Feature feature : world.features())
        map.features.push_back(featureOf(feature, world));
    return map;
}

Changes compare(const Edition& before, const Edition& after) {
    Changes changes;
    const Successors successors = compareIslands(before, after, changes);
    compareCities(before, after, successors, changes);
    compareRoutes(before.world, after.world, changes);
    compareCatalogues(before.world, after.world, changes);
    comparePlots(before.world, after.world, changes);
    compareFeatures(before.world, after.world, changes);
    compareVoyages(before, after, changes);
    compareRegions(before.world, after.world, changes);
    compareSettings(nlohmann::json::parse(before.map.settings.json),
                    nlohmann::json::parse(after.map.settings.json), "settings", changes);
    return changes;
}

}  // namespace baker
