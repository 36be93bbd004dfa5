// What each engine expects of a scene. The writers know formats, and only this table knows engines.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace baker {

enum class Collision {
    None,
    Shapes,      ///< OMI_physics_shape.
    Meshes,      ///< Plain meshes, for an import script to find by name.
    UcxMeshes,   ///< Named UCX_<mesh>_NN.
    Footprints,  ///< In the island's extras.
};

/// What keeps a sliding ship from snagging on the seams between hulls. docs/performance.md has the
/// measurements.
enum class Seams {
    Plain,       ///< Nothing: the hulls are those of the .land.
    Wall,        ///< A mesh along the whole shore, beside the hulls.
    Overlapped,  ///< Hulls that reach into their neighbours.
};

enum class Scatter {
    Whole,      ///< Each type is one node of EXT_mesh_gpu_instancing.
    Instanced,  ///< Each type is cut into chunks, which are nodes of EXT_mesh_gpu_instancing.
    Merged,     ///< Each type is cut into chunks, which are plain meshes.
};

enum class Lods {
    None,
    Extension,  ///< MSFT_lod.
    Names,      ///< Children named ..._LOD0 and so on.
    Groups,     ///< FBX LOD groups.
};

enum class NameOf { Node, Clip, Material };

/// Part of a name that an engine reads as a command, in any letter case, and what to write in its place.
struct NameRule {
    const char* pattern;
    const char* replacement;
    NameOf what = NameOf::Node;
};

enum Trait : unsigned {
    CanInstance = 1,
    Compressed = 2,
    /// Only with --lods. A reader that does not know the convention, as Blender does not, draws every level
    /// at once.
    LodsOnRequest = 4,
    /// FBX does not say whether its colours are linear. In glTF it is for tints alone: Godot's Compatibility
    /// renderer takes every vertex colour for sRGB, and its others do when the material says so.
    SrgbColors = 8,
    /// The engine makes the LODs of prefabs itself.
    SimplifiesModels = 16,
    /// The engine drops attributes that glTF does not name, so blend weights are TEXCOORD_2 and TEXCOORD_3.
    BlendsAsUvs = 32,
    /// Each scene has Godot's import settings beside it, and the shore map is a DDS file.
    GodotFiles = 64,
};

/// The defaults are those of `bake`.
struct Conventions {
    Collision collision = Collision::Shapes;
    Seams seams = Seams::Plain;
    Lods lods = Lods::None;
    Scatter scatter = Scatter::Whole;
    std::span<const NameRule> nameRules;
    unsigned traits = CanInstance;

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// Metres. In a compressed scene, no finer step is worth its bits.
inline constexpr double finestStep = 1.0 / 128;

/// A prism of this many corners has 252 triangles, and Unity's convex colliders take 255.
inline constexpr std::size_t unityHullCorners = 64;

struct Preset {
    std::string_view engine;
    std::string_view family;  ///< "gltf", which covers "glb"; "fbx"; or "obj".
    Conventions conventions;
    std::string_view refusal;  ///< Why the two cannot work together, or empty.
};

std::vector<std::string> engineNames();

/// Both names are known ones.
const Preset& presetFor(std::string_view engine, std::string_view format);

/// The name, with every rule for such a thing applied.
std::string safeName(std::string name, std::span<const NameRule> rules, NameOf what = NameOf::Node);

}  // namespace baker
