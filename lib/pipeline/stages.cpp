#include "pipeline/stages.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <mutex>
#include <numeric>

#include "island/island_stage.hpp"
#include "sea/harbor_stage.hpp"
#include "sea/overlaps.hpp"

namespace baker {
namespace {

/// Work is counted in vertices. A harbour takes about as long as this many.
constexpr std::size_t harborCost = 30;

class Scheduler {
public:
    Scheduler(const RunOptions& options, std::size_t totalCost)
        : options_(options),
          arena_(options.jobs > 0 ? std::min(options.jobs, tbb::info::default_concurrency())
                                  : tbb::task_arena::automatic),
          totalCost_(totalCost) {}

    /// Calls `task(i, diagnostics)` for each cost, the largest first, so that no long task is left to run
    /// alone at the end. The diagnostics come in the order of i, whichever thread found them.
    template <class Task>
    Diagnostics run(const std::vector<std::size_t>& costs, Task task) {
        std::vector<std::size_t> order(costs.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return costs[i]; });
        std::vector<Diagnostics> found(costs.size());
        std::atomic<std::size_t> next = 0;
        arena_.execute([&] {
            // TBB would hand out ranges in any order, so each call takes the next task instead.
            tbb::parallel_for(std::size_t{0}, costs.size(), [&](std::size_t /*call*/) {
                const std::size_t i = order[next++];
                task(i, found[i]);
                advance(costs[i]);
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

}  // namespace

BakedWorld runStages(const Map& map, const RunOptions& options, Diagnostics& diagnostics) {
    BakedWorld world{std::vector<BakedIsland>(map.islands.size()), findHarbors(map)};
    std::vector<std::size_t> islandCosts;
    for (const Island& island : map.islands) islandCosts.push_back(island.vertexCount());
    const std::vector<std::size_t> harborCosts(world.harbors.size(), harborCost);
    Scheduler scheduler(options,
                        std::reduce(islandCosts.begin(), islandCosts.end(), harborCost * harborCosts.size()));

    append(diagnostics, scheduler.run(islandCosts, [&](std::size_t i, Diagnostics& found) {
        world.islands[i] = bakeIsland(map.islands[i], map.settings, found);
    }));

    const LandIndex land(map.islands);
    append(diagnostics, checkOverlaps(map.islands, land));
    append(diagnostics, scheduler.run(harborCosts, [&](std::size_t i, Diagnostics& found) {
        Harbor& harbor = world.harbors[i];
        bakeHarbor(harbor, map, world.islands[harbor.island].anchors[harbor.dock], land, found);
    }));
    return world;
}

}  // namespace baker
