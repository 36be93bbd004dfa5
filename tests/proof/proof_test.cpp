#include <set>

#include "faults.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("the sample world has every kind, and is not accused") {
    const Sandbox box;
    const Ran ran = box.run("landbake validate --world --strict " SOURCE_DIR "/samples/world/*.json");
    CHECK_MESSAGE(ran.status == 0, ran.out, ran.err);
    std::set<FeatureKind> kinds;
    for (const char* name : {"samples/world/bay.json", "samples/world/grotto.json"}) {
        const Build alone = build(projectFile(name));
        CHECK(codesOf(alone) == "");
        for (const MapFeature& feature : alone.map.features) kinds.insert(feature.kind);
    }
    CHECK(kinds.size() == 10);
}

TEST_CASE("a portal leads to a spawn") {
    CHECK(faultsAlong({spot("door", "portal", 300, R"("to": "START")")}) == "");
    const Build typo = build(canal({startAt(100), spot("door", "portal", 300, R"("to": "strat")")}));
    REQUIRE(codesOf(typo) == "broken-link");
    CHECK(typo.diagnostics[0].hint == R"(did you mean "start"?)");
    CHECK(has(faultsAlong({keyAt(200), spot("door", "portal", 300, R"("to": "brass_key")")}),
              "no spawn with that id"));
}

TEST_CASE("maps are checked as one only with --world") {
    const Sandbox box;
    box.write("a.json", canal({startAt(100), spot("down", "portal", 200, R"("map": "B", "to": "foot")"),
                               wall("gate", 400, needsBrass), spot("gold", "pickup", 600)}));
    const std::string foot = spot("foot", "spawn", 100);
    const std::string up = spot("up", "portal", 50, R"("map": "a.json", "to": "start")");
    box.write("b.json", canal({foot, up, keyAt(300)}));
    CHECK(box.run("landbake validate --strict a.json b.json").status == 0);
    CHECK(box.run("landbake validate --world --strict a.json b.json").status == 0);

    const auto said = [&](const std::string& maps) {
        const Ran ran = box.run("landbake validate --world --strict " + maps);
        CHECK(ran.status == 1);
        return ran.out + ran.err;
    };
    CHECK(has(said("a.json"), R"(leads to the map "B", which is not one of this world's)"));
    box.write("b.json", canal({foot, keyAt(300)}));
    CHECK(has(said("a.json b.json"), "a player who passes down has no way back"));
    box.write("b.json", canal({foot, up}));
    CHECK(has(said("a.json b.json"), "ungranted-flag"));
    box.write("b.json", canal({foot, up, keyAt(300), startAt(500)}));
    CHECK(has(said("a.json b.json"), "bad-start"));
    box.write("c.json", canal({foot}));
    CHECK(has(said("c.json"), "no spawn of this world is the start"));
}

TEST_CASE("a signal has a sender and a listener, and a flag a source") {
    CHECK(faultsAlong({wall("gate", 400, hearsBell), spot("gold", "pickup", 600)}) ==
          R"(unsent-signal: gate waits for "bell", which no switch sends)");
    CHECK(faultsAlong({spot("rope", "switch", 200, hearsBell)}) ==
          R"(unheard-signal: rope sends "bell", which nothing hears)");
    CHECK(faultsAlong({spot("rope", "switch", 200, hearsBell + R"(, "allow": ["unheard-signal"])")}) == "");
    CHECK(faultsAlong({spot("rope", "switch", 200, R"("signal": "BELL")"), wall("gate", 400, hearsBell)}) ==
          "");
    CHECK(faultsAlong({wall("gate", 400, needsBrass), spot("gold", "pickup", 600)}) ==
          R"(ungranted-flag: gate needs the flag "brass", which nothing grants)");
    CHECK(faultsAlong({wall("gate", 400, needsBrass)}, R"("gameFlags": ["brass"])") == "");
    CHECK(faultsAlong({wall("gate", 400, needsBrass), spot("purse", "pickup", 150, R"("value": 9)"),
                       spot("shop", "shop", 200,
                            R"("items": [{"id": "key", "price": 9, "grants": "brass"}])")}) == "");
}

TEST_CASE("a ship is put into open water") {
    CHECK(faultsOf(canal({startAt(-50)})) ==
          "misplaced-spawn: the spawn start puts the ship on land, on banks");
    CHECK(has(faultsAlong({spot("pool", "hazard", 102)}), "puts the ship in the deadly hazard pool"));
    CHECK(faultsAlong({spot("weed", "hazard", 102, R"("damage": 1)")}) == "");
    CHECK(has(faultsAlong({wall("gate", 95, R"("on": "hit")")}), "puts the ship in the barrier gate"));
}

TEST_CASE("a mover keeps to the water") {
    CHECK(faultsAlong({spot("ferry", "mover", 200, R"("path": [[800, 0]])")}) == "");
    CHECK(faultsAlong({spot("ferry", "mover", 200, R"("path": [[300, 0], [500, 100]])")}) ==
          "mover-aground: ferry runs onto banks at [400, 50], on its way to [500, 100]");
}

TEST_CASE("a barrier leaves no gap that a ship fits through") {
    const auto boom = [](const std::string& id, double south, double north) {
        return fmt::format(R"({{"id": "{}", "kind": "barrier", "on": "hit", "polygon": {}}})", id,
                           rectangle(400, south, 410, north));
    };
    CHECK(has(faultsAlong({boom("boom", -60, 30)}),
              "barrier-gap: ships with a clearance of 5 m can sail round boom"));
    CHECK(faultsAlong({boom("boom", -60, 42)}) == "");
    CHECK(faultsAlong({boom("south", -60, 0), boom("north", 0, 60)}) == "");
    CHECK(faultsAlong({spot("crate", "barrier", 400, R"("on": "hit")"),
                       spot("gold", "pickup", 400, R"("radius": 1)")}) == "");
}

TEST_CASE("what can never be reached is reported once, with the reason") {
    CHECK(faultsAlong({keyAt(200), wall("gate", 400, needsBrass), spot("gold", "pickup", 600)}) == "");
    CHECK(faultsAlong({keyAt(500), wall("gate", 400, needsBrass), spot("gold", "pickup", 600)}) ==
          "unreachable-feature: gate can never be opened: the key for it, brass_key, lies behind gate; that "
          "cuts "
          "off brass_key and gold");
    CHECK(has(faultsAlong({wall("gate", 400, hearsBell), spot("rope", "switch", 600, hearsBell)}),
              "the switch for it, rope, lies behind gate"));
    CHECK(has(faultsAlong({wall("gate", 400, R"("on": "hit", "side": 90)")}),
              "the side that it works from lies behind gate"));
    CHECK(faultsAlong({wall("gate", 400, R"("on": "hit", )" + fromWest), spot("gold", "pickup", 600)}) == "");
    CHECK(has(faultsAlong({band("lava", "hazard", 400), spot("gold", "pickup", 600)}),
              "lava, which always kills"));
    CHECK(has(faultsAlong({wall("race", 400, R"("side": 90)"), spot("gold", "pickup", 600)}),
              "only the other way"));
    CHECK(has(faultsAlong({spot("gold", "pickup", 950)}), "out of reach of any water"));
    CHECK(faultsAlong({spot("gold", "pickup", 950, R"("reach": 60)")}) == "");
    CHECK(has(
        faultsAlong({spot("shop", "shop", 200,
                          R"("items": [{"id": "key", "price": 9, "grants": "brass", "needs": "brass"}])")}),
        "shop can never sell key"));
}

TEST_CASE("two keys that lock each other up are both named") {
    const std::string faults =
        faultsOf(canal({startAt(450), wall("west", 300, needsBrass), keyAt(100, "iron"),
                        wall("east", 600, R"("needs": "iron")"), keyAt(800)}));
    CHECK(has(faults, "west can never be opened: the key for it, brass_key, lies behind east"));
    CHECK(has(faults, "east can never be opened: the key for it, iron_key, lies behind west"));
}

TEST_CASE("movers, portals and switches lead past hazards") {
    const std::string gold = spot("gold", "pickup", 600);
    CHECK(faultsAlong({band("lava", "hazard", 400), gold,
                       spot("raft", "mover", 300, R"("path": [[500, 0]])")}) == "");
    CHECK(faultsAlong(
              {band("lava", "hazard", 400, hearsBell), gold, spot("tap", "switch", 300, hearsBell)}) == "");
    CHECK(faultsAlong({band("lava", "hazard", 400), gold, spot("far", "spawn", 700),
                       spot("there", "portal", 300, R"("to": "far")"),
                       spot("back", "portal", 800, R"("to": "start")")}) == "");
}

TEST_CASE("a one-way passage is a trap unless every player can get back") {
    const std::string race = wall("race", 400, fromWest);
    const std::string home = spot("home", "portal", 800, R"("to": "start", )" + needsBrass);
    CHECK(faultsAlong({race}) == "trap: a player who passes race has no way back");
    CHECK(faultsAlong({wall("race", 400, fromWest + R"(, "allow": ["trap"])")}) == "");
    CHECK(faultsAlong({race, home, keyAt(600)}) == "");
    CHECK(faultsAlong({race, home, keyAt(50)}) ==
          R"(trap: a player who passes race before getting the flag "brass" has no way back)");
    CHECK(faultsAlong({race, home, keyAt(50), wall("gate", 200, needsBrass)}) == "");
    CHECK(faultsAlong({wall("boom", 400, R"("preset": "crumbling")")}) == "");
    CHECK(has(faultsAlong({wall("gate", 400, hearsBell),
                           spot("rope", "switch", 300, hearsBell + R"(, "returns": 20)")}),
              "trap: a player who passes gate has no way back"));
    CHECK(has(faultsAlong({band("lava", "hazard", 400),
                           spot("raft", "mover", 300, R"("path": [[500, 0]], "mode": "once")")}),
              "a player who rides raft has no way back"));
}

TEST_CASE("a feature that is written wrongly is named, and blames no other") {
    CHECK(faultsAlong({spot("rope", "switch", 200), wall("gate", 400, hearsBell)}) ==
          R"(schema: the switch rope has no "signal")");
    CHECK(faultsAlong({spot("gold", "pickup", 200, R"("speed": 3)")}) ==
          "no-effect: gold is a pickup, so speed does nothing");
    CHECK(has(faultsAlong({spot("gold", "pickup", 200), spot("Gold", "pickup", 300)}), "duplicate-id"));
    CHECK(has(faultsAlong({wall("gate", 200, R"("preset": "ice")")}), "which is for another kind"));
}

TEST_CASE("a hit does not carry through a closed barrier, though it does over land") {
    const std::string hit = hearsBell + R"(, "on": "hit", "reach": 200)";
    const std::string gate = wall("gate", 400, hearsBell);
    CHECK(has(faultsAlong({gate, spot("gong", "switch", 450, hit)}),
              "the switch for it, gong, lies behind gate"));
    CHECK(has(faultsAlong({wall("gate", 400, hearsBell + ", " + fromWest), spot("gong", "switch", 450, hit)}),
              "the switch for it, gong, lies behind gate"));
    CHECK(faultsAlong({gate, spot("gong", "switch", 350, hit)}) == "");
    CHECK(faultsAlong({gate, spot("gong", "switch", -60, hit)}) == "");
    CHECK(faultsAlong({gate, spot("gong", "switch", 402, hit)}) == "");
    CHECK(faultsAlong({gate, spot("gong", "switch", 350, hit), wall("boom", 300, R"("on": "hit")")}) == "");
}

TEST_CASE("a mover takes no passenger through a closed barrier") {
    // The first stops short of the key, and the second passes over it.
    for (const char* path : {R"("path": [[500, 0]])", R"("path": [[700, 0]])"})
        CHECK(has(faultsAlong({wall("gate", 400, needsBrass), keyAt(600), spot("raft", "mover", 300, path)}),
                  "the key for it, brass_key, lies behind gate"));
}

TEST_CASE("a deadly hazard that comes back on is a trap") {
    const std::string fire = band("fire", "hazard", 400, hearsBell);
    CHECK(faultsAlong({fire, spot("tap", "switch", 300, hearsBell + R"(, "returns": 20)")}) ==
          "trap: a player who passes fire has no way back");
}

TEST_CASE("a spawn keeps the ship's clearance from a deadly hazard") {
    CHECK(has(faultsAlong({spot("pool", "hazard", 108)}),
              "within its clearance, 5 m, of the deadly hazard pool"));
    CHECK(faultsAlong({spot("pool", "hazard", 111)}) == "");
}

TEST_CASE("a gap is found beside a slanting barrier with a pickup near it, and beside a long one") {
    const auto boom = [](const std::string& polygon) {
        return R"({"id": "boom", "kind": "barrier", "on": "hit", "polygon": )" + polygon + "}";
    };
    CHECK(has(
        faultsAlong({boom("[[400, -60], [410, -60], [480, 30], [470, 30]]"), spot("gold", "pickup", 405)}),
        "barrier-gap"));
    CHECK(has(faultsAlong({boom(rectangle(400, -1500, 410, 30))}), "barrier-gap"));
}

TEST_CASE("a key that is said to do nothing does nothing") {
    CHECK(faultsAlong({wall("veil", 400, R"("solid": false, "needs": "nothing")")}) ==
          "no-effect: veil is always open, so needs does nothing");
}

}  // namespace baker::test
