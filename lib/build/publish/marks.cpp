#include "build/publish/marks.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <landbake/detail/format.hpp>

namespace baker {
namespace {

struct FileMark {
    std::string_view start;
    std::vector<std::string_view> parts;  ///< Each lies within the first `reach` bytes.
    std::size_t reach = 1024;
};

/// A writer that changes its opening adds a row here, and leaves the old one for the files that exist.
const std::multimap<FileKind, FileMark>& fileMarks() {
    using namespace std::string_view_literals;
    constexpr std::string_view svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")";
    // glTF's members are in alphabetical order, so any number of accessors come before these.
    const std::vector asset = {R"("asset":{"extras":{"bakeId":")"sv, R"("},"generator":"landbake )"sv};
    static const std::multimap<FileKind, FileMark> marks = {
        {FileKind::LandFile, {{landbake::detail::magic.data(), landbake::detail::magic.size()}}},
        {FileKind::Gltf, {"glTF", asset, std::string_view::npos}},
        {FileKind::Gltf, {"{", asset, std::string_view::npos}},
        {FileKind::Fbx, {"Kaydara FBX Binary", {"landbake ", ", bake "}}},
        {FileKind::Obj, {"# landbake ", {", bake "}, 64}},
        {FileKind::MinimapSvg,
         {svg, {R"(<rect id="sea" x=")", R"(<g id="islands" fill="#33472f" fill-rule="evenodd" stroke=")"}}},
        {FileKind::SeaPng, {"\x89PNG", {"tEXtSoftware\0landbake"sv}, 64}},
        {FileKind::SeaDds, {"DDS ", {"landbake"}, 64}},
        {FileKind::GodotScript, {"# Written by landbake,"}},
        {FileKind::GodotSettings, {"[remap]"}},
        {FileKind::PreviewPage,
         {"<!doctype html>", {"<title>landbake preview</title>", R"(<meta name="revision" content=")"}}},
        {FileKind::ChangeSvg, {svg, {".was { stroke: #ff8a80;", ".was-beach { stroke: #ff8a80;"}}},
        {FileKind::TrialTrack, {"time,ship,x,z,heading,speed,radius,turnRadius\n0,0,"}}};
    return marks;
}

}  // namespace

FileKind kindOfOutput(const std::filesystem::path& name) {
    static const std::map<std::string, FileKind> kinds = {{".land", FileKind::LandFile},
                                                          {".glb", FileKind::Gltf},
                                                          {".gltf", FileKind::Gltf},
                                                          {".fbx", FileKind::Fbx},
                                                          {".obj", FileKind::Obj},
                                                          {".mtl", FileKind::Obj},
                                                          {".svg", FileKind::MinimapSvg},
                                                          {".png", FileKind::SeaPng},
                                                          {".dds", FileKind::SeaDds},
                                                          {".gd", FileKind::GodotScript},
                                                          {".import", FileKind::GodotSettings}};
    const auto kind = kinds.find(name.extension().string());
    return kind == kinds.end() ? FileKind::Unmarked : kind->second;
}

bool hasMark(std::string_view bytes, FileKind kind) {
    const auto [first, end] = fileMarks().equal_range(kind);
    return std::any_of(first, end, [&](const auto& row) {
        const FileMark& mark = row.second;
        return bytes.starts_with(mark.start) && std::ranges::all_of(mark.parts, [&](std::string_view part) {
                   return bytes.substr(0, mark.reach).find(part) != std::string_view::npos;
               });
    });
}

}  // namespace baker
