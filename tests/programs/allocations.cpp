// The linker sends the runtime's calls to malloc and realloc here, to be counted or refused.
#include <new>

#include "every_query.hpp"

namespace {

long allocations = 0;
long refusedFrom = -1;

bool mayAllocate() { return ++allocations < refusedFrom || refusedFrom < 0; }

}  // namespace

extern "C" {
void* __real_malloc(std::size_t size);
void* __real_realloc(void* memory, std::size_t size);
void* __wrap_malloc(std::size_t size) { return mayAllocate() ? __real_malloc(size) : nullptr; }
void* __wrap_realloc(void* memory, std::size_t size) {
    return mayAllocate() ? __real_realloc(memory, size) : nullptr;
}
}

void* operator new(std::size_t size) {
    void* memory = __wrap_malloc(size);
    require(memory != nullptr, "the runtime uses no `new` that would throw");
    return memory;
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return __wrap_malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main(int argc, char** argv) {
    require(argc == 2, "a .land file is given");
    const auto world = landbake::World::open(argv[1]);
    require(bool(world), "it opens");
    const auto harbors = world->harbors();

    landbake::Scratch scratch;
    landbake::Random random;
    require(bool(world->route(scratch, harbors[0], harbors[0])), "a first route is found");
    require(bool(world->harborsNear(scratch, {}, 0)), "harbours are listed");
    for (const landbake::Harbor harbor : harbors)
        require(bool(world->patrolPath(scratch, harbor, *harbor.spawn(), *harbor.spawn())),
                "a path is found");
    const long whenWarm = allocations;
    require(whenWarm > 5, "allocations are counted");
    // Past the 65,535 searches after which the marks are cleared.
    for (int i = 0; i < 30'000; ++i) askEveryQuery(*world, scratch, random);
    require(allocations == whenWarm, "a warm scratch allocates nothing");

    const double length = world->route(scratch, harbors[0], harbors[1])->length;
    landbake::Status status = landbake::Status::OutOfMemory;
    for (long allowed = 0; status != landbake::Status::Ok; ++allowed) {
        landbake::Scratch cold;
        refusedFrom = allocations + allowed + 1;
        status = world->route(cold, harbors[0], harbors[1]).status;
        require(status == landbake::Status::OutOfMemory || (allowed > 0 && status == landbake::Status::Ok),
                "want of memory is reported");
        refusedFrom = -1;
        require(world->route(cold, harbors[0], harbors[1])->length == length, "the scratch recovers");
    }
}
