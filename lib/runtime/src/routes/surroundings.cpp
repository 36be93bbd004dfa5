// SPDX-License-Identifier: MIT
#include "routes/surroundings.hpp"

#include <landbake/detail/land.hpp>

#include "land/cell_walk.hpp"

namespace landbake::detail {

template <class Test>
bool Surroundings::anyClosedNear(Point from, Point to, std::int64_t reach, Test test) const {
    bool isFound = false;
    forEachFeatureNear(tables_.atlas, BoxRecord::round(from, to, reach), [&](std::uint32_t index) {
        if (isFound || passageOf(tables_, mask_, index) != Passage::Closed) return;
        const FeatureRecord& feature = tables_.atlas.features[index];
        const Shape shape = shapeOf(tables_.atlas, feature);
        isFound = !(feature.kind == FeatureKind::Hazard && isNear(shape, eye_)) && test(feature, shape);
    });
    return isFound;
}

template <class Test>
bool Surroundings::anyStrokeBeside(Point point, Test test) const {
    const std::int64_t reach = 2 * clearance_;
    const BoxRecord area = BoxRecord::round(eye_, point, reach);
    const auto offer = [&](const Stroke& stroke) {
        return area.meets(BoxRecord::round(stroke.from, stroke.to, stroke.radius)) && test(stroke);
    };
    const auto offerOutline = [&](const FeatureRecord& /*feature*/, const Shape& shape) {
        const std::span<const Point> ring = shape.polygon;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (offer({ring[i], ring[(i + 1) % ring.size()]})) return true;
        }
        return ring.empty() && offer({shape.center, shape.center, shape.radius});
    };
    return anyClosedNear(eye_, point, reach, offerOutline) ||
           CellWalk(tables_.land, eye_, point, reach).anyEdge([&](const EdgeRecord& edge) {
               return offer({edge.from, edge.to, 0, true});
           });
}

// The sides of the water follow every margin, so one point of a triangle beyond a margin puts all of it
// there.
bool Surroundings::isClear(const Water& water, std::uint32_t triangle) const {
    const Point a = cornerOf(water, water.triangles[triangle], 0);
    const Point b = cornerOf(water, water.triangles[triangle], 1);
    const Point c = cornerOf(water, water.triangles[triangle], 2);
    const Point middle{static_cast<std::int32_t>((std::int64_t{a.x} + b.x + c.x) / 3),
                       static_cast<std::int32_t>((std::int64_t{a.z} + b.z + c.z) / 3)};
    const bool holdsEye = (turn(a, b, eye_) | turn(b, c, eye_) | turn(c, a, eye_)) >= 0;
    const std::array witnesses = {middle, a, b, c, holdsEye ? eye_ : middle};
    // The polygon of a round feature has a side on each side of its bounds, so it reaches no farther out.
    const std::int64_t reach = widestMargin({.radius = 1}, clearance_);
    return !anyClosedNear(middle, middle, reach, [&](const FeatureRecord& feature, const Shape& shape) {
        return std::all_of(witnesses.begin(), witnesses.end(), [&](Point witness) {
            return isNear(shape, witness, widestMargin(feature, clearance_));
        });
    });
}

std::optional<Screen> Surroundings::featureBefore(Point point) const {
    std::optional<Screen> screen;
    anyClosedNear(eye_, point, 0, [&](const FeatureRecord& /*feature*/, const Shape& shape) {
        const std::span<const Point> ring = shape.polygon;
        for (std::size_t i = 0; i < ring.size() && !screen; ++i) {
            const Point next = ring[(i + 1) % ring.size()];
            if (segmentsMeet(eye_, point, ring[i], next)) screen = facingEye(ring[i], next);
        }
        if (ring.empty() && entryOf(shape, eye_, point)) {
            // A circle's diameter hides nearly as much as the circle does.
            const Vec2 across = normalOfEdge(eye_, shape.center);
            const Point half = toGrid({across.x * toMetres(shape.radius), across.z * toMetres(shape.radius)});
            screen = facingEye(shape.center - half, {shape.center.x + half.x, shape.center.z + half.z});
        }
        return screen.has_value();
    });
    return screen;
}

std::optional<Screen> Surroundings::gapBetween(const Stroke& tip, const Stroke& side, Point point) const {
    const auto span = static_cast<double>(squaredDistance(side.from, side.to));
    const double share = span == 0 ? 0 : static_cast<double>(along(side.from, side.to, tip.from)) / span;
    const Point foot = pointAlong(side.from, side.to, std::clamp(share, 0.0, 1.0));
    if (turn(tip.from, foot, eye_) == 0 || !segmentsMeet(tip.from, foot, eye_, point)) return std::nullopt;
    const double apart = distance(tip.from, foot);
    const double width = apart - tip.radius - side.radius;
    if (width >= static_cast<double>(2 * clearance_)) return std::nullopt;
    // The water narrows to here only if the circle that fills the gap is all water. In a corner it is not.
    const Point middle = pointAlong(tip.from, foot, (tip.radius + width / 2) / apart);
    const std::int64_t room = std::max<std::int64_t>(nearestWhole(width / 2) - 3, 0);
    const auto intrudes = [&](const FeatureRecord& /*feature*/, const Shape& shape) {
        return isNear(shape, middle, room);
    };
    if (room > 0 &&
        (isBlocked(tables_.land, middle, middle, room) || anyClosedNear(middle, middle, room, intrudes)))
        return std::nullopt;
    return facingEye(tip.from, foot);
}

std::optional<Screen> Surroundings::gapBefore(Point point, Gaps gaps) const {
    const auto exists = [](const FeatureRecord& /*feature*/, const Shape& /*shape*/) { return true; };
    if (gaps == Gaps::BesideFeatures && !anyClosedNear(eye_, point, 2 * clearance_, exists))
        return std::nullopt;
    std::optional<Screen> gap;
    anyStrokeBeside(point, [&](const Stroke& tip) {
        return anyStrokeBeside(point, [&](const Stroke& side) {
            if (gaps == Gaps::All || !tip.isLand || !side.isLand) gap = gapBetween(tip, side, point);
            return gap.has_value();
        });
    });
    return gap;
}

}  // namespace landbake::detail
