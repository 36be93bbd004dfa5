#include "support/canal.hpp"
#include "support/diffs.hpp"
#include "support/towns.hpp"

namespace baker::test {
namespace {

/// The kinds of the breaks, each once. They are the same for maps and for .land files, and a map has none
/// with itself.
std::string breaksOf(const std::string& before, const std::string& after) {
    const auto kindsBetween = [](const std::string& one, const std::string& other) {
        Changes changes = changesOf(one, other);
        std::erase_if(changes, [](const Change& change) { return !change.kind.isBreak; });
        const auto isSameKind = [](const Change& a, const Change& b) { return a.kind.name == b.kind.name; };
        changes.erase(std::unique(changes.begin(), changes.end(), isSameKind), changes.end());
        return kindsOf(changes);
    };
    const std::string land = bakedFile(after, ".land");
    std::string kinds = kindsBetween(before, after);
    CHECK(kindsBetween(bakedFile(before, ".land"), land) == kinds);
    CHECK(kindsOf(changesOf(after, land)) == "");
    return kinds;
}

std::string startedCanal(std::vector<std::string> features, const std::string& settings = "") {
    features.push_back(startAt(100));
    return canal(features, settings);
}

/// Two cities in the open sea, port_b at x = 1000.
std::string twoPorts(const std::vector<std::string>& features, const std::string& moreIslands = "") {
    const auto port = [](const std::string& id, double west) {
        return islandText(id, "Medium", rectangle(west, 0, west + 150, 100),
                          R"("cityId": "port_)" + id + R"(", "anchors": [{"edge": 0, "type": "Dock"}])");
    };
    return featureMap(port("a", 0) + "," + port("b", 1000) + moreIslands, features);
}

std::string roundPortB(const std::string& kind, const std::string& more = "") {
    return fmt::format(R"({{"id": "ring", "kind": "{}", "polygon": {}{}}})", kind,
                       rectangle(700, -300, 1450, 400), andAlso(more));
}

}  // namespace

TEST_CASE("a city that a barrier or a hazard cuts off is a break") {
    const std::string home = startAt(-300);
    const std::string gate = roundPortB("barrier", R"("signal": "up")");
    const auto leverAt = [](double x, const std::string& signal = "up") {
        return spot("lever", "switch", x, R"("signal": ")" + signal + '"');
    };
    CHECK(breaksOf(twoPorts({home}), twoPorts({home, roundPortB("hazard")})) == "city-cut-off water-lost");
    CHECK(breaksOf(twoPorts({home}), twoPorts({home, roundPortB("barrier")})) == "city-cut-off water-lost");
    CHECK(breaksOf(twoPorts({}), twoPorts({roundPortB("hazard")})) == "city-cut-off");
    CHECK(breaksOf(twoPorts({home}), twoPorts({home, roundPortB("hazard", R"("damage": 1)")})) == "");
    const std::string open = twoPorts({home, gate, leverAt(400)});
    CHECK(breaksOf(open, twoPorts({home, gate, leverAt(500)})) == "");
    CHECK(breaksOf(open, twoPorts({home, gate, leverAt(800)})) == "city-cut-off water-lost");
    CHECK(breaksOf(open, twoPorts({home, gate, leverAt(400, "down")})) == "city-cut-off water-lost");
    const auto keyFor = [&](int price) {
        return twoPorts(
            {home, roundPortB("barrier", R"("needs": "key")"), spot("gold", "pickup", 300, R"("value": 5)"),
             spot("shop", "shop", 400,
                  fmt::format(R"("items": [{{"id": "key", "grants": "key", "price": {}}}])", price))});
    };
    CHECK(breaksOf(keyFor(5), keyFor(6)) == "city-cut-off");
    // One part of a world, which the proof would not take alone.
    const std::string door = spot("door", "portal", -400, R"("map": "cave", "to": "in")");
    const std::string entry = spot("in", "spawn", -300);
    CHECK(breaksOf(twoPorts({entry, door}), twoPorts({entry, door, roundPortB("hazard")})) ==
          "city-cut-off water-lost");
}

TEST_CASE("water where a ship may be saved is a break to fill, bar or seal") {
    const std::string home = startAt(-300);
    const auto rockTo = [](double east) {
        return "," + islandText("rock", "Reef", rectangle(400, 400, east, 450));
    };
    CHECK(breaksOf(twoPorts({home}), twoPorts({home}, rockTo(450))) == "water-lost");
    CHECK(breaksOf(twoPorts({home}, rockTo(450)), twoPorts({home}, rockTo(450.5))) == "water-lost");
    CHECK(breaksOf(twoPorts({home}, rockTo(450)), twoPorts({home}, rockTo(440))) == "");

    const std::string dam = wall("dam", 400);
    const std::string beyond = spot("beyond", "spawn", 800);
    const auto doorTo = [](const std::string& spawn) {
        return spot("door", "portal", 300, R"("to": ")" + spawn + '"');
    };
    CHECK(breaksOf(startedCanal({}), startedCanal({spot("pit", "hazard", 500)})) == "water-lost");
    CHECK(breaksOf(startedCanal({dam}), startedCanal({dam, spot("pit", "hazard", 500)})) == "");
    CHECK(breaksOf(startedCanal({dam, beyond, doorTo("beyond")}),
                   startedCanal({dam, beyond, doorTo("start")})) == "water-lost");
    CHECK(breaksOf(startedCanal({}), startedCanal({doorTo("start")})) == "");
    const auto ferryTo = [](int x) {
        return spot("ferry", "mover", 370, fmt::format(R"("radius": 10, "path": [[{}, 0]])", x));
    };
    const std::string lava = band("lava", "hazard", 400);
    CHECK(breaksOf(startedCanal({lava, ferryTo(440)}), startedCanal({lava, ferryTo(460)})) == "");
    CHECK(breaksOf(startedCanal({lava, ferryTo(440)}), startedCanal({lava, ferryTo(340)})) == "water-lost");
}

TEST_CASE("a gate that a save may find closed is a break, and one that opens as it did is not") {
    const auto gated = [](double x, const std::string& signal, const std::string& more = "") {
        const std::string member = R"("signal": ")" + signal + '"';
        return startedCanal({wall("gate", x, member), spot("lever", "switch", 300, member + more)});
    };
    CHECK(breaksOf(startedCanal({}), gated(400, "up")) == "water-lost");
    CHECK(breaksOf(gated(400, "up"), gated(420, "up")) == "water-lost");
    CHECK(breaksOf(gated(400, "up"), gated(400, "raised")) == "");
    CHECK(breaksOf(gated(400, "up"), gated(400, "up", R"(, "returns": 60)")) == "feature-reset");
    CHECK(breaksOf(gated(400, "up", R"(, "returns": 60)"), gated(400, "up")) == "");
    const std::string boom = startedCanal({wall("gate", 400, R"("on": "hit")")});
    CHECK(breaksOf(boom, startedCanal({wall("gate", 400, R"("on": "hit", "returns": 60)")})) ==
          "feature-reset");
    CHECK(breaksOf(boom, gated(400, "up")) == "water-lost");
    CHECK(breaksOf(startedCanal({wall("gate", 400)}), boom) == "");
}

TEST_CASE("a checkpoint that is spoilt, and a portal to a map of another name, are breaks") {
    const auto lightAt = [](double x) {
        return startedCanal({wall("dam", 400), spot("light", "checkpoint", x)});
    };
    CHECK(breaksOf(lightAt(200), lightAt(300)) == "");
    for (const double x : {405, 600, 950}) CHECK(breaksOf(lightAt(200), lightAt(x)) == "respawn-lost");
    const auto pastDoorAt = [](double x) {
        return startedCanal(
            {wall("door", 400, R"("on": "use", "side": 270)"), spot("light", "checkpoint", x)});
    };
    CHECK(breaksOf(pastDoorAt(200), pastDoorAt(600)) == "respawn-lost");
    CHECK(breaksOf(pastDoorAt(600), pastDoorAt(700)) == "");
    CHECK(breaksOf(pastDoorAt(600), pastDoorAt(200)) == "");
    const auto doorTo = [](const std::string& map) {
        return startedCanal({spot("door", "portal", 300, R"("to": "in", "map": ")" + map + '"')});
    };
    CHECK(breaksOf(doorTo("cave"), doorTo("grotto")) == "portal-redirected");
}

TEST_CASE("what only a smaller ship had is a break to take, and so is a player who no longer gets through") {
    const std::string home = startAt(-300);
    const auto coveWith = [&](std::vector<std::string> features, const std::string& settings) {
        features.push_back(home);
        return featureMap(
            islandText(
                "cove", "Medium",
                "[[0, -250], [500, -250], [500, 250], [0, 250], [0, 4], [100, 4], [100, 150], [400, 150], "
                "[400, -150], [100, -150], [100, -4], [0, -4]]",
                R"("cityId": "port", "harborEdge": 7, "anchors": [{"edge": 7, "type": "Dock"}])"),
            features, settings);
    };
    CHECK(breaksOf(coveWith({}, ""), coveWith({wall("dam", 40)}, "")) == "city-cut-off water-lost");
    CHECK(breaksOf(coveWith({}, ""), coveWith({spot("pit", "hazard", 150)}, "")) == "water-lost");
    const std::string small = coveWith({}, R"("player": {"radius": 3})");
    const std::string large = coveWith({}, R"("player": {"radius": 9})");
    CHECK(breaksOf(small, large) == "city-cut-off water-lost");
    CHECK(kindsOf(changesOf(large, small)) == "setting-changed");
}

TEST_CASE("a key that another map may need is a break to rename, or to put out of reach") {
    const auto leverAt = [](double x, const std::string& signal) {
        return startedCanal({spot("door", "portal", 50, R"("to": "in", "map": "cave")"), wall("dam", 400),
                             spot("lever", "switch", x, R"("signal": ")" + signal + '"')});
    };
    CHECK(breaksOf(leverAt(200, "up"), leverAt(300, "up")) == "");
    CHECK(breaksOf(leverAt(200, "up"), leverAt(200, "down")) == "key-lost");
    CHECK(breaksOf(leverAt(200, "up"), leverAt(600, "up")) == "key-lost");
}

TEST_CASE("each change that makes an orphan of a building is a break") {
    const auto breaksFor = [](const TownMap& map) { return breaksOf(TownMap().text(), map.text()); };
    CHECK(breaksFor({.west = 1000}) == "plots-lost");
    CHECK(breaksFor({.west = 2}) == "plots-lost");
    CHECK(breaksFor({.id = "b"}) == "grid-lost");
    CHECK(breaksFor({.terrain = stackInTown}) == "plots-lost");
    CHECK(breaksFor({.terrain = R"("mountains")"}) == "plots-lost");
    CHECK(breaksFor({.types = R"("House": {"footprint": [2, 3]}, "Well": {"footprint": [1, 1]})"}) ==
          "plots-lost");
    CHECK(
        breaksFor(
            {.types = R"("House": {"footprint": [1, 2], "maxSlope": 20}, "Well": {"footprint": [1, 1]})"}) ==
        "");
    CHECK(breaksOf(TownMap{.terrain = stackInTown}.text(), TownMap().text()) == "");
}

TEST_CASE_FIXTURE(Sandbox, "each level of --fail-on takes in the graver ones") {
    const auto lightOn = [](const std::string& polygon, const std::string& more = "") {
        return mapText(
            islandText("a", "Big", polygon, R"("anchors": [{"edge": 2, "type": "Lighthouse"}])" + more));
    };
    const std::string square = "[[0, 0], [200, 0], [200, 200], [0, 200]]";
    write("old.json", lightOn(square, R"(, "cityId": "c")"));
    write("break.json", lightOn(square));
    write("slide.json", lightOn("[[0, 0], [100, 0], [200, 0], [200, 200], [0, 200]]", R"(, "cityId": "c")"));
    write("change.json", lightOn(square, R"(, "cityId": "c", "properties": {"rum": 1})"));
    const std::vector<std::string> levels = {"break", "slide", "change"};
    for (std::size_t edit = 0; edit < levels.size(); ++edit) {
        CHECK(run("landbake diff old.json " + levels[edit] + ".json").status == 0);
        for (std::size_t level = 0; level < levels.size(); ++level)
            CHECK(run(fmt::format("landbake diff old.json {}.json --fail-on {}", levels[edit], levels[level]))
                      .status == (level >= edit ? 1 : 0));
    }
}

}  // namespace baker::test
