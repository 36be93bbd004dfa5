// Opening a .land file of any released version. Each call throws `InputError` for a file that is at fault,
// and `CallError` for one that cannot be read or replaced.
#pragma once

#include <filesystem>
#include <string>

#include "bake/link/open_land.hpp"
#include "base/file_calls.hpp"

namespace baker {

/// Verified, and upgraded in memory where it is of an older version.
struct LandFile {
    OpenLand land;                    ///< It has no bytes where the file is mapped.
    std::uint32_t formatVersion = 0;  ///< That of the file as it was read.

    const landbake::World& world() const { return *land.world; }
    bool isOlder() const { return formatVersion < world().formatVersion(); }
};

LandFile openLandFile(const std::filesystem::path& path);

/// For a file that has been read already. `path` names it in errors.
LandFile openLandBytes(const std::filesystem::path& path, std::string bytes);

/// Replaces a file of an older version with its upgrade, and leaves a current one alone. A link is followed.
LandFile upgradeLandFile(const std::filesystem::path& path, const OnWait& onWait);

}  // namespace baker
