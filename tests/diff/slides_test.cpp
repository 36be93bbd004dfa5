#include "support/diffs.hpp"

namespace baker::test {
namespace {

using Loop = std::vector<Vec2>;

const Loop octagon = {{0, 0}, {200, -60}, {400, 0}, {460, 200}, {400, 400}, {200, 460}, {0, 400}, {-60, 200}};

constexpr const char* landmarks = R"("cityId": "c", "harborEdge": 5, "harborWidth": 3, "anchors": [
    {"edge": 6, "t": 0.4, "type": "Dock"}, {"edge": 2, "t": 0.3, "type": "CityHouse"},
    {"edge": 3, "t": 0.3, "type": "CityHouse"}, {"edge": 7, "t": 0.3, "type": "Lighthouse"}])";

std::string townOn(const Loop& outline, const std::string& members = landmarks) {
    return mapText(islandText("a", "Big", textOf(outline), members), R"({"routes": {"clearances": []}})");
}

Loop withVertexOn(std::size_t edge, Loop outline = octagon) {
    const Vec2 vertex = lerp(outline[edge], after(outline, edge), 0.5);
    outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(edge) + 1, vertex);
    return outline;
}

/// The edits must put every anchor back, and leave nothing but the new outline to report.
void checkMends(const Loop& outline, Vec2 shift = {}) {
    INFO(textOf(outline));
    const std::string before = townOn(octagon);
    const std::string after = townOn(outline);
    const Build old = build(before);
    for (const Changes& changes :
         {changesOf(before, after), changesOf(bakedFile(before, ".land"), bakedFile(after, ".land"))}) {
        const std::string fixed = mended(after, changes);
        const Build now = build(fixed);
        REQUIRE(now.world().islands()[0].anchors().size() == 4);
        for (std::size_t i = 0; i < 4; ++i) {
            CHECK(length(planOf(now.world().islands()[0].anchors()[i].position()) - shift -
                         planOf(old.world().islands()[0].anchors()[i].position())) < 0.005);
        }
        CHECK(kindsOf(changesOf(before, fixed)) ==
              (shift == Vec2{} ? "island-reshaped" : "island-moved island-reshaped"));
    }
}

}  // namespace

TEST_CASE("a Dock that slid is named, with the edge that puts it back") {
    const Changes changes = changesOf(townOn(octagon), townOn(withVertexOn(4)));
    REQUIRE(kindsOf(changes) == "island-reshaped harbor-slid anchor-slid anchor-slid");
    CHECK(changes[0].message == "a was reshaped: vertex 5 is new, the shore is where it was");
    CHECK(changes[1].message == "the harbour of a slid to edges 5 to 7; its old shore is now edges 6 to 8");
    CHECK(changes[2].message.starts_with("the Dock on edge 6 of a slid 16"));
    REQUIRE(changes[2].fix.size() == 1);
    CHECK(changes[2].fix[0].pointer == "/islands/0/anchors/0/edge");
    CHECK(changes[2].fix[0].value == 7);
    CHECK(changes[2].fix[0].place->line == 4);
}

TEST_CASE("the edits mend a vertex inserted on any edge, and any renumbering") {
    for (std::size_t edge = 0; edge < octagon.size(); ++edge) {
        checkMends(withVertexOn(edge));
        checkMends(withVertexOn(1, withVertexOn(edge)));
        Loop turned = octagon;
        std::rotate(turned.begin(), turned.begin() + static_cast<std::ptrdiff_t>(edge), turned.end());
        if (edge > 0) checkMends(turned);
        std::ranges::reverse(turned);
        checkMends(turned);
    }
    Loop copied = octagon;
    copied.insert(copied.begin(), copied[0]);
    checkMends(copied);
    Loop moved = withVertexOn(3);
    for (Vec2& vertex : moved) vertex = vertex + Vec2{1000.1, -3};
    checkMends(moved, {1000.1, -3});
    std::ranges::reverse(moved);
    checkMends(moved, {1000.1, -3});
}

TEST_CASE("an anchor that a removed vertex left with no edge is put back") {
    Loop fewer = octagon;
    fewer.erase(fewer.begin() + 1);
    const std::string members =
        R"("cityId": "c", "harborEdge": 6, "harborWidth": 2, "anchors": [{"edge": 7, "type": "Dock"}])";
    const Changes changes = changesOf(townOn(octagon, members), townOn(fewer, members));
    CHECK(kindsOf(changes) == "island-reshaped harbor-slid anchor-slid harbor-lost");
    CHECK_FALSE(
        has(kindsOf(changesOf(townOn(octagon, members), mended(townOn(fewer, members), changes))), "anchor"));
}

TEST_CASE_FIXTURE(Sandbox,
                  "a harbour that a removed vertex left with no edge is an error, but gets its fix") {
    const std::string members =
        R"("cityId": "c", "harborEdge": 7, "harborWidth": 2, "anchors": [{"edge": 7, "type": "Dock"}])";
    Loop fewer = octagon;
    fewer.erase(fewer.begin() + 3);
    write("old.json", townOn(octagon, members));
    write("new.json", townOn(fewer, members));
    const Ran ran = run("landbake diff old.json new.json");
    CHECK(ran.status == 1);
    CHECK(has(ran.err, "error[harbor-edge]"));
    CHECK(has(ran.out, "write \"harborEdge\": 6\n"));
    CHECK(has(ran.out, "write \"edge\": 6\n"));
    CHECK(run("landbake diff new.json old.json").out == "");
}

TEST_CASE("a slide is found beside other edits, and mended in one round") {
    const std::string before = townOn(octagon);
    std::string after = townOn(withVertexOn(4));
    after.replace(after.find("\"a\""), 3, "\"b\"").replace(after.find("Width\": 3"), 9, "Width\": 4");
    const Changes changes = changesOf(before, after);
    REQUIRE(kindsOf(changes) == "island-renamed island-reshaped harbor-slid anchor-slid anchor-slid");
    CHECK(kindsOf(changesOf(before, mended(after, changes))) ==
          "island-renamed island-reshaped harbor-changed");

    const std::string house = R"("harborWidth": 0, "anchors": [{"edge": 6, "type": "CityHouse"}])";
    const std::string fewer = townOn({octagon[0], octagon[1], octagon[2], octagon[3], octagon[7]}, house);
    CHECK_FALSE(has(
        kindsOf(changesOf(townOn(octagon, house), mended(fewer, changesOf(townOn(octagon, house), fewer)))),
        "slid"));
}

TEST_CASE("anchors that nothing else tells apart are paired with the nearest") {
    const auto houses = [](const std::string& list) {
        return townOn(octagon, R"("harborWidth": 0, "anchors": [)" + list + "]");
    };
    const Changes changes =
        changesOf(houses(R"({"edge": 2, "type": "CityHouse"}, {"edge": 5, "type": "CityHouse"})"),
                  houses(R"({"edge": 5, "t": 0.55, "type": "CityHouse"})"));
    REQUIRE(kindsOf(changes) == "anchor-removed anchor-moved");
    CHECK(has(changes[0].message, "on edge 2"));
    CHECK(has(changes[1].message, "moved 10.44 m"));
}

TEST_CASE("edits point into the file as it is written") {
    const auto bare = [](const Loop& outline) {
        return "[" + islandText("skipped", "Big", "[]") + "," +
               islandText(
                   "a", "Big", textOf(outline),
                   R"("harborWidth": 0, "Anchors": [{"edge": 99, "type": "Dock"}, {"EDGE": 5, "type": "Dock"}])") +
               "]";
    };
    const Changes changes = changesOf(bare(octagon), bare(withVertexOn(0)));
    CHECK(changes.at(1).fix.at(0).pointer == "/1/Anchors/1/EDGE");
}

TEST_CASE("what the designer moved, or placed by position, has not slid") {
    Loop dragged = octagon;
    dragged[7] = {-90, 210};
    CHECK(kindsOf(changesOf(townOn(octagon), townOn(dragged))) ==
          "island-reshaped anchor-moved anchor-moved");
    CHECK(has(changesOf(townOn(octagon), townOn(dragged)).at(0).message, "vertex 7 moved 31.62 m"));
    const auto houseAt = [](const std::string& place) {
        return R"("harborWidth": 0, "anchors": [{"type": "CityHouse", )" + place + "}]";
    };
    const Changes changes = changesOf(townOn(octagon, houseAt(R"("edge": 2, "t": 0.25)")),
                                      townOn(octagon, houseAt(R"("edge": 2, "t": 0.75)")));
    REQUIRE(kindsOf(changes) == "anchor-moved");
    CHECK(has(changes[0].message, "moved 104.4 m"));
    CHECK(kindsOf(changesOf(townOn(octagon, houseAt(R"("edge": 2)")),
                            townOn(withVertexOn(0), houseAt(R"("edge": 6)")))) ==
          "island-reshaped anchor-moved");
    const std::string at = houseAt(R"("at": [430, 100])");
    CHECK(kindsOf(changesOf(townOn(octagon, at), townOn(withVertexOn(0), at))) == "island-reshaped");
    CHECK(kindsOf(changesOf(townOn(octagon, houseAt(R"("edge": 2)")), townOn(octagon, at))) == "");
}

}  // namespace baker::test
