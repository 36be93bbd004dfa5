#include "build/preview.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/heartbeat.hpp"
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "build/publish/file_guard.hpp"
#include "build/watch.hpp"
#include "each_map.hpp"
#include "inspect/report/diagnostics.hpp"
#include "terminal.hpp"

namespace baker::cli {
namespace {

/// The one to draw comes first.
std::vector<std::filesystem::path> mapsOf(const PreviewFlags& flags) {
    std::vector<std::filesystem::path> maps = {flags.map};
    std::error_code isMissing;
    std::ranges::copy_if(flags.world, std::back_inserter(maps), [&](const auto& other) {
        return other != flags.map && !std::filesystem::equivalent(other, flags.map, isMissing);
    });
    return maps;
}

std::vector<std::filesystem::path> namedInputsOf(const PreviewFlags& flags) {
    std::vector<std::filesystem::path> inputs = mapsOf(flags);
    if (!flags.track.empty()) inputs.push_back(flags.track);
    return inputs;
}

void checkPageMayBeWritten(const PreviewFlags& flags, const std::vector<Build>& world) {
    FileGuard guard(flags.force);
    guard.addInputs(namedInputsOf(flags));
    for (const Build& build : world) guard.addInputs(inputsOf(build));
    guard.checkWrite(flags.page, FileKind::PreviewPage);
}

/// All that one version of the page shows.
struct PageInputs {
    std::vector<Build> world;  ///< The map to draw comes first.
    PreviewOptions options;
};

std::vector<Build> buildMaps(const std::vector<std::filesystem::path>& maps, bool isWorld, Builder& builder) {
    if (isWorld) return builder.buildAsOne(maps);
    std::vector<Build> alone;
    alone.push_back(builder.build(maps.front()));
    return alone;
}

PageInputs readInputs(const PreviewFlags& flags, Builder& builder) {
    PageInputs inputs{.options = {.routes = flags.routes, .isWatched = flags.watch}};
    if (!flags.track.empty()) inputs.options.track = trackIn(flags.track, flags.watch);
    inputs.world = buildMaps(mapsOf(flags), !flags.world.empty(), builder);
    return inputs;
}

/// A file that cannot be read is named on the page, which shows the rest: the next save may mend it.
PageInputs readWhatIsThere(const PreviewFlags& flags, const std::vector<std::filesystem::path>& maps,
                           Builder& builder) {
    PageInputs inputs{.options = {.routes = flags.routes, .isWatched = true}};
    const auto succeeds = [&](const std::function<void()>& read) {
        try {
            read();
            return true;
        } catch (const std::runtime_error& error) {
            inputs.options.unreadFiles.emplace_back(error.what());
            return false;
        }
    };
    if (!flags.track.empty()) succeeds([&] { inputs.options.track = trackIn(flags.track, true); });
    std::vector<std::filesystem::path> readable;
    std::ranges::copy_if(maps, std::back_inserter(readable),
                         [&](const auto& map) { return succeeds([&] { readFile(map, limit::fileBytes); }); });
    if (!readable.empty() && readable.front() == flags.map)
        succeeds([&] { inputs.world = buildMaps(readable, !flags.world.empty(), builder); });
    if (inputs.world.empty()) inputs.world.push_back(emptyBuild(flags.map));
    return inputs;
}

/// "2 errors", "no problems" or "1 file not read, 1 warning".
std::string verdictOn(const Diagnostics& diagnostics, std::size_t unreadFiles) {
    if (unreadFiles == 0) return tally(diagnostics);
    return counted(unreadFiles, "file") + " not read" +
           (diagnostics.empty() ? "" : ", " + tally(diagnostics));
}

std::string verdictOn(const Track& track, const Overlays& overlays) {
    const std::string positions = counted(track.points.size(), "position");
    if (track.ships.empty())
        return fmt::format("{}, {} on land", positions, grouped(overlays.aground.size()));
    const std::vector<HullTouch>& touches = overlays.playback.touches;
    const auto ofLand = static_cast<std::size_t>(
        std::ranges::count_if(touches, [](const HullTouch& touch) { return !touch.other; }));
    return fmt::format("{} of {}, {}, {}", positions, counted(track.ships.size(), "ship"),
                       counted(ofLand, "grounding"), counted(touches.size() - ofLand, "collision"));
}

Exit writePage(const PreviewFlags& flags, const PageInputs& inputs) {
    const auto& [world, options] = inputs;
    const Diagnostics diagnostics = diagnosticsOf(world);
    printAside(diagnosticsAsText(diagnostics, wantsColor(stderr)));
    std::ranges::for_each(options.unreadFiles, printError);
    const Preview made = previewOf(world, options);
    checkPageMayBeWritten(flags, world);
    replaceFile(flags.page, made.page);
    for (const Voyage& voyage : made.overlays.voyages)
        printAside(printable(voyage.title + ": " + voyage.outcome) + "\n");
    if (!flags.track.empty() && (options.unreadFiles.empty() || !options.track.points.empty()))
        printAside(fmt::format("{}: {}\n", printable(flags.track.string()),
                               verdictOn(options.track, made.overlays)));
    printAside(fmt::format("{}{}: {}; wrote {}\n", printable(flags.map.string()),
                           world.size() > 1 ? " with " + counted(world.size() - 1, "other map") : "",
                           verdictOn(diagnostics, options.unreadFiles.size()),
                           printable(flags.page.string())));
    const bool allPass = std::ranges::all_of(world, [&](const Build& build) { return passes(build, flags); });
    return allPass ? Exit::Done : Exit::BadInput;
}

[[noreturn]] void keepWritingPage(PreviewFlags flags) {
    flags.cache.isInMemory = true;
    Builder builder(flags);
    const std::vector<std::filesystem::path> maps = mapsOf(flags);
    FileWatch watch(namedInputsOf(flags));
    const auto show = [&](const PageInputs& inputs) {
        watch.followModels(inputs.world);
        writePage(flags, inputs);
    };
    show(readInputs(flags, builder));
    // It was given for the file that was there at the start.
    flags.force = false;
    std::optional<Heartbeat> heartbeat(flags.page);
    printAside("landbake: watching for changes; open the page in a browser, and stop with Ctrl-C\n");
    for (;;) {
        watch.waitForChange();
        try {
            show(readWhatIsThere(flags, maps, builder));
            if (!heartbeat) heartbeat.emplace(flags.page);
        } catch (const std::runtime_error& error) {
            // The page is out of date until a later save gets through, so it must not look live.
            printError(error.what());
            heartbeat.reset();
        }
    }
}

}  // namespace

Exit preview(const PreviewFlags& flags) {
    // Now too, so that a wrong name is not found only after a long build.
    checkPageMayBeWritten(flags, {});
    if (flags.watch) keepWritingPage(flags);
    Builder builder(flags);
    return writePage(flags, readInputs(flags, builder));
}

}  // namespace baker::cli
