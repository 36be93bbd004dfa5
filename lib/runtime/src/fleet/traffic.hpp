// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// What a ship comes near in one beat of a plan.
struct Meeting {
    /// How far it gets into its margin as it closes: above 0 within it, and 1 where they touch.
    double depth = 0;
    const Ship* ship = nullptr;  ///< Null for land.
    double unease = 0;           ///< What it would give to be farther off, in beats lost.

    /// The deeper of the two, with the unease of both.
    Meeting with(const Meeting& other) const {
        const Meeting& deeper = other.depth > depth ? other : *this;
        return {deeper.depth, deeper.ship, unease + other.unease};
    }
};

/// The nearest ships round one, as it expects them to go for so many of its beats.
class Traffic {
public:
    static constexpr std::size_t most = 10;
    /// For each, the first beat of a plan at which it could be near.
    using Watch = std::array<std::uint8_t, most>;

    Traffic(const Ship& ship, const Scene& scene, std::uint32_t beats);

    /// The ship goes from one motion to the next in this beat, of which the first is 1.
    Meeting meet(const Motion& before, const Motion& after, std::uint32_t beat, Watch& watch) const;

private:
    struct Neighbour {
        const Ship* ship = nullptr;
        Vec2 strayed;             ///< From its track, since that was made.
        std::uint32_t beats = 0;  ///< Nothing is known of it after so many.
        double stride = 0;        ///< The most by which the two can close in a beat.
        double comfort = 0;       ///< The water that this ship likes to have between them.
    };

    Neighbour neighbourOf(const Ship& other) const;
    Vec2 pointOf(const Neighbour& neighbour, std::uint32_t beat) const;
    Meeting pass(const Motion& before, const Motion& after, const Neighbour& neighbour,
                 std::uint32_t beat) const;

    const Ship& ship_;
    const Scene& scene_;
    std::uint32_t beats_;
    std::array<Neighbour, most> neighbours_;
    std::size_t count_ = 0;
};

}  // namespace landbake::detail
