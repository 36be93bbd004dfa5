#pragma once

#include "source/import/tiled_grid.hpp"

namespace baker {

/// A value for each cell of a box, row by row. It is 0 outside the box.
struct TileField {
    TileCell first;
    int width = 0, height = 0;
    std::vector<std::uint32_t> values;

    bool holds(TileCell cell) const {
        return cell.x >= first.x && cell.x < first.x + width && cell.y >= first.y &&
               cell.y < first.y + height;
    }
    std::size_t indexOf(TileCell cell) const {
        return static_cast<std::size_t>((cell.y - first.y) * width + cell.x - first.x);
    }
    TileCell cellAt(std::size_t index) const {
        return {first.x + static_cast<int>(index) % width, first.y + static_cast<int>(index) / width};
    }
    std::uint32_t at(TileCell cell) const { return holds(cell) ? values[indexOf(cell)] : 0; }
};

/// A polygon for each group of cells that are not 0 and are joined by their sides, in the grid's pixels. No
/// two rings touch. Throws `ImportFault`, at the pointer, past the limit of sides on the shore.
std::vector<DrawnPolygon> outlinesOf(const TileField& land, const TileGrid& grid, bool isSmooth,
                                     const std::string& pointer);

}  // namespace baker
