// SPDX-License-Identifier: MIT
#include <landbake/detail/ground.hpp>
#include <landbake/detail/land.hpp>

#include "contents.hpp"

namespace landbake {
namespace detail {
namespace {

/// Millimetres. Floats count from each part's own origin, so their rounding leaves slits between parts, and
/// along the shore. None is this wide.
constexpr std::int64_t widestSlit = 50;

/// Of the highest triangle there. A rock may reach over a neighbour's part, so all are asked.
std::optional<double> seabedHeightAt(const TerrainSections<ConstSpan>& sections, Vec2 point) {
    std::optional<double> highest;
    for (const std::uint32_t index : bucketsOf(sections, sections.seabed[0].index).at(point)) {
        const SeabedPartRecord& part = sections.seabedParts[index];
        const std::optional<GroundSpot> spot = highestSpotAt(meshOf(sections, part), fromOrigin(part, point));
        if (spot && (!highest || spot->height > *highest)) highest = spot->height;
    }
    return highest;
}

/// In a slit, the height beside it. The tries lie on a spiral, which no straight slit can follow.
std::optional<double> seabedHeightNear(const TerrainSections<ConstSpan>& sections, Vec2 point) {
    std::optional<double> height = seabedHeightAt(sections, point);
    for (Vec2 step{0.0004, 0.0003}; !height && length(step) < toMetres(widestSlit);
         step = leftOf(step) * 1.375 - step * 0.5)
        height = seabedHeightAt(sections, point + step);
    return height;
}

}  // namespace
}  // namespace detail

Result<double> World::depth(Vec2 point) const noexcept {
    using namespace detail;
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    const Tables& tables = contents_->tables;
    if (tables.terrain.seabed.empty()) return {.status = Status::None};
    const Point at = toGrid(point);
    if (isLand(tables.land, at)) return {0};
    if (const std::optional<double> height = seabedHeightNear(tables.terrain, point))
        return {std::max(0.0, -*height)};
    // The tip of an inlet may be too narrow for any triangle.
    return {isBlocked(tables.land, at, at, widestSlit) ? 0 : tables.terrain.seabed[0].floorDepth};
}

}  // namespace landbake
