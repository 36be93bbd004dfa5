#include "pipeline/manifest.hpp"

#include <nlohmann/json.hpp>

#include <landbake/detail/format.hpp>

#include "geometry/library_versions.hpp"
#include "map/syntax.hpp"
#include "writers/indexed_mesh.hpp"

namespace baker {
namespace {

std::vector<ListedFile> filesOf(const nlohmann::json& list) {
    std::vector<ListedFile> files;
    for (const nlohmann::json& file : list) files.push_back({file.at("file"), file.value("hash", "")});
    return files;
}

}  // namespace

std::string writeManifest(const Build& build, const Outputs& outputs, const Digest& bakeId) {
    using Ordered = nlohmann::ordered_json;
    Ordered files = Ordered::array();
    for (const OutputFile& file : outputs.files) {
        files.push_back(
            {{"file", file.name}, {"bytes", file.bytes.size()}, {"hash", toHex(digestOf(file.bytes))}});
    }
    const Counts counts = countsOf(build);
    const Ordered manifest = {
        {"tool", {{"name", "landbake"}, {"version", LANDBAKE_VERSION}}},
        {"libraries",
         {{"CGAL", cgalVersion()}, {"Clipper", clipperVersion()}, {"meshoptimizer", meshoptimizerVersion()}}},
        {"formats", {{"manifest", 1}, {"land", landbake::detail::formatVersion}, {"gltf", "2.0"}}},
        {"command", outputs.command},
        {"options", Ordered::object()},
        {"bakeId", toHex(bakeId)},
        {"hashAlgorithm", "XXH3-128"},
        {"inputs",
         Ordered::array({{{"file", build.source.filename().string()}, {"hash", toHex(build.mapDigest)}}})},
        {"outputs", files},
        {"counts",
         {{"islands", counts.islands},
          {"vertices", counts.vertices},
          {"triangles", counts.triangles},
          {"hulls", counts.hulls},
          {"anchors", counts.anchors},
          {"harbors", counts.harbors}}}};
    return manifest.dump(2, ' ', false, Ordered::error_handler_t::replace) + "\n";
}

std::optional<EarlierManifest> readManifest(std::string_view text) {
    if (Diagnostics faults; !checkSyntax(text, faults)) return std::nullopt;
    try {
        const nlohmann::json manifest = nlohmann::json::parse(text);
        if (manifest.at("tool").at("name") != "landbake") return std::nullopt;
        return EarlierManifest{manifest["tool"].value("version", ""), manifest.at("command"),
                               manifest.value("options", nlohmann::json::object()).dump(),
                               filesOf(manifest.value("inputs", nlohmann::json::array())),
                               filesOf(manifest.at("outputs"))};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

}  // namespace baker
