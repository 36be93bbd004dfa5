#include "edit/edited_map.hpp"
#include "source/edit/positions.hpp"

namespace baker::test {
namespace {

/// One island in the ways that it can be written. Its harbour is the south shore, with a Dock at [150, 0],
/// and a Lighthouse is at [200, 50].
const std::vector<std::string> spellings = {
    R"("polygon": [[0,0],[200,0],[200,200],[100,260],[0,200]],
       "anchors": [{"edge": 0, "t": 0.75, "type": "Dock"}, {"edge": 1, "t": 0.25, "type": "Lighthouse"}])",
    R"("polygon": [[0,0],[200,0],[200,200],[100,260],[0,200],[0,0]], "harborFrom": [5,-3], "harborTo": [190,2],
       "anchors": [{"at": [150,4], "type": "Dock"}, {"at": [203,50], "type": "Lighthouse"}])",
    R"("polygon": [[100,0],[0,0],[0,200],[100,260],[200,200],[200,0]], "harborEdge": 5, "harborWidth": 2,
       "anchors": [{"edge": 5, "type": "Dock"}, {"edge": 4, "t": 0.75, "type": "Lighthouse"}])",
    R"("polygon": [[0,200],[0,200],[0,0],[200,0],[200,200],[100,260]], "harborEdge": 2,
       "anchors": [{"edge": 2, "t": 0.75, "type": "Dock"}, {"edge": 3, "t": 0.25, "type": "Lighthouse"}])"};

EditedMap spelt(const std::string& members) {
    return EditedMap::ofIslands(R"({"id": "a", "size": "Big", "cityId": "port", )" + members + "}");
}

std::size_t vertexAt(const EditedMap& map, Vec2 point) {
    const Ring outline = map.island().outline();
    return static_cast<std::size_t>(std::ranges::find(outline, toGrid(point)) - outline.begin());
}

void insertAt(EditedMap& map, Vec2 point) {
    map.apply(
        fmt::format(R"({{"op": "insertVertex", "ring": "/islands/0/polygon", "after": {}, "at": [{}, {}]}})",
                    nearestOn(map.island().outline(), toGrid(point)).edge, point.x, point.z));
}

std::string removalOf(std::size_t index, const std::string& ring = "/islands/0/polygon") {
    return fmt::format(R"({{"op": "removeVertices", "vertices": [{{"ring": "{}", "index": {}}}]}})", ring,
                       index);
}

std::string dragOf(std::size_t index, Vec2 to, const std::string& ring = "/islands/0/polygon") {
    return fmt::format(
        R"({{"op": "moveVertices", "vertices": [{{"ring": "{}", "index": {}, "to": [{}, {}]}}]}})", ring,
        index, to.x, to.z);
}

TEST_CASE("inserting and removing vertices leaves the harbour and the anchors where they stood") {
    for (const std::string& members : spellings) {
        CAPTURE(members);
        EditedMap map = spelt(members);
        const Json first = map.document;
        const std::vector<Vec2> added = {{40, 0}, {170, 0}, {-20, 90}, {200, 20}};
        for (const Vec2 point : added) insertAt(map, point);
        CHECK(isWithinCentimetres(map.standing(0), {150, 18}));
        CHECK(isWithinCentimetres(mooringsOf(map.island())[1].spot, {200, 50}));
        CHECK(beachLengthOf(map.island()) == 200);
        CHECK(map.island().harborIsByPosition == has(members, "harborFrom"));
        CHECK(map.island().anchors[0].isByPosition == has(members, "harborFrom"));

        for (const Vec2 point : added) map.apply(removalOf(vertexAt(map, point)));
        CHECK(map.at("/islands/0/polygon") == first["islands"][0]["polygon"].dump());
        CHECK(isWithinCentimetres(map.standing(0), {150, 18}));
        CHECK(beachLengthOf(map.island()) == 200);
    }
}

TEST_CASE("what is on a dragged edge goes with it") {
    for (const std::string& members : spellings) {
        CAPTURE(members);
        EditedMap map = spelt(members);
        map.apply(dragOf(vertexAt(map, {200, 0}), {400, 0}));
        const std::vector<Mooring> moorings = mooringsOf(map.island());
        CHECK(isWithinCentimetres(moorings[0].spot, {has(members, "[100,0]") ? 250.0 : 300.0, 0}));
        CHECK(moorings[0].isOnBeach);
        CHECK(isWithinCentimetres(moorings[1].spot, {350, 50}));
        CHECK(beachLengthOf(map.island()) == 400);
    }
}

TEST_CASE("a drag far from the harbour changes only its vertex") {
    for (const std::string& members : spellings) {
        EditedMap map = spelt(members);
        const Json first = map.document;
        map.apply(dragOf(vertexAt(map, {100, 260}), {110.123456, 260}));
        const Json changes = Json::diff(first, map.document);
        REQUIRE(changes.size() == 1);
        CHECK(changes[0]["value"].dump() == "110.12");
    }
}

TEST_CASE("a closing vertex stays on the first") {
    for (const std::size_t index : {0U, 5U}) {
        EditedMap map = spelt(spellings[1]);
        map.apply(dragOf(index, {-10, 0}));
        CHECK(map.at("/islands/0/polygon") == "[[-10,0],[200,0],[200,200],[100,260],[0,200],[-10,0]]");
        map.apply(removalOf(index));
        CHECK(map.at("/islands/0/polygon") == "[[200,0],[200,200],[100,260],[0,200],[200,0]]");
        CHECK(mooringsOf(map.island())[0].isOnBeach);
    }
}

TEST_CASE("a harbour that grows past half of the shore is kept, by number") {
    EditedMap map = spelt(R"("polygon": [[0,0],[50,0],[75,0],[100,0],[150,0],[150,200],[0,200]],
                             "harborFrom": [10,0], "harborTo": [140,0])");
    const EditOutcome outcome = map.apply(dragOf(2, {75, -900}));
    CHECK(map.island().harborEdge == 0);
    CHECK(map.island().harborWidth == 4);
    CHECK(has(outcome.remarks.at(0), "by edge number"));
}

TEST_CASE("a lagoon's beach follows its vertices, and goes with the lagoon") {
    EditedMap map = EditedMap::ofIslands(squareIsland(R"("harborWidth": 0,
        "holes": [[[80,80],[120,80],[120,120],[80,120]]], "beaches": [{"from": [100,80], "to": [100,80], "via": [100,120]}])"));
    map.apply(R"({"op": "insertVertex", "ring": "/islands/0/holes/0", "after": 0, "at": [90, 80]})");
    CHECK(beachLengthOf(map.island()) == 160);
    for (int i = 0; i < 2; ++i) map.apply(removalOf(1, "/islands/0/holes/0"));
    CHECK(map.island().beaches.at(0).count == 3);
    CHECK(map.apply(removalOf(0, "/islands/0/holes/0")).remarks.size() == 1);
    CHECK(map.at("/islands/0/holes") == "none");
    CHECK(map.at("/islands/0/beaches") == "none");
}

TEST_CASE("a vertex of an island that crosses itself can be dragged back") {
    EditedMap map = spelt(spellings[1]);
    map.apply(dragOf(3, {100, -100}));
    CHECK(has(map.problems(), "self-intersection"));
    map.apply(dragOf(3, {100, 260}));
    CHECK(isWithinCentimetres(map.standing(), {150, 18}));
}

TEST_CASE("features, paths and regions have vertices too") {
    EditedMap map(R"({"islands": [], "regions": [{"id": "r", "polygon": [[0,0],[9,0],[0,9]]}],
        "features": [{"id": "m", "kind": "mover", "at": [0,0], "path": [[5,5],[9,9],[5,5]]}]})");
    map.apply(dragOf(2, {1, 2}, "/features/0/path"));
    map.apply(R"({"op": "insertVertex", "ring": "/features/0/path", "after": -1, "at": [3, 3]})");
    map.apply(removalOf(2, "/features/0/path"));
    CHECK(map.at("/features/0/path") == "[[3,3],[5,5],[1,2]]");
    CHECK(has(map.refusalOf(removalOf(0, "/regions/0/polygon")), "at least 3 vertices"));
}

TEST_CASE("setting a ring outright keeps what lies along it") {
    EditedMap map = spelt(spellings[0]);
    map.apply(
        R"({"op": "set", "pointer": "/islands/0/polygon", "value": [[0,200],[200,200],[200,0],[0,0]]})");
    CHECK(isWithinCentimetres(map.standing(), {150, 18}));
    CHECK(beachLengthOf(map.island()) == 200);
}

TEST_CASE("positions take the place of edge numbers, and nothing moves") {
    for (const std::string& members : spellings) {
        EditedMap map = spelt(members);
        CHECK(placeByPosition(map.document).empty());
        CHECK(!has(map.at(""), "dge"));
        CHECK(map.island().harborIsByPosition);
        CHECK(isWithinCentimetres(map.standing(), {150, 18}));
        CHECK(beachLengthOf(map.island()) == 200);
    }
}

TEST_CASE("an anchor at a vertex keeps its edge by position, and what no position means keeps its numbers") {
    EditedMap map = EditedMap::ofIslands(squareIsland(R"("harborWidth": 4,
        "anchors": [{"edge": 1, "t": 0, "type": "Lighthouse"}, {"edge": 9, "type": "Lighthouse"}])"));
    CHECK(placeByPosition(map.document).size() == 2);
    CHECK(map.at("/islands/0/harborWidth") == "4");
    CHECK(map.at("/islands/0/anchors/0/at") == "[200,0.02]");
    CHECK(map.at("/islands/0/anchors/1/edge") == "9");
}

}  // namespace
}  // namespace baker::test
