#include "support/slow_pilot.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <tuple>
#include <utility>

namespace baker::test {
namespace {

using Place = std::complex<double>;
using Way = SlowPilot::Way;

Place placeOf(Vec2 point) { return {point.x, point.z}; }
Vec2 pointOf(Place place) { return {place.real(), place.imag()}; }
double sizeOf(Place way) { return std::sqrt(way.real() * way.real() + way.imag() * way.imag()); }
double span(Vec2 a, Vec2 b) { return sizeOf(placeOf(b) - placeOf(a)); }
Vec2 between(Vec2 a, Vec2 b, double share) { return {a.x + (b.x - a.x) * share, a.z + (b.z - a.z) * share}; }
double area(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x); }

/// The `i`th of `count` points round a circle.
Vec2 pointRound(Vec2 centre, double radius, double i, int count) {
    return pointOf(placeOf(centre) + std::polar(radius, 2 * std::numbers::pi * i / count));
}

double shareAt(Vec2 point, Vec2 a, Vec2 b) {
    const double ahead = (point.x - a.x) * (b.x - a.x) + (point.z - a.z) * (b.z - a.z);
    return a == b ? 0 : ahead / ((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z));
}
Vec2 footOn(Vec2 point, Vec2 a, Vec2 b) { return between(a, b, std::clamp(shareAt(point, a, b), 0.0, 1.0)); }
double toSegment(Vec2 point, Vec2 a, Vec2 b) { return span(point, footOn(point, a, b)); }

bool doCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return (area(a, b, c) > 0) != (area(a, b, d) > 0) && (area(c, d, a) > 0) != (area(c, d, b) > 0);
}
/// The share of ab at which it meets the line cd.
double crossingOf(Vec2 a, Vec2 b, Vec2 c, Vec2 d) { return area(c, d, a) / (area(c, d, a) - area(c, d, b)); }

template <class Visit>
void forEachEdge(const Thing& thing, Visit visit) {
    for (const std::vector<Vec2>& ring : thing.rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
    }
}

bool blocks(const Thing& thing) { return thing.kind == Thing::Wall || thing.kind == Thing::Hazard; }

/// Corners of polygons that lie just outside the clearance round each corner, or round the circle.
void addMarksRound(const Thing& thing, double clearance, Way& marks) {
    const int sides = thing.rings.empty() ? 96 : (clearance < 0.05 ? 8 : 40);
    const double reach = (thing.radius + clearance) / std::cos(std::numbers::pi / sides) * 1.0001;
    const auto addRound = [&](Vec2 centre) {
        for (int i = 0; i < sides; ++i) marks.push_back(pointRound(centre, reach, i + 0.5, sides));
    };
    if (thing.rings.empty()) addRound(thing.centre);
    forEachEdge(thing, [&](Vec2 corner, Vec2 /*next*/) { addRound(corner); });
}

/// Points a little to either side of the outline.
void addMarksAlong(const Thing& thing, Way& marks) {
    constexpr int count = 48;
    constexpr double off = 0.005;
    for (int i = 0; thing.rings.empty() && i < count; ++i) {
        for (const double radius : {thing.radius * 1.003 + off, std::abs(thing.radius - off)})
            marks.push_back(pointRound(thing.centre, radius, i, count));
    }
    double perimeter = 0;
    forEachEdge(thing, [&](Vec2 a, Vec2 b) { perimeter += span(a, b); });
    forEachEdge(thing, [&](Vec2 a, Vec2 b) {
        const Place aside = (placeOf(b) - placeOf(a)) * Place(0, off / span(a, b));
        const int pieces = thing.kind == Thing::Toll ? int(count * span(a, b) / perimeter) + 1 : 2;
        for (int i = 0; i < 8; ++i) marks.push_back(pointRound(a, off, i + 0.5, 8));
        for (int i = 1; i < pieces; ++i) {
            const Place on = placeOf(between(a, b, double(i) / pieces));
            marks.insert(marks.end(), {pointOf(on + aside), pointOf(on - aside)});
        }
    });
}

/// An edge or, where its ends are the same, a circle.
struct Bank {
    Vec2 from, to;
    double radius = 0;
};

/// The edges and circles, and a point wherever two edges cross.
std::vector<Bank> banksOf(const std::vector<Thing>& things) {
    std::vector<Bank> banks;
    for (const Thing& thing : things) {
        if (thing.rings.empty()) banks.push_back({thing.centre, thing.centre, thing.radius});
        forEachEdge(thing, [&](Vec2 a, Vec2 b) { banks.push_back({a, b}); });
    }
    for (std::size_t i = banks.size(); i-- > 0;) {
        for (std::size_t k = 0; k < i; ++k) {
            const Bank a = banks[i];
            const Bank b = banks[k];
            if (!doCross(a.from, a.to, b.from, b.to)) continue;
            const Vec2 point = between(a.from, a.to, crossingOf(a.from, a.to, b.from, b.to));
            banks.push_back({point, point});
        }
    }
    return banks;
}

/// The feet of a point on the edges that it is abreast of, or all but.
std::vector<Vec2> feetOf(Vec2 point, const std::vector<Bank>& banks) {
    std::vector<Vec2> feet;
    for (const Bank& bank : banks) {
        if (bank.from != bank.to && std::abs(shareAt(point, bank.from, bank.to) - 0.5) < 0.51)
            feet.push_back(footOn(point, bank.from, bank.to));
    }
    return feet;
}

/// Takes in the water at one end of a way, where that lies between two edges that face each other.
void narrowAtEnd(Vec2 end, const std::vector<Bank>& banks, const SlowPilot& pilot,
                 SlowPilot::Widths& widths) {
    const std::vector<Vec2> feet = feetOf(end, banks);
    for (const Vec2 one : feet) {
        for (const Vec2 other : feet) {
            const double width = span(end, one) + span(end, other);
            const double cosine = shareAt(one, end, other) * span(end, other) / span(end, one);
            if (cosine > -0.69) continue;
            widths.least = std::min(widths.least, width);
            const Vec2 middle = between(one, other, 0.5);
            if (pilot.gap(middle, middle) > width / 2 - 1e-6) widths.most = std::min(widths.most, width);
        }
    }
}

}  // namespace

bool Thing::holds(Vec2 point) const {
    if (rings.empty()) return span(point, centre) <= radius;
    bool isOdd = false;
    forEachEdge(*this, [&](Vec2 a, Vec2 b) {
        if ((a.x > point.x) != (b.x > point.x) && (area(a, b, point) < 0) == (b.x > a.x)) isOdd = !isOdd;
    });
    return isOdd;
}

std::vector<double> Thing::crossings(Vec2 from, Vec2 to) const {
    std::vector<double> shares;
    const double middle = shareAt(centre, from, to);
    const double beside = span(centre, between(from, to, middle));
    if (rings.empty() && beside < radius && from != to) {
        const double half = std::sqrt(radius * radius - beside * beside) / span(from, to);
        shares = {middle - half, middle + half};
        std::erase_if(shares, [](double share) { return share < 0 || share > 1; });
    }
    forEachEdge(*this, [&](Vec2 a, Vec2 b) {
        if (doCross(from, to, a, b)) shares.push_back(crossingOf(from, to, a, b));
    });
    std::ranges::sort(shares);
    return shares;
}

double Thing::gap(Vec2 from, Vec2 to) const {
    if (rings.empty()) return toSegment(centre, from, to) - radius;
    const auto toOutline = [&](Vec2 first, Vec2 last) {
        double least = HUGE_VAL;
        forEachEdge(*this, [&](Vec2 a, Vec2 b) {
            least =
                std::min({least, toSegment(a, first, last), toSegment(first, a, b), toSegment(last, a, b)});
        });
        return least;
    };
    std::vector<double> cuts = crossings(from, to);
    if (cuts.empty() && !holds(from)) return toOutline(from, to);
    cuts.push_back(1);
    double depth = 0;
    double done = 0;
    for (const double cut : cuts) {
        const Vec2 middle = between(from, to, (std::exchange(done, cut) + cut) / 2);
        if (holds(middle)) depth = std::max(depth, toOutline(middle, middle));
    }
    return -depth;
}

SlowPilot::SlowPilot(std::vector<Thing> things, Vec2 start) : things_(std::move(things)), start_(start) {
    for (const Thing& thing : things_) {
        const Vec2 first = thing.rings.empty() ? thing.centre : thing.rings[0][0];
        Bounds bounds{{first.x - thing.radius, first.z - thing.radius},
                      {first.x + thing.radius, first.z + thing.radius}};
        forEachEdge(thing, [&](Vec2 corner, Vec2 /*next*/) {
            bounds = {{std::min(bounds.least.x, corner.x), std::min(bounds.least.z, corner.z)},
                      {std::max(bounds.most.x, corner.x), std::max(bounds.most.z, corner.z)}};
        });
        bounds_.push_back(bounds);
        if (thing.kind == Thing::Toll) leastCost_ = std::min(leastCost_, thing.cost);
    }
}

bool SlowPilot::Bounds::isBeyond(Vec2 from, Vec2 to, double reach) const {
    return std::min(from.x, to.x) > most.x + reach || std::max(from.x, to.x) < least.x - reach ||
           std::min(from.z, to.z) > most.z + reach || std::max(from.z, to.z) < least.z - reach;
}

bool SlowPilot::isLeaving(const Thing& thing, Vec2 from, double margin) const {
    return margin >= 0 && thing.kind == Thing::Hazard && thing.gap(start_, start_) <= 1e-6 &&
           thing.gap(from, from) <= margin + 1e-6;
}

double SlowPilot::gap(Vec2 from, Vec2 to, double margin) const {
    double least = HUGE_VAL;
    for (const Thing& thing : things_) {
        if (blocks(thing) && !isLeaving(thing, from, margin)) least = std::min(least, thing.gap(from, to));
    }
    return least;
}

bool SlowPilot::goesWrongWay(Vec2 from, Vec2 to) const {
    bool isWrong = false;
    for (const Thing& thing : things_) {
        if (thing.kind != Thing::OneWay) continue;
        forEachEdge(thing, [&](Vec2 a, Vec2 b) {
            const double facing = ((b.z - a.z) * thing.side.x - (b.x - a.x) * thing.side.z) / span(a, b);
            const bool onlyTouches =
                std::min({toSegment(a, from, to), toSegment(b, from, to), toSegment(to, a, b)}) < 1e-7;
            isWrong |= facing < 0.4999 && area(a, b, to) > 0 && doCross(from, to, a, b) && !onlyTouches;
        });
    }
    return isWrong;
}

bool SlowPilot::canSail(Vec2 from, Vec2 to, double clearance) const {
    for (std::size_t i = 0; i < things_.size(); ++i) {
        const Thing& thing = things_[i];
        if (!blocks(thing) || bounds_[i].isBeyond(from, to, clearance)) continue;
        if (from == start_ && isLeaving(thing, from, 0) && thing.gap(to, to) >= clearance) continue;
        if (!thing.crossings(from, to).empty() || thing.gap(from, to) < clearance) return false;
    }
    return !goesWrongWay(from, to);
}

double SlowPilot::costOf(Vec2 from, Vec2 to) const {
    std::vector<const Thing*> tolls;
    std::vector<double> cuts;
    for (std::size_t i = 0; i < things_.size(); ++i) {
        if (things_[i].kind != Thing::Toll || bounds_[i].isBeyond(from, to, 0)) continue;
        tolls.push_back(&things_[i]);
        std::ranges::copy(things_[i].crossings(from, to), std::back_inserter(cuts));
    }
    if (tolls.empty()) return span(from, to);
    cuts.push_back(1);
    std::ranges::sort(cuts);
    double sum = 0;
    double done = 0;
    for (const double cut : cuts) {
        double cost = 0;
        for (const Thing* toll : tolls) {
            if (toll->holds(between(from, to, (done + cut) / 2))) cost = std::max(cost, toll->cost);
        }
        sum += (cut - std::exchange(done, cut)) * (cost > 0 ? cost : 1);
    }
    return sum * span(from, to);
}

double SlowPilot::costOf(const Way& way) const {
    double sum = 0;
    for (std::size_t i = 1; i < way.size(); ++i) sum += costOf(way[i - 1], way[i]);
    return sum;
}

/// The places where a way may turn. The first is the start.
Way SlowPilot::marksFor(double clearance) const {
    Way marks;
    for (const Thing& thing : things_)
        blocks(thing) ? addMarksRound(thing, clearance, marks) : addMarksAlong(thing, marks);
    std::erase_if(marks, [&](Vec2 mark) { return !canSail(mark, mark, clearance); });
    marks.insert(marks.begin(), start_);
    return marks;
}

Way SlowPilot::cheapestWay(Vec2 goal, double clearance) const {
    Way marks = marksFor(clearance);
    const std::size_t last = marks.size();
    marks.push_back(goal);
    std::vector<double> costs(marks.size(), HUGE_VAL);
    std::vector<std::size_t> previous(marks.size());
    std::vector<bool> isDone(marks.size());
    const auto estimate = [&](std::size_t i) { return costs[i] + leastCost_ * span(marks[i], goal); };
    costs[0] = 0;
    for (std::size_t at = 0; at != last;) {
        isDone[at] = true;
        std::size_t best = last;
        for (std::size_t next = last; next > 0; --next) {
            if (isDone[next]) continue;
            if (costs[at] + leastCost_ * span(marks[at], marks[next]) < costs[next]) {
                const double cost = costs[at] + costOf(marks[at], marks[next]);
                if (cost < costs[next] && canSail(marks[at], marks[next], clearance))
                    std::tie(costs[next], previous[next]) = std::pair(cost, at);
            }
            if (estimate(next) < estimate(best)) best = next;
        }
        at = best;
    }
    if (costs[last] == HUGE_VAL) return {};
    Way way{goal};
    for (std::size_t at = last; at != 0; at = previous[at]) way.insert(way.begin(), marks[previous[at]]);
    tighten(way, clearance);
    return way;
}

/// Nudges each turn for as long as that makes the way cheaper, since the marks along a toll are far apart.
void SlowPilot::tighten(Way& way, double clearance) const {
    constexpr int directions = 16;
    for (double step = span(way.front(), way.back()) / 16; step > 0.002; step *= 0.8) {
        for (std::size_t i = 1; i + 1 < way.size(); ++i) {
            const auto costBy = [&](Vec2 turn) {
                return costOf(way[i - 1], turn) + costOf(turn, way[i + 1]);
            };
            for (int k = 0; k < directions; ++k) {
                const Vec2 moved = pointRound(way[i], step, k + step, directions);
                if (costBy(moved) < costBy(way[i]) && canSail(way[i - 1], moved, clearance) &&
                    canSail(moved, way[i + 1], clearance))
                    way[i] = moved;
            }
        }
    }
}

/// Takes ever smaller steps, each of which comes nearer to the goal.
Vec2 SlowPilot::creep(Vec2 from, Vec2 goal, double clearance) const {
    constexpr int directions = 24;
    for (double step = span(from, goal); step > 0.001; step *= 0.7) {
        for (int k = 0; k < directions; ++k) {
            const Vec2 moved = pointRound(from, step, k + step, directions);
            if (span(moved, goal) < span(from, goal) && canSail(from, moved, clearance)) from = moved;
        }
    }
    return from;
}

Vec2 SlowPilot::nearestTo(Vec2 goal, double clearance) const {
    Way marks = marksFor(clearance);
    auto reachedEnd = marks.begin() + 1;
    for (auto at = marks.begin(); at != reachedEnd; ++at)
        reachedEnd =
            std::partition(reachedEnd, marks.end(), [&](Vec2 to) { return canSail(*at, to, clearance); });
    marks.erase(reachedEnd, marks.end());
    // Creeping from every mark would be slow, and neighbours creep to the same place.
    const std::size_t stride = marks.size() / 40 + 1;
    Way ends;
    for (std::size_t i = 0; i < marks.size(); i += stride) ends.push_back(creep(marks[i], goal, clearance));
    const auto toGoal = [&](Vec2 point) { return span(point, goal); };
    ends.push_back(creep(std::ranges::min(marks, {}, toGoal), goal, clearance));
    return std::ranges::min(ends, {}, toGoal);
}

SlowPilot::Widths SlowPilot::widthsOf(const Way& way) const {
    std::vector<Thing> solid;
    std::ranges::copy_if(things_, std::back_inserter(solid),
                         [&](const Thing& thing) { return blocks(thing) && !isLeaving(thing, start_, 0); });
    const SlowPilot amongSolid(solid, start_);
    Widths widths{HUGE_VAL, HUGE_VAL};
    const auto tryLine = [&](const Bank& tip, Vec2 end, double endRadius) {
        const double width = span(tip.from, end) - tip.radius - endRadius;
        for (std::size_t i = 1; i < way.size() && width < widths.most && width > 0; ++i) {
            const bool doesCross = doCross(way[i - 1], way[i], tip.from, end);
            const double toEnds =
                std::min(toSegment(way[0], tip.from, end), toSegment(way.back(), tip.from, end));
            if (doesCross || toEnds < 0.002) widths.least = std::min(widths.least, width);
            if (!doesCross || toEnds < 0.002) continue;
            const Vec2 middle = between(tip.from, end, (tip.radius + width / 2) / span(tip.from, end));
            if (amongSolid.gap(middle, middle) > width / 2 - 1e-6) widths.most = width;
        }
    };
    const std::vector<Bank> banks = banksOf(solid);
    for (const Bank& tip : banks) {
        for (const Bank& other : banks) {
            tryLine(tip, other.from, other.radius);
            tryLine(tip, footOn(tip.from, other.from, other.to), other.radius);
        }
    }
    for (const Vec2 end : {way.front(), way.back()}) narrowAtEnd(end, banks, amongSolid, widths);
    return widths;
}

}  // namespace baker::test
