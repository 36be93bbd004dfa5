#pragma once

#include "check/proof/navigator.hpp"

namespace baker {

/// Turns the moves of a course into steps, and has the helm take them.
class Pilot {
public:
    Pilot(const Network& network, Layout& layout, Helm& helm);

    const ShipPosition& place() const { return place_; }
    /// After the helm has been taken back to there.
    void setPlace(const ShipPosition& place) { place_ = place; }
    /// After a portal has taken the ship.
    void findPlaceAtSpawn();

    /// Says whether the ship got to its end. If not, what is to blame has been banned.
    bool follow(const Course& course, Bans& bans);
    /// Why the last course was cut short.
    const StepFailure& failure() const { return failure_; }

    /// Where the last course first set off a timer, and when that ends.
    struct Race {
        ShipPosition start;
        double end = 0;
    };
    const std::optional<Race>& race() const { return race_; }

private:
    bool make(const Move& move);
    bool take(const Step& step);
    bool fail(StepFailure failure);
    bool cross(const Move& move);
    bool sailTo(MeshPoint berth);
    bool sailStraightTo(Point point);
    bool rideTo(const ShipPosition& place);
    bool setOff(const Move& move);
    bool trigger(std::size_t node, bool isAboard);
    bool hasWorked(std::size_t node) const;
    void ban(const Move& move, Bans& bans) const;

    const Network& network_;
    Layout& layout_;
    Helm& helm_;
    ShipPosition place_;
    ShipPosition reached_;  ///< By the moves so far. The ship follows only where it must do something.
    std::vector<std::vector<Passage>> passages_;  ///< For each map: closed, but for those in `entered_`.
    std::map<std::size_t, Timers> entered_;       ///< The fences and portals that the course has gone into.
    StepFailure failure_;
    std::optional<Race> race_;
};

}  // namespace baker
