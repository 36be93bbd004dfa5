#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "build/mending.hpp"
#include "each_map.hpp"
#include "in_place.hpp"
#include "inspect/report/annotations.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

void mendFiles(std::span<const std::filesystem::path> paths, const ValidateFlags& flags) {
    std::vector<MapText> before;
    for (const std::filesystem::path& path : paths) before.push_back({path, readMapText(path)});
    std::vector<MapText> after = before;
    const std::vector<Diagnostics> mended =
        mendMaps(after, flags.isWorld, {.depth = Depth::Check, .readableFolders = flags.readableFolders});
    for (std::size_t i = 0; i < paths.size(); ++i) {
        changeInPlace(paths[i], before[i].text, after[i].text);
        printAside(mendedAsText(mended[i]));
    }
}

/// A map that cannot be read is passed over: the check that follows tells of it.
Exit mendEachMap(const ValidateFlags& flags) {
    const JobLimit jobs(flags.jobs);
    std::ranges::for_each(flags.maps, checkIsPlainFile);
    const std::size_t atOnce = flags.isWorld ? flags.maps.size() : 1;
    return gravestOf(flags.isWorld ? 1 : flags.maps.size(), [&](std::size_t i) {
        const auto paths = std::span(flags.maps).subspan(i, atOnce);
        const auto canBeRead = [](const std::filesystem::path& path) {
            std::error_code notAFile;
            return std::filesystem::file_size(path, notAFile) <= limit::fileBytes;
        };
        if (std::ranges::all_of(paths, canBeRead)) mendFiles(paths, flags);
        return Exit::Done;
    });
}

}  // namespace

Exit validate(const ValidateFlags& flags) {
    const Exit mending = flags.fix ? mendEachMap(flags) : Exit::Done;
    Diagnostics all;
    std::vector<Unchecked> unchecked;
    const Exit exit = forEachMap(flags, [&](const Build& build, bool /*passed*/) {
        for (const std::string& checks : build.unchecked)
            unchecked.push_back({build.source.string(), checks});
        if (flags.format != "text") return append(all, build.diagnostics);
        printResult(diagnosticsAsText(build.diagnostics, wantsColor(stdout), true));
        // A clean map is silent in a script, but a person is told that it was looked at.
        if (!build.diagnostics.empty() || isTerminal(stderr)) {
            printAside(fmt::format("{}: {}\n", printable(build.source.string()), tally(build.diagnostics)));
        }
    });
    if (flags.format == "json") printResult(diagnosticsAsJson(all, unchecked));
    if (flags.format == "github") printResult(diagnosticsAsGithub(all));
    if (flags.format == "sarif") printResult(diagnosticsAsSarif(all));
    return std::max(mending, exit);
}

}  // namespace baker::cli
