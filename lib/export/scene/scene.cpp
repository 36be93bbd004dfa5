#include "export/scene/scene.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numeric>

#include "export/scene/feature_nodes.hpp"
#include "export/scene/grid_overlay.hpp"
#include "export/scene/landmarks.hpp"

namespace baker {
namespace {

using Json = nlohmann::json;

class SceneBuilder : public SceneDraft {
public:
    SceneBuilder(const MapSettings& mapSettings, const Prefabs& prefabs, const SceneStyle& style)
        : SceneDraft(mapSettings, style), landmarks_(*this, prefabs, style), style_(style) {}

    void add(const MapIsland& island, const BakedIsland& baked) {
        SceneNode node{.name = nameFor(island.id), .placement = {toScene(toMetres(baked.origin), 0)}};
        Json extras = {{"id", island.id},
                       {"size", nameOf(island.size)},
                       {"cityId", island.cityId.empty() ? Json() : Json(island.cityId)}};
        const std::string surface = nameFor(node.name + "_surface");
        node.children.push_back(surfaceNode(surface, baked));
        addAnchors(node, island, baked);
        if (baked.terrain) {
            addInterior(node, baked);
            extras["heightError"] = baked.terrain->error;
        }
        addHulls(node, extras, surface, baked.hulls, baked.origin, island.profile.topHeight);
        node.extras = withProperties(std::move(extras), island.properties).dump();
        scene.nodes.push_back(std::move(node));
    }

    Scene finish() && {
        for (auto& [type, placements] : instances_) {
            const std::size_t mesh = landmarks_.instancedMesh(type);
            scene.nodes.push_back(
                {.name = freeName(type + "_instances"), .mesh = mesh, .instances = std::move(placements)});
        }
        return std::move(scene);
    }

private:
    std::string nameFor(const std::string& wanted) {
        const std::string safe = safeName(wanted, conventions.nameRules);
        return safe == wanted ? safe : freeName(safe);
    }

    /// A coarser level that gains nothing shows the one before it. `isLand` is that of `SceneMesh`.
    SceneNode levelledNode(const std::string& name, const std::vector<IndexedMesh>& finest,
                           std::span<const CoarseSurface> coarser, bool isLand,
                           const NodePlacement& placement = {}) {
        SceneNode node{name, placement};
        if (finest.empty()) return node;
        Details details{{addMapMesh({name, finest, isLand}), nullptr, 0.0}};
        for (std::size_t i = 0; i < coarser.size() && conventions.lods != Lods::None; ++i) {
            const auto& [mesh, error] = coarser[i];
            const bool gains = triangleCount(mesh) < triangleCount(scene.meshes[*details.back().mesh].parts);
            details.push_back({gains ? addMapMesh({fmt::format("{}_LOD{}", name, i + 1), mesh, isLand})
                                     : *details.back().mesh,
                               nullptr, error});
        }
        setDetails(node, details, conventions.lods);
        return node;
    }

    SceneNode surfaceNode(const std::string& name, const BakedIsland& baked) {
        const bool isChunked = baked.terrain && !baked.terrain->chunks.empty();
        return levelledNode(name, isChunked ? baked.terrain->coast : baked.surface, baked.lods,
                            !baked.hasRelief());
    }

    /// The name of one of an island's further nodes.
    std::string partName(const SceneNode& island, const std::string& ending) {
        return freeSafeName(island.name + "_" + ending);
    }

    void addInterior(SceneNode& island, const BakedIsland& baked) {
        const BakedTerrain& terrain = *baked.terrain;
        for (const auto& [square, levels] : terrain.chunks) {
            island.children.push_back(
                levelledNode(partName(island, fmt::format("chunk_{}_{}", square.x, square.z)), levels[0].mesh,
                             std::span(levels).subspan(1), false));
        }
        addSolid(island, "ground", {}, [&] { return positionsOf(baked.surface); });
        for (std::size_t i = 0; i < terrain.formations.size(); ++i)
            addFormation(island, fmt::format("formation_{}", i), terrain.formations[i], baked.origin);
        addScatter(island, terrain, baked.origin);
        if (const Mesh overlay = style_.withGridOverlay ? gridOverlayOf(baked) : Mesh(); !overlay.empty()) {
            scene.materials.emplace(
                overlayMaterial,
                Material{.color = {1, 1, 1}, .roughness = 1, .opacity = 0.35, .alphaMode = "BLEND"});
            island.children.push_back(
                levelledNode(partName(island, "grid"), indexForRendering(overlay), {}, false));
        }
    }

    void addSolid(SceneNode& island, const std::string& what, const NodePlacement& placement,
                  const std::function<IndexedMesh()>& meshOf) {
        if (!takesSolids()) return;
        const std::string name = solidName(island, what);
        SceneNode node = solidNode(name, addMapMesh({name, {meshOf()}}));
        node.placement = placement;
        island.children.push_back(std::move(node));
    }

    void addFormation(SceneNode& island, const std::string& what, const BakedFormation& formation,
                      Point origin) {
        if (formation.levels.empty()) return;
        const FormationRecord& record = formation.record;
        const NodePlacement placement{toScene(offset(origin, record.position), toMetres(record.y)),
                                      toScene(record.forward)};
        SceneNode node = levelledNode(partName(island, what), formation.levels[0].mesh,
                                      std::span(formation.levels).subspan(1), false, placement);
        node.extras = Json{{"kind", nameOf(record.kind)}}.dump();
        island.children.push_back(std::move(node));
        addSolid(island, what, placement, [&] { return formation.collider; });
    }

    /// A node for each type. Where the format has no instances, it has a child for each thing.
    void addScatter(SceneNode& island, const BakedTerrain& terrain, Point origin) {
        std::map<std::string, std::vector<NodePlacement>> byType;
        for (const ScatterRecord& item : terrain.scatter) {
            byType[terrain.names[item.type]].push_back(
                {toScene(offset(origin, item.position), toMetres(item.y)),
                 toScene({double{item.forwardX}, double{item.forwardZ}}), double{item.scale}});
        }
        for (auto& [type, placements] : byType) {
            SceneNode node{.name = partName(island, "scatter_" + type),
                           .extras = Json{{"type", type}}.dump()};
            const std::size_t mesh = landmarks_.scatteredMesh(type);
            if (conventions.has(CanInstance)) {
                node.mesh = mesh;
                node.instances = std::move(placements);
            } else {
                for (const NodePlacement& placement : placements)
                    node.children.push_back(
                        {freeName(fmt::format("{}_{}", node.name, node.children.size())), placement, mesh});
            }
            island.children.push_back(std::move(node));
        }
    }

    void addAnchors(SceneNode& parent, const MapIsland& island, const BakedIsland& baked) {
        std::map<std::string, std::size_t> counts;
        for (std::size_t i = 0; i < island.anchors.size(); ++i) {
            const MapAnchor& anchor = island.anchors[i];
            const PlacedAnchor& placed = baked.anchors[i];
            SceneNode node{
                .name = nameFor(fmt::format("{}_{}_{}", parent.name, anchor.type, counts[anchor.type]++)),
                .placement = {toScene(offset(baked.origin, placed.position), placed.height),
                              toScene(placed.forward)}};
            Json extras = {{"type", anchor.type}};
            landmarks_.furnish(node, extras, anchor.type);
            node.extras = withProperties(std::move(extras), anchor.properties).dump();
            if (style_.isInstanced)
                instances_[anchor.type].push_back(
                    {toScene(toMetres(placed.position), placed.height), node.placement.forward});
            parent.children.push_back(std::move(node));
        }
    }

    Landmarks landmarks_;
    const SceneStyle& style_;
    std::map<std::string, std::vector<NodePlacement>> instances_;
};

}  // namespace

Selection allOf(const Map& map) {
    Selection all{std::vector<std::uint32_t>(map.islands.size()),
                  std::vector<std::uint32_t>(map.features.size())};
    std::iota(all.islands.begin(), all.islands.end(), 0);
    std::iota(all.features.begin(), all.features.end(), 0);
    return all;
}

Scene buildScene(const Map& map, const BakedWorld& world, const Selection& selection,
                 const SceneStyle& style) {
    SceneBuilder builder(map.settings, world.prefabs, style);
    // Islands keep their ids, so those are taken first.
    for (const std::uint32_t i : selection.islands) builder.freeName(map.islands[i].id);
    for (const std::uint32_t i : selection.islands) builder.add(map.islands[i], world.islands[i]);
    if (!selection.features.empty()) {
        for (const SceneNode& island : builder.scene.nodes) builder.reserveNames(island);
    }
    for (const std::uint32_t i : selection.features)
        addFeatureNode(map.features[i], slice(viewOf(world.atlas).keys, world.atlas.features[i].keys),
                       builder);
    return std::move(builder).finish();
}

}  // namespace baker
