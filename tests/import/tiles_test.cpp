#include <fmt/format.h>

#include "geometry/overlay.hpp"
#include "support/dice.hpp"
#include "support/imports.hpp"

namespace baker::test {
namespace {

std::string paintedLayer(const std::string& name, int width, const std::vector<int>& tiles) {
    return fmt::format(R"(<layer name="{}" width="{}" height="{}"><data encoding="csv">{}</data></layer>)",
                       name, width, std::ssize(tiles) / width, fmt::join(tiles, ","));
}

std::string paintedMap(const std::string& contents, const std::string& grid = "") {
    return fmt::format(R"(<map tilewidth="32" tileheight="32" {}>{}</map>)", grid, contents);
}

double paintedArea(const Imported& made) {
    double area = 0;
    for (const MapIsland& island : made.map.islands) area += areaOf(island.rings);
    return area;
}

constexpr double tileArea = 32 * 32;

}  // namespace

TEST_CASE("tiles are traced in each of Tiled's encodings") {
    // 0, 1, 1 flipped, 0, in two rows.
    for (const char* data :
         {R"(<data encoding="csv">0,1, 2147483649,0</data>)",
          R"(<data><tile/><tile gid="1"/><tile gid="2147483649"/><tile/></data>)",
          R"(<data encoding="base64"> AAAAAAEAAAABAACAAAAAAA== </data>)",
          R"(<data encoding="base64" compression="zlib">eJxjYGBgYITgBiDFAAACpACD</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NgYGBghOAGIMUAADa3UgoQAAAA</data>)",
          R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAAAAAAEAAAABAACAAAAAAA==</data>)",
          R"(<data encoding="csv"><chunk x="1" y="0" width="1" height="1">1</chunk>
             <chunk x="-1" y="1" width="2" height="1">0,1</chunk></data>)"}) {
        const Imported made =
            imported(paintedMap(fmt::format(R"(<layer width="2" height="2">{}</layer>)", data)));
        REQUIRE_MESSAGE(made.map.islands.size() == 2, data, made.said);
        CHECK(made.diagnostics.empty());
        CHECK(Box::of(made.map.islands[0].outline()).max == Vec2{64, 0});
        CHECK(Box::of(made.map.islands[1].outline()).min == Vec2{0, -64});
    }
}

TEST_CASE("on every orientation, random tiles give valid islands of their own area") {
    const std::vector<std::pair<std::string, double>> grids = {
        {"", tileArea},
        {R"(orientation="isometric" height="12")", tileArea / 2},
        {R"(orientation="oblique" skewx="8" skewy="-4")", tileArea + 32},
        {R"(orientation="staggered" staggeraxis="y" staggerindex="odd")", tileArea / 2},
        {R"(orientation="staggered" staggeraxis="x" staggerindex="even")", tileArea / 2},
        {R"(orientation="hexagonal" hexsidelength="16" staggeraxis="y" staggerindex="even")",
         tileArea * 3 / 4},
        {R"(orientation="hexagonal" hexsidelength="16" staggeraxis="x" staggerindex="odd")",
         tileArea * 3 / 4}};
    Dice dice(3);
    for (const auto& each : grids) {
        const std::string& grid = each.first;
        std::vector<int> tiles(144);
        for (int& tile : tiles) tile = dice.between(0, 1) < 0.65 ? 1 : 0;
        const std::string map = paintedMap(paintedLayer("land", 12, tiles), grid);
        const double painted = each.second * static_cast<double>(std::ranges::count(tiles, 1));
        const Imported exact = imported(map);
        CHECK_MESSAGE(exact.said == "", grid);
        CHECK(exact.diagnostics.empty());
        CHECK(paintedArea(exact) == doctest::Approx(painted).epsilon(0.002));
        const Imported smooth = imported(map, {.smooth = true});
        CHECK_MESSAGE(smooth.said == "", grid);
        CHECK(smooth.map.islands.size() == exact.map.islands.size());
        CHECK(paintedArea(smooth) == doctest::Approx(painted).epsilon(0.06));
    }
}

TEST_CASE("every other row of a staggered map is shifted") {
    const auto boxOf = [](const std::string& grid) {
        return Box::of(
            imported(paintedMap(paintedLayer("land", 1, {0, 1}), grid)).map.islands.at(0).outline());
    };
    CHECK(boxOf(R"(orientation="staggered" staggeraxis="y" staggerindex="odd")").min == Vec2{16, -48});
    CHECK(boxOf(R"(orientation="staggered" staggeraxis="y" staggerindex="even")").min == Vec2{0, -48});
    CHECK(boxOf(R"(orientation="hexagonal" hexsidelength="16" staggeraxis="x" staggerindex="even")").min ==
          Vec2{0, -80});
}

TEST_CASE("smoothing makes a straight shore of a staircase") {
    std::vector<int> tiles(900);
    for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = i % 30 <= i / 30 ? 1 : 0;
    const Ring outline =
        imported(paintedMap(paintedLayer("land", 30, tiles)), {.smooth = true}).map.islands.at(0).outline();
    for (double along = 300; along < 700; along += 7)
        CHECK(distanceTo(outline, toGrid({along + 16, -along})) < 0.5);
}

TEST_CASE("water is told by number, class, property, terrain or tileset") {
    const std::string map = paintedMap(R"(<tileset firstgid="1" name="shore">
        <tile id="1" type="Deep"/><tile id="2"><properties><property name="wet" type="bool" value="true"/></properties></tile>
        <wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Lagoon"/>
         <wangtile tileid="3" wangid="0,2,0,2,0,2,0,1"/><wangtile tileid="4" wangid="0,2,0,2,0,1,0,1"/></wangset></wangsets>
        </tileset><tileset firstgid="10" name="waves"/>)" +
                                       paintedLayer("ground", 7, {1, 2, 3, 4, 5, 10, 11}));
    const auto tilesWith = [&](std::vector<std::string> water) {
        return paintedArea(imported(map, {.water = std::move(water)})) / tileArea;
    };
    CHECK(has(imported(map).said, "give --water 0,1,2,3,4,waves:0,waves:1"));
    CHECK(tilesWith({}) == 7);
    CHECK(tilesWith({"0", "2-4"}) == 3);
    CHECK(tilesWith({"waves:1"}) == 6);
    CHECK(tilesWith({"deep", "wet", "lagoon"}) == 4);
    CHECK(tilesWith({"waves"}) == 5);
    CHECK(has(imported(map, {.water = {"lava"}}).said,
              "no tile has the class, terrain, property or tileset \"lava\""));
}

TEST_CASE(
    "the lowest layer with a shore is traced, unless others are named or the land is drawn as objects") {
    const std::string layers = paintedLayer("floor", 3, {1, 1, 1}) + paintedLayer("isles", 3, {2, 2, 0}) +
                               paintedLayer("palms", 3, {0, 3, 0});
    const auto tilesOf = [&](const std::string& objects, const ImportOptions& options = {}) {
        return paintedArea(
                   imported(paintedMap(layers + "<objectgroup>" + objects + "</objectgroup>"), options)) /
               tileArea;
    };
    CHECK(tilesOf("") == 2);
    CHECK(has(imported(paintedMap(paintedLayer("ground", 5, {1, 2, 3, 4, 5}) + layers)).said,
              "every cell of the layer \"ground\" is land"));
    CHECK(tilesOf("", {.layers = {"Palms"}}) == 1);
    CHECK(tilesOf("", {.layers = {"floor", "isles"}, .water = {"1"}}) == 1);
    CHECK(tilesOf(R"(<object x="0" y="99" width="160" height="32"/>)") == 5);
    CHECK(tilesOf(R"(<object x="0" y="99" width="160" height="32" type="exit"/>)") == 2);
    CHECK(has(imported(paintedMap(layers), {.layers = {"reef"}}).said, "it has floor, isles and palms"));
}

TEST_CASE("tiles that are damaged, or past the limit, are refused") {
    const auto saidOf = [](const std::string& layer) { return imported(paintedMap(layer)).said; };
    CHECK(has(saidOf("<layer name=\"\xCEle\"/>"), "this text is not UTF-8"));
    CHECK(has(saidOf(R"(<layer width="2" height="2"><data encoding="csv">1,1,1</data></layer>)"),
              "do not fill its 2 by 2 cells"));
    CHECK(has(saidOf(R"(<layer width="1" height="1"><data encoding="base64">!!!!</data></layer>)"),
              "are not base64"));
    CHECK(has(
        saidOf(
            R"(<layer width="1" height="1"><data encoding="base64" compression="zlib">AAAA</data></layer>)"),
        "do not fill"));
    CHECK(has(saidOf(R"(<layer width="90000" height="90000"><data encoding="base64">AAAA</data></layer>)"),
              "limit of 50,000,000 cells"));
    CHECK(has(saidOf(R"(<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
        <chunk x="900000" y="900000" width="1" height="1">1</chunk></data></layer>)"),
              "limit of 50,000,000 cells"));
}

}  // namespace baker::test
