// A way to play a world, from a new game to all that it offers.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// docs/reference/features.md says what each kind does, and which members it has.
struct Step {
    enum Kind {
        Start,
        Grant,
        Earn,
        Sail,
        Wait,
        Board,
        Ride,
        Use,
        Hit,
        Put,
        Remove,
        Buy,
        Arrive,
        Have,
        Visit
    };

    Kind kind = Start;
    std::string map;
    std::string id;    ///< A feature's, or a city's.
    std::string name;  ///< A flag, a counter, an item, or a kind of actor.
    Point to;
    double amount = 0;  ///< Seconds, or a count.
};

/// In the order of `Step::Kind`.
inline constexpr std::array<std::string_view, 15> stepNames = {"start",  "grant", "earn",   "sail", "wait",
                                                               "board",  "ride",  "use",    "hit",  "put",
                                                               "remove", "buy",   "arrive", "have", "visit"};

/// Each `Start` begins a new game. There are several only where one game cannot have everything.
using Walkthrough = std::vector<Step>;

}  // namespace baker
