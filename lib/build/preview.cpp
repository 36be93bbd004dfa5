#include "build/preview.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "build/outputs.hpp"
#include "export/gltf/gltf_writer.hpp"
#include "page/chart_data.hpp"
#include "page/preview_page.hpp"
#include "page/terrain_chart.hpp"
#include "source/import/track.hpp"

namespace baker {
namespace {

Overlays overlaysOf(const Build& build, const PreviewOptions& options) {
    Overlays overlays{.track = options.track, .unreadFiles = options.unreadFiles};
    if (!build.map.isRead()) return overlays;
    const OpenLand land = openLandOf(build);
    for (const double clearance : build.map.settings.clearances)
        overlays.harborRoutes.push_back(plotHarborRoutes(*land.world, clearance));
    overlays.voyages = plotVoyages(options.routes, build.map, build.world, *land.world);
    overlays.fits = fitsOf(*land.world);
    for (const Vec2 point : overlays.track) {
        if (land.world->contains(point)) overlays.aground.push_back(point);
    }
    return overlays;
}

}  // namespace

std::vector<Vec2> trackIn(const std::filesystem::path& path, bool mayBeGrowing) {
    const std::optional<std::string> text = readFile(path, limit::trackBytes);
    if (!text)
        throw InputError(fmt::format("{} is larger than the limit of {} MiB for a track", path.string(),
                                     limit::trackBytes >> 20U));
    Track track = readTrack(*text);
    // A game that is still writing its log has often written half a line.
    if (mayBeGrowing && !track.fault.empty()) track = readTrack(text->substr(0, text->rfind('\n') + 1));
    if (!track.fault.empty()) throw InputError(fmt::format("{}:{}", path.string(), track.fault));
    return std::move(track.points);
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
    const std::string data =
        writeChartData(build.source, build.map, build.world, diagnosticsOf(world), overlays);
    const std::string glb = writeGlb(
        buildScene(build.map, build.world, allOf(build.map), {.isPreview = true}), toHex(bakeIdOf(build)));
    const std::string revision = options.isWatched ? toHex(digestOf(data + glb)) : "";
    return {writePreviewPage(data, glb, revision), std::move(overlays)};
}

}  // namespace baker
