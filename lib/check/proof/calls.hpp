#pragma once

#include "check/proof/rooms.hpp"

namespace baker {

/// Something that a mover comes to on its way.
struct MoverCall {
    enum Kind {
        Touch,    ///< A passenger can set off the feature `index`.
        Berth,    ///< The ship can come aboard, or leave, in the triangle `index`.
        Gate,     ///< The barrier or portal `index` takes a passenger off, unless it is open or asleep.
        WrongWay  ///< The one-way passage `index` always does.
    };

    double time = 0;  ///< Seconds into the mover's round.
    Kind kind = Berth;
    std::uint32_t index = 0;
    Point spot;  ///< Where on the mover the ship is, then.
    std::uint32_t mover = 0;
};

/// The calls of one of a mover's rounds, in order.
std::vector<MoverCall> callsOf(const Rooms& rooms, std::uint32_t mover);

}  // namespace baker
