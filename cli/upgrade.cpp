#include <fmt/format.h>

#include "base/wording.hpp"
#include "build/land_file.hpp"
#include "each_map.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

Exit upgradeOne(const std::filesystem::path& path) {
    const LandFile file = upgradeLandFile(path, printWaiting);
    const std::string name = printable(path.string());
    printResult(file.isOlder()
                    ? fmt::format("{}: upgraded from version {} to {}\n", name, file.formatVersion,
                                  file.world().formatVersion())
                    : fmt::format("{}: already version {}, so left as it is\n", name, file.formatVersion));
    return Exit::Done;
}

}  // namespace

Exit upgrade(const UpgradeFlags& flags) {
    const JobLimit jobs(flags.jobs);
    return gravestOf(flags.files.size(), [&](std::size_t i) { return upgradeOne(flags.files[i]); });
}

}  // namespace baker::cli
