// The benchmark of scale: the tool as a process, on long coasts, a world, its cache, and awkward maps.
// docs/performance.md has the figures. Name `targets`, `rebakes`, `tenfold`, `imports`, `growth` or `awkward`
// to run that part alone. An import's time includes the check of the map that it writes.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

#include "bench/growing_maps.hpp"
#include "bench/growing_sources.hpp"
#include "bench/program.hpp"
#include "bench/targets.hpp"
#include "support/large_maps.hpp"

namespace baker::test {
namespace {

double verticesIn(const Sandbox& box, const std::string& name) {
    return nlohmann::json::parse(box.read("out/" + name + ".manifest.json")).at("counts").at("vertices");
}

void measureCoasts(const Sandbox& box) {
    box.write("short.json", longCoast(1'000));
    box.write("long.json", longCoast(10'000));
    const std::vector<Cost> costs =
        costsOf(box, {{"bake short.json -o out -j 1"}, {"bake long.json -o out -j 1"}}, 5);
    printTarget("A coast of 10,000 vertices: time to that of 1,000", costs[1].seconds / costs[0].seconds,
                Bound::AtMost, 20, both(costs[1], costs[0]));
    printTarget("Its memory, MB", costs[1].megabytes, Bound::AtMost, 500);
}

void measureWorld(const Sandbox& box) {
    box.write("philippines.json", projectFile("samples/philippines.json"));
    const Cost small = costsOf(box, {{"bake philippines.json -o out -j 2"}}, 5)[0];
    const double fewVertices = verticesIn(box, "philippines");
    const std::vector<Cost> costs = costsOf(
        box, {{"bake world.json -o out -j 1", "rm -rf out"}, {"bake world.json -o out -j 2", "rm -rf out"}},
        3);
    printTarget("The world: time for each vertex to the Philippines'",
                costs[1].seconds / verticesIn(box, "world") / (small.seconds / fewVertices), Bound::AtMost, 2,
                both(costs[1], small));
    printTarget("Its memory, MB", costs[1].megabytes, Bound::AtMost, 1500);
    printTarget("Its `.land`, MB",
                static_cast<double>(std::filesystem::file_size(box / "out/world.land")) / 1e6, Bound::AtMost,
                35);
    printTarget("Time with 1 job to that with 2", costs[0].seconds / costs[1].seconds, Bound::AtLeast, 1.7,
                both(costs[0], costs[1]));
}

void measureRebakes(const Sandbox& box) {
    printHead("With `--cache`, to a cold bake | Measured | Target | | From");
    const std::string world = box.read("world.json");
    const std::string bare = withoutRoutes(world);
    measureRebake(box, "Nothing changed", world, world, 0.05);
    measureRebake(box, "One vertex moved, with no routes", bare, withVertexMoved(bare), 0.2);
    measureRebake(box, "One vertex moved, with routes", world, withVertexMoved(world), 0.25);
    nlohmann::json highlands = nlohmann::json::parse(projectFile("samples/highlands.json"));
    const std::string unedited = highlands.dump();
    highlands["islands"][0]["properties"]["note"] = "edited";
    measureRebake(box, "One island's `properties` changed, in `highlands.json`", unedited, highlands.dump(),
                  0.25);
}

void measureTargets(const Sandbox& box) {
    printHead("What | Measured | Target | | From");
    measureCoasts(box);
    measureWorld(box);
}

void measureTenfold(const Sandbox& box) {
    struct Kind {
        const char* things;
        nlohmann::json (*mapWith)(int);
        int few;
        const char* flags = "";
    };
    printHead("Ten times as many | Times as long | Target | | From");
    for (const Kind& kind : {Kind{"Vertices of a round coast", growing::roundCoast, 1'000},
                             {"Movers", growing::movers, 30, "--world"},
                             {"One-way passages", growing::oneWays, 300, "--world"},
                             {"Timed gates", growing::timedGates, 300, "--world"},
                             {"Regions that meet at a point", growing::regionsRoundAPoint, 100}}) {
        box.write("few.json", kind.mapWith(kind.few).dump());
        box.write("many.json", kind.mapWith(10 * kind.few).dump());
        const auto bake = [&](const char* map) {
            return Trial{fmt::format("bake {} -o out -j 1 {}", map, kind.flags)};
        };
        const std::vector<Cost> costs = costsOf(box, {bake("few.json"), bake("many.json")}, 5);
        printTarget(fmt::format("{}, from {}", kind.things, kind.few), costs[1].seconds / costs[0].seconds,
                    Bound::AtMost, 15, both(costs[1], costs[0]));
    }
}

void measureImports(const Sandbox& box) {
    struct Kind {
        const char* things;
        std::string (*fileWith)(int);
        int few;
        const char* flags = "--force";
    };
    printHead("Ten times as many to import | Times as long | Target | | From");
    for (const Kind& kind :
         {Kind{"GeoJSON cells", growing::geoJsonCells, 10'000, "--force --where land=true"},
          {"Tiles", growing::paintedTiles, 100'000},
          {"Tiled islands, with an anchor and a feature", growing::tiledObjects, 400},
          {"The same, with `--update`", growing::tiledObjects, 400, "--update"},
          {"SVG paths", growing::svgPaths, 100},
          {"Pixels of a mask", growing::maskPixels, 1'000'000}}) {
        box.write("few", kind.fileWith(kind.few));
        box.write("many", kind.fileWith(10 * kind.few));
        const auto trialOf = [&](const char* file) {
            return Trial{fmt::format("import {0} -o {0}.json {1}", file, kind.flags)};
        };
        const std::vector<Cost> costs = costsOf(box, {trialOf("few"), trialOf("many")}, 3);
        printTarget(fmt::format("{}, from {}", kind.things, kind.few), costs[1].seconds / costs[0].seconds,
                    Bound::AtMost, 15, both(costs[1], costs[0]));
    }
}

/// `diff` compares MAP.json with MAP-new.json.
void compareSizes(const Sandbox& box, const std::string& head, const std::string& few,
                  const std::string& many) {
    printHead(head + " | Times as long");
    for (const std::string_view call :
         {"validate {0}.json", "bake {0}.json -o out", "export {0}.json -o out --engine unity",
          "preview {0}.json -o page.html", "diff {0}.json {0}-new.json --svg page.html"}) {
        const std::vector<Cost> costs = costsOf(
            box, {{fmt::format(fmt::runtime(call), few)}, {fmt::format(fmt::runtime(call), many)}}, 1);
        printRow(fmt::format("`{}` | {:.1f} s, {:.0f} MB | {:.1f} s, {:.0f} MB | {:.1f}",
                             call.substr(0, call.find(' ')), costs[0].seconds, costs[0].megabytes,
                             costs[1].seconds, costs[1].megabytes, costs[1].seconds / costs[0].seconds));
    }
}

void measureGrowth(const Sandbox& box) {
    box.write("worlds.json", tiled(box.read("world.json"), 10));
    for (const std::string name : {"world", "worlds"})
        box.write(name + "-new.json", withVertexMoved(box.read(name + ".json")));
    compareSizes(box, "Command | The world | Ten worlds", "world", "worlds");
    for (const int count : {10'000, 100'000}) {
        box.write(fmt::format("{}.json", count), smallIslands(count));
        box.write(fmt::format("{}-new.json", count), smallIslands(count, false, 3));
    }
    compareSizes(box, "Command | 10,000 small islands | 100,000", "10000", "100000");
}

void measureAwkward(const Sandbox& box) {
    printHead("Awkward map | `bake` | Memory");
    for (const auto& [name, map] : {std::pair{"1,000 islands on one spot", pileOfIslands(1'000)},
                                    {"A comb of 2,000 teeth", comb(2'000)},
                                    {"1,000 slivers of 1 mm", slivers(1'000)},
                                    {"10,000 harbours", smallIslands(10'000, true)}}) {
        box.write("awkward.json", map);
        const Cost cost = costOf(box, {"bake awkward.json -o out"});
        printRow(fmt::format("{} | {:.1f} s | {:.0f} MB", name, cost.seconds, cost.megabytes));
    }
}

void run(std::vector<std::string> words) {
    std::vector<void (*)(const Sandbox&)> parts;
    if (std::erase(words, "targets") > 0) parts.push_back(measureTargets);
    if (std::erase(words, "rebakes") > 0) parts.push_back(measureRebakes);
    if (std::erase(words, "tenfold") > 0) parts.push_back(measureTenfold);
    if (std::erase(words, "imports") > 0) parts.push_back(measureImports);
    if (std::erase(words, "growth") > 0) parts.push_back(measureGrowth);
    if (std::erase(words, "awkward") > 0) parts.push_back(measureAwkward);
    if (parts.empty())
        parts = {measureTargets, measureRebakes, measureTenfold,
                 measureImports, measureGrowth,  measureAwkward};
    const Sandbox box;
    box.write("world.json", worldFrom(words));
    for (const auto measure : parts) measure(box);
}

}  // namespace
}  // namespace baker::test

int main(int argc, char** argv) { return baker::bench::statusOf(baker::test::run, argc, argv); }
