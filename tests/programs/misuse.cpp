// Each misuse runs in a process of its own, which must abort with a message that names it.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include <landbake/game.hpp>

#include "every_query.hpp"

using namespace landbake;

namespace {

template <class Misuse>
void requireAssert(const char* expected, const Misuse& misuse) {
    std::array<int, 2> ends{};
    require(pipe(ends.data()) == 0, "a pipe opens");
    const pid_t child = fork();
    require(child >= 0, "a process starts");
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        static_cast<void>(misuse());
        _exit(0);
    }
    close(ends[1]);
    int outcome = 0;
    waitpid(child, &outcome, 0);
    std::array<char, 256> said{};
    const bool hasSpoken = read(ends[0], said.data(), said.size() - 1) > 0;
    close(ends[0]);
    std::fputs(said.data(), stderr);
    require(hasSpoken && std::string_view(said.data()).starts_with(expected), expected);
    require(WIFSIGNALED(outcome) && WTERMSIG(outcome) == SIGABRT, "misuse aborts");
}

// In tests/v1/files/world.json.
constexpr Vec2 sea{90, -60}, land{30, 30};

void misuseViews(const World& world) {
    requireAssert("landbake: this Island is a view of nothing", [&] { return world.contains(sea)->id(); });
    requireAssert("landbake: this Island is a view of nothing", [&] { return world.contains(sea)->index(); });
    requireAssert("landbake: this Harbor is a view", [&] { return world.harbor("nowhere")->spawn(); });
    requireAssert("landbake: this Feature is a view",
                  [&] { return world.raycast(sea, land)->feature.rules(); });
    requireAssert("landbake: this Feature is a view", [&] { return world.feature("none")->poseAt(1); });
    requireAssert("landbake: this BuildGrid is a view", [&] { return world.buildGridAt(sea)->facts({}); });
    requireAssert("landbake: this BuildingType is a view", [&] { return world.buildingType("none")->id(); });
    requireAssert("landbake: this Terrain is a view", [&] { return world.terrain({})->buildGrid(); });
    requireAssert("landbake: this Region is a view", [&] { return world.regionOf({})->polygon(); });
    requireAssert("landbake: this Settings is a view", [] { return Settings().clearances(); });
}

void misuseLists(const World& world) {
    requireAssert("landbake: index 5 is out of range for a list of 5", [&] { return world.islands()[5]; });
    requireAssert("landbake: index 5 is out of range", [&] { return *world.islands().end(); });
    requireAssert("landbake: index 4 is out of range for a list of 4",
                  [&] { return world.islands()[0].polygon()[4]; });
    requireAssert("landbake: index 0 is out of range for a list of 0",
                  [&] { return world.islands()[0].holes()[0]; });
    requireAssert("landbake: index 1 is out of range", [&] { return world.feature("plate")->actor(1); });
    requireAssert("landbake: index 9999 is out of range",
                  [&] { return world.terrains()[0].scattered(9999); });
}

void misuseObjects(const World& world) {
    requireAssert("landbake: this World is not open",
                  [] { return World::open("missing.land")->contains(sea); });
    requireAssert("landbake: this World is not open", [] { return World().islands(); });
    requireAssert("landbake: this World is not open",
                  [] { return Game::open().value.addMap("bay", World()); });
    requireAssert("landbake: this Site is not open",
                  [&] { return Site::open(*world.buildGridAt(sea)).value.check({}); });
    requireAssert("landbake: this Game is not open", [] { return Game().move(sea); });
    requireAssert("landbake: this Game is not open", [] { return Game().nextEvent(); });
}

void misuseHooks(const World& world) {
    requireAssert("landbake: setAllocator was called while", [] { setAllocator({}); });
    requireAssert("landbake: an Allocator needs both", [] {
        setAllocator({.release = [](void* /*context*/, void* memory) { std::free(memory); }});
    });
    requireAssert("the game says: this Island is a view of nothing", [&] {
        setAssertHandler([](const char* message) { std::fprintf(stderr, "the game says: %s\n", message); });
        return world.contains(sea)->id();
    });
}

/// What may be done with a result that has no value.
void useEmptyResults(const World& world) {
    Scratch scratch;
    const Result<Route> route = world.route(scratch, land, sea);
    require(!route && route->length == 0 && route->points.empty(), "numbers are 0 and lists are empty");
    require(world.contains(sea)->isEmpty() && !world.contains(land)->isEmpty(),
            "a view says whether it is empty");
    require(world.terrain(*world.contains(sea)).status == Status::None &&
                world.regionOf(*world.contains(sea)).status == Status::None &&
                world.inPatrol(*world.harbor("nowhere"), sea).status == Status::UnknownCity &&
                world.buildGridAt(sea)->cellAt(sea).status == Status::None,
            "a query that is given a view of nothing gives a status");
}

}  // namespace

int main(int argc, char** argv) {
    require(argc == 2, "world.land is given");
    const rlimit noCoreDumps{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDumps);
    const Result<World> world = World::open(argv[1]);
    require(bool(world), "it opens");
    for (const auto part : {useEmptyResults, misuseViews, misuseLists, misuseObjects, misuseHooks})
        part(*world);
}
