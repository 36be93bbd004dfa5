#include "state/play.hpp"

namespace baker::test {

TEST_CASE("a fast ship skips no trigger, and meets them in the order of its way") {
    Play play({spot("far", "pickup", 700, R"("grants": "fins")"),
               spot("speck", "pickup", 300, R"("radius": 0, "value": 5)"), spot("light", "checkpoint", 500)});
    CHECK(play.atStart == "RegionEntered cell_0_0, RegionDiscovered cell_0_0, IslandDiscovered banks");
    CHECK(play.sail(890) == "PickedUp speck coins 5, Checkpoint light, PickedUp far fins");
    CHECK(play.sail(100) == "Checkpoint light");
    CHECK(play.game.counter("Coins") == 5);
    CHECK(play.game.hasFlag("FINS"));
}

TEST_CASE("a portal ends the move, and arriving on one does not send the ship back") {
    Play play({spot("door", "portal", 200, R"("to": "far", "style": "fall")"), spot("gold", "pickup", 300),
               spot("far", "spawn", 800, R"("heading": 90)"),
               spot("back", "portal", 800, R"("to": "start")")});
    CHECK(play.sail(400) == "Portal door fall");
    CHECK(play.game.arrive("", "far")->forward == Vec2{1, 0});
    CHECK(play.sail(801) == "");
    CHECK(play.sail(850) == "");
    CHECK(play.sail(800) == "Portal back door");
    CHECK(play.game.arrive("elsewhere", "far").status == Status::UnknownMap);
    CHECK(play.game.arrive("", "gold").status == Status::UnknownFeature);
}

TEST_CASE("use takes what is nearest by shape, and of two that the ship is in, the smaller") {
    Play play({R"({"id": "mall", "kind": "shop", "polygon": [[100, -9], [500, -9], [500, 9], [100, 9]],
                   "items": [{"id": "hat", "price": 1}]})",
               spot("lever", "switch", 136, R"("on": "use", "reach": 20, "returns": 9, "signal": "s")")});
    play.sail(120);
    CHECK(play.after(play.game.use()) == "Shop mall");
    play.sail(132);
    CHECK(play.after(play.game.use()) == "Switched lever s 1, SignalOn lever s");
}

TEST_CASE("a portal fires when it is unlocked round a waiting ship, once") {
    const std::vector features = {spot("door", "portal", 200, R"("to": "start", "signal": "s")"),
                                  spot("hatch", "portal", 400, R"("to": "start", "needs": "key")"),
                                  spot("gong", "switch", 300, R"("on": "hit", "signal": "s")"),
                                  spot("plate", "switch", 600, R"("held": true, "signal": "s")")};
    Play shot(features);
    CHECK(shot.sail(200) == "Locked door s");
    CHECK(shot.after(shot.game.setFlag("key")) == "");
    CHECK(shot.shoot(200, 310) == "Switched gong s 1, SignalOn gong s, Portal door door");
    CHECK(shot.sail(201) == "");

    Play pressed(features);
    pressed.sail(200);
    CHECK(pressed.after(pressed.game.moveActor("a", "decoy", {600, 0})) ==
          "Switched plate s 1, SignalOn plate s, Portal door door");

    Play granted(features);
    CHECK(granted.sail(400) == "Locked door s, Locked hatch key");
    CHECK(granted.shoot(400, 290) == "Switched gong s 1, SignalOn gong s");
    CHECK(granted.after(granted.game.setFlag("key")) == "Portal hatch door");
}

TEST_CASE("a portal that the ship was put on does not fire when it is unlocked") {
    Play play({spot("door", "portal", 100, R"("to": "start", "needs": "key")")});
    play.sail(101);
    CHECK(play.after(play.game.setFlag("key")) == "");
    CHECK(play.sail(102) == "");
}

TEST_CASE("a fast ship takes a portal whose key lies within it, and not one that it has left") {
    const auto withKeyAt = [](double x) {
        return Play({spot("door", "portal", 300, R"("radius": 40, "to": "start", "needs": "key")"),
                     spot("brass", "pickup", x, R"("grants": "key")")});
    };
    CHECK(withKeyAt(300).sail(800) == "Locked door key, PickedUp brass key, Portal door door");
    CHECK(withKeyAt(400).sail(800) == "Locked door key, PickedUp brass key");
}

TEST_CASE("a chest and a plate work when their flag comes to those who wait on them") {
    Play play({spot("chest", "pickup", 200, R"("needs": "key", "grants": "oil")"),
               spot("plate", "switch", 400, R"("needs": "oil", "held": true, "signal": "s")")});
    CHECK(play.sail(200) == "Locked chest key");
    CHECK(play.after(play.game.moveActor("a", "decoy", {400, 0})) == "");
    CHECK(play.after(play.game.setFlag("key")) == "PickedUp chest oil, Switched plate s 1, SignalOn plate s");
    CHECK(play.game.saved().actors.contains("a"));
}

TEST_CASE("an actor stays on its own map, and an escort follows the player") {
    const std::string plate = spot("plate", "switch", 200, R"("held": true, "signal": "s")");
    const Sea cave(canal({spot("mouth", "spawn", 100), spot("step", "switch", 300, R"("signal": "t")")}));
    Play play({plate});
    REQUIRE(play.game.addMap("cave", *cave) == Status::Ok);
    play.game.moveActor("buoy", "decoy", {200, 0});
    play.game.moveActor("escort", "decoy", {100, 0});
    play.game.putActor("canal", "guard", "decoy", {500, 0});
    REQUIRE(play.game.arrive("cave", "mouth"));
    play.events();
    CHECK(play.after(play.game.moveActor("buoy", "decoy", {201, 0})) == "");
    CHECK(play.after(play.game.moveActor("buoy", "decoy", {250, 0})) ==
          "Switched plate s, SignalOff plate s");
    CHECK(play.after(play.game.moveActor("buoy", "decoy", {300, 0})) == "");
    CHECK(play.after(play.game.moveActor("guard", "decoy", {200, 0})) ==
          "Switched plate s 1, SignalOn plate s");
    CHECK(play.game.saved().actors.at("guard").map == "canal");
    CHECK(play.after(play.game.moveActor("escort", "decoy", {300, 0})) ==
          "Switched step t 1, SignalOn step t");
    CHECK(play.game.putActor("atlantis", "guard", "decoy", {}) == Status::UnknownMap);
}

TEST_CASE("hazards hurt and kill an actor, and leave the player alone") {
    Play play({band("weed", "hazard", 200, R"("damage": 4)"), band("fire", "hazard", 400),
               spot("plate", "switch", 600, R"("held": true, "signal": "s")")});
    play.game.moveActor("a", "decoy", {150, 0});
    play.game.moveActor("a", "decoy", {205, 0});
    CHECK(play.wait(0.5) == "ActorDamage weed a 2");
    CHECK(play.after(play.game.moveActor("a", "decoy", {600, 0})) == "ActorKilled fire a");
    CHECK(play.after(play.game.moveActor("a", "decoy", {600, 0})) == "");
    CHECK(play.wait(1) == "");
    CHECK(play.game.saved().place.position == Vec2{100, 0});
    CHECK(play.after(play.game.putActor("", "a", "decoy", {600, 0})) ==
          "Switched plate s 1, SignalOn plate s");
}

TEST_CASE("a hazard that comes back kills an actor that lies in it, which lets go of its plate") {
    Play play({spot("tap", "switch", 150, R"("returns": 5, "signal": "off")"),
               band("fire", "hazard", 400, R"("signal": "off")"),
               spot("plate", "switch", 405, R"("held": true, "signal": "s")")});
    play.sail(160);
    play.game.moveActor("a", "decoy", {405, 0});
    play.events();
    CHECK(play.wait(5) ==
          "Switched tap off, SignalOff tap off, Closed fire, ActorKilled fire a, "
          "Switched plate s, SignalOff plate s");
    CHECK(play.game.saved().actors.empty());
}

TEST_CASE("a hazard kills or damages, until its signal is on") {
    Play play({spot("light", "checkpoint", 150), band("weed", "hazard", 200, R"("damage": 4)"),
               spot("tap", "switch", 300, R"("on": "use", "signal": "off")"),
               band("fire", "hazard", 400, R"("signal": "off")")});
    play.sail(205);
    CHECK(play.wait(0.5) == "Damage weed 2");
    CHECK(play.sail(800) == "Killed fire");
    CHECK(play.sail(300) == "");
    CHECK(play.game.respawn()->position == Vec2{150, 0});
    CHECK(play.events() == "Returned");
    CHECK(play.game.use() == Status::None);
    play.sail(300);
    CHECK(play.wait(0.25) == "Damage weed 1");
    CHECK(play.after(play.game.use()) == "Switched tap off 1, SignalOn tap off, Opened fire");
    CHECK(play.sail(800) == "");
}

TEST_CASE("a hazard can return the player to where they came into the region") {
    Play play({spot("pit", "hazard", 500, R"("returnTo": "entry")"), spot("light", "checkpoint", 200)});
    play.sail(150, -30);
    play.sail(190, 1);
    CHECK(play.sail(600, 1) == "Checkpoint light, Killed pit");
    CHECK(play.game.respawn()->position == Vec2{190, 1});
}

TEST_CASE("the player does not return to an entry where the ship would touch a deadly hazard") {
    Play play({band("pit", "hazard", 500, R"("returnTo": "entry")"), spot("near", "spawn", 480)});
    REQUIRE(play.game.arrive("", "near"));
    CHECK(play.after(play.game.move({480, 0}, 25)) == "Killed pit");
    CHECK(play.game.respawn()->position == Vec2{100, 0});
}

TEST_CASE("a ship too wide for its checkpoint returns beside it") {
    Play play({band("pit", "hazard", 500), spot("light", "checkpoint", 480)});
    CHECK(play.sail(480) == "Checkpoint light");
    CHECK(play.after(play.game.move({480, 0}, 25)) == "Killed pit");
    CHECK(length(play.game.respawn()->position - Vec2{480, 0}) < 7);
    CHECK(play.wait(0.1) == "Returned");
}

TEST_CASE("a ship too wide for any place dies once for each step, and not within respawn") {
    Play play({band("pit", "hazard", 150)});
    CHECK(play.after(play.game.move({100, 0}, 60)) == "Killed pit");
    CHECK(play.after(play.game.respawn().status) == "Returned");
    CHECK(play.wait(0.1) == "Killed pit");
}

TEST_CASE("a wall gives way to a hit, with a flag, from one side") {
    Play play({wall("plain", 200, R"("on": "hit")"),
               wall("rock", 400, R"("on": "hit", "needs": "bombs", "side": 270)")});
    CHECK(*play.sea->segmentBlocked(play.game.mask(), {100, 0}, {300, 0}));
    CHECK(play.shoot(100, 800) == "Opened plain");
    CHECK_FALSE(*play.sea->segmentBlocked(play.game.mask(), {100, 0}, {300, 0}));
    CHECK(play.shoot(100, 800) == "Locked rock bombs");
    CHECK(play.after(play.game.setFlag("bombs")) == "");
    CHECK(play.shoot(800, 100) == "");
    CHECK(play.shoot(100, 400) == "Opened rock");
}

TEST_CASE("a barrier crumbles, comes back, and waits for the ship to leave first") {
    Play play({wall("boom", 200, R"("preset": "crumbling")")});
    CHECK(play.sail(199.95) == "Warning boom 0.6");
    CHECK(play.wait(0.59) == "");
    CHECK(play.wait(0.02) == "Falling boom 0.3");
    CHECK(play.wait(0.3) == "Opened boom");
    play.sail(205);
    CHECK(play.wait(10) == "");
    play.sail(250);
    CHECK(play.wait(0.01) == "Closed boom");
    play.sail(210.05);
    play.sail(250);
    CHECK(play.wait(3.95) == "Falling boom 0.3, Opened boom, Closed boom");
}

TEST_CASE("a false wall hints within 2 m, and a ward follows its flag") {
    Play play({wall("false", 200, R"("preset": "falseWall")"), wall("ward", 400, R"("needs": "charm")")});
    CHECK(play.sail(197.9) == "");
    CHECK(play.sail(198.1) == "Hint false");
    CHECK(play.sail(199) == "");
    CHECK(play.shoot(199, 201) == "Opened false");
    CHECK(play.after(play.game.setFlag("charm")) == "Opened ward");
    CHECK(play.after(play.game.setFlag("charm", false)) == "Closed ward");
}

TEST_CASE("a plate is on while any actor that it takes is on it") {
    Play play({spot("plate", "switch", 200, R"("held": true, "actors": ["decoy"], "signal": "s")"),
               wall("gate", 400, R"("signal": "s")")});
    CHECK(play.sail(200) == "");
    CHECK(play.after(play.game.moveActor("a", "Decoy", {200, 0})) ==
          "Switched plate s 1, SignalOn plate s, Opened gate");
    CHECK(play.after(play.game.moveActor("b", "decoy", {201, 0})) == "");
    CHECK(play.after(play.game.moveActor("a", "Decoy", {300, 0})) == "");
    CHECK(play.after(play.game.removeActor("b")) == "Switched plate s, SignalOff plate s, Closed gate");
}

TEST_CASE("a timed switch counts from its last hit") {
    Play play({spot("gong", "switch", 200, R"("on": "hit", "returns": 5, "signal": "s")")});
    play.shoot(100, 300);
    play.wait(4);
    CHECK(play.shoot(100, 300) == "");
    CHECK(play.wait(4) == "");
    CHECK(play.wait(1) == "Switched gong s, SignalOff gong s");
}

TEST_CASE("a mover starts on its signal, and carries its passenger over a hazard") {
    Play play({spot("raft", "mover", 200,
                    R"("path": [[300, 0]], "mode": "once", "speed": 10, "wait": 0, "signal": "go")"),
               spot("step", "switch", 200, R"("signal": "go")"), band("lava", "hazard", 240)});
    play.wait(100);
    CHECK(play.game.pose("raft")->position == Vec2{200, 0});
    play.sail(200);
    std::string onTheWay;
    for (int frame = 0; frame < 120; ++frame) {
        onTheWay += play.wait(0.1);
        onTheWay += play.sail(play.game.pose("raft")->position.x);
    }
    CHECK(onTheWay == "");
    CHECK(play.game.saved().place.position == Vec2{300, 0});
    CHECK(play.sail(100) == "Killed lava");
}

TEST_CASE("a shop sells what is unlocked, affordable and in stock") {
    Play play(
        {spot("shop", "shop", 100, R"("items": [{"id": "map", "price": 5, "grants": "map", "once": true},
        {"id": "rum", "price": 2, "counter": "health", "value": 10, "needs": "map"}])")});
    CHECK(play.after(play.game.use()) == "Shop shop");
    CHECK(play.game.buy("shop", "map") == Status::CannotAfford);
    play.game.setCounter("coins", 9);
    CHECK(play.game.buy("shop", "rum") == Status::Locked);
    CHECK(play.after(play.game.buy("shop", "MAP")) == "Bought shop map 5");
    CHECK(play.game.buy("shop", "map") == Status::SoldOut);
    CHECK(play.game.buy("shop", "gin") == Status::UnknownItem);
    for (int i = 0; i < 3; ++i) play.game.buy("shop", "rum");
    CHECK(play.game.counter("health") == 20);
    CHECK(play.game.counter("coins") == 0);
}

TEST_CASE("a drop tells when it is near, is taken once, and replaces its namesake") {
    Play play({});
    play.game.drop("wreck", {"canal", {200, 0}, 5, "coins", 70});
    play.game.drop("wreck", {"canal", {400, 0}, 5, "coins", 3});
    CHECK(play.sail(379) == "");
    CHECK(play.sail(381) == "DropNear wreck coins 20");
    CHECK(play.sail(800) == "DropNear wreck coins 12, PickedUp wreck coins 3");
    CHECK(play.sail(100) == "");
    CHECK(play.game.counter("coins") == 3);
}

TEST_CASE("a call that is at fault changes nothing") {
    Play play({});
    const landbake::Saved before = play.game.saved();
    CHECK(play.game.move({NAN, 0}) == Status::BadPoint);
    CHECK(play.game.move({1, 0}, -1) == Status::BadAmount);
    CHECK(play.game.advance(INFINITY) == Status::BadAmount);
    CHECK(play.game.setFlag("\xff") == Status::BadText);
    CHECK(play.game.setGameValue("{") == Status::BadText);
    CHECK(play.game.drop("a", {"atlantis", {}, 5, "coins", 1}) == Status::UnknownMap);
    CHECK(play.game.addMap("CANAL", *play.sea) == Status::BadArgument);
    CHECK(play.game.saved() == before);
    CHECK(landbake::Game::open().value.move({0, 0}) == Status::NotStarted);
}

TEST_CASE("a gate waits for the ship to leave before it closes") {
    Play play({spot("gong", "switch", 200, R"("returns": 5, "signal": "s")"),
               wall("gate", 400, R"("signal": "s")")});
    play.sail(405);
    CHECK(play.wait(6) == "Switched gong s, SignalOff gong s");
    CHECK(play.wait(1) == "");
    play.sail(450);
    CHECK(play.wait(0.1) == "Closed gate");
}

TEST_CASE("after a death, a raft that goes once is back, and the ship faces as its checkpoint says") {
    Play play({spot("raft", "mover", 200, R"("path": [[300, 0]], "mode": "once")"),
               band("lava", "hazard", 240), spot("light", "checkpoint", 150, R"("heading": 90)")});
    play.wait(100);
    CHECK(play.sail(300) == "Checkpoint light, Killed lava");
    CHECK(play.game.respawn()->forward == Vec2{1, 0});
    CHECK(play.game.pose("raft")->position == Vec2{200, 0});
}

}  // namespace baker::test
