#include <nlohmann/json.hpp>

#include "state/play.hpp"

namespace baker::test {
namespace {

using FeatureTexts = std::vector<std::string>;

/// The canal with a start at x = 100 and a checkpoint at x = 200. `rocks` are further islands.
std::string canalWith(FeatureTexts features, const std::vector<std::string>& rocks = {},
                      const std::string& settings = "") {
    features.push_back(startAt(100));
    features.push_back(spot("light", "checkpoint", 200));
    std::string islands = islandText("banks", "Reef", rectangle(-100, -150, 1000, 150),
                                     R"("holes": [)" + rectangle(0, -50, 900, 50) + "]");
    for (const std::string& rock : rocks)
        islands += "," + islandText("rock" + std::to_string(islands.size()), "Reef", rock);
    return featureMap(islands, features, settings);
}

/// A ship of radius 3 that has passed the checkpoint.
landbake::Saved savedAt(Vec2 place, const std::string& map = canalWith({})) {
    const Sea sea(map);
    landbake::Game game = *landbake::Game::open();
    game.addMap("canal", *sea);
    REQUIRE(game.start());
    game.move({200, 0}, 3);
    game.move(place, 3);
    return *landbake::saveFromJson(*landbake::saveToJson(game.saved()));
}

struct Loaded {
    Loaded(const landbake::Saved& saved, const std::string& map, const char* name = "canal")
        : sea(map), game(*landbake::Game::open(saved)) {
        REQUIRE(game.addMap(name, *sea) == Status::Ok);
    }
    Sea sea;
    landbake::Game game;
};

Vec2 startOf(const landbake::Saved& saved, const std::string& map) {
    const auto place = Loaded(saved, map).game.start();
    REQUIRE(place);
    return place->position;
}

std::string damAt(double x) { return rectangle(x, -70, x + 10, 70); }

constexpr Vec2 atStart{100, 0}, atLight{200, 0}, farOut{600, 0};

}  // namespace

TEST_CASE("a ship is not loaded on or against new land, in a deadly hazard or under a barrier") {
    const landbake::Saved saved = savedAt(farOut);
    for (const double gap : {-5.0, 0.5, 2.9, 3.1}) {
        CAPTURE(gap);
        const Vec2 expected = gap < 3 ? atLight : farOut;
        CHECK(startOf(saved, canalWith({}, {rectangle(600 + gap, -20, 640, 20)})) == expected);
        CHECK(startOf(saved, canalWith({band("lava", "hazard", 600 + gap)})) == expected);
        CHECK(startOf(saved, canalWith({wall("boom", 600 + gap, R"("on": "hit")")})) == expected);
    }
    CHECK(startOf(saved, canalWith({band("weed", "hazard", 595, R"("damage": 1)")})) == farOut);
}

TEST_CASE("a ship that lay against the shore stays there, unless the shore comes nearer") {
    const Vec2 quay{600, 48.5};
    const landbake::Saved saved = savedAt(quay);
    CHECK(startOf(saved, canalWith({}, {rectangle(700, -20, 740, 20)})) == quay);
    CHECK(startOf(saved, canalWith({}, {rectangle(580, 49, 620, 70)})) == atLight);
}

TEST_CASE("a save of version 1 is taken to have the map's player, or else a small ship") {
    const landbake::Saved saved = *landbake::saveFromJson(
        R"({"landbakeSave": 1, "place": {"map": "canal", "position": [600, 47], "forward": [1, 0]}})");
    CHECK(startOf(saved, canalWith({})) == Vec2{600, 47});
    CHECK(startOf(saved, canalWith({}, {rectangle(580, 48, 620, 70)})) == atStart);
    CHECK(startOf(saved, canalWith({}, {}, R"("player": {"radius": 4})")) == atStart);
}

TEST_CASE("a ship is not loaded in water that is sealed from the start") {
    const landbake::Saved saved = savedAt(farOut);
    const auto straitOf = [](double width) {
        return canalWith({}, {rectangle(400, -70, 410, 0), rectangle(400, width, 410, 70)});
    };
    CHECK(startOf(saved, canalWith({}, {damAt(400)})) == atLight);
    CHECK(startOf(saved, canalWith({}, {damAt(150)})) == atStart);
    CHECK(startOf(saved, canalWith({}, {damAt(700)})) == farOut);
    CHECK(startOf(saved, straitOf(5.9)) == atLight);
    // Too narrow for the baked clearance, but not for this ship.
    CHECK(startOf(saved, straitOf(6.1)) == farOut);
    CHECK(startOf(saved, canalWith({wall("dam", 400)})) == atLight);
    CHECK(startOf(saved, canalWith({band("lava", "hazard", 400)})) == atLight);
    CHECK(startOf(saved, canalWith({spot("pit", "hazard", 400, R"("radius": 48)")})) == atLight);
    CHECK(startOf(saved, canalWith({spot("pit", "hazard", 400, R"("radius": 40)")})) == farOut);
}

TEST_CASE("sealed water is that to which no route leads, among random islands") {
    int sealed = 0;
    for (unsigned seed = 0; seed < seaCount(12); ++seed) {
        Dice dice(seed);
        const Frame frame = frameFor(seed, 20);
        nlohmann::json map = nlohmann::json::parse(latticeMap(dice, frame, 22, "[3]"));
        const Sea bare(map.dump());
        std::vector<Vec2> points;
        for (int i = 0; i < 200; ++i) {
            if (const Vec2 point = frame.anywhere(dice); !*bare->segmentBlocked(point, point, 3.2))
                points.push_back(point);
        }
        REQUIRE(!points.empty());
        map["features"] = {
            {{"id", "home"}, {"kind", "spawn"}, {"at", {points[0].x, points[0].z}}, {"start", true}}};
        const Sea sea(map.dump());
        for (const Vec2 point : points) {
            landbake::Game game = *landbake::Game::open({.place = {"sea", point}, .ship = {{3, 3}}});
            game.addMap("sea", *sea);
            const bool isJoined = sea.routeStatus(points[0], point) == Status::Ok;
            sealed += isJoined ? 0 : 1;
            CHECK(game.start()->position == (isJoined ? point : points[0]));
        }
    }
    CHECK(sealed > 20);
}

TEST_CASE("water is not sealed while a portal, a ferry or the game itself leads to it") {
    const landbake::Saved saved = savedAt(farOut);
    const std::string beyond = spot("beyond", "spawn", 800);
    const auto doorAt = [](double x) { return spot("door", "portal", x, R"("to": "beyond")"); };
    CHECK(startOf(saved, canalWith({beyond, doorAt(300)}, {damAt(400)})) == farOut);
    CHECK(startOf(saved, canalWith({beyond, doorAt(700)}, {damAt(400)})) == atLight);
    CHECK(startOf(saved, canalWith({beyond}, {damAt(400)})) == atLight);
    CHECK(startOf(saved, canalWith({beyond, spot("out", "portal", 300, R"("map": "cave", "to": "in")")},
                                   {damAt(400)})) == farOut);
    CHECK(startOf(saved, canalWith({band("lava", "hazard", 400),
                                    spot("ferry", "mover", 380, R"("path": [[430, 0]])")})) == farOut);

    const auto ferryFrom = [](double x) {
        return spot("ferry", "mover", x, fmt::format(R"("path": [[{}, 0]])", x + 120));
    };
    const std::string lake =
        R"({"id": "lava", "kind": "hazard", "polygon": )" + rectangle(400, -70, 500, 70) + "}";
    for (const std::string& hazard : {lake, spot("pit", "hazard", 450, R"("radius": 55)")}) {
        CHECK(startOf(saved, canalWith({hazard, ferryFrom(390)})) == farOut);
        CHECK(startOf(saved, canalWith({hazard, ferryFrom(330)})) == atLight);
    }

    const std::string raft = spot("raft", "mover", 380, R"("radius": 1, "path": [[430, 0]])");
    CHECK(startOf(saved, canalWith({raft}, {rectangle(400, -70, 410, -1), rectangle(400, 1, 410, 70)})) ==
          farOut);
    CHECK(startOf(saved, canalWith({raft, wall("dam", 400)})) == atLight);

    Loaded travelled({}, canalWith({beyond}, {damAt(400)}));
    REQUIRE(travelled.game.arrive("canal", "beyond"));
    travelled.game.move(farOut, 3);
    CHECK(startOf(*landbake::saveFromJson(*landbake::saveToJson(travelled.game.saved())),
                  canalWith({beyond}, {damAt(400)})) == farOut);
}

TEST_CASE("a closed gate seals a ship in unless it may have been passed, or gives way to the ship") {
    const landbake::Saved saved = savedAt(farOut);
    const std::string gate = wall("gate", 400, R"("signal": "up")");
    const std::string ward = wall("ward", 400, R"("needs": "key")");
    CHECK(startOf(saved, canalWith({gate, spot("lever", "switch", 300, R"("signal": "up")")})) == atLight);
    CHECK(startOf(saved, canalWith({gate, spot("lever", "switch", 700, R"("signal": "up")")})) == atLight);
    CHECK(startOf(saved, canalWith({gate, spot("lever", "switch", 300,
                                               R"("signal": "up", "returns": 30)")})) == farOut);
    CHECK(startOf(saved, canalWith({ward, spot("key", "pickup", 300, R"("grants": "key")")})) == atLight);
    CHECK(startOf(saved, canalWith({ward, spot("key", "pickup", 300, R"("grants": "key", "on": "hit")")})) ==
          atLight);
    CHECK(startOf(saved, canalWith({ward})) == farOut);
    CHECK(startOf(saved, canalWith({wall("door", 400, R"("on": "use", "side": 270)")})) == atLight);
    CHECK(startOf(saved, canalWith({wall("door", 400, R"("on": "use", "side": 270, "returns": 9)")})) ==
          farOut);
    CHECK(startOf(saved, canalWith({wall("boom", 400, R"("on": "hit")")})) == farOut);
}

TEST_CASE("a death does not return the ship to a checkpoint or an entry that a rebake has spoilt") {
    const landbake::Saved saved = savedAt(farOut);
    const auto respawnOn = [&](const std::string& map) {
        Loaded loaded(saved, map);
        REQUIRE(loaded.game.start());
        return loaded.game.respawn()->position;
    };
    CHECK(respawnOn(canalWith({})) == atLight);
    CHECK(respawnOn(canalWith({}, {rectangle(180, -20, 220, 20)})) == atStart);
    CHECK(respawnOn(canalWith({spot("pit", "hazard", 200)})) == atStart);
    CHECK(respawnOn(canalWith({wall("boom", 195, R"("on": "hit")")})) == atStart);
    CHECK(respawnOn(canalWith({}, {damAt(150)})) == atStart);
    const Vec2 pushedOff = respawnOn(canalWith({}, {rectangle(201, -20, 220, 20)}));
    CHECK((pushedOff.x <= 198 && length(pushedOff - atLight) < 3));

    Loaded loaded(saved, canalWith({band("lava", "hazard", 602, R"("returnTo": "entry")")}));
    REQUIRE(loaded.game.start());
    loaded.game.move({700, 0}, 3);
    CHECK(loaded.game.respawn()->position.x < 599);
}

TEST_CASE("a save that is sent back to a start on land begins in the water beside it") {
    const Vec2 place = startOf(savedAt(farOut), canalWith({}, {rectangle(90, -20, 640, 20)}));
    CHECK((place.x <= 87 && place.x > 80));
    const std::string narrows = canalWith({}, {rectangle(80, -70, 640, -2), rectangle(80, 2, 640, 70)});
    CHECK(startOf(savedAt(farOut), narrows).x < 79);
}

TEST_CASE("a checkpoint on a map that was renamed is passed over, and one on a map to come is waited for") {
    landbake::Saved saved = savedAt(farOut);
    CHECK(*Loaded(saved, canalWith({}), "channel").game.start() == landbake::MapPlace{"channel", atStart});
    landbake::Saved chosen = saved;
    chosen.maps["canal"].arrivals = {"beyond"};
    CHECK(Loaded(chosen, canalWith({}), "channel").game.start().status == Status::UnknownMap);

    saved.place = {};
    Loaded renamed(saved, canalWith({}), "channel");
    CHECK(*renamed.game.start() == landbake::MapPlace{"channel", atStart});
    CHECK(*renamed.game.respawn() == landbake::MapPlace{"channel", atStart});
    CHECK(renamed.game.saved().checkpointMap == "canal");

    Loaded early(saved, canalWith({spot("door", "portal", 300, R"("map": "canal", "to": "start")")}), "bay");
    CHECK(early.game.start().status == Status::UnknownMap);
}

TEST_CASE("a switch that became timed or held goes off, with all that it drove") {
    const auto leverWith = [](const std::string& more) {
        return spot("lever", "switch", 300, R"("signal": "up")" + more);
    };
    const std::string gate = wall("gate", 400, R"("signal": "up")");
    const landbake::Saved saved = savedAt(farOut, canalWith({gate, leverWith("")}));
    CHECK(startOf(saved, canalWith({gate, leverWith("")})) == farOut);
    const Sea other(canal(
        {spot("raft", "mover", 200, R"("path": [[300, 0]], "signal": "up")"), spot("in", "spawn", 50)}));
    for (const char* more : {R"(, "returns": 20)", R"(, "held": true)"}) {
        const Sea sea(canalWith({gate, leverWith(more)}));
        landbake::Game game = *landbake::Game::open(saved);
        game.addMap("other", *other);
        game.addMap("canal", *sea);
        CHECK_FALSE(game.isOn("up"));
        CHECK(game.maskOf("canal")->passages[0] == landbake::Passage::Closed);
        CHECK(game.start()->position == atLight);
        game.move({300, 0}, 3);
        CHECK(game.isOn("up"));
    }
    const Sea sea(canalWith({gate, leverWith(R"(, "returns": 20)")}));
    landbake::Game game = *landbake::Game::open(saved);
    game.addMap("other", *other);
    game.addMap("canal", *sea);
    REQUIRE(game.arrive("other", "in"));
    game.advance(5);
    CHECK(game.pose("raft")->position == Vec2{200, 0});
}

}  // namespace baker::test
