#include "source/models/images.hpp"

#include <fmt/format.h>
#include <png.h>
#include <webp/decode.h>

#include "base/text.hpp"

namespace baker {
namespace {

using namespace std::string_view_literals;

struct ImageKind {
    std::size_t offset;  ///< Where `mark` starts in the file.
    std::string_view mark, mimeType, extension;
};

constexpr std::array imageKinds = {ImageKind{0, "\x89PNG", "image/png", ""},
                                   ImageKind{0, "\xFF\xD8\xFF", "image/jpeg", ""},
                                   ImageKind{8, "WEBP", "image/webp", "EXT_texture_webp"},
                                   ImageKind{0, "\xABKTX 20", "image/ktx2", "KHR_texture_basisu"},
                                   ImageKind{4, "ftypavif", "image/avif", "EXT_texture_avif"}};

std::size_t bigEndianOf(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

/// Whether a chunk gives a colour space other than sRGB, or pixels that are not square.
bool isOddPngHint(std::string_view type, std::string_view data) {
    constexpr std::size_t srgbGamma = 45455;
    constexpr std::string_view srgbPrimaries =
        "\0\0\x7A\x26\0\0\x80\x84\0\0\xFA\0\0\0\x80\xE8\0\0\x75\x30\0\0\xEA\x60\0\0\x3A\x98\0\0\x17\x70"sv;
    if (type == "gAMA") return bigEndianOf(data) != srgbGamma;
    if (type == "cHRM") return data != srgbPrimaries;
    if (type == "pHYs") return data.size() < 8 || data.substr(0, 4) != data.substr(4, 4);
    return type == "iCCP";
}

/// glTF's readers must ignore such hints, and its validator warns of them.
std::string withoutOddHints(std::string_view png) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
    std::string kept(png.substr(0, signature));
    png.remove_prefix(kept.size());
    while (png.size() >= frame) {
        const std::size_t size = std::min(bigEndianOf(png.substr(0, 4)), png.size() - frame);
        if (!isOddPngHint(png.substr(4, 4), png.substr(8, size))) kept += png.substr(0, size + frame);
        png.remove_prefix(size + frame);
    }
    return kept.append(png);
}

/// Empty when it cannot be decoded.
std::string pngOfWebp(const std::string& webp, ModelBudget& budget) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(webp.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, webp.size(), &features) != VP8_STATUS_OK) return "";
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(features.width),
                    .height = static_cast<png_uint_32>(features.height),
                    .format = features.has_alpha != 0 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                    .flags = PNG_IMAGE_FLAG_FAST};
    const std::size_t rowBytes = std::size_t{image.width} * (features.has_alpha != 0 ? 4 : 3);
    // Once for the pixels, and once for the file.
    budget.spend(image.height, 2 * rowBytes);
    std::vector<std::uint8_t> pixels(rowBytes * image.height);
    const auto decode = features.has_alpha != 0 ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (decode(data, webp.size(), pixels.data(), pixels.size(), static_cast<int>(rowBytes)) == nullptr)
        return "";
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string png(size, '\0');
    // With room enough, only memory can fail it.
    if (png_image_write_to_memory(&image, png.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
        throw std::bad_alloc();
    return png.substr(0, size);
}

std::shared_ptr<const Texture> fromLibrary(Texture image, ModelLibrary& library) {
    if (const auto known = library.images.find(image.bytes); known != library.images.end())
        return known->second;
    auto added = std::make_shared<const Texture>(std::move(image));
    return library.images[added->bytes] = added;
}

/// Null when it cannot be decoded.
std::shared_ptr<const Texture> pngFor(const Texture& webp, ModelInput& input) {
    std::shared_ptr<const Texture>& known = input.library.pngsOfWebps[&webp];
    if (known) return known;
    std::string png = pngOfWebp(webp.bytes, input.budget);
    if (!png.empty()) known = fromLibrary({std::move(png), "image/png", webp.name}, input.library);
    return known;
}

}  // namespace

void addImage(ModelTexture& texture, std::optional<std::string_view> bytes, const std::string& place,
              const std::string& name, ModelInput& input) {
    const auto lack = [&](std::string_view why) {
        input.lacks.push_back(fmt::format("its texture {}, which {}", printable(startOf(place, 256)), why));
    };
    if (!bytes) return lack("cannot be read");
    const auto* kind = std::ranges::find_if(imageKinds, [&](const ImageKind& known) {
        return bytes->substr(std::min(known.offset, bytes->size())).starts_with(known.mark);
    });
    if (kind == imageKinds.end()) return lack("is not PNG, JPEG, WebP, KTX2 or AVIF");
    input.budget.spend(bytes->size());
    const std::shared_ptr<const Texture> image =
        fromLibrary({kind->mimeType == "image/png" ? withoutOddHints(*bytes) : std::string(*bytes),
                     std::string(kind->mimeType), name},
                    input.library);
    if (kind->extension.empty()) {
        texture.image = image;
        return;
    }
    if (kind->mimeType == "image/webp" && !texture.image) {
        texture.image = pngFor(*image, input);
        if (!texture.image) return lack("is a damaged WebP image");
        texture.isImageGenerated = true;
    }
    texture.extensions[std::string(kind->extension)] = image;
}

}  // namespace baker
