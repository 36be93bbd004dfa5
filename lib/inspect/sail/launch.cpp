#include "inspect/sail/launch.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "inspect/sail/hull.hpp"
#include "inspect/sail/ports.hpp"

namespace baker {
namespace {

Disc berthAround(Vec2 at, const landbake::ShipSpec& spec) {
    return {at, hullReachOf(spec) + 0.6 * spec.turnRadius};
}

Vec2 drawInUnitDisc(landbake::Random& random) {
    for (;;) {
        const Vec2 point{2 * random.share() - 1, 2 * random.share() - 1};
        if (length(point) > 0 && length(point) <= 1) return point;
    }
}

Vec2 offTheShore(Vec2 point, double room, const landbake::World& world) {
    const auto shore = world.shore(point);
    return shore && shore->distance < room ? shore->point + shore->normal * (1.01 * room) : point;
}

}  // namespace

std::optional<Vec2> Launcher::findPlace(const landbake::ShipSpec& spec, Vec2 home, double range,
                                        bool needsRoute) {
    // For each draw. It takes some 1,800 of them to range from a harbour over the largest map.
    constexpr double growth = 1.005;
    for (double reach = range; reach < landbake::detail::farthest; reach *= growth) {
        const Vec2 drawn = home + drawInUnitDisc(random_) * reach;
        // Chance alone would miss the middle of a channel that is only just wide enough.
        const Disc berth =
            berthAround(reach > 1.5 * range ? offTheShore(drawn, roomToTurn(spec), world_) : drawn, spec);
        const Vec2 at = berth.centre;
        const auto isInTheWay = [&](const Disc& other) {
            return length(other.centre - at) < other.radius + berth.radius;
        };
        if (*world_.segmentBlocked(trialMask, at, at, roomToTurn(spec)) ||
            std::ranges::any_of(taken_, isInTheWay))
            continue;
        if (!needsRoute || world_.route(scratch_, trialMask, at, home, workingClearanceOf(spec))) return at;
    }
    return std::nullopt;
}

ShipStart Launcher::launch(const landbake::ShipSpec& spec, Vec2 home, double range) {
    std::optional<Vec2> at = findPlace(spec, home, range, true);
    const bool reachesHome = at.has_value();
    if (!at) at = findPlace(spec, home, range, false);
    if (!at) {
        throw InputError(
            fmt::format("the map has no water left that is {} from land, as ship {} needs to turn in",
                        metres(roomToTurn(spec)), taken_.size()));
    }
    taken_.push_back(berthAround(*at, spec));
    return {{*at, unit(drawInUnitDisc(random_))}, reachesHome};
}

}  // namespace baker
