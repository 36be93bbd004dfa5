// SPDX-License-Identifier: MIT
#include "berths.hpp"

#include <landbake/detail/land.hpp>

namespace landbake::detail {
namespace {

bool isClosedBarrier(const Stage& stage, std::uint32_t index) {
    return stage.passages[index] == Passage::Closed && stage.record(index).kind == FeatureKind::Barrier;
}

/// Whether a ship on its way meets land or a closed barrier with its centre, or touches a deadly hazard.
bool isFouled(const Stage& stage, Point from, Point to, std::int64_t radius) {
    bool fouls = isBlocked(stage.tables->land, from, to);
    forEachFeatureNear(stage.atlas(), BoxRecord::round(from, to, radius), [&](std::uint32_t index) {
        const Feature feature = stage[index];
        if (stage.passages[index] != Passage::Closed || recordOf(feature).rules.damage > 0) return;
        const std::int64_t reach = isClosedBarrier(stage, index) ? 0 : touchRange(feature, radius);
        fouls |= entryOf(shapeOf(feature), from, to, reach).has_value();
    });
    return fouls;
}

/// The first of 32 points on a circle that passes `test`. They take no sine, which differs between platforms.
template <class Test>
std::optional<Point> findOnCircle(Point centre, double radius, const Test& test) {
    for (int along = -4; along < 4; ++along) {
        for (const Point way : {Point{4, along}, {-along, 4}, {-4, -along}, {along, -4}}) {
            const Vec2 out = unit(inMillimetres(way));
            const Vec2 spot{(centre.x + out.x * radius) / 1000, (centre.z + out.z * radius) / 1000};
            if (isOnMap(spot) && test(toGrid(spot))) return toGrid(spot);
        }
    }
    return std::nullopt;
}

}  // namespace

std::int64_t roomAt(const Stage& stage, const Indices& near, Point at, std::int64_t most) {
    auto room = static_cast<double>(most);
    if (isBlocked(stage.tables->land, at, at, most))
        room = std::clamp(stage.world->shore(toMetres(at))->distance * 1000, 0.0, room);
    const BoxRecord hull = BoxRecord::round(at, at, most);
    for (const std::uint32_t index : near) {
        if (isClosedBarrier(stage, index) && stage.record(index).bounds.meets(hull))
            room = std::min(room, distanceTo(stage.shape(index), at));
    }
    return nearestWhole(room);
}

bool isSafe(const Stage& stage, Point at, std::int64_t radius, std::int64_t room) {
    Indices near;
    forEachFeatureNear(stage.atlas(), BoxRecord::round(at, at, room),
                       [&](std::uint32_t index) { near.push_back(index); });
    return !isFouled(stage, at, at, radius) && roomAt(stage, near, at, room) == room;
}

std::optional<Point> berthBeside(const Stage& stage, Point at, std::int64_t radius) {
    constexpr int stepsInRadius = 8;
    if (isSafe(stage, at, radius, radius)) return at;
    const auto fits = [&](Point spot) {
        return isSafe(stage, spot, radius, radius) && !isFouled(stage, at, spot, 0);
    };
    for (int step = 1; step <= 2 * stepsInRadius; ++step) {
        if (const auto found = findOnCircle(at, static_cast<double>(radius) * step / stepsInRadius, fits))
            return found;
    }
    return std::nullopt;
}

std::optional<Point> berthOutside(const Stage& stage, Point at, std::int64_t radius) {
    const bool isAfloat = !isFouled(stage, at, at, 0);
    const auto fits = [&](Point spot) {
        return isSafe(stage, spot, radius, radius) && !(isAfloat && isFouled(stage, at, spot, 0));
    };
    for (std::int64_t reach = 1000; reach < gridLimit; reach += reach / 8) {
        if (const auto found = findOnCircle(at, static_cast<double>(reach), fits)) return found;
    }
    return std::nullopt;
}

}  // namespace landbake::detail
