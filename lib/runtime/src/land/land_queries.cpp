// SPDX-License-Identifier: MIT
#include <landbake/detail/gates.hpp>
#include <landbake/detail/land.hpp>

#include "contents.hpp"

namespace landbake {

using namespace detail;

namespace {

Vec2 outwardNormal(const EdgeRecord& edge) { return normalOfEdge(edge.from, edge.to); }

Result<Hit> shoreOf(const Tables& tables, Point point) {
    const bool onLand = isLand(tables.land, point);
    const std::optional<NearestShore> nearest = nearestShore(tables.land, point);
    if (!nearest) return {.status = Status::None};
    const auto [x, z] = nearest->offset;
    const double gap = std::copysign(length(nearest->offset), onLand ? -1 : 1);
    // A corner has a fan of normals, and the one in line with the point is the shortest way off or on.
    const bool facesCorner = nearest->isAtEnd && std::abs(gap) > 1e-3;
    return {{{(point.x - x) / 1000, (point.z - z) / 1000},
             facesCorner ? Vec2{x / gap + 0.0, z / gap + 0.0} : outwardNormal(*nearest->edge),
             gap / 1000 + 0.0,
             viewAt<Island>(tables, nearest->edge->island)}};
}

/// In metres, and not rounded.
Vec2 placeAlong(Point from, Point to, double share) {
    return {(from.x + share * (to.x - from.x)) / 1000, (from.z + share * (to.z - from.z)) / 1000};
}

Result<Hit> castAtLand(const Tables& tables, Point from, Point to) {
    if (const std::uint32_t island = islandAt(tables.land, from); island != noIsland)
        return {{toMetres(from), shoreOf(tables, from)->normal, 0, viewAt<Island>(tables, island)}};
    const std::optional<Crossing> crossing = firstCrossing(tables.land, from, to);
    if (!crossing) return {.status = Status::None};
    const auto [edge, share] = *crossing;
    return {{placeAlong(from, to, share), outwardNormal(*edge), share * distance(from, to) / 1000,
             viewAt<Island>(tables, edge->island)}};
}

Result<Hit> cast(const Tables& tables, const Mask* mask, Point from, Point to) {
    const Result<Hit> land = castAtLand(tables, from, to);
    if (mask == nullptr) return land;
    const Hindrances hindrances = Hindrances::of(tables, mask);
    const std::optional<Obstruction> found = firstObstruction(hindrances, from, to);
    if (!found) return land;
    const auto [share, normal] = found->entry;
    const double gap = share * distance(from, to) / 1000;
    if (land && land->distance <= gap) return land;
    Hit hit{placeAlong(from, to, share), normal, gap};
    if (const std::size_t features = tables.atlas.features.size(); found->index < features) {
        hit.feature = viewAt<Feature>(tables, found->index);
    } else {
        hit.obstacle = hindrances.obstacles.all[found->index - features].id;
    }
    return {hit};
}

/// Nothing for a heading that is zero or not finite.
std::optional<Vec2> unitOf(Vec2 heading) {
    if (!std::isfinite(heading.x) || !std::isfinite(heading.z) || heading == Vec2{}) return std::nullopt;
    // Scaled first, so that no square overflows or vanishes.
    const double largest = std::max(std::abs(heading.x), std::abs(heading.z));
    return unit(Vec2{heading.x / largest, heading.z / largest});
}

Result<Steering> steeringOf(const Tables& tables, const Mask* mask, Vec2 position, Vec2 heading) {
    if (!isOnMap(position)) return {.status = Status::BadPoint};
    const std::optional<Vec2> ahead = unitOf(heading);
    if (!ahead) return {.status = Status::BadHeading};
    const SteeringRecord& rules = tables.settings[0].steering;
    const Point from = toGrid(position);
    const Point probe = toGrid({ahead->x * rules.probe, ahead->z * rules.probe});
    const Result<Hit> hit = cast(tables, mask, from, {from.x + probe.x, from.z + probe.z});
    if (!hit) return {};

    const double toLeft = cross(*ahead, hit->normal);
    const double toRight = tables.settings[0].handedness == Handedness::Left ? -toLeft : toLeft;
    const double size = std::max(std::abs(toRight) * rules.weight, rules.minTurn);
    // Head-on at a slanting shore, the product is 0 only to within rounding.
    const bool turnsLeft = toRight * rules.weight < -1e-12;
    return {{{hit->normal.x * rules.weight, hit->normal.z * rules.weight},
             turnsLeft ? -size : size,
             rules.throttle}};
}

}  // namespace

Result<Island> World::contains(Vec2 point) const noexcept {
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    const Tables& tables = contents_->tables;
    const std::uint32_t island = islandAt(tables.land, toGrid(point));
    // Arithmetic takes the place of a jump, for the reason that `islandAt` gives. `noIsland` makes an empty
    // view.
    const std::uint32_t isSea = island >> 31U;
    return {viewAt<Island>(tables, island),
            static_cast<Status>(static_cast<std::uint32_t>(Status::None) * isSea)};
}

Result<bool> World::segmentBlocked(Vec2 from, Vec2 to, double clearance) const noexcept {
    if (!isOnMap(from) || !isOnMap(to)) return {true, Status::BadPoint};
    if (!isAmount(clearance)) return {true, Status::BadAmount};
    return {isBlocked(contents_->tables.land, toGrid(from), toGrid(to), toReach(clearance))};
}

Result<Hit> World::raycast(Vec2 from, Vec2 to) const noexcept {
    if (!isOnMap(from) || !isOnMap(to)) return {.status = Status::BadPoint};
    return castAtLand(contents_->tables, toGrid(from), toGrid(to));
}

Result<Hit> World::raycast(const Mask& mask, Vec2 from, Vec2 to) const noexcept {
    if (!isOnMap(from) || !isOnMap(to)) return {.status = Status::BadPoint};
    return cast(contents_->tables, &mask, toGrid(from), toGrid(to));
}

Result<Hit> World::shore(Vec2 point) const noexcept {
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    return shoreOf(contents_->tables, toGrid(point));
}

Result<Steering> World::steer(Vec2 position, Vec2 heading) const noexcept {
    return steeringOf(contents_->tables, nullptr, position, heading);
}

Result<Steering> World::steer(const Mask& mask, Vec2 position, Vec2 heading) const noexcept {
    return steeringOf(contents_->tables, &mask, position, heading);
}

}  // namespace landbake
