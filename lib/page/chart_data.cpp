#include "page/chart_data.hpp"

#include <fmt/format.h>

#include "bake/routes/clear_water.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "page/feature_chart.hpp"
#include "page/plan_loops.hpp"
#include "page/terrain_chart.hpp"

namespace baker {
namespace {

/// Empty for a natural island, which has only coats.
json bandOf(const IslandMeshes& meshes, std::string_view material) {
    const auto part = std::ranges::find(meshes.surface, material, &IndexedMesh::material);
    return packedRingsOf(meshes.isNatural || part == meshes.surface.end() ? std::vector<Ring>()
                                                                          : loopsOf(*part, meshes.origin));
}

json islandData(landbake::Island island, const ChartInput& input) {
    const IslandMeshes& meshes = input.meshes.islands[island.index()];
    json anchors = json::array();
    for (const landbake::Anchor anchor : island.anchors())
        anchors.push_back({{"type", anchor.type()},
                           {"at", pairOf(planOf(anchor.position()))},
                           {"forward", pairOf(anchor.forward())}});
    return {{"id", island.id()},
            {"city", island.cityId()},
            {"rings", linesOf(ringsOf(island))},
            {"hasSurface", !meshes.surface.empty() || input.map.islands[island.index()].isFoot},
            {"isFoot", input.map.islands[island.index()].isFoot},
            {"sand", bandOf(meshes, landMaterial::sand)},
            {"grass", bandOf(meshes, landMaterial::grass)},
            {"hulls", packedRingsOf(hullsOf(island))},
            {"harborEdge", island.harborEdge()},
            {"harborWidth", island.harborWidth()},
            {"anchors", anchors}};
}

json sketchData(const Sketch& sketch) {
    std::vector<Ring> rings;
    std::vector<std::vector<std::size_t>> numbers;
    for (const SketchedRing& vertices : sketch.rings) {
        Ring& ring = rings.emplace_back();
        numbers.emplace_back();
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            if (!vertices[i]) continue;
            ring.push_back(*vertices[i]);
            numbers.back().push_back(i);
        }
    }
    return {{"id", sketch.id}, {"rings", linesOf(rings)}, {"numbers", numbers}};
}

/// For each run of open cells along a row: the row, the first column and the count.
std::vector<std::size_t> runsOf(landbake::PatrolGrid grid) {
    std::vector<std::size_t> runs;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        for (std::size_t column = 0; column < grid.columns(); ++column) {
            if (!grid.isOpen(column, row)) continue;
            if (column == 0 || !grid.isOpen(column - 1, row)) runs.insert(runs.end(), {row, column, 0});
            ++runs.back();
        }
    }
    return runs;
}

json harborData(landbake::Harbor harbor, const Map& map) {
    return {{"city", harbor.island().cityId()},
            {"dock", pairOf(planOf(harbor.dock().position()))},
            {"spawn", harbor.spawn() ? pairOf(*harbor.spawn()) : json()},
            {"safeZoneRadius", harbor.safeZoneRadius()},
            {"turrets", lineOf(harbor.turrets())},
            {"patrol",
             {{"origin", pairOf(harbor.patrol().origin())},
              {"cellSize", harbor.patrol().cellSize()},
              {"radius", map.islands[harbor.island().index()].patrol.radius},
              {"runs", runsOf(harbor.patrol())}}}};
}

json voyageData(const Voyage& voyage) {
    json obstacles = json::array();
    for (const auto& [id, at] : voyage.obstacles)
        obstacles.push_back({{"id", printable(id)}, {"at", pairOf(at)}});
    return {{"title", printable(voyage.title)},
            {"outcome", printable(voyage.outcome)},
            {"isFound", voyage.isFound},
            {"points", lineOf(voyage.points)},
            {"obstacles", obstacles},
            {"blocker", voyage.blocker ? json{{"middle", pairOf(voyage.blocker->middle)},
                                              {"width", voyage.blocker->width}}
                                       : json()}};
}

Color colorOfMaterial(const MapSettings& settings, std::string_view material) {
    const auto found = settings.materials.find(material);
    return found == settings.materials.end() ? Material().color : found->second.color;
}

std::string cssColorOf(const Color& color) {
    return fmt::format("rgb({:.0f} {:.0f} {:.0f})", 255 * color[0], 255 * color[1], 255 * color[2]);
}

std::string cssColorOf(const MapSettings& settings, std::string_view material) {
    return cssColorOf(colorOfMaterial(settings, material));
}

/// The colour of a part that is drawn over the bands, if it is one. A natural island's materials are
/// brighter than they look under their tints, and each style has its own.
std::optional<Color> coatColorOf(const std::string& material, const MapIsland& island,
                                 const MapSettings& settings) {
    if (island.coast) {
        for (const Pigment& pigment : island.coast->pigments) {
            const auto [red, green, blue] = pigment.color;
            if (pigment.material + island.coast->materialSuffix == material)
                return Color{toSrgb(red), toSrgb(green), toSrgb(blue)};
        }
    }
    if (material == landMaterial::sand || material == landMaterial::rock || material == landMaterial::grass)
        return std::nullopt;
    return colorOfMaterial(settings, material);
}

json formationData(const FormationPlan& rock) {
    return {{"kind", nameOf(rock.kind)}, {"at", pairOf(rock.at)}, {"footprint", lineOf(rock.footprint())}};
}

json terrainData(landbake::Terrain terrain, const ChartInput& input) {
    const MapSettings& settings = input.map.settings;
    const std::size_t island = terrain.island().index();
    const IslandMeshes& meshes = input.meshes.islands[island];
    json data = {{"contours", packedRingsOf(contoursOf(terrain))}};
    for (const char* list : {"coats", "formations", "scatter"}) data[list] = json::array();
    for (const IndexedMesh& part : meshes.surface) {
        const std::optional<Color> color = coatColorOf(part.material, input.map.islands[island], settings);
        if (!color) continue;
        // A natural island's rock has most of its triangles, and is all that the other coats leave bare.
        const bool isBeneath = meshes.isNatural && part.material.starts_with(landMaterial::rock);
        json& coats = data["coats"];
        coats.insert(isBeneath ? coats.begin() : coats.end(),
                     json{{"color", cssColorOf(*color)},
                          {"rings", packedRingsOf(isBeneath ? ringsOf(terrain.island())
                                                            : loopsOf(part, meshes.origin))}});
    }
    for (const FormationPlan& rock : input.map.islands[island].terrain->formations)
        data["formations"].push_back(formationData(rock));
    std::map<std::string_view, std::vector<Vec2>> places;
    for (std::size_t i = 0; i < terrain.scatterCount(); ++i)
        places[terrain.scattered(i).type].push_back(planOf(terrain.scattered(i).position));
    for (const auto& [type, points] : places) {
        const std::string_view material = type == "Ore"                       ? landMaterial::ore
                                          : type == "Tree" || type == "Grass" ? std::string_view(type)
                                                                              : "Watchtower";
        data["scatter"].push_back({{"color", cssColorOf(settings, material)}, {"places", lineOf(points)}});
    }
    return data;
}

json fitData(const BuildingFit& fit) {
    json areas = json::array();
    for (const std::vector<Ring>& loops : fit.areas) areas.push_back(packedRingsOf(loops));
    return {{"name", printable(fit.name)}, {"areas", areas}};
}

json shipData(std::size_t size, const ChartInput& input, const Overlays& overlays) {
    const double clearance = input.map.settings.clearances[size];
    return {{"clearance", clearance},
            {"walls", packedRingsOf(wallsOf(shapesOf(input.world), clearance))},
            {"routes", linesOf(overlays.harborRoutes[size])}};
}

/// A list of what `make` gives for each index, made side by side.
json listMadeBy(std::size_t count, const std::function<json(std::size_t)>& make) {
    json list = json::array();
    list.get_ref<json::array_t&>() = madeForEach(count, make);
    return list;
}

}  // namespace

std::string writeChartData(const ChartInput& input, const ProblemList& problems, const Overlays& overlays) {
    const landbake::World& world = input.world;
    const MapSettings& settings = input.map.settings;
    json data = {{"file", input.file.filename().string()},
                 {"isRead", input.map.isRead()},
                 {"isLeftHanded", settings.handedness == Handedness::Left},
                 {"colors",
                  {{"sand", cssColorOf(settings, landMaterial::sand)},
                   {"rock", cssColorOf(settings, landMaterial::rock)},
                   {"grass", cssColorOf(settings, landMaterial::grass)}}},
                 {"track", lineOf(overlays.track)},
                 {"aground", lineOf(overlays.aground)},
                 {"playback", playbackData(overlays.playback)}};
    for (const char* list : {"fits", "sketches", "harbors", "voyages", "unreadFiles"})
        data[list] = json::array();
    data["islands"] = listMadeBy(world.islands().size(),
                                 [&](std::size_t i) { return islandData(world.islands()[i], input); });
    data["terrains"] = listMadeBy(world.terrains().size(),
                                  [&](std::size_t i) { return terrainData(world.terrains()[i], input); });
    data["ships"] = listMadeBy(settings.clearances.size(),
                               [&](std::size_t size) { return shipData(size, input, overlays); });
    for (const BuildingFit& fit : overlays.fits) data["fits"].push_back(fitData(fit));
    for (const Sketch& sketch : input.map.sketches) data["sketches"].push_back(sketchData(sketch));
    for (const landbake::Harbor harbor : world.harbors())
        data["harbors"].push_back(harborData(harbor, input.map));
    for (const Voyage& voyage : overlays.voyages) data["voyages"].push_back(voyageData(voyage));
    for (const std::string& reason : overlays.unreadFiles) data["unreadFiles"].push_back(printable(reason));
    data.update(problemData(problems));
    data.update(featureChartOf(input));
    return textOf(data);
}

std::string writePlaybackData(const Playback& playback) { return textOf(playbackData(playback)); }

}  // namespace baker
