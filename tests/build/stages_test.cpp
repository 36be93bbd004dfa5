#include "base/parallel.hpp"
#include "build/island_batches.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("progress rises to the whole") {
    for (const Depth depth : {Depth::Check, Depth::Whole}) {
        std::vector<double> shares;
        buildText("map.json", projectFile("samples/aegean.json"),
                  {[&](double share) { shares.push_back(share); }, depth});
        REQUIRE(shares.size() > 2);
        CHECK(shares.back() == 1);
        CHECK(std::ranges::is_sorted(shares));
    }
}

TEST_CASE("runs of islands cover the map, the largest first") {
    const Map map =
        buildText("map.json", projectFile("samples/philippines.json"), {.depth = Depth::Read}).map;
    std::vector<IslandRun> runs = runsOf(map.islands);
    REQUIRE(runs.size() > 2);
    CHECK(std::ranges::is_sorted(runs, std::greater{}, &IslandRun::vertices));
    std::ranges::sort(runs, {}, &IslandRun::first);
    std::size_t next = 0;
    for (const IslandRun& run : runs) CHECK(std::exchange(next, run.end) == run.first);
    CHECK(next == map.islands.size());
}

TEST_CASE("a failure in a loop within a loop reaches the caller") {
    const auto failOnce = [](std::size_t outer) {
        forEachIndex(100, [&](std::size_t inner) {
            if (outer == 3 && inner == 50) throw std::bad_alloc();
        });
    };
    CHECK_THROWS_AS(forEachIndex(8, failOnce), std::bad_alloc);
}

TEST_CASE("the samples have no mistake") {
    for (const char* sample : {"samples/LandPolygons.json", "samples/aegean.json",
                               "samples/every-field.jsonc", "samples/port.json", "samples/highlands.json"}) {
        CHECK_MESSAGE(codesOf(buildFile(std::filesystem::path(SOURCE_DIR) / sample, {})) == "", sample);
    }
}

}  // namespace baker::test
