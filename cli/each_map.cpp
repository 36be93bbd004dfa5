#include "each_map.hpp"

#include "model/wording.hpp"
#include "pipeline/files.hpp"
#include "terminal.hpp"

namespace baker::cli {

Build buildWithProgress(const std::filesystem::path& map, const BuildFlags& flags) {
    ProgressBar bar(map.filename().string());
    // Most warnings come from the stages, so only --strict makes a check wait for them.
    return buildFile(map, {flags.jobs, [&](double share) { bar.show(share); }, flags.check && !flags.strict,
                           flags.withLods});
}

bool passes(const Build& build, const BuildFlags& flags) {
    return flags.strict ? build.diagnostics.empty() : countOf(Severity::Error, build.diagnostics) == 0;
}

Exit forEachMap(const MapFlags& flags, const std::function<void(const Build&, bool passed)>& use) {
    Exit exit = Exit::Done;
    for (const std::filesystem::path& map : flags.maps) {
        try {
            const Build build = buildWithProgress(map, flags);
            const bool passed = passes(build, flags);
            use(build, passed);
            if (!passed) exit = std::max(exit, Exit::BadInput);
        } catch (const InputError& error) {
            printError(error.what());
            exit = std::max(exit, Exit::BadInput);
        } catch (const CallError& error) {
            printError(error.what());
            exit = Exit::BadCall;
        }
    }
    return exit;
}

std::string tally(const Diagnostics& diagnostics) {
    const std::size_t errors = countOf(Severity::Error, diagnostics);
    const std::size_t warnings = countOf(Severity::Warning, diagnostics);
    if (errors == 0) return warnings == 0 ? "no problems" : counted(warnings, "warning");
    return counted(errors, "error") + (warnings == 0 ? "" : ", " + counted(warnings, "warning"));
}

}  // namespace baker::cli
