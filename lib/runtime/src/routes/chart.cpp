// SPDX-License-Identifier: MIT
#include "routes/chart.hpp"

#include "routes/posts.hpp"

namespace landbake::detail {
namespace {

/// The point is not rounded: a leg that dips a hair into a dear circle runs a long way within it.
bool covers(const Shape& shape, Vec2 point) {
    if (shape.polygon.empty()) return length(point - inMillimetres(shape.center)) <= shape.radius;
    bool isWithin = false;
    anyStrokeOf(shape, 0, [&](const Stroke& edge) {
        isWithin ^= (edge.from.z > point.z) != (edge.to.z > point.z) &&
                    (cross(edge.to - edge.from, point - edge.from) > 0) == (edge.to.z > edge.from.z);
        return false;
    });
    return isWithin;
}

/// The most that a way gains by going through a cheap toll, on the straight line between its ends.
double savingOf(const Hindrance& toll) {
    if (toll.shape.polygon.empty()) return (1 - toll.cost) * 2 * toll.shape.radius;
    const BoxRecord bounds = BoxRecord::of(toll.shape.polygon);
    return (1 - toll.cost) * distance(bounds.min, bounds.max);
}

}  // namespace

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
    cheap_.clear();
    const auto tryCost = [&](std::size_t index, double cost) {
        if (cost <= 0 || cost >= 1) return;
        const Hindrance hindrance = hindrances.at(static_cast<std::uint32_t>(index));
        if (hindrance.kind == Hindrance::Toll) cheap_.push(hindrance);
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
    leastToll_ = 1;
    savings_ = 0;
}

// Each toll that is ruled out leaves less to be saved on the way to the others, which may rule out more.
bool Chart::heedCheapTolls(double cost) {
    const auto isOfUse = [&](const Hindrance& toll) {
        const auto leastCostTo = [&](End end) {
            const double gap = distanceTo(toll.shape, roundedPoint(posts_[end].centre));
            return std::max(leastToll_ * gap, gap - (savings_ - savingOf(toll)));
        };
        return leastCostTo(Start) + leastCostTo(Goal) < cost;
    };
    std::span<Hindrance> heeded(cheap_.begin(), cheap_.end());
    for (std::size_t before = SIZE_MAX; heeded.size() < before;) {
        leastToll_ = 1;
        savings_ = 0;
        for (const Hindrance& toll : heeded) {
            leastToll_ = std::min(leastToll_, toll.cost);
            savings_ += savingOf(toll);
        }
        before = heeded.size();
        std::size_t kept = 0;
        for (Hindrance& toll : heeded) {
            if (isOfUse(toll)) std::swap(toll, heeded[kept++]);
        }
        heeded = heeded.first(kept);
    }
    for (const Hindrance& toll : heeded) addPostsOf(toll);
    return !heeded.empty();
}

/// Whether a point by a toll's outline is no place to bend: a ship cannot be there, or the cost is the same
/// on both sides.
bool Chart::isMoot(const Hindrance& toll, Point point) {
    return !berthAt(point, true) || hindrances_.anyNear({point, point}, [&](const Hindrance& other) {
        return other.kind == Hindrance::Toll && other.index != toll.index && other.cost >= toll.cost &&
               isNear(other.shape, point);
    });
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
    const std::size_t first = posts_.size();
    detail::addPostsOf(hindrance, *this, {posts_[Start].centre, posts_[Goal].centre}, posts_);
    if (hindrance.kind != Hindrance::Toll) return;
    const Post* end = std::remove_if(posts_.begin() + first, posts_.end(), [&](const Post& post) {
        return isMoot(hindrance, roundedPoint(post.centre));
    });
    while (posts_.end() != end) posts_.pop();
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
    return cuts_.size() > before || covers(shape, leg.from + leg.heading * (leg.length / 2));
}

/// Where tolls overlap, the highest counts.
double Chart::tollAlong(const Leg& leg) {
    for (const Hindrance& toll : tolls_) addPostsOf(toll);
    cuts_.push(leg.length);
    std::sort(cuts_.begin(), cuts_.end());
    double sum = 0;
    double done = 0;
    for (const double cut : cuts_) {
        const Vec2 middle = leg.from + leg.heading * ((done + cut) / 2);
        double cost = 0;
        for (const Hindrance& toll : tolls_) {
            if (toll.cost > cost && covers(toll.shape, middle)) cost = toll.cost;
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
