#include "build/publish/publish.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>
#include <set>

#include "base/files.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

void removeIfEmpty(const fs::path& subfolder) {
    std::error_code notEmpty;
    if (fs::is_directory(fs::symlink_status(subfolder))) fs::remove(subfolder, notEmpty);
}

void removeOutputs(const std::vector<fs::path>& paths, const fs::path& subfolder) {
    for (const fs::path& path : paths) {
        if (fs::is_regular_file(path)) fs::remove(path);
    }
    if (std::ranges::any_of(paths, [&](const fs::path& path) { return path.parent_path() == subfolder; }))
        removeIfEmpty(subfolder);
}

void replaceOutputs(const Outputs& outputs, const fs::path& folder, const std::set<fs::path>& folders,
                    const EarlierOutputs& earlier, const std::vector<fs::path>& stale) {
    std::deque<PendingFile> files;
    for (const OutputFile& file : outputs.files) {
        // An engine imports a file again when its time changes.
        if (!holdsBytes(folder / file.path(), file.bytes))
            files.emplace_back(folder / file.path(), file.bytes).close();
    }
    const fs::path manifest = folder / outputs.manifest.path();
    const fs::path next = earlier.nextUnfinished();
    const bool isManifestNew = !holdsBytes(manifest, outputs.manifest.bytes);
    if (isManifestNew) PendingFile(manifest, outputs.manifest.bytes).commitAs(next);

    // From here, Ctrl-C waits until the set is whole.
    for (PendingFile& file : files) file.commit();
    removeOutputs(stale, folder / pathOf(mapNameOf(outputs)));
    std::ranges::for_each(folders, syncFolder);
    if (isManifestNew) moveIntoPlace(next, manifest);
    // Newest first, so that a kill leaves no gap in their numbers.
    std::for_each(earlier.unfinished().rbegin(), earlier.unfinished().rend(),
                  [](const fs::path& killed) { fs::remove(killed); });
    syncFolder(folder);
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
                            first->second->string(), map.string(), (folder / pathOf(name)).string()));
        }
    }
}

void checkMayPublish(std::span<const Outputs> maps, const fs::path& folder, FileGuard guard,
                     const OnWait& onWait) {
    const FolderLock lock(folder, onWait);
    for (const Outputs& outputs : maps) EarlierOutputs(outputs, folder).plan(guard);
    guard.enforce();
}

Publisher::Publisher(std::span<const Outputs> maps, fs::path folder, const FileGuard& guard, OnWait onWait)
    : maps_(maps), folder_(std::move(folder)), onWait_(std::move(onWait)) {
    // A call that is refused leaves no empty folder either.
    if (!fs::is_directory(folder_)) plansAllowedBy(guard);
    makeFolder(folder_);
    lock_.emplace(folder_, onWait_);
    plans_ = plansAllowedBy(guard);
    // Before anything is written, since the litter may be what fills the disk.
    if (lock_->isHeld()) clearLitter(folder_);
}

std::vector<Publisher::Plan> Publisher::plansAllowedBy(FileGuard guard) const {
    std::vector<Plan> plans;
    for (const Outputs& outputs : maps_) {
        Plan& plan = plans.emplace_back(Plan{{outputs, folder_}});
        plan.stale = plan.earlier.plan(guard);
    }
    guard.enforce();
    return plans;
}

void Publisher::publish(std::size_t map) const {
    const Outputs& outputs = maps_[map];
    std::set<fs::path> folders = {folder_};
    for (const OutputFile& file : outputs.files) folders.insert((folder_ / file.path()).parent_path());
    std::ranges::for_each(folders, makeFolder);

    // The map's subfolder may be another call's folder. Where it is a link, it may even be this call's.
    const fs::path subfolder = folder_ / pathOf(mapNameOf(outputs));
    std::optional<FolderLock> subfolderLock;
    if (std::error_code notThere; !fs::equivalent(folder_, subfolder, notThere))
        subfolderLock.emplace(subfolder, onWait_);
    if (subfolderLock && subfolderLock->isHeld() && clearLitter(subfolder) && !folders.contains(subfolder))
        removeIfEmpty(subfolder);
    replaceOutputs(outputs, folder_, folders, plans_[map].earlier, plans_[map].stale);
}

}  // namespace baker
