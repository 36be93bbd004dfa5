// Files to import whose size can be multiplied, to see how the time of an import grows with it. Each is a
// square of about `count` things.
#pragma once

#include <fmt/format.h>
#include <png.h>

#include <cmath>
#include <string>
#include <vector>

namespace baker::test::growing {

/// Joins `textOf(x, y)` over the square.
template <class Text>
std::string overSquare(int count, const Text& textOf, const char* between = "") {
    const int side = static_cast<int>(std::sqrt(count));
    std::string all;
    for (int i = 0; i < side * side; ++i) all += (i == 0 ? "" : between) + textOf(i % side, i / side);
    return all;
}

/// Round islands, one to about 1,500 cells.
inline bool isLandCell(int x, int y) { return std::sin(x / 9.0) * std::sin(y / 9.0) > 0.4; }

inline std::string geoJsonCells(int count) {
    const auto cell = [](int x, int y) {
        return fmt::format(
            R"({{"type": "Feature", "properties": {{"land": {4}}}, "geometry": {{"type": "Polygon",
            "coordinates": [[[{0}e-4, {1}e-4], [{2}e-4, {1}e-4], [{2}e-4, {3}e-4], [{0}e-4, {3}e-4]]]}}}})",
            x, y, x + 1, y + 1, isLandCell(x, y));
    };
    return R"({"type": "FeatureCollection", "features": [)" + overSquare(count, cell, ",") + "]}";
}

inline std::string paintedTiles(int count) {
    return fmt::format(
        R"(<map tilewidth="8" tileheight="8"><layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer></map>)",
        static_cast<int>(std::sqrt(count)),
        overSquare(
            count, [](int x, int y) { return std::string(isLandCell(x, y) ? "1" : "0"); }, ","));
}

inline std::string tiledObjects(int count) {
    const auto island = [](int x, int y) {
        return fmt::format(R"(<object x="{0}" y="{1}" width="150" height="150"/>
            <object type="Lighthouse" x="{2}" y="{3}"><point/></object>
            <object name="gold {0} {1}" type="pickup" x="{4}" y="{1}"><point/></object>)",
                           300 * x, 300 * y, 300 * x + 70, 300 * y + 70, 300 * x + 220);
    };
    return "<map><objectgroup>" + overSquare(count, island) + "</objectgroup></map>";
}

inline std::string svgPaths(int count) {
    const auto path = [](int x, int y) {
        return fmt::format(R"(<path d="M{} {} c50 -40 100 -40 150 0 s-20 120 -80 120 z"/>)", 300 * x,
                           300 * y);
    };
    return R"(<svg xmlns="http://www.w3.org/2000/svg">)" + overSquare(count, path) + "</svg>";
}

inline std::string maskPixels(int count) {
    const std::string pixels = overSquare(
        count, [](int x, int y) { return std::string(1, isLandCell(x / 3, y / 3) ? '\xff' : '\0'); });
    const auto side = static_cast<png_uint_32>(std::sqrt(count));
    png_image image{.version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_GRAY};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr);
    return bytes.substr(0, size);
}

}  // namespace baker::test::growing
