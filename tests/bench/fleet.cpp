// The benchmark of fleets: sea trials that are judged by their tracks, and the cost of an update against
// DetourCrowd. docs/performance.md has the figures. `--seeds` and `--minutes` set the length of the first
// part, and `--crowd-seconds` that of the second; a 0 leaves that part out.
//
// `landbake sail` runs 60 ships of its three usual sizes for each seed, and support/track_judge.hpp judges
// them. Each fault goes to standard error, with the command that repeats it. Tracks hold no orders, so a
// trader's time comes from the tool's own report. The grotto has no harbours, so its ships sail round the
// cave and not in it.
//
// For the updates, ships sail between 1,000 points that lie 25 to 64 m off the coasts, and each gets its next
// goal when it arrives. The sides take turns of one simulated second. Every update counts, from the first, in
// which all ships want a route. A fleet's update is `report` for each ship, `update` with the default search
// budget, the new orders, `move`, and `state` for each ship. DetourCrowd's does the like, with its default
// obstacle avoidance; its agents have no turning circle, and arrive within two radii of their goals. The
// arrivals and the mean speed show that each side does its work.
#include <nlohmann/json.hpp>

#include <ctime>
#include <functional>
#include <set>

#include "bench/crowds.hpp"
#include "bench/program.hpp"
#include "bench/targets.hpp"
#include "support/track_judge.hpp"

namespace baker::bench {
namespace {

namespace judge = test::judge;
using test::Bound;
using test::printTarget;

struct Options {
    int seeds = 10, minutes = 60, crowdSeconds = 600;
};

Options optionsOf(const std::vector<std::string>& words) {
    Options options;
    const std::map<std::string, int*> flags = {{"--seeds", &options.seeds},
                                               {"--minutes", &options.minutes},
                                               {"--crowd-seconds", &options.crowdSeconds}};
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const std::string value = i + 1 < words.size() ? words[i + 1] : "";
        if (!flags.contains(words[i]) || value.empty() || value.size() > 6 ||
            value.find_first_not_of("0123456789") != std::string::npos)
            throw std::runtime_error(
                "usage: scripts/bench fleet [--seeds 10] [--minutes 60] [--crowd-seconds 600]");
        *flags.at(words[i]) = std::stoi(value);
    }
    return options;
}

/// Over all seeds of one map.
struct Tally {
    std::size_t grounded = 0, stuck = 0, collisions = 0, impossible = 0, failedRuns = 0, trips = 0;
    double ratioSum = 0;
};

std::size_t shipsIn(const judge::Faults& faults) {
    std::set<std::uint32_t> ships;
    for (const judge::Fault& fault : faults) ships.insert(fault.ship);
    return ships.size();
}

void addTrial(const test::Sandbox& box, const std::string& call, const judge::Shores& shores, int minutes,
              Tally& tally) {
    const test::Ran ran = box.run("rm -f ships.csv && " + call + " --json --track ships.csv");
    if (ran.status > 1 || ran.out.empty()) throw std::runtime_error(call + ": " + ran.err);
    judge::Tracks tracks = judge::readTracks(box.read("ships.csv"));
    const auto isWhole = [&](const judge::Track& track) { return int(track.fixes.size()) >= 60 * minutes; };
    if (std::ranges::count_if(tracks, isWhole) != 60) throw std::runtime_error(call + ": tracks are missing");
    judge::setUsualSpeeds(tracks);

    const judge::Faults groundings = judge::groundings(tracks, shores);
    const judge::Faults stuck = judge::stuckShips(tracks);
    const judge::Faults collisions = judge::collisions(tracks);
    const judge::Faults impossible = judge::impossibleMoves(tracks);
    const std::string faults = judge::describe(groundings) + judge::describe(stuck) +
                               judge::describe(collisions) + judge::describe(impossible);
    if (!faults.empty() || ran.status != 0) fmt::print(stderr, "{} (exit {})\n{}", call, ran.status, faults);
    tally.grounded += shipsIn(groundings);
    tally.stuck += stuck.size();
    tally.collisions += collisions.size();
    tally.impossible += impossible.size();
    tally.failedRuns += ran.status == 0 ? 0 : 1;

    const nlohmann::json trips = nlohmann::json::parse(ran.out).at("trips");
    const std::size_t count = trips.at("count");
    tally.trips += count;
    if (count > 0) tally.ratioSum += double(count) * trips.at("meanRatio").get<double>();
}

Tally sailOn(const test::Sandbox& box, const std::string& map, const Options& options) {
    const std::string file = "out/" + map + ".land";
    const auto world = landbake::World::open((box / file).c_str());
    if (!world) throw std::runtime_error(describe(world.status));
    judge::Shores shores = judge::shoresOf(*world);
    std::ranges::copy(judge::barriersOf(*world), std::back_inserter(shores));
    Tally tally;
    for (int seed = 1; seed <= options.seeds; ++seed) {
        addTrial(
            box,
            fmt::format("landbake sail {} --ships 60 --minutes {} --seed {}", file, options.minutes, seed),
            shores, options.minutes, tally);
    }
    return tally;
}

void printTrials(const test::Sandbox& box, const Options& options) {
    test::costOf(box, {"bake samples/LandPolygons.json samples/aegean.json samples/philippines.json "
                       "samples/world/bay.json samples/world/grotto.json -o out",
                       "ln -s '" SOURCE_DIR "/samples' samples"});
    std::vector<Tally> tallies;
    for (const char* map : {"LandPolygons", "aegean", "philippines", "bay", "grotto"})
        tallies.push_back(sailOn(box, map, options));

    test::printHead(fmt::format(
        "60 ships, {} minutes, {} seeds | Reference | Aegean | Philippines | Bay | Grotto | Target | ",
        options.minutes, options.seeds));
    const auto printRow = [&](std::string row, int decimals, double target, auto figureOf) {
        bool isMet = true;
        for (const Tally& tally : tallies) {
            const auto figure = double(std::invoke(figureOf, tally));
            row += std::isnan(figure) ? " | none" : fmt::format(" | {:.{}f}", figure, decimals);
            isMet = isMet && figure <= target;
        }
        test::printRow(fmt::format("{} | {}{} | {}", row, target > 0 ? "at most " : "", target,
                                   isMet ? "met" : "**missed**"));
    };
    const double hours = options.seeds * options.minutes / 60.0;
    printRow("Ships whose hull touches land", 0, 0, &Tally::grounded);
    printRow("Ships that stay within 2.5 turning radii for five minutes", 0, 0, &Tally::stuck);
    printRow("Collisions in an hour", 1, 1,
             [&](const Tally& tally) { return double(tally.collisions) / hours; });
    printRow("A trader's time, to its route's length at full speed", 2, 1.25,
             [](const Tally& tally) { return tally.ratioSum / double(tally.trips); });
    printRow("Moves that no ship could make", 0, 0, &Tally::impossible);
    printRow("Runs that `landbake sail` itself fails", 0, 0, &Tally::failedRuns);
}

/// This thread's own, so that a frame is not charged for the time that others had the processor.
double microsecondsUsed() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) * 1e6 + double(now.tv_nsec) / 1e3;
}

struct Side {
    std::string name;
    std::size_t ships = 0;
    std::unique_ptr<Crowd> crowd;
    double total = 0, slowest = 0;  ///< Microseconds.
    std::size_t frames = 0;

    void runASecond() {
        for (int i = 0; i < 60; ++i, ++frames) {
            const double start = microsecondsUsed();
            crowd->advance();
            const double time = microsecondsUsed() - start;
            total += time;
            slowest = std::max(slowest, time);
        }
    }
    double mean() const { return total / double(frames); }
};

void printUpdates(const Workload& workload, int seconds) {
    DetourPeer detour(workload);
    const std::vector<Vec2> stops = drawStops(workload, detour, 1000);
    std::array sides{
        Side{"A fleet of 1,000", 1000, std::make_unique<FleetCrowd>(workload.world, stops, 1000)},
        Side{"A fleet of 100", 100, std::make_unique<FleetCrowd>(workload.world, stops, 100)},
        Side{"A DetourCrowd of 1,000", 1000, std::make_unique<DetourCrowd>(detour, stops, 1000)}};
    // Taking turns spreads any drift of the machine over all.
    for (int second = 0; second < seconds; ++second) {
        for (Side& side : sides) side.runASecond();
    }

    const std::string map = fmt::format("`{}`, {} s", workload.map.filename().string(), seconds);
    test::printHead(map + " | Mean update | Slowest | Arrivals | Mean speed, of full");
    for (const Side& side : sides) {
        test::printRow(fmt::format("{} | {:.0f} µs | {:.0f} µs | {} | {:.0f}%", side.name, side.mean(),
                                   side.slowest, side.crowd->arrivals,
                                   100 * side.crowd->speedSum / double(side.frames * side.ships)));
    }
    test::printHead(map + " | Measured | Target | | From");
    const auto printRatio = [&](const char* what, const Side& other, double target) {
        printTarget(what, sides[0].mean() / other.mean(), Bound::AtMost, target,
                    fmt::format("{:.0f} µs and {:.0f} µs", sides[0].mean(), other.mean()));
    };
    printRatio("An update of 1,000 ships, to DetourCrowd's", sides[2], 1);
    printRatio("An update of 1,000 ships, to one of 100", sides[1], 12);
}

void run(const Options& options) {
    const test::Sandbox box;
    if (options.seeds > 0 && options.minutes > 0) printTrials(box, options);
    if (options.crowdSeconds == 0) return;
    for (const char* map : {SOURCE_DIR "/samples/aegean.json", SOURCE_DIR "/samples/philippines.json"})
        printUpdates(prepare(map, box / "crowds"), options.crowdSeconds);
}

}  // namespace
}  // namespace baker::bench

int main(int argc, char** argv) {
    using namespace baker::bench;
    return statusOf([](const std::vector<std::string>& words) { run(optionsOf(words)); }, argc, argv);
}
