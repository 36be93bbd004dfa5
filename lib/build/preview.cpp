#include "build/preview.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "page/chart_data.hpp"
#include "page/preview_page.hpp"
#include "page/terrain_chart.hpp"
#include "source/edit/fixes.hpp"

namespace baker {
namespace {

Overlays overlaysOf(const Build& build, const PreviewOptions& options) {
    Overlays overlays{.unreadFiles = options.unreadFiles};
    if (options.track.ships.empty()) overlays.track = options.track.points;
    if (!build.map.isRead()) return overlays;
    const landbake::World& world = build.world();
    const std::span<const double> clearances = world.settings().clearances();
    overlays.harborRoutes = madeForEach(
        clearances.size(), [&](std::size_t size) { return plotHarborRoutes(world, clearances[size]); });
    overlays.voyages = plotVoyages(options.routes, world);
    overlays.fits = fitsOf(world);
    overlays.playback = playbackOf(options.track.ships, world);
    for (const Vec2 point : overlays.track) {
        if (world.contains(point)) overlays.aground.push_back(point);
    }
    return overlays;
}

/// The reverse of `Spelling::asWritten`.
std::string normalPointerOf(std::string_view written, const Spelling& spelling) {
    std::string normal = spelling.isBareArray ? "/islands" : "";
    while (!written.empty()) {
        const std::string_view step = written.substr(0, written.find('/', 1));
        written.remove_prefix(step.size());
        const std::string parent = normal + '/';
        normal += step;
        for (auto key = spelling.keys.lower_bound(parent);
             key != spelling.keys.end() && key->first.starts_with(parent); ++key) {
            if (key->second == step.substr(1) && key->first.size() == normal.size()) normal = key->first;
        }
    }
    return normal;
}

ProblemList problemListOf(const std::vector<Build>& world) {
    ProblemList list{world.front().source};
    for (const Build& build : world) {
        for (const Diagnostic& diagnostic : build.diagnostics)
            list.problems.push_back({diagnostic, normalPointerOf(diagnostic.place.pointer, build.spelling),
                                     titleOfFix(diagnostic)});
        std::ranges::copy(build.unchecked, std::back_inserter(list.unchecked));
    }
    return list;
}

std::string chartJsonWith(const std::vector<Build>& world, const Overlays& overlays) {
    const Build& build = world.front();
    const ChartInput input{.world = build.world(),
                           .meshes = build.meshes,
                           .playerWater = build.playerWater,
                           .opening = build.opening,
                           .file = build.source,
                           .map = build.map};
    return writeChartData(input, problemListOf(world), overlays);
}

}  // namespace

Track trackIn(const std::filesystem::path& path, bool mayBeGrowing) {
    const std::optional<std::string> text = readFile(path, limit::trackBytes);
    if (!text)
        throw InputError(fmt::format("{} is larger than the limit of {} MiB for a track", path.string(),
                                     limit::trackBytes >> 20U));
    Track track = readTrack(*text);
    // A game that is still writing its log has often written half a line.
    if (mayBeGrowing && !track.fault.empty()) track = readTrack(text->substr(0, text->rfind('\n') + 1));
    if (!track.fault.empty()) throw InputError(fmt::format("{}:{}", path.string(), track.fault));
    return track;
}

Diagnostics diagnosticsOf(const std::vector<Build>& world) {
    Diagnostics all;
    for (const Build& build : world) append(all, build.diagnostics);
    return all;
}

std::string problemsJsonOf(const std::vector<Build>& world) { return writeProblemData(problemListOf(world)); }

std::string chartJsonOf(const std::vector<Build>& world, const PreviewOptions& options) {
    return chartJsonWith(world, overlaysOf(world.front(), options));
}

std::string playbackJsonOf(std::vector<ShipLog> ships, const landbake::World& world) {
    return writePlaybackData(playbackOf(std::move(ships), world));
}

Preview previewOf(const std::vector<Build>& world, const PreviewOptions& options) {
    Overlays overlays = overlaysOf(world.front(), options);
    const std::string data = chartJsonWith(world, overlays);
    const std::string glb = sceneGlbOf(world.front());
    const std::string revision = options.isWatched ? toHex(digestOf(data + glb)) : "";
    return {writePreviewPage(data, glb, revision), std::move(overlays)};
}

}  // namespace baker
