// What the flags of `import` ask for.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace baker {

struct ImportOptions {
    double scale = 1;     ///< Real metres, or pixels, to a metre of the map.
    double simplify = 0;  ///< Metres of the map.

    // GeoJSON.
    std::vector<std::string> where;  ///< Each is KEY=VALUE.
    std::vector<double> crop;  ///< Empty, or west, south, east and north, in the file's own coordinates.
    std::string crs;           ///< In place of the file's. "none" is plain metres.
    /// The point of the source that becomes the map's origin. Empty for the centre of its land.
    std::vector<double> centre;

    // Tiled.
    std::vector<std::string> layers;  ///< The names of the tile layers to trace.
    std::vector<std::string> water;   ///< Each is a tile's number, a range of those, or a name.
    bool smooth = false;

    // A PNG mask.
    std::string land;  ///< "light", "dark" or "opaque". Empty to go by the picture.

    /// Gives the bytes of a file that the source names, by its path from the source's folder. Nothing when it
    /// cannot be read.
    std::function<std::optional<std::string>(const std::filesystem::path&)> readBeside;
};

}  // namespace baker
