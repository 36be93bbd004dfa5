// Height maps, masks and textures.
#include "support/image_files.hpp"
#include "support/sandbox.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

/// Black at the top left. It rises by 0.2 to the right, and by 0.6 down.
double tilted(double right, double down) { return 0.2 * right + 0.6 * down; }

double rolling(double right, double down) {
    return 0.5 + 0.2 * std::sin(7 * right) + 0.2 * std::cos(5 * down);
}

/// The square island, whose top is 8 m high, from 28 m to 172 m each way.
struct WithImages : Sandbox {
    static std::string mapWith(const std::string& terrain, const std::string& settings = "{}") {
        return mapText(squareIsland(R"("terrain": {"fade": 1, "heightError": 0.02, )" + terrain + "}"),
                       settings);
    }
    Build built(const std::string& terrain, const std::string& settings = "{}") const {
        return buildText(*this / "map.json", mapWith(terrain, settings), {});
    }
    /// The code, the pointer and the words of the one diagnostic for a height map with these bytes.
    std::string faultOf(const std::string& name, const std::string& bytes) const {
        write(name, bytes);
        const Build made = built(fmt::format(R"("heightMap": "{}")", name));
        REQUIRE_MESSAGE(made.diagnostics.size() == 1, codesOf(made));
        const Diagnostic& found = made.diagnostics[0];
        CHECK(found.place.pointer == "/islands/0/terrain/heightMap");
        return fmt::format("{}: {}; {}", found.code.name, found.message, found.hint);
    }
};

bool risesBy(const Build& built, Vec2 point, double rise, double within = 0.05) {
    return std::abs(built.world().ground(point)->point.y - 8 - rise) < within;
}

std::size_t scatteredIn(const Build& built, const Box& box) {
    const landbake::Terrain terrain = built.world().terrains()[0];
    std::size_t count = 0;
    for (std::size_t i = 0; i < terrain.scatterCount(); ++i)
        count += box.meets(Box::around(planOf(terrain.scattered(i).position), 0)) ? 1 : 0;
    return count;
}

}  // namespace

TEST_CASE_FIXTURE(WithImages, "a height map lies as the chart shows it, where and as high as the map says") {
    write("h.png", pngFile(tilted));
    const auto with = [&](const std::string& members, const std::string& settings = "{}") {
        return built(R"("heightMap": {"file": "h.png", )" + members + "}", settings);
    };
    const std::string range = R"("range": [0, 100])";
    CHECK(codesOf(with(range)) == "");
    CHECK(risesBy(with(range), {50, 140}, 5 + 18));
    CHECK(risesBy(with(range, R"({"handedness": "right"})"), {50, 140}, 5 + 42));
    CHECK(risesBy(with(range + R"(, "flip": true)"), {50, 140}, 5 + 42));
    // Its top is now toward +x, and its right toward -z.
    CHECK(risesBy(with(range + R"(, "heading": 90)"), {50, 140}, 6 + 45));

    const Build moved = with(range + R"(, "at": [80, 100], "width": 80)");
    CHECK(risesBy(moved, {60, 120}, 5 + 15));
    CHECK(risesBy(moved, {160, 120}, 20 + 15));
    const Build sunk = with(R"("range": [-30, 70])");
    CHECK(risesBy(sunk, {50, 140}, 0));
    CHECK(risesBy(sunk, {150, 60}, 15 + 42 - 30));
}

TEST_CASE_FIXTURE(WithImages, "a height map alone covers its island, and rises a sixth of its width") {
    write("h.png", pngFile([](double right, double down) { return 0.1 + tilted(right, down); }));
    CHECK(risesBy(built(R"("heightMap": "h.png")"), {50, 140}, 0.23 / 0.8 * 200 / 6));
    // Its rows cover the island, so its columns reach 400 m.
    write("wide.png", pngFile(tilted, {.columns = 65, .rows = 33}));
    CHECK(risesBy(built(R"("heightMap": "wide.png")"), {50, 140}, (0.075 + 0.18) / 0.8 * 400 / 6));
}

TEST_CASE_FIXTURE(WithImages, "a zone's height map fills its circle, in place of the island's hills") {
    write("h.png", pngFile(tilted));
    const Build made = built(R"("preset": "hills", "zones": [
        {"at": [80, 100], "radius": 40, "blend": 0.2, "heightMap": {"file": "h.png", "range": [0, 100]}}])");
    CHECK(risesBy(made, {60, 120}, 5 + 15));
    CHECK(risesBy(made, {150, 60}, built(R"("preset": "hills")").world().ground({150, 60})->point.y - 8));
}

TEST_CASE_FIXTURE(WithImages,
                  "a coarse height map is smooth between its pixels, and a fine one is averaged") {
    write("coarse.png",
          pngFile([](double right, double /*down*/) { return right * right; }, {.columns = 5, .rows = 5}));
    // A straight line between the pixels would give 15.6.
    CHECK(risesBy(built(R"("heightMap": {"file": "coarse.png", "range": [0, 100]})"), {75, 100}, 14.06));
    // Stripes 1 m apart, whose dark pixels are those on the lattice.
    write("fine.png", pngFile([](double right, double /*down*/) { return std::lround(200 * right) % 2; },
                              {.columns = 201, .rows = 201}));
    CHECK(risesBy(built(R"("heightMap": {"file": "fine.png", "range": [0, 10]})"), {100, 100}, 5));
}

TEST_CASE_FIXTURE(WithImages, "each way that a terrain tool saves the same heights gives the same ground") {
    const auto groundOf = [&](const std::string& name, const std::string& bytes) {
        write(name, bytes);
        const Build made = built(fmt::format(R"("resolution": 8, "heightMap": "{}")", name));
        CHECK(codesOf(made) == "");
        return trianglesOf(made.meshes.islands[0].surface);
    };
    const std::vector<Triangle3> ground = groundOf("h.png", pngFile(rolling));
    for (const int colorType :
         {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA}) {
        CAPTURE(colorType);
        CHECK(
            bool(groundOf("h.png", pngFile(rolling, {.colorType = colorType, .gamma = 0.45455})) == ground));
    }
    CHECK(bool(groundOf("h.png", pngFile(rolling, {.isInterlaced = true})) == ground));
    CHECK(bool(groundOf("h.r16", rawFile<std::uint16_t>(rolling)) == ground));
    CHECK(bool(groundOf("H.RAW", rawFile<std::uint16_t>(rolling)) == ground));
    CHECK(bool(groundOf("h.r32", rawFile<float>(rolling)) == ground));
}

TEST_CASE_FIXTURE(WithImages, "a height map that cannot be used is reported at its place, with the cause") {
    const std::string png = pngFile(rolling);
    std::string swapped = rawFile<std::uint16_t>(rolling);
    for (std::size_t i = 0; i < swapped.size(); i += 2) std::swap(swapped[i], swapped[i + 1]);
    for (const auto& [name, bytes, words] : std::vector<std::array<std::string, 3>>{
             {"h.png", png.substr(0, png.size() / 2), "cut short"},
             {"h.png", "", "it is empty"},
             {"h.png", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
             {"h.png", pngFile(rolling, {.colorType = PNG_COLOR_TYPE_RGB, .redShare = 0.5}), "is in colour"},
             {"h.r16", "ab", "1 by 1 pixels"},
             {"h.tif", std::string("II*\0abcd", 8),
              "it is TIFF, which landbake does not read; save it as a 16-bit PNG"},
             {"h.exr", "v/1\x01 and more", "OpenEXR"},
             {"h.ter", "TERRAGEN", "does not end in .r16"},
             {"h.raw", rawFile<float>(rolling), "16,900 bytes are no square of 16-bit values"},
             {"h.raw", swapped, "big-endian"},
             {"h.r32", rawFile<float>([](double, double) { return 2; }), "column 0 of row 0 is 2"}}) {
        const std::string fault = faultOf(name, bytes);
        CHECK_MESSAGE((fault.starts_with("bad-image") && has(fault, words)), fault);
    }
    CHECK(faultOf("h.png", pngFile(rolling, {.bits = 8})).starts_with("terraced-heights"));
    CHECK(has(faultOf("../h.png", png), "outside the map's project"));
    CHECK(has(built(R"("heightMap": "none.png")").diagnostics.at(0).message, "no such file"));
    CHECK(codesOf(built(R"("scatter": [{"type": "Tree", "mask": "none.png"}])")) == "bad-image");
}

TEST_CASE_FIXTURE(WithImages, "a mask thins scatter by its brightness, and lies as the height map does") {
    write("m.png", pngFile([](double right, double down) { return down > 0.5    ? 0
                                                                  : right < 0.5 ? 1
                                                                                : 0.25; },
                           {.bits = 8}));
    write("h.png", pngFile([](double, double) { return 0; }));
    const auto with = [&](const std::string& mask, const std::string& more = "") {
        return built(more + R"("scatter": [{"type": "Grass", "density": 4000, "spacing": 0, "mask": )" +
                     mask + "}]");
    };
    // Each is a quarter of a hectare.
    const Box white{{40, 110}, {90, 160}};
    const Box grey{{110, 110}, {160, 160}};
    const Box black{{110, 40}, {160, 90}};
    const Build made = with(R"("m.png")");
    CHECK(codesOf(made) == "");
    CHECK(scatteredIn(made, white) == doctest::Approx(1000).epsilon(0.03));
    CHECK(scatteredIn(made, grey) == doctest::Approx(250).epsilon(0.2));
    CHECK(scatteredIn(made, black) == 0);

    const Build inverted = with(R"({"file": "m.png", "range": [1, 0]})");
    CHECK(scatteredIn(inverted, white) == 0);
    CHECK(scatteredIn(inverted, black) > 950);
    const Build turned = with(R"("m.png")", R"("heightMap": {"file": "h.png", "heading": 180}, )");
    CHECK(scatteredIn(turned, white) == 0);
    CHECK(scatteredIn(turned, black) > 950);
    const Build small = with(R"({"file": "m.png", "width": 10})");
    CHECK(scatteredIn(small, white) == 0);
}

TEST_CASE_FIXTURE(WithImages, "a material takes its textures from files, each read once") {
    const std::string png = pngFile(rolling, {.bits = 8, .colorType = PNG_COLOR_TYPE_RGB});
    write("art/rock.png", png);
    const std::string settings = R"({"coast": "natural", "materials": {
        "LandRock": {"texture": "art\\rock.png", "tileSize": 5},
        "LandSand": {"texture": "art/rock.png", "color": "#ff0000", "normalTexture": "none.png"}},
        "veinMaterials": {"Lava": {"emissiveTexture": "art/rock.png"}}})";
    const Build made = buildText(*this / "map.json", mapText(squareIsland(R"("coast": "arctic")"), settings),
                                 {.depth = Depth::Read});
    const Materials& materials = made.meshes.materials;
    const Material& rock = materials.at("LandRock");
    REQUIRE(rock.textures[Material::BaseColor]);
    CHECK(bool(rock.textures[Material::BaseColor]->bytes == png));
    CHECK(rock.color == Color{1, 1, 1});
    CHECK(rock.tileSize == 5);
    CHECK(materials.at("LandSand").color == Color{1, 0, 0});
    CHECK(bool(materials.at("LandRock-arctic").textures[Material::BaseColor] ==
               rock.textures[Material::BaseColor]));
    CHECK(bool(materials.at("Lava").textures[Material::Emissive] == rock.textures[Material::BaseColor]));
    CHECK(materials.at("Lava").emissive == Color{1, 1, 1});
    REQUIRE(codesOf(made) == "missing-texture");
    CHECK(made.diagnostics[0].place.pointer == "/settings/materials/LandSand/normalTexture");
}

TEST_CASE_FIXTURE(WithImages, "a texture that cannot be used is left out, with the cause") {
    const std::string png = pngFile(rolling, {.bits = 8});
    for (const auto& [name, bytes, words] :
         std::vector<std::array<std::string, 3>>{{"t.png", png.substr(0, png.size() / 2), "cut short"},
                                                 {"t.jpg", "\xFF\xD8\xFF\xE0 no more", "cut short"},
                                                 {"t.tga", "something else", "not a whole PNG, JPEG or WebP"},
                                                 {"../t.png", png, "outside the map's project"}}) {
        write(name, bytes);
        const Build made = built(
            R"("seed": 1)", fmt::format(R"({{"materials": {{"LandGrass": {{"texture": "{}"}}}}}})", name));
        REQUIRE(codesOf(made) == "missing-texture");
        CHECK_MESSAGE(has(made.diagnostics[0].message, words), made.diagnostics[0].message);
        CHECK(!made.meshes.materials.at("LandGrass").textures[Material::BaseColor]);
    }
}

TEST_CASE_FIXTURE(WithImages, "a changed image makes a bake stale, and the cache bakes it afresh") {
    write("map.json",
          mapWith(R"("resolution": 8, "heightMap": "h.png", "scatter": [{"type": "Tree", "mask": "m.png"}])",
                  R"({"materials": {"LandGrass": {"texture": "t.png"}}})"));
    for (const char* name : {"h.png", "m.png", "t.png"}) write(name, pngFile(tilted));
    const std::string bake = "landbake bake map.json -o out --cache k";
    REQUIRE(run(bake).status == 0);
    for (const std::string name : {"h.png", "m.png", "t.png"}) {
        CAPTURE(name);
        write(name, pngFile(rolling));
        CHECK(has(run("landbake bake map.json -o out --check").out, fmt::format("{} has changed", name)));
        REQUIRE(run(bake + " && rm -rf cold && landbake bake map.json -o cold").status == 0);
        CHECK(bool(contents("out") == contents("cold")));
    }
    // An earlier version from git has no folder of its own.
    CHECK(run("cat map.json | landbake diff /dev/stdin map.json --fail-on change").status == 0);
}

}  // namespace baker::test
