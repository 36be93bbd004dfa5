// Times landbake against what a game would use instead. docs/performance.md has the figures.
//
// All sides run in one process on one thread, on the same questions. They take 41 turns in random order (3
// for the bake), and each side's fastest counts. Before any timing, every answer about land must agree with
// landbake's, and Detour's routes must agree to 5% in number and in mean length. A route of Detour's is two
// nearest-polygon look-ups, `findPath` and `findStraightPath`. Pairs with no route count on both sides.
//
// A route's excess is over the shortest for a 96-sided ship, whose clearance is true to 7 mm. That table
// leaves out pairs with an end within 24 m of land, or with no route.
#include <fmt/format.h>
#include <unistd.h>

#include <list>

#include "bench/land_peers.hpp"
#include "bench/results.hpp"
#include "bench/route_quality.hpp"

namespace baker::bench {
namespace {

class OurPeer : public LandPeer {
public:
    explicit OurPeer(const Workload& workload) : workload_(workload), world_(workload.world) {}

    void contains(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i)
            answers[i] = bool(world_.contains(workload_.points[i]));
    }
    void segment(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i)
            answers[i] = *world_.segmentBlocked(workload_.segments[i].from, workload_.segments[i].to);
    }
    void shore(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i)
            answers[i] = world_.shore(workload_.points[i])->distance;
    }

private:
    const Workload& workload_;
    const landbake::World& world_;
};

/// All sides on one map.
class Contest {
public:
    Contest(const std::filesystem::path& map, const std::filesystem::path& folder)
        : name_(map.stem().string()), workload_(prepare(map, folder)), answers_(workload_.points.size()) {
        peers_[ourName] = std::make_unique<OurPeer>(workload_);
        peers_["GEOS"] = geosPeer(workload_);
        peers_["Boost"] = boostPeer(workload_);
        try {
            detour_.emplace(workload_);
        } catch (const DetourGivesOut& limit) {
            fmt::print(stderr, "Detour gives out on {}: {}\n", name_, limit.what());
        }
    }

    void enter(Results& results) {
        enterLand(results, "contains", &LandPeer::contains);
        enterLand(results, "segment", &LandPeer::segment);
        enterLand(results, "shore", &LandPeer::shore);
        results.add("route", name_, ourName, workload_.voyages.size(), [this] {
            for (const auto [from, to] : workload_.voyages)
                benchmark::DoNotOptimize(workload_.world.route(scratch_, from, to));
        });
        if (detour_) {
            results.add("route", name_, "Detour", workload_.voyages.size(), [this] {
                for (const Leg voyage : workload_.voyages) benchmark::DoNotOptimize(detour_->route(voyage));
            });
        }
        enterOpen(results, "open", landbake::Trust::Verify);
        enterOpen(results, "open-trusted", landbake::Trust::Trusted);
        results.add("bake", name_, ourName, 1, [this] { bake(workload_); });
        if (detour_) results.add("bake", name_, "Recast", 1, [this] { DetourPeer{workload_}; });
    }

    std::string routeQuality() { return detour_ ? compareRoutes(workload_, *detour_) : ""; }

private:
    /// Throws unless each peer gives our answers.
    void enterLand(Results& results, const std::string& work,
                   void (LandPeer::*ask)(std::span<double>) const) {
        std::vector<double> ours(answers_.size());
        std::invoke(ask, peers_[ourName], ours);
        for (const auto& [side, peer] : peers_) {
            std::invoke(ask, peer, answers_);
            for (std::size_t i = 0; i < ours.size(); ++i) {
                // The peers' doubles may put a point that is exactly on the shore to either side of it.
                const Vec2 point = workload_.points[i];
                if (std::abs(answers_[i] - ours[i]) < 1e-6 ||
                    std::abs(workload_.world.shore(point)->distance) < 1e-9)
                    continue;
                throw std::runtime_error(fmt::format("{} on {} at [{}, {}]: {} says {}, and landbake {}",
                                                     work, name_, point.x, point.z, side, answers_[i],
                                                     ours[i]));
            }
            results.add(work, name_, side, ours.size(),
                        [this, ask, asked = peer.get()] { std::invoke(ask, asked, answers_); });
        }
    }

    void enterOpen(Results& results, const std::string& work, landbake::Trust trust) {
        const Vec2 point = workload_.points[0];
        const auto ours = [=, this] {
            return bool(landbake::World::open(workload_.land.c_str(), trust)->contains(point));
        };
        const auto theirs = [=, this] { return openWithGeos(workload_.map, point); };
        if (ours() != theirs())
            throw std::runtime_error("the first answers after opening " + name_ + " differ");
        results.add(work, name_, ourName, 1, [=] { benchmark::DoNotOptimize(ours()); });
        results.add(work, name_, "JSON and GEOS", 1, [=] { benchmark::DoNotOptimize(theirs()); });
    }

    std::string name_;
    Workload workload_;
    std::optional<DetourPeer> detour_;
    std::map<std::string, std::unique_ptr<LandPeer>> peers_;
    std::vector<double> answers_;
    landbake::Scratch scratch_;
};

void run(std::vector<std::string> maps, const std::filesystem::path& folder) {
    const bool wantsJson = std::erase(maps, "--json") > 0;
    if (maps.empty()) maps = {SOURCE_DIR "/samples/aegean.json", SOURCE_DIR "/samples/philippines.json"};
    Results results;
    std::list<Contest> contests;
    std::string quality =
        "| Map | Side | Routes found | Mean excess | Worst excess | Least clearance "
        "|\n|---|---|---|---|---|---|\n";
    for (const std::string& map : maps) {
        fmt::print(stderr, "checking that all sides agree on {}\n", map);
        contests.emplace_back(map, folder).enter(results);
        quality += contests.back().routeQuality();
    }
    fmt::print(stderr, "timing, which takes a few minutes\n");
    benchmark::RunSpecifiedBenchmarks(&results);
    fmt::print("{}", wantsJson ? results.json() : results.table() + "\n" + quality);
}

void printUsage() {
    fmt::print("usage: scripts/bench [--json] [--benchmark_filter=WORK/MAP/SIDE] [MAP...]\n");
}

}  // namespace
}  // namespace baker::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv, baker::bench::printUsage);
    const auto folder =
        std::filesystem::temp_directory_path() / ("landbake-bench-" + std::to_string(getpid()));
    int status = 0;
    try {
        baker::bench::run({argv + 1, argv + argc}, folder);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        status = 1;
    }
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
    return status;
}
