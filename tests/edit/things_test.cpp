#include "edit/edited_map.hpp"

namespace baker::test {
namespace {

std::string cityAt(Vec2 point) {
    return fmt::format(R"({{"op": "add", "kind": "city", "island": "/islands/0", "at": [{}, {}]}})", point.x,
                       point.z);
}

std::string featureAt(const std::string& kind, double x) {
    return fmt::format(R"({{"op": "add", "kind": "feature", "featureKind": "{}", "at": [{}, -200]}})", kind,
                       x);
}

std::string linkOf(int from, int to) {
    return fmt::format(R"({{"op": "link", "from": "/features/{}", "to": "/features/{}"}})", from, to);
}

TEST_CASE("a drawn island has a free id and a size that leaves it a top") {
    EditedMap map("[]");
    const std::vector<std::pair<Box, std::string>> drawn = {{{{0, 0}, {300, 300}}, "Big"},
                                                            {{{400, 0}, {520, 120}}, "Medium"},
                                                            {{{0, 400}, {3000, 425}}, "Small"},
                                                            {{{600, 0}, {612, 10}}, "Reef"}};
    for (const auto& [box, size] : drawn) {
        map.apply(R"({"op": "add", "kind": "island", "polygon": )" +
                  rectangle(box.min.x, box.min.z, box.max.x, box.max.z) + "}");
        CHECK(map.document["islands"].back()["size"] == size);
    }
    CHECK(map.at("/islands/3") ==
          R"({"id":"island_4","polygon":[[600,0],[612,0],[612,10],[600,10]],"size":"Reef"})");
    CHECK(map.problems().empty());
}

TEST_CASE("a freehand stroke is simplified, and its loops are repaired") {
    std::vector<Vec2> stroke;
    stroke.reserve(420);
    for (int i = 0; i < 420; ++i)
        stroke.push_back(Vec2{std::cos(i / 64.0), std::sin(i / 64.0)} * (150 + 9 * std::sin(i / 9.0)));
    EditedMap map("[]");
    map.apply(R"({"op": "add", "kind": "island", "tolerance": 2, "fields": {"id": "isle"}, "polygon": )" +
              textOf(stroke) + "}");
    CHECK(map.island().id == "isle");
    CHECK(map.island().outline().size() < 60);
    CHECK(areaOf(map.island().outline()) == doctest::Approx(70'700).epsilon(0.05));
    CHECK(map.problems().empty());
    CHECK(
        has(map.refusalOf(R"({"op": "add", "kind": "island", "polygon": [[0,0],[1,1],[2,2]]})"), "no area"));
}

TEST_CASE("a city passes the checks wherever it is put on a plain island") {
    const std::vector<std::string> outlines = {
        "[[0,0],[400,0],[400,300],[0,300]]", "[[0,0],[0,110],[120,100],[110,-10]]",
        "[[0,0],[45,0],[50,40],[0,45]]", "[[0,0],[150,-40],[260,30],[300,170],[170,140],[90,230],[-30,150]]"};
    for (const std::string& outline : outlines) {
        EditedMap island("[]");
        island.apply(R"({"op": "add", "kind": "island", "polygon": )" + outline + "}");
        const Ring ring = island.island().outline();
        for (const RingPlace place :
             {RingPlace{0, 0.5}, {1, 0.1}, {2, 0}, {3, 0.97}, {ring.size() - 1, 0.7}}) {
            EditedMap map = island;
            map.apply(cityAt(pointAt(ring, place)));
            INFO(map.at(""));
            CHECK(map.problems() == "");
            CHECK(map.island().harborIsByPosition);
            CHECK(length(mooringsOf(map.island()).at(0).spot - pointAt(ring, place)) < 15);
            CHECK(map.island().anchors.size() >= 3);
            CHECK(has(map.refusalOf(cityAt({0, 0})), "has a city already"));
        }
    }
}

TEST_CASE("a harbour slides with its Dock and houses, and leaves no trail of vertices") {
    EditedMap map = EditedMap::ofIslands(islandText("a", "Big", rectangle(0, 0, 400, 300),
                                                    R"("anchors": [{"edge": 2, "type": "Lighthouse"}])"));
    map.apply(cityAt({100, 0}));
    for (const char* at : {"[300, -5]", "[400, 0]", "[0, 10]", "[410, 150]"})
        map.apply(fmt::format(R"({{"op": "harbor", "island": "/islands/0", "at": {}}})", at));
    CHECK(map.island().outline().size() == 6);
    CHECK(beachLengthOf(map.island()) == doctest::Approx(90));
    CHECK(isWithinCentimetres(map.standing(1), {382, 150}));
    CHECK(isWithinCentimetres(mooringsOf(map.island())[0].spot, {200, 300}));
    CHECK(isWithinCentimetres(mooringsOf(map.island())[2].spot, {400, 136}));
    CHECK(map.problems().empty());

    map.apply(R"({"op": "harbor", "island": "/islands/0", "from": [400, 280], "to": [400, 100]})");
    CHECK(beachLengthOf(map.island()) == doctest::Approx(180));
    CHECK(isWithinCentimetres(map.standing(1), {382, 150}));

    // The end that is not dragged stays on its vertex.
    map.apply(R"({"op": "harbor", "island": "/islands/0", "from": [400, 279], "to": [400, 60]})");
    CHECK(beachLengthOf(map.island()) == doctest::Approx(220));
}

TEST_CASE("a harbour that is placed by number stays so, and takes a Dock on the water along") {
    EditedMap map = EditedMap::ofIslands(islandText(
        "a", "Big", "[[0,0],[100,0],[400,0],[400,300],[0,300]]",
        R"("harborEdge": 0, "anchors": [{"at": [50, -20], "on": "water", "heading": 180, "type": "Dock"}])"));
    map.apply(R"({"op": "harbor", "island": "/islands/0", "at": [400, 150]})");
    CHECK(map.at("/islands/0/harborEdge") == "2");
    CHECK(map.at("/islands/0/anchors/0/at") == "[420,150]");
    CHECK(map.at("/islands/0/anchors/0/heading") == "90");
}

TEST_CASE("an island's parts are added where they were asked for") {
    EditedMap map = EditedMap::ofIslands(
        squareIsland(R"("terrain": "hills", "anchors": [{"edge": 2, "type": "Lighthouse"}])"));
    for (const char* members : {R"("kind": "anchor", "type": "Lighthouse", "at": [205, 50])",
                                R"("kind": "anchor", "type": "Watchtower", "at": [100, 100])",
                                R"("kind": "anchor", "type": "Dock", "at": [100, -60])",
                                R"("kind": "beach", "from": [200, 150], "to": [202, 90])",
                                R"("kind": "zone", "at": [90, 90], "radius": 50, "fields": {"height": 10.0})",
                                R"("kind": "formation", "at": [60, 60])",
                                R"("kind": "formation", "at": [-90, 60], "fields": {"kind": "arch"})"})
        CHECK(map.apply(fmt::format(R"({{"op": "add", "island": "/islands/0", {}}})", members)).made.size() ==
              1);
    CHECK(isWithinCentimetres(mooringsOf(map.island())[0].spot, {100, 200}));
    CHECK(map.at("/islands/0/anchors/1") == R"({"at":[200,50],"type":"Lighthouse"})");
    CHECK(map.at("/islands/0/anchors/2/on") == R"("ground")");
    CHECK(map.at("/islands/0/anchors/3/on") == R"("water")");
    CHECK(beachLengthOf(map.island()) == 260);
    CHECK(map.at("/islands/0/terrain/preset") == R"("hills")");
    CHECK(map.at("/islands/0/terrain/zones/0") == R"({"at":[90,90],"height":10,"radius":50})");
    CHECK(map.at("/islands/0/terrain/formations/0/on") == "none");
    CHECK(map.at("/islands/0/terrain/formations/1/on") == R"("water")");
    CHECK(map.problems() == "");
}

TEST_CASE("features of every kind, once linked, pass the checks") {
    EditedMap map = EditedMap::ofIslands(islandText("a", "Big", "[[500,-197],[600,0],[400,0]]") + "," +
                                         islandText("b", "Big", "[[500,-203],[400,-400],[600,-400]]"));
    double x = 0;
    for (const char* kind : {"spawn", "spawn", "portal", "switch", "barrier", "pickup", "checkpoint",
                             "hazard", "mover", "surface", "shop"})
        map.apply(featureAt(kind, x += 100));
    map.apply(
        R"({"op": "add", "kind": "region", "polygon": [[-900, -900], [2000, -900], [2000, 900], [-900, 900]]})");
    for (const auto& [from, to] : {std::pair(2, 1), {4, 3}, {5, 2}}) map.apply(linkOf(from, to));
    CHECK(map.at("/features/0/start") == "true");
    CHECK(map.at("/features/1/start") == "none");
    CHECK(map.at("/features/2") ==
          R"({"at":[300,-200],"id":"portal_1","kind":"portal","needs":"key_1","to":"spawn_2"})");
    CHECK(map.at("/features/4") == R"({"at":[500,-200],"id":"gate_1","kind":"barrier","signal":"signal_1"})");
    CHECK(map.problems() == "");
    CHECK(has(map.refusalOf(linkOf(0, 7)), "cannot be linked"));

    map.apply(linkOf(10, 6));
    CHECK(map.at("/features/10/items/0/grants") == map.at("/features/6/needs"));
    map.apply(R"({"op": "set", "pointer": "/features/1/id", "value": "cove"})");
    CHECK(map.at("/features/2/to") == R"("cove")");
    CHECK(has(map.apply(R"({"op": "remove", "things": ["/features/1"]})").remarks.at(0),
              "portal_1 now leads nowhere"));
}

TEST_CASE("a pickup that has been named gives that name to its flag, unless another flag has it") {
    const EditedMap first(R"({"islands": [], "features": [{"id": "tide_key", "kind": "pickup", "at": [0, 0]},
                                                          {"id": "gate", "kind": "barrier", "at": [90, 0]}]})");
    EditedMap map = first;
    map.apply(linkOf(0, 1));
    CHECK(map.at("/features/0/grants") == R"("tide_key")");
    CHECK(map.at("/features/1/needs") == R"("tide_key")");
    map = first;
    map.document["settings"]["gameFlags"] = {"Tide_Key"};
    map.apply(linkOf(0, 1));
    CHECK(map.at("/features/1/needs") == R"("key_1")");
}

TEST_CASE("a renamed island keeps its old id as a seed only if it has terrain") {
    const auto groundAfterRenaming = [](const std::string& members) {
        EditedMap map = EditedMap::ofIslands(squareIsland(members));
        map.apply(R"({"op": "set", "pointer": "/islands/0/id", "value": "home"})");
        return map.at("/islands/0/ground");
    };
    CHECK(groundAfterRenaming(R"("terrain": "hills")") == R"({"id":"a"})");
    CHECK(groundAfterRenaming(R"("coast": "natural")") == "none");
}

TEST_CASE("set makes missing parents, spells out a shorthand, appends and removes") {
    EditedMap map = EditedMap::ofIslands(squareIsland(R"("terrain": "hills")"));
    const auto set = [&](const char* pointer, const char* value) {
        map.apply(fmt::format(R"({{"op": "set", "pointer": "{}", "value": {}}})", pointer, value));
    };
    set("/settings/routes/clearances/-", "6.0");
    set("/islands/0/terrain/veins/-/share", "0.2");
    set("/islands/0/properties/a~1b/list/-", "[1.0, null]");
    set("/islands/0/patrol/margin", "null");
    set("/islands/0/size", "null");
    CHECK(map.at("/settings") == R"({"routes":{"clearances":[6]}})");
    CHECK(map.at("/islands/0/terrain") == R"({"preset":"hills","veins":[{"share":0.2}]})");
    CHECK(map.at("/islands/0/properties") == R"({"a/b":{"list":[[1.0,null]]}})");
    CHECK(map.at("/islands/0/patrol") == "none");
    CHECK(map.at("/islands/0/size") == "none");
}

TEST_CASE("things are removed together, whatever their order") {
    EditedMap map = EditedMap::ofIslands(
        squareIsland() + "," +
        islandText(
            "b", "Big", rectangle(300, 0, 500, 200),
            R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}, {"edge": 1, "type": "Lighthouse"}, {"edge": 2, "type": "Watchtower"}])"));
    const EditOutcome outcome = map.apply(
        R"({"op": "remove", "things": ["/islands/0", "/islands/1/anchors/0", "/islands/1/anchors/2"]})");
    CHECK(map.at("/islands/0/anchors") == R"([{"edge":1,"type":"Lighthouse"}])");
    CHECK(has(outcome.remarks.at(0), "no Dock"));
}

TEST_CASE("a malformed edit is refused, with its cause") {
    const EditedMap map =
        EditedMap::ofIslands(squareIsland() + R"(, {"id": "b", "polygon": "none", "anchors": 3}, 7)");
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"[]", "are objects"},
        {R"({"op": "melt"})", R"(no edit called "melt")"},
        {R"({"op": "remove"})", R"(needs "things")"},
        {R"({"op": "remove", "things": ["/islands/3"]})", "no /islands/3"},
        {R"({"op": "remove", "things": ["/settings"]})", "not an island"},
        {R"({"op": "set", "pointer": "/islands/0/harborEdge", "value": 1.5})", "must be a whole number"},
        {R"({"op": "set", "pointer": "/islands/0/colour", "value": 1})", "not a known key"},
        {R"({"op": "set", "pointer": "/islands/9/id", "value": "x"})", "no element 9"},
        {R"({"op": "set", "pointer": "/islands/0/id"})", R"(needs "value")"},
        {R"({"op": "transform", "things": ["/islands/0"], "scale": 0})", R"("scale" must be a number from)"},
        {R"({"op": "transform", "things": ["/islands/0"], "move": [1e9, 0]})", "edge of the map"},
        {R"({"op": "transform", "things": ["/islands/2"], "move": [1, 0]})", "/islands/2 is 7"},
        {R"({"op": "insertVertex", "ring": "/islands/0/polygon", "after": 4, "at": [0, 0]})", "below 4"},
        {R"({"op": "add", "kind": "city", "island": "/islands/1", "at": [0, 0]})",
         "outline of b cannot be read"},
        {R"({"op": "add", "kind": "feature", "featureKind": "swich", "at": [0, 0]})",
         R"(did you mean "switch")"}};
    for (const auto& refusal : refusals) {
        INFO(map.refusalOf(refusal.first));
        CHECK(has(map.refusalOf(refusal.first), refusal.second));
    }
    CHECK(map.refusalOf(cityAt({100, 0})).empty());
    CHECK(map.refusalOf(R"({"op": "roughen", "things": ["/islands/0"], "seed": 1})").empty());
}

}  // namespace
}  // namespace baker::test
