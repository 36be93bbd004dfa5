#include "build/publish/manifest.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

#include <landbake/detail/format.hpp>

#include "base/text.hpp"
#include "export/godot/import_files.hpp"
#include "geometry/indexed_mesh.hpp"
#include "geometry/library_versions.hpp"
#include "source/reader/json/parser.hpp"

namespace baker {
namespace {

std::vector<ListedFile> filesOf(const nlohmann::json& list) {
    std::vector<ListedFile> files;
    for (const nlohmann::json& file : list) files.push_back({file.at("file"), file.value("hash", "")});
    return files;
}

/// For each coarser level, over all islands.
nlohmann::ordered_json lodsOf(const Meshes& meshes) {
    std::map<std::size_t, std::pair<std::size_t, double>> totals;
    for (const IslandMeshes& island : meshes.islands) {
        for (std::size_t level = 0; level < island.lods.size(); ++level) {
            totals[level].first += triangleCount(island.lods[level].mesh);
            totals[level].second = std::max(totals[level].second, island.lods[level].error);
        }
    }
    nlohmann::ordered_json lods;
    for (const auto& [level, total] : totals)
        lods.push_back({{"level", level + 1}, {"triangles", total.first}, {"lodError", total.second}});
    return lods;
}

/// The text in a line such as `"key": "text",`.
std::optional<std::string> memberIn(std::string_view line, const std::string& key) {
    const std::string start = '"' + key + R"(": )";
    if (!line.starts_with(start + '"')) return std::nullopt;
    const auto value =
        nlohmann::json::parse(line.substr(start.size(), line.rfind('"') + 1 - start.size()), nullptr, false);
    return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

}  // namespace

std::string hashOfOutput(const std::filesystem::path& name, std::string_view bytes) {
    return isGodotSettings(name) ? hashOfFile(name, landbakePartOf(bytes)) : hashOfFile(name, bytes);
}

std::string writeManifest(const Build& build, const Outputs& outputs) {
    using Ordered = nlohmann::ordered_json;
    Ordered files = Ordered::array();
    for (const OutputFile& file : outputs.files) {
        files.push_back({{"file", file.name},
                         {"bytes", file.bytes.size()},
                         {"hash", hashOfOutput(file.path(), file.bytes)}});
        if (!file.details.empty()) files.back().update(Ordered::parse(file.details));
    }
    Ordered inputs =
        Ordered::array({{{"file", build.source.filename().string()}, {"hash", toHex(build.mapDigest)}}});
    for (const auto& [path, hash] : build.otherInputs) inputs.push_back({{"file", path}, {"hash", hash}});
    const Counts counts = countsOf(build);
    Ordered manifest = {
        {"tool", {{"name", "landbake"}, {"version", LANDBAKE_VERSION}}},
        {"libraries",
         {{"CGAL", cgalVersion()}, {"Clipper", clipperVersion()}, {"meshoptimizer", meshoptimizerVersion()}}},
        {"formats", {{"manifest", 1}, {"land", landbake::detail::formatVersion}, {"gltf", "2.0"}}},
        {"command", outputs.call.command},
        {"options", Ordered::parse(outputs.call.options)},
        {"bakeId", build.world().bakeId()},
        {"hashAlgorithm", "XXH3-128"},
        {"inputs", inputs},
        {"outputs", files},
        {"counts",
         {{"islands", counts.islands},
          {"vertices", counts.vertices},
          {"triangles", counts.triangles},
          {"hulls", counts.hulls},
          {"anchors", counts.anchors},
          {"harbors", counts.harbors},
          {"features", counts.features}}}};
    if (Ordered lods = lodsOf(build.meshes); !lods.empty()) manifest["lods"] = std::move(lods);
    return manifest.dump(2, ' ', false, Ordered::error_handler_t::replace) + "\n";
}

std::optional<EarlierManifest> readManifest(std::string_view text) {
    Diagnostics faults;
    const std::optional<ParsedJson> parsed = parseJson(text, faults);
    if (!parsed) return std::nullopt;
    try {
        const Json& manifest = parsed->value;
        if (manifest.at("tool").at("name") != "landbake") return std::nullopt;
        const nlohmann::json options = manifest.value("options", nlohmann::json::object());
        return EarlierManifest{manifest["tool"].value("version", ""),
                               {manifest.at("command"), options.value("engine", ""), options.dump()},
                               filesOf(manifest.value("inputs", nlohmann::json::array())),
                               filesOf(manifest.at("outputs")),
                               manifest.value("formats", nlohmann::json::object())
                                   .value("land", landbake::detail::formatVersion)};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

bool isDamagedManifest(std::string_view text, bool isAmongOutputs) {
    const std::string dense = escaped(text, {{" ", ""}, {"\t", ""}, {"\r", ""}, {"\n", ""}});
    int marks = 0;
    for (const char* mark :
         {R"("tool":{"name":"landbake")", R"("formats":{"manifest":)", R"("hashAlgorithm":"XXH3-128")"})
        marks += dense.find(mark) == std::string::npos ? 0 : 1;
    // Damage seldom leaves sound JSON, so that needs more to speak for it.
    Diagnostics faults;
    if (dense != "{}" && parseJson(withoutByteOrderMark(text), faults)) return marks >= 2;
    return marks >= 1 || isAmongOutputs;
}

std::vector<ListedFile> outputsInDamagedManifest(std::string_view text) {
    std::vector<ListedFile> files;
    if (!isDamagedManifest(text, false)) return files;
    std::istringstream lines{std::string(text)};
    std::string name;
    bool isOutput = false;  // An input has no "bytes".
    for (std::string whole; std::getline(lines, whole);) {
        const std::string_view line = trimmed(whole);
        if (line.starts_with('{') || line.starts_with('}')) name.clear();
        if (const auto file = memberIn(line, "file")) name = *file;
        if (const auto hash = memberIn(line, "hash"); hash && isOutput) files.push_back({name, *hash});
        isOutput = !name.empty() && line.starts_with(R"("bytes":)");
    }
    return files;
}

}  // namespace baker
