#include "source/import/grey_levels.hpp"

#include <fmt/format.h>

#include <cstring>

#include <landbake/detail/format.hpp>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/import/drawing.hpp"
#include "source/import/png_pixels.hpp"

namespace baker {
namespace {

constexpr const char* levelFormats = "save it as a 16-bit PNG, or as 16-bit RAW (.r16)";

ImportFault unusableLevels(std::string message, std::string hint = levelFormats) {
    return {{code::badImage, {}, std::move(message), std::move(hint)}};
}

GreyLevels levelsOfPng(std::string_view bytes) {
    const DeepPicture picture = decodeDeepPng(bytes);
    GreyLevels grey{.columns = picture.width,
                    .rows = picture.height,
                    .isShallow = picture.bits <= 8,
                    .isColored = picture.isColored};
    grey.levels.reserve(picture.pixels.size());
    for (const auto [light, alpha] : picture.pixels)
        grey.levels.push_back(static_cast<std::uint16_t>(std::uint32_t{light} * alpha / UINT16_MAX));
    return grey;
}

/// With no header, only a square's size can be known.
GreyLevels blankSquare(std::size_t bytes, std::size_t bytesEach) {
    const std::size_t count = bytes / bytesEach;
    const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
    if (side * side * bytesEach != bytes)
        throw unusableLevels(
            fmt::format("its {} are no square of {}-bit values", counted(bytes, "byte"), 8 * bytesEach),
            "save it as a 16-bit PNG, or as a square of 16-bit RAW (.r16) or 32-bit floats (.r32)");
    checkImageSize(side, side);
    return {side, side, std::vector<std::uint16_t>(count)};
}

/// Read in the wrong byte order, smooth ground is noise.
bool looksBigEndian(const std::vector<std::uint16_t>& levels) {
    constexpr std::size_t noisyStep = 4096;
    const auto swapped = [](int level) { return level / 256 + level % 256 * 256; };
    std::uint64_t steps = 0;
    std::uint64_t swappedSteps = 0;
    for (std::size_t i = 1; i < levels.size(); ++i) {
        steps += static_cast<std::uint64_t>(std::abs(levels[i] - levels[i - 1]));
        swappedSteps += static_cast<std::uint64_t>(std::abs(swapped(levels[i]) - swapped(levels[i - 1])));
    }
    const bool usesBothBytes = std::ranges::any_of(levels, [](int level) { return level % 256 != 0; });
    return usesBothBytes && steps / noisyStep > levels.size() && swappedSteps < steps / 4;
}

GreyLevels levelsOfWords(std::string_view bytes) {
    GreyLevels grey = blankSquare(bytes.size(), sizeof(std::uint16_t));
    bytes.copy(reinterpret_cast<char*>(grey.levels.data()), bytes.size());
    if (looksBigEndian(grey.levels))
        throw unusableLevels("it is noise unless its bytes are swapped, so it is big-endian",
                             "save it little-endian, which tools also call Windows, PC or Intel byte order");
    return grey;
}

GreyLevels levelsOfFloats(std::string_view bytes) {
    // Terrain tools leave values a little past the ends.
    constexpr Interval expected{-0.01, 1.01};
    GreyLevels grey = blankSquare(bytes.size(), sizeof(float));
    for (std::size_t i = 0; i < grey.levels.size(); ++i) {
        float value = 0;
        std::memcpy(&value, &bytes[i * sizeof value], sizeof value);
        if (!expected.has(double{value}))
            throw unusableLevels(fmt::format("column {} of row {} is {}, but its values must be from 0 to 1",
                                             i % grey.columns, i / grey.columns, value));
        grey.levels[i] =
            static_cast<std::uint16_t>(std::lround(std::clamp(double{value}, 0.0, 1.0) * UINT16_MAX));
    }
    return grey;
}

std::string whatElseItIs(std::string_view bytes) {
    using namespace std::string_view_literals;
    for (const auto& [mark, kind] : {std::pair{"II*\0"sv, "TIFF"},
                                     {"MM\0*"sv, "TIFF"},
                                     {"v/1\x01"sv, "OpenEXR"},
                                     {"\xFF\xD8\xFF"sv, "JPEG"}}) {
        if (bytes.starts_with(mark)) return fmt::format("it is {}, which landbake does not read", kind);
    }
    return "it is no PNG, and its name does not end in .r16, .raw or .r32";
}

GreyLevels levelsOfAnySize(std::string_view bytes, std::string_view ending) {
    if (bytes.empty()) throw unusableLevels("it is empty");
    if (bytes.starts_with(landbake::detail::lfsPointerStart))
        throw unusableLevels("it is a Git LFS pointer", "run `git lfs pull`");
    if (isPng(bytes)) return levelsOfPng(bytes);
    if (ending == ".r16" || ending == ".raw") return levelsOfWords(bytes);
    if (ending == ".r32") return levelsOfFloats(bytes);
    throw unusableLevels(whatElseItIs(bytes));
}

}  // namespace

GreyLevels readGreyLevels(std::string_view bytes, std::string_view ending) {
    GreyLevels grey = levelsOfAnySize(bytes, ending);
    if (std::min(grey.columns, grey.rows) < 2)
        throw unusableLevels(fmt::format("it is {} by {} pixels", grey.columns, grey.rows),
                             "save it with at least 2 on each side");
    return grey;
}

}  // namespace baker
