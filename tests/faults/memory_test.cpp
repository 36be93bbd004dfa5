#include <fmt/format.h>

#include <limits>

#include "faults/rebake.hpp"

namespace baker::test {
namespace {

const std::string preloaded = "LD_PRELOAD='" REFUSING_MALLOC "' ";

/// Gives the new map a model, so that Assimp runs too, and islands enough to keep a second thread busy.
struct ShortOfMemory : Rebake {
    explicit ShortOfMemory(const std::string& command, int islands = 1) : Rebake(command) {
        std::string text = squareIsland(R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}])");
        for (int i = 1; i < islands; ++i)
            text += "," + islandText(fmt::format("i{}", i), "Big", rectangle(i * 400, 0, i * 400 + 200, 200));
        write("new/map.json", mapText(text, R"({"prefabs": {"Dock": "dock.obj"}})"));
        for (const std::string file : {"dock.obj", "town.mtl"})
            write("new/" + file, projectFile("samples/models/" + file));
        REQUIRE(run(call("new", "new/out")).status == 0);
        newTree = tree("new/out");
    }

    long allocations() const {
        reset();
        const std::string said = run(preloaded + call("new")).out;
        return std::stol(said.substr(said.find(' ')));
    }

    /// The bake ends with the right bytes, or says that it failed. True in that case.
    bool failsCleanly(const std::string& prefix) const {
        reset();
        const Ran ran = run("timeout --signal=KILL 60 env " + prefix + " " + call("new"));
        INFO(prefix, ": ", ran.err);
        if (ran.status == 0) {
            CHECK(tree() == newTree);
            return false;
        }
        CHECK(ran.status == 2);
        CHECK((has(ran.err, "memory") || has(ran.err, "pthread_create")));
        if (tree() != oldTree) checkPromises();
        return true;
    }

    bool failsCleanlyRefused(long first, long last, const std::string& more = "") const {
        return failsCleanly(fmt::format("{}REFUSE_FROM={} REFUSE_TO={} {}", preloaded, first, last, more));
    }
};

constexpr long forGood = std::numeric_limits<long>::max();

bool hasSeveralCores(const Sandbox& box) { return std::stoi(box.run("env -i nproc").out) > 1; }

}  // namespace

TEST_CASE("memory that runs out anywhere in a bake is reported, and never gives other bytes") {
    const ShortOfMemory box(plainBake);
    const long count = box.allocations();
    int failed = 0;
    // Libraries hide one failure more readily than many.
    for (long number = 1; number < count; number += count / 100)
        failed += box.failsCleanlyRefused(number, number) ? 1 : 0;
    CHECK(failed > 80);
    // The last few hundred are those of publishing.
    for (long back = 1; back < 600; back += 17) CHECK(box.failsCleanlyRefused(count - back, forGood));
}

TEST_CASE("so is memory that runs out on a worker thread, and a thread that cannot start") {
    const ShortOfMemory box("bake --jobs 2", 150);
    int failed = 0;
    for (long number = 1; number < 5000; number *= 3)
        failed += box.failsCleanlyRefused(number, forGood, "REFUSE_WORKERS=1") ? 1 : 0;
    CHECK((failed > 0) == hasSeveralCores(box));
    CHECK(box.failsCleanly("strace -o trace -e trace=/^clone -e inject=/^clone:error=EAGAIN") ==
          hasSeveralCores(box));
}

TEST_CASE("so is a real limit on memory, from the least that starts the tool to the least that bakes") {
    const ShortOfMemory box("bake --jobs 2");
    const auto limit = [](int step) { return fmt::format("prlimit --as={} ", step * 512L * 1024); };
    int step = 16;
    // Debian 13's OpenSSL hangs before `main` if its first allocation fails.
    while (box.run("timeout 10 " + limit(step) + "landbake --version").status != 0) REQUIRE(++step < 1000);
    const int first = step;
    while (box.failsCleanly(limit(step))) REQUIRE(++step < 1000);
    CHECK(step > first);
}

}  // namespace baker::test
