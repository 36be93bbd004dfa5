#include <png.h>

#include <functional>
#include <numbers>

#include "geometry/overlay.hpp"
#include "support/imports.hpp"

namespace baker::test {
namespace {

using MaskTest = std::function<bool(Vec2)>;
using Samples = std::vector<png_byte>;

struct MaskKind {
    int colorType = PNG_COLOR_TYPE_GRAY, depth = 8;
    Samples sea{0}, land{255};  ///< A pixel's bytes. Under 8 bits, one byte.
    int interlace = PNG_INTERLACE_NONE;
    bool hasClearSea = false;  ///< In a palette, which has a dark colour and then a light one.
};

std::string maskOf(const MaskTest& isLand, const MaskKind& kind = {}, png_uint_32 width = 200,
                   png_uint_32 height = 150) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp /*from*/) {});
    png_set_IHDR(png, info, width, height, kind.depth, kind.colorType, kind.interlace, 0, 0);
    const png_color palette[] = {{0, 40, 120}, {120, 220, 90}};
    const png_byte alphas[] = {255, 0};
    if (kind.colorType == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette, 2);
    if (kind.hasClearSea) png_set_tRNS(png, info, alphas, 2, nullptr);
    png_write_info(png, info);
    png_set_packing(png);
    for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
        for (png_uint_32 y = 0; y < height; ++y) {
            Samples row;
            for (png_uint_32 x = 0; x < width; ++x) {
                for (const png_byte byte : isLand({x + 0.5, y + 0.5}) ? kind.land : kind.sea)
                    row.push_back(byte);
            }
            png_write_row(png, row.data());
        }
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

bool isInDisc(Vec2 pixel) { return length(pixel - Vec2{80, 70}) < 50; }

void checkIsDisc(const Imported& made) {
    REQUIRE(made.map.islands.size() == 1);
    const Ring& shore = made.map.islands[0].outline();
    CHECK(areaOf(made.map.islands[0].rings) == doctest::Approx(std::numbers::pi * 2500).epsilon(0.01));
    double stray = 0;
    double leastCosine = 1;
    for (std::size_t i = 0; i < shore.size(); ++i) {
        stray = std::max(stray, std::abs(length(toMetres(shore[i]) - Vec2{80, -70}) - 50));
        leastCosine = std::min(leastCosine, dot(unit(offset(before(shore, i), shore[i])),
                                                unit(offset(shore[i], after(shore, i)))));
    }
    CHECK(stray < 0.7);
    CHECK(leastCosine > 0.96);
}

}  // namespace

TEST_CASE("a mask of any kind of PNG gives a smooth shore where it is light, or opaque") {
    const MaskKind kinds[] = {{},
                              {PNG_COLOR_TYPE_GRAY, 1, {0}, {1}},
                              {PNG_COLOR_TYPE_GRAY, 8, {0}, {1}},
                              {PNG_COLOR_TYPE_GRAY, 16, {20, 0}, {200, 0}, PNG_INTERLACE_ADAM7},
                              {PNG_COLOR_TYPE_RGB, 8, {0, 60, 200}, {90, 200, 60}},
                              {PNG_COLOR_TYPE_RGBA, 8, {0, 0, 0, 255}, {255, 255, 255, 255}},
                              {PNG_COLOR_TYPE_RGBA, 8, {255, 255, 255, 0}, {0, 0, 0, 255}},
                              {PNG_COLOR_TYPE_GRAY_ALPHA, 16, {0, 0, 0, 0}, {0, 0, 100, 0}},
                              {PNG_COLOR_TYPE_PALETTE, 2, {0}, {1}},
                              {PNG_COLOR_TYPE_PALETTE, 8, {1}, {0}, PNG_INTERLACE_NONE, true}};
    for (const MaskKind& kind : kinds) {
        CAPTURE(&kind - kinds);
        const Imported made = imported(maskOf(isInDisc, kind));
        CHECK(made.said == "");
        checkIsDisc(made);
    }
}

TEST_CASE("a small island of a mask keeps the area of its pixels") {
    int pixels = 0;
    const Imported made = imported(maskOf([&](Vec2 p) {
        const bool isLand = length(p - Vec2{20.3, 20.1}) < 7;
        pixels += isLand ? 1 : 0;
        return isLand;
    }));
    CHECK(areaOf(made.map.islands.at(0).rings) == doctest::Approx(pixels).epsilon(0.003));
}

TEST_CASE("a mask that looks reversed says so, and --land dark reads it") {
    const std::string ink = maskOf(isInDisc, {.sea = {255}, .land = {0}});
    const Imported made = imported(ink);
    CHECK(has(made.said,
              "at pixel (0, 0), cut the land off at the picture's edge; if the sea is the light part, give "
              "--land dark"));
    CHECK(made.remarks.at(0).place.line == 0);
    checkIsDisc(imported(ink, {.land = "dark"}));
}

TEST_CASE("a mask keeps corners, lakes, islands in lakes and land at its edge, and names its specks") {
    const std::string mask = maskOf([](Vec2 p) {
        const double ring = std::max(std::abs(p.x - 50), std::abs(p.z - 50));
        return ring < 10 || (ring > 30 && ring < 50 && p != Vec2{5.5, 5.5}) || p == Vec2{150.5, 120.5};
    });
    const Imported made = imported(mask);
    REQUIRE(made.map.islands.size() == 2);
    CHECK(vertexCount(made.map.islands[0].rings) == 8);
    CHECK(areaOf(made.map.islands[0].rings) == 6400);
    CHECK(areaOf(made.map.islands[1].rings) == 400);
    CHECK(has(made.said, "skipped 2 specks"));
    CHECK(has(made.said, "pixel (150, 12"));
    // A pixel of 100 m² is an island.
    CHECK(imported(mask, 0.1).map.islands.size() == 3);
}

TEST_CASE("a mask that is empty, damaged, noisy or too large is refused, with no excerpt") {
    const std::string disc = maskOf(isInDisc);
    const std::pair<std::string, const char*> cases[] = {
        {maskOf([](Vec2 /*pixel*/) { return false; }), "no light area"},
        {disc.substr(0, disc.size() / 2), "the file is cut short"},
        {maskOf([](Vec2 p) { return std::fmod(p.x, 5) < 2 || std::fmod(p.z, 5) < 2; }, {}, 600, 600),
         "the limit is 100,000"},
        {maskOf(isInDisc, {}, 16'385, 1), "16,385 by 1 pixels"},
        {maskOf([](Vec2 p) { return static_cast<int>(p.x + p.z) % 2 == 0; }, {}, 1'010, 1'010),
         "limit of 2,000,000 pixels"}};
    for (const auto& [bytes, words] : cases) {
        const Imported made = imported(bytes);
        CHECK(has(made.said, words));
        CHECK(made.diagnostics.at(0).place.line == 0);
        CHECK(made.diagnostics.at(0).place.token == "");
    }
}

}  // namespace baker::test
