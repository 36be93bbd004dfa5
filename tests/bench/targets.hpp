// Timing the tool as a process, and printing figures beside their targets.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <sstream>
#include <vector>

#include "support/large_maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

struct Cost {
    double seconds = HUGE_VAL, megabytes = 0;
};

/// A call of the tool, and a shell command to run before it.
struct Trial {
    std::string arguments, before = "true";
};

inline Cost costOf(const Sandbox& box, const Trial& trial) {
    if (box.run("rm -rf out page.html && " + trial.before).status != 0)
        throw std::runtime_error(trial.before + " failed");
    const auto start = std::chrono::steady_clock::now();
    const Ran ran = box.run("env time -f %M -o peak landbake " + trial.arguments);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    if (ran.status != 0) throw std::runtime_error(trial.arguments + ": " + ran.err.substr(0, 2000));
    return {time.count(), std::stod(box.read("peak")) * 1024 / 1e6};
}

/// The least time of each, and its most memory. Taking turns spreads any drift of the machine over all.
inline std::vector<Cost> costsOf(const Sandbox& box, const std::vector<Trial>& trials, int turns) {
    std::vector<Cost> costs(trials.size());
    for (int turn = 0; turn < turns; ++turn) {
        for (std::size_t i = 0; i < trials.size(); ++i) {
            const Cost cost = costOf(box, trials[i]);
            costs[i] = {std::min(costs[i].seconds, cost.seconds),
                        std::max(costs[i].megabytes, cost.megabytes)};
        }
    }
    return costs;
}

/// The map that the arguments name, or else twelve copies of the Philippines.
inline std::string worldFrom(const std::vector<std::string>& paths) {
    if (paths.empty()) return tiled(projectFile("samples/philippines.json"), 12);
    std::ostringstream text;
    if (paths.size() > 1 || !(text << std::ifstream(paths[0]).rdbuf()))
        throw std::runtime_error("name one map that can be read, or none");
    return text.str();
}

inline void printRow(const std::string& row) {
    fmt::print("| {} |\n", row);
    std::fflush(stdout);
}

inline void printHead(const std::string& head) {
    std::string rule = "|---|";
    for (const char letter : head) rule += letter == '|' ? "---|" : "";
    fmt::print("\n| {} |\n{}\n", head, rule);
}

enum class Bound { AtMost, AtLeast };

inline void printTarget(std::string_view what, double value, Bound bound, double target,
                        const std::string& from = "") {
    const bool isMet = bound == Bound::AtMost ? value <= target : value >= target;
    printRow(fmt::format("{} | {:.{}f} | {} {} | {} | {}", what, value,
                         value < 10    ? 2
                         : value < 100 ? 1
                                       : 0,
                         bound == Bound::AtMost ? "at most" : "at least", target,
                         isMet ? "met" : "**missed**", from));
}

inline std::string both(Cost a, Cost b) { return fmt::format("{:.2f} s and {:.2f} s", a.seconds, b.seconds); }

/// Prints the time of a rebake after an edit, over that of a bake with no cache into an empty folder.
inline void measureRebake(const Sandbox& box, const std::string& what, const std::string& before,
                          const std::string& after, double target) {
    box.write("before.json", before);
    box.write("after.json", after);
    costOf(box, {"bake map.json -o warm --cache cache", "rm -rf warm cache && cp before.json map.json"});
    const std::string restore =
        "if test -d kept; then rm -r warm cache && cp -r kept/* .; else mkdir kept && cp -r warm cache kept; "
        "fi && sync";
    const std::vector<Cost> costs =
        costsOf(box,
                {{"bake map.json -o cold -j 2", "rm -rf cold && cp after.json map.json && sync"},
                 {"bake map.json -o warm -j 2 --cache cache", restore}},
                3);
    if (box.contents("cold") != box.contents("warm")) throw std::runtime_error("the cache changed the bytes");
    std::filesystem::remove_all(box / "kept");
    printTarget(what, costs[1].seconds / costs[0].seconds, Bound::AtMost, target, both(costs[1], costs[0]));
}

}  // namespace baker::test
