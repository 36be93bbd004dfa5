// SPDX-License-Identifier: MIT
#include "routes/berths.hpp"

#include <tuple>

namespace landbake::detail {
namespace {

/// Water with more triangles than this is not measured as a pool. The time goes with its square.
constexpr std::size_t largestPool = 512;

template <class Visit>
void forEachCrossingOfCircles(Vec2 a, double radiusOfA, Vec2 b, double radiusOfB, const Visit& visit) {
    if (a == b) return;
    const Leg between = Leg::between(a, b);
    const double ahead =
        (between.length + (radiusOfA - radiusOfB) * (radiusOfA + radiusOfB) / between.length) / 2;
    forEachCrossing(a + between.heading * ahead, leftOf(between.heading), a, radiusOfA, visit);
}

auto keyOf(const Stroke& stroke) {
    return std::tuple(stroke.from.x, stroke.from.z, stroke.to.x, stroke.to.z, stroke.reach);
}

}  // namespace

void Berths::reserve(std::size_t strokes) {
    strokes_.reserve(strokes);
    points_.reserve(4 * strokes);
    queue_.reserve(4 * strokes);
    entries_.reserve(largestPool + 2);
}

void Berths::begin(Point centre, bool isStart) {
    centre_ = centre;
    isStart_ = isStart;
    gathered_ = least_ = 0;
    poolRadius_ = HUGE_VAL;
    last_.reset();
    queue_.clear();
    strokes_.clear();
    points_.clear();
    queue_.push(0, Gather);
}

// The flood may get through a strait that the ship cannot, but never stops short of it.
void Berths::keepToWaterOf(MeshPoint ship) {
    const Water& water = chart_.water();
    BoxRecord pool{ship.at, ship.at};
    const auto takeIn = [&](const TriangleRecord& triangle) {
        for (const std::uint32_t corner : triangle.corners)
            pool = pool.with({water.points[corner], water.points[corner]});
    };
    entries_.clear();
    takeIn(water.triangles[ship.triangle]);
    for (std::uint32_t side = 0; side < 3; ++side) enter(water.triangles[ship.triangle], side);
    for (std::size_t done = 0; done < entries_.size();) {
        if (entries_.size() > largestPool) return;
        const Link entry = entries_[done++];
        const TriangleRecord& triangle = water.triangles[entry.triangle()];
        takeIn(triangle);
        for (const std::uint32_t exit : {nextOf3(entry.side()), previousOf3(entry.side())}) {
            // The ship goes round the corner that faces the third side.
            if (!footAcross(water, entry.triangle(), 3 - entry.side() - exit, beam())) enter(triangle, exit);
        }
    }
    poolCentre_ = roundedPoint((inMillimetres(pool.min) + inMillimetres(pool.max)) * 0.5);
    poolRadius_ = distance(poolCentre_, pool.max) + 2 * berthRoom;
}

void Berths::enter(const TriangleRecord& from, std::uint32_t side) {
    const Link entry = from.across[side];
    const double width =
        distance(cornerOf(chart_.water(), from, side), cornerOf(chart_.water(), from, nextOf3(side)));
    if (entry.kind() != Link::Wall && width >= beam() &&
        std::none_of(entries_.begin(), entries_.end(), [&](Link known) { return known.bits == entry.bits; }))
        entries_.push(entry);
}

std::optional<MeshPoint> Berths::step() {
    const std::uint32_t number = queue_.pop();
    const std::uint32_t index = number >> 2U;
    if ((number & 3U) == Gather) gather();
    if ((number & 3U) == AddFeet) addFeetOf(strokes_[index]);
    if ((number & 3U) == AddCrossings) addCrossingsOf(strokes_[index]);
    if ((number & 3U) != TryPoint || std::exchange(last_, points_[index]) == points_[index])
        return std::nullopt;
    return chart_.berthAt(points_[index], isStart_);
}

/// Queues the strokes of the next ring, which is as wide as all before it.
void Berths::gather() {
    const double inner = std::exchange(gathered_, std::max(2 * gathered_, chart_.radius() + 100));
    const auto distanceTo = [&](const Stroke& stroke) {
        return std::abs(stroke.gapTo(inMillimetres(centre_)));
    };
    const std::size_t first = strokes_.size();
    const Point middle = poolRadius_ < gathered_ ? poolCentre_ : centre_;
    chart_.anyStrokeNear(
        middle, middle, std::min(poolRadius_, gathered_) + chart_.radius(),
        [&](const Hindrance& one) { return counts(one); },
        [&](const Stroke& stroke, bool /*isLand*/) {
            const double distance = distanceTo(stroke);
            return distance >= inner && distance < gathered_ && !strokes_.push(stroke);
        });
    std::sort(strokes_.begin() + first, strokes_.end(),
              [](const Stroke& a, const Stroke& b) { return keyOf(a) < keyOf(b); });
    for (std::size_t i = first; i < strokes_.size(); ++i)
        least_ = std::max(least_, -strokes_[i].gapTo(inMillimetres(centre_)));
    for (std::size_t i = first; i < strokes_.size(); ++i) {
        if (i > first && keyOf(strokes_[i]) == keyOf(strokes_[i - 1])) continue;
        const auto number = static_cast<std::uint32_t>(i << 2U);
        const double distance = distanceTo(strokes_[i]);
        // From within a shape the foot that counts is on the far flank, however near the other is.
        queue_.push(std::max(std::max(distance, least_) - 2 * berthRoom, 0.0), number | AddFeet);
        // Crossings cost far more, so a foot that is as near goes first.
        queue_.push(std::max(distance, least_) + 2 * berthRoom, number | AddCrossings);
    }
    if (gathered_ < 3.0 * gridLimit) queue_.push(gathered_ - 2 * berthRoom, Gather);
}

void Berths::addPoint(Vec2 point) {
    if (length(point - inMillimetres(centre_)) < least_) return;
    const std::uint32_t index = points_.next();
    if (points_.push(roundedPoint(point)))
        queue_.push(distance(centre_, points_[index]), index << 2U | TryPoint);
}

/// Each corner of an outline starts a stroke, so only the circle round a stroke's start is its own.
void Berths::addFeetOf(const Stroke& stroke) {
    const Vec2 centre = inMillimetres(centre_);
    const double reach = stroke.reach + berthRoom;
    const auto addIfOnOutline = [&](Vec2 point) {
        if (stroke.gapTo(point) > berthRoom / 2) addPoint(point);
    };
    addIfOnOutline(stroke.from + Leg::between(stroke.from, centre).heading * reach);
    forEachFlank(stroke, reach, [&](const Leg& flank) {
        addPoint(flank.from + flank.heading * std::clamp(flank.placeOf(centre).x, 0.0, flank.length));
    });
}

void Berths::addCrossingsOf(const Stroke& stroke) {
    const Leg spine = Leg::between(stroke.from, stroke.to);
    const double reach = stroke.reach + 2 * berthRoom;
    chart_.anyStrokeNear(
        roundedPoint(stroke.from), roundedPoint(stroke.to), reach + chart_.radius(),
        [&](const Hindrance& one) { return counts(one); },
        [&](const Stroke& other, bool /*isLand*/) {
            if (keyOf(other) != keyOf(stroke) &&
                Stroke{other.from, other.to, other.reach + reach}.blocks(spine))
                addCrossings(stroke, other);
            return false;
        });
}

void Berths::addCrossings(const Stroke& stroke, const Stroke& other) {
    const double reach = stroke.reach + berthRoom;
    const double otherReach = other.reach + berthRoom;
    const auto addIfOnBoth = [&](Vec2 point) {
        if (std::abs(stroke.gapTo(point) - berthRoom) < 0.5 && std::abs(other.gapTo(point) - berthRoom) < 0.5)
            addPoint(point);
    };
    forEachCrossingOfCircles(stroke.from, reach, other.from, otherReach, addIfOnBoth);
    forEachFlank(other, otherReach, [&](const Leg& flank) {
        forEachCrossing(flank.from, flank.heading, stroke.from, reach, addIfOnBoth);
    });
    forEachFlank(stroke, reach, [&](const Leg& flank) {
        forEachCrossing(flank.from, flank.heading, other.from, otherReach, addIfOnBoth);
        forEachFlank(other, otherReach, [&](const Leg& across) {
            const double slant = cross(flank.heading, across.heading);
            if (slant != 0)
                addIfOnBoth(flank.from +
                            flank.heading * (cross(across.from - flank.from, across.heading) / slant));
        });
    });
}

}  // namespace landbake::detail
