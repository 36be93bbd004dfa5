#include "geojson_text.hpp"

namespace baker::test::geojson {

TEST_CASE("polygons that share a border are one island, before any simplifying") {
    const Imported pair = imported(collectionOf({boxFeature(R"({"name": "west"})", 0, 0, 200, 200),
                                                 boxFeature(R"({"name": "east"})", 200, 0, 400, 200)},
                                                "EPSG:32633"));
    REQUIRE(pair.map.islands.size() == 1);
    CHECK(sizeOf(pair.map.islands[0]) == Vec2{400, 200});
    CHECK(pair.map.islands[0].outline().size() == 4);

    const Imported winding = inMetres(
        {featureOf("{}",
                   polygonOf("[[0, 400], [0, 0], [200, 0], [190, 100], [204, 200], [213, 300], [200, 400]]")),
         featureOf(
             "{}",
             polygonOf("[[204, 200], [190, 100], [200, 0], [400, 0], [400, 400], [200, 400], [213, 300]]"))},
        {.simplify = 12});
    CHECK(winding.map.islands.size() == 1);
    CHECK(landAreaOf(winding) == 160'000);
}

TEST_CASE("a border holds where only one side has a vertex, though the projection bends it") {
    const Imported made =
        imported(collectionOf({boxFeature("{}", 0, 60, 5, 61), boxFeature("{}", 0, 61, 1.3, 62),
                               boxFeature("{}", 1.3, 61, 5, 62)}),
                 100);
    REQUIRE(made.map.islands.size() == 1);
    CHECK(made.map.islands[0].rings.size() == 1);
    CHECK(landAreaOf(made) ==
          doctest::Approx(landAreaOf(imported(polygonOf(rectangle(0, 60, 5, 62)), 100))).epsilon(0.001));
}

TEST_CASE("overlaps and cracks join polygons, but corners and straits do not") {
    const auto islandsWith = [](const std::string& ring) {
        return inMetres({boxFeature("{}", 0, 0, 100, 100), featureOf("{}", polygonOf(ring))})
            .map.islands.size();
    };
    CHECK(islandsWith(rectangle(50, 50, 150, 150)) == 1);
    CHECK(islandsWith(rectangle(20, 20, 40, 40)) == 1);
    CHECK(islandsWith(rectangle(0, 0, 100, 100)) == 1);
    CHECK(islandsWith(rectangle(100.004, 20, 200, 80)) == 1);
    CHECK(islandsWith("[[150, 50], [100, 80], [50, 50], [100, 20]]") == 1);
    CHECK(islandsWith(rectangle(100, 100, 200, 200)) == 2);
    CHECK(islandsWith(rectangle(100.5, 0, 200, 100)) == 2);
}

TEST_CASE("water that cells enclose is a lagoon, and a cell in it is an island") {
    std::vector<std::string> cells;
    for (int x = 0; x < 5; ++x) {
        for (int z = 0; z < 5; ++z) {
            if (std::max(std::abs(x - 2), std::abs(z - 2)) != 1)
                cells.push_back(boxFeature("{}", 100 * x, 100 * z, 100 * x + 100, 100 * z + 100));
        }
    }
    const Imported made = inMetres(cells);
    REQUIRE(made.map.islands.size() == 2);
    CHECK(made.map.islands[0].rings.size() == 2);
    CHECK(landAreaOf(made) == 170'000);
}

TEST_CASE("features that meet at the antimeridian are one island") {
    const Imported made = imported(collectionOf(
        {boxFeature("{}", 179.99, -17, 180, -16.99), boxFeature("{}", -180, -16.997, -179.98, -16.98)}));
    REQUIRE(made.map.islands.size() == 1);
    CHECK(sizeOf(made.map.islands[0]).x == doctest::Approx(3195).epsilon(0.001));
}

TEST_CASE("a cut that misses the antimeridian by a few metres leaves no crack") {
    const std::string east =
        "[[-180, 0], [-179.99, 0], [-179.99, 0.02], [-179.99995, 0.02], [-179.99995, 0.01]]";
    const Imported made =
        imported(collectionOf({boxFeature("{}", 179.99, 0, 180, 0.02), featureOf("{}", polygonOf(east))}));
    CHECK(made.map.islands.size() == 1);
    CHECK(landAreaOf(made) == doctest::Approx(2226.39 * 2211.49).epsilon(1e-4));
}

TEST_CASE("a joined island has one name and the properties that agree, and the rest are named") {
    const Imported made = inMetres(
        {boxFeature(R"({"id": "airfield", "biome": "sand", "height": 1})", 0, 0, 20, 200),
         boxFeature(R"({"name": "north", "biome": "sand", "height": 2, "city": "port"})", 20, 0, 250, 200),
         boxFeature(R"({"name": "middle", "biome": "sand", "gold": 3})", 250, 0, 450, 200)});
    REQUIRE(idsOf(made.map) == std::vector<std::string>{"middle"});
    CHECK(made.map.islands[0].properties == R"({"biome":"sand","gold":3})");
    CHECK(made.map.islands[0].cityId == "port");
    CHECK(made.said ==
          R"(joined 3 features that share borders or overlap ("middle", "airfield" and "north") as )"
          R"("middle"; left out their differing values of "height", "id" and "name")"
          "\n");
}

TEST_CASE("a joined island keeps its id when its cells are moved or put in another order") {
    const auto cell = [](int id, double west, double east) {
        return boxFeature(fmt::format(R"({{"id": {}}})", id), west, 0, east, 100);
    };
    const std::vector<std::string> nine{"9"};
    CHECK(idsOf(inMetres({cell(9, 0, 110), cell(10, 110, 200)}).map) == nine);
    CHECK(idsOf(inMetres({cell(10, 90, 200), cell(9, 0, 90)}).map) == nine);
}

TEST_CASE("a feature's other islands keep its properties, and its city stays on its largest polygon") {
    const std::string realm = geometryOf(
        "MultiPolygon", "[[" + rectangle(0, 0, 200, 200) + "], [" + rectangle(500, 0, 600, 100) + "]]");
    const Imported made = inMetres({featureOf(R"({"name": "a", "city": "seat", "tax": 1})", realm),
                                    boxFeature(R"({"name": "b", "tax": 2})", 200, 0, 400, 200)});
    REQUIRE(idsOf(made.map) == std::vector<std::string>{"a", "a-2"});
    CHECK(made.map.islands[0].cityId == "seat");
    CHECK(made.map.islands[1].cityId == "");
    CHECK(has(made.map.islands[1].properties, R"("tax":1)"));
}

TEST_CASE("a pile of polygons is refused") {
    const std::vector<std::string> copies(2'000, boxFeature("{}", 0, 0, 100, 100));
    CHECK(has(inMetres(copies).said, "past the limit of 200,000 crossings"));
    std::vector<std::string> weave, slants;
    for (int i = 0; i < 300; ++i) {
        weave.push_back(boxFeature("{}", 10 * i, -10, 10 * i + 5, 3000));
        weave.push_back(boxFeature("{}", -10, 10 * i, 3000, 10 * i + 5));
    }
    CHECK(has(inMetres(weave).said, "past the limit of 200,000 crossings"));
    slants.reserve(5'000);
    for (int i = 0; i < 5'000; ++i)
        slants.push_back(
            featureOf("{}", polygonOf(fmt::format("[[{0}, 0], [{0}.5, 0], [{1}, 9000]]", i, i + 9000))));
    CHECK(has(inMetres(slants).said, "past the limit of 20,000,000 pairs"));
}

TEST_CASE("a closed line is an island, and one inside it is a lagoon") {
    const Imported coast =
        imported(geometryOf("LineString", "[[10, 50], [10.01, 50], [10.01, 50.01], [10, 50.01], [10, 50]]"));
    CHECK(landAreaOf(coast) == doctest::Approx(797'400).epsilon(0.001));
    CHECK(coast.said == "took 1 closed line for coastline\n");

    const auto square = [](int from, int to) {
        return fmt::format("[[{0}, {0}], [{1}, {0}], [{1}, {1}], [{0}, {1}], [{0}, {0}]]", from, to);
    };
    const Imported atoll = inMetres(
        {featureOf("{}", geometryOf("MultiLineString", fmt::format("[{}, {}, {}]", square(200, 300),
                                                                   square(0, 500), square(100, 400))))});
    CHECK(atoll.map.islands.size() == 2);
    CHECK(landAreaOf(atoll) == 170'000);
}

TEST_CASE("lines that meet end to end are one coast, whichever way each runs") {
    const auto line = [](const std::string& positions) {
        return featureOf("{}", geometryOf("LineString", positions));
    };
    const Imported made = inMetres({line("[[100, 100], [150, 150]]"), line("[[0, 0], [100, 0], [100, 100]]"),
                                    line("[[0, 0], [0, 100], [100, 100]]")});
    CHECK(landAreaOf(made) == 10'000);
    CHECK(made.said.starts_with("skipped a line: it does not close"));

    const Imported cut =
        imported(collectionOf({line("[[180, 0], [179.99, 0], [179.99, 0.01], [180, 0.01]]"),
                               line("[[-180, 0.01], [-179.99, 0.01], [-179.99, 0], [-179.99999, 0]]")}));
    REQUIRE(cut.map.islands.size() == 1);
    CHECK(isAbout(sizeOf(cut.map.islands[0]), {2226.4, 1105.7}));
}

}  // namespace baker::test::geojson
