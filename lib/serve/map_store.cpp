#include "serve/map_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "build/project/map_folders.hpp"
#include "build/project_folder.hpp"
#include "serve/message.hpp"
#include "serve/new_map.hpp"

namespace baker::serve {
namespace {

namespace fs = std::filesystem;

std::string revisionOf(std::string_view bytes) { return toHex(digestOf(bytes)); }

/// Where a save goes: a link is followed.
fs::path placeOf(const fs::path& map) { return fs::weakly_canonical(fs::absolute(map)); }

void checkIsFile(const fs::path& path) {
    if (fs::is_directory(path) || fs::is_other(path))
        throw CallError(fmt::format("cannot edit {}: it is a folder, a device or a pipe", path.string()));
}

/// A rename would replace it all the same, but version control marks files so until they are checked out.
void checkIsWritable(const NamedMap& map) {
    const fs::file_status status = fs::status(map.path);
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw Refusal(Status::Impossible, fmt::format("cannot save {}: the file is read-only", map.name));
}

}  // namespace

StoredMap readMap(const fs::path& path) {
    if (!fs::exists(path)) return {"", std::string(emptyMapText)};
    checkIsFile(path);
    std::optional<std::string> bytes = readFile(path, limit::fileBytes);
    if (!bytes)
        throw CallError(
            fmt::format("{} is larger than the limit of {} MiB", path.string(), limit::fileBytes >> 20U));
    return {revisionOf(*bytes), std::move(*bytes)};
}

MapStore::MapStore(const EditedProject& project)
    : folder_(project.folder()), mapFolders_(project.mapFolders), bounds_(project.bounds) {
    std::vector<std::string> inFolders;
    for (const fs::path& path : mapsInFolders()) inFolders.push_back(named(path).name);
    for (const fs::path& path : project.maps) add(path, std::ranges::count(inFolders, named(path).name) == 0);
    firstName_ = add(project.first, true).name;
    for (const Known& known : known_) {
        checkIsInBounds(known.map);
        checkIsFile(known.map.path);
        const fs::path folder = placeOf(known.map.path).parent_path();
        if (const FolderLock lock(folder, {}); lock.isHeld()) clearLitter(folder);
    }
}

bool MapStore::isInBounds(const fs::path& path) const {
    return bounds_.empty() || std::ranges::any_of(bounds_, [&](const fs::path& bound) {
               // One that has itself become a link bounds nothing.
               std::error_code unreadable;
               return liesWithin(path, bound) && fs::weakly_canonical(bound, unreadable) == bound;
           });
}

void MapStore::checkIsInBounds(const NamedMap& map) const {
    if (!isInBounds(map.path))
        throw CallError(fmt::format(
            "cannot edit {}: it leads out of the project's repository, or into git's own data; if you trust "
            "it, start the editor with --trust",
            map.name));
}

std::vector<fs::path> MapStore::mapsInFolders() const {
    const auto mayRead = [this](const fs::path& path) { return isInBounds(path); };
    std::vector<fs::path> maps;
    for (const fs::path& folder : mapFolders_) {
        // Git takes a folder away for a moment, and the page must not hear of that as a fault.
        if (fs::is_directory(folder)) std::ranges::copy(mapsIn(folder, mayRead), std::back_inserter(maps));
    }
    return maps;
}

NamedMap MapStore::named(const fs::path& path) const {
    const std::string name =
        fs::absolute(path).lexically_normal().lexically_proximate(folder_).generic_string();
    // As the page will send it back, should it not be UTF-8.
    return {Json::parse(lineOf(name)), path};
}

NamedMap MapStore::add(const fs::path& path, bool staysListed) {
    const NamedMap map = named(path);
    const std::scoped_lock lock(knowing_);
    auto known = std::ranges::find(known_, map.name, [](const Known& other) { return other.map.name; });
    if (known == known_.end()) known = known_.insert(known, {map});
    known->staysListed |= staysListed;
    return known->map;
}

std::vector<NamedMap> MapStore::list() {
    for (const fs::path& path : mapsInFolders()) add(path, false);
    const std::scoped_lock lock(knowing_);
    std::vector<NamedMap> maps;
    for (const auto& [map, staysListed] : known_) {
        if (std::error_code unreadable; staysListed || fs::exists(map.path, unreadable)) maps.push_back(map);
    }
    return maps;
}

NamedMap MapStore::find(const std::string& name) {
    const std::scoped_lock lock(knowing_);
    for (const Known& known : known_) {
        if (known.map.name != name) continue;
        // A checkout can put a link in the place of a map, or of its folder, at any time.
        checkIsInBounds(known.map);
        return known.map;
    }
    throw Refusal(Status::NotFound, fmt::format("\"{}\" is not one of the project's maps", shortened(name)));
}

StoredMap MapStore::open(const std::string& name) { return readMap(add(find(name).path, true).path); }

MapStore::Saved MapStore::save(const std::string& name, std::string_view bytes, const std::string& over) {
    const NamedMap map = find(name);
    if (bytes.size() > limit::fileBytes)
        throw Refusal(Status::TooLarge, fmt::format("cannot save {}: it is larger than the limit of {} MiB",
                                                    name, limit::fileBytes >> 20U));
    const std::scoped_lock lock(saving_);
    const std::string revision = revisionOf(bytes);
    if (const std::string now = readMap(map.path).revision; now != over || now == revision)
        return {now == over, now};
    checkIsWritable(map);
    const fs::path place = placeOf(map.path);
    makeFolder(place.parent_path());
    PendingFile pending(place, bytes);
    // The sync took a while, so look again. The lock keeps another editor from saving between that and this.
    const FolderLock turn(place.parent_path(), {});
    if (const std::string now = readMap(place).revision; now != over) return {false, now};
    pending.commit();
    syncFolder(place.parent_path());
    return {true, revision};
}

NamedMap MapStore::create(const std::string& title) {
    const NamedMap first = find(firstName_);
    const fs::path path = first.path.parent_path() / fileNameOfNewMap(title);
    const auto refuse = [](const std::string& name) {
        throw Refusal(Status::Conflict, fmt::format("{} exists already; choose another name", name));
    };
    // Portals and saves know a map by its stem, in any letter case.
    for (const NamedMap& map : list()) {
        if (lowerCase(map.path.stem().string()) == lowerCase(path.stem().string())) refuse(map.name);
    }
    const std::string text = newMapLike(readMap(first.path).bytes);
    const fs::path folder = fs::absolute(path).parent_path();
    checkIsInBounds(named(path));
    makeFolder(folder);
    PendingFile pending(path, text);
    const FolderLock turn(folder, {});
    if (fs::exists(fs::symlink_status(path))) refuse(named(path).name);
    pending.commit();
    syncFolder(folder);
    return add(path, true);
}

bool MapStore::isInFolders(const NamedMap& map) const {
    return std::ranges::any_of(mapsInFolders(),
                               [&](const fs::path& path) { return named(path).name == map.name; });
}

}  // namespace baker::serve
