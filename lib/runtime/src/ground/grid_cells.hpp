// SPDX-License-Identifier: MIT
// What the files that work on a build grid share.
#pragma once

#include <landbake/detail/access.hpp>

namespace landbake::detail {

/// A rectangle of cells. The numbers are wide enough for any that a caller gives.
struct CellBox {
    std::int64_t x = 0, z = 0, width = 0, depth = 0;

    bool has(std::int64_t cellX, std::int64_t cellZ) const {
        return cellX >= x && cellX < x + width && cellZ >= z && cellZ < z + depth;
    }
    bool meets(const CellBox& other) const {
        return x < other.x + other.width && other.x < x + width && z < other.z + other.depth &&
               other.z < z + depth;
    }
};

/// The cells of a grid, by their place in it: (0, 0) is its first.
class GridCells {
public:
    GridCells() = default;
    GridCells(const Tables& tables, const BuildGridRecord& record)
        : record_(record),
          directory_(slice(tables.terrain.directory, record.directory)),
          chunks_(slice(tables.terrain.chunks, record.chunks)) {}

    const BuildGridRecord& record() const { return record_; }
    std::int64_t columns() const { return std::int64_t{record_.columns} * chunkSide; }
    std::int64_t rows() const { return std::int64_t{record_.rows} * chunkSide; }
    bool has(std::int64_t column, std::int64_t row) const {
        return CellBox{0, 0, columns(), rows()}.has(column, row);
    }

    /// Null where all of it is off the island.
    const ChunkRecord* chunkAt(std::int64_t column, std::int64_t row) const {
        if (!has(column, row)) return nullptr;
        const std::uint32_t chunk =
            directory_[static_cast<std::size_t>(row / chunkSide * record_.columns + column / chunkSide)];
        return chunk == noChunk ? nullptr : &chunks_[chunk];
    }
    static std::size_t placeInChunk(std::int64_t column, std::int64_t row) {
        return static_cast<std::size_t>(row % chunkSide * chunkSide + column % chunkSide);
    }
    std::uint8_t slopeAt(std::int64_t column, std::int64_t row) const {
        const ChunkRecord* chunk = chunkAt(column, row);
        return chunk == nullptr ? offIsland : chunk->slopes[placeInChunk(column, row)];
    }

private:
    BuildGridRecord record_;
    std::span<const std::uint32_t> directory_;
    std::span<const ChunkRecord> chunks_;
};

/// `None` for a slope.
inline Obstacle obstacleOf(std::uint8_t slope) {
    if (slope < underFormation) return Obstacle::None;
    return slope == underFormation ? Obstacle::Formation
           : slope == underAnchor  ? Obstacle::Anchor
                                   : Obstacle::OffIsland;
}

struct Footprint {
    const BuildingTypeRecord* type = nullptr;
    CellBox cells;  ///< In the world's numbers.
};

Result<Footprint> footprintOf(const Tables& tables, Building building) noexcept;

}  // namespace landbake::detail
