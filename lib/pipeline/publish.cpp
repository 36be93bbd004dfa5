#include "pipeline/publish.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>
#include <set>

#include "map/limits.hpp"
#include "model/wording.hpp"
#include "pipeline/files.hpp"
#include "pipeline/manifest.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

/// The files that the manifest now in the folder lists, and `outputs` does not.
std::vector<fs::path> staleFiles(const Outputs& outputs, const fs::path& folder) {
    const fs::path path = folder / outputs.manifest.name;
    if (!fs::is_regular_file(path)) return {};
    const std::optional<EarlierManifest> earlier =
        readManifest(readFile(path, limit::fileBytes).value_or(""));
    if (!earlier) return {};
    if (const Call& call = earlier->call;
        call.command != outputs.call.command || call.engine != outputs.call.engine) {
        throw CallError(
            fmt::format("{} is from `landbake {}{}`, whose files this would replace; choose another folder",
                        path.string(), shortened(call.command),
                        call.engine.empty() ? "" : " --engine " + shortened(call.engine)));
    }
    std::map<std::string, std::string_view> kept;
    for (const OutputFile& file : outputs.files) kept.emplace(lowerCase(file.name), file.name);
    std::vector<fs::path> stale;
    for (const auto& [name, hash] : earlier->outputs) {
        // Where letter case does not count, a name that changed only in that is still the same file.
        const auto twin = kept.find(lowerCase(name));
        std::error_code notThere;
        const bool isKept =
            twin != kept.end() &&
            (twin->second == name || fs::equivalent(folder / name, folder / twin->second, notThere));
        if (!isKept && isOutputName(name, path.stem().stem().string())) stale.push_back(folder / name);
    }
    return stale;
}

}  // namespace

void checkNoClash(const std::vector<fs::path>& maps, const fs::path& folder) {
    std::map<std::string, const fs::path*> writers;
    for (const fs::path& map : maps) {
        for (const std::string& name : bakedNames(map)) {
            const auto [first, isNew] = writers.emplace(lowerCase(name), &map);
            if (isNew) continue;
            throw CallError(
                fmt::format("{} and {} would both write {}; rename one, or bake them into different folders",
                            first->second->string(), map.string(), (folder / name).string()));
        }
    }
    for (const fs::path& map : maps) {
        const auto writer = writers.find(lowerCase(map.filename().string()));
        std::error_code notThere;
        if (writer != writers.end() && fs::equivalent(map, folder / map.filename(), notThere)) {
            throw CallError(fmt::format("baking {} would write over the map {}; choose another folder",
                                        writer->second->string(), map.string()));
        }
    }
}

void checkInputsAreSpared(const Build& build, const Outputs& outputs, const fs::path& folder) {
    std::multimap<std::string, fs::path> inputs;
    for (const auto& [path, hash] : build.otherInputs)
        inputs.emplace(lowerCase(fs::path(path).filename().string()), build.source.parent_path() / path);
    for (const OutputFile& file : outputs.files) {
        auto [input, end] = inputs.equal_range(lowerCase(fs::path(file.name).filename().string()));
        for (; input != end; ++input) checkIsNoInput(folder / file.name, input->second);
    }
}

void publish(const Outputs& outputs, const fs::path& folder) {
    makeFolder(folder);
    const std::vector<fs::path> stale = staleFiles(outputs, folder);

    std::set<fs::path> folders = {folder};
    for (const OutputFile& file : outputs.files) folders.insert((folder / file.name).parent_path());
    std::ranges::for_each(folders, makeFolder);
    std::deque<PendingFile> files;
    for (const OutputFile& file : outputs.files) files.emplace_back(folder / file.name, file.bytes);
    PendingFile manifest(folder / outputs.manifest.name, outputs.manifest.bytes);

    for (PendingFile& file : files) file.commit();
    for (const fs::path& path : stale) {
        if (!fs::is_regular_file(path)) continue;
        fs::remove(path);
        if (!fs::is_symlink(path.parent_path()) && fs::is_empty(path.parent_path()))
            fs::remove(path.parent_path());
    }
    std::ranges::for_each(folders, syncFolder);
    manifest.commit();
    syncFolder(folder);
}

}  // namespace baker
