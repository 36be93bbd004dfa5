// SPDX-License-Identifier: MIT
// The plain values of the API. Lengths are metres, y is up, and the waterline is y = 0.
#pragma once

#include <cstdint>

namespace landbake {

/// A point or direction on the sea plane.
struct Vec2 {
    double x = 0, z = 0;
    friend bool operator==(Vec2, Vec2) = default;
};

struct Vec3 {
    double x = 0, y = 0, z = 0;
    friend bool operator==(Vec3, Vec3) = default;
};

/// A cell of a build grid, counted from the world's origin.
struct GridCell {
    std::int32_t x = 0, z = 0;
    friend bool operator==(GridCell, GridCell) = default;
};

/// Right of a heading (x, z) is (z, -x) on a left-handed map and (-z, x) on a right-handed one.
enum class Handedness : std::uint32_t { Left, Right };

enum class IslandSize : std::uint32_t { Big, Medium, Small, Reef };

enum class FormationKind : std::uint32_t { Arch, Overhang, Stack };

/// The shape of an island's coast.
struct Profile {
    double beachWidth = 0, cliffWidth = 0, beachHeight = 0, topHeight = 0;
};

struct ImpactSettings {
    double baseDamage = 0;
    double minSpeed = 0;  ///< Metres a second.
};

struct SteeringSettings {
    double probe = 0, weight = 0, throttle = 0, minTurn = 0;
};

struct WanderSettings {
    double arrival = 0;
    std::uint32_t attempts = 0;
};

/// What a ship is and can do, in metres and seconds. Each number that it gives is from 0.001 to 10,000.
struct ShipSpec {
    double radius = 0;  ///< Of a round hull. Where it is 0, the hull has `length` and `beam`, and round ends.
    double length = 0, beam = 0;
    double speed = 0;
    double acceleration = 0, braking = 0;
    double turnRadius = 0;    ///< At full rudder. A ship with no way on does not turn.
    bool canGoAstern = true;  ///< At 0.4 of its speed.
};

enum class FeatureKind : std::uint32_t {
    Spawn,
    Portal,
    Checkpoint,
    Hazard,
    Pickup,
    Barrier,
    Switch,
    Mover,
    Surface,
    Shop
};

/// What sets a feature off.
enum class Trigger : std::uint32_t { None, Touch, Hit, Use };

enum class MoverMode : std::uint32_t { Shuttle, Loop, Once };

/// Where a hazard sends the player whom it has killed.
enum class ReturnTo : std::uint32_t { Checkpoint, Entry };

/// A feature's numbers, as docs/reference/features.md describes them. Those that its kind lacks are 0. Times
/// are seconds.
struct FeatureRules {
    Vec2 forward;  ///< A spawn's or a checkpoint's facing.
    Vec2 side;     ///< Toward the one side that it works from; zero for any.
    std::int64_t value = 0;
    double reach = 0, height = 0;
    double damage = 0;  ///< For each second. A hazard with 0 kills at once.
    double hint = 0, warning = 0, falling = 0;
    double returns = 0;  ///< 0 for never.
    double speed = 0, wait = 0, friction = 0, bounce = 0;
    Trigger on = Trigger::None;
    MoverMode mode = MoverMode::Shuttle;
    ReturnTo returnTo = ReturnTo::Checkpoint;
    std::uint8_t isStart = 0, isHeld = 0, isSolid = 0;
};

/// How a barrier stands. A hazard is closed while it is on.
enum class Passage : std::uint8_t { Open, Closed, OneWay };

struct StreamingSettings {
    double cellSize = 0;  ///< 0 where the map names its regions.
    double portalRange = 0, margin = 0, sight = 0;
    double budget = 0;  ///< Megabytes.
    std::uint32_t hops = 0;
};

}  // namespace landbake
