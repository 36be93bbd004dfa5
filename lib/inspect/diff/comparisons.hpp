// The parts of a diff. Each adds what it finds to `changes`.
#pragma once

#include <map>

#include "inspect/diff/edition.hpp"
#include "inspect/diff/outline_match.hpp"

namespace baker {

/// From each old island that is kept to the new one that it is.
using Successors = std::map<const IslandVersion*, const IslandVersion*>;

/// Pairs islands by id, or else by the vertices that they share, and reports what differs in each, anchors
/// included.
Successors compareIslands(const Edition& before, const Edition& after, Changes& changes);

/// One island in both versions.
struct IslandPair {
    const IslandVersion& before;
    const IslandVersion& after;
    OutlineMatch match{before.outline(), after.outline()};
};

/// Anchors that were added, removed, moved or changed, or that slid because the edges were renumbered.
void compareAnchors(const IslandPair& pair, Changes& changes);

/// Harbour edges that changed, or that slid because the edges were renumbered.
void compareHarborEdges(const IslandPair& pair, Changes& changes);

bool hasNaturalCoast(const IslandVersion& island);

/// A coast that became natural or plain. Its settings are compared only between maps: a .land file has none.
void compareCoasts(const IslandVersion& before, const IslandVersion& after, Changes& changes);

void compareSeaFloors(const landbake::World& before, const landbake::World& after, Changes& changes);

/// Changes to the terrain, the ground's frame and the build grid of one island.
void compareInteriors(const IslandPair& pair, const landbake::Result<landbake::Terrain>& before,
                      const landbake::Result<landbake::Terrain>& after, Changes& changes);

void compareGrids(const landbake::Result<landbake::Terrain>& before,
                  const landbake::Result<landbake::Terrain>& after, const std::string& id, Changes& changes);

/// Places on the grids where a building could stand, and no longer can.
void comparePlots(const landbake::World& before, const landbake::World& after, Changes& changes);

/// Changes to `settings.buildingTypes`.
void compareCatalogues(const landbake::World& before, const landbake::World& after, Changes& changes);

/// Cities and harbours that were added or lost, and what changed round a dock that stayed.
void compareCities(const Edition& before, const Edition& after, const Successors& successors,
                   Changes& changes);

/// For each of the old ship sizes, the harbours that were cut off from each other or joined, and the routes
/// that grew most. Only harbours that have a spawn point in both versions count.
void compareRoutes(const landbake::World& before, const landbake::World& after, Changes& changes);

/// A change that a picture marks where the feature is: as a cross for a break, and else as a dot. Its message
/// is "the <kind> <id> <what>", with `oldKind` where that is given.
Change changeOf(ChangeKind kind, landbake::Feature feature, std::string_view what,
                std::optional<FeatureKind> oldKind = {});

void compareFeatures(const landbake::World& before, const landbake::World& after, Changes& changes);

/// Compares named regions alone: the cells of a grid follow from what they hold.
void compareRegions(const landbake::World& before, const landbake::World& after, Changes& changes);

/// What the player could sail to and no longer can: cities, and the places where a save may be. It tries each
/// version's `settings.player`, and each smaller clearance; where no radius is given, a ship of 2 m too. On a
/// map with no spawn, the player sets out from the first harbour, and only cities are compared.
void compareVoyages(const Edition& before, const Edition& after, Changes& changes);

/// "changed its properties: flag, goods", or nothing where they mean the same. Each is a JSON object, or
/// empty.
std::optional<std::string> membersChange(std::string_view noun, std::string_view before,
                                         std::string_view after,
                                         std::initializer_list<const char*> ignored = {});

}  // namespace baker
