#include "export/scene/presets.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <regex>

namespace baker {
namespace {

constexpr std::array unityNames = {NameRule{R"(_(lod|hull_)\d+$)", "$&_id"}};
/// Godot looks past digits, spaces and underscores at the end.
constexpr std::array godotNames = {
    NameRule{R"(\$)", "_"},
    NameRule{
        R"([-_](noimp|col|convcol|colonly|convcolonly|occ|occonly|navmesh|vehicle|wheel|rigid)[\d\s_.]*$)",
        "$&_id"}};
constexpr std::array unrealNames = {NameRule{R"(^(ucx|ubx|usp|ucp|mcdcx|socket|lod\d+)_)", "id_$&"}};

constexpr std::string_view noNodes = "OBJ has no nodes, so landmarks and collision would be lost";
constexpr std::string_view onlyGltf = "compression and extras are parts of glTF";
constexpr std::string_view plainHulls =
    "the Unity package makes colliders only for --format fbx; in glTF the hulls are plain meshes";

// clang-format off
constexpr std::array<Preset, 15> presets = {{
    {"generic", "gltf", {Collision::Shapes,      Lods::Extension, {},         CanInstance | LodsOnRequest}},
    {"generic", "fbx",  {Collision::None,        Lods::Names,     {},         LodsOnRequest}},
    {"generic", "obj",  {Collision::None,        Lods::None,      {},         0}},
    {"unity",   "gltf", {Collision::Meshes,      Lods::Extension, unityNames, CanInstance}, {}, plainHulls},
    {"unity",   "fbx",  {Collision::Meshes,      Lods::Names,     unityNames, SrgbColors}},
    {"unity",   "obj",  {}, noNodes},
    {"godot",   "gltf", {Collision::Shapes,      Lods::None,      godotNames, 0}},
    {"godot",   "fbx",  {Collision::GodotMeshes, Lods::None,      godotNames, 0}},
    {"godot",   "obj",  {}, noNodes},
    {"unreal",  "gltf", {Collision::UcxMeshes,   Lods::None,      unrealNames, 0}},
    {"unreal",  "fbx",  {Collision::UcxMeshes,   Lods::Groups,    unrealNames, 0}},
    {"unreal",  "obj",  {}, noNodes},
    {"web",     "gltf", {Collision::Footprints,  Lods::Extension, {},         CanInstance | Compressed | LodsOnRequest}},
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

std::string safeName(std::string name, std::span<const NameRule> rules) {
    for (const auto& [pattern, replacement] : rules)
        name = std::regex_replace(name, compiled(pattern), replacement);
    return name;
}

}  // namespace baker
