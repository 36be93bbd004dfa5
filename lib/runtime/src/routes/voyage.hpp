// SPDX-License-Identifier: MIT
// How routes are found. The bake triangulates the sea once, up to the shores themselves. A ship goes
// straight, and in arcs of 1.01 clearances round posts: the capes, and the corners and circles of whatever
// else is in its way. The search is A* over those legs.
// - `Chart` is the sea as one ship finds it. A barrier, hazard or obstacle gets posts only once a leg has met
//   it. An area with a cost gets a row of points along its outline.
// - `Front` is A* from one end. It enters a pocket, which is water with one way in, only to end there.
// - `Voyage` runs one front, or one from each end when that takes long. A front that runs dry proves that the
//   goal is unreachable, and then says which of the places near the goal can be reached.
//
// Two baked tables only make the search quicker. Each has a budget, so that the file grows in step with the
// map.
// - Tangents are the capes that a ship can go straight on to from each cape. They spare the cones of sight,
//   and make the Philippines 3 to 6 times as fast. Their number grows with the square of the islands in open
//   water, and on the world's islands all 17 million were no faster than cones. So a map of over 31,250 capes
//   has none.
// - Landmarks are up to 16 capes, with the distance by sea from each to every corner. They tell A* of the
//   land between it and the goal, but not of obstacles, among which a search is therefore slower.
// No table spares the joining of the ends or the first cones, which are about half the time of a short route.
#pragma once

#include <landbake/routes.hpp>

#include "routes/front.hpp"
#include "routes/way_out.hpp"

namespace landbake::detail {

/// The finding of one route after another, a step at a time. It joins the ends to open water, has a front
/// search from each, and where they cannot meet tries the places near the goal in turn.
class Voyage : public Allocated {
public:
    explicit Voyage(std::size_t mostBytes = SIZE_MAX) : allowance_{mostBytes} {}

    /// Makes room for all but the rarest search, so that any one route warms it.
    void reserveFor(const Water& water);
    /// The tables last until the search ends, and so do the mask's passages and obstacles unless they are
    /// copied.
    Status begin(const Tables& tables, const RouteRequest& request, bool copiesMask);
    Result<Course> advance(std::size_t steps);

private:
    enum class Stage { SetOut, Search, FindBerth, Probe };

    Status checkIn(const Tables& tables, const RouteRequest& request);
    void step();
    void setOut();
    bool isClear(Point from, Point to) const;
    bool isCheapest(const Leg& straight);
    void setSail();
    void beginSearch();
    void search();
    void onDry(Front& front);
    void lookNearGoal();
    void findBerth();
    void probe();
    void trace(const Front& finder);
    bool isFine(const Arc& piece, Vec2 corner) const;
    void joinEnds();
    void extend(Point end, bool isStart);
    void finish();

    Allowance allowance_;
    Pile<Passage> passages_{allowance_};
    Pile<PlacedObstacle> obstacles_{allowance_};
    Pile<BoxRecord> obstacleBoxes_{allowance_};
    Pile<Point> obstacleCorners_{allowance_};
    Chart chart_{allowance_};
    Front forward_{chart_, allowance_}, backward_{chart_, allowance_};
    Berths berths_{chart_, allowance_};
    Pile<Cone> cones_{allowance_};
    Pile<Vec2> path_{allowance_};    ///< Millimetres, not yet rounded.
    Pile<Vec2> points_{allowance_};  ///< The answer.

    Point from_, to_;
    bool wantsNearest_ = false, measuresWidth_ = false;
    Shortcuts shortcuts_;
    MeshPoint start_{}, goal_{};  ///< Where the ship has all its room.
    Stage stage_ = Stage::SetOut;
    std::size_t steps_ = 0;
    /// One that has been all over its water, and so can tell whether a place lies in it.
    Front* dry_ = nullptr;
    Course course_;
    Status status_ = Status::NotStarted;
};

}  // namespace landbake::detail
