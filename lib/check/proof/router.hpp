#pragma once

#include <landbake/detail/marks.hpp>

#include "check/proof/rooms.hpp"

namespace baker {

using landbake::Passage;

/// Finds shortest ways through a map's rooms. They keep to the rooms' own triangles, so that a way is found
/// wherever the doors say that there is one, and may end on any door.
class Router {
public:
    explicit Router(const Rooms& rooms) : rooms_(rooms) {}

    /// From the start to the goal, with `passages` for the map's features; a portal that is closed there is
    /// kept clear of. Empty where there is none under `longest` metres.
    std::vector<Point> wayBetween(MeshPoint from, MeshPoint to, std::span<const Passage> passages,
                                  double longest = HUGE_VAL);

private:
    const Rooms& rooms_;
    landbake::detail::Labels labels_;
};

/// Metres.
double lengthOfWay(std::span<const Point> way);

}  // namespace baker
