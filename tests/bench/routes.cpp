// The benchmark of routes from coast to coast, against Detour, among obstacles and on a world.
// docs/performance.md has the figures.
//
// A route's time is the least of 3 to 7. "Another size" is 1 mm more than the listed clearance. Detour cannot
// hold the world, which needs 300 tiles of up to 16,384 polygons: more than its 32-bit references can number.
#include <malloc.h>

#include <functional>
#include <numeric>

#include "bench/detour_peer.hpp"
#include "bench/program.hpp"
#include "bench/targets.hpp"

namespace baker::bench {
namespace {

using test::Bound;
using test::printTarget;

constexpr std::size_t voyageCount = 1000;

/// At sea, within 45 m of a vertex.
Vec2 drawOffCoast(const landbake::World& world, std::span<const Vec2> vertices, landbake::Random& random) {
    for (;;) {
        const Vec2 off{90 * random.share() - 45, 90 * random.share() - 45};
        const Vec2 point = toMetres(toGrid(vertices[random.next() % vertices.size()] + off));
        if (length(off) <= 45 && !world.contains(point)) return point;
    }
}

std::vector<Leg> coastToCoast(const landbake::World& world) {
    std::vector<Vec2> vertices;
    for (const landbake::Island island : world.islands()) {
        for (const Vec2 vertex : island.polygon()) vertices.push_back(vertex);
    }
    landbake::Random random{1};
    std::vector<Leg> voyages;
    while (voyages.size() < voyageCount)
        voyages.push_back({drawOffCoast(world, vertices, random), drawOffCoast(world, vertices, random)});
    return voyages;
}

using Sailor = std::function<void(Leg)>;
using Times = std::vector<double>;

/// For each sailor, the least microseconds that each voyage took. Taking turns spreads any drift of the
/// machine over all.
std::vector<Times> timesOf(std::span<const Leg> voyages, const std::vector<Sailor>& sailors, int turns) {
    std::vector<Times> times(sailors.size(), Times(voyages.size(), HUGE_VAL));
    for (std::size_t turn = 0; turn < std::size_t(turns) * sailors.size(); ++turn) {
        const std::size_t sailor = turn % sailors.size();
        for (std::size_t i = 0; i < voyages.size(); ++i) {
            const auto start = std::chrono::steady_clock::now();
            sailors[sailor](voyages[i]);
            const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
            times[sailor][i] = std::min(times[sailor][i], time.count());
        }
    }
    return times;
}

double meanOf(const Times& times) { return std::reduce(times.begin(), times.end()) / double(times.size()); }

void printRatio(const std::string& what, double first, double second, Bound bound, double target) {
    printTarget(what, first / second, bound, target, fmt::format("{:.1f} µs and {:.1f} µs", first, second));
}

/// Gives Detour's mean.
double measureAgainstDetour(const Workload& workload) {
    DetourPeer detour(workload);
    landbake::Scratch scratch;
    const auto ours = [&](double clearance) {
        return [&, clearance](Leg leg) { (void)workload.world.route(scratch, leg.from, leg.to, clearance); };
    };
    const std::vector<Times> times =
        timesOf(coastToCoast(workload.world),
                {[&](Leg leg) { detour.route(leg); }, ours(routeClearance), ours(routeClearance + 0.001)}, 7);
    const std::string map = "`" + workload.map.filename().string() + "`: Detour's mean to that of ";
    printRatio(map + "a listed size", meanOf(times[0]), meanOf(times[1]), Bound::AtLeast, 5);
    printRatio(map + "another size", meanOf(times[0]), meanOf(times[2]), Bound::AtLeast, 1);
    return meanOf(times[0]);
}

void measureAmongObstacles(const Workload& workload) {
    landbake::SeaObstacles obstacles;
    for (std::uint32_t id = 0; id < 200; ++id) obstacles.putCircle(id, workload.voyages[id].from, 150);
    const landbake::World& world = workload.world;
    landbake::Scratch scratch;
    const std::vector<Times> times =
        timesOf(coastToCoast(world),
                {[&](Leg leg) { (void)world.route(scratch, {.obstacles = &obstacles}, leg.from, leg.to); },
                 [&](Leg leg) { (void)world.route(scratch, leg.from, leg.to); }},
                3);
    const auto slowest = std::size_t(std::ranges::max_element(times[0]) - times[0].begin());
    printRatio("Among 200 obstacles of radius 150 m: the slowest, to the same route without them",
               times[0][slowest], times[1][slowest], Bound::AtMost, 10);
}

double megabytesHeld() { return double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6; }

void measureWorld(const test::Sandbox& box, const std::string& map, double detoursMean) {
    box.write("world.json", map);
    test::costOf(box, {"bake world.json -o out"});
    const auto world = landbake::World::open((box / "out/world.land").c_str());
    if (!world) throw std::runtime_error(describe(world.status));
    const std::vector<Leg> voyages = coastToCoast(*world);
    landbake::Scratch scratch;
    Times times = timesOf(voyages, {[&](Leg leg) { (void)world->route(scratch, leg.from, leg.to); }}, 3)[0];
    const double withScratch = megabytesHeld();
    scratch = {};
    const double ofScratch = withScratch - megabytesHeld();

    std::ranges::sort(times);
    const double percentile = times[times.size() * 99 / 100 - 1];
    printRatio("The world: 99th percentile, to Detour's mean on the Philippines", percentile, detoursMean,
               Bound::AtMost, 20);
    printRatio("Its slowest of 1,000, to that percentile", times.back(), percentile, Bound::AtMost, 3);
    printTarget("A `Scratch` there, MB", ofScratch, Bound::AtMost, 4);
    printTarget("Its `.land`, MB", double(std::filesystem::file_size(box / "out/world.land")) / 1e6,
                Bound::AtMost, 35);
    measureRebake(box, "Its rebake after one vertex, to a cold bake", map, test::withVertexMoved(map), 0.25);
}

void run(const std::vector<std::string>& paths) {
    const std::string world = test::worldFrom(paths);
    const test::Sandbox box;
    test::printHead("From coast to coast | Measured | Target | | From");
    const Workload aegean = prepare(SOURCE_DIR "/samples/aegean.json", box / "samples");
    measureAgainstDetour(aegean);
    const double detoursMean =
        measureAgainstDetour(prepare(SOURCE_DIR "/samples/philippines.json", box / "samples"));
    measureAmongObstacles(aegean);
    measureWorld(box, world, detoursMean);
}

}  // namespace
}  // namespace baker::bench

int main(int argc, char** argv) { return baker::bench::statusOf(baker::bench::run, argc, argv); }
