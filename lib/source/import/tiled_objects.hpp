#pragma once

#include "source/import/tiled_grid.hpp"
#include "source/import/tiled_library.hpp"

namespace baker {

/// An object of a Tiled map, with all that it has from its template and its tile.
struct TiledObject {
    enum Form { Point, Area, Line, Tile, Text };

    std::string pointer, label;
    double id = 0;
    Form form = Area;
    bool isHidden = false;
    Json properties;
    std::vector<Vec2> points;  ///< Pixels, with y turned to point up.
    double radius = 0;         ///< Set only for an area that is a circle.
};

/// `offset` is that of its layer, on the screen.
TiledObject readTiledObject(const JsonNode& object, Vec2 offset, const TiledScreen& screen,
                            TiledLibrary& library);

}  // namespace baker
