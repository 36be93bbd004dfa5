// SPDX-License-Identifier: MIT
#include <landbake/detail/ground.hpp>

#include "contents.hpp"
#include "format/verify.hpp"
#include "ground/grid_cells.hpp"

namespace landbake {
namespace detail {

Result<Footprint> footprintOf(const Tables& tables, Building building) noexcept {
    const auto types = tables.terrain.buildingTypes;
    const auto type = std::find_if(types.begin(), types.end(), [&](const BuildingTypeRecord& record) {
        return record.id == building.type;
    });
    if (type == types.end()) return {.status = Status::UnknownBuilding};
    if (building.rotation > 3) return {.status = Status::BadRotation};
    if (!isWithin(gridLimit, {building.cell.x, building.cell.z})) return {.status = Status::BadPoint};
    const bool isTurned = building.rotation % 2 == 1;
    return {{&*type,
             {building.cell.x, building.cell.z, isTurned ? type->depth : type->width,
              isTurned ? type->width : type->depth}}};
}

}  // namespace detail

Result<GridCell> BuildGrid::cellAt(Vec2 point) const noexcept {
    if (isEmpty()) return {.status = Status::None};
    if (!detail::isOnMap(point)) return {.status = Status::BadPoint};
    const auto [x, z] = detail::toGrid(point);
    return {{static_cast<std::int32_t>(detail::cellAlong(x, recordOf(*this).buildGrid.cellSize)),
             static_cast<std::int32_t>(detail::cellAlong(z, recordOf(*this).buildGrid.cellSize))}};
}

CellFacts BuildGrid::facts(GridCell cell) const noexcept {
    using namespace detail;
    const BuildGridRecord& grid = recordOf(*this).buildGrid;
    const double size = toMetres(grid.cellSize);
    CellFacts facts{{(cell.x + 0.5) * size, 0, (cell.z + 0.5) * size}, 0, Obstacle::OffIsland};
    const std::int64_t column = std::int64_t{cell.x} - grid.first.x;
    const std::int64_t row = std::int64_t{cell.z} - grid.first.z;
    if (const ChunkRecord* chunk = GridCells(tablesOf(*this), grid).chunkAt(column, row)) {
        const std::size_t inChunk = GridCells::placeInChunk(column, row);
        facts.center.y = toMetres(std::int64_t{chunk->heights[inChunk]} * grid.heightStep);
        facts.obstacle = obstacleOf(chunk->slopes[inChunk]);
        if (facts.obstacle == Obstacle::None) facts.slope = chunk->slopes[inChunk];
    }
    return facts;
}

Result<Placement> BuildGrid::snap(std::uint32_t type, Vec2 point, std::uint32_t rotation) const noexcept {
    if (isEmpty()) return {.status = Status::None};
    if (!detail::isOnMap(point)) return {.status = Status::BadPoint};
    const Result<detail::Footprint> footprint = detail::footprintOf(tablesOf(*this), {type, {}, rotation});
    if (!footprint) return {.status = footprint.status};
    const std::int64_t size = recordOf(*this).buildGrid.cellSize;
    // In half millimetres: half the footprint back from the point, and then to the nearest line.
    const auto leastCell = [&](std::int64_t at, std::int64_t cells) {
        return static_cast<std::int32_t>(detail::cellAlong(2 * at - (cells - 1) * size, 2 * size));
    };
    const auto [x, z] = detail::toGrid(point);
    return placementOf(
        {type, {leastCell(x, footprint->cells.width), leastCell(z, footprint->cells.depth)}, rotation});
}

Result<Placement> BuildGrid::placementOf(Building building) const noexcept {
    if (isEmpty()) return {.status = Status::None};
    using namespace detail;
    constexpr std::array<Vec2, 4> fronts = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const Result<Footprint> footprint = footprintOf(tablesOf(*this), building);
    if (!footprint) return {.status = footprint.status};
    const auto [x, z, width, depth] = footprint->cells;
    const std::int64_t size = recordOf(*this).buildGrid.cellSize;
    const Vec2 centre{toMetres((2 * x + width) * size) / 2, toMetres((2 * z + depth) * size) / 2};
    const double height =
        highestSpotAt(meshOf(tablesOf(*this).terrain, recordOf(*this)), fromOrigin(recordOf(*this), centre))
            .value_or(GroundSpot{})
            .height;
    return {{building, {centre.x, height, centre.z}, fronts[building.rotation]}};
}

Result<BuildGrid> World::buildGridAt(Vec2 point) const noexcept {
    const Result<Ground> under = ground(point);
    return under ? terrain(under->island)->buildGrid() : Result<BuildGrid>{.status = under.status};
}

Result<BuildingType> World::buildingType(std::string_view name) const noexcept {
    for (const BuildingType type : buildingTypes()) {
        if (isSameName(type.name(), name)) return {type};
    }
    return {.status = Status::UnknownBuilding};
}

}  // namespace landbake
