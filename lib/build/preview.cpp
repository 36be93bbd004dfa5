#include "build/preview.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "export/gltf/gltf_writer.hpp"
#include "page/chart_data.hpp"
#include "page/preview_page.hpp"
#include "page/terrain_chart.hpp"

namespace baker {
namespace {

Overlays overlaysOf(const Build& build, const PreviewOptions& options) {
    Overlays overlays{.unreadFiles = options.unreadFiles};
    if (options.track.ships.empty()) overlays.track = options.track.points;
    if (!build.map.isRead()) return overlays;
    const landbake::World& world = build.world();
    for (const double clearance : world.settings().clearances())
        overlays.harborRoutes.push_back(plotHarborRoutes(world, clearance));
    overlays.voyages = plotVoyages(options.routes, world);
    overlays.fits = fitsOf(world);
    overlays.playback = playbackOf(options.track.ships, world);
    for (const Vec2 point : overlays.track) {
        if (world.contains(point)) overlays.aground.push_back(point);
    }
    return overlays;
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

Preview previewOf(const std::vector<Build>& world, const PreviewOptions& options) {
    const Build& build = world.front();
    Overlays overlays = overlaysOf(build, options);
    for (const Build& part : world) std::ranges::copy(part.unchecked, std::back_inserter(overlays.unchecked));
    const ChartInput input{.world = build.world(),
                           .meshes = build.meshes,
                           .playerWater = build.playerWater,
                           .opening = build.opening,
                           .file = build.source,
                           .map = build.map};
    const std::string data = writeChartData(input, diagnosticsOf(world), overlays);
    const std::string glb =
        writeGlb(buildScene(build.world(), build.meshes, allOf(build.world()), {.isPreview = true}),
                 build.world().bakeId());
    const std::string revision = options.isWatched ? toHex(digestOf(data + glb)) : "";
    return {writePreviewPage(data, glb, revision), std::move(overlays)};
}

}  // namespace baker
