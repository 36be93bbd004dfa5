#include "bench/route_quality.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "build/build.hpp"

namespace baker::bench {
namespace {

/// The map for a ship that turns at `routeClearance` itself, where ours keeps 1% to spare. On a long
/// voyage its route too may be up to 0.8% longer than the shortest.
Build withNoneToSpare(const Workload& workload) {
    nlohmann::json map = nlohmann::json::parse(workload.bakedText);
    map["settings"]["routes"]["clearances"] = {toMetres(toMillimetres(routeClearance / 1.01))};
    return buildText(workload.map, map.dump(), {});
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
    const Build tightest = withNoneToSpare(workload);
    landbake::Scratch scratch;
    Tally ours;
    Tally theirs;
    for (const Leg voyage : workload.voyages) {
        // An end in reach of the shore would count against the clearance of both sides.
        if (std::min(world.shore(voyage.from)->distance, world.shore(voyage.to)->distance) <
            2 * routeClearance)
            continue;
        const double shortest = tightest.world().route(scratch, voyage.from, voyage.to)->length;
        if (shortest == 0) continue;
        ours.add(world, world.route(scratch, voyage.from, voyage.to)->points, shortest);
        const std::span<const float> corners = detour.route(voyage);
        std::vector<Vec2> points;
        for (std::size_t i = 0; i < corners.size(); i += 3) points.push_back({corners[i], corners[i + 2]});
        theirs.add(world, points, shortest);
    }
    if (ours.leastClearance < routeClearance - 0.01)
        throw std::runtime_error("one of our routes loses its clearance");
    if (20 * std::max(ours.missed, theirs.missed) > ours.found ||
        20 * std::abs(ours.excess - theirs.excess) > double(ours.found))
        throw std::runtime_error("Detour and landbake disagree on the routes by over 5%");
    return ours.row(workload, "landbake") + theirs.row(workload, "Detour");
}

}  // namespace baker::bench
