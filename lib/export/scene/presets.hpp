// What each engine expects of a scene. The writers know formats, and only this table knows engines.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace baker {

enum class Collision {
    None,
    Shapes,       ///< OMI_physics_shape.
    Meshes,       ///< Plain meshes, for an import script to find by name.
    GodotMeshes,  ///< Named ...-convcolonly.
    UcxMeshes,    ///< Named UCX_<mesh>_NN.
    Footprints,   ///< In the island's extras.
};

enum class Lods {
    None,
    Extension,  ///< MSFT_lod.
    Names,      ///< Children named ..._LOD0 and so on.
    Groups,     ///< FBX LOD groups.
};

/// Part of a name that an engine reads as a command, in any letter case, and what to write in its place.
struct NameRule {
    const char* pattern;
    const char* replacement;
};

enum Trait : unsigned {
    CanInstance = 1,
    Compressed = 2,
    /// Only with --lods. A reader that does not know the convention, as Blender does not, draws every level
    /// at once.
    LodsOnRequest = 4,
    SrgbColors = 8,  ///< In FBX, which does not say whether its colours are linear.
};

/// The defaults are those of `bake`.
struct Conventions {
    Collision collision = Collision::Shapes;
    Lods lods = Lods::None;
    std::span<const NameRule> nameRules;
    unsigned traits = CanInstance;

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

struct Preset {
    std::string_view engine;
    std::string_view family;  ///< "gltf", which covers "glb"; "fbx"; or "obj".
    Conventions conventions;
    std::string_view refusal;  ///< Why the two cannot work together, or empty.
    std::string_view caveat;   ///< What to tell whoever asks for it, or empty.
};

std::vector<std::string> engineNames();

/// Both names are known ones.
const Preset& presetFor(std::string_view engine, std::string_view format);

/// The name with every rule applied.
std::string safeName(std::string name, std::span<const NameRule> rules);

}  // namespace baker
