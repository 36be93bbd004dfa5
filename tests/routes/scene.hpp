// Seeded seas with things on them, each as the runtime has it and as the slow pilot does.
#pragma once

#include <landbake/obstacles.hpp>

#include "support/seas.hpp"
#include "support/slow_pilot.hpp"

namespace baker::test {

/// What a scene has besides land.
struct Recipe {
    int obstacles = 0, barriers = 0, oneWays = 0, tolls = 0;
    double leastCost = 1.1, mostCost = 1000;
    double unit = 0;  ///< A sixteenth of its width, or 0 for any.
};

landbake::Status put(landbake::SeaObstacles& obstacles, std::uint32_t id, const Thing& thing);

class Scene {
public:
    Scene(unsigned seed, const Recipe& recipe);

    const landbake::World& world() const { return **sea_; }
    landbake::Mask mask() const { return {{}, true, &obstacles_}; }
    const std::vector<Thing>& things() const { return things_; }
    /// Those that were put at run time, by id.
    const std::vector<Thing>& obstacles() const { return placed_; }

    /// The listed size for even turns, and otherwise any from 0 to about a unit.
    double drawClearance(int turn);
    /// On half units as often as not, where things line up.
    Vec2 drawPoint();
    /// One whose gap to all that blocks lies between these. Nothing where that is too rare.
    std::optional<Vec2> drawPoint(double leastGap, double mostGap = HUGE_VAL);
    /// A point with its clearance and 2% more.
    Vec2 drawClearPoint(double clearance);
    /// A clear point in a toll or beside it, and often very near its outline.
    Vec2 drawPointAtToll(double clearance);
    Thing drawShape(Thing::Kind kind);

    /// The map, and a line for `landbake query`, with which to look into a failure.
    std::string describe(const landbake::RouteRequest& request) const;

    Dice dice;

private:
    std::string drawLand(unsigned seed);
    Thing drawStrip();
    void add(const Thing& thing, bool isFeature);

    Frame frame_;
    double listedSize_;
    std::vector<Thing> things_, placed_;
    std::vector<std::string> features_;
    std::string text_;
    std::optional<Sea> sea_;
    landbake::SeaObstacles obstacles_;
};

}  // namespace baker::test
