// What the nodes of islands and of features are both made with.
#pragma once

#include <nlohmann/json.hpp>

#include <set>

#include "export/scene/scene.hpp"

namespace baker {

/// A scene while it is being filled.
class SceneDraft {
public:
    SceneDraft(const MapSettings& mapSettings, const SceneStyle& style)
        : settings(mapSettings),
          conventions(style.conventions),
          scene{.materials = settings.materials,
                .needsInstancing = style.isInstanced,
                .canInstance = style.conventions.has(CanInstance),
                .hasPlainImages = style.isPreview,
                .nameRules = conventions.nameRules} {}

    const MapSettings& settings;
    const Conventions& conventions;
    Scene scene;

    bool isMirrored() const { return settings.handedness == Handedness::Left; }
    Vec2 toScene(Vec2 plan) const { return {isMirrored() ? 0 - plan.x : plan.x, plan.z}; }
    Vec3 toScene(Vec2 plan, double height) const { return {toScene(plan).x, height, plan.z}; }

    /// The name, or one like it that no earlier call has given.
    std::string freeName(std::string name);
    /// The same, for one that the engine might take for a command.
    std::string freeSafeName(const std::string& name) {
        return freeName(safeName(name, conventions.nameRules));
    }

    /// The same for a feature, whose children's names are made from its own and must be free too.
    std::string freeFamilyName(const std::string& name, bool isDrawn, bool isTrigger);
    /// Keeps later calls from giving the names of a node and of all below it.
    void reserveNames(const SceneNode& node);

    std::size_t addMesh(SceneMesh mesh);
    /// For one in the map's coordinates.
    std::size_t addMapMesh(SceneMesh mesh);

    /// Gives a node convex prisms from the sea bed up to `top`, in the way that the engine takes them. Their
    /// rings count from the world's origin, and the node stands at `origin`. `surface` names its drawn mesh.
    void addHulls(SceneNode& node, nlohmann::json& extras, const std::string& surface,
                  std::span<const Ring> hulls, Point origin, double top);

    std::string hullName(const SceneNode& node, const std::string& surface, std::size_t index) const;
    /// For a convex mesh.
    SceneNode hullNode(const std::string& name, std::size_t mesh) const;

    /// Whether the engine has a way to take a collider that is not convex.
    bool takesSolids() const;
    /// A free name for such a collider of `owner`. `what` is such as "ground".
    std::string solidName(const SceneNode& owner, const std::string& what);
    SceneNode solidNode(const std::string& name, std::size_t mesh) const;

private:
    std::set<std::string> takenNames_;
};

/// One level of detail: a mesh, or the nodes of a prefab.
struct Detail {
    std::optional<std::size_t> mesh;
    const Prefab* prefab = nullptr;
    std::optional<double> error;  ///< Metres. That of an artist's level is not known.
};
using Details = std::vector<Detail>;

/// Makes the node show the levels, finest first, in the way that the engine knows them.
void setDetails(SceneNode& node, const Details& details, Lods style);

/// Relative to `origin`, and less its straight corners, which would give a prism's caps triangles with no
/// area.
std::vector<Vec2> footprintOf(const Ring& hull, Point origin);

nlohmann::json withProperties(nlohmann::json facts, const std::string& properties);

}  // namespace baker
