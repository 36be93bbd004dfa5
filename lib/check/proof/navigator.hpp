// Chooses what the player does next. It is hopeful about timing: the helm finds out the truth, and what fails
// there is banned here.
#pragma once

#include <unordered_map>

#include "check/proof/helm.hpp"

namespace baker {

/// Where the ship is: in a triangle of the player's water, or aboard a mover at one of its calls.
struct ShipPosition {
    std::size_t part = 0;
    std::size_t mover = noNode;
    std::uint32_t index = 0;  ///< The triangle's index, or the call's when aboard a mover.
    Point at;
};

/// Tells apart the ways of coming to a place with timers running: by the last two stands that set one off.
using Timers = std::pair<const Stand*, const Stand*>;

struct Move {
    enum Kind {
        Stay,    ///< Nothing is done.
        Cross,   ///< Into a triangle, through the side `side`.
        SetOff,  ///< The feature `node`, from `stand`, or from aboard where that is null.
        Board,
        Ride,  ///< On to the next call.
        Land,
        Moor  ///< At the spawn or the city `node`.
    };
    Kind kind = Stay;
    ShipPosition to;
    std::size_t node = noNode;
    const Stand* stand = nullptr;
    std::uint32_t side = 0;
    Timers timers{};
};

struct Course {
    std::vector<Move> moves;
    std::size_t goal = noNode;
    int risk = 0;
};

/// What has failed, and is not tried again.
struct Bans {
    std::set<std::pair<std::size_t, Timers>> fences;  ///< Or portals.
    std::set<const Stand*> stands;
    std::set<const MoverCall*> calls;  ///< To board, to land or to set something off at.
};

/// The course with the least risk wins, and of those the shortest.
struct Orders {
    /// The risk of a goal, after a way with some risk. Nothing for one that is not wanted.
    std::function<std::optional<int>(std::size_t goal, int riskOfWay)> riskOf;
    std::span<const int> crossingRisks;  ///< For each node, that of passing, taking or riding it.
    int mostTimers = 1;                  ///< Running at once.
};

class Navigator {
public:
    Navigator(const Network& network, const Layout& layout);

    std::optional<Course> courseToGoal(const Helm& helm, const ShipPosition& from, const Orders& orders,
                                       const Bans& bans);
    /// To the nearest water where the ship can lie for good, through what is open now. With `room`, only
    /// there.
    std::optional<Course> courseToSafety(const Helm& helm, const ShipPosition& from, const Orders& orders,
                                         const Bans& bans, std::optional<std::uint32_t> room, double longest);
    /// Whether no timer can shut a barrier, or light a hazard, where the ship is.
    bool isSafe(const Helm& helm, const ShipPosition& place) const;

    /// How many moves it has weighed, ever.
    std::size_t work() const { return work_; }

private:
    class Search;

    /// What can be done in one triangle.
    struct Sites {
        std::vector<const Stand*> stands;
        std::vector<std::pair<std::size_t, std::uint32_t>> calls;  ///< By mover, and place among its calls.
        std::vector<std::size_t> havens;                           ///< Spawns and cities.
    };

    const Network& network_;
    const Layout& layout_;
    std::vector<std::unordered_map<std::uint32_t, Sites>> sites_;  ///< For each map, by triangle.
    std::vector<bool> startsTimer_;  ///< For each node: setting it off opens a way for a while.
    std::size_t work_ = 0;
};

}  // namespace baker
