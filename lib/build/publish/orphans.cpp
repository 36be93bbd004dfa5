#include "build/publish/orphans.hpp"

#include "base/files.hpp"
#include "base/limits.hpp"
#include "build/project_folder.hpp"
#include "build/publish/manifest.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

/// Nothing for a copy under another name, which only a user makes.
std::optional<EarlierManifest> ownManifestAt(const fs::path& path) {
    if (!fs::is_regular_file(fs::symlink_status(path))) return std::nullopt;
    std::optional<EarlierManifest> manifest = readManifest(readFile(path, limit::fileBytes).value_or(""));
    if (!manifest || manifest->inputs.empty() ||
        manifestName(pathOf(manifest->inputs.front().name)) != path.filename().string())
        return std::nullopt;
    return manifest;
}

}  // namespace

std::vector<fs::path> orphanedManifestsIn(const fs::path& folder, std::span<const fs::path> maps) {
    const auto isOfAMap = [&](const fs::path& manifest) {
        return std::ranges::any_of(maps, [&](const fs::path& map) {
            // Where letter case does not count, a map that was renamed only in that has the same manifest.
            const std::string name = manifestName(map);
            std::error_code notThere;
            return lowerCase(name) == lowerCase(manifest.filename().string()) &&
                   fs::equivalent(manifest, folder / pathOf(name), notThere);
        });
    };
    std::vector<fs::path> orphans;
    std::error_code unlisted;
    for (fs::directory_iterator entry(folder, unlisted), end; entry != end; entry.increment(unlisted)) {
        const fs::path& path = entry->path();
        if (path.extension() == ".json" && path.stem().extension() == ".manifest" && !isOfAMap(path) &&
            ownManifestAt(path))
            orphans.push_back(path);
    }
    std::ranges::sort(orphans);
    return orphans;
}

RemovedOrphans removeOrphans(const fs::path& manifest, const FileGuard& guard) {
    const std::optional<EarlierManifest> earlier = ownManifestAt(manifest);
    if (!earlier) return {};
    RemovedOrphans removed{earlier->inputs.front().name};
    const fs::path folder = manifest.parent_path();
    const fs::path subfolder = folder / manifest.stem().stem();
    for (const auto& [name, hash] : earlier->outputs) {
        const fs::path path = folder / pathOf(name);
        if (!isOutputName(name, subfolder.filename().string()) || !liesWithin(path, folder) ||
            !fs::is_regular_file(path))
            continue;
        const bool isLinked =
            fs::is_symlink(path) || (pathOf(name).has_parent_path() && fs::is_symlink(subfolder));
        if (isLinked || guard.isInput(path) ||
            hashOfOutput(path, readFile(path, SIZE_MAX).value_or("")) != hash) {
            removed.kept.push_back(path.string());
            continue;
        }
        fs::remove(path);
        ++removed.count;
        if (std::error_code notEmpty; pathOf(name).has_parent_path()) fs::remove(subfolder, notEmpty);
    }
    // Last, so that the next build finishes what a killed one began.
    fs::remove(manifest);
    ++removed.count;
    syncFolder(folder);
    return removed;
}

}  // namespace baker
