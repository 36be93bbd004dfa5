#include <fmt/format.h>

#include "base/wording.hpp"
#include "each_map.hpp"
#include "inspect/report/annotations.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit validate(const ValidateFlags& flags) {
    Diagnostics all;
    std::vector<Unchecked> unchecked;
    const Exit exit = forEachMap(flags, [&](const Build& build, bool /*passed*/) {
        for (const std::string& checks : build.unchecked)
            unchecked.push_back({build.source.string(), checks});
        if (flags.format != "text") return append(all, build.diagnostics);
        printResult(diagnosticsAsText(build.diagnostics, wantsColor(stdout)));
        // A clean map is silent in a script, but a person is told that it was looked at.
        if (!build.diagnostics.empty() || isTerminal(stderr)) {
            printAside(fmt::format("{}: {}\n", printable(build.source.string()), tally(build.diagnostics)));
        }
    });
    if (flags.format == "json") printResult(diagnosticsAsJson(all, unchecked));
    if (flags.format == "github") printResult(diagnosticsAsGithub(all));
    if (flags.format == "sarif") printResult(diagnosticsAsSarif(all));
    return exit;
}

}  // namespace baker::cli
