#include "pipeline/publish.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>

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
    if (earlier->command != outputs.command) {
        throw CallError(
            fmt::format("{} is from `landbake {}`, whose files this would replace; choose another folder",
                        path.string(), shortened(earlier->command)));
    }
    const fs::path mapName = path.stem().stem();
    std::vector<fs::path> stale;
    for (const ListedFile& listed : earlier->outputs) {
        const std::string& name = listed.name;
        // A manifest may have been edited or copied, so it has a say only over this map's files in this
        // folder.
        const bool isOurs = fs::path(name).stem() == mapName && fs::path(name).filename() == name;
        if (isOurs && std::ranges::count(outputs.files, name, &OutputFile::name) == 0)
            stale.push_back(folder / name);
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

void publish(const Outputs& outputs, const fs::path& folder) {
    makeFolder(folder);
    const std::vector<fs::path> stale = staleFiles(outputs, folder);

    std::deque<PendingFile> files;
    for (const OutputFile& file : outputs.files) files.emplace_back(folder / file.name, file.bytes);
    PendingFile manifest(folder / outputs.manifest.name, outputs.manifest.bytes);

    for (PendingFile& file : files) file.commit();
    for (const fs::path& path : stale) {
        if (fs::is_regular_file(path)) fs::remove(path);
    }
    syncFolder(folder);
    manifest.commit();
    syncFolder(folder);
}

}  // namespace baker
