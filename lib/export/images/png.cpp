#include "export/images/png.hpp"

#include <png.h>

#include <stdexcept>

namespace baker {

std::string pngOf(std::span<const std::byte> pixels, std::uint32_t width, std::uint32_t height, int bits,
                  PngColors colors) {
    struct Writer {
        png_structp png = png_create_write_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp /*png*/, const char* reason) { throw std::runtime_error(reason); }, nullptr);
        png_infop info = png_create_info_struct(png);
        ~Writer() { png_destroy_write_struct(&png, &info); }
    } writer;
    std::string file;
    const auto append = [](png_structp png, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(writer.png, &file, append, [](png_structp /*png*/) {});
    png_set_IHDR(writer.png, writer.info, width, height, bits,
                 colors == PngColors::Grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // The mark that marks.cpp looks for.
    std::string key = "Software";
    std::string tool = "landbake";
    const png_text mark{.compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = tool.data()};
    png_set_text(writer.png, writer.info, &mark, 1);
    png_write_info(writer.png, writer.info);
    png_set_swap(writer.png);
    for (std::size_t row = 0; row < height; ++row)
        png_write_row(writer.png, reinterpret_cast<png_const_bytep>(&pixels[row * (pixels.size() / height)]));
    png_write_end(writer.png, nullptr);
    return file;
}

}  // namespace baker
