#include <landbake/detail/access.hpp>

#include "base/wording.hpp"
#include "inspect/report/inspection.hpp"
#include "inspect/report/json.hpp"
#include "source/map/map.hpp"

namespace baker {
namespace {

using baker::toJson;

std::vector<std::string> rowsOf(landbake::PatrolGrid grid) {
    std::vector<std::string> rows(grid.rows());
    for (std::size_t j = 0; j < grid.rows(); ++j) {
        for (std::size_t i = 0; i < grid.columns(); ++i) rows[j] += grid.isOpen(i, j) ? '1' : '0';
    }
    return rows;
}

OrderedJson textOrNull(std::string_view text) { return text.empty() ? OrderedJson() : OrderedJson(text); }
/// A file could hold any text here, nested to any depth.
OrderedJson objectOrNull(std::string_view text) {
    const auto isShallow = [](int depth, OrderedJson::parse_event_t /*event*/, const OrderedJson& /*value*/) {
        return depth < 64;
    };
    OrderedJson parsed = OrderedJson::parse(text, isShallow, false);
    return parsed.is_object() ? std::move(parsed) : OrderedJson();
}

OrderedJson toJson(landbake::Hull hull);
OrderedJson toJson(landbake::Anchor anchor);
OrderedJson toJson(landbake::Island island);
OrderedJson toJson(landbake::Harbor harbor);
OrderedJson toJson(landbake::Formation formation);
OrderedJson toJson(landbake::Terrain terrain);
OrderedJson toJson(landbake::BuildingType type);

template <class Item>
OrderedJson toJson(landbake::ListOf<Item> list) {
    OrderedJson array = OrderedJson::array();
    for (const Item item : list) array.push_back(toJson(item));
    return array;
}

OrderedJson toJson(landbake::Hull hull) {
    return {{"footprint", toJson(hull.footprint())}, {"minY", hull.minY()}, {"maxY", hull.maxY()}};
}

OrderedJson toJson(landbake::Anchor anchor) {
    return {{"type", anchor.type()},
            {"position", toJson(anchor.position())},
            {"forward", toJson(anchor.forward())},
            {"edge", anchor.edge()},
            {"properties", objectOrNull(anchor.properties())}};
}

OrderedJson toJson(landbake::Island island) {
    const Profile& profile = island.profile();
    return {{"id", island.id()},
            {"size", baker::nameOf(island.size())},
            {"cityId", textOrNull(island.cityId())},
            {"polygon", toJson(island.polygon())},
            {"holes", toJson(island.holes())},
            {"harborEdge", island.harborEdge()},
            {"harborWidth", island.harborWidth()},
            {"profile",
             {{"beachWidth", profile.beachWidth},
              {"cliffWidth", profile.cliffWidth},
              {"beachHeight", profile.beachHeight},
              {"topHeight", profile.topHeight}}},
            {"hulls", toJson(island.hulls())},
            {"anchors", toJson(island.anchors())},
            {"properties", objectOrNull(island.properties())}};
}

OrderedJson toJson(landbake::Harbor harbor) {
    const std::optional<Vec2> spawn = harbor.spawn();
    const landbake::PatrolGrid grid = harbor.patrol();
    return {{"cityId", harbor.cityId()},
            {"island", harbor.island().id()},
            {"dock", toJson(harbor.dock().position())},
            {"forward", toJson(harbor.dock().forward())},
            {"safeZoneRadius", harbor.safeZoneRadius()},
            {"spawn", spawn ? toJson(*spawn) : OrderedJson()},
            {"turrets", toJson(harbor.turrets())},
            {"patrol",
             {{"origin", toJson(grid.origin())}, {"cellSize", grid.cellSize()}, {"rows", rowsOf(grid)}}}};
}

OrderedJson toJson(landbake::Formation formation) {
    return {{"kind", baker::nameOf(formation.kind())},
            {"position", toJson(formation.position())},
            {"forward", toJson(formation.forward())},
            {"size", toJson(formation.size())}};
}

OrderedJson toJson(landbake::BuildGrid grid) {
    return {{"cellSize", grid.cellSize()},
            {"first", toJson(grid.first())},
            {"columns", grid.columns()},
            {"rows", grid.rows()}};
}

OrderedJson toJson(landbake::Terrain terrain) {
    OrderedJson scatter = OrderedJson::array();
    for (std::size_t i = 0; i < terrain.scatterCount(); ++i) {
        const auto [type, position, forward, scale] = terrain.scattered(i);
        scatter.push_back(
            {{"type", type}, {"position", toJson(position)}, {"forward", toJson(forward)}, {"scale", scale}});
    }
    return {{"island", terrain.island().id()},
            {"heightError", toMetres(toMillimetres(terrain.heightError()))},
            {"settings", objectOrNull(terrain.settings())},
            {"formations", toJson(terrain.formations())},
            {"scatter", std::move(scatter)},
            {"buildGrid", terrain.buildGrid() ? toJson(*terrain.buildGrid()) : OrderedJson()}};
}

OrderedJson toJson(landbake::BuildingType type) {
    return {{"name", type.name()},
            {"id", type.id()},
            {"footprint", {type.width(), type.depth()}},
            {"maxSlope", type.maxSlope()},
            {"needs", type.needs() == 0 ? OrderedJson() : OrderedJson(type.needs())},
            {"within", type.within()}};
}

OrderedJson seabedToJson(const landbake::World& world) {
    const auto& sections = landbake::detail::tablesOf(world).terrain;
    if (sections.seabed.empty()) return {};
    OrderedJson parts = OrderedJson::array();
    for (const landbake::Island island : world.islands()) {
        const landbake::detail::SeabedPartRecord& part = sections.seabedParts[island.index()];
        parts.push_back(
            {{"island", island.id()}, {"natural", part.isNatural != 0}, {"triangles", part.triangles.count}});
    }
    return {{"floorDepth", sections.seabed[0].floorDepth}, {"parts", std::move(parts)}};
}

OrderedJson featuresToJson(const landbake::World& world) {
    OrderedJson all = OrderedJson::array();
    for (const landbake::Feature feature : world.features())
        all.push_back({{"id", feature.id()},
                       {"kind", baker::nameOf(feature.kind())},
                       {"position", toJson(feature.position())},
                       {"radius", feature.radius()},
                       {"polygon", toJson(feature.polygon())},
                       {"region", world.regions()[feature.region()].id()},
                       {"settings", objectOrNull(feature.settings())},
                       {"properties", objectOrNull(feature.properties())}});
    return all;
}

OrderedJson regionsToJson(const landbake::World& world) {
    OrderedJson all = OrderedJson::array();
    for (const landbake::Region region : world.regions())
        all.push_back(
            {{"id", region.id()},
             {"polygon", toJson(region.polygon())},
             {"bounds", {{"min", toJson(region.bounds().min)}, {"max", toJson(region.bounds().max)}}},
             {"bytes", region.bytes()},
             {"neighbors", idsOf(region.neighbors(), world.regions())},
             {"islands", idsOf(region.islands(), world.islands())},
             {"features", idsOf(region.features(), world.features())}});
    return all;
}

OrderedJson toJson(const landbake::StreamingSettings& s) {
    OrderedJson settings = {{"hops", s.hops},
                            {"margin", s.margin},
                            {"portalRange", s.portalRange},
                            {"budget", s.budget},
                            {"sight", s.sight}};
    if (s.cellSize > 0) settings["cellSize"] = s.cellSize;
    return settings;
}

OrderedJson shipsToJson(landbake::Settings settings) {
    OrderedJson ships = OrderedJson::array();
    for (std::size_t i = 0; i < settings.shipSpecCount(); ++i) ships.push_back(toJson(settings.shipSpec(i)));
    return ships;
}

OrderedJson settingsToJson(const landbake::World& world) {
    const landbake::Settings settings = world.settings();
    const auto& [probe, weight, throttle, minTurn] = settings.steering();
    OrderedJson all = {
        {"handedness", baker::nameOf(settings.handedness())},
        {"routes", {{"clearances", std::vector(settings.clearances().begin(), settings.clearances().end())}}},
        {"impact",
         {{"baseDamage", settings.impact().baseDamage},
          {"minSpeed", settings.impact().minSpeed},
          {"faction", settings.faction()}}},
        {"steering", {{"probe", probe}, {"weight", weight}, {"throttle", throttle}, {"minTurn", minTurn}}},
        {"wander", {{"attempts", settings.wander().attempts}, {"arrival", settings.wander().arrival}}},
        {"streaming", toJson(world.streaming())},
        {"fleet", {{"ships", shipsToJson(settings)}}}};
    for (const landbake::detail::PlayerRecord& player : landbake::detail::tablesOf(world).player)
        all["player"] = {{"radius", player.hasRadius != 0 ? OrderedJson(player.radius) : OrderedJson()},
                         {"speed", player.speed}};
    return all;
}

}  // namespace

std::string settingsAsJson(const landbake::World& world) { return printed(settingsToJson(world)); }

std::string worldAsJson(const landbake::World& world, std::optional<std::uint32_t> fileVersion) {
    const OrderedJson document = {{"formatVersion", fileVersion.value_or(world.formatVersion())},
                                  {"bakeId", world.bakeId()},
                                  {"settings", settingsToJson(world)},
                                  {"islands", toJson(world.islands())},
                                  {"harbors", toJson(world.harbors())},
                                  {"terrains", toJson(world.terrains())},
                                  {"seabed", seabedToJson(world)},
                                  {"buildingTypes", toJson(world.buildingTypes())},
                                  {"features", featuresToJson(world)},
                                  {"regions", regionsToJson(world)}};
    return printed(document);
}

}  // namespace baker
