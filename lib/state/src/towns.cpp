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

struct TownGround {
    BuildGrid grid;
    SavedGrid saved;
};

TownGround groundOf(Terrain terrain) {
    const Points outline = terrain.island().polygon();
    SavedGrid saved{terrain.buildGrid()->cellSize(), outline[0], outline[0]};
    for (const Vec2 point : outline) {
        saved.min = {std::min(saved.min.x, point.x), std::min(saved.min.z, point.z)};
        saved.max = {std::max(saved.max.x, point.x), std::max(saved.max.z, point.z)};
    }
    return {*terrain.buildGrid(), saved};
}

/// Ids that differ only in case are one to a save, so an exact match comes first.
std::optional<TownGround> groundOf(const World& world, std::string_view island) {
    std::optional<TownGround> found;
    for (const Terrain terrain : world.terrains()) {
        const std::string_view id = terrain.island().id();
        if (terrain.buildGrid() && isSameName(id, island) && (!found || id == island))
            found = groundOf(terrain);
    }
    return found;
}

/// Whether a cell is the same spot of the island on both. An island that was only reshaped keeps its cells,
/// and one that was shifted whole, by a cell or more, does not.
bool haveSameCells(const SavedGrid& was, const SavedGrid& is) {
    const Point shift = toGrid(is.min) - toGrid(was.min);
    const bool isShiftedWhole = distance(shift, toGrid(is.max) - toGrid(was.max)) <= 2;
    const bool isMoved =
        isShiftedWhole && toMetres(std::max(std::abs(shift.x), std::abs(shift.z))) >= is.cellSize;
    return was.cellSize == is.cellSize && !isMoved;
}

/// Adds buildings that were saved on these cells to the town, each where it belongs.
void settle(const TownGround& ground, const std::vector<Building>& buildings, Town& town) {
    const Result<Site> site = Site::open(ground.grid, buildings);
    if (site.status == Status::OutOfMemory) throw std::bad_alloc();
    if (site) town.standing.assign(site->buildings().begin(), site->buildings().end());
    for (const Building building : site ? site->orphans() : std::span(buildings))
        town.orphans.push_back({building, ground.saved});
}

/// Sorts the island's `buildings`, and then these orphans, so that no orphan takes the place of a building.
Town townOn(const Stage& stage, std::string_view island, const std::vector<OrphanedBuilding>& orphans = {}) {
    const std::optional<TownGround> ground = groundOf(*stage.world, island);
    // A save of version 1 has no grid, and is taken to have the map's.
    const SavedGrid builtOn = valueOr(stage.saved->grids, island, ground ? ground->saved : SavedGrid{});
    std::vector<OrphanedBuilding> all;
    for (const Building building : valueOr(stage.saved->buildings, island))
        all.push_back({building, builtOn});
    all.insert(all.end(), orphans.begin(), orphans.end());

    Town town;
    std::vector<Building> onThisGround;
    // A game that keeps its own list may give an orphan to `setBuildings` again after each load.
    std::set<std::tuple<std::uint32_t, std::int32_t, std::int32_t, std::uint32_t, bool>> seen;
    for (const auto& [building, grid] : all) {
        const bool isHere = ground && haveSameCells(grid, ground->saved);
        if (!seen.emplace(building.type, building.cell.x, building.cell.z, building.rotation, isHere).second)
            continue;
        if (isHere) {
            onThisGround.push_back(building);
        } else {
            town.orphans.push_back({building, grid});
        }
    }
    if (ground) settle(*ground, onThisGround, town);
    return town;
}

Names islandsWithTowns(const SavedMap& saved) {
    Names islands;
    for (const auto& [island, buildings] : saved.buildings) islands.insert(island);
    for (const auto& [island, orphans] : saved.orphanedBuildings) islands.insert(island);
    return islands;
}

/// The buildings that were set aside, and any others that cannot stand, as on an island that is gone.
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
        const std::optional<TownGround> ground = groundOf(*stage.world, island);
        if (!ground) continue;
        Town town = townOn(stage, island, valueOr(saved.orphanedBuildings, island));
        saved.grids[island] = ground->saved;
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
        if (const auto ground = groundOf(*stage.world, id)) stage.saved->grids[id] = ground->saved;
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
