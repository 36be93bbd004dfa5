#include "each_map.hpp"

#include "base/files.hpp"
#include "base/wording.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

void tellOfCache(const Build& build) {
    if (const std::string& fault = build.cacheUse.fault; !fault.empty())
        printAside("landbake: note: " + printable(fault) + "; the next run will be no faster\n");
}

void tellOfUnchecked(const Build& build) { printAside(uncheckedText(build)); }

}  // namespace

std::string uncheckedText(const Build& build) {
    std::string text;
    for (const std::string& checks : build.unchecked)
        text += printable(build.source.string() + ": not checked: " + checks) + "\n";
    return text;
}

Builder::Builder(const BuildFlags& flags) : flags_(flags), jobs_(flags.jobs) {
    const bool isWanted = flags.cache.isInMemory || !flags.cache.folder.empty();
    if (isWanted && flags.depth != Depth::Read) cache_.emplace(flags.cache);
}

RunOptions Builder::optionsFor(std::optional<ProgressBar>& bar) {
    return {.onProgress = [&bar](double share) { bar->show(share); },
            .depth = flags_.depth,
            .meshOptions = flags_.meshOptions,
            .cache = cache_ ? &*cache_ : nullptr,
            .readableFolders = flags_.readableFolders};
}

Build Builder::build(const std::filesystem::path& map) {
    std::optional<ProgressBar> bar(map.filename().string());
    Build build = buildFile(map, optionsFor(bar));
    bar.reset();
    tellOfCache(build);
    tellOfUnchecked(build);
    return build;
}

std::vector<Build> Builder::buildAsOne(const std::vector<std::filesystem::path>& maps) {
    std::optional<ProgressBar> bar("the world");
    std::vector<Build> builds = buildWorld(maps, optionsFor(bar));
    bar.reset();
    tellOfCache(builds.front());
    std::ranges::for_each(builds, tellOfUnchecked);
    return builds;
}

bool passes(const Build& build, const BuildFlags& flags) {
    return flags.strict ? build.diagnostics.empty() : countOf(Severity::Error, build.diagnostics) == 0;
}

Exit gravestOf(std::size_t count, const std::function<Exit(std::size_t)>& run) {
    Exit exit = Exit::Done;
    for (std::size_t i = 0; i < count; ++i) {
        try {
            exit = std::max(exit, run(i));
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

Exit forEachMap(const MapFlags& flags, const std::function<void(Build&, bool passed)>& use) {
    Builder builder(flags);
    std::vector<Build> world = flags.isWorld ? builder.buildAsOne(flags.maps) : std::vector<Build>();
    return gravestOf(flags.maps.size(), [&](std::size_t i) {
        Build build = flags.isWorld ? std::move(world[i]) : builder.build(flags.maps[i]);
        const bool passed = passes(build, flags);
        use(build, passed);
        return passed ? Exit::Done : Exit::BadInput;
    });
}

std::string tally(const Diagnostics& diagnostics) {
    const std::size_t errors = countOf(Severity::Error, diagnostics);
    const std::size_t warnings = countOf(Severity::Warning, diagnostics);
    if (errors == 0) return warnings == 0 ? "no problems" : counted(warnings, "warning");
    return counted(errors, "error") + (warnings == 0 ? "" : ", " + counted(warnings, "warning"));
}

}  // namespace baker::cli
