// The sea queries, worked out again from the map's rings by looking at every edge, with none of the runtime's
// geometry. Points are metres on whole millimetres.
#pragma once

#include <optional>
#include <vector>

#include "source/map/map.hpp"

namespace baker::test {

class BruteForce {
public:
    explicit BruteForce(const Map& map);

    std::optional<std::size_t> islandAt(Vec2 point) const;
    /// The share of the way at which a segment first meets land.
    std::optional<double> firstLand(Vec2 from, Vec2 to) const;
    /// From a segment to the nearest edge; 0 when it meets land.
    double gap(Vec2 from, Vec2 to) const;
    /// To the nearest place where land meets water; negative on land.
    double shoreDistance(Vec2 point) const;
    /// The length of a way that keeps the clearance, within 0.3% of the clearance of the shortest. Infinite
    /// when it finds none.
    double shortestWay(Vec2 from, Vec2 to, double clearance) const;

    struct Spot {
        long double x, z;  ///< Millimetres. A product of two differences is exact.
    };
    struct Edge {
        Spot from, to;
        std::size_t island;
    };
    const std::vector<Edge>& edges() const { return edges_; }

private:
    std::optional<std::size_t> islandAtSpot(Spot spot) const;
    long double gapOfSpots(Spot from, Spot to) const;
    std::vector<Spot> spotsRoundCorners(long double reach) const;

    std::vector<Edge> edges_, shores_;
};

}  // namespace baker::test
