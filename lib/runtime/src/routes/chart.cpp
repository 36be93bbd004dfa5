// SPDX-License-Identifier: MIT
#include "routes/chart.hpp"

#include "routes/posts.hpp"

namespace landbake::detail {

void Chart::reserve(std::size_t count) {
    posts_.reserve(count);
    pending_.reserve(count);
    tolls_.reserve(count / 8);
    cuts_.reserve(count);
}

void Chart::open(const Tables& tables, const Hindrances& hindrances, std::int64_t clearance, Point start) {
    tables_ = &tables;
    water_ = tables.water;
    hindrances_ = hindrances;
    isHindered_ = hindrances.mayHaveAny();
    clearance_ = clearance;
    radius_ = turningRadiusOf(clearance);
    ship_ = start;
    leastToll_ = 1;
    const auto tryCost = [&](std::size_t index, double cost) {
        if (cost > 0 && cost < leastToll_ &&
            hindrances.at(static_cast<std::uint32_t>(index)).kind == Hindrance::Toll)
            leastToll_ = cost;
    };
    const Atlas& atlas = *hindrances.atlas;
    for (std::size_t i = 0; i < atlas.costs.size(); ++i) tryCost(i, atlas.costs[i]);
    for (std::size_t i = 0; i < hindrances.obstacles.all.size(); ++i)
        tryCost(atlas.features.size() + i, hindrances.obstacles.all[i].cost);
    hasPosts_.fill(isHindered_ ? hindrances_.count() : 0);
    posts_.fill(EndCount);
}

void Chart::aim(Point start, Point goal) {
    std::fill(hasPosts_.begin(), hasPosts_.end(), false);
    posts_.fill(EndCount);
    moveEnd(Start, start);
    moveEnd(Goal, goal);
}

/// A route does well enough to go round a dear circle or straight through, unless an end lies in it or
/// something else stands in the way round.
bool Chart::isLoneCircle(const Hindrance& toll) const {
    const Shape& shape = toll.shape;
    const Vec2 centre = inMillimetres(shape.center);
    const double range = shape.radius + 10.0;
    const auto holds = [&](End end) { return length(posts_[end].centre - centre) < range; };
    return shape.polygon.empty() && !holds(Start) && !holds(Goal) &&
           !anyStrokeNear(
               shape.center, shape.center, range + radius_,
               [&](const Hindrance& other) { return other.index != toll.index; },
               [&](const Stroke& stroke, bool /*isLand*/) { return stroke.gapTo(centre) < range; });
}

void Chart::addPostsOf(const Hindrance& hindrance) {
    if (std::exchange(hasPosts_[hindrance.index], true)) return;
    if (hindrance.kind == Hindrance::Toll && hindrance.cost > 1 && isLoneCircle(hindrance)) {
        posts_.push({inMillimetres(hindrance.shape.center), hindrance.shape.radius + 3.0});
        return;
    }
    detail::addPostsOf(hindrance, radius_, {posts_[Start].centre, posts_[Goal].centre}, posts_);
}

std::optional<MeshPoint> Chart::berthAt(Point point, bool isStart) {
    const auto crowds = [&](const Hindrance& hindrance) {
        return isSolid(hindrance, isStart) && isInMarginOf(hindrance.shape, inMillimetres(point));
    };
    if (isHindered_ && hindrances_.anyNear(BoxRecord::round(point, point, nearestWhole(radius_) + 2), crowds))
        return std::nullopt;
    const std::optional<MeshPoint> place = locate(water(), point);
    return place && keepsOffLand(place->triangle, {inMillimetres(point), {1, 0}}) ? place : std::nullopt;
}

bool Chart::isInMarginOf(const Shape& shape, Vec2 point) const {
    return anyStrokeOf(shape, radius_, [&](const Stroke& stroke) { return stroke.gapTo(point) < -graze; }) ||
           (!shape.polygon.empty() && placeIn(shape.polygon, roundedPoint(point)) == Within::Inside);
}

bool Chart::stops(const Hindrance& hindrance, const Leg& leg) const {
    const Shape& shape = hindrance.shape;
    if (hindrance.kind == Hindrance::OneWay)
        return wrongWayEntryOf(shape.polygon, hindrance.side, roundedPoint(leg.from), roundedPoint(leg.to()))
            .has_value();
    return anyStrokeOf(shape, radius_, [&](const Stroke& stroke) { return stroke.blocks(leg); }) &&
           !(isBeingLeft(hindrance) && isInMarginOf(shape, leg.from));
}

double Chart::weigh(const Leg& leg) { return isHindered_ ? weighAmong(leg, Stops::All) : leg.length; }

double Chart::costOf(const Leg& leg) { return isHindered_ ? weighAmong(leg, Stops::None) : leg.length; }

double Chart::weighAmong(const Leg& leg, Stops heeded) {
    tolls_.clear();
    cuts_.clear();
    const bool isStopped = hindrances_.anyWhere(boxesAlong(leg, radius_), [&](const Hindrance& hindrance) {
        if (hindrance.kind == Hindrance::Toll) {
            if (addCuts(hindrance.shape, leg)) tolls_.push(hindrance);
            return false;
        }
        const bool isHeeded =
            heeded == Stops::All || (heeded == Stops::OneWay && hindrance.kind == Hindrance::OneWay);
        if (!isHeeded || !stops(hindrance, leg)) return false;
        addPostsOf(hindrance);
        return true;
    });
    if (isStopped) return HUGE_VAL;
    return tolls_.empty() ? leg.length : tollAlong(leg);
}

/// Says whether any of the leg lies within the shape.
bool Chart::addCuts(const Shape& shape, const Leg& leg) {
    const std::size_t before = cuts_.size();
    const auto cutAt = [&](double ahead) {
        if (ahead > 0 && ahead < leg.length) cuts_.push(ahead);
    };
    if (shape.polygon.empty()) {
        forEachCrossing(leg.from, leg.heading, inMillimetres(shape.center), shape.radius,
                        [&](Vec2 point) { cutAt(leg.placeOf(point).x); });
    } else {
        anyStrokeOf(shape, 0, [&](const Stroke& edge) {
            const Vec2 a = leg.placeOf(edge.from);
            const Vec2 b = leg.placeOf(edge.to);
            if ((a.z > 0) != (b.z > 0)) cutAt((a.x * b.z - b.x * a.z) / (b.z - a.z));
            return false;
        });
    }
    return cuts_.size() > before || isNear(shape, roundedPoint(leg.from + leg.heading * (leg.length / 2)));
}

/// Where tolls overlap, the highest counts.
double Chart::tollAlong(const Leg& leg) {
    for (const Hindrance& toll : tolls_) addPostsOf(toll);
    cuts_.push(leg.length);
    std::sort(cuts_.begin(), cuts_.end());
    double sum = 0;
    double done = 0;
    for (const double cut : cuts_) {
        const Point middle = roundedPoint(leg.from + leg.heading * ((done + cut) / 2));
        double cost = 0;
        for (const Hindrance& toll : tolls_) {
            if (toll.cost > cost && isNear(toll.shape, middle)) cost = toll.cost;
        }
        sum += (cut - std::exchange(done, cut)) * (cost > 0 ? cost : 1);
    }
    return sum;
}

double Chart::weigh(const Arc& arc, std::uint32_t post) {
    if (arc.radius == 0) return 0;
    if (!hasRoom(post) && !detail::keepsOffLand(land(), arc, radius_)) return HUGE_VAL;
    if (!isHindered_) return arc.length();

    bool needsChords = false;
    const Vec2 first = arc.pointAt(arc.first);
    const Leg chord = Leg::between(first, arc.pointAt(arc.last));
    const bool isShut =
        hindrances_.anyWhere(boxesAlong(chord, radius_ + chord.length / 2), [&](const Hindrance& hindrance) {
            const bool isWall = isSolid(hindrance, false);
            needsChords = needsChords || !isWall;
            if (!isWall ||
                !anyStrokeOf(hindrance.shape, radius_,
                             [&](const Stroke& stroke) { return arc.isShutBy(stroke); }) ||
                (isBeingLeft(hindrance) && isInMarginOf(hindrance.shape, first)))
                return false;
            addPostsOf(hindrance);
            return true;
        });
    if (isShut || !needsChords) return isShut ? HUGE_VAL : arc.length();

    // Tolls and one-way passages are met by the straight pieces that will stand in for the arc.
    double sum = 0;
    Vec2 from = first;
    const auto sailTo = [&](Vec2 to) {
        sum += weighAmong(Leg::between(std::exchange(from, to), to), Stops::OneWay);
    };
    forEachCornerRound(
        arc, [](const Arc& /*piece*/, Vec2 /*corner*/) { return true; }, sailTo);
    sailTo(chord.to());
    return sum;
}

}  // namespace landbake::detail
