// The places of a world that matter to the player. The proof reasons over them, and the walkthrough sails
// between them.
#pragma once

#include <memory>

#include "check/proof/calls.hpp"
#include "check/proof/network.hpp"
#include "check/proof/router.hpp"
#include "check/proof/stands.hpp"

namespace baker {

/// One map.
struct MapSurvey {
    explicit MapSurvey(const WorldPart& part) : rooms(part), router(rooms) {}
    MapSurvey(const MapSurvey&) = delete;
    MapSurvey& operator=(const MapSurvey&) = delete;

    Rooms rooms;
    Router router;
};

/// For each map; null for one with no features, which the player cannot come to.
using Surveys = std::vector<std::unique_ptr<MapSurvey>>;

/// A race from a fleeting switch to something that its signal opens.
struct Dash {
    enum Verdict {
        InTime,
        Doubtful,  ///< A portal or a mover may shorten the way, or the ship must also get out again.
        Late
    };
    Verdict verdict = Doubtful;
    double metres = HUGE_VAL;  ///< By water, with every lock open, where that was found.
};

struct Layout {
    /// Each portal leads to a spawn.
    Layout(const Network& network, Surveys& ofMaps);

    Surveys& surveys;
    std::vector<std::optional<MeshPoint>>
        berths;                                 ///< For each goal that is a spawn or a city, if it has water.
    std::vector<std::vector<Stand>> stands;     ///< For each node.
    std::vector<std::vector<MoverCall>> calls;  ///< For each node.
    /// For each node, by the switch's. One that could not be won even in a straight line is left out.
    std::vector<std::map<std::size_t, Dash>> dashes;

    const Rooms& roomsOn(std::size_t part) const { return surveys[part]->rooms; }
};

/// Fills in `layout.dashes`, and gives each fleeting switch the stands from which its dashes are shortest.
void addDashes(const Network& network, Layout& layout);

/// Metres that the ship sails while a fleeting switch is on, or such a barrier is open. 0 for a plate.
double dashLengthOf(const Network& network, std::size_t node);

}  // namespace baker
