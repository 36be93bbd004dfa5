// Height maps and masks, as files.
#pragma once

#include <png.h>

#include <cmath>
#include <functional>
#include <string>
#include <vector>

namespace baker::test {

/// From 0 to 1, at shares of the way from the first column to the last, and from the first row to the last.
using Shade = std::function<double(double, double)>;

struct PngForm {
    int columns = 65, rows = 65, bits = 16;
    int colorType = PNG_COLOR_TYPE_GRAY;
    double gamma = 0;  ///< 0 for no such chunk.
    bool isInterlaced = false;
    double redShare = 1;  ///< Of the other channels.
};

inline std::string pngFile(const Shade& shade, const PngForm& form = {}) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    std::string file;
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(png, &file, append, [](png_structp /*writer*/) {});
    png_set_IHDR(png, info, form.columns, form.rows, form.bits, form.colorType, form.isInterlaced ? 1 : 0, 0,
                 0);
    if (form.gamma > 0) png_set_gAMA(png, info, form.gamma);
    png_write_info(png, info);
    const int channels = png_get_channels(png, info);
    const int passes = png_set_interlace_handling(png);
    for (int row = 0; row < passes * form.rows; ++row) {
        std::vector<png_byte> bytes;
        for (int i = 0; i < channels * form.columns; ++i) {
            const int column = i / channels;
            const bool isAlpha = channels % 2 == 0 && i % channels == channels - 1;
            const double value = shade(column / (form.columns - 1.0), row % form.rows / (form.rows - 1.0));
            const long level =
                std::lround(65535 * (isAlpha ? 1 : value * (i % channels == 0 ? form.redShare : 1)));
            bytes.push_back(level / 256);
            if (form.bits == 16) bytes.push_back(level % 256);
        }
        png_write_row(png, bytes.data());
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

/// A square with no header. A `Value` that is a whole number has 16 bits.
template <class Value>
std::string rawFile(const Shade& shade, int side = 65) {
    std::string file;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double level = std::round(65535 * shade(column / (side - 1.0), row / (side - 1.0)));
            const auto value = static_cast<Value>(std::is_integral_v<Value> ? level : level / 65535);
            file.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    }
    return file;
}

}  // namespace baker::test
