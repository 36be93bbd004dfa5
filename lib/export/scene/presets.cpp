#include "export/scene/presets.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <regex>

namespace baker {
namespace {

constexpr std::array unityNames = {NameRule{R"(_(lod|hull_)\d+$)", "$&_id"}};
/// Godot first turns each of . : @ / " % into an underscore, except in a material's name. It looks past
/// digits, spaces and underscores at the end.
constexpr std::array godotNames = {
    NameRule{R"(\$)", "_"},
    NameRule{R"([-_.:@/"%](noimp|col|convcol|colonly|convcolonly|occ|occonly|navmesh|vehicle|wheel|rigid))"
             R"([\d\x01- _.:@/"%]*$)",
             "$&_id"},
    NameRule{R"([-_.:@/"%](loop|loop_mode|cycle)[\d\x01- _.:@/"%,\[]*$)", "$&_id", NameOf::Clip},
    NameRule{R"(\$(alpha|vcol))", "_$1", NameOf::Material},
    NameRule{R"([-_](alpha|vcol)[\d\x01- _]*$)", "$&_id", NameOf::Material}};
constexpr std::array unrealNames = {NameRule{R"(^(ucx|ubx|usp|ucp|mcdcx|socket|lod\d+)_)", "id_$&"}};

constexpr std::string_view noNodes = "OBJ has no nodes, so landmarks and collision would be lost";
constexpr std::string_view onlyGltf = "compression and extras are parts of glTF";
constexpr std::string_view lossyFbx = "Godot drops the triggers and extras of FBX, and draws its sand black";

// clang-format off
constexpr std::array<Preset, 15> presets = {{
    {"generic", "gltf", {Collision::Shapes,     Seams::Plain,      Lods::Extension, Scatter::Whole,     {},          CanInstance | LodsOnRequest}},
    {"generic", "fbx",  {Collision::None,       Seams::Plain,      Lods::Names,     Scatter::Merged,    {},          LodsOnRequest}},
    {"generic", "obj",  {Collision::None,       Seams::Plain,      Lods::None,      Scatter::Merged,    {},          0}},
    {"unity",   "gltf", {Collision::Meshes,     Seams::Overlapped, Lods::Names,     Scatter::Instanced, unityNames,  CanInstance | BlendsAsUvs}},
    {"unity",   "fbx",  {Collision::Meshes,     Seams::Overlapped, Lods::Names,     Scatter::Merged,    unityNames,  SrgbColors}},
    {"unity",   "obj",  {}, noNodes},
    {"godot",   "gltf", {Collision::Shapes,     Seams::Wall,       Lods::Extension, Scatter::Instanced, godotNames,  SimplifiesModels | BlendsAsUvs | GodotFiles | SrgbColors}},
    {"godot",   "fbx",  {}, lossyFbx},
    {"godot",   "obj",  {}, noNodes},
    {"unreal",  "gltf", {Collision::UcxMeshes,  Seams::Overlapped, Lods::None,      Scatter::Merged,    unrealNames, BlendsAsUvs}},
    {"unreal",  "fbx",  {Collision::UcxMeshes,  Seams::Overlapped, Lods::Groups,    Scatter::Merged,    unrealNames, 0}},
    {"unreal",  "obj",  {}, noNodes},
    {"web",     "gltf", {Collision::Footprints, Seams::Wall,       Lods::Extension, Scatter::Instanced, {},          CanInstance | Compressed | LodsOnRequest}},
    {"web",     "fbx",  {}, onlyGltf},
    {"web",     "obj",  {}, onlyGltf},
}};
// clang-format on

/// Compiling a pattern takes far longer than matching it.
const std::regex& compiled(const char* pattern) {
    thread_local std::map<const char*, std::regex> patterns;
    return patterns.try_emplace(pattern, pattern, std::regex::icase).first->second;
}

}  // namespace

std::vector<std::string> engineNames() {
    std::vector<std::string> names;
    for (const Preset& preset : presets) {
        if (preset.family == "gltf") names.emplace_back(preset.engine);
    }
    return names;
}

const Preset& presetFor(std::string_view engine, std::string_view format) {
    return *std::ranges::find_if(presets, [&](const Preset& preset) {
        return preset.engine == engine && preset.family == (format == "glb" ? "gltf" : format);
    });
}

std::string safeName(std::string name, std::span<const NameRule> rules, NameOf what) {
    for (const auto& [pattern, replacement, subject] : rules) {
        if (subject == what) name = std::regex_replace(name, compiled(pattern), replacement);
    }
    return name;
}

}  // namespace baker
