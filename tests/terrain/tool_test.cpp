// Terrain as the rest of the tool meets it: mistakes, the cache, diff, query and the exports.
#include "build/cache/cache.hpp"
#include "support/diffs.hpp"
#include "support/questions.hpp"
#include "support/read_back.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

using nlohmann::json;

std::string homestead() { return json::parse(projectFile("tests/v1/files/homestead.json")).dump(); }

std::string homesteadWith(const std::string& pointer, const std::string& value) {
    return patched(homestead(), pointer, value);
}

}  // namespace

TEST_CASE("a mistake in terrain gets one message, at its place, with a remedy") {
    const std::vector<std::array<const char*, 4>> cases = {
        {"/islands/0/terrain", R"("mountain")", "schema", R"(did you mean "mountains")"},
        {"/islands/0/terrain", "3", "schema", "or an object"},
        {"/islands/0/terrain/amplitude", "3", "unknown-key", R"(belongs inside "relief")"},
        {"/islands/0/terrain/relief", R"({"octaves": 11})", "schema", "from 1 to 10"},
        {"/islands/0/terrain/zones/0/crater", "10", "schema", "fills its radius"},
        {"/islands/0/terrain/zones/0/at", "[50, 0]", "off-island", "does not reach home"},
        {"/islands/0/terrain/veins", R"([{"material": "Gold"}])", "schema", "settings.veinMaterials"},
        {"/islands/0/terrain/formations/0/at", "[-28, 0]", "off-island", "is not all on home"},
        {"/islands/0/terrain/formations/0/resolution", "1", "schema", "too coarse"},
        {"/islands/0/terrain/scatter/0/type", R"("Tre")", "schema", R"(did you mean "Tree")"},
        {"/islands/0/terrain/scatter/0/slope", "[30, 10]", "schema", "give the least first"},
        {"/islands/0/terrain/scatter/0/radius", "9", "schema", R"(only one of "at" and "radius")"},
        {"/islands/0/terrain/scatter/0", R"({"type": "Ore", "materials": ["LandSnow"]})", "nothing-scattered",
         "puts no Ore on home"},
        {"/islands/0/buildGrid", R"("yes")", "schema", "true, false or an object"},
        {"/settings/buildingTypes/House/needs", R"("Wel")", "schema", R"(did you mean "Well")"},
        {"/settings/buildingTypes/House/footprint", "[2.5, 4]", "schema", "a whole number from 1 to 16"},
        {"/settings/buildingTypes/well", R"({"footprint": [1, 1]})", "duplicate-key", "letter case"},
        {"/settings/veinMaterials/LandRock", "{}", "schema", "built-in material"},
        {"/settings/buildingTypes/Well/within", "5", "no-effect", R"(add "needs")"},
    };
    for (const auto& [pointer, value, code, words] : cases) {
        json map = json::parse(homestead());
        map[json::json_pointer(pointer)] = json::parse(value);
        const Build built = build(map.dump());
        const std::string edit = std::string(pointer) + " = " + value;
        INFO(edit);
        REQUIRE(codesOf(built) == code);
        const Diagnostic& found = built.diagnostics[0];
        CHECK_MESSAGE(has(found.message + "; " + found.hint, words), found.message, "; ", found.hint);
        CHECK(found.place.pointer.starts_with(pointer));
    }
}

TEST_CASE("terrain that multiplies work past a limit is refused") {
    const auto refusalOf = [](const std::string& members, int islands = 1) {
        std::string all;
        for (int i = 0; i < islands; ++i)
            all += (i > 0 ? "," : "") + islandText(std::to_string(i), "Big",
                                                   rectangle(5000 * i, 0, 5000 * i + 4000, 4000), members);
        const Build built = build(mapText(all));
        return codesOf(built) == "limit" ? built.diagnostics[0].message : codesOf(built);
    };
    CHECK(has(refusalOf(R"("terrain": {"preset": "hills", "resolution": 0.1})"),
              "samples of relief, but the limit is 4,200,000"));
    CHECK(has(refusalOf(R"("terrain": "hills")", 9),
              "with those of 7, the map's samples of relief pass the limit of 32,000,000"));
    CHECK(has(refusalOf(R"("terrain": {"scatter": [{"type": "Grass", "density": 9000}]})"),
              "places to try for scatter"));
    CHECK(
        has(refusalOf(R"("terrain": {"formations": [{"kind": "arch", "at": [99, 99], "resolution": 0.02}]})"),
            "samples of formations"));
    CHECK(has(refusalOf(R"("buildGrid": {"cellSize": 0.5})"),
              "cells of a build grid, but the limit is 16,000,000"));
}

TEST_CASE("an island too large for the usual resolution gets a coarser one") {
    const Build built = buildText(
        "map.json", mapText(islandText("a", "Big", rectangle(0, 0, 32'000, 2'000), R"("terrain": "hills")")),
        {.depth = Depth::Read});
    CHECK(built.map.islands.at(0).terrain.value().resolution == 4);
}

TEST_CASE("letter case and the form of numbers do not count in terrain") {
    const auto landWith = [](const char* members, const char* buildings) {
        return bakedFile(mapText(squareIsland(members), buildings), ".land");
    };
    CHECK(landWith(R"("Terrain": " Hills", "BUILDGRID": {"cellsize": 4.0})",
                   R"({"BuildingTypes": {"Hut": {"FootPrint": [2.0, 2], "needs": null}}})") ==
          landWith(R"("terrain": "hills", "buildGrid": {"cellSize": 4})",
                   R"({"buildingTypes": {"Hut": {"footprint": [2, 2]}}})"));
}

TEST_CASE("the cache keeps terrain, and sees each edit of it") {
    Cache cache({.isInMemory = true});
    const auto madeFor = [&](const std::string& map) {
        const Build cached = buildText("map.json", map, {.cache = &cache});
        CHECK(bakedOutputs(cached).manifest.bytes == bakedFile(map, ".manifest.json"));
        return cached.cacheUse.made;
    };
    // Two islands, the water and its survey.
    CHECK(madeFor(homestead()) == 4);
    CHECK(madeFor(homestead()) == 0);
    CHECK(madeFor(homesteadWith("/settings/buildingTypes/Well/maxSlope", "9")) == 0);
    CHECK(madeFor(homesteadWith("/islands/0/terrain/scatter/0/density", "31")) == 1);
}

TEST_CASE("diff sees terrain, grids and buildings, in maps and in .land files") {
    const std::vector<std::array<const char*, 4>> cases = {
        {"/islands/0/terrain/snowLine", "200", "terrain-changed", "changed its terrain: snowLine"},
        {"/islands/0/terrain/formations/0/at", "[-20, 10]", "terrain-changed",
         "cells of the build grid of home changed"},
        {"/islands/1/terrain", R"("hills")", "terrain-changed", "plain now has terrain"},
        {"/islands/0/buildGrid", "false", "grid-lost", "lost its build grid"},
        {"/islands/0/buildGrid", R"({"cellSize": 1})", "grid-lost", "moves every saved building"},
        {"/settings/buildingTypes/House", "null", "building-lost", "House is gone"},
        {"/settings/buildingTypes/House/within", "12", "building-changed", "within 12 m of a Well, and was"},
    };
    CHECK(
        changesOf(bakedFile(homestead(), ".land"), homesteadWith("/islands/0/terrain/scatter/0/spacing", "3"))
            .empty());
    CHECK(kindsOf(changesOf(homestead(), homesteadWith("/islands/0", "null"))).ends_with("grid-lost"));
    for (const auto& [pointer, value, kind, words] : cases) {
        const Changes changes = changesOf(bakedFile(homestead(), ".land"), homesteadWith(pointer, value));
        const std::string found = std::string(pointer) + ": " + kindsOf(changes);
        INFO(found);
        CHECK(kindsOf(changes).starts_with(kind));
        CHECK(std::ranges::any_of(
            changes, [text = words](const Change& change) { return has(change.message, text); }));
    }
}

TEST_CASE_FIXTURE(Sandbox, "query answers about the ground and the grid") {
    write("m.json", homesteadWith("/islands/0/terrain/zones", "[]"));
    REQUIRE(run("landbake bake m.json -o .").status == 0);
    const std::string well = R"("buildings": [{"type": "Well", "cell": [-6, -3], "rotation": 0}])";
    const Questions cases = {
        {R"("ground", "point": [-9, -9])",
         R"({"ground": {"point": [-9, 1.5, -9], "normal": [0, 1, 0], "material": "LandGrass", "island": "home"}})"},
        {R"("pick", "from": [60, 9, 5], "to": [60, -9, 5])", R"({"ground": null})"},
        {R"("cell", "island": "home", "point": [-0.5, -2])",
         R"({"cell": [-1, -1], "center": [-1, 1.5, -1], "slope": 0, "obstacle": null})"},
        {R"("snap", "island": "home", "type": "house", "point": [-10, -10], "rotation": 1)",
         R"({"building": {"type": "House", "cell": [-7, -6], "rotation": 1}, "forward": [1, 0]})"},
        {R"("check", "island": "home", "type": "House", "point": [-10, -10])",
         R"({"fit": "needs-building", "needs": "Well", "blocked": []})"},
        {R"("check", "island": "home", "type": "Well", "point": [-11, -5], )" + well,
         R"({"fit": "blocked", "blocked": [{"cell": [-6, -3], "obstacle": "occupied"}]})"},
        {R"("place", "island": "home", "type": "Well", "point": [-11, -5])",
         R"({"fit": "allowed", )" + well + "}"},
        {R"("remove", "island": "home", "point": [-11, -5], )" + well, R"({"buildings": []})"},
        {R"("places", "island": "home", "type": "House")", R"({"count": 0, "runs": []})"},
        {R"("walk", "island": "home", "from": [-9, -9], "to": [-7, -9], "maxSlope": 5)",
         R"({"points": [[-9, 1.5, -9], [-7, 1.5, -9]], "length": 2})"},
        {R"("cuts", "island": "home", "type": "Well", "point": [-7, -9], "from": [-9, -9], "to": [-7, -9], "maxSlope": 5)",
         R"({"cuts": true})"},
        {R"("cell", "island": "plain", "point": [0, 0])",
         R"({"error": "line 1: \"island\" is \"plain\", but no island with a buildGrid has that id"})"},
    };
    checkAnswers(*this, cases);
    CHECK(run("landbake query m.land pick -9,9,-9 '[-9, -9, -9]'").out ==
          "LandGrass of home at [-9, 1.5, -9], facing [0, 1, 0]\n");
    CHECK(run("landbake query m.land check home House -10,-10 1").out ==
          "House at [-10, 1.5, -10], from cell [-7, -6]: it needs a Well nearer\n");
    CHECK(has(run("landbake inspect m.land").out, "home: a height error of 0 m, 1 formation"));
}

TEST_CASE_FIXTURE(Sandbox, "every export has the interior, where the .land has it") {
    write("m.json", homestead());
    const Sea sea(homestead());
    for (const std::string flags :
         {"--engine unity --format fbx", "--engine godot", "--engine unreal --format fbx"}) {
        INFO(flags);
        REQUIRE(run("rm -rf out && landbake export m.json -o out --grid-overlay " + flags).status == 0);
        const auto nodes = readBack(*this / (flags.ends_with("fbx") ? "out/m.fbx" : "out/m.glb"));
        CHECK(nodes.contains("home_scatter_Tree_0"));
        CHECK(nodes.contains("home_ground_collider"));
        CHECK(length(nodes.at(has(flags, "unreal") ? "home_formation_0_LODs" : "home_formation_0").position -
                     Vec3{20, 1.5, 20}) < 0.001);
        CHECK(nodes.at("home_grid").triangles.size() > 1500);
        for (const std::array<Vec3, 3>& tile : nodes.at("home_grid").triangles) {
            const double lift = tile[0].y - sea->ground({-tile[0].x, tile[0].z})->point.y;
            // One that spans the rim is lifted over it.
            const bool isOnCliff = std::max(std::abs(tile[0].x), std::abs(tile[0].z)) > 28;
            REQUIRE(Interval{0.04, isOnCliff ? 1.55 : 1}.has(lift));
        }
    }
    for (const char* flags :
         {"--lods --chunk-size 16 --grid-overlay", "--engine web --lods", "--engine unity --instancing"}) {
        const Ran ran =
            run(fmt::format("rm -rf out && landbake export m.json -o out {} && node '{}' out/m.glb", flags,
                            SOURCE_DIR "/tests/writers/validate_gltf.mjs"));
        CHECK_MESSAGE(ran.status == 0, flags, ran.out, ran.err);
        for (const char* part : {"EXT_mesh_gpu_instancing", has(flags, "unity") ? "TEXCOORD_3" : "_BLEND",
                                 "home_formation_0_LOD1"})
            CHECK(has(read("out/m.glb"), part));
    }
}

}  // namespace baker::test
