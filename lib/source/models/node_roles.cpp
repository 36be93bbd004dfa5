#include "source/models/node_roles.hpp"

#include "geometry/indexed_mesh.hpp"
#include "source/models/merging.hpp"
#include "source/models/node_names.hpp"
#include "source/models/plain_meshes.hpp"

namespace baker {
namespace {

/// A node's role, with what it takes from those above it.
struct Part {
    bool isDrawn = true, isVisible = true;
    ColliderShape collider = ColliderShape::None;
    std::optional<std::size_t> level;
    std::size_t thing = 0;      ///< Nodes with a level stand in for others of the same thing.
    std::size_t triangles = 0;  ///< With all its instances. Lines and points count too.
};

std::vector<NodeRole> ownRolesOf(const Prefab& prefab) {
    std::vector<NodeRole> meshRoles;
    meshRoles.reserve(prefab.meshes.size());
    for (const ModelMesh& mesh : prefab.meshes) meshRoles.push_back(roleOfName(mesh.name.substr(0, 256)));
    std::vector<NodeRole> roles;
    std::map<std::string, std::size_t> finestLevels;
    for (const ModelNode& node : prefab.nodes) {
        NodeRole& role = roles.emplace_back(node.role                        ? *node.role
                                            : node.name.empty() && node.mesh ? meshRoles[*node.mesh]
                                                                             : roleOfName(node.name));
        if (!role.level || !role.isDrawn) continue;
        // Nodes named "LOD0" and "LOD1" are levels of their parent.
        if (role.thing.empty()) role.thing = "/" + std::to_string(node.parent.value_or(SIZE_MAX));
        std::size_t& finest = finestLevels.try_emplace(role.thing, *role.level).first->second;
        finest = std::min(finest, *role.level);
    }
    // "hut" is the finest level, beside a "hut_LOD1" with no "hut_LOD0".
    for (NodeRole& role : roles) {
        const auto finest = finestLevels.find(role.thing);
        if (!role.level && finest != finestLevels.end() && finest->second > 0) role.level = 0;
    }
    return roles;
}

std::vector<Part> partsOf(const Prefab& prefab) {
    std::vector<std::size_t> meshTriangles;
    for (const ModelMesh& mesh : prefab.meshes) {
        std::size_t& sum = meshTriangles.emplace_back();
        for (const Primitive& primitive : mesh.primitives)
            sum += primitive.indices.size() / primitive.corners;
    }
    const std::vector<NodeRole> roles = ownRolesOf(prefab);
    std::map<std::string_view, std::size_t> things;
    std::vector<Part> parts;
    for (const ModelNode& node : prefab.nodes) {
        const NodeRole& role = roles[parts.size()];
        Part part = node.parent ? parts[*node.parent] : Part();
        // Only a group hands its collider's role down. A collider's own children are drawn, as in Godot.
        const bool isInGroup =
            node.parent && !prefab.nodes[*node.parent].mesh && part.collider != ColliderShape::None;
        if (!isInGroup || role.collider != ColliderShape::None) {
            part.isDrawn = role.isDrawn;
            part.collider = role.collider;
        }
        if (role.level) {
            part.level = role.level;
            part.thing = things.try_emplace(role.thing, things.size() + 1).first->second;
        }
        part.isVisible = part.isVisible && node.isVisible;
        part.triangles = node.mesh ? meshTriangles[*node.mesh] * instanceCountOf(node) : 0;
        parts.push_back(part);
    }
    return parts;
}

/// For each thing, the triangles of each of its levels.
using LevelSizes = std::map<std::size_t, std::map<std::size_t, std::size_t>>;

LevelSizes levelSizesOf(std::span<const Part> parts) {
    LevelSizes sizes;
    for (const Part& part : parts) {
        if (part.level && part.isDrawn && part.triangles > 0)
            sizes[part.thing][*part.level] += part.triangles;
    }
    return sizes;
}

/// The diagonal of the box round the drawn parts that pass a test.
template <class Test>
double spanOf(std::span<const Part> parts, MeshMerger& merger, const Test& test) {
    std::vector<MeshPlacement> placements;
    std::size_t triangles = 0;
    for (std::size_t node = 0; node < parts.size(); ++node) {
        if (!parts[node].isDrawn || parts[node].triangles == 0 || !test(parts[node])) continue;
        checkModelLimit(triangles += parts[node].triangles, limit::prefabTriangles * limit::prefabLevels,
                        "triangles");
        std::ranges::copy(merger.placementsOf(node), std::back_inserter(placements));
    }
    const IndexedMesh mesh = positionsOf(bareTrianglesOf(merger.merged(placements)));
    double squared = 0;
    for (std::size_t axis = 0; axis < 3 && !mesh.positions.empty(); ++axis) {
        const auto [least, most] =
            std::ranges::minmax(mesh.positions, {}, [&](const auto& at) { return at[axis]; });
        squared += std::pow(double{most[axis] - least[axis]}, 2);
    }
    return std::sqrt(squared);
}

/// In a model of "walls", "roof" and "hut_LOD1", the first two are the finest level. That is assumed only
/// where they have the triangles for it, since an artist may also count levels from 1, and where the level is
/// about as large as they are, which a chimney is not.
void adoptUnlevelled(std::span<Part> parts, MeshMerger& merger) {
    std::size_t unlevelled = 0;
    for (const Part& part : parts) unlevelled += !part.level && part.isDrawn ? part.triangles : 0;
    std::set<std::size_t> orphans;
    std::size_t orphaned = 0;
    for (const auto& [thing, levels] : levelSizesOf(parts)) {
        if (levels.begin()->first == 0) continue;
        orphans.insert(thing);
        orphaned += levels.begin()->second;
    }
    if (orphans.empty() || unlevelled < orphaned) return;
    const double whole = spanOf(parts, merger, [](const Part& part) { return !part.level; });
    if (2 * spanOf(parts, merger, [&](const Part& part) { return orphans.contains(part.thing); }) < whole)
        return;
    for (Part& part : parts) {
        if (!part.level || orphans.contains(part.thing)) part.thing = 0;
        part.level = part.level.value_or(0);
    }
}

/// For each level of the model, the nodes that it draws. A thing with fewer levels keeps to its coarsest.
std::vector<std::vector<std::size_t>> nodesByLevel(std::span<const Part> parts) {
    const LevelSizes sizes = levelSizesOf(parts);
    std::size_t count = 1;
    for (const auto& [thing, levels] : sizes) count = std::max(count, levels.size());
    checkModelLimit(count, limit::prefabLevels, "levels of detail");
    std::vector<std::vector<std::size_t>> nodes(count);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Part& part = parts[i];
        if (!part.isDrawn || part.triangles == 0) continue;
        std::size_t first = 0;
        std::size_t end = count;
        if (part.level) {
            const auto& levels = sizes.at(part.thing);
            first = static_cast<std::size_t>(std::distance(levels.begin(), levels.find(*part.level)));
            if (first + 1 < levels.size()) end = first + 1;
        }
        for (std::size_t level = first; level < end; ++level) nodes[level].push_back(i);
    }
    return nodes;
}

void checkTriangles(std::span<const std::size_t> nodes, std::span<const Part> parts, std::string_view what) {
    std::size_t sum = 0;
    for (const std::size_t node : nodes)
        checkModelLimit(sum += parts[node].triangles, limit::prefabTriangles, what);
}

ModelMesh levelOf(std::span<const std::size_t> nodes, std::span<const Part> parts, MeshMerger& merger) {
    checkTriangles(nodes, parts, "triangles");
    std::vector<MeshPlacement> placements;
    for (const std::size_t node : nodes) {
        if (parts[node].isVisible)
            std::ranges::copy(merger.placementsOf(node), std::back_inserter(placements));
    }
    return merger.merged(placements);
}

std::vector<ModelCollider> collidersOf(std::span<const Part> parts, MeshMerger& merger) {
    std::vector<std::size_t> nodes;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].collider != ColliderShape::None && parts[i].triangles > 0) nodes.push_back(i);
    }
    checkTriangles(nodes, parts, "triangles in its colliders");
    std::vector<ModelCollider> colliders;
    for (const std::size_t node : nodes) {
        for (const MeshPlacement& placement : merger.placementsOf(node)) {
            const std::vector<IndexedMesh> triangles = bareTrianglesOf(merger.merged({&placement, 1}));
            if (triangles.empty()) break;
            colliders.push_back({positionsOf(triangles), parts[node].collider == ColliderShape::Convex});
            checkModelLimit(colliders.size(), limit::prefabColliders, "colliders");
        }
    }
    return colliders;
}

/// A landmark's colliders are its own bare shapes, at rest.
void noteLossesOfColliders(std::span<const Part> parts, Prefab& prefab) {
    std::vector<bool> moves(parts.size());
    std::vector<bool> hasChild(parts.size());
    for (const ModelAnimation& animation : prefab.animations) {
        for (const AnimationChannel& channel : animation.channels) moves[channel.node] = true;
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (const std::optional<std::size_t> parent = prefab.nodes[i].parent) {
            moves[i] = moves[i] || moves[*parent];
            hasChild[*parent] = true;
        }
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].collider == ColliderShape::None) continue;
        if (moves[i]) prefab.unread.insert("the motion of colliders");
        if (!parts[i].isDrawn && prefab.nodes[i].fields.contains("extras"))
            prefab.unread.insert("the extras of colliders");
        if (!prefab.nodes[i].mesh && !hasChild[i]) prefab.unread.insert("colliders with no mesh");
    }
}

/// Takes the meshes from all other nodes, and marks those that then have no use.
void keepOnly(std::span<const std::size_t> drawn, std::span<const Part> parts, Prefab& prefab) {
    std::vector<bool> isNeeded(parts.size());
    std::set<std::size_t> skins;
    for (const std::size_t node : drawn) {
        isNeeded[node] = true;
        if (prefab.nodes[node].skin) skins.insert(*prefab.nodes[node].skin);
    }
    for (const std::size_t skin : skins) {
        for (const std::size_t joint : prefab.skins[skin].joints) isNeeded[joint] = true;
    }
    for (std::size_t i = parts.size(); i-- > 0;) {
        ModelNode& node = prefab.nodes[i];
        if (!std::ranges::binary_search(drawn, i)) {
            node.mesh = node.skin = std::nullopt;
            node.instances.clear();
            node.morphWeights.clear();
        }
        node.isCopied = isNeeded[i] || (parts[i].isDrawn && parts[i].level.value_or(0) == 0);
        if (node.isCopied && node.parent) isNeeded[*node.parent] = true;
        if (parts[i].collider != ColliderShape::None) node.name = withoutColliderEnding(node.name);
    }
    for (ModelMesh& mesh : prefab.meshes) mesh.name = withoutColliderEnding(mesh.name);
}

}  // namespace

void addLevelsAndColliders(Prefab& prefab, ModelBudget& budget) {
    std::vector<Part> parts = partsOf(prefab);
    MeshMerger merger(prefab, budget);
    adoptUnlevelled(parts, merger);
    const std::vector<std::vector<std::size_t>> levels = nodesByLevel(parts);
    noteLossesOfColliders(parts, prefab);
    prefab.colliders = collidersOf(parts, merger);
    for (const std::vector<std::size_t>& nodes : levels) {
        ModelMesh level = levelOf(nodes, parts, merger);
        if (triangleCount(level) > 0)
            prefab.levels.push_back(std::make_shared<const ModelMesh>(std::move(level)));
        if (prefab.levels.empty())
            throw ModelError(prefab.colliders.empty() ? "has no triangles"
                                                      : "has no triangles but those of its colliders");
    }
    keepOnly(levels.front(), parts, prefab);
}

}  // namespace baker
