// SPDX-License-Identifier: MIT
#include "fleet/narrows.hpp"

namespace landbake::detail {
namespace {

/// In marks, which are half a ship's scale apart: how early it takes a ticket, the least pool in which it can
/// wait between two narrows, and how far before them it waits.
constexpr std::uint32_t notice = 16, leastPool = 8, marksShort = 5;

bool isTooNarrow(const Lane::Mark& mark, double needed) {
    return static_cast<double>(mark.halfWidth) < needed;
}

Narrows narrowsAhead(const Ship& ship, double widestOther) {
    const Lane& lane = ship.lane;
    Narrows narrows;
    for (std::uint32_t mark = ship.place.mark; mark < lane.end(); ++mark) {
        if (mark >= (narrows.end == 0 ? ship.place.mark + notice : narrows.end + leastPool)) break;
        if (!isTooNarrow(lane[mark], ship.build.passingRoom() + widestOther)) continue;
        if (narrows.end == 0) narrows.first = mark;
        narrows.end = mark + 1;
    }
    return narrows;
}

/// Where another ship's narrows first lie on a ship's own, with too little room for the two.
struct Overlap {
    std::uint32_t mark = 0;
    bool isHeadOn = false;
};

std::optional<Overlap> overlapOf(const Ship& ship, const Ship& other) {
    const double needed = ship.build.passingRoom() + other.build.passingRoom();
    const double range = needed + other.build.scale / 4;
    std::optional<Overlap> overlap;
    for (std::uint32_t own = ship.narrows.first; own < ship.narrows.end; ++own) {
        const Lane::Mark& mark = ship.lane[own];
        if (!isTooNarrow(mark, needed)) continue;
        for (std::uint32_t theirs = other.narrows.first; theirs < other.narrows.end; ++theirs) {
            const Vec2 offset = other.lane[theirs].at - mark.at;
            if (dot(offset, offset) > range * range) continue;
            if (!overlap) overlap = {own, false};
            if (dot(mark.way, other.lane[theirs].way) < -0.5) return Overlap{overlap->mark, true};
        }
    }
    return overlap;
}

bool goesBefore(const Narrows& one, const Narrows& other) {
    return one.isEntered != other.isEntered ? one.isEntered : one.ticket < other.ticket;
}

}  // namespace

std::optional<double> waitForNarrows(Ship& ship, const Scene& scene, std::uint64_t& tickets) {
    const std::uint64_t ticket = ship.narrows.ticket;
    ship.narrows = narrowsAhead(ship, scene.widestRoom);
    if (ship.narrows.end == 0) return std::nullopt;
    ship.narrows.ticket = ticket != 0 ? ticket : ++tickets;
    ship.narrows.isEntered = ship.place.mark + (ship.isWaiting ? 0 : 2) >= ship.narrows.first;

    std::uint32_t firstShut = UINT32_MAX;
    double queue = 0;
    const Lane& lane = ship.lane;
    const double reach = lane[ship.narrows.end - 1].along - ship.place.along + notice * scene.longestScale;
    scene.forEachOther(ship, ship.motion.at, reach, [&](const Ship& other) {
        if (other.narrows.ticket == 0 || !goesBefore(other.narrows, ship.narrows)) return;
        const std::optional<Overlap> overlap = overlapOf(ship, other);
        if (overlap && overlap->isHeadOn) firstShut = std::min(firstShut, overlap->mark);
        if (overlap && !overlap->isHeadOn && other.isWaiting)
            queue += 2 * other.build.reach() + other.build.scale / 2;
    });
    if (firstShut == UINT32_MAX) return std::nullopt;
    return lane[firstShut].along - marksShort * ship.build.scale / 2 - queue;
}

}  // namespace landbake::detail
