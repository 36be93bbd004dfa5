#include "inspect/report/walkthrough.hpp"

#include "each_map.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {

Exit walkthrough(const WalkthroughFlags& flags) {
    const std::vector<Build> world = Builder(flags).buildAsOne(flags.maps);
    bool isSound = true;
    for (const Build& build : world) {
        printAside(diagnosticsAsText(build.diagnostics, wantsColor(stderr)));
        isSound &=
            passes(build, flags) && std::ranges::none_of(build.diagnostics, [](const Diagnostic& found) {
                return found.code == code::unproved || found.code == code::noProof;
            });
    }
    const Walkthrough& steps = world.front().walkthrough;
    if (steps.empty()) {
        printError("there is no walkthrough; it needs a start, and features that have no problems");
        return Exit::BadInput;
    }
    printResult(flags.format == "json" ? walkthroughAsJson(steps) : walkthroughAsText(steps));
    return isSound ? Exit::Done : Exit::BadInput;
}

}  // namespace baker::cli
