// The runtime gets an allocator that counts, and can refuse. The linker sends its calls to malloc and realloc
// here, so that any allocation which goes round that allocator is counted too.
#include <new>

#include <landbake/landbake_terrain.h>

#include "every_query.hpp"

namespace {

struct Ledger {
    long allocations = 0, held = 0;
    long refusedFrom = -1;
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
    if (++book.allocations >= book.refusedFrom && book.refusedFrom >= 0) return nullptr;
    ++book.held;
    return __real_malloc(bytes);
}

void releaseCounted(void* context, void* memory) {
    --static_cast<Ledger*>(context)->held;
    std::free(memory);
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

/// The world has features, regions and a build grid.
void askEverything(const landbake::World& world) {
    landbake::Scratch scratch;
    landbake::Random random;
    for (int i = 0; i < 200; ++i) {
        askEveryQuery(world, scratch, random);
        askOfFeatures(world, scratch, random);
    }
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
    require(argc == 3, "a .land file with harbours is given, and one with every section");
    strayAllocations = 0;
    landbake::setAllocator({.allocate = allocateCounted, .release = releaseCounted, .context = &ledger});
    {
        const auto sea = landbake::World::open(argv[1]);
        const auto whole = landbake::World::open(argv[2]);
        require(sea && whole, "they open");
        checkWarmScratch(*sea);
        checkRefusals(*sea);
        askEverything(*whole);
        openThroughC(argv[2], static_cast<std::uint32_t>(whole->terrains()[0].island().index()));
    }
    require(strayAllocations == 0, "every allocation goes through the game's allocator");
    require(ledger.held == 0, "all memory is given back");

    landbake::setAllocator({});
    require(landbake::World::open(argv[1]) && strayAllocations > 0, "an empty allocator restores malloc");
}
