// SPDX-License-Identifier: MIT
// Ships that sail by themselves. docs/fleets.md has the rules.
#pragma once

#include <landbake/answers.hpp>

namespace landbake {

class World;

/// Where a ship is. The heading may have any length but 0, and the velocity is over the ground.
struct ShipPose {
    Vec2 position, heading, velocity;
};

enum class ShipActivity : std::uint32_t {
    Unsteered,  ///< The game steers it, and the others give way.
    Holding,
    Planning,  ///< Its route is still to be found.
    Sailing,
    Waiting,  ///< For its turn in a strait.
};

struct ShipState : ShipPose {
    /// From -1 to 1, positive to the ship's right. It turns on a circle of `turnRadius / rudder`, and the
    /// other way when it goes astern.
    double rudder = 0;
    /// The speed that it should work up or down to, as a share of its full speed. Down to -0.4, for astern.
    double throttle = 0;
    ShipActivity activity = ShipActivity::Holding;
};

enum class ShipNews : std::uint32_t {
    Arrived,      ///< It then holds still, or goes on following.
    Unreachable,  ///< There is no way, or the ship that it followed is gone. It then holds still.
    Stuck,        ///< It has long made no headway. It goes on trying.
};

struct ShipEvent {
    std::uint32_t ship = 0;
    ShipNews news = ShipNews::Arrived;
};

/// Steers ships round land and each other. It is for one thread at a time. The same calls give the same
/// answers on every platform.
///
/// A call that names a ship gives `UnknownShip` for one that is not in the fleet. A call that fails changes
/// nothing.
class LANDBAKE_API Fleet {
public:
    static constexpr std::size_t mostShips = 65'536;

    /// The world must outlive the fleet. The seed chooses where patrols and rovers go.
    static Result<Fleet> create(const World& world, std::uint64_t seed = 0) noexcept;

    /// Not open: any call but an assignment asserts.
    Fleet() noexcept;
    Fleet(Fleet&& other) noexcept;
    Fleet& operator=(Fleet&& other) noexcept;
    ~Fleet();

    /// Gives the ship's id. It holds still until it has an order.
    Result<std::uint32_t> add(const ShipSpec& spec, Vec2 position, Vec2 heading) noexcept;
    Status remove(std::uint32_t ship) noexcept;
    std::size_t size() const noexcept;

    /// To a point, or to a berth off a harbour. Where another ship has taken that place, to the nearest that
    /// is free. It arrives on the heading, if there is one and the water has room for the turn.
    Status sailTo(std::uint32_t ship, RouteEnd goal, std::optional<Vec2> heading = std::nullopt) noexcept;
    /// From one point of the harbour's patrol water to another, for good.
    Status patrol(std::uint32_t ship, Harbor harbor) noexcept;
    /// From one point of a circle to another, for good.
    Status wander(std::uint32_t ship, Vec2 center, double radius) noexcept;
    /// Keeps this many metres of water between its bow and the leader's stern.
    Status follow(std::uint32_t ship, std::uint32_t leader, double gap) noexcept;
    /// Cuts the quarry off, and stays within this many metres of its hull. `Arrived` says when it first is.
    Status chase(std::uint32_t ship, std::uint32_t quarry, double range) noexcept;
    /// Stops, and keeps to that place. It still gives way.
    Status hold(std::uint32_t ship) noexcept;
    /// Leaves the ship to the game, as for the player's, until it has another order.
    Status release(std::uint32_t ship) noexcept;

    /// Says where the game's physics has moved a ship to.
    Status report(std::uint32_t ship, const ShipPose& pose) noexcept;
    /// Sets each ship's rudder and throttle. `seconds`, up to 60, have passed since the last update. Without
    /// a mask, the barriers are as in a new game. The events last until the next update or `add`.
    Result<std::span<const ShipEvent>> update(double seconds, const Mask& mask = {}) noexcept;
    /// For a game with no physics: moves each ship that the fleet steers, by its rudder and throttle.
    Status move(double seconds) noexcept;
    Result<ShipState> state(std::uint32_t ship) const noexcept;

    /// The steps of `RouteSearch` that all ships share in one update; 1,000 at first, and at least 1.
    Status setSearchBudget(std::size_t steps) noexcept;

private:
    struct LANDBAKE_HIDDEN State;
    detail::Owner<State, "Fleet"> state_;
};

}  // namespace landbake
