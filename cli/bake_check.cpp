#include "bake_check.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "build/publish/orphans.hpp"
#include "build/publish/staleness.hpp"
#include "each_map.hpp"
#include "inspect/report/annotations.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

/// A line for each cause.
std::string stalenessOf(const Build& build, std::span<const Output> outputs) {
    std::string lines;
    for (const Output& output : outputs) {
        const std::string where = outputs.size() > 1 ? " in " + output.folder.string() : "";
        for (const std::string& reason : whyStale(build, callOf(output), output.folder, printWaiting))
            lines += printable(fmt::format("{}: stale{}: {}", build.source.string(), where, reason)) + "\n";
    }
    return lines;
}

std::string orphansOf(const OutputFlags& flags) {
    std::string lines;
    for (const Output& output : flags.outputs) {
        for (const std::filesystem::path& manifest : orphanedManifestsIn(output.folder, flags.maps))
            lines += printable(manifest.string()) + ": stale: its map is gone from the project\n";
    }
    return lines;
}

}  // namespace

Exit checkOutputs(OutputFlags flags) {
    // Outputs that match the manifest show that the map alone has no error. They say nothing of its warnings
    // or of its world, which take the stages to find.
    flags.depth = flags.strict || flags.isWorld ? Depth::Check : Depth::Read;
    Exit staleness = Exit::Done;
    const auto tellOfStale = [&](const std::string& lines) {
        if (!lines.empty()) staleness = Exit::BadInput;
        printResult(lines);
    };
    const Exit validity = forEachMap(flags, [&](const Build& build, bool passed) {
        const std::string name = printable(build.source.string());
        if (flags.format == "github") {
            printResult(diagnosticsAsGithub(build.diagnostics));
        } else if (!passed) {
            printAside(diagnosticsAsText(build.diagnostics, wantsColor(stderr)));
        }
        if (!passed)
            return printResult(fmt::format("{}: cannot be baked: {}\n", name, tally(build.diagnostics)));
        const std::string lines = stalenessOf(build, flags.outputs);
        if (lines.empty()) printResult(name + ": up to date\n");
        tellOfStale(lines);
    });
    if (flags.hasAllMaps) tellOfStale(orphansOf(flags));
    if (staleness != Exit::Done)
        printAside("landbake: to bring the files up to date, run this without --check\n");
    return std::max(validity, staleness);
}

}  // namespace baker::cli
