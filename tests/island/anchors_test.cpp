#include "support/maps.hpp"

namespace baker::test {

TEST_CASE("an anchor stands at the back of the beach, or behind the cliff's rim, and faces the sea") {
    const Build built = build(mapText(
        squareIsland(
            R"("anchors": [{"edge": 0, "t": 0.25, "type": "Dock"}, {"edge": 1, "type": "Lighthouse"}])"),
        R"({"anchors": {"cliffSetback": 5}})"));
    CHECK(codesOf(built) == "");
    const std::vector<PlacedAnchor>& anchors = built.world.islands.at(0).anchors;
    REQUIRE(anchors.size() == 2);
    CHECK(toMetres(anchors[0].position) == Vec2{50, 18});
    CHECK(anchors[0].height == 0.6);
    CHECK(anchors[0].forward == Vec2{0, -1});
    CHECK(toMetres(anchors[1].position) == Vec2{200 - 28 - 5, 100});
    CHECK(anchors[1].height == 8);
    CHECK(anchors[1].forward == Vec2{1, 0});
}

TEST_CASE("t runs in the file's direction on a clockwise outline") {
    const Build built = build(mapText(islandText("a", "Small", "[[0, 0], [0, 200], [200, 200], [200, 0]]",
                                                 R"("anchors": [{"edge": 0, "t": 0.25, "type": "Dock"}])")));
    const PlacedAnchor dock = built.world.islands.at(0).anchors.at(0);
    CHECK(toMetres(dock.position) == Vec2{6, 50});
    CHECK(dock.forward == Vec2{-1, 0});
}

TEST_CASE("a Reef's dock stays at the waterline, with no warning") {
    const Build built = build(mapText(islandText("a", "Reef", "[[0, 0], [30, 7], [10, 30]]",
                                                 R"("anchors": [{"edge": 0, "t": 0.333, "type": "Dock"}])")));
    CHECK(codesOf(built) == "");
    CHECK(isNear(toMetres(built.world.islands.at(0).anchors.at(0).position), {9.99, 2.331}));
    CHECK(built.world.islands[0].anchors[0].height == 0);
}

}  // namespace baker::test
