// Judges ships by their tracks and the map's polygons alone. It has its own geometry, and asks the runtime no
// question, so that it cannot share a fault with the helm.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include <landbake/world.hpp>

namespace baker::test::judge {

using landbake::Vec2;

struct Fix {
    double time = 0;
    Vec2 position;
    double heading = 0;  ///< Degrees from +z toward +x.
    double speed = 0;
};

/// Between two fixes, a ship is taken to sail the arc that its change of heading gives.
struct Track {
    std::uint32_t ship = 0;
    double radius = 0, turnRadius = 0;
    std::vector<Fix> fixes;

    // A CSV has none of these.
    double keel = 0;  ///< The hull is all within `radius` of a line of this length, along the heading.
    double topSpeed = HUGE_VAL;
    double acceleration = 5;  ///< Or its braking, where that is greater.
};

using Tracks = std::vector<Track>;

/// Each is an outline, and then its holes.
using Shores = std::vector<std::vector<std::vector<Vec2>>>;

/// One that lasts is given once, where it begins.
struct Fault {
    std::uint32_t ship = 0;
    double time = 0;
    Vec2 place;
    std::string what;
};

using Faults = std::vector<Fault>;

/// Reads what `landbake sail --track` writes, and throws at anything else.
Tracks readTracks(const std::string& csv);

/// Gives each the speed of its size among the three that `landbake sail` has by default. Throws at another.
void setUsualSpeeds(Tracks& tracks);

/// The islands.
Shores shoresOf(const landbake::World& world);
/// The barriers that are closed in a new game.
Shores barriersOf(const landbake::World& world);

Faults groundings(const Tracks& tracks, const Shores& shores);
/// The tracks have their fixes at the same times, though some may end sooner.
Faults collisions(const Tracks& tracks);
/// Ships that, from any fix on, stay within 2.5 turning radii of it for five minutes.
Faults stuckShips(const Tracks& tracks);
/// Moves that a ship's speed, acceleration and turning radius do not allow, and moves sideways.
Faults impossibleMoves(const Tracks& tracks);

/// A line for each of the first few. Empty for none.
std::string describe(const Faults& faults);

}  // namespace baker::test::judge
