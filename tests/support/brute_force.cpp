#include "support/brute_force.hpp"

#include <numbers>

namespace baker::test {
namespace {

using Real = long double;
using Spot = BruteForce::Spot;
using Edge = BruteForce::Edge;

Spot spotOf(Vec2 point) { return {std::round(point.x * 1000), std::round(point.z * 1000)}; }
Spot between(Spot a, Spot b, Real share) { return {a.x + (b.x - a.x) * share, a.z + (b.z - a.z) * share}; }
Real area(Spot a, Spot b, Spot c) { return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x); }
Real span(Spot a, Spot b) { return std::sqrt((b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z)); }

Real footOf(Spot p, Spot a, Spot b) {
    const Real squared = (b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z);
    return squared == 0 ? 0 : ((p.x - a.x) * (b.x - a.x) + (p.z - a.z) * (b.z - a.z)) / squared;
}

Real toSegment(Spot p, Spot a, Spot b) {
    const Real foot = footOf(p, a, b);
    return foot <= 0 ? span(p, a) : (foot >= 1 ? span(p, b) : std::abs(area(a, b, p)) / span(a, b));
}

/// The shares of ab at which it meets an edge, or begins or ends running along it.
std::vector<Real> meetings(Spot a, Spot b, const Edge& edge) {
    const Real first = area(edge.from, edge.to, a);
    const Real second = area(edge.from, edge.to, b);
    if (first * second > 0 || area(a, b, edge.from) * area(a, b, edge.to) > 0) return {};
    if (first != second) return {first / (first - second)};
    std::vector<Real> shares;
    for (const Spot end : {edge.from, edge.to}) {
        if (toSegment(end, a, b) == 0) shares.push_back(footOf(end, a, b));
    }
    return shares;
}

}  // namespace

BruteForce::BruteForce(const Map& map) {
    for (std::size_t island = 0; island < map.islands.size(); ++island) {
        for (const Ring& ring : map.islands[island].rings) {
            for (std::size_t i = 0; i < ring.size(); ++i)
                edges_.push_back({spotOf(toMetres(ring[i])), spotOf(toMetres(after(ring, i))), island});
        }
    }
    // A piece of an edge between two crossings is shore if there is water just off its middle.
    for (const Edge& edge : edges_) {
        std::vector<Real> cuts{0, 1};
        for (const Edge& other : edges_)
            std::ranges::copy(meetings(edge.from, edge.to, other), std::back_inserter(cuts));
        std::ranges::sort(cuts);
        const Real hair = 1e-6L / span(edge.from, edge.to);
        const Spot off{(edge.to.z - edge.from.z) * hair, (edge.from.x - edge.to.x) * hair};
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const Spot middle = between(edge.from, edge.to, (cuts[i - 1] + cuts[i]) / 2);
            if (cuts[i] - cuts[i - 1] < 100 * hair) continue;
            if (islandAtSpot({middle.x + off.x, middle.z + off.z}) &&
                islandAtSpot({middle.x - off.x, middle.z - off.z}))
                continue;
            shores_.push_back({between(edge.from, edge.to, cuts[i - 1]), between(edge.from, edge.to, cuts[i]),
                               edge.island});
        }
    }
}

std::optional<std::size_t> BruteForce::islandAtSpot(Spot spot) const {
    bool odd = false;
    for (std::size_t i = 0; i < edges_.size(); ++i) {
        const auto& [a, b, island] = edges_[i];
        if (area(a, b, spot) == 0 && toSegment(spot, a, b) == 0) return island;
        // A ray to the north, where the runtime's goes west.
        if ((a.x > spot.x) != (b.x > spot.x) && (area(a, b, spot) < 0) == (b.x > a.x)) odd = !odd;
        if (odd && (i + 1 == edges_.size() || edges_[i + 1].island != island)) return island;
    }
    return std::nullopt;
}

std::optional<std::size_t> BruteForce::islandAt(Vec2 point) const { return islandAtSpot(spotOf(point)); }

std::optional<double> BruteForce::firstLand(Vec2 from, Vec2 to) const {
    if (islandAt(from)) return 0;
    std::optional<double> first;
    for (const Edge& edge : edges_) {
        for (const Real share : meetings(spotOf(from), spotOf(to), edge))
            first = std::min(first.value_or(1), double(share));
    }
    return first;
}

Real BruteForce::gapOfSpots(Spot from, Spot to) const {
    Real least = INFINITY;
    for (const Edge& edge : edges_) {
        if (!meetings(from, to, edge).empty()) return 0;
        least = std::min({least, toSegment(edge.from, from, to), toSegment(from, edge.from, edge.to),
                          toSegment(to, edge.from, edge.to)});
    }
    return islandAtSpot(from) ? 0 : least;
}

double BruteForce::gap(Vec2 from, Vec2 to) const {
    return double(gapOfSpots(spotOf(from), spotOf(to))) / 1000;
}

double BruteForce::shoreDistance(Vec2 point) const {
    Real least = INFINITY;
    for (const Edge& shore : shores_) least = std::min(least, toSegment(spotOf(point), shore.from, shore.to));
    return double(least) / 1000 * (islandAt(point) ? -1 : 1);
}

std::vector<Spot> BruteForce::spotsRoundCorners(Real reach) const {
    constexpr int sides = 48;
    const Real radius = reach / std::cos(std::numbers::pi_v<Real> / sides) * 1.0001L;
    std::vector<Spot> spots;
    for (const Edge& edge : edges_) {
        for (int i = 0; i < sides; ++i) {
            const Real angle = (2 * i + 1) * std::numbers::pi_v<Real> / sides;
            const Spot spot{edge.from.x + radius * std::cos(angle), edge.from.z + radius * std::sin(angle)};
            if (gapOfSpots(spot, spot) >= reach) spots.push_back(spot);
        }
    }
    return spots;
}

double BruteForce::shortestWay(Vec2 from, Vec2 to, double clearance) const {
    std::vector<Spot> spots = spotsRoundCorners(clearance * 1000);
    spots.insert(spots.begin(), {spotOf(from), spotOf(to)});
    std::vector<Real> costs(spots.size(), INFINITY);
    std::vector<bool> isDone(spots.size());
    costs[0] = 0;
    for (std::size_t at = 0; at != 1 && costs[at] < INFINITY;) {
        isDone[at] = true;
        std::size_t best = 1;
        for (std::size_t next = 1; next < spots.size(); ++next) {
            if (isDone[next]) continue;
            const Real cost = costs[at] + span(spots[at], spots[next]);
            if (cost < costs[next] && gapOfSpots(spots[at], spots[next]) >= clearance * 1000)
                costs[next] = cost;
            if (costs[next] + span(spots[next], spots[1]) < costs[best] + span(spots[best], spots[1]))
                best = next;
        }
        at = best;
    }
    return double(costs[1]) / 1000;
}

}  // namespace baker::test
