// SPDX-License-Identifier: MIT
// Questions about the shape of a feature or a region, in millimetres. Each takes the shape as grown by
// `reach`.
#pragma once

#include <optional>

#include <landbake/detail/atlas_format.hpp>

namespace landbake::detail {

/// A counter-clockwise polygon or, where that is empty, a circle.
struct Shape {
    std::span<const Point> polygon;
    Point center;
    std::int32_t radius = 0;
};

inline Shape shapeOf(const Atlas& atlas, const FeatureRecord& feature) {
    return {slice(atlas.points, feature.polygon), feature.at, feature.radius};
}
inline Shape shapeOf(const Atlas& atlas, const RegionRecord& region) {
    return {slice(atlas.points, region.polygon)};
}

/// 0 within it.
double distanceTo(const Shape& shape, Point point);

inline bool isNear(const Shape& shape, Point point, std::int64_t reach = 0) {
    return distanceTo(shape, point) <= static_cast<double>(reach);
}

/// A unit vector out of the shape, where its outline is nearest to the point.
Vec2 outwardAt(const Shape& shape, Point point);

struct Entry {
    double share = 0;  ///< How far along the segment, from 0 to 1. 0 when it starts within.
    Vec2 normal;
};

/// The point at a share of the way along a segment.
inline Point pointAlong(Point from, Point to, double share) {
    return {from.x + static_cast<std::int32_t>(nearestWhole(share * (to.x - from.x))),
            from.z + static_cast<std::int32_t>(nearestWhole(share * (to.z - from.z)))};
}

/// Where a segment first meets the shape.
std::optional<Entry> entryOf(const Shape& shape, Point from, Point to, std::int64_t reach = 0);

/// Whether an outward normal is on a feature's working side: within 60 degrees of it, where it has one.
inline bool facesSide(Vec2 normal, Vec2 side) { return side == Vec2{} || dot(normal, side) > 0.499'999; }

/// The unit normal on the right of an edge.
inline Vec2 normalOfEdge(Point from, Point to) {
    const double length = distance(from, to);
    return {(to.z - from.z) / length, (from.x - to.x) / length};
}

/// Where a segment first goes into a polygon through an edge that does not face the side.
std::optional<Entry> wrongWayEntryOf(std::span<const Point> polygon, Vec2 side, Point from, Point to);

}  // namespace landbake::detail
