#include "geojson_text.hpp"

namespace baker::test::geojson {
namespace {

Imported inSystem(const std::string& crs, const std::string& ring, double scale = 1) {
    return imported(collectionOf({featureOf("{}", polygonOf(ring))}, crs), scale);
}

/// A fiftieth of a degree by a hundredth at 60 degrees north, in World Mercator.
std::string mercatorBox() { return rectangle(1113194.908, 8362698.549, 1115421.298, 8364921.531); }

/// Square kilometres of a box of degrees, on a map of the world.
double worldArea(double width, double height) { return width * height * 111.3195 * 111.3195; }

}  // namespace

TEST_CASE("a projected system comes out at true size, however its code is spelt") {
    for (const char* crs :
         {"urn:ogc:def:crs:EPSG::3395", "urn:x-ogc:def:crs:EPSG:6.6:3395", "epsg:3395", "3395",
          "http://www.opengis.net/def/crs/EPSG/0/3395", "http://www.opengis.net/gml/srs/epsg.xml#3395",
          "EPSG:3395+5773", "ESRI:54004", "EPSG:54004"}) {
        CAPTURE(crs);
        CHECK(isAbout(sizeOf(inSystem(crs, mercatorBox()).map.islands.at(0)), {1116, 1114}));
    }
}

TEST_CASE("feet, grads and the order of axes are honoured") {
    const auto sizeIn = [](const std::string& crs, const std::string& ring) {
        return sizeOf(inSystem(crs, ring).map.islands.at(0));
    };
    CHECK(isAbout(sizeIn("EPSG:2263", rectangle(984000, 200000, 986000, 201000)), {609.6, 304.8}));
    CHECK(isAbout(sizeIn("EPSG:4807", rectangle(0, 0, 0.02, 0.01)), Vec2{2226.4, 1105.7} * 0.9));
    // Its own first axis is the northing.
    CHECK(isAbout(sizeIn("EPSG:31467", rectangle(3500000, 5500000, 3500400, 5500200)), {400, 200}));
    // With heights.
    CHECK(isAbout(sizeIn("EPSG:7405", rectangle(400000, 300000, 400400, 300200)), {400, 200}));
    // It counts west and south, so this triangle points west.
    const Ring outline =
        inSystem("EPSG:2048", "[[0, 3700000], [400, 3700100], [0, 3700200]]").map.islands.at(0).outline();
    CHECK(length(toMetres(outline.at(1)) - Vec2{-200, 0}) < 0.1);
}

TEST_CASE("--crs replaces the file's system, and none is plain metres") {
    const std::string plain = polygonOf(rectangle(0, 0, 120, 80));
    const Box box = Box::of(imported(plain, {.crs = "none"}).map.islands.at(0).outline());
    CHECK(box.min == Vec2{0, 0});
    CHECK(box.max == Vec2{120, 80});
    const std::string mislabelled = collectionOf({featureOf("{}", polygonOf(mercatorBox()))}, "EPSG:4326");
    CHECK(isAbout(sizeOf(imported(mislabelled, {.crs = "EPSG:3395"}).map.islands.at(0)), {1116, 1114}));
    CHECK(has(imported(mislabelled, {.crs = "none"}).said, "moved the land's centre"));
}

TEST_CASE("a system that cannot be used is named, with the way out") {
    CHECK(has(inSystem("EPSG:9999", mercatorBox()).said,
              "/crs: the coordinate system EPSG:9999 cannot be used"));
    CHECK(has(inSystem("EPSG:4978", mercatorBox()).said, "not places on a map"));
    CHECK(has(inSystem("EPSG:32633", rectangle(5e8, 0, 5e8 + 9, 9)).said,
              "is no place on the globe in EPSG:32633"));
    CHECK(
        has(imported(polygonOf(mercatorBox()), {.crs = "mercator"}).said, "--crs mercator is not the code"));
}

TEST_CASE_FIXTURE(Sandbox, "without PROJ's database, degrees and Web Mercator still import") {
    write("box.geojson", polygonOf(rectangle(0, 0, 0.01, 0.01)));
    write("metres.geojson", polygonOf(mercatorBox()));
    const std::string command = "PROJ_DATA=. PROJ_LIB=. landbake import --force -o map.json ";
    CHECK(run(command + "box.geojson --crs EPSG:4258").status == 0);
    CHECK(run(command + "metres.geojson --crs EPSG:3857").status == 0);
    const Ran refused = run(command + "metres.geojson --crs EPSG:3395");
    CHECK(refused.status == 1);
    CHECK(has(refused.err, "proj.db, is missing"));
    CHECK(has(refused.err, "ogr2ogr"));
}

TEST_CASE("a polygon that reaches round the globe keeps its inside") {
    const std::string holes = "," + rectangle(-20, -20, 20, 20) + "," + rectangle(60, -10, 80, 10);
    for (const double side : {180.0, 179.0, 170.0}) {
        CAPTURE(side);
        const std::string text = polygonOf(rectangle(-side, -40, side, 40) + holes);
        CHECK(has(imported(text).said, "round the far side of the globe"));
        const Imported made = imported(text, 10'000);
        CHECK(has(made.said, "round the far side of the globe"));
        REQUIRE(made.map.islands.size() == 1);
        CHECK(made.map.islands[0].rings.size() == 3);
        CHECK(landAreaOf(made) * 100 == doctest::Approx(worldArea(2 * side, 80) - worldArea(50, 40)));
    }
    CHECK(landAreaOf(imported(polygonOf("[[-170, -40], [170, -40], [170, 40], [-170, 40]]"), 10'000)) * 100 ==
          doctest::Approx(worldArea(340, 80)));
}

TEST_CASE("a map of the world is cut at sea, so land across the antimeridian stays whole") {
    const Imported made =
        imported(collectionOf({boxFeature("{}", 0, 0, 180, 40), boxFeature("{}", -180, 0, -170, 40),
                               boxFeature("{}", -150, -40, -10, 0)}),
                 10'000);
    CHECK(made.map.islands.size() == 2);
    CHECK(has(made.said, "cut at longitude -160.0"));
}

TEST_CASE("land round a pole is a disc, however it is written") {
    // The 80th parallel is 1,116.8 km from the pole.
    const std::string shore = "[-180, -80], [-90, -80], [0, -80], [90, -80], [180, -80]";
    for (const std::string& ring : {"[" + shore + ", [180, -90], [-180, -90]]", "[" + shore + "]"}) {
        const Imported made = imported(polygonOf(ring), 1'000);
        REQUIRE(made.map.islands.size() == 1);
        CHECK(landAreaOf(made) == doctest::Approx(std::numbers::pi * 1116.8 * 1116.8).epsilon(0.001));
    }
    // This grid's lengths are 2.7% short at the pole.
    const Imported square = inSystem("EPSG:3031", rectangle(-1000, -1000, 1000, 1000));
    REQUIRE(square.map.islands.size() == 1);
    CHECK(landAreaOf(square) == doctest::Approx(4e6 / 0.97277 / 0.97277).epsilon(0.001));
}

}  // namespace baker::test::geojson
