#include "source/import/tiled_grid.hpp"

namespace baker {
namespace {

constexpr double largestTile = 1 << 20;

double wholePixels(const JsonNode& length, double least, double most = largestTile) {
    if (length.number() < least || length.number() > most || length.number() != std::floor(length.number()))
        throw length.isNot("a whole number of pixels that a tile can have");
    return length.number();
}

Vec2 tileSizeOf(const JsonNode& map) {
    return {wholePixels(map["tilewidth"], 1), wholePixels(map["tileheight"], 1)};
}

Vec2 skewOf(const JsonNode& map) {
    const auto skew = [&](const char* key) {
        return map[key].isGiven() ? wholePixels(map[key], -largestTile) : 0;
    };
    const Vec2 size = tileSizeOf(map);
    if (skew("skewx") * skew("skewy") == size.x * size.z)
        throw map["skewx"].isNot("one that leaves the tiles an area");
    return {skew("skewx"), skew("skewy")};
}

std::string orientationOf(const JsonNode& map) {
    const JsonNode orientation = map["orientation"];
    if (!orientation.isGiven()) return "orthogonal";
    for (const char* known : {"orthogonal", "isometric", "oblique", "staggered", "hexagonal"}) {
        if (orientation.text() == known) return known;
    }
    throw orientation.isNot("orthogonal, isometric, oblique, staggered or hexagonal");
}

}  // namespace

TiledScreen::TiledScreen(const JsonNode& map) : isIsometric(orientationOf(map) == "isometric") {
    if (isIsometric) {
        const Vec2 size = tileSizeOf(map);
        origin = {map["height"].numberOr(0) * size.x / 2, 0};
        xAxis = {size.x / 2 / size.z, 0.5};
        yAxis = {-xAxis.x, 0.5};
    } else if (orientationOf(map) == "oblique") {
        xAxis.z = skewOf(map).z / tileSizeOf(map).x;
        yAxis.x = skewOf(map).x / tileSizeOf(map).z;
    }
}

TileGrid::TileGrid(const JsonNode& map) {
    const std::string orientation = orientationOf(map);
    const Vec2 size = tileSizeOf(map);
    if (orientation == "staggered" || orientation == "hexagonal") {
        stagger(map, size);
    } else {
        const Vec2 skew = orientation == "oblique" ? skewOf(map) : Vec2{};
        column_ = orientation == "isometric" ? size * 0.5 : Vec2{size.x, skew.z};
        row_ = orientation == "isometric" ? Vec2{-size.x / 2, size.z / 2} : Vec2{skew.x, size.z};
        corners_ = {{}, column_, column_ + row_, row_};
    }
    for (std::size_t parities = 0; parities < across_.size(); ++parities) {
        const TileCell cell{static_cast<int>(parities % 2), static_cast<int>(parities / 2)};
        for (std::size_t index = 0; index < sideCount(); ++index)
            across_[parities].push_back(findAcross({cell, index}));
    }
}

/// A staggered tile is a hexagon with two sides of no length. Tiled rounds its slanting sides down to whole
/// pixels.
void TileGrid::stagger(const JsonNode& map, Vec2 size) {
    const bool isByColumn = map["staggeraxis"].json() == "x";
    staggeredParity_ = map["staggerindex"].json() == "even" ? 0 : 1;
    // As for rows. Columns are the same with x and y swapped.
    const auto placed = [&](double x, double y) { return isByColumn ? Vec2{y, x} : Vec2{x, y}; };
    const double breadth = wholePixels(map[isByColumn ? "tileheight" : "tilewidth"], 2);
    const double depth = placed(size.x, size.z).z;
    const double straight =
        orientationOf(map) == "hexagonal" ? wholePixels(map["hexsidelength"], 0, depth) : 0;
    if (straight == 0) wholePixels(map[isByColumn ? "tilewidth" : "tileheight"], 2);
    const double half = std::floor(breadth / 2);
    const double slant = std::floor((depth - straight) / 2);
    corners_ = {placed(half, 0),
                placed(2 * half, slant),
                placed(2 * half, slant + straight),
                placed(half, 2 * slant + straight),
                placed(0, slant + straight),
                placed(0, slant)};
    corners_.erase(std::unique(corners_.begin(), corners_.end()), corners_.end());
    (isByColumn ? row_ : column_) = placed(2 * half, 0);
    (isByColumn ? column_ : row_) = placed(0, slant + straight);
    (isByColumn ? shiftOfColumn_ : shiftOfRow_) = placed(half, 0);
}

Vec2 TileGrid::startOf(Side side) const {
    const auto [x, y] = side.cell;
    return column_ * x + row_ * y + ((x & 1) == staggeredParity_ ? shiftOfColumn_ : Vec2{}) +
           ((y & 1) == staggeredParity_ ? shiftOfRow_ : Vec2{}) + corners_[side.index % sideCount()];
}

TileGrid::Side TileGrid::findAcross(Side side) const {
    const Vec2 end = startOf({side.cell, side.index + 1});
    for (int near = 0; near < 9; ++near) {
        const TileCell cell{side.cell.x + near % 3 - 1, side.cell.y + near / 3 - 1};
        for (std::size_t index = 0; index < sideCount(); ++index) {
            if (startOf({cell, index}) == end && startOf({cell, index + 1}) == startOf(side))
                return {cell, index};
        }
    }
    throw std::logic_error("the tiles leave a gap");
}

TileGrid::Side TileGrid::across(Side side) const {
    const TileCell like{side.cell.x & 1, side.cell.y & 1};
    const auto [cell, index] =
        across_[static_cast<std::size_t>(like.x) + 2 * static_cast<std::size_t>(like.y)][side.index];
    return {{side.cell.x + cell.x - like.x, side.cell.y + cell.y - like.y}, index};
}

}  // namespace baker
