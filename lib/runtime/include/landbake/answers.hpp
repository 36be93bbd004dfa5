// SPDX-License-Identifier: MIT
// What the queries of a world take and give.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include <landbake/api.h>
#include <landbake/routes.hpp>

namespace landbake {

namespace detail {
struct Workspace;
}

/// A place where land meets water or, with a mask, on the outline of a feature or an obstacle. It has one of
/// the three.
struct Hit {
    Vec2 point;
    Vec2 normal;  ///< A unit vector toward the sea.
    double distance = 0;
    Island island;
    Feature feature;
    std::optional<std::uint32_t> obstacle;  ///< Its id.
};

struct Steering {
    Vec2 push;
    double turn = 0;  ///< Positive to the ship's right.
    double throttle = 1;
};

struct Damage {
    std::int64_t damage = 0;
    std::string_view faction;
};

struct Waypoint {
    Vec2 point;
    /// No draw passed. This is the farthest from land of those in the ship's sight, or else where the ship
    /// is.
    bool fallback = false;
};

/// Steele, Lea and Flood's SplitMix64, which gives the same numbers on every platform. Any seed will do.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() noexcept {
        std::uint64_t bits = state += 0x9E37'79B9'7F4A'7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EBU;
        return bits ^ (bits >> 31U);
    }
    /// From 0 up to, but not including, 1.
    double share() noexcept { return static_cast<double>(next() >> 11U) * 0x1p-53; }
};

/// Working memory for the queries that give lists. Keep one for each thread; it may serve several worlds. The
/// first call of each kind sizes it for its water, grid or world. After that nothing is allocated, unless one
/// search outgrows that room.
class LANDBAKE_API Scratch {
public:
    Scratch() noexcept;
    Scratch(Scratch&& other) noexcept;
    Scratch& operator=(Scratch&& other) noexcept;
    ~Scratch();

private:
    friend class World;
    /// Null when memory runs out.
    LANDBAKE_HIDDEN detail::Workspace* workspace() noexcept;

    std::unique_ptr<detail::Workspace> workspace_;
};

}  // namespace landbake
