#include "writers/scene.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "writers/solids.hpp"

namespace baker {
namespace {

using Json = nlohmann::json;

std::string extrasOf(Json facts, const std::string& properties) {
    if (!properties.empty()) facts["properties"] = Json::parse(properties);
    return facts.dump();
}

/// Straight corners would give the prism's caps triangles with no area.
std::vector<Vec2> footprintOf(const Ring& hull, Point origin) {
    std::vector<Vec2> corners;
    for (std::size_t i = 0; i < hull.size(); ++i) {
        if (landbake::detail::turn(before(hull, i), hull[i], after(hull, i)) != 0)
            corners.push_back(offset(origin, hull[i]));
    }
    return corners;
}

class SceneBuilder {
public:
    explicit SceneBuilder(const Settings& settings)
        : settings_(settings), scene_{.materials = settings.materials} {}

    void add(const Island& island, const BakedIsland& baked) {
        const Json city = island.cityId.empty() ? Json() : Json(island.cityId);
        SceneNode node{
            .name = island.id,
            .translation = toScene(toMetres(baked.origin), 0),
            .extras = extrasOf({{"size", nameOf(island.size)}, {"cityId", city}}, island.properties)};
        node.children.push_back(surfaceNode(island.id + "_surface", baked.surface));
        std::map<std::string, std::size_t> counts;
        for (std::size_t i = 0; i < island.anchors.size(); ++i) {
            const Anchor& anchor = island.anchors[i];
            const PlacedAnchor& placed = baked.anchors[i];
            node.children.push_back(
                {.name = fmt::format("{}_{}_{}", island.id, anchor.type, counts[anchor.type]++),
                 .translation = toScene(offset(baked.origin, placed.position), placed.height),
                 .forward = toScene(placed.forward),
                 .mesh = placeholderMesh(anchor.type),
                 .extras = extrasOf({{"type", anchor.type}}, anchor.properties)});
        }
        for (std::size_t i = 0; i < baked.hulls.size(); ++i) {
            const std::string name = fmt::format("{}_hull_{}", island.id, i);
            const MeshPart solid = prism(footprintOf(baked.hulls[i], baked.origin), settings_.hullBottom,
                                         island.profile.topHeight);
            node.children.push_back({.name = name, .collider = addMesh({name, {indexForCollision(solid)}})});
        }
        scene_.islands.push_back(std::move(node));
    }

    Scene finish() && { return std::move(scene_); }

private:
    bool isMirrored() const { return settings_.handedness == Handedness::Left; }
    Vec2 toScene(Vec2 plan) const { return {isMirrored() ? 0 - plan.x : plan.x, plan.z}; }
    Vec3 toScene(Vec2 plan, double height) const { return {toScene(plan).x, height, plan.z}; }

    std::size_t addMesh(SceneMesh mesh) {
        if (isMirrored()) std::ranges::for_each(mesh.parts, mirrorX);
        scene_.meshes.push_back(std::move(mesh));
        return scene_.meshes.size() - 1;
    }

    SceneNode surfaceNode(const std::string& name, const Mesh& surface) {
        if (surface.empty()) return {name};
        SceneMesh mesh{name};
        for (const MeshPart& part : surface) mesh.parts.push_back(indexForRendering(part));
        return {.name = name, .mesh = addMesh(std::move(mesh))};
    }

    std::size_t placeholderMesh(const std::string& type) {
        if (!placeholderMeshes_.contains(type)) {
            const Placeholder& placeholder = *std::ranges::find(placeholders, type, &Placeholder::type);
            placeholderMeshes_[type] = addMesh({type, {indexForRendering(meshOf(placeholder))}});
        }
        return placeholderMeshes_[type];
    }

    const Settings& settings_;
    Scene scene_;
    std::map<std::string, std::size_t> placeholderMeshes_;
};

}  // namespace

Scene buildScene(const Map& map, const BakedWorld& world) {
    SceneBuilder builder(map.settings);
    for (std::size_t i = 0; i < map.islands.size(); ++i) builder.add(map.islands[i], world.islands[i]);
    return std::move(builder).finish();
}

}  // namespace baker
