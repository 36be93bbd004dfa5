#include "geojson_text.hpp"

namespace baker::test::geojson {
namespace {

/// Small squares in a row along the equator, one for each object of properties.
Imported rowOf(const std::vector<std::string>& properties) {
    std::vector<std::string> features;
    for (const std::string& each : properties) {
        const double west = 0.002 * static_cast<double>(features.size());
        features.push_back(featureOf(each, polygonOf(rectangle(west, 0, west + 0.001, 0.001))));
    }
    return imported(collectionOf(features));
}

}  // namespace

TEST_CASE("degrees become metres east and north of the data's centre") {
    // On WGS 84 at 60 degrees, a degree of longitude is 55,800 m and one of latitude 111,412 m.
    const Imported made = imported(
        polygonOf("[[10, 59.99, 5], [10.02, 59.99, 5], [10.02, 60.01, 5], [10, 60.01], [10, 59.99]]"), 2);
    REQUIRE(made.said == "");
    const Ring& outline = made.map.islands.at(0).outline();
    REQUIRE(outline.size() == 4);
    CHECK(isAbout(toMetres(outline[0]), Vec2{-558, -1114.12} * 0.5));
    CHECK(isAbout(toMetres(outline[2]), Vec2{558, 1114.12} * 0.5));
    CHECK(has(made.text, "\"polygon\": [\n        [-279."));
}

TEST_CASE("land across the antimeridian comes out as it does anywhere else") {
    const Vec2 size = sizeOf(imported(polygonOf(rectangle(9.99, -17, 10.02, -16.99))).map.islands.at(0));
    const std::string cut = R"({"type": "MultiPolygon", "coordinates": [[)" +
                            rectangle(179.99, -17, 180.00000000000006, -16.99) + "], [" +
                            rectangle(-180, -17, -179.98, -16.99) + "]]}";
    for (const std::string& text : {cut, polygonOf(rectangle(179.99, -17, -179.98, -16.99)),
                                    polygonOf(rectangle(179.99, -17, 180.02, -16.99))}) {
        const Imported made = imported(text);
        REQUIRE(made.map.islands.size() == 1);
        CHECK(isAbout(sizeOf(made.map.islands[0]), size));
    }
}

TEST_CASE("the older crs member is honoured") {
    const auto in = [](const std::string& crs, const std::string& ring) {
        return imported(collectionOf({featureOf("null", polygonOf(ring))}, crs));
    };
    const std::string degrees = rectangle(10, 60, 10.01, 60.01);
    for (const char* crs : {"urn:ogc:def:crs:OGC:1.3:CRS84", "EPSG:4326", "urn:ogc:def:crs:EPSG::4258"})
        CHECK(in(crs, degrees).text == in("", degrees).text);
    // 8,399,738 is 60 degrees north, where Web Mercator doubles lengths.
    const Imported mercator = in("urn:ogc:def:crs:EPSG::3857", rectangle(1e6, 8399238, 1e6 + 1000, 8400238));
    CHECK(isAbout(sizeOf(mercator.map.islands.at(0)), {501.26, 500.42}));
    const std::string grid = rectangle(500000, 4100000, 500300, 4100200);
    CHECK(in("EPSG:4547", grid).text == in("EPSG:32635", grid).text);
    const Imported utm = in("EPSG:32635", grid);
    CHECK(utm.map.islands.at(0).outline()[0] == toGrid({-150, -100}));
    CHECK(utm.said == "");
    CHECK(has(in("", grid).said, "/coordinates/0/0: [500000, 4100000] is not a longitude and a latitude"));
    CHECK(in("EPSG:6668", degrees).text == in("", degrees).text);
    CHECK(has(in("my own", degrees).said, "/crs: this coordinate system is not known"));
    CHECK(has(in("my own", grid).said, "assumed that this coordinate system counts metres"));
}

TEST_CASE("a crs may be a link, or be on each feature") {
    const std::string feature =
        R"({"type": "Feature", "crs": {"type": "link", "properties": {"href": "a.prj"}}, "geometry": )" +
        polygonOf(rectangle(5e5, 0, 5e5 + 300, 200)) + "}";
    CHECK(sizeOf(imported(collectionOf({feature})).map.islands.at(0)) == Vec2{300, 200});
    CHECK(has(imported(collectionOf({feature}, "EPSG:3857")).said, "the same throughout the file"));
}

TEST_CASE("a name is preferred to the feature's own id") {
    const auto islandWith = [](const std::string& properties) {
        return imported(R"({"type": "Feature", "id": "0", "properties": )" + properties +
                        R"(, "geometry": )" + polygonOf(rectangle(0, 0, 0.01, 0.01)) + "}")
            .map.islands.at(0);
    };
    CHECK(islandWith(R"({"NAME": "Naxos"})").id == "Naxos");
    CHECK(islandWith("{}").id == "0");
    CHECK(islandWith(R"({"city": 0})").cityId == "");
}

TEST_CASE("polygons are found in every container, and all else is reported") {
    const std::string atoll = rectangle(0, 0, 0.01, 0.01) + "," + rectangle(0.004, 0.004, 0.006, 0.006);
    const Imported made = imported(collectionOf(
        {featureOf(R"({"name": "pair", "city": "Port"})", R"({"type": "MultiPolygon", "coordinates": [[)" +
                                                              rectangle(0.02, 0, 0.021, 0.001) + "], [" +
                                                              atoll + "]]}"),
         featureOf(
             "[]",
             R"({"type": "GeometryCollection", "geometries": [{"type": "LineString", "coordinates": [[0, 0], [1, 1]]}, )" +
                 polygonOf(rectangle(0.03, 0, 0.031, 0.001)) + "]}"),
         featureOf("{}", "null"), featureOf("{}", polygonOf("")),
         featureOf(R"({"name": "line"})", polygonOf("[[0, 0], [0, 0.01], [0, 0]]"))}));
    REQUIRE(idsOf(made.map) == std::vector<std::string>{"pair", "pair-2", "island-1"});
    CHECK(made.map.islands[0].rings.size() == 2);
    CHECK(made.map.islands[0].cityId == "Port");
    CHECK(made.map.islands[1].cityId == "");
    CHECK(made.said ==
          "skipped a line: it does not close, alone or end to end with others\nskipped a feature with no "
          "geometry\nskipped an empty "
          "Polygon\n"
          "skipped \"line\": it has no area, to the millimetre\n");
    CHECK(made.remarks.at(1).place.line == 3);
}

TEST_CASE("names become ids that are valid and unique") {
    std::string longName;
    for (int i = 0; i < 60; ++i) longName += "岛";
    const Imported made =
        rowOf({R"({"NAME": "马德里", "id": 7})", R"({"name": "a"})", R"({"name": "A"})", R"({"name": "A-2"})",
               R"({"name": "a_surface"})", R"({"name": "</script><img src=x>"})", R"({"name": "con"})",
               R"({"name": "St. John Is."})", R"({"id": 12})", R"({"name": " "})",
               R"({"name": ")" + longName + "\"}"});
    CHECK(idsOf(made.map) == std::vector<std::string>{"马德里", "a", "A-3", "A-2", "a_surface-2",
                                                      "__script__img src=x_", "_con", "St. John Is", "12",
                                                      "island-1", longName.substr(0, 126)});
    CHECK(made.map.islands.at(5).properties == R"({"name":"</script><img src=x>"})");
    CHECK(made.remarks.size() == 6);
}

TEST_CASE("properties give sizes and cities, and the rest are kept") {
    const Imported made =
        rowOf({R"({"Size": " reef", "cityId": "x", "gold": [1]})", R"({"size": 40, "city": "X"})"});
    CHECK(made.map.islands.at(0).size == IslandSize::Reef);
    CHECK(made.map.islands[0].cityId == "x");
    CHECK(made.map.islands[0].properties == R"({"gold":[1]})");
    CHECK(made.map.islands.at(1).size == IslandSize::Big);
    CHECK(has(made.said, "\"40\" is not Big"));
    CHECK(has(made.said, "skipped the city \"X\" of island-2: another island has it"));
}

TEST_CASE("a result past a limit is refused, with a scale that fits") {
    for (const std::string& text :
         {polygonOf(rectangle(0, 0, 3, 0.001)),
          collectionOf({featureOf("{}", polygonOf(rectangle(0, 0, 0.01, 0.01))),
                        featureOf("{}", polygonOf(rectangle(25, 0, 25.01, 0.01)))})}) {
        const Imported refused = imported(text);
        REQUIRE(refused.text == "");
        REQUIRE(has(refused.said, "fits with --scale "));
        const double scale = std::stod(refused.said.substr(refused.said.rfind(' ')));
        CHECK(imported(text, scale).text != "");
        CHECK(imported(text, scale * 0.9).text == "");
    }
}

TEST_CASE("faulty GeoJSON is refused at its place") {
    CHECK(imported(polygonOf(R"([[0, 0], ["1", 0]])")).said.starts_with("/coordinates/0/1: "));
    CHECK(imported(polygonOf("[0, 0], [1, 0]")).said.starts_with("/coordinates/0/0: "));
    CHECK(has(imported(R"({"type": "FeatureCollection"})").said, "/features is missing"));
    CHECK(has(imported(featureOf("{}", R"({"type": "polygon"})")).said, "a kind of geometry"));
    CHECK(has(imported(collectionOf({})).said, "no shape that can be an island"));
    CHECK(has(imported("{\"type\": \"Polygon\",").said, "the file ends"));
    CHECK(has(imported("7").said, "neither GeoJSON nor a Tiled map"));
    CHECK(has(imported(mapText("")).said, "a landbake map already"));
    CHECK(has(imported("<?xml version=\"1.0\"?><kml/>").said, "GeoJSON"));
}

TEST_CASE_FIXTURE(Sandbox, "import replaces a file only with --force, and never its source") {
    write("海 图.geojson", "\uFEFF" + polygonOf(rectangle(0, 0, 0.01, 0.01)));
    const std::string command = "landbake import *.geojson -o '新 maps/a.json' ";
    const Ran first = run(command + "&& landbake validate --strict */a.json");
    CHECK(first.status == 0);
    CHECK(has(first.err, "wrote 1 island, 4 vertices"));
    const std::string map = read("新 maps/a.json");
    CHECK(run(command + "--scale 2").status == 2);
    CHECK(run(command + "--force --scale 0.001").status == 1);
    for (const char* scale : {"0", "-1", "nan", "1:50"})
        CHECK(run(command + "--force --scale " + scale).status == 2);
    CHECK(run("landbake import *.geojson -o ./*.geojson --force").status == 2);
    CHECK(run("mkfifo pipe && landbake import *.geojson -o pipe --force").status == 2);
    CHECK(read("新 maps/a.json") == map);
    CHECK(run(command + "--force --scale 2").status == 0);
    CHECK(read("新 maps/a.json") != map);
}

TEST_CASE("a long edge follows its parallel") {
    // Between ends 20 degrees apart, the 60th parallel bows 42 km to the south of the chord.
    const Ring outline = imported(polygonOf(rectangle(0, 60, 20, 62)), 100).map.islands.at(0).outline();
    CHECK(toMetres(outline[0]).z - Box::of(outline).min.z == doctest::Approx(420).epsilon(0.01));
}

}  // namespace baker::test::geojson
