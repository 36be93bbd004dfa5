// SPDX-License-Identifier: MIT
#include <landbake/detail/shape.hpp>

namespace landbake::detail {
namespace {

template <class Visit>
void forEachEdge(std::span<const Point> polygon, Visit visit) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        visit(polygon[i], polygon[i + 1 == polygon.size() ? 0 : i + 1]);
}

struct NearestEdge {
    Vec2 offset{HUGE_VAL, 0};  ///< From the outline to the point.
    Point from, to;
};

NearestEdge nearestEdge(std::span<const Point> polygon, Point point) {
    NearestEdge nearest;
    forEachEdge(polygon, [&](Point a, Point b) {
        const Vec2 way = inMillimetres(b - a);
        const Vec2 toPoint = inMillimetres(point - a);
        const double share = std::clamp(dot(way, toPoint) / dot(way, way), 0.0, 1.0);
        const Vec2 offset{toPoint.x - way.x * share, toPoint.z - way.z * share};
        if (dot(offset, offset) < dot(nearest.offset, nearest.offset)) nearest = {offset, a, b};
    });
    return nearest;
}

/// The segment starts outside.
std::optional<Entry> entryOfCircle(Point center, double radius, Point from, Point to) {
    const double size = distance(from, to);
    const double ahead = static_cast<double>(along(from, to, center)) / size;
    const double beside = static_cast<double>(turn(from, to, center)) / size;
    if (ahead < 0 || std::abs(beside) > radius) return std::nullopt;
    const double inside = std::sqrt(radius * radius - beside * beside);
    if (ahead - inside > size) return std::nullopt;
    const Vec2 way = unit(inMillimetres(to - from));
    const Vec2 out = radius == 0
                         ? Vec2{-way.x, -way.z}
                         : unit(Vec2{way.z * beside - way.x * inside, -way.x * beside - way.z * inside});
    return Entry{std::max(ahead - inside, 0.0) / size, out};
}

/// Through the edge moved out by `reach`, from its right. Exact where that is 0, so that nothing slips
/// between two edges.
std::optional<Entry> entryOfEdge(Point a, Point b, std::int64_t reach, Point from, Point to) {
    const double size = distance(a, b);
    const double before = static_cast<double>(-turn(a, b, from)) - static_cast<double>(reach) * size;
    const double after = static_cast<double>(-turn(a, b, to)) - static_cast<double>(reach) * size;
    if (before < 0 || after > 0 || before == after) return std::nullopt;
    const double share = before / (before - after);
    const double place =
        static_cast<double>(along(a, b, from)) * (1 - share) + static_cast<double>(along(a, b, to)) * share;
    const bool isOnEdge = reach == 0 ? segmentsMeet(a, b, from, to) : place >= 0 && place <= size * size;
    return isOnEdge ? std::optional(Entry{share, normalOfEdge(a, b)}) : std::nullopt;
}

void keepFirst(std::optional<Entry>& first, const std::optional<Entry>& other) {
    if (other && (!first || other->share < first->share)) first = other;
}

}  // namespace

double distanceTo(const Shape& shape, Point point) {
    if (shape.polygon.empty()) return std::max(distance(shape.center, point) - shape.radius, 0.0);
    if (placeIn(shape.polygon, point) != Within::Outside) return 0;
    return length(nearestEdge(shape.polygon, point).offset);
}

Vec2 outwardAt(const Shape& shape, Point point) {
    if (shape.polygon.empty())
        return point == shape.center ? Vec2{0, 1} : unit(inMillimetres(point - shape.center));
    const NearestEdge nearest = nearestEdge(shape.polygon, point);
    const bool isClear = length(nearest.offset) >= 1 && placeIn(shape.polygon, point) == Within::Outside;
    return isClear ? unit(nearest.offset) : normalOfEdge(nearest.from, nearest.to);
}

std::optional<Entry> entryOf(const Shape& shape, Point from, Point to, std::int64_t reach) {
    if (isNear(shape, from, reach)) return Entry{0, outwardAt(shape, from)};
    if (from == to) return std::nullopt;
    std::optional<Entry> first;
    if (shape.polygon.empty())
        first = entryOfCircle(shape.center, static_cast<double>(shape.radius + reach), from, to);
    forEachEdge(shape.polygon, [&](Point a, Point b) {
        keepFirst(first, entryOfEdge(a, b, reach, from, to));
        if (reach > 0) keepFirst(first, entryOfCircle(a, static_cast<double>(reach), from, to));
    });
    // Rounding must not let a segment end within, and not have entered.
    return !first && isNear(shape, to, reach) ? Entry{1, outwardAt(shape, to)} : first;
}

std::optional<Entry> wrongWayEntryOf(std::span<const Point> polygon, Vec2 side, Point from, Point to) {
    std::optional<Entry> first;
    forEachEdge(polygon, [&](Point a, Point b) {
        // A segment that only touches the edge, as a route does that goes round, does not go in.
        const bool goesThrough = turn(a, b, to) > 0 && turn(from, to, a) != 0 && turn(from, to, b) != 0;
        if (goesThrough && !facesSide(normalOfEdge(a, b), side))
            keepFirst(first, entryOfEdge(a, b, 0, from, to));
    });
    return first;
}

}  // namespace landbake::detail
