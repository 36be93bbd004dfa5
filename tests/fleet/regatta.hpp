// A fleet on a small map, with a record of all that its ships do.
#pragma once

#include <functional>
#include <map>

#include <landbake/fleet.hpp>

#include "support/canal.hpp"
#include "support/seas.hpp"
#include "support/track_judge.hpp"

namespace baker::test {

using landbake::ShipActivity;
using landbake::ShipNews;
using landbake::ShipSpec;
using landbake::Status;
using ShipId = std::uint32_t;

inline constexpr ShipSpec sloop{.radius = 3, .speed = 10, .acceleration = 2, .braking = 3, .turnRadius = 15};
inline constexpr ShipSpec brig{.radius = 6, .speed = 8, .acceleration = 1, .braking = 2, .turnRadius = 25};
inline constexpr ShipSpec galleon{
    .radius = 10, .speed = 6, .acceleration = 0.5, .braking = 1, .turnRadius = 40};
inline constexpr ShipSpec barge{
    .length = 50, .beam = 8, .speed = 6, .acceleration = 0.5, .braking = 1, .turnRadius = 60};
inline constexpr std::array threeSizes{sloop, brig, galleon};

inline constexpr Vec2 northward{0, 1}, eastward{1, 0}, southward{0, -1}, westward{-1, 0};

constexpr ShipSpec aheadOnly(ShipSpec spec) {
    spec.canGoAstern = false;
    return spec;
}

/// Degrees from +z toward +x.
Vec2 bearing(double degrees);

/// Reefs with these outlines. `settings` is further members of the settings.
std::string reefs(const std::vector<std::string>& polygons, const std::vector<std::string>& features = {},
                  const std::string& settings = "");

/// No land within 5 km of the origin.
const Sea& openSea(landbake::Handedness handedness = landbake::Handedness::Left);

inline const std::string portMembers = R"("cityId": "port", "anchors": [{"at": [100, 0], "type": "Dock"}])";
/// A city on the south shore of an island from (0, 0) to (200, 200).
const Sea& portSea();

/// A game's own way of moving ships, in place of `Fleet::move`.
struct ShipPhysics {
    Vec2 current;
    double turning = 1;  ///< The true turning radius, over the one that the fleet was given.
};

class Regatta {
public:
    explicit Regatta(const Sea& sea, std::uint64_t seed = 0);

    /// All ships are added before the first step.
    ShipId add(const ShipSpec& spec, Vec2 position, Vec2 heading);
    ShipId send(const ShipSpec& spec, Vec2 position, Vec2 heading, landbake::RouteEnd goal);
    /// One that the fleet does not steer, and that keeps its course whatever is in the way.
    ShipId addPlayer(const ShipSpec& spec, Vec2 position, Vec2 heading, double speed);
    void remove(ShipId ship);

    /// One frame. It fails the test if a rudder or a throttle is out of range.
    void step();
    void run(double seconds);
    /// Whether that came about in time. It is asked before each frame.
    bool runUntil(double seconds, const std::function<bool()>& isDone);
    /// Whether each ship that was sent has arrived in time.
    bool allArrive(double seconds);
    /// Whether it has one more arrival in time.
    bool arrives(ShipId ship, double seconds);

    double now() const { return now_; }
    landbake::ShipState operator[](ShipId ship) const;
    double distance(ShipId ship, Vec2 point) const { return length((*this)[ship].position - point); }
    /// Its events so far, with a space between them: "arrived", "unreachable" or "stuck".
    std::string news(ShipId ship) const { return entries_.at(ship).news; }
    const judge::Track& track(ShipId ship) const { return entries_.at(ship).track; }
    /// The least and the most that a measure of its fixes has been.
    Interval range(ShipId ship, const std::function<double(const judge::Fix&)>& measure) const;
    judge::Tracks tracks() const;
    /// Drops the tracks so far, so that they are not judged.
    void forgetTracks();
    /// Groundings, collisions, and moves that the built-in model should not make. Empty for none.
    std::string faults() const;
    /// Where the first few ships have been, to go with a failure.
    std::string story() const;

    landbake::Fleet fleet;
    landbake::SeaObstacles obstacles;
    landbake::Mask mask{.obstacles = &obstacles};
    double frame = 1.0 / 30;
    std::optional<ShipPhysics> physics;

private:
    struct Entry {
        ShipSpec spec;
        judge::Track track;
        std::string news;
        int arrivals = 0;
        bool isSent = false, isPlayer = false, isRemoved = false;
    };

    void move(ShipId ship, const Entry& entry);
    void record();

    const Sea& sea_;
    std::map<ShipId, Entry> entries_;
    double now_ = 0, nextFix_ = 0;
};

/// To the bit.
bool areSame(const judge::Tracks& a, const judge::Tracks& b);

}  // namespace baker::test
