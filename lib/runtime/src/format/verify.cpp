// SPDX-License-Identifier: MIT
#include "format/verify.hpp"

#include <algorithm>
#include <cmath>

namespace landbake::detail {
namespace {

bool onGrid(std::int64_t coordinate) { return coordinate >= -gridLimit && coordinate <= gridLimit; }

bool isSound(double clearance, const Tables& /*tables*/) { return areAmounts({clearance}); }

bool isSound(Point point, const Tables& /*tables*/) { return isWithin(gridLimit, point); }

bool isSound(Range ring, const Tables& tables) { return ring.count >= 3 && within(ring, tables.points); }

bool isSound(const SettingsRecord& settings, const Tables& tables) {
    const auto& [probe, weight, throttle, minTurn] = settings.steering;
    return isText(settings.faction, tables) && settings.handedness <= Handedness::Right &&
           areAmounts({settings.impact.baseDamage, settings.impact.minSpeed, probe, weight, throttle, minTurn,
                       settings.wander.arrival}) &&
           probe <= toMetres(gridLimit - mapLimit) && settings.wander.attempts >= 1 &&
           settings.wander.attempts <= 1000;
}

bool isSound(const PlayerRecord& player, const Tables& /*tables*/) {
    return areAmounts({player.radius, player.speed}) && player.speed > 0;
}

/// A fleet must take it.
bool isSound(const ShipRecord& ship, const Tables& /*tables*/) {
    const auto areMeasures = [](std::initializer_list<double> values) {
        return std::all_of(values.begin(), values.end(), [](double v) { return v >= 1e-3 && v <= 1e4; });
    };
    const bool hasHull = ship.radius == 0 ? areMeasures({ship.length, ship.beam})
                                          : areMeasures({ship.radius}) && ship.length == 0 && ship.beam == 0;
    return hasHull && areMeasures({ship.speed, ship.acceleration, ship.braking, ship.turnRadius});
}

bool isSound(const IslandRecord& island, const Tables& tables) {
    const auto& [beachWidth, cliffWidth, beachHeight, topHeight] = island.profile;
    if (island.rings.count == 0 || !within(island.rings, tables.rings)) return false;
    const std::uint32_t edges = tables.rings[island.rings.first].count;
    if (!within(island.anchors, tables.anchors)) return false;
    const auto anchors = slice(tables.anchors, island.anchors);
    return isText(island.id, tables) && isText(island.cityId, tables) && isText(island.properties, tables) &&
           within(island.hulls, tables.hulls) && island.size <= IslandSize::Reef &&
           island.harborEdge < edges && island.harborWidth <= edges &&
           areAmounts({beachWidth, cliffWidth, beachHeight, topHeight}) &&
           std::all_of(anchors.begin(), anchors.end(), [&](const AnchorRecord& a) { return a.edge < edges; });
}

bool isSound(const HullRecord& hull, const Tables& tables) { return isSound(hull.corners, tables); }

bool isSound(const AnchorRecord& anchor, const Tables& tables) {
    return isText(anchor.type, tables) && isText(anchor.properties, tables) &&
           isSound(anchor.position, tables) && std::abs(anchor.forward.x) <= 1 &&
           std::abs(anchor.forward.z) <= 1;
}

bool isSound(const PatrolRecord& grid, const Tables& tables) {
    const std::uint64_t cells = std::uint64_t{grid.columns} * grid.rows;
    const std::uint64_t end = grid.firstWord + (cells + 63) / 64;
    if (cells > INT32_MAX || end > tables.patrolCells.size()) return false;
    const bool hasStrayBits =
        cells % 64 != 0 && tables.patrolCells[static_cast<std::size_t>(end - 1)] >> (cells % 64) != 0;
    return grid.cellSize > 0 && isSound(grid.origin, tables) && (grid.columns == 0) == (grid.rows == 0) &&
           !hasStrayBits && onGrid(grid.origin.x + std::int64_t{grid.cellSize} * grid.columns) &&
           onGrid(grid.origin.z + std::int64_t{grid.cellSize} * grid.rows);
}

bool isSound(const HarborRecord& harbor, const Tables& tables) {
    return harbor.island < tables.islands.size() && harbor.dock < tables.anchors.size() &&
           isSound(harbor.spawn, tables) && within(harbor.turrets, tables.points) &&
           isSound(harbor.patrol, tables) && harbor.safeZoneRadius >= 0;
}

/// Ranges that name the same records over and over would let a small file take hours to check, or to list.
bool rangesFitSideBySide(const Tables& tables) {
    const auto fit = [](auto owners, auto range, auto section) {
        return total(owners, [&](const auto& owner) { return (owner.*range).count; }) <= section.size();
    };
    const std::uint64_t points =
        total(tables.rings, [](Range ring) { return ring.count; }) +
        total(tables.hulls, [](const HullRecord& hull) { return hull.corners.count; }) +
        total(tables.harbors, [](const HarborRecord& harbor) { return harbor.turrets.count; });
    const std::uint64_t patrolWords = total(tables.harbors, [](const HarborRecord& harbor) {
        return std::uint64_t{harbor.patrol.columns} * harbor.patrol.rows / 64;
    });
    return points <= tables.points.size() && patrolWords <= tables.patrolCells.size() &&
           fit(tables.islands, &IslandRecord::rings, tables.rings) &&
           fit(tables.islands, &IslandRecord::hulls, tables.hulls) &&
           fit(tables.islands, &IslandRecord::anchors, tables.anchors);
}

template <class Record>
bool allSound(std::span<const Record> section, const Tables& tables) {
    return std::all_of(section.begin(), section.end(), [&](const Record& r) { return isSound(r, tables); });
}

}  // namespace

bool recordsAreSound(const Tables& tables) noexcept {
    return rangesFitSideBySide(tables) && allSound(tables.settings, tables) &&
           allSound(tables.clearances, tables) && allSound(tables.points, tables) &&
           allSound(tables.rings, tables) && allSound(tables.islands, tables) &&
           allSound(tables.hulls, tables) && allSound(tables.anchors, tables) &&
           allSound(tables.harbors, tables) && landIsSound(tables.land, tables.islands.size()) &&
           waterIsSound(tables.water) && terrainsAreSound(tables) &&
           atlasIsSound(tables.atlas, tables.islands.size()) && allSound(tables.player, tables) &&
           tables.ships.size() <= 8 && allSound(tables.ships, tables);
}

}  // namespace landbake::detail
