// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/traffic.hpp"

namespace landbake::detail {

// What a plan may come to, in beats lost.
inline constexpr double costOfHalt = 3;    ///< It has to stop short of something.
inline constexpr double costOfBrush = 20;  ///< For each beat within its margin that it can no longer put off.
inline constexpr double costOfTrap = 300;  ///< It is left where it cannot turn round.
inline constexpr double costOfCrash = 1000;

/// How a dodge would turn out.
struct Outcome {
    Dodge dodge;
    double risk = 0;
    double cost = HUGE_VAL;  ///< The risk, and the beats that the ship still needs.
    bool halts = false;
    std::array<Vec2, Track::beats + 1> points;
};

/// Sails a ship ahead of time, a beat at a step, among land and the tracks of other ships.
class Forecast {
public:
    Forecast(const Ship& ship, const Scene& scene);

    bool isSlow() const { return beats_ > Track::beats; }
    /// It gives up, with an infinite cost, once that is sure to be above the limit.
    Outcome of(const Dodge& dodge, double limit) const;

private:
    /// The ship, some way into a plan.
    struct Run : Standing {
        double gap = 0;  ///< From its hull to land; far from land, it may be less than that.
        std::uint32_t beat = 0;
        double sailed = 0;
        Traffic::Watch watch{};
    };

    double gapToLand(const Motion& motion) const;
    Run stepFrom(const Run& run) const;
    Meeting meetLand(const Run& before, Run& after) const;
    bool canPutOff(const Meeting& meeting, const Run& before) const;
    void advance(Run& run, Outcome& outcome) const;
    bool hasStopped(const Run& run) const;
    double beatsToGo(const Run& run) const;
    bool canTurnRound(const Run& run) const;
    bool findsOpenWater(Run run) const;

    const Ship& ship_;
    const Build& build_;
    SeaRoom sea_;
    std::uint32_t beats_;
    Traffic traffic_;
    double gap_;  ///< Now.
    double creep_, caution_;
};

}  // namespace landbake::detail
