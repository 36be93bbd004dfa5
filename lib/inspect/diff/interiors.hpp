#pragma once

#include "inspect/diff/edition.hpp"

namespace baker {

/// Changes to the terrain and the build grid of one island, which each version's world has.
void compareInteriors(const landbake::Result<landbake::Terrain>& before,
                      const landbake::Result<landbake::Terrain>& after, const std::string& id,
                      Changes& changes);

void compareGrids(const landbake::Result<landbake::Terrain>& before,
                  const landbake::Result<landbake::Terrain>& after, const std::string& id, Changes& changes);

/// Places on the grids where a building could stand, and no longer can.
void comparePlots(const landbake::World& before, const landbake::World& after, Changes& changes);

/// Changes to `settings.buildingTypes`.
void compareCatalogues(const landbake::World& before, const landbake::World& after, Changes& changes);

}  // namespace baker
