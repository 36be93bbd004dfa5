// Resumes slot1.json on world.land, both in the current folder. The save has all that its version 2 added.
#include <cstdio>

#include <landbake/game.hpp>

using namespace landbake;

namespace {

int failures = 0;

void check(bool holds, int line) {
    if (!holds) failures += std::fprintf(stderr, "line %d is not so\n", line);
}
#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __LINE__)

void checkTown(const Game& game, const World& world) {
    const SavedMap& map = game.saved().maps.at("world");
    const std::uint32_t well = world.buildingType("Well")->id();
    CHECK(map.buildings.at("home") == std::vector<Building>{{well, {105, 8}, 1}});
    CHECK(map.grids.at("home") == SavedGrid{2, {194, 2}, {254, 62}});
    CHECK(*game.orphanedBuildings("world", "home") == std::vector<Building>{{well, {150, 8}, 0}});
}

void resume(const World& world, const Saved& saved) {
    CHECK(saved.ship == SavedShip{.radius = 3, .room = 2});
    CHECK(saved.maps.at("world").arrivals == Names{"cove"} && saved.gameValue == R"({"day":3})");
    Game game = *Game::open(saved);
    CHECK(game.addMap("world", world) == Status::Ok);
    // The ship lies nearer to the shore than its radius, as the saved room allows.
    CHECK(game.start()->position == Vec2{-2, 20});
    CHECK(game.hasFlag("key") && game.isOn("down") && game.counter("coins") == 7);
    checkTown(game, world);
    CHECK(game.move({-20, -150}, 3) == Status::Ok && game.move({0, -150}, 3) == Status::Ok);
    CHECK(game.counter("coins") == 10 && game.saved().drops.empty());
}

}  // namespace

int main() {
    const Result<World> world = World::open("world.land");
    const Result<Saved> saved = readSlot(".", 1);
    CHECK(world && saved);
    if (failures == 0) resume(*world, *saved);
    return failures == 0 ? 0 : 1;
}
