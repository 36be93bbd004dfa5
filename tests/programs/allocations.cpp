// The runtime gets an allocator that counts, and can refuse. The linker sends its calls to malloc and realloc
// here, so that any allocation which goes round that allocator is counted too.
#include <new>

#include <landbake/landbake_terrain.h>

#include "busy_fleet.hpp"
#include "every_query.hpp"

namespace {

struct Ledger {
    long allocations = 0, held = 0;
    long refusedFrom = -1;
    bool refusesOne = false;  ///< Otherwise it refuses all that follow too.
    std::size_t bytes = 0, mostBytes = 0;
};

/// Stands before each block.
struct alignas(std::max_align_t) Label {
    std::size_t bytes;
};

Ledger ledger;
long strayAllocations = 0;

}  // namespace

extern "C" {
void* __real_malloc(std::size_t size);
void* __real_realloc(void* memory, std::size_t size);
void* __wrap_malloc(std::size_t size) {
    ++strayAllocations;
    return __real_malloc(size);
}
void* __wrap_realloc(void* memory, std::size_t size) {
    ++strayAllocations;
    return __real_realloc(memory, size);
}
}

void* operator new(std::size_t size) { return __wrap_malloc(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return __wrap_malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace {

void* allocateCounted(void* context, std::size_t bytes) {
    Ledger& book = *static_cast<Ledger*>(context);
    if (++book.allocations >= book.refusedFrom && book.refusedFrom >= 0) {
        if (book.refusesOne) book.refusedFrom = -1;
        return nullptr;
    }
    ++book.held;
    book.mostBytes = std::max(book.mostBytes, book.bytes += bytes);
    return new (__real_malloc(sizeof(Label) + bytes)) Label{bytes} + 1;
}

void releaseCounted(void* context, void* memory) {
    Ledger& book = *static_cast<Ledger*>(context);
    Label* label = static_cast<Label*>(memory) - 1;
    --book.held;
    book.bytes -= label->bytes;
    std::free(label);
}

void checkWarmScratch(const landbake::World& world) {
    landbake::Scratch scratch;
    landbake::Random random;
    const auto harbors = world.harbors();
    require(bool(world.route(scratch, harbors[0], harbors[0])), "a first route is found");
    require(bool(world.harborsNear(scratch, {}, 0)), "harbours are listed");
    for (const landbake::Harbor harbor : harbors)
        require(bool(world.patrolPath(scratch, harbor, *harbor.spawn(), *harbor.spawn())), "a path is found");
    const long whenWarm = ledger.allocations;
    require(whenWarm > 5, "allocations are counted");
    // Past the 65,535 searches after which the marks are cleared.
    for (int i = 0; i < 30'000; ++i) askEveryQuery(world, scratch, random);
    require(ledger.allocations == whenWarm, "a warm scratch allocates nothing");
}

void checkRefusals(const landbake::World& world) {
    landbake::Scratch scratch;
    const auto harbors = world.harbors();
    const double length = world.route(scratch, harbors[0], harbors[1])->length;
    landbake::Status status = landbake::Status::OutOfMemory;
    for (long allowed = 0; status != landbake::Status::Ok; ++allowed) {
        landbake::Scratch cold;
        ledger.refusedFrom = ledger.allocations + allowed + 1;
        status = world.route(cold, harbors[0], harbors[1]).status;
        require(status == landbake::Status::OutOfMemory || (allowed > 0 && status == landbake::Status::Ok),
                "want of memory is reported");
        ledger.refusedFrom = -1;
        require(world.route(cold, harbors[0], harbors[1])->length == length, "the scratch recovers");
    }
}

/// Calls `attempt()` with each of its allocations refused in turn, until it makes too few for that. It says
/// whether it ran out of memory.
template <class Attempt>
void refuseEachAllocation(Attempt attempt) {
    for (long allowed = 0, made = 1; made >= allowed; ++allowed) {
        const long before = ledger.allocations;
        ledger.refusedFrom = before + allowed + 1;
        const bool ranOut = attempt();
        made = ledger.allocations - before;
        require(ranOut == (made > allowed), "want of memory is reported");
    }
    ledger.refusedFrom = -1;
}

void checkSearches(const landbake::World& world) {
    using landbake::Status;
    landbake::Scratch scratch;
    landbake::Random random;
    landbake::SeaObstacles obstacles;
    for (std::uint32_t i = 0; i < 60; ++i) {
        scatterObstacles(world, random, obstacles, 4);
        const landbake::RouteRequest request = anyVoyage(world, random, obstacles);
        const auto expected = world.route(scratch, request);
        const auto endsIn = [&](Status failure, landbake::RouteSearch search) {
            const Status begun = search.begin(world, request);
            const auto answer = search.advance(SIZE_MAX);
            if (begun == failure || answer.status == failure) return true;
            require(answer.status == expected.status && answer->cost == expected->cost,
                    "the route is the same");
            return false;
        };
        ledger.refusesOne = i % 2 == 0;
        refuseEachAllocation([&] { return endsIn(Status::OutOfMemory, landbake::RouteSearch()); });
        bool isOver = true;
        for (std::size_t cap = 100; isOver; cap += cap / 3) {
            ledger.mostBytes = ledger.bytes;
            isOver = endsIn(Status::OverBudget, landbake::RouteSearch(cap));
            require(ledger.mostBytes - ledger.bytes <= cap, "a search holds no more than its cap");
        }
    }
}

void checkObstacles() {
    const std::array<landbake::Vec2, 3> corners = {{{0, 0}, {9, 0}, {0, 9}}};
    refuseEachAllocation([&] {
        landbake::SeaObstacles obstacles;
        for (std::uint32_t id = 0; id < 100; ++id) {
            const landbake::Status status =
                id % 2 == 0 ? obstacles.putCircle(id, {}, 5) : obstacles.putPolygon(id, corners);
            if (status == landbake::Status::Ok) continue;
            require(obstacles.size() == id, "an obstacle that finds no memory changes nothing");
            return status == landbake::Status::OutOfMemory;
        }
        return false;
    });
}

/// Gives the count of arrivals.
long sail(BusyFleet& busy, int frames) {
    long arrivals = 0;
    for (int i = 0; i < frames; ++i) {
        require(busy.command() == landbake::Status::Ok, "an order is taken");
        const auto events = busy.update();
        require(bool(events), "the fleet is updated");
        for (const landbake::ShipEvent event : *events) arrivals += event.news == landbake::ShipNews::Arrived;
        busy.move();
    }
    return arrivals;
}

void checkWarmFleet(const landbake::World& world) {
    const long whenCold = ledger.allocations;
    BusyFleet busy(world);
    require(busy.launch() == landbake::Status::Ok, "a fleet is launched");
    sail(busy, 10'000);
    const long whenWarm = ledger.allocations;
    require(whenWarm > whenCold, "a fleet's allocations are counted");
    require(sail(busy, 10'000) > 0, "ships arrive");
    require(ledger.allocations == whenWarm, "a warm fleet allocates nothing");
}

/// Refuses all allocations after those allowed, and later none. Gives the count that were tried until then.
long checkRecovery(const landbake::World& world, long allowed) {
    using landbake::Status;
    const long before = ledger.allocations;
    ledger.refusesOne = false;
    ledger.refusedFrom = before + allowed + 1;
    const auto insist = [](auto call) {
        const Status status = call();
        require(status == Status::Ok || status == Status::OutOfMemory, "want of memory is no other failure");
        if (status == Status::Ok) return;
        ledger.refusedFrom = -1;
        require(call() == Status::Ok, "the call works once there is memory");
    };
    landbake::Result<landbake::Fleet> fleet;
    landbake::Result<std::uint32_t> ship;
    landbake::Random random;
    const landbake::Vec2 start = *world.spawn(random, *world.harbors()[0].spawn(), 0, 100, 20);
    insist([&] { return (fleet = landbake::Fleet::create(world)).status; });
    insist([&] { return (ship = fleet.value.add({3, 0, 0, 10, 2, 3, 15}, start, {1, 0})).status; });
    insist([&] { return fleet.value.sailTo(*ship, world.harbors()[1]); });
    for (int i = 0; i < 20; ++i) insist([&] { return fleet.value.update(0.1).status; });
    const long tried = ledger.allocations - before;
    ledger.refusedFrom = -1;
    for (int i = 0; i < 100; ++i) insist([&] { return fleet.value.update(0.1).status; });
    require(fleet->size() == 1 && fleet->state(*ship)->activity == landbake::ShipActivity::Sailing,
            "the ship sails once there is memory");
    return tried;
}

void checkFleetRefusals(const landbake::World& world) {
    for (long allowed = 0; checkRecovery(world, allowed) > allowed; ++allowed) continue;
}

/// The world has features, regions and a build grid.
void askEverything(const landbake::World& world) {
    landbake::Scratch scratch;
    landbake::Random random;
    for (int i = 0; i < 200; ++i) {
        askEveryQuery(world, scratch, random);
        askOfFeatures(world, scratch, random);
        askAmongObstacles(world, scratch, random);
    }
}

void checkDepths(const char* path) {
    const auto world = landbake::World::open(path);
    require(bool(world), "it opens");
    landbake::Random random;
    const long whenOpen = ledger.allocations;
    for (int i = 0; i < 1000; ++i) require(bool(world->depth(nearLand(*world, random))), "there is a depth");
    require(ledger.allocations == whenOpen, "a depth allocates nothing");
}

void openThroughC(const char* path, std::uint32_t islandWithGrid) {
    landbake_world* world = nullptr;
    landbake_site* site = nullptr;
    landbake_scratch* scratch = landbake_scratch_new();
    require(scratch != nullptr && landbake_open(path, LANDBAKE_TRUST_VERIFY, &world) == LANDBAKE_OK &&
                landbake_site_open(world, islandWithGrid, nullptr, 0, &site) == LANDBAKE_OK,
            "the C API opens a world and a site");
    landbake_site_free(site);
    landbake_scratch_free(scratch);
    landbake_close(world);
}

}  // namespace

int main(int argc, char** argv) {
    require(argc == 4,
            "three .land files are given: with harbours, with features and a grid, and with a seabed");
    strayAllocations = 0;
    landbake::setAllocator({.allocate = allocateCounted, .release = releaseCounted, .context = &ledger});
    {
        const auto sea = landbake::World::open(argv[1]);
        const auto whole = landbake::World::open(argv[2]);
        require(sea && whole, "they open");
        checkWarmScratch(*sea);
        checkRefusals(*sea);
        checkSearches(*sea);
        checkObstacles();
        checkWarmFleet(*sea);
        checkFleetRefusals(*sea);
        askEverything(*whole);
        checkDepths(argv[3]);
        openThroughC(argv[2], static_cast<std::uint32_t>(whole->terrains()[0].island().index()));
    }
    require(strayAllocations == 0, "every allocation goes through the game's allocator");
    require(ledger.held == 0, "all memory is given back");

    landbake::setAllocator({});
    require(landbake::World::open(argv[1]) && strayAllocations > 0, "an empty allocator restores malloc");
}
