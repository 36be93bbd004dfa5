#include "support/canal.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

/// What `preview` says of the route along the canal, from x = 50 to 850.
std::string routeAmong(const std::vector<std::string>& features) {
    const Sandbox box;
    box.write("map.json", canal(features));
    const std::string said = box.run("landbake preview map.json -o page.html --route 50,0 850,0").err;
    const std::string title = "50,0 to 850,0, clearance 5 m: ";
    REQUIRE_MESSAGE(has(said, title), said);
    const std::size_t start = said.find(title) + title.size();
    return said.substr(start, said.find('\n', start) - start);
}

}  // namespace

TEST_CASE_FIXTURE(Sandbox, "preview reports the problems of every map of its world, and fails for them") {
    write("good.json", canal({startAt(50)}));
    write("warns.json", mapText(squareIsland(R"("harborWidth": 9)")));
    write("broken.json", "{");
    CHECK(run("landbake preview good.json -o page.html --with warns.json").status == 0);
    for (const std::string flags : {"warns.json --strict", "broken.json"}) {
        const Ran ran = run("landbake preview good.json -o page.html --with " + flags);
        CHECK(ran.status == 1);
        CHECK(has(ran.err, flags.substr(0, flags.find(' ')) + ":"));
        CHECK_FALSE(has(ran.err, "no problems"));
    }
}

TEST_CASE("a route names what stops a ship in a new game, in order") {
    const std::string barred = "no route in a new game: the shortest way is 800 m, and runs into ";
    CHECK(routeAmong({band("maw", "hazard", 600), wall("gate", 300, R"("on": "hit")")}) ==
          barred + "the closed barrier gate and the deadly hazard maw");
    CHECK(routeAmong({wall("chute", 300, R"("side": 90)")}) == barred + "the wrong side of chute");
    // They leave 6 m between them, and the ship needs 10.
    CHECK(routeAmong({R"({"id": "n", "kind": "barrier", "polygon": )" + rectangle(300, 3, 310, 60) + "}",
                      R"({"id": "s", "kind": "barrier", "polygon": )" + rectangle(300, -60, 310, -3) +
                          "}"}) == barred + "the closed barrier n and the closed barrier s");
}

TEST_CASE("a deadly hazard stops a ship in a new game, whatever it costs") {
    CHECK(routeAmong({band("maw", "hazard", 600, R"("cost": 2)")}) ==
          "no route in a new game: the shortest way is 800 m, and runs into the deadly hazard maw");
}

TEST_CASE_FIXTURE(Sandbox, "with no listed ship size, a route is drawn at a clearance of 0") {
    write("map.json", mapText(squareIsland(), R"({"routes": {"clearances": []}})"));
    CHECK(has(run("landbake preview map.json -o page.html --route -9,0 -9,50").err, "clearance 0 m: 50 m"));
}

TEST_CASE("a route goes round what it can, and names what it still meets") {
    const std::string round = routeAmong(
        {spot("maw", "hazard", 450, R"("radius": 20)"), band("reef", "hazard", 600, R"("damage": 1)")});
    CHECK(round.starts_with("801."));
    CHECK(round.ends_with(
        " m round the deadly hazard maw (800 m without the detour), and runs into the hazard reef"));
    CHECK(routeAmong({startAt(20), band("door", "portal", 300, R"("to": "start")")}) ==
          "800 m, and runs into the portal door");
    CHECK(has(routeAmong({spot("maw", "hazard", 50)}), "runs into the deadly hazard maw"));
    CHECK(routeAmong({wall("chute", 300, R"("side": 270)"), wall("mist", 500, R"("preset": "illusion")")}) ==
          "800 m");
}

}  // namespace baker::test
