// A game as an engine would run it: `Game` on the baked files, in short frames, with a ship that stops at
// land and at closed barriers. It shares no code with the proof.
#pragma once

#include <set>

#include <landbake/game.hpp>

#include "build/build.hpp"
#include "build/outputs.hpp"

namespace baker::test {

/// A map's name, and the id of a feature there. An item is "shop/item".
using Prize = std::pair<std::string, std::string>;

struct BakedMaps {
    explicit BakedMaps(std::vector<Build> all);

    std::vector<Build> builds;
    std::map<std::string, OpenLand> lands;
    std::map<std::string, const Map*> maps;
};

class Ship {
public:
    /// Starts a new game.
    Ship(const BakedMaps& baked, double frameSeconds);

    landbake::Game game;
    landbake::MapPlace place;
    std::set<Prize>
        prizes;  ///< What has been set off or bought, and each barrier that the ship has found open.
    bool isDead = false;

    const landbake::World& world() const { return *baked_.lands.at(place.map).world; }
    const PlayerSettings& size() const { return baked_.maps.at(place.map)->settings.player; }
    /// How far a mover is into its round, or below 0 before it starts.
    double timeOf(const std::string& mover) const;
    bool isOn(const std::string& mover) const;

    enum class Outcome { Arrived, Stopped, Carried, Killed };
    /// Straight there at full speed. It may come this share of its radius to land and to barriers.
    Outcome sailTo(Vec2 to, double share = 1);
    Outcome wait(double seconds);
    /// Straight there in this time, on a mover's deck all the way, and no faster across it than it can sail.
    Outcome rideTo(const std::string& mover, Vec2 to, double seconds);
    /// Reads the events, and goes through any portal.
    Outcome answerEvents();

private:
    Outcome playFrame(Vec2 to, double seconds);
    bool isBarred(Vec2 to, double width, bool byLand) const;
    void noteOpenBarriers();

    const BakedMaps& baked_;
    double frame_, now_ = 0;
    landbake::ByName<double> firstOn_;
    landbake::Scratch scratch_;
};

}  // namespace baker::test
