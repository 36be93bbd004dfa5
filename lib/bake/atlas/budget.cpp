#include "bake/atlas/budget.hpp"

#include <fmt/format.h>

#include <cmath>
#include <landbake/detail/streaming.hpp>

#include "base/wording.hpp"

namespace baker {
namespace {

/// The most is kept where regions meet, and beside portals.
std::vector<Point> busiestPlaces(const Atlas& atlas) {
    std::vector<Point> places;
    const std::int32_t size = toMillimetres(atlas.streaming[0].cellSize);
    // An empty cell may have full ones all round it.
    const auto hops = static_cast<std::int32_t>(size > 0 ? atlas.streaming[0].hops : 0);
    for (const landbake::detail::RegionRecord& region : atlas.regions) {
        const std::span<const Point> corners = slice(atlas.points, region.polygon);
        if (size == 0) places.insert(places.end(), corners.begin(), corners.end());
        for (std::int32_t x = -hops; x <= hops + 1; ++x) {
            for (std::int32_t z = -hops; z <= hops + 1; ++z)
                places.push_back(corners[0] + Point{x * size, z * size});
        }
    }
    for (const landbake::detail::FeatureRecord& feature : atlas.features) {
        if (feature.kind == FeatureKind::Portal) places.push_back(feature.at);
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

struct ResidentSet {
    Point at;
    double megabytes = 0;
    std::vector<std::uint32_t> regions;
};

ResidentSet largestResidentSet(const Atlas& atlas) {
    const landbake::detail::StreamingRecord& settings = atlas.streaming[0];
    landbake::detail::IndexSet kept;
    ResidentSet largest;
    for (const Point at : busiestPlaces(atlas)) {
        if (!kept.reset(atlas.regions.size())) throw std::bad_alloc();
        addWanted(atlas, at, settings.hops, toMillimetres(settings.margin), kept);
        addPortalTargets(atlas, at, toMillimetres(settings.margin), kept);
        double bytes = 0;
        for (const std::uint32_t region : kept.list())
            bytes += static_cast<double>(atlas.regions[region].bytes);
        if (bytes / 1e6 > largest.megabytes)
            largest = {at, bytes / 1e6, {kept.list().begin(), kept.list().end()}};
        if (kept.list().size() == atlas.regions.size()) break;
    }
    return largest;
}

}  // namespace

void checkBudget(const Atlas& atlas, Diagnostics& diagnostics) {
    const double budget = atlas.streaming[0].budget;
    double bytes = 0;
    for (const landbake::detail::RegionRecord& region : atlas.regions)
        bytes += static_cast<double>(region.bytes);
    if (bytes / 1e6 <= budget) return;
    ResidentSet largest = largestResidentSet(atlas);
    if (largest.megabytes <= budget) return;
    std::ranges::sort(largest.regions, {},
                      [&](std::uint32_t i) { return std::pair(~atlas.regions[i].bytes, i); });
    std::vector<std::string> names;
    for (const std::uint32_t i : largest.regions) {
        if (const auto size = static_cast<double>(atlas.regions[i].bytes); size > 0)
            names.push_back(fmt::format("{} ({:.3f} MB)", textOf(atlas, atlas.regions[i].id), size / 1e6));
    }
    diagnostics.push_back(
        {code::overBudget,
         {"/settings/streaming/budget", toMetres(largest.at)},
         fmt::format("near {}, {:.3f} MB may be loaded at once, but the budget is {} MB: {}",
                     coordinates(toMetres(largest.at)), std::ceil(largest.megabytes * 1000) / 1000, budget,
                     listed(names, 8)),
         "make the regions smaller, lower settings.streaming.hops, or raise settings.streaming.budget"});
}

}  // namespace baker
