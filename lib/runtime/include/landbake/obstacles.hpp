// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <landbake/api.h>
#include <landbake/handles.hpp>
#include <landbake/status.hpp>

namespace landbake {

/// The bounds of a cost, by which each metre within an obstacle or a feature is multiplied.
inline constexpr double leastCost = 0.1, greatestCost = 1000;

/// What a game has put on the sea, such as wrecks and storms. Queries respect them through `Mask::obstacles`.
/// Threads may share them while none changes them. A change takes time in step with their number.
///
/// An obstacle has an id of your choice, and putting that id again moves or reshapes it. It may overlap land
/// and other obstacles.
///
/// With a `cost` of 0 it blocks, and a ship keeps its clearance from it as from land. A ship that it has
/// moved onto may sail out, and a goal within it is `Unreachable`.
///
/// With any other cost it blocks nothing. A route counts each metre that the ship's middle sails within it as
/// that many metres, and is within 5% of the cheapest. Where areas overlap, the highest cost counts. A cost
/// below 1 draws routes in from afar, so the search looks at more of the sea: many such areas, or many dear
/// ones that overlap, take milliseconds.
class LANDBAKE_API SeaObstacles {
public:
    SeaObstacles() noexcept;
    SeaObstacles(SeaObstacles&& other) noexcept;
    SeaObstacles& operator=(SeaObstacles&& other) noexcept;
    ~SeaObstacles();

    Status putCircle(std::uint32_t id, Vec2 center, double radius, double cost = 0) noexcept;
    /// The corners may run either way. Fails with `BadPolygon` for under 3 that differ.
    Status putPolygon(std::uint32_t id, std::span<const Vec2> corners, double cost = 0) noexcept;
    /// `None` where there is no such obstacle.
    Status remove(std::uint32_t id) noexcept;
    void clear() noexcept;
    std::size_t size() const noexcept;

private:
    friend struct detail::Access;

    struct LANDBAKE_HIDDEN State;
    std::unique_ptr<State> state_;  ///< Null until the first is put.
};

}  // namespace landbake
