// What the nodes of islands and of features are both made with.
#pragma once

#include <nlohmann/json.hpp>

#include <set>

#include "export/scene/scene.hpp"

namespace baker {

/// A scene while it is being filled.
class SceneDraft {
public:
    SceneDraft(const landbake::World& ofWorld, const Meshes& ofMeshes, const SceneStyle& style)
        : world(ofWorld),
          meshes(ofMeshes),
          conventions(style.conventions),
          scene{.materials = meshes.materials,
                .needsInstancing = style.isInstanced,
                .canInstance = style.conventions.has(CanInstance),
                .hasPlainImages = style.isPreview,
                .nameRules = conventions.nameRules},
          isMirrored_(world.settings().handedness() == landbake::Handedness::Left) {}

    const landbake::World& world;
    const Meshes& meshes;
    const Conventions& conventions;
    Scene scene;

    bool isMirrored() const { return isMirrored_; }
    Vec2 toScene(Vec2 plan) const { return {isMirrored() ? 0 - plan.x : plan.x, plan.z}; }
    Vec3 toScene(Vec2 plan, double height) const { return {toScene(plan).x, height, plan.z}; }

    /// The name, or one like it that no earlier call has given.
    std::string freeName(std::string name);
    /// A free name that the engine does not take for a command.
    std::string freeSafeName(const std::string& name) {
        return freeName(safeName(name, conventions.nameRules));
    }

    /// A free name for a feature, whose children's names are made from its own and must be free too.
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
    bool isMirrored_;
};

/// One level of detail: a mesh, or the nodes of a prefab.
struct Detail {
    std::optional<std::size_t> mesh;
    const Prefab* prefab = nullptr;
    std::optional<double> error;  ///< Metres. It is not known for an artist's level.
};
using Details = std::vector<Detail>;

/// Makes the node show the levels, finest first, in the way that the engine knows them.
void setDetails(SceneNode& node, const Details& details, Lods style);

/// Relative to `origin`, and less its straight corners, which would give a prism's caps triangles with no
/// area.
std::vector<Vec2> footprintOf(const Ring& hull, Point origin);

nlohmann::json withProperties(nlohmann::json facts, std::string_view properties);

}  // namespace baker
