// SPDX-License-Identifier: MIT
// Ships that sail by themselves.
//
// A fleet has no lengths of its own: its margins grow with each ship. Below, a ship's "turn" is its turning
// radius, or more for one that is large for that, or slow to start or stop.
// - Land. A ship keeps nearly half a turn of water between its hull and the shore, and takes a tighter way
//   only where there is no other, or that saves much. It needs a strait of 1.22 times its beam and an eighth
//   of a turn: 29.1 m for a radius of 10 m and a turn of 40 m. It slows for turns and in narrow water, turns
//   in several moves or backs out where it must, and draws off a shore that it was pushed onto.
// - A ship that cannot go astern enters no water that it cannot sail out of, and stops short of a goal where
//   it could not turn round. With no such water within 7 turns, the goal is `Unreachable`. If it is pushed
//   bow first onto a shore, or meets another such ship in a long strait, it may be stuck for good.
// - Other ships. Ships keep to starboard, and pass port to port. Each plans round the tracks of its ten
//   nearest, and gives a ship that the game steers a wider berth.
// - Straits. Where two ships could not pass, they go in the order in which they came, and those that have
//   queued together go as a convoy. They wait outside, to starboard. A ship that the game steers goes first.
//   Several large ships in one fjord, too narrow for them to pass, can hold each other up for over five
//   minutes. `landbake sail` finds such ports.
// - A changing sea. Routes follow the mask of each update, with its obstacles and costs. A ship plans again
//   at once when its way is barred, and within half a minute or so after any other change. It keeps farther
//   from an obstacle that it finds coming nearer.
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
    Arrived,  ///< It then holds still, or goes on following.
    /// No way is wide enough, the goal is land, the ship that it was after is gone, or its search ran out of
    /// memory. It then holds still.
    Unreachable,
    /// It has tried three ways to get on from one place, which takes a minute or more. It goes on trying.
    Stuck,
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
///
/// To repeat the order that a ship has changes nothing, so a game may do that in every frame. Once a `sailTo`
/// has arrived, or any order is `Unreachable`, the ship holds, and the same order is then a new one. A gap or
/// a range counts as at least 0.3 of the two ships' turns together.
///
/// `create` and `add` allocate, at about 6 kB a ship. An update does so only if one search outgrows all
/// before it, or the mask has more obstacles than ever.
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

    /// To within a quarter of a turn of a point, or to the berth nearest to a harbour's spawn point that has
    /// room to turn. Where another ship is bound for that place or lies there, to the nearest that is free.
    /// It arrives on the heading, if there is one and the water has room for the turn. `Arrived` comes as it
    /// stops.
    Status sailTo(std::uint32_t ship, RouteEnd goal, std::optional<Vec2> heading = std::nullopt) noexcept;
    /// From one point of the harbour's patrol water to another, for good. It may swing outside that water in
    /// a turn, or to get round land. After ten turns' sailing in one place, it makes for the far side.
    Status patrol(std::uint32_t ship, Harbor harbor) noexcept;
    /// As `patrol`, within a circle.
    Status wander(std::uint32_t ship, Vec2 center, double radius) noexcept;
    /// Keeps this many metres of water between its bow and the leader's stern. `Arrived` says when it first
    /// closes up.
    Status follow(std::uint32_t ship, std::uint32_t leader, double gap) noexcept;
    /// Cuts the quarry off, and stays within this many metres of its hull. `Arrived` says when it first is.
    Status chase(std::uint32_t ship, std::uint32_t quarry, double range) noexcept;
    /// Stops. It still gives way, and comes back when it is more than a turn or two from that place.
    Status hold(std::uint32_t ship) noexcept;
    /// Leaves the ship to the game, as for the player's, until it has another order. Go on reporting it, and
    /// the others give way.
    Status release(std::uint32_t ship) noexcept;

    /// Says where the game's physics has moved a ship to. The physics need not match the `ShipSpec`: a ship
    /// learns the current, its true turning radius, and how far it slips or lags, and keeps more room for
    /// that. It copes with a turning radius from two thirds to twice the one given, but needs the `braking`
    /// given.
    Status report(std::uint32_t ship, const ShipPose& pose) noexcept;
    /// Sets each ship's rudder and throttle. `seconds`, up to 60, have passed since the last update. Without
    /// a mask, the barriers are as in a new game. The events last until the next update or `add`. Updates
    /// should be at most a quarter of a second apart, and closer for a ship that covers its turn in under a
    /// second.
    Result<std::span<const ShipEvent>> update(double seconds, const Mask& mask = {}) noexcept;
    /// For a game with no physics: moves each ship that the fleet steers, by its rudder and throttle. Nothing
    /// collides.
    Status move(double seconds) noexcept;
    Result<ShipState> state(std::uint32_t ship) const noexcept;

    /// The steps of `RouteSearch` that all ships share in one update; 1,000 at first, and at least 1. Ships
    /// get them in the order in which they asked.
    Status setSearchBudget(std::size_t steps) noexcept;

private:
    struct LANDBAKE_HIDDEN State;
    detail::Owner<State, "Fleet"> state_;
};

}  // namespace landbake
