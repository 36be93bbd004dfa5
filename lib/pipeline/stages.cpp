#include "pipeline/stages.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>
#include <numeric>

#include "island/island_stage.hpp"
#include "island/lods.hpp"
#include "sea/clear_water.hpp"
#include "sea/harbor_stage.hpp"
#include "sea/land_tree.hpp"
#include "sea/overlaps.hpp"
#include "sea/reachability.hpp"
#include "sea/shore_tree.hpp"
#include "sea/tangents.hpp"
#include "sea/water_mesh.hpp"

namespace baker {
namespace {

struct Task {
    std::size_t cost;  ///< About as long as an island of this many vertices takes.
    std::function<void(Diagnostics&)> run;
};
using Tasks = std::vector<Task>;

constexpr std::size_t harborCost = 30;

std::size_t costOf(const Tasks& tasks) {
    return std::transform_reduce(tasks.begin(), tasks.end(), std::size_t{0}, std::plus{},
                                 std::mem_fn(&Task::cost));
}

class Scheduler {
public:
    Scheduler(const RunOptions& options, std::size_t totalCost)
        : options_(options),
          arena_(options.jobs > 0 ? std::min(options.jobs, tbb::info::default_concurrency())
                                  : tbb::task_arena::automatic),
          totalCost_(totalCost) {}

    /// Runs the largest first, so that no long task is left to run alone at the end. The diagnostics come in
    /// the order of the tasks, whichever thread found them.
    Diagnostics run(const Tasks& tasks) {
        std::vector<std::size_t> order(tasks.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return tasks[i].cost; });
        std::vector<Diagnostics> found(tasks.size());
        std::atomic<std::size_t> next = 0;
        arena_.execute([&] {
            // TBB would hand out ranges in any order, so each call takes the next task instead.
            tbb::parallel_for(std::size_t{0}, tasks.size(), [&](std::size_t /*call*/) {
                const std::size_t i = order[next++];
                tasks[i].run(found[i]);
                advance(tasks[i].cost);
            });
        });
        Diagnostics all;
        for (Diagnostics& some : found) append(all, std::move(some));
        return all;
    }

private:
    void advance(std::size_t cost) {
        if (!options_.onProgress) return;
        const std::scoped_lock lock(progressMutex_);
        doneCost_ += cost;
        options_.onProgress(static_cast<double>(doneCost_) / static_cast<double>(totalCost_));
    }

    const RunOptions& options_;
    tbb::task_arena arena_;
    std::mutex progressMutex_;
    std::size_t totalCost_, doneCost_ = 0;
};

/// What needs the map alone. Each task writes its own part of the world.
Tasks landTasks(const Map& map, const Contacts& contacts, bool withLods, BakedWorld& world) {
    Tasks tasks;
    for (std::size_t i = 0; i < map.islands.size(); ++i) {
        tasks.push_back({vertexCount(map.islands[i].rings), [&, i, withLods](Diagnostics& found) {
                             BakedIsland& baked = world.islands[i] =
                                 bakeIsland(map.islands[i], map.settings, found);
                             if (withLods && !baked.surface.empty())
                                 baked.lods = buildLods(map.islands[i], baked);
                         }});
    }
    const std::size_t vertices = costOf(tasks) + 1;
    tasks.push_back(
        {vertices / 16, [&](Diagnostics& found) { found = checkOverlaps(map.islands, contacts); }});
    tasks.push_back({vertices / 16, [&](Diagnostics& /*found*/) { buildLandTree(world.land); }});
    tasks.push_back({vertices, [&](Diagnostics& /*found*/) { buildShoreTree(world.land, contacts); }});
    for (std::size_t i = 0; i < world.waters.size(); ++i) {
        tasks.push_back({vertices, [&, i](Diagnostics& /*found*/) {
                             world.waters[i] =
                                 toWaterMesh(clearWater(map.islands, map.settings.clearances[i]));
                             bakeTangents(world.waters[i]);
                         }});
    }
    return tasks;
}

/// What needs the docks and the land tree.
Tasks harborTasks(const Map& map, BakedWorld& world) {
    Tasks tasks;
    for (Harbor& harbor : world.harbors) {
        tasks.push_back({harborCost, [&](Diagnostics& found) {
                             const PlacedAnchor& dock = world.islands[harbor.island].anchors[harbor.dock];
                             bakeHarbor(harbor, map, dock, viewOf(world.land), found);
                         }});
    }
    return tasks;
}

}  // namespace

BakedWorld runStages(const Map& map, const RunOptions& options, Diagnostics& diagnostics) {
    BakedWorld world{std::vector<BakedIsland>(map.islands.size()),
                     findHarbors(map),
                     {.edges = edgeRecordsOf(map.islands)},
                     std::vector<WaterMesh>(map.settings.clearances.size())};
    const Contacts contacts(map.islands);
    const Tasks first = landTasks(map, contacts, options.withLods, world);
    const Tasks second = harborTasks(map, world);
    Scheduler scheduler(options, costOf(first) + costOf(second));
    append(diagnostics, scheduler.run(first));
    append(diagnostics, scheduler.run(second));
    append(diagnostics, checkReachability(map, world));
    return world;
}

}  // namespace baker
