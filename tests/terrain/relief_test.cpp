#include <set>

#include "bake/terrain/relief.hpp"

#include <nlohmann/json.hpp>

#include "bake/island/surface_checks.hpp"
#include "bake/terrain/noise.hpp"
#include "base/parallel.hpp"
#include "geometry/indexed_mesh.hpp"
#include "support/island_rules.hpp"
#include "support/sandbox.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

const char* const snowyWithOre = R"({"preset": "mountains", "snowLine": 45, "veins": [{"share": 0.3}]})";

double heightOn(const Sea& sea, Vec2 point) { return sea->ground(point)->point.y; }

std::vector<Triangle3> coastOf(const Build& built) {
    std::vector<Triangle3> coast = trianglesOf(built.meshes.islands[0].surface);
    std::erase_if(coast, [](const Triangle3& t) { return std::min({t[0][1], t[1][1], t[2][1]}) >= 3; });
    std::ranges::sort(coast);
    return coast;
}

void checkSound(const std::vector<IndexedMesh>& surface, double topHeight) {
    CHECK(isWatertight(cornersOf(surface)));
    CHECK(std::ranges::none_of(trianglesOf(surface), [&](const Triangle3& t) {
        return t[0][1] > topHeight && areaNormalOf(t).y <= 0;
    }));
}

}  // namespace

TEST_CASE("mountains on the hard shapes are watertight, and face up") {
    nlohmann::json map = nlohmann::json::parse(projectFile("tests/corpus/hard-shapes.json"));
    for (nlohmann::json& island : map["islands"])
        island["terrain"] = nlohmann::json::parse(
            R"({"preset": "mountains", "heightError": 1.5, "snowLine": 30, "veins": [{}]})");
    const Build built = build(map.dump());
    REQUIRE(countOf(Severity::Error, built.diagnostics) == 0);
    for (std::size_t i = 0; i < built.map.islands.size(); ++i) {
        INFO(built.map.islands[i].id);
        checkSound(built.meshes.islands[i].surface, built.map.islands[i].profile.topHeight + 0.001);
    }
}

TEST_CASE("terrain leaves the coast and the hulls as they are, and a flat one the whole surface") {
    const Build plain = build(mapText(raggedIsland(400, R"("buildGrid": false)")));
    const Build raised = build(terrainMap(400, R"("mountains")"));
    CHECK(plain.world().terrains().empty());
    CHECK(coastOf(raised) == coastOf(plain));
    CHECK(hullsOf(raised.world().islands()[0]) == hullsOf(plain.world().islands()[0]));
    CHECK(trianglesOf(build(terrainMap(400, R"("flat")")).meshes.islands[0].surface) ==
          trianglesOf(plain.meshes.islands[0].surface));
}

TEST_CASE("mountains rise well over 20 m on an island 500 m across, whatever its id, and hills stay low") {
    std::set<double> peaks;
    for (int id = 0; id < 12; ++id) {
        const auto peakWith = [&](const char* terrain) {
            return peakOf(build(mapText(raggedIsland(500, terrain, std::to_string(id)))).meshes.islands[0]);
        };
        const double peak = *peaks.insert(peakWith(R"("terrain": "mountains")")).first;
        CHECK(peak > 45);
        CHECK(Interval{10, 45}.has(peakWith(R"("terrain": "hills")")));
    }
    CHECK(peaks.size() == 12);
}

TEST_CASE("the mesh is within its stated error of the relief, and a smaller error costs triangles") {
    const IslandMeshes flat = build(terrainMap(300, R"("flat")")).meshes.islands[0];
    std::size_t fewer = 0;
    for (const double error : {1.0, 0.1}) {
        const Sea sea(terrainMap(300, fmt::format(R"({{"preset": "mountains", "heightError": {}}})", error)));
        const HeightField field =
            raiseTop(sea.built().map.islands[0], positionsOf(std::span(flat.surface).last(1)), flat).field;
        double worst = 0;
        for (std::size_t sample = 0; sample < field.heights.size(); ++sample) {
            if (field.heights[sample] > 3)
                worst =
                    std::max(worst, std::abs(heightOn(sea, toMetres(flat.origin) + field.placeOf(sample)) -
                                             field.heights[sample]));
        }
        CHECK(Interval{0.9 * error, error + 0.001}.has(worst));
        CHECK(sea->terrains()[0].heightError() == doctest::Approx(error));
        CHECK(countsOf(sea.built()).triangles > 3 * std::exchange(fewer, countsOf(sea.built()).triangles));
    }
}

TEST_CASE("one island's terrain depends on no other, and not on the threads") {
    const std::string text = terrainMap(300, snowyWithOre);
    const std::string other = islandText("b", "Big", rectangle(900, 0, 1200, 300), R"("terrain": "hills")");
    CHECK(trianglesOf(
              build(mapText(other + "," + raggedIsland(300, std::string("\"terrain\": ") + snowyWithOre)))
                  .meshes.islands[1]
                  .surface) == trianglesOf(build(text).meshes.islands[0].surface));
    const std::string sample = projectFile("samples/highlands.json");
    const std::string onAll = bakedFile(sample, ".manifest.json");
    const JobLimit one(1);
    CHECK(bakedFile(sample, ".manifest.json") == onAll);
}

TEST_CASE("a zone changes nothing beyond its circle, tears nothing, and can be a volcano") {
    const Sea plain(terrainMap(600, R"({"preset": "hills", "heightError": 0.05})"));
    const Sea sea(terrainMap(600, R"({"preset": "hills", "heightError": 0.05, "zones": [
        {"at": [-60, 0], "radius": 130, "height": 80, "crater": 20, "relief": {"scale": 40, "amplitude": 4, "warp": 0}}]})"));
    for (double x = -240; x < 100; x += 1) {
        if (std::abs(x + 60) > 134) CHECK(std::abs(heightOn(sea, {x, 0}) - heightOn(plain, {x, 0})) < 0.15);
        CHECK(std::abs(heightOn(sea, {x, 0}) - heightOn(sea, {x + 1, 0})) < 1.8);
    }
    CHECK(heightOn(sea, {-40, 0}) > 80);
    CHECK(heightOn(sea, {-60, 0}) < heightOn(sea, {-40, 0}) - 10);
}

TEST_CASE("an anchor stands on a level pad, at the rim or far inland") {
    for (const double setback : {2, 60}) {
        const Sea sea(mapText(
            raggedIsland(
                500,
                R"("terrain": {"preset": "mountains", "fade": 30}, "anchors": [{"edge": 12, "type": "Watchtower"},
                    {"edge": 12, "t": 0.6, "type": "Watchtower"}, {"edge": 12, "t": 0.75, "type": "Watchtower"}])"),
            fmt::format(R"({{"anchors": {{"cliffSetback": {}}}}})", setback)));
        const Vec3 at = sea->islands()[0].anchors()[0].position();
        CHECK((at.y > 8) == (setback > 2));
        for (int step = 0; step < 40; ++step) {
            const Vec2 way = Vec2{std::cos(step), std::sin(step)} * (step / 8.0);
            if (dot(way, sea->islands()[0].anchors()[0].forward()) < setback - 0.5)
                CHECK(std::abs(heightOn(sea, planOf(at) + way) - at.y) < 0.01);
        }
    }
}

TEST_CASE("an edit of the coast leaves the samples on the far side within the error of both meshes") {
    const auto groundWith = [](int west) {
        return Sea(mapText(
            islandText("a", "Small", fmt::format("[[0, 0], [500, 0], [500, 500], [0, 500], [{}, 250]]", west),
                       R"("terrain": "hills")")));
    };
    const Sea before = groundWith(-1);
    const Sea after = groundWith(-6);
    double most = 0;
    for (int i = 0; i < 2500; ++i) {
        const int row = i / 50;
        const Vec2 sample{290.0 + 4 * (i % 50), 20.0 + 8 * row};
        most = std::max(most, std::abs(heightOn(before, sample) - heightOn(after, sample)));
    }
    CHECK(most <= 2 * before->terrains()[0].heightError() + 0.001);
}

TEST_CASE("materials follow slope and height, with weights that add up and UVs that hardly stretch") {
    const Build built = build(terrainMap(500, snowyWithOre));
    std::map<std::string, double> areas;
    std::map<std::string, double> rises;
    double worstStretch = 1;
    for (const IndexedMesh& part : built.meshes.islands[0].surface) {
        CHECK(std::ranges::all_of(part.blends,
                                  [](const Blend& b) { return b[0] + b[1] + b[2] + b[3] + b[4] == 255; }));
        REQUIRE(part.blends.size() == part.positions.size());
        CHECK((part.blends[0][4] == 255) == (part.material == "LandSand"));
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const Triangle3 corners = triangleAt(part, i);
            if (corners[0][1] <= 3) continue;
            if (part.material == "LandSnow")
                REQUIRE(std::max({corners[0][1], corners[1][1], corners[2][1]}) > 38);
            areas[part.material] += areaNormalOf(corners).y;
            rises[part.material] += length(planOf(areaNormalOf(corners)));
            const auto uvAt = [&](std::size_t k) {
                return Vec2{part.uvs[part.indices[i + k]][0], part.uvs[part.indices[i + k]][1]};
            };
            if (const double area = length(areaNormalOf(corners)); area > 0.5)
                worstStretch =
                    std::max(worstStretch, area / std::abs(cross(uvAt(1) - uvAt(0), uvAt(2) - uvAt(0))));
        }
    }
    CHECK(worstStretch < 1.25);
    CHECK(rises["LandGrass"] / areas["LandGrass"] < 0.55);
    CHECK(rises["LandRock"] / areas["LandRock"] > 0.8);
    CHECK(rises["LandOre"] / areas["LandOre"] > 0.8);
    CHECK(areas["LandSnow"] > 1000);
    CHECK(Interval{0.15, 0.45}.has(areas["LandOre"] / (areas["LandOre"] + areas["LandRock"])));
}

TEST_CASE("LODs are watertight, and so are chunks at any mix of levels") {
    const std::string text = terrainMap(400, snowyWithOre);
    const IslandMeshes whole = buildText("map.json", text, {.meshOptions = {true}}).meshes.islands[0];
    for (const CoarseSurface& lod : whole.lods) checkSound(lod.mesh, 3.001);
    CHECK(2 * triangleCount(whole.lods.at(0).mesh) < triangleCount(whole.surface));
    CHECK(2 * triangleCount(whole.lods.at(1).mesh) < triangleCount(whole.lods[0].mesh));

    const IslandMeshes cut = buildText("map.json", text, {.meshOptions = {true, 100}}).meshes.islands[0];
    CHECK(cut.chunks.size() > 10);
    Dice dice(1);
    for (int mix = 0; mix < 6; ++mix) {
        std::vector<IndexedMesh> all = cut.coast;
        for (const SurfaceChunk& chunk : cut.chunks)
            std::ranges::copy(chunk.levels.at(mix < 3 ? mix : dice.below(3)).mesh, std::back_inserter(all));
        checkSound(all, 3.001);
        CHECK((mix == 0 ? triangleCount(all) == triangleCount(whole.surface)
                        : triangleCount(all) < triangleCount(whole.surface)));
    }
}

}  // namespace baker::test
