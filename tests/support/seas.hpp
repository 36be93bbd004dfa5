// Whole maps for the runtime's tests.
#pragma once

#include <landbake/world.hpp>

#include "support/dice.hpp"
#include "support/maps.hpp"

namespace baker::test {

/// A map, baked and opened.
class Sea {
public:
    explicit Sea(const std::string& text);
    /// Reefs named "0", "1" and so on, with these clearances, as JSON.
    Sea(const std::vector<std::string>& polygons, const std::string& clearances);

    const landbake::World* operator->() const { return &world_; }
    const landbake::World& operator*() const { return world_; }
    const Build& built() const { return built_; }

    const Land& land() const { return tablesOf(world_).land; }
    const Water& water() const { return tablesOf(world_).water; }

    /// Empty when there is none.
    std::vector<Vec2> route(Vec2 from, Vec2 to, std::optional<double> clearance = {}) const;
    landbake::Status routeStatus(Vec2 from, Vec2 to, std::optional<double> clearance = {}) const;

private:
    Build built_;
    landbake::World world_;
    mutable landbake::Scratch scratch_;
};

double lengthOf(const std::vector<Vec2>& points);

/// Where a generated map lies: in a square of 16 units from its least corner.
struct Frame {
    Vec2 corner;
    double unit;

    Vec2 at(double x, double z) const { return toMetres(toGrid(corner + Vec2{x, z} * unit)); }
    Vec2 anywhere(Dice& dice) const { return at(dice.between(0, 16), dice.between(0, 16)); }
};

/// At the origin and at each corner of the coordinate limit, in turn.
Frame frameFor(unsigned seed, double unit);

/// Boxes, triangles and atolls on whole units, which overlap, share edges and touch at corners.
std::string latticeMap(Dice& dice, const Frame& frame, int islands, const std::string& clearances);

/// Ragged islands, which may overlap.
std::string raggedMap(Dice& dice, const Frame& frame, int islands, int vertices,
                      const std::string& clearances);

/// How many maps a seeded test takes: `usual`, times LANDBAKE_SEAS where that is set.
unsigned seaCount(unsigned usual);

}  // namespace baker::test
