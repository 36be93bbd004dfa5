// SPDX-License-Identifier: MIT
#include "fleet/sea_room.hpp"

#include <landbake/detail/land.hpp>

namespace landbake::detail {
namespace {

Point onGrid(Vec2 metres) { return toGrid(withinMap(metres)); }

}  // namespace

SeaRoom::SeaRoom(const Land& land, const Hindrances& hindrances, Vec2 ship, double range)
    : land_(land), hindrances_(hindrances), ship_(onGrid(ship)), range_(range) {}

/// A ship may leave whatever it is in, and enter a one-way passage from its open side.
bool SeaRoom::stopsShip(const Hindrance& hindrance) const {
    if (hindrance.kind == Hindrance::Toll || isNear(hindrance.shape, ship_)) return false;
    return hindrance.kind != Hindrance::OneWay ||
           !facesSide(outwardAt(hindrance.shape, ship_), hindrance.side);
}

Room SeaRoom::at(Vec2 point) const {
    const Point place = onGrid(point);
    Room room{farthest, {1, 0}};
    if (const std::optional<NearestShore> shore = nearestShore(land_, place)) {
        const double distance = isLand(land_, place) ? -length(shore->offset) : length(shore->offset);
        room = {distance / 1000, distance == 0 ? normalOfEdge(shore->edge->from, shore->edge->to)
                                               : shore->offset * (1 / distance)};
    }
    if (!hindrances_.mayHaveAny() || room.distance <= 0) return room;
    room.distance = std::min(room.distance, range_);
    hindrances_.anyNear(BoxRecord::round(place, place, toReach(room.distance)),
                        [&](const Hindrance& hindrance) {
                            const double distance = distanceTo(hindrance.shape, place) / 1000;
                            if (distance < room.distance && stopsShip(hindrance))
                                room = {distance, outwardAt(hindrance.shape, place)};
                            return false;
                        });
    return room;
}

bool SeaRoom::isClear(Vec2 from, Vec2 to, double clearance) const {
    return !isBlocked(land_, onGrid(from), onGrid(to), toReach(clearance)) && !isBarred(from, to, clearance);
}

bool SeaRoom::isBarred(Vec2 from, Vec2 to, double clearance) const {
    if (!hindrances_.mayHaveAny()) return false;
    const Point first = onGrid(from);
    const Point last = onGrid(to);
    return hindrances_.anyNear(BoxRecord::round(first, last, toReach(clearance)), [&](const Hindrance& one) {
        if (one.kind == Hindrance::OneWay)
            return wrongWayEntryOf(one.shape.polygon, one.side, first, last).has_value();
        return stopsShip(one) && entryOf(one.shape, first, last, toReach(clearance));
    });
}

}  // namespace landbake::detail
