// The checks of the proof, in the order that they run.
#pragma once

#include "check/proof/playthrough.hpp"

namespace baker {

/// Checks that spawns and checkpoints are in open water, and that movers keep off the land.
Diagnostics checkPlaces(const WorldPart& part);

/// Finds the barriers that the player can sail round.
Diagnostics checkGaps(MapSurvey& survey);

/// Checks each portal whose map is there, and says whether all lead to a spawn. `isWhole` makes a missing map
/// an error.
bool checkPortals(Network& network, bool isWhole);

/// Says whether there is exactly one start.
bool checkStart(Network& network);

/// Checks that each signal, flag and currency has a source, and each signal a listener.
void checkSources(Network& network);

/// Adds all that can be done to `known`, and gives for each map the step at which each thing comes within
/// reach. A step is all that the locks which are open so far allow.
std::vector<Opening> openUp(const Network& network, const Layout& layout, const Progress& progress,
                            Knowledge& known);

/// Reports what `known`, which is all that can be done, leaves out. What lies behind one lock is one warning.
void reportUnreachable(Network& network, const Progress& progress, const Knowledge& known);

/// Reports only the cities that `known` leaves out, each with a warning of its own.
void reportUnreachableCities(Network& network, const Progress& progress, const Knowledge& known);

/// Reports each city whose harbour is too small for the player's ship, and that the largest ship which it is
/// for cannot sail to. The world is one that `progressOf` takes. Says whether it could be checked
/// within the limit of crossings.
bool reportSmallHarbors(Network& network);

/// Reports each crossing after which a player, with only what it takes to get there, has no way back, and
/// gives their nodes. `known` is all that can be done.
std::set<std::size_t> reportTraps(Network& network, const Progress& progress, const Knowledge& known);

/// Reports the goals that the rules allow, and that the walkthrough missed. What is missed only for want of
/// another is part of that one's warning.
void reportUnproved(Network& network, const Layout& layout, const Progress& progress, const Knowledge& known,
                    const Playthrough& played);

}  // namespace baker
