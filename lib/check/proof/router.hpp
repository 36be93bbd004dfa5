#pragma once

#include <landbake/detail/workspace.hpp>

#include "check/proof/edited_world.hpp"
#include "check/proof/rooms.hpp"

namespace baker {

using landbake::Passage;

/// Finds shortest ways through a map's rooms.
class Router {
public:
    explicit Router(const Rooms& rooms);

    /// From the start to the goal, with `passages` for the map's features; a portal that is closed there is
    /// kept clear of. Empty where there is none under `longest` metres.
    std::vector<Point> wayBetween(MeshPoint from, MeshPoint to, std::span<const Passage> passages,
                                  double longest = HUGE_VAL);

private:
    const Rooms& rooms_;
    EditedWorld world_;  ///< With each portal as a hazard, which a search can avoid.
    landbake::detail::Workspace work_;
};

/// Metres.
double lengthOfWay(std::span<const Point> way);

}  // namespace baker
