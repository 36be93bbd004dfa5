#include <nlohmann/json.hpp>

#include "bake/link/link.hpp"
#include "bake/link/pack.hpp"
#include "support/diffs.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

using landbake::Status;

/// A rectangle that faces up, and falls evenly from its south side to its north.
IndexedMesh slabOf(Point origin, const Box& box, double southDepth, double northDepth) {
    const Vec2 min = box.min - toMetres(origin);
    const Vec2 max = box.max - toMetres(origin);
    return {.positions = {toFloats(min.x, -southDepth, min.z), toFloats(max.x, -southDepth, min.z),
                          toFloats(max.x, -northDepth, max.z), toFloats(min.x, -northDepth, max.z)},
            .indices = {0, 2, 1, 0, 3, 2}};
}

/// A .land whose seabed is laid out by the test, north of three islands, with its floor at 50 m. Two parts
/// fall as z / 10, with a slit between them at x = 300, and the third is empty. The first has a rock at 5 m,
/// which reaches over the second, and one that is buried. The second stops 4 mm short of its shore.
std::string landWithLaidSeabed() {
    const std::string text =
        mapText(squareIsland() + "," + islandText("b", "Reef", rectangle(400, 0, 600, 200)) + "," +
                islandText("c", "Reef", rectangle(0, -400, 50, -350)));
    Map map = buildText("map.json", text, {.depth = Depth::Read}).map;
    Pieces pieces = piecesOf(text);
    map.islands[0].coast = CoastPlan{.seabed = {.depth = 30}};
    map.islands[2].coast = CoastPlan{.seabed = {.depth = 50}};
    const Point west = pieces.islands[0].meshes.origin;
    pieces.islands[0].seabed = indexOfGround({slabOf(west, {{0, 200}, {299.9996, 400}}, 20, 40),
                                              slabOf(west, {{280, 300}, {320, 320}}, 5, 5),
                                              slabOf(west, {{100, 300}, {120, 320}}, 45, 45)});
    pieces.islands[1].seabed =
        indexOfGround({slabOf(pieces.islands[1].meshes.origin, {{300.0004, 200.004}, {600, 400}}, 20, 40)});
    return link(map, pieces, {});
}

/// The first record of a section of a sound file.
template <class Record>
Record& firstRecordIn(std::string& file, std::string_view tag) {
    const std::vector<RawSection> sections = unpack(file).value().sections;
    const std::string_view bytes = std::ranges::find(sections, tag, &RawSection::tag)->bytes;
    return *reinterpret_cast<Record*>(file.data() + (bytes.data() - file.data()));
}

/// A natural atoll, and a plain island and a reef beside it.
std::string naturalSeaMap(const std::string& coast = R"("natural")",
                          const std::string& more = R"("cityId": "c")") {
    return mapText(raggedIsland(160, more) + "," +
                       islandText("b", "Small", rectangle(110, -60, 190, 30), R"("coast": "plain")") + "," +
                       islandText("c", "Reef", "[[-30, 120], [10, 115], [-5, 150]]"),
                   R"({"coast": )" + coast + "}");
}

using SunkenTriangle = std::array<Vec3, 3>;

std::vector<SunkenTriangle> drawnSeabed(const Sea& sea) {
    std::vector<SunkenTriangle> all;
    for (const IslandMeshes& baked : sea.built().meshes.islands) {
        if (baked.seabed.empty()) continue;
        const Vec3 origin{toMetres(baked.origin.x), 0, toMetres(baked.origin.z)};
        for (const Triangle3& t : trianglesOf(baked.seabed[0].mesh))
            all.push_back({origin + toDoubles(t[0]), origin + toDoubles(t[1]), origin + toDoubles(t[2])});
    }
    return all;
}

/// Down to the first of all the triangles, by their planes.
std::optional<double> plumbedDepth(const std::vector<SunkenTriangle>& triangles, Vec2 point) {
    std::optional<double> least;
    for (const auto& [a, b, c] : triangles) {
        const auto isWithin = [&](Vec3 from, Vec3 to) {
            return (to.z - from.z) * (point.x - from.x) >= (to.x - from.x) * (point.z - from.z);
        };
        if (!isWithin(a, b) || !isWithin(b, c) || !isWithin(c, a)) continue;
        const Vec3 normal = cross(b - a, c - a);
        const double depth = dot(planOf(normal), point - planOf(a)) / normal.y - a.y;
        if (normal.y > 0) least = std::min(depth, least.value_or(depth));
    }
    return least;
}

}  // namespace

TEST_CASE("depth is to the highest of the seabed, with no hole at a slit, and the floor's beyond") {
    const OpenLand land(landWithLaidSeabed());
    REQUIRE(land.world);
    for (const auto& [point, depth] : {std::pair{Vec2{50, 250}, 25.0},
                                       {{500, 390}, 39},
                                       {{290, 310}, 5},
                                       {{310, 310}, 5},
                                       {{110, 310}, 31},
                                       {{300, 250}, 25},
                                       {{500, 200.002}, 20},
                                       {{100, 100}, 0},
                                       {{500, 200}, 0},
                                       {{25, -349.99}, 0},
                                       {{25, -349.9}, 50},
                                       {{300, 400.1}, 50},
                                       {{-500'000, 500'000}, 50}}) {
        const Vec2 asked = point;
        CAPTURE(asked);
        CHECK(land.world->depth(point).status == Status::Ok);
        CHECK(std::abs(*land.world->depth(point) - depth) < 0.002);
    }
    CHECK_FALSE(std::signbit(*land.world->depth({100, 100})));
    CHECK(land.world->depth({NAN, 0}).status == Status::BadPoint);
    CHECK(land.world->depth({0, 500'001}).status == Status::BadPoint);
    CHECK(land.world->ground({50, 250}).status == Status::None);
    CHECK(land.world->pick({50, 9, 250}, {50, -99, 250}).status == Status::None);
}

TEST_CASE("a map with no natural coast has no depth, and no section for it") {
    const Sea sea(terrainMap(100, R"("hills")"));
    CHECK(sea->depth({0, 0}).status == Status::None);
    CHECK(sea->depth({900, 0}).status == Status::None);
    CHECK(sea->depth({HUGE_VAL, 0}).status == Status::BadPoint);
    const Unpacked file = unpack(*sea.built().land.bytes).value();
    CHECK(file.sections.back().tag == "SHIP");
}

TEST_CASE("a damaged seabed is refused") {
    namespace format = landbake::detail;
    std::string file = landWithLaidSeabed();
    auto& seabed = firstRecordIn<format::SeabedRecord>(file, "SBED");
    auto& part = firstRecordIn<format::SeabedPartRecord>(file, "SPRT");
    auto& entry = *reinterpret_cast<format::SectionEntry*>(&file[file.find("SPRT")]);
    SUBCASE("a floor that is no number") { seabed.floorDepth = std::nan(""); }
    SUBCASE("a floor in the air") { seabed.floorDepth = -1; }
    SUBCASE("more buckets than there are") { ++seabed.index.grid.rows; }
    SUBCASE("an island with no part") { --entry.count; }
    SUBCASE("a corner past the vertices") { --part.vertices.count; }
    SUBCASE("an entry past the triangles") { --part.triangles.count; }
    SUBCASE("two parts with one mesh") { (&part)[2] = part; }
    reinterpret_cast<format::Header*>(file.data())->checksum =
        format::checksumOf(std::as_bytes(std::span(file)));
    CHECK(OpenLand(file).world.status == Status::Damaged);
}

TEST_CASE_FIXTURE(Sandbox, "query and inspect tell of the seabed") {
    write("laid.land", landWithLaidSeabed());
    write("plain.land", bakedFile(mapText(squareIsland()), ".land"));
    CHECK(run("landbake query laid.land depth 290,310").out == "5 m deep\n");
    CHECK(run("landbake query laid.land depth 100,100").out == "no water\n");
    CHECK(has(run("landbake query plain.land depth 290,310").out, "no seabed"));
    CHECK(run("landbake query laid.land depth 0,9e9").status == 2);
    write("question", R"({"op": "depth", "point": [900, 0]})");
    CHECK(nlohmann::json::parse(run("landbake query laid.land <question").out).at("depth") == 50);
    CHECK(nlohmann::json::parse(run("landbake query plain.land <question").out).at("depth").is_null());

    CHECK(has(run("landbake inspect laid.land").out,
              "a seabed, whose floor is 50 m deep\n  a: 6 triangles off a natural coast\n"
              "  b: 2 triangles off a plain coast\n"));
    const nlohmann::json seabed =
        nlohmann::json::parse(run("landbake inspect laid.land --json").out)["seabed"];
    CHECK(seabed["floorDepth"] == 50);
    CHECK(seabed["parts"][2] == nlohmann::json{{"island", "c"}, {"natural", true}, {"triangles", 0}});
    CHECK(nlohmann::json::parse(run("landbake inspect plain.land --json").out).at("seabed").is_null());
}

TEST_CASE("depth agrees with the drawn seabed") {
    const Sea sea(naturalSeaMap(R"({"seabed": {"depth": 33}})"));
    const std::vector<SunkenTriangle> triangles = drawnSeabed(sea);
    Dice dice(1);
    int shallows = 0;
    for (int i = 0; i < 1500; ++i) {
        // Most triangles are near a shore, and so are most of these points.
        const auto& [a, b, c] = triangles.at(dice.below(triangles.size()));
        const Vec2 point = i % 3 == 0 ? Vec2{dice.between(-900, 900), dice.between(-900, 900)}
                                      : planOf(lerp(lerp(a, b, dice.between(0, 1)), c, dice.between(0, 1)));
        CAPTURE(point);
        const double truth =
            sea->contains(point) ? 0 : std::max(0.0, plumbedDepth(triangles, point).value_or(33));
        REQUIRE(std::abs(*sea->depth(point) - truth) < 1e-4);
        shallows += truth > 0 && truth < 30 ? 1 : 0;
    }
    CHECK(shallows > 500);
}

TEST_CASE("depth finds the seabed on every side of its triangles, and right off every shore") {
    const Sea sea(naturalSeaMap());
    // On the rim of a rock, the depth may be that on either side.
    const auto isHole = [&](Vec2 point) {
        const std::array<Vec2, 4> steps = {
            {{0.002, 0.001}, {-0.001, 0.002}, {-0.002, -0.001}, {0.001, -0.002}}};
        const double depth = *sea->depth(point);
        return std::ranges::all_of(steps,
                                   [&](Vec2 step) { return depth > *sea->depth(point + step) + 0.05; });
    };
    for (const auto& [a, b, c] : drawnSeabed(sea)) {
        for (const Vec3 point : {a, lerp(a, b, 0.37)}) {
            if (isHole(planOf(point))) FAIL("a hole at " << planOf(point));
        }
    }
    Dice dice(2);
    for (int i = 0; i < 2000; ++i) {
        const landbake::Hit shore = *sea->shore({dice.between(-120, 220), dice.between(-120, 180)});
        REQUIRE(*sea->depth(shore.point + shore.normal * dice.between(0, 0.003)) < 0.5);
    }
}

TEST_CASE("ground is the top of a fallen rock, as pick is") {
    const Sea sea(naturalSeaMap());
    const IslandMeshes& baked = sea.built().meshes.islands[0];
    for (const Triangle3& t : trianglesOf(baked.surface)) {
        const Vec2 point =
            toMetres(baked.origin) + lerp(lerp(planOf(t[0]), planOf(t[1]), 0.4), planOf(t[2]), 0.3);
        const double picked = sea->pick({point.x, 500, point.z}, {point.x, -500, point.z})->point.y;
        if (areaNormalOf(t).y > 1e-3) REQUIRE(std::abs(sea->ground(point)->point.y - picked) < 1e-4);
    }
}

TEST_CASE("a region's size counts its seabed") {
    const Sea sea(naturalSeaMap());
    std::size_t bytes = 0;
    for (const landbake::Region region : sea->regions()) bytes += region.bytes();
    for (const IslandMeshes& baked : sea.built().meshes.islands) {
        for (const std::vector<IndexedMesh>& parts : {baked.surface, baked.seabed.at(0).mesh}) {
            for (const IndexedMesh& part : parts) {
                REQUIRE(bytes > 32 * part.positions.size() + 4 * part.indices.size());
                bytes -= 32 * part.positions.size() + 4 * part.indices.size();
            }
        }
    }
}

TEST_CASE("diff tells of a coast that turns natural, and of nothing that comes with it") {
    const std::string town =
        R"("cityId": "c", "anchors": [{"edge": 1, "type": "Dock"}, {"edge": 9, "type": "CityHouse"}])";
    const std::string plain = naturalSeaMap(R"("plain")", town);
    const std::string natural = naturalSeaMap(R"("natural")", town);
    const std::string land = bakedFile(natural, ".land");
    const auto messagesOf = [](const Changes& changes) {
        std::string all;
        for (const Change& change : changes) {
            if (change.kind.name != "setting-changed")
                all += fmt::format("{}: {}\n", change.kind.name, change.message);
        }
        return all;
    };
    CHECK(messagesOf(changesOf(plain, natural)) ==
          "coast-changed: a now has a natural coast\ncoast-changed: c now has a natural coast\n");
    CHECK(messagesOf(changesOf(land, plain)) ==
          "coast-changed: a no longer has a natural coast\ncoast-changed: c no longer has a natural coast\n");
    CHECK(kindsOf(changesOf(land, natural)).empty());
    CHECK(messagesOf(changesOf(land, naturalSeaMap(R"("natural")", town + R"(, "terrain": "hills")"))) ==
          "terrain-changed: a now has terrain\n");
    CHECK(
        messagesOf(changesOf(naturalSeaMap(R"({"seabed": {"depth": 33}})"),
                             naturalSeaMap(R"({"seabed": {"depth": 44}, "seed": 7})"))) ==
        "coast-changed: a changed its coast: seabed, seed\ncoast-changed: c changed its coast: seabed, seed\n"
        "coast-changed: the sea's floor is 44 m deep, and was 33 m\n");
}

}  // namespace baker::test
