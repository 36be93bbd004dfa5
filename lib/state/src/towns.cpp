// SPDX-License-Identifier: MIT
#include "towns.hpp"

#include "save_json.hpp"

namespace landbake {

using namespace detail;

namespace {

/// The saved buildings of one island.
struct Town {
    std::vector<Building> standing;
    std::vector<OrphanedBuilding> orphans;
};

template <class Value>
Value valueOr(const ByName<Value>& values, std::string_view name, Value otherwise = {}) {
    const auto found = values.find(name);
    return found == values.end() ? otherwise : found->second;
}

/// Ids that differ only in case are one to a save, so an exact match comes first.
std::optional<BuildGrid> gridOf(const World& world, std::string_view island) {
    std::optional<BuildGrid> found;
    for (const Terrain terrain : world.terrains()) {
        const std::string_view id = terrain.island().id();
        if (terrain.buildGrid() && isSameName(id, island) && (!found || id == island))
            found = *terrain.buildGrid();
    }
    return found;
}

/// Adds buildings that were saved on cells of the grid's size to the town, each where it belongs.
void settle(BuildGrid grid, const std::vector<Building>& buildings, Town& town) {
    const Result<Site> site = Site::open(grid, buildings);
    if (site.status == Status::OutOfMemory) throw std::bad_alloc();
    if (site) town.standing.assign(site->buildings().begin(), site->buildings().end());
    for (const Building building : site ? site->orphans() : std::span(buildings))
        town.orphans.push_back({building, grid.cellSize()});
}

/// Sorts the island's `buildings`, and then these orphans, so that no orphan takes the place of a building.
Town townOn(const Stage& stage, std::string_view island, const std::vector<OrphanedBuilding>& orphans = {}) {
    const std::optional<BuildGrid> grid = gridOf(*stage.world, island);
    // A save of version 1 has no cell size, and is taken to have the grid's.
    const double cellSize = valueOr(stage.saved->cellSizes, island, grid ? grid->cellSize() : 0);
    std::vector<OrphanedBuilding> all;
    for (const Building building : valueOr(stage.saved->buildings, island))
        all.push_back({building, cellSize});
    all.insert(all.end(), orphans.begin(), orphans.end());

    Town town;
    std::vector<Building> onThisGrid;
    // A game that keeps its own list may give an orphan to `setBuildings` again after each load.
    std::set<std::tuple<std::uint32_t, std::int32_t, std::int32_t, std::uint32_t, double>> seen;
    for (const auto& [building, size] : all) {
        if (!seen.emplace(building.type, building.cell.x, building.cell.z, building.rotation, size).second)
            continue;
        if (grid && size == grid->cellSize()) {
            onThisGrid.push_back(building);
        } else {
            town.orphans.push_back({building, size});
        }
    }
    if (grid) settle(*grid, onThisGrid, town);
    return town;
}

Names islandsWithTowns(const SavedMap& saved) {
    Names islands;
    for (const auto& [island, buildings] : saved.buildings) islands.insert(island);
    for (const auto& [island, orphans] : saved.orphanedBuildings) islands.insert(island);
    return islands;
}

/// Those that were set aside, and any of `buildings` that cannot stand, as on an island that is gone.
std::vector<Building> orphansOn(const Stage& stage, std::string_view island) {
    std::vector<Building> orphans;
    for (const OrphanedBuilding& orphan : valueOr(stage.saved->orphanedBuildings, island))
        orphans.push_back(orphan.building);
    for (const OrphanedBuilding& orphan : townOn(stage, island).orphans) orphans.push_back(orphan.building);
    return orphans;
}

}  // namespace

void detail::restoreTowns(Stage& stage) {
    SavedMap& saved = *stage.saved;
    for (const std::string& island : islandsWithTowns(saved)) {
        const std::optional<BuildGrid> grid = gridOf(*stage.world, island);
        if (!grid) continue;
        Town town = townOn(stage, island, valueOr(saved.orphanedBuildings, island));
        saved.cellSizes[island] = grid->cellSize();
        saved.buildings[island] = std::move(town.standing);
        saved.orphanedBuildings.erase(island);
        if (!town.orphans.empty()) saved.orphanedBuildings[island] = std::move(town.orphans);
    }
}

Names detail::islandsWithOrphans(const Stage& stage) {
    Names islands = islandsWithTowns(*stage.saved);
    std::erase_if(islands, [&](const std::string& island) { return orphansOn(stage, island).empty(); });
    return islands;
}

Status Game::setBuildings(std::string_view map, std::string_view island,
                          std::span<const Building> buildings) noexcept {
    if (std::any_of(buildings.begin(), buildings.end(), [](Building b) { return b.rotation > 3; }))
        return Status::BadRotation;
    return attempt([&] {
        const Stage& stage = state_->stageNamed(map);
        const std::string id = checkedName(island);
        stage.saved->buildings.insert_or_assign(id, std::vector(buildings.begin(), buildings.end()));
        if (const auto grid = gridOf(*stage.world, id)) stage.saved->cellSizes[id] = grid->cellSize();
    });
}

Result<std::vector<Building>> Game::orphanedBuildings(std::string_view map,
                                                      std::string_view island) const noexcept {
    return guarded([&] { return Result<std::vector<Building>>{orphansOn(state_->stageNamed(map), island)}; });
}

Status Game::removeOrphanedBuildings(std::string_view map, std::string_view island) noexcept {
    return attempt([&] {
        const Stage& stage = state_->stageNamed(map);
        SavedMap& saved = *stage.saved;
        const std::string id(island);
        saved.orphanedBuildings.erase(id);
        const auto town = saved.buildings.find(id);
        if (town != saved.buildings.end()) town->second = townOn(stage, id).standing;
    });
}

}  // namespace landbake
