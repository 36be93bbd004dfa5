#include <fmt/format.h>

#include "support/diffs.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

/// Of the first island, as a game gets them.
std::vector<PlacedAnchor> anchorsOf(const Build& built) {
    std::vector<PlacedAnchor> anchors;
    for (const landbake::Anchor anchor : built.world().islands()[0].anchors())
        anchors.push_back({.position = toGrid(planOf(anchor.position())),
                           .height = anchor.position().y,
                           .forward = anchor.forward()});
    return anchors;
}

/// The first anchor of a map that has no mistake.
PlacedAnchor firstAnchorOf(const std::string& island) {
    const Build built = build(mapText(island));
    REQUIRE(codesOf(built) == "");
    return anchorsOf(built).at(0);
}

std::string squareWith(const std::string& anchor, const std::string& more = R"("harborWidth": 1)") {
    return squareIsland(fmt::format(R"({}, "anchors": [{{{}}}])", more, anchor));
}

}  // namespace

TEST_CASE("an anchor stands at the back of the beach, or behind the cliff's rim, and faces the sea") {
    const Build built = build(mapText(
        squareIsland(
            R"("anchors": [{"edge": 0, "t": 0.25, "type": "Dock"}, {"edge": 1, "type": "Lighthouse"}])"),
        R"({"anchors": {"cliffSetback": 5}})"));
    CHECK(codesOf(built) == "");
    const std::vector<PlacedAnchor> anchors = anchorsOf(built);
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
    const PlacedAnchor dock = anchorsOf(built).at(0);
    CHECK(toMetres(dock.position) == Vec2{6, 50});
    CHECK(dock.forward == Vec2{-1, 0});
}

TEST_CASE("a Reef's dock stays at the waterline, with no warning") {
    const Build built = build(mapText(islandText("a", "Reef", "[[0, 0], [30, 7], [10, 30]]",
                                                 R"("anchors": [{"edge": 0, "t": 0.333, "type": "Dock"}])")));
    CHECK(codesOf(built) == "");
    CHECK(isNear(toMetres(anchorsOf(built).at(0).position), {9.99, 2.331}));
    CHECK(anchorsOf(built)[0].height == 0);
}

TEST_CASE("an anchor that the rule leaves off the ground moves to its own kind of ground nearby") {
    // The rule's point, [170, 10], is over the beach. The top begins at z = 28.
    const PlacedAnchor onTop = firstAnchorOf(squareWith(R"("edge": 1, "t": 0.05, "type": "Lighthouse")"));
    CHECK(onTop.height == 8);
    CHECK(length(toMetres(onTop.position) - Vec2{170, 30}) < 1.5);
    CHECK(onTop.forward == Vec2{1, 0});
    // The rule's point, [10, 18], is in the cliff of edge 3. The beach is where z is less than x.
    const PlacedAnchor onBeach = firstAnchorOf(squareWith(R"("edge": 0, "t": 0.05, "type": "CityHouse")"));
    CHECK(onBeach.position.z < onBeach.position.x);
    CHECK(onBeach.height == doctest::Approx(0.6 * toMetres(onBeach.position.z) / 18).epsilon(0.01));
    CHECK(length(toMetres(onBeach.position) - Vec2{10, 18}) < 10);
}

TEST_CASE("on an island with no top, an anchor stands on the ridge") {
    const PlacedAnchor placed = firstAnchorOf(islandText(
        "a", "Big", rectangle(0, 0, 300, 14),
        R"("harborWidth": 0, "allow": ["no-top"], "anchors": [{"edge": 0, "type": "Lighthouse"}])"));
    CHECK(length(toMetres(placed.position) - Vec2{150, 7}) < 0.5);
    CHECK(std::abs(placed.height - 2) < 0.1);
}

TEST_CASE("a city's Dock beside a cliff keeps its place, and takes the ground's height") {
    const PlacedAnchor dock =
        firstAnchorOf(squareWith(R"("edge": 0, "t": 0.07, "type": "Dock")", R"("cityId": "c")"));
    CHECK(toMetres(dock.position) == Vec2{14, 18});
    CHECK(dock.height == doctest::Approx(4));
}

TEST_CASE("no anchor floats or is buried, on ragged islands of any size that overlap") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        nlohmann::json map =
            nlohmann::json::parse(raggedMap(dice, frameFor(seed, 10 + 5 * seed), 4, 9, "[]"));
        std::size_t turn = seed;
        for (nlohmann::json& island : map["islands"]) {
            island.update({{"size", sizeNames.at(turn++ % 4)}, {"harborWidth", 2}});
            island["terrain"] = turn % 3 == 0 ? "hills" : "flat";
            for (int i = 0; i < 18; ++i)
                island["anchors"].push_back(
                    {{"edge", i % 9}, {"t", dice.between(0, 1)}, {"type", "Watchtower"}});
        }
        const Sea sea(map.dump());
        CHECK_FALSE(has(codesOf(sea.built()), "anchor-off-ground"));
        for (const landbake::Island island : sea->islands()) {
            REQUIRE(island.anchors().size() > 0);
            for (const landbake::Anchor anchor : island.anchors()) {
                const Vec2 place = planOf(anchor.position());
                const auto ground = sea->ground(place);
                CHECK(std::abs(anchor.position().y - (ground ? ground->point.y : 0)) <= 0.25);
                CHECK(sea->shore(place)->distance < 0.002);
            }
        }
    }
}

TEST_CASE("a free anchor stands exactly at its point") {
    const PlacedAnchor onCliff =
        firstAnchorOf(squareWith(R"("at": [186, 90], "on": "ground", "type": "Lighthouse")"));
    CHECK(toMetres(onCliff.position) == Vec2{186, 90});
    CHECK(onCliff.height == 4);
    CHECK(onCliff.forward == Vec2{1, 0});
    const PlacedAnchor afloat = firstAnchorOf(
        squareWith(R"("at": [2000, 90], "on": " Water", "heading": -90, "type": "Lighthouse")"));
    CHECK(toMetres(afloat.position) == Vec2{2000, 90});
    CHECK(afloat.height == 0);
    CHECK(afloat.forward == Vec2{-1, 0});
    CHECK(firstAnchorOf(squareWith(R"("at": [0, 90], "on": "ground", "type": "Dock")")).height == 0);
    const std::string lagoon = R"("holes": [[[80, 80], [120, 80], [120, 120], [80, 120]]])";
    CHECK(firstAnchorOf(squareWith(R"("at": [100, 75], "on": "ground", "type": "Dock")", lagoon)).forward ==
          Vec2{0, 1});
}

TEST_CASE("a free anchor goes by any island that is at its point") {
    const std::string other = "," + islandText("b", "Small", rectangle(300, 0, 400, 100));
    CHECK(firstAnchorOf(squareWith(R"("at": [350, 50], "on": "ground", "type": "Dock")") + other).height ==
          3);
    CHECK(codesOf(build(mapText(squareWith(R"("at": [350, 50], "on": "water", "type": "Dock")") + other))) ==
          "anchor-off-ground");
}

TEST_CASE("a free Dock is a harbour, whose turrets follow its heading") {
    const auto harborOf = [](const std::string& dock) {
        Build built = build(mapText(squareWith(dock + R"(, "type": "Dock")", R"("cityId": "c")")));
        REQUIRE(codesOf(built) == "");
        return built;
    };
    const Build pier = harborOf(R"("at": [260, 100], "on": "water", "heading": 0)");
    CHECK(pier.world().harbors()[0].spawn() == Vec2{260, 108});
    CHECK(pier.world().harbors()[0].turrets()[1] == Vec2{260, 150});
    const Build quay = harborOf(R"("at": [198, 100], "on": "ground")");
    CHECK(quay.world().harbors()[0].spawn() == Vec2{214, 100});
    CHECK(quay.world().harbors()[0].turrets()[1] == Vec2{248, 100});
}

TEST_CASE("diff sees a free anchor turn, and does not take it or one that was moved to have slid") {
    const auto facing = [](int heading) {
        return mapText(
            squareWith(fmt::format(R"("at": [90, 90], "on": "ground", "heading": {}, "type": "Dock"}},
            {{"edge": 1, "t": 0.05, "type": "Lighthouse")",
                                   heading)));
    };
    CHECK(kindsOf(changesOf(bakedFile(facing(0), ".land"), facing(0))) == "");
    const Changes changes = changesOf(facing(0), facing(45));
    REQUIRE(kindsOf(changes) == "anchor-changed");
    CHECK(changes[0].message == "the Dock at [90, 90] of a turned 45.0 degrees");
}

}  // namespace baker::test
