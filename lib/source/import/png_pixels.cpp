#include "source/import/png_pixels.hpp"

#include <fmt/format.h>
#include <png.h>

#include <csetjmp>
#include <cstring>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/import/drawing.hpp"

namespace baker {
namespace {

constexpr std::size_t mostPngPixels = std::size_t{8192} * 8192;
/// Tracing a straight shore costs the square of its length.
constexpr std::size_t mostPngSide = 16'384;

void checkTracedSize(std::size_t width, std::size_t height) {
    if (std::max(width, height) <= mostPngSide && width * height <= mostPngPixels) return;
    throw ImportFault{
        {code::limit,
         {},
         fmt::format("the picture is {} by {} pixels, but the limit is {} in all and {} on a side",
                     grouped(width), grouped(height), grouped(mostPngPixels), grouped(mostPngSide)),
         "scale it down, and give a smaller --scale"}};
}

template <class Level>
class PngDecoder {
public:
    explicit PngDecoder(std::string_view bytes)
        : unread_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          info_(png_create_info_struct(png_)) {}
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    PictureOf<Level> decode(void (*checkSize)(std::size_t, std::size_t)) {
        if (info_ == nullptr) throw std::bad_alloc();
        if (!succeeds(&PngDecoder::readHeader)) throw damage("");
        picture_.width = png_get_image_width(png_, info_);
        picture_.height = png_get_image_height(png_, info_);
        picture_.bits = png_get_bit_depth(png_, info_);
        checkSize(picture_.width, picture_.height);
        picture_.pixels.resize(picture_.width * picture_.height);
        if (!succeeds(&PngDecoder::readRows)) throw damage(fmt::format(" from row {} on", row_));
        picture_.isColored = png_get_rgb_to_gray_status(png_) != 0;
        return std::move(picture_);
    }

private:
    /// libpng leaves a step by `longjmp`, so a step may hold nothing that has a destructor.
    bool succeeds(void (PngDecoder::*step)()) {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        (this->*step)();
        return true;
    }

    void readHeader() {
        png_set_read_fn(png_, this, onRead);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Text and colour profiles may be compressed without bound, and a mask needs neither them nor gamma.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
    }

    void readRows() {
        png_set_expand(png_);
        if constexpr (sizeof(Level) == 1) {
            png_set_scale_16(png_);
        } else {
            png_set_expand_16(png_);
            png_set_swap(png_);
        }
        png_set_rgb_to_gray_fixed(png_, PNG_ERROR_ACTION_NONE, -1, -1);
        png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        if (png_get_rowbytes(png_, info_) != picture_.width * 2 * sizeof(Level))
            png_error(png_, "unknown kind of pixel");
        for (int pass = 0; pass < passes; ++pass) {
            for (row_ = 0; row_ < picture_.height; ++row_)
                png_read_row(png_, reinterpret_cast<png_bytep>(&picture_.pixels[row_ * picture_.width]),
                             nullptr);
        }
    }

    ImportFault damage(const std::string& where) const {
        return {{code::syntax,
                 {},
                 fmt::format("this PNG is damaged{}: {}", where, error_.data()),
                 "export it again from the program that made it"}};
    }

    static void onRead(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& unread = static_cast<PngDecoder*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "the file is cut short");
        std::memcpy(into, unread.data(), count);
        unread.remove_prefix(count);
    }

    static void onError(png_structp png, png_const_charp message) {
        auto& error = static_cast<PngDecoder*>(png_get_error_ptr(png))->error_;
        std::string_view(message).copy(error.data(), error.size() - 1);
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view unread_;
    std::array<char, 200> error_{};
    png_structp png_;
    png_infop info_;
    PictureOf<Level> picture_;
    std::size_t row_ = 0;
};

}  // namespace

GreyPicture decodePng(std::string_view bytes) {
    return PngDecoder<std::uint8_t>(bytes).decode(checkTracedSize);
}

DeepPicture decodeDeepPng(std::string_view bytes) {
    return PngDecoder<std::uint16_t>(bytes).decode(checkImageSize);
}

void checkImageSize(std::size_t width, std::size_t height) {
    if (width * height <= limit::imagePixels) return;
    throw ImportFault{{code::limit,
                       {},
                       fmt::format("it is {} by {} pixels, but the limit is {} in all", grouped(width),
                                   grouped(height), grouped(limit::imagePixels)),
                       "scale it down to at most 8,193 on a side"}};
}

}  // namespace baker
