#include "export/scene/scene.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numeric>

#include "export/scene/feature_nodes.hpp"
#include "export/scene/grid_overlay.hpp"
#include "export/scene/landmarks.hpp"
#include "export/scene/scatter_nodes.hpp"
#include "export/scene/underwater.hpp"
#include "geometry/simplify.hpp"
#include "source/map/map.hpp"

namespace baker {
namespace {

using Json = nlohmann::json;
using MeshParts = std::vector<IndexedMesh>;

/// How a node shows the levels that the bake made.
struct Showing {
    bool isLand = false;  ///< As in `SceneMesh`.
    NodePlacement placement;
    std::function<MeshParts(const MeshParts&)> partsFor = std::identity();  ///< What it draws for a level.
};

/// Whether the surface and its skirt are `SceneMesh::isLand`. Such meshes are rounded more coarsely than a
/// seabed, and would not meet one.
bool isFlatLand(const IslandMeshes& drawn, const Materials& materials) {
    const auto isTextured = [&](const IndexedMesh& part) {
        return hasAnyTexture(materials.at(part.material));
    };
    const auto hasTextures = [&](const CoarseSurface& level) {
        return std::ranges::any_of(level.mesh, isTextured);
    };
    return drawn.isPlain() && drawn.seabed.empty() && std::ranges::none_of(drawn.surface, isTextured) &&
           std::ranges::none_of(drawn.lods, hasTextures);
}

/// From metres to repeats of the textures.
void tileUvs(IndexedMesh& part, const Materials& materials) {
    if (part.material.empty()) return;
    const Material& material = materials.at(part.material);
    if (!hasAnyTexture(material)) return;
    for (std::array<float, 2>& uv : part.uvs)
        uv = toFloats(double{uv[0]} / material.tileSize, double{uv[1]} / material.tileSize);
}

class SceneBuilder : public SceneDraft {
public:
    SceneBuilder(const landbake::World& ofWorld, const Meshes& ofMeshes, const SceneStyle& style)
        : SceneDraft(ofWorld, ofMeshes, style), landmarks_(*this, meshes.prefabs, style), style_(style) {}

    void add(landbake::Island island) {
        const IslandMeshes& drawn = meshes.islands[island.index()];
        SceneNode node{.name = nameFor(std::string(island.id())),
                       .placement = {toScene(toMetres(drawn.origin), 0)}};
        Json extras = {{"id", island.id()},
                       {"size", nameOf(island.size())},
                       {"cityId", island.cityId().empty() ? Json() : Json(island.cityId())}};
        const std::string surface = nameFor(node.name + "_surface");
        const bool isLand = isFlatLand(drawn, meshes.materials);
        node.children.push_back(
            levelledNode(surface, drawn.chunks.empty() ? drawn.surface : drawn.coast, drawn.lods, {isLand}));
        addAnchors(node, island, drawn.origin);
        if (const landbake::Result<landbake::Terrain> terrain = world.terrain(island)) {
            markAsGround(node.children.front());
            addInterior(node, *terrain, drawn);
            extras["heightError"] = drawn.heightError;
        }
        addUnderwater(node, drawn, isLand);
        addPier(node, drawn.pier);
        // Straightening takes time, and plain hulls have no use for the shores.
        const Solid solid{conventions.seams == Seams::Plain ? Polygon() : straightened(ringsOf(island)),
                          hullsOf(island),
                          drawn.origin,
                          {meshes.hullBottom, island.profile().topHeight}};
        addHulls(node, extras, surface, solid);
        addWall(node, extras, solid);
        node.extras = withProperties(std::move(extras), island.properties()).dump();
        scene.nodes.push_back(std::move(node));
    }

    Scene finish() && {
        for (auto& [type, placements] : instances_) {
            const std::size_t mesh = landmarks_.instancedMesh(type);
            scene.nodes.push_back(
                {.name = freeName(type + "_instances"), .mesh = mesh, .instances = std::move(placements)});
        }
        // Last, since merged scatter copies meshes of the scene.
        for (SceneMesh& mesh : scene.meshes) {
            for (IndexedMesh& part : mesh.parts) tileUvs(part, scene.materials);
        }
        return std::move(scene);
    }

private:
    std::string nameFor(const std::string& wanted) {
        const std::string safe = safeName(wanted, conventions.nameRules);
        return safe == wanted ? safe : freeName(safe);
    }

    /// A coarser level that gains nothing shows the one before it.
    SceneNode levelledNode(const std::string& name, const MeshParts& finest,
                           std::span<const CoarseSurface> coarser, const Showing& showing = {}) {
        SceneNode node{name, showing.placement};
        if (finest.empty()) return node;
        const auto addLevel = [&](std::string meshName, const MeshParts& level) {
            return addMapMesh({std::move(meshName), showing.partsFor(level), showing.isLand});
        };
        Details details{{addLevel(name, finest), nullptr, 0.0}};
        std::size_t triangles = triangleCount(finest);
        for (std::size_t i = 0; i < coarser.size() && conventions.lods != Lods::None; ++i) {
            const auto& [mesh, error] = coarser[i];
            const bool gains = !mesh.empty() && triangleCount(mesh) < triangles;
            if (gains) triangles = triangleCount(mesh);
            details.push_back(
                {gains ? addLevel(fmt::format("{}_LOD{}", name, i + 1), mesh) : *details.back().mesh, nullptr,
                 error});
        }
        setDetails(node, details, conventions.lods);
        return node;
    }

    NodePlacement placementOf(Vec3 position, Vec2 forward, Point origin) const {
        return {toScene(offset(origin, toGrid(planOf(position))), position.y), toScene(forward)};
    }

    /// The name of one of an island's further nodes.
    std::string partName(const SceneNode& island, const std::string& ending) {
        return freeSafeName(island.name + "_" + ending);
    }

    /// Where colliders are only described, what walks collides with the drawn mesh.
    void markAsGround(SceneNode& node) const {
        if (conventions.collision != Collision::Footprints) return;
        Json extras = node.extras.empty() ? Json() : Json::parse(node.extras);
        extras["isGround"] = true;
        node.extras = extras.dump();
    }

    void addInterior(SceneNode& island, landbake::Terrain terrain, const IslandMeshes& drawn) {
        for (const auto& [square, levels] : drawn.chunks) {
            island.children.push_back(
                levelledNode(partName(island, fmt::format("chunk_{}_{}", square.x, square.z)), levels[0].mesh,
                             std::span(levels).subspan(1)));
            markAsGround(island.children.back());
        }
        addSolid(island, "ground", {}, [&] { return positionsOf(drawn.surface); });
        for (std::size_t i = 0; i < drawn.formations.size(); ++i)
            addFormation(island, fmt::format("formation_{}", i), terrain.formations()[i], drawn.formations[i],
                         drawn.origin);
        addScatter(island, terrain, drawn.origin);
        if (const Mesh overlay = style_.withGridOverlay ? gridOverlayOf(terrain) : Mesh(); !overlay.empty()) {
            scene.materials.emplace(
                overlayMaterial,
                Material{.color = {1, 1, 1}, .roughness = 1, .opacity = 0.35, .alphaMode = "BLEND"});
            island.children.push_back(levelledNode(partName(island, "grid"), indexForRendering(overlay), {}));
        }
    }

    void addUnderwater(SceneNode& island, const IslandMeshes& drawn, bool isLand) {
        if (drawn.surface.empty() || (drawn.seabed.empty() && meshes.hullBottom == 0)) return;
        const std::string name = partName(island, "underwater");
        island.children.push_back(drawn.seabed.empty() ? skirtNode(name, drawn, isLand)
                                                       : seabedNode(name, drawn.seabed));
    }

    /// A skirt reaches as far out as its surface, so a compressed scene gives both the same steps across.
    SceneNode skirtNode(const std::string& name, const IslandMeshes& drawn, bool isLand) {
        const auto skirtFor = [&](const MeshParts& surface) { return skirtOf(surface, meshes.hullBottom); };
        // Only the levels of a plain island have outlines of their own.
        return levelledNode(name, drawn.surface,
                            std::span(drawn.lods).first(drawn.isPlain() ? drawn.lods.size() : 0),
                            {.isLand = isLand, .partsFor = skirtFor});
    }

    SceneNode seabedNode(const std::string& name, std::span<const CoarseSurface> levels) {
        Showing showing;
        if (conventions.has(Compressed))
            showing.partsFor = [](const MeshParts& level) { return roundedBelowWater(level, finestStep); };
        return levelledNode(name, levels[0].mesh, levels.subspan(1), showing);
    }

    void addPier(SceneNode& island, const MeshParts& pier) {
        if (pier.empty()) return;
        island.children.push_back(levelledNode(partName(island, "pier"), pier, {}));
        markAsGround(island.children.back());
        addSolid(island, "pier", {}, [&] { return positionsOf(pier); });
    }

    /// The preview has no use for one, and the ground's is large.
    void addSolid(SceneNode& island, const std::string& what, const NodePlacement& placement,
                  const std::function<IndexedMesh()>& meshOf) {
        if (conventions.collision == Collision::None || conventions.collision == Collision::Footprints ||
            style_.isPreview)
            return;
        const std::string name = solidName(island, what);
        SceneMesh mesh{name};
        mesh.parts.push_back(meshOf());
        SceneNode node = solidNode(name, addMapMesh(std::move(mesh)));
        node.placement = placement;
        island.children.push_back(std::move(node));
    }

    void addFormation(SceneNode& island, const std::string& what, landbake::Formation place,
                      const FormationMeshes& formation, Point origin) {
        if (formation.levels.empty()) return;
        const NodePlacement placement = placementOf(place.position(), place.forward(), origin);
        SceneNode node = levelledNode(partName(island, what), formation.levels[0].mesh,
                                      std::span(formation.levels).subspan(1), {.placement = placement});
        node.extras = Json{{"kind", nameOf(place.kind())}}.dump();
        markAsGround(node);
        island.children.push_back(std::move(node));
        addSolid(island, what, placement, [&] { return formation.collider; });
    }

    void addScatter(SceneNode& island, landbake::Terrain terrain, Point origin) {
        std::map<std::string, std::vector<NodePlacement>> byType;
        for (std::size_t i = 0; i < terrain.scatterCount(); ++i) {
            const landbake::Scattered item = terrain.scattered(i);
            byType[std::string(item.type)]
                .emplace_back(placementOf(item.position, item.forward, origin))
                .scale = item.scale;
        }
        for (auto& [type, placements] : byType) {
            SceneNode node{.name = partName(island, "scatter_" + type),
                           .extras = Json{{"type", type}}.dump()};
            drawScatter(node, landmarks_.scatteredMesh(type), std::move(placements), *this);
            island.children.push_back(std::move(node));
        }
    }

    void addAnchors(SceneNode& parent, landbake::Island island, Point origin) {
        std::map<std::string, std::size_t> counts;
        for (const landbake::Anchor anchor : island.anchors()) {
            const std::string type(anchor.type());
            SceneNode node{.name = nameFor(fmt::format("{}_{}_{}", parent.name, type, counts[type]++)),
                           .placement = placementOf(anchor.position(), anchor.forward(), origin)};
            Json extras = {{"type", type}};
            landmarks_.furnish(node, extras, type);
            node.extras = withProperties(std::move(extras), anchor.properties()).dump();
            if (style_.isInstanced)
                instances_[type].push_back(placementOf(anchor.position(), anchor.forward(), {}));
            parent.children.push_back(std::move(node));
        }
    }

    Landmarks landmarks_;
    const SceneStyle& style_;
    std::map<std::string, std::vector<NodePlacement>> instances_;
};

}  // namespace

Selection allOf(const landbake::World& world) {
    Selection all{std::vector<std::uint32_t>(world.islands().size()),
                  std::vector<std::uint32_t>(world.features().size())};
    std::iota(all.islands.begin(), all.islands.end(), 0);
    std::iota(all.features.begin(), all.features.end(), 0);
    return all;
}

Scene buildScene(const landbake::World& world, const Meshes& meshes, const Selection& selection,
                 const SceneStyle& style) {
    SceneBuilder builder(world, meshes, style);
    // Islands keep their ids, so those are taken first.
    for (const std::uint32_t i : selection.islands) builder.freeName(std::string(world.islands()[i].id()));
    for (const std::uint32_t i : selection.islands) builder.add(world.islands()[i]);
    if (!selection.features.empty()) {
        for (const SceneNode& island : builder.scene.nodes) builder.reserveNames(island);
    }
    for (const std::uint32_t i : selection.features) addFeatureNode(world.features()[i], builder);
    return std::move(builder).finish();
}

}  // namespace baker
