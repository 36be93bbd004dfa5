// What the proof makes of cities, portals, money, time and widths, and the walkthrough that it gives.
#include <nlohmann/json.hpp>

#include "faults.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

const std::string farGold = spot("gold", "pickup", 800, R"("counter": "gems")");

std::string coinsAt(double x, int value) {
    return spot(fmt::format("coins_{}", x), "pickup", x, fmt::format(R"("value": {})", value));
}

std::string shopOf(const std::string& items) {
    return spot("shop", "shop", 200, R"("items": [)" + items + "]");
}

std::string keyFor(const std::string& flag, int price, const std::string& more = "") {
    return fmt::format(R"({{"id": "{0}_key", "price": {1}, "grants": "{0}"{2}}})", flag, price,
                       andAlso(more));
}

/// A gate at x = 400 whose switch is at `x`, with a way home from beyond it.
std::string faultsOfRace(double x, const std::string& rules, const std::string& settings = "") {
    return faultsAlong({spot("plate", "switch", x, hearsBell + ", " + rules), wall("gate", 400, hearsBell),
                        farGold, spot("back", "portal", 880, R"("to": "start")")},
                       settings);
}

/// The canal, with a city on an islet at x = 700.
std::string faultsOfPort(std::vector<std::string> features, const std::string& more = "",
                         const std::string& settings = "") {
    features.push_back(startAt(100));
    const std::string banks =
        islandText("banks", "Reef", rectangle(-100, -150, 1000, 150),
                   R"("allow": ["overlap"], "holes": [)" + rectangle(0, -50, 900, 50) + "]");
    const std::string islet =
        islandText("islet", "Reef", rectangle(680, 20, 720, 60),
                   R"("cityId": "port", "turrets": {"count": 0}, "anchors": [{"edge": 0, "type": "Dock"}])" +
                       andAlso(more));
    return faultsOf(featureMap(banks + "," + islet, features, settings));
}

}  // namespace

TEST_CASE("each city can be sailed to from the start") {
    CHECK(faultsOfPort({}) == "");
    CHECK(faultsOfPort({keyAt(200), wall("gate", 400, needsBrass)}) == "");
    CHECK(faultsOfPort({band("weed", "hazard", 400, R"("damage": 1)")}) == "");
    CHECK(
        faultsOfPort({band("lava", "hazard", 400)}) ==
        "unreachable-city: the player can never sail to port from start: its harbour lies behind lava, which "
        "always kills");
    CHECK(has(faultsOfPort({wall("dam", 400)}), "its harbour lies behind dam, which nothing opens"));
    CHECK(has(faultsOfPort({spot("lava", "hazard", 700, R"("radius": 45)")}), "unreachable-city"));
    CHECK(has(faultsOfPort({keyAt(500), wall("gate", 400, needsBrass)}), "cuts off brass_key and port"));
}

TEST_CASE("a harbour for small ships is proved for the largest of them") {
    const auto faultsWith = [](const std::string& feature) {
        return faultsOfPort({feature}, R"("largestShip": 5)", R"("player": {"radius": 20})");
    };
    CHECK(faultsWith(spot("pit", "hazard", 400, R"("radius": 30)")) == "");
    CHECK(faultsWith(spot("pit", "hazard", 400, R"("radius": 45)")) ==
          "unreachable-city: with a clearance of 5 m, the player can never sail to port from start: its "
          "harbour "
          "lies behind pit, which always kills");
}

TEST_CASE("a portal that works takes every ship that touches it") {
    const std::string home = R"("to": "start")";
    CHECK(faultsAlong({band("whirl", "portal", 400, home), farGold}) ==
          "unreachable-feature: gold can never be reached: it lies behind whirl, which takes away every ship "
          "that touches it");
    CHECK(has(faultsAlong({spot("whirl", "portal", 800, home + R"(, "radius": 30)"), farGold}),
              "gold can never be reached"));
    CHECK(faultsAlong({spot("whirl", "portal", 400, home), farGold}) == "");
    CHECK(faultsAlong({band("door", "portal", 400, home + R"(, "on": "use")"), farGold}) == "");
    // It sleeps until its key is had, so all depends on which comes first.
    const std::string locked = band("whirl", "portal", 400, home + ", " + needsBrass);
    CHECK(faultsAlong({locked, keyAt(850), farGold}) == "");
    CHECK(has(faultsAlong({keyAt(200), wall("gate", 300, needsBrass), locked, farGold}),
              "unproved: no way was found to reach gold: whirl lies in the way"));
}

TEST_CASE("a currency has a source") {
    const std::string shop = shopOf(keyFor("brass", 5, R"("currency": "coin")"));
    const std::string gate = wall("gate", 400, needsBrass);
    const Build typo = build(canal({startAt(100), coinsAt(150, 5), shop, gate}));
    REQUIRE(codesOf(typo) == "unknown-currency");
    CHECK(typo.diagnostics[0].hint == R"(did you mean "coins"?)");
    CHECK(faultsAlong({shop, gate}, R"("gameCounters": ["Coin"])") == "");
}

TEST_CASE("a price is met by what can be had before it") {
    const std::string gate = wall("gate", 400, needsBrass);
    const std::string shop = shopOf(keyFor("brass", 50));
    CHECK(has(faultsAlong({coinsAt(150, 5), shop, gate, coinsAt(600, 100)}),
              R"(shop can never sell brass_key: it costs 50 "coins", and 5 can be had before it)"));
    CHECK(faultsAlong({coinsAt(150, 5), coinsAt(300, 45), shop, gate}) == "");
    CHECK(faultsAlong({coinsAt(150, 5), shop, gate}, R"("gameCounters": ["coins"])") == "");
    const std::string trade =
        keyFor("brass", 3, R"("currency": "gems")") + R"(, {"id": "gem", "price": 10, "counter": "gems"})";
    CHECK(faultsAlong({coinsAt(150, 30), shopOf(trade), gate}) == "");
    CHECK(has(faultsAlong({coinsAt(150, 29), shopOf(trade), gate}), "unaffordable"));
}

TEST_CASE("money that is spent on one key is gone for the next") {
    const auto faultsWith = [](int beyondFirstGate) {
        return faultsAlong({coinsAt(150, 10), shopOf(keyFor("iron", 8) + "," + keyFor("brass", 10)),
                            wall("gate", 400, needsBrass), coinsAt(500, beyondFirstGate),
                            wall("grille", 600, R"("needs": "iron")"), farGold});
    };
    CHECK(faultsWith(8) == "");
    CHECK(has(faultsWith(7), "unaffordable: no order of purchases was found that pays for iron_key"));
}

TEST_CASE("a timed switch leaves time to get to its gate") {
    // The ship touches the plate from 10 m, and the gate from 5 m.
    CHECK(faultsOfRace(200, R"("returns": 19)") == "");
    CHECK(has(faultsOfRace(200, R"("returns": 18)"), "gate can never be passed: plate is"));
    CHECK(faultsOfRace(200, R"("returns": 10)", R"("player": {"speed": 19})") == "");
    CHECK(has(faultsOfRace(200, R"("returns": 19)", R"("player": {"speed": 9})"), "the ship sails 171 m"));
    CHECK(faultsOfRace(200, R"("returns": 18)", R"("player": {"radius": 10})") == "");
}

TEST_CASE("a race is timed by water, not as the crow flies") {
    const auto faultsWith = [](int seconds) {
        const std::string dyke =
            R"({"id": "dyke", "kind": "barrier", "allow": ["barrier-gap"], "polygon": )" +
            rectangle(150, -2, 420, 2) + "}";
        const std::string gate = R"({"id": "gate", "kind": "barrier", "signal": "bell", "polygon": )" +
                                 rectangle(400, 0, 410, 60) + "}";
        const std::string dam =
            R"({"id": "dam", "kind": "barrier", "polygon": )" + rectangle(400, -60, 410, 0) + "}";
        const std::string plate = fmt::format(
            R"({{"id": "plate", "kind": "switch", "at": [370, -25], "signal": "bell", "returns": {}}})",
            seconds);
        return faultsAlong(
            {dyke, gate, dam, plate, farGold, spot("back", "portal", 880, R"("to": "start")")});
    };
    CHECK(faultsWith(50) == "");
    CHECK(has(faultsWith(20), "unproved: no way was found to pass gate: plate goes off after 20 s"));
}

TEST_CASE("a hazard must stay off until the ship is across it") {
    const auto faultsWith = [](int seconds) {
        return faultsAlong(
            {spot("tap", "switch", 380, fmt::format(R"({}, "returns": {})", hearsBell, seconds)),
             R"({"id": "fire", "kind": "hazard", "signal": "bell", "polygon": )" +
                 rectangle(400, -60, 600, 60) + "}",
             farGold, spot("back", "portal", 880, R"("to": "start")")});
    };
    CHECK(faultsWith(25) == "");
    CHECK(has(faultsWith(15), "no way was found to reach"));
}

TEST_CASE("a held switch needs an actor to leave on it, or to be beside its gate") {
    CHECK(has(faultsOfRace(200, R"("held": true, "actors": ["player"])"), "only the player can hold plate"));
    CHECK(has(faultsOfRace(200, R"("held": true)"), "only the player can hold plate"));
    CHECK(faultsOfRace(200, R"("held": true, "actors": ["decoy"])") == "");
    CHECK(faultsOfRace(393, R"("held": true, "actors": ["player"])") == "");
}

TEST_CASE("all of a mover keeps to the water") {
    const auto faultsWith = [](const std::string& shape) {
        return faultsAlong({R"({"id": "ferry", "kind": "mover", "path": [[800, 0]], )" + shape + "}"});
    };
    CHECK(faultsWith(R"("at": [200, 0], "radius": 50)") == "");
    CHECK(has(faultsWith(R"("at": [200, 0], "radius": 51)"),
              "mover-aground: the edge of ferry runs onto banks"));
    CHECK(faultsWith(R"("polygon": )" + rectangle(110, -20, 290, 20)) == "");
    CHECK(has(faultsWith(R"("polygon": )" + rectangle(80, -20, 320, 20)), "mover-aground"));
}

TEST_CASE("a gate that leaves its channel open is found, however short it is") {
    for (const double north : {-49.0, -45.0, -20.0, 20.0, 38.0}) {
        const std::string gate = R"({"id": "gate", "kind": "barrier", "needs": "brass", "polygon": )" +
                                 rectangle(400, -70, 410, north) + "}";
        CHECK_MESSAGE(has(faultsAlong({keyAt(200), gate, farGold}), "barrier-gap"), north);
    }
}

TEST_CASE("a broken outline sets off no warning about the gate that stands on it") {
    const std::string north = islandText("north", "Reef", "[[0, 50], [900, 150], [900, 50], [0, 150]]");
    const std::string south = islandText("south", "Reef", rectangle(0, -150, 900, -50));
    const Build built =
        build(featureMap(north + "," + south, {startAt(100), wall("boom", 400, R"("on": "hit")")}));
    CHECK(codesOf(built) == "self-intersection");
    REQUIRE(built.unchecked.size() == 2);
    CHECK(has(built.unchecked[0], "gaps beside barriers, because an island"));
}

TEST_CASE("what was not checked is said, with the reason") {
    const Sandbox box;
    box.write("part.json", canal({spot("quay", "spawn", 100), wall("gate", 400, hearsBell)}));
    const Ran text = box.run("landbake validate part.json");
    CHECK(text.status == 0);
    CHECK(has(text.err, "part.json: not checked: signals, flags, currencies and progress, because no spawn"));
    const auto report = nlohmann::json::parse(box.run("landbake validate part.json --format json").out);
    CHECK(report.at("unchecked").at(0).at("file") == "part.json");
    box.write("whole.json", canal({startAt(100), farGold}));
    CHECK(box.run("landbake validate whole.json").err == "");
}

TEST_CASE("a gate whose key is on another map opens no sooner than the player can get to it") {
    const Sandbox box;
    box.write("a.json",
              canal({startAt(100), keyAt(200), keyAt(250, "iron"), wall("gate", 400, R"("needs": "iron")"),
                     spot("down", "portal", 800, R"("map": "b", "to": "foot", "needs": "iron")")}));
    box.write("b.json", canal({spot("foot", "spawn", 100), wall("grille", 400, needsBrass),
                               spot("up", "portal", 50, R"("map": "a", "to": "start")")}));
    const std::vector<Build> world = buildWorld({box / "a.json", box / "b.json"}, {.depth = Depth::Check});
    const std::vector<int>& steps = world[1].opening.features;
    CHECK(steps.at(0) == 2);
    CHECK(steps.at(1) >= steps.at(0));
}

TEST_CASE("walkthrough prints the steps, and fails for a world that has none") {
    const Sandbox box;
    const auto mapWith = [](double key) {
        return canal({startAt(100), keyAt(key), wall("gate", 400, needsBrass), farGold});
    };
    box.write("a.json", mapWith(200));
    const Ran text = box.run("landbake walkthrough a.json");
    CHECK(text.status == 0);
    CHECK(text.out.starts_with("start a new game at start, on a\n  sail to"));
    CHECK(text.out.ends_with("done: gold\n"));
    const auto steps = nlohmann::json::parse(box.run("landbake walkthrough a.json --format json").out);
    CHECK(steps.back() == nlohmann::json{{"do", "have"}, {"map", "a"}, {"feature", "gold"}});
    box.write("a.json", mapWith(600));
    const Ran none = box.run("landbake walkthrough a.json");
    CHECK(none.status == 1);
    CHECK(none.out == "");
    CHECK(has(none.err, "there is no walkthrough"));
}

}  // namespace baker::test
