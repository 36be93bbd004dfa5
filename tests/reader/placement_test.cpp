#include "support/maps.hpp"

namespace baker::test {
namespace {

std::pair<std::size_t, std::size_t> harborOf(const std::string& polygon, const std::string& ends) {
    const Build built = build(mapText(islandText("a", "Reef", polygon, ends)));
    REQUIRE(codesOf(built) == "");
    return {built.map.islands[0].harborEdge, built.map.islands[0].harborWidth};
}

MapAnchor anchorAt(const std::string& polygon, const std::string& point) {
    const std::string anchors = R"("anchors": [{"type": "Lighthouse", "at": )" + point + "}]";
    return build(mapText(islandText("a", "Reef", polygon, anchors))).map.islands.at(0).anchors.at(0);
}

/// The code and the pointer of the one diagnostic that the square island gets.
std::string faultOf(const std::string& members) {
    const Build built = build(mapText(squareIsland(members)));
    REQUIRE_MESSAGE(built.diagnostics.size() == 1, codesOf(built));
    return codesOf(built) + " " + built.diagnostics[0].place.pointer;
}

}  // namespace

TEST_CASE("a map placed by position bakes as the same map by number") {
    const std::string numbers = R"("cityId": "c", "harborEdge": 3, "harborWidth": 2,
        "anchors": [{"edge": 0, "t": 0.25, "type": "Dock"}, {"edge": 2, "t": 0.75, "type": "Watchtower"}])";
    const std::string positions = R"("cityId": "c", "harborFrom": [60, -5], "HarborTo": [4, 70],
        "anchors": [{"at": [50, -30], "type": "Dock"}, {"AT": [50, 190], "type": "Watchtower"}])";
    const Build a = build(mapText(squareIsland(numbers)));
    const Build b = build(mapText(squareIsland(positions)));
    CHECK(codesOf(b) == "");
    CHECK(b.map.islands[0].harborEdge == 3);
    CHECK(b.map.islands[0].harborWidth == 2);
    for (const std::size_t i : {0U, 1U})
        CHECK(a.world().islands()[0].anchors()[i].position() ==
              b.world().islands()[0].anchors()[i].position());
    CHECK(a.world().harbors()[0].spawn() == b.world().harbors()[0].spawn());
}

TEST_CASE("at a vertex, an anchor is on the lower-numbered edge that has a length") {
    const std::string skewed = "[[0.001, 0.003], [200.007, 13.011], [190.013, 170.017], [-7.019, 200.023]]";
    CHECK(anchorAt(skewed, "[-9.7, -9.1]").edge == 0);
    CHECK(anchorAt(skewed, "[-9.7, -9.1]").t == 0);
    CHECK(anchorAt(skewed, "[200.007, 13.011]").edge == 0);
    CHECK(anchorAt(skewed, "[213.3, 199.9]").edge == 1);
    CHECK(anchorAt(skewed, "[213.3, 199.9]").t == 1);
    CHECK(anchorAt("[[0, 0], [0, 0], [90, 0], [0, 90]]", "[-1, -1]").edge == 1);
}

TEST_CASE("a harbour by position takes the way round that is shorter in metres") {
    using Edges = std::pair<std::size_t, std::size_t>;
    const std::string strip = rectangle(0, 0, 1000, 100);
    CHECK(harborOf(strip, R"("harborFrom": [900, 0], "harborTo": [900, 100])") == Edges{0, 3});
    CHECK(harborOf(strip, R"("harborFrom": [900, 100], "harborTo": [900, 0])") == Edges{0, 3});
    CHECK(harborOf(strip, R"("harborFrom": [100, 0], "harborTo": [100, 100])") == Edges{2, 3});
    CHECK(harborOf(strip, R"("harborFrom": [900, 100], "harborTo": [100, 100])") == Edges{2, 1});
    // Four short edges lie between these one way, and one long one the other.
    const std::string wedge = "[[0, 0], [500, -300], [500, 300], [0, 40], [0, 30], [0, 20], [0, 10]]";
    CHECK(harborOf(wedge, R"("harborFrom": [250, -150], "harborTo": [250, 170])") == Edges{2, 6});
}

TEST_CASE("diagnostics point at the fields that place by position") {
    CHECK(faultOf(R"("cityId": "c", "anchors": [{"at": [200, 90], "type": "Dock"}])") ==
          "dock-on-cliff /islands/0/anchors/0/at");
    CHECK(faultOf(R"("anchors": [{"at": [210, 3], "on": "ground", "type": "Lighthouse"}])") ==
          "anchor-off-ground /islands/0/anchors/0/at");
    CHECK(
        faultOf(R"("cityId": "c", "patrol": {"radius": 8}, "anchors": [{"at": [90, 0], "type": "Dock"}])") ==
        "no-patrol-water /islands/0/anchors/0/at");
    CHECK(faultOf(R"("anchors": [{"at": [1], "type": "Dock"}])") == "schema /islands/0/anchors/0/at");
    CHECK(faultOf(R"("anchors": [{"at": [1e9, 0], "type": "Dock"}])") == "limit /islands/0/anchors/0/at/0");
    CHECK(faultOf(R"("cityId": "c", "anchors": [{"at": [9, 0], "edge": 0, "type": "Dock"}])") ==
          "schema /islands/0/anchors/0/at");
    CHECK(faultOf(R"("anchors": [{"at": [9, 0], "t": 7, "type": "Dock"}])") ==
          "schema /islands/0/anchors/0/at");
    CHECK(faultOf(R"("cityId": "c", "anchors": [{"type": "Dock"}])") == "schema /islands/0/anchors/0");
    CHECK(
        faultOf(
            R"("cityId": "c", "harborFrom": [900, 90], "harborTo": [900, 99], "anchors": [{"at": [90, 900], "type": "Dock"}])") ==
        "far-from-shore /islands/0/harborFrom");
    CHECK(faultOf(R"("harborTo": [9, 0])") == "schema /islands/0/harborTo");
    CHECK(faultOf(R"("harborFrom": [9, 0], "harborTo": [9, 0], "harborWidth": 1)") ==
          "schema /islands/0/harborFrom");
    CHECK(codesOf(build(mapText(squareIsland(R"("harborFrom": 1, "harborTo": 2)")))) == "schema schema");
}

TEST_CASE("the hints for a Dock by position mend the map") {
    const std::string city = R"("cityId": "c", "anchors": [{"at": [210, 90], "type": "Dock"}])";
    const std::string beach = R"("harborFrom": [200, 100], "harborTo": [200, 100])";
    CHECK(has(build(mapText(squareIsland(city))).diagnostics.at(0).hint, beach));
    CHECK(codesOf(build(mapText(squareIsland(city + ", " + beach)))) == "");
    CHECK(has(build(mapText(squareIsland(R"("cityId": "c", )" + beach))).diagnostics.at(0).hint,
              R"({"at": [200, 100], "type": "Dock"})"));
}

}  // namespace baker::test
