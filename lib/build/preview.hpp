#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "build/build.hpp"
#include "build/preview_scene.hpp"
#include "page/voyages.hpp"
#include "source/import/track.hpp"

namespace baker {

struct PreviewOptions {
    std::vector<RouteEnds> routes;
    Track track;
    std::vector<std::string> unreadFiles;  ///< For each input that the page must do without, the reason.
    bool isWatched = false;                ///< The open page is to follow its file.
};

struct Preview {
    std::string page;
    Overlays overlays;
};

/// Throws `CallError` when the file cannot be read, and `InputError` when it makes no sense. With
/// `mayBeGrowing`, a faulty last line that has no line end yet is left out.
Track trackIn(const std::filesystem::path& path, bool mayBeGrowing);

/// The diagnostics of all the maps, in map order.
Diagnostics diagnosticsOf(const std::vector<Build>& world);

// Each of these is JSON, as page/web/types.d.ts has it.

/// `{problems, unchecked}`, with the problems in the order of `diagnosticsOf`.
std::string problemsJsonOf(const std::vector<Build>& world);

/// The `ChartData` of the first map, with the problems of them all.
std::string chartJsonOf(const std::vector<Build>& world, const PreviewOptions& options);

/// A `Playback`, or null for no ships.
std::string playbackJsonOf(std::vector<ShipLog> ships, const landbake::World& world);

/// The page that draws the first of these maps, errors or not, and lists the problems of them all.
Preview previewOf(const std::vector<Build>& world, const PreviewOptions& options);

}  // namespace baker
