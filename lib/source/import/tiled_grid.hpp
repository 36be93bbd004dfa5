// Where Tiled draws the objects and the tiles of a map, in pixels with y down, for each orientation.
#pragma once

#include <array>

#include "source/import/json_node.hpp"

namespace baker {

/// From an object's coordinates to the screen. They run along the tiles' sides on an isometric or an oblique
/// map.
struct TiledScreen {
    explicit TiledScreen(const JsonNode& map);

    Vec2 along(Vec2 way) const { return xAxis * way.x + yAxis * way.z; }

    Vec2 origin, xAxis{1, 0}, yAxis{0, 1};
    bool isIsometric = false;
};

struct TileCell {
    int x = 0, y = 0;
    friend auto operator<=>(const TileCell&, const TileCell&) = default;
};

/// The shapes of the cells, which fill the plane. Side `i` of a cell runs from its corner `i` to the next.
class TileGrid {
public:
    /// One side of one cell.
    struct Side {
        TileCell cell;
        std::size_t index = 0;
        friend bool operator==(const Side&, const Side&) = default;
    };

    explicit TileGrid(const JsonNode& map);

    std::size_t sideCount() const { return corners_.size(); }
    /// From the screen's origin. Cells that meet have exactly the same value for a corner.
    Vec2 startOf(Side side) const;
    /// A side, as the neighbouring cell that shares it numbers it.
    Side across(Side side) const;

private:
    void stagger(const JsonNode& map, Vec2 size);
    Side findAcross(Side side) const;

    std::vector<Vec2> corners_;
    Vec2 column_, row_;                ///< The step to the next of each.
    Vec2 shiftOfColumn_, shiftOfRow_;  ///< What every other one is staggered by.
    int staggeredParity_ = 1;
    std::array<std::vector<Side>, 4> across_;  ///< For the four cells from (0, 0) to (1, 1).
};

}  // namespace baker
