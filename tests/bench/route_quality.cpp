#include "bench/route_quality.hpp"

#include <fmt/format.h>

#include <numbers>

#include <landbake/detail/search.hpp>
#include "bake/routes/water_mesh.hpp"
#include "build/build.hpp"
#include "geometry/offset.hpp"
#include "geometry/rings.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker::bench {
namespace {

/// The water for a ship of 96 sides, whose walls are within 7 mm of the true clearance.
WaterMesh finestWater(const Workload& workload) {
    Ring ship;
    for (int i = 0; i < 96; ++i) {
        const double angle = i * std::numbers::pi / 48;
        ship.push_back(toGrid(Vec2{std::cos(angle), std::sin(angle)} * routeClearance));
    }
    std::vector<std::vector<Ring>> shapes;
    for (const MapIsland& island : buildText(workload.map, workload.bakedText, {}).map.islands)
        shapes.push_back(ringsWithLandOnLeft(island.rings));
    return toWaterMesh(triangulateOutside(arrange(grownUnion(shapes, ship))));
}

std::optional<double> shortestLength(const Water& water, Leg voyage, landbake::detail::Workspace& work) {
    const auto start = locate(water, toGrid(voyage.from));
    const auto goal = locate(water, toGrid(voyage.to));
    if (!start || !goal || findPath(water, *start, *goal, work) != landbake::Status::Ok) return std::nullopt;
    double total = 0;
    for (std::size_t i = 1; i < work.path.size(); ++i)
        total += distance(work.path[i - 1], work.path[i]) / 1000;
    return total;
}

struct Tally {
    std::size_t found = 0, missed = 0;
    double excess = 0, worstExcess = 0;
    double leastClearance = 2 * routeClearance;

    void add(const landbake::World& world, std::span<const Vec2> points, double shortest) {
        ++(points.empty() ? missed : found);
        if (points.empty()) return;
        double total = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            total += length(points[i] - points[i - 1]);
            while (leastClearance > 0 && *world.segmentBlocked(points[i - 1], points[i], leastClearance))
                leastClearance = std::round(leastClearance * 100 - 1) / 100;
        }
        excess += total / shortest - 1;
        worstExcess = std::max(worstExcess, total / shortest - 1);
    }

    std::string row(const Workload& workload, std::string_view side) const {
        return fmt::format("| {} | {} | {} of {} | {:.3f}% | {:.2f}% | {:.2f} m |\n",
                           workload.map.stem().string(), side, found, found + missed,
                           100 * excess / double(found), 100 * worstExcess, leastClearance);
    }
};

}  // namespace

std::string compareRoutes(const Workload& workload, DetourPeer& detour) {
    const landbake::World& world = workload.world;
    const WaterMesh finest = finestWater(workload);
    landbake::detail::Workspace work;
    landbake::Scratch scratch;
    Tally ours;
    Tally theirs;
    for (const Leg voyage : workload.voyages) {
        // An end in reach of the shore would count against the clearance of both sides.
        if (std::min(world.shore(voyage.from)->distance, world.shore(voyage.to)->distance) <
            2 * routeClearance)
            continue;
        const std::optional<double> shortest = shortestLength(viewOf(finest), voyage, work);
        if (!shortest) continue;
        ours.add(world, world.route(scratch, voyage.from, voyage.to)->points, *shortest);
        const std::span<const float> corners = detour.route(voyage);
        std::vector<Vec2> points;
        for (std::size_t i = 0; i < corners.size(); i += 3) points.push_back({corners[i], corners[i + 2]});
        theirs.add(world, points, *shortest);
    }
    if (ours.leastClearance < routeClearance - 0.01)
        throw std::runtime_error("one of our routes loses its clearance");
    if (20 * std::max(ours.missed, theirs.missed) > ours.found ||
        20 * std::abs(ours.excess - theirs.excess) > double(ours.found))
        throw std::runtime_error("Detour and landbake disagree on the routes by over 5%");
    return ours.row(workload, "landbake") + theirs.row(workload, "Detour");
}

}  // namespace baker::bench
