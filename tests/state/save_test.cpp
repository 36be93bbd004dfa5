#include "state/play.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

using landbake::Saved;
using landbake::SlotCopy;

std::vector<std::string> everythingThatLasts() {
    return {
        spot("gold", "pickup", 150, R"("value": 9)"),
        spot("rope", "switch", 200, R"("signal": "bell")"),
        spot("light", "checkpoint", 250),
        spot("shop", "shop", 300, R"("items": [{"id": "hat", "price": 1, "grants": "hat", "once": true}])"),
        wall("gate", 400, R"("signal": "bell")"),
        wall("rock", 500, R"("on": "hit")"),
        wall("boom", 600, R"("preset": "crumbling")"),
        spot("ferry", "mover", 700, R"("path": [[800, 0]])")};
}

Saved playedSave() {
    Play play(everythingThatLasts());
    play.sail(450);
    play.shoot(450, 550);
    play.sail(599.95);
    play.wait(1);
    play.sail(650);
    play.game.buy("shop", "hat");
    play.game.drop("wreck", {"canal", {850, 0}, 5, "coins", 4});
    play.game.setGameValue(R"({"name": "海", "day": 3})");
    CHECK(play.save() == play.game.saved());
    return play.save();
}

Saved numbered(std::int64_t number) { return {.counters = {{"number", number}}}; }

}  // namespace

TEST_CASE("a save keeps what lasts, and loading replays no event") {
    Play play(everythingThatLasts(), playedSave());
    CHECK(play.atStart == "RegionEntered cell_0_0");
    CHECK(play.game.saved() == playedSave());
    CHECK(play.game.isOn("bell"));
    CHECK(play.game.counter("coins") == 8);
    CHECK(play.game.canBuy("shop", "hat") == Status::SoldOut);
    CHECK(play.sea->raycast(play.game.mask(), {100, 0}, {800, 0})->feature.id() == "boom");
    CHECK(play.game.pose("ferry")->position == Vec2{700, 0});
    CHECK(play.game.orphans()->empty());
    CHECK(play.sail(840) == "DropNear wreck coins 20, DropNear wreck coins 12");
}

TEST_CASE("ids that a rebake has removed are reported and kept, and count again when they are back") {
    Saved saved = playedSave();
    saved.maps["canal"].buildings["banks"] = {{7, {-2, 3}, 1}};
    saved.maps["sunken"].taken = {"pearl"};
    Play without({wall("gate", 400, R"("signal": "bell")")}, saved);
    std::string orphans;
    for (const landbake::Orphan& orphan : *without.game.orphans())
        orphans += orphan.list + ":" + orphan.id + " ";
    CHECK(orphans ==
          "taken:gold opened:rock switches:rope sold:shop/hat buildings:banks checkpoint:light maps:sunken ");
    CHECK(without.save() == saved);
    CHECK(without.game.respawn()->position == Vec2{100, 0});

    Play with(everythingThatLasts(), without.save());
    CHECK(with.sail(220) == "");
}

TEST_CASE("a ship that was saved where a rebake has put a wall starts at its checkpoint") {
    std::vector<std::string> features = everythingThatLasts();
    features.push_back(wall("new", 645, R"("on": "hit")"));
    CHECK(Play(features, playedSave()).game.saved().place.position == Vec2{250, 0});
}

TEST_CASE("a slot keeps the save that it replaced") {
    const Sandbox box;
    const std::string folder = box / "saves/玩家";
    CHECK(landbake::readSlot(folder.c_str(), 2).status == Status::None);
    for (const int number : {1, 2, 3})
        CHECK(landbake::writeSlot(folder.c_str(), 2, numbered(number)) == Status::Ok);
    CHECK(*landbake::readSlot(folder.c_str(), 2) == numbered(3));
    CHECK(*landbake::readSlot(folder.c_str(), 2, SlotCopy::Previous) == numbered(2));
    CHECK(box.contents("saves/玩家").size() == 2);
}

TEST_CASE("a damaged or newer save is refused with the reason, and left as it is") {
    const std::string good = *landbake::saveToJson(playedSave());
    const std::vector<std::tuple<std::string, Status, std::string>> cases = {
        {good.substr(0, good.size() / 2), Status::DamagedSave, "it is cut short"},
        {"", Status::DamagedSave, "it is cut short"},
        {std::string(100, '\0'), Status::DamagedSave, "NUL"},
        {"{}", Status::DamagedSave, "landbakeSave"},
        {std::string(100'000, '[') + std::string(100'000, ']'), Status::DamagedSave, "nested"},
        {R"({"landbakeSave": 1, "counters": {"coins": "9"}})", Status::DamagedSave,
         "/counters/coins must be a whole"},
        {R"({"landbakeSave": 3, "crew": []})", Status::NewerSave, "it has version 3"}};
    for (const auto& [text, status, words] : cases) {
        const Sandbox box;
        const std::string folder = box / ".";
        box.write("slot1.json", text);
        std::string reason;
        CHECK(landbake::readSlot(folder.c_str(), 1, SlotCopy::Current, &reason).status == status);
        CHECK_MESSAGE(has(reason, words), reason);
        CHECK(landbake::writeSlot(folder.c_str(), 1, {}) == status);
        CHECK(box.contents(".").size() == 1);
        CHECK(landbake::setSlotAside(folder.c_str(), 1) == Status::Ok);
        CHECK(landbake::writeSlot(folder.c_str(), 1, {}) == Status::Ok);
        CHECK(box.read("slot1.aside1.json") == text);
    }
    CHECK(*landbake::saveFromJson("\xEF\xBB\xBF" + good) == playedSave());
}

TEST_CASE("a save keeps to its schema") {
    const Sandbox box;
    Saved saved = playedSave();
    saved.maps["canal"].buildings["banks"] = {{7, {-2, 3}, 1}};
    saved.actors["buoy"] = {"canal", "decoy", {3, 4}, 1};
    saved.revoked = {"oar"};
    saved.maps["canal"].grids["banks"] = {2, {-100, -150}, {1000, 150}};
    saved.maps["canal"].orphanedBuildings["banks"] = {{{7, {-2, 3}, 1}, 4}};
    saved.maps["canal"].arrivals = {"cove"};
    for (const Saved& each : {saved, Saved{}}) {
        box.write("slot1.json", *landbake::saveToJson(each));
        const Ran ran = box.run("node " SOURCE_DIR "/tests/state/validate_save.mjs slot1.json");
        CHECK_MESSAGE(ran.status == 0, ran.out, ran.err);
    }
}

TEST_CASE("inspect shows a save") {
    const Sandbox box;
    box.write("slot1.json", *landbake::saveToJson(playedSave()));
    const std::string shown = box.run("landbake inspect slot1.json").out;
    for (const char* word : {"light", "gold", "rock", "rope", "hat", "wreck", "coins"})
        CHECK_MESSAGE(has(shown, word), shown);
    box.write("slot2.json", R"({"landbakeSave": 3})");
    const Ran newer = box.run("landbake inspect slot2.json");
    CHECK(newer.status != 0);
    CHECK(has(newer.err, "it has version 3"));
}

TEST_CASE("a decoy that was left on a plate still holds it after loading") {
    const std::vector features = {spot("plate", "switch", 200, R"("held": true, "side": 270, "signal": "s")"),
                                  wall("gate", 400, R"("signal": "s")")};
    Play before(features);
    before.game.moveActor("buoy", "decoy", {150, 0});
    before.game.moveActor("buoy", "decoy", {201, 0});
    before.game.moveActor("idler", "decoy", {300, 0});
    Play after(features, before.save());
    CHECK(after.atStart == "RegionEntered cell_0_0");
    CHECK(after.game.saved().actors.size() == 1);
    CHECK(after.game.maskOf("canal")->passages[1] == landbake::Passage::Open);
    CHECK(after.after(after.game.removeActor("buoy")) == "Switched plate s, SignalOff plate s, Closed gate");
    CHECK(after.save().actors.empty());

    landbake::Game withNoMap = *landbake::Game::open(before.save());
    CHECK(withNoMap.removeActor("buoy") == landbake::Status::Ok);
    CHECK(withNoMap.saved().actors.empty());
}

TEST_CASE("a ship that was saved against a portal or a checkpoint does not set it off by loading") {
    const std::vector features = {spot("light", "checkpoint", 200),
                                  spot("door", "portal", 214, R"("to": "start")")};
    Saved saved;
    saved.place = {"canal", {207, 0}};
    Play play(features, saved);
    CHECK(play.after(play.game.move({207, 0.1}, 3)) == "");
    CHECK(play.after(play.game.move({207, 40}, 3)) == "");
    CHECK(play.after(play.game.move({214, 7}, 3)) == "Portal door door");
}

TEST_CASE("a key that was taken gives the flag that it has now, unless the game took that away") {
    const auto keyFor = [](const std::string& flag) {
        return std::vector{spot("key", "pickup", 150, R"("grants": ")" + flag + '"')};
    };
    Play before(keyFor("brass"));
    before.sail(200);
    Play renamed(keyFor("gold"), before.save());
    CHECK(renamed.game.hasFlag("gold"));
    renamed.game.setFlag("gold", false);
    CHECK_FALSE(Play(keyFor("gold"), renamed.save()).game.hasFlag("gold"));
}

}  // namespace baker::test
