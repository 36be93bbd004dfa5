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
/// Threads may share them while none changes them.
///
/// An obstacle has an id of your choice, and putting that id again moves or reshapes it. With a `cost` of 0
/// it blocks. With any other it blocks nothing, and routes weigh it.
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
