#include "build/land_file.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "build/upgrade.hpp"

namespace baker {
namespace {

using landbake::Status;

[[noreturn]] void refuseLand(const std::filesystem::path& path, Status status) {
    const std::string message = fmt::format("{}: {}", path.string(), describe(status));
    if (status == Status::Unreadable || status == Status::OutOfMemory) throw CallError(message);
    throw InputError(message);
}

LandFile landFileOf(const std::filesystem::path& path, OpenLand land, std::uint32_t upgradedFrom = 0) {
    if (!land.world) refuseLand(path, land.world.status);
    const std::uint32_t version = upgradedFrom == 0 ? land.world->formatVersion() : upgradedFrom;
    return {std::move(land), version};
}

}  // namespace

LandFile openLandFile(const std::filesystem::path& path) {
    OpenLand mapped;
    mapped.world = landbake::World::open(path.string().c_str());
    if (mapped.world.status != Status::OlderFormat) return landFileOf(path, std::move(mapped));
    return openLandBytes(path, readFile(path, SIZE_MAX).value_or(""));
}

LandFile openLandBytes(const std::filesystem::path& path, std::string bytes) {
    OpenLand land(std::move(bytes));
    if (land.world.status != Status::OlderFormat) return landFileOf(path, std::move(land));
    const std::optional<Unpacked> old = unpack(*land.bytes);
    std::optional<std::string> current = old ? upgraded(*old) : std::nullopt;
    if (!current) refuseLand(path, Status::Damaged);
    return landFileOf(path, OpenLand(std::move(*current)), old->formatVersion);
}

LandFile upgradeLandFile(const std::filesystem::path& path, const OnWait& onWait) {
    std::error_code notThere;
    const std::filesystem::path folder = std::filesystem::canonical(path, notThere).parent_path();
    if (notThere) refuseLand(path, Status::Unreadable);
    // Held from before the read, so that a bake which ends meanwhile is not replaced by the older land.
    const FolderLock lock(folder, onWait);
    LandFile file = openLandFile(path);
    if (!file.isOlder()) return file;
    if (lock.isHeld()) clearLitter(folder);
    replaceFile(path, *file.land.bytes);
    syncFolder(folder);
    return file;
}

}  // namespace baker
