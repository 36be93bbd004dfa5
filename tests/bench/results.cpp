#include "bench/results.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace baker::bench {
namespace {

std::string inUnits(double seconds) {
    if (seconds < 1e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
    if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
    return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

}  // namespace

void Results::add(const std::string& work, const std::string& map, const std::string& side, std::size_t count,
                  const std::function<void()>& run) {
    if (rows_.empty() || rows_.back().work != work || rows_.back().map != map) rows_.push_back({work, map});
    const std::string name = fmt::format("{}/{}/{}", work, map, side);
    entries_[name] = {rows_.size() - 1, side, count};
    const auto time = [run](benchmark::State& state) {
        while (state.KeepRunning()) run();
    };
    // Among many short turns, each side gets one that nothing else disturbs. One bake is long enough by
    // itself.
    benchmark::RegisterBenchmark(name.c_str(), time)
        ->UseRealTime()
        ->Unit(benchmark::kSecond)
        ->MinTime(0.04)
        ->Repetitions(work == "bake" ? 3 : 41)
        ->ComputeStatistics("least",
                            [](const std::vector<double>& times) { return std::ranges::min(times); });
}

void Results::ReportRuns(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (run.aggregate_name != "least") continue;
        const Entry& entry = entries_.at(run.run_name.function_name);
        rows_[entry.row].seconds[entry.side] = run.GetAdjustedRealTime() / double(entry.count);
    }
}

std::optional<double> Results::Row::ratio() const {
    if (!seconds.contains(ourName) || seconds.size() < 2) return std::nullopt;
    double fastest = HUGE_VAL;
    for (const auto& [side, time] : seconds) fastest = side == ourName ? fastest : std::min(fastest, time);
    return fastest / seconds.at(ourName);
}

std::string Results::table() const {
    std::string text = "| Work | Map | landbake | Peers | Times as fast |\n|---|---|---|---|---|\n";
    for (const Row& row : rows_) {
        if (!row.seconds.contains(ourName)) continue;
        std::string peers;
        for (const auto& [side, time] : row.seconds) {
            if (side != ourName)
                peers += fmt::format("{}{} {}", peers.empty() ? "" : ", ", side, inUnits(time));
        }
        text +=
            fmt::format("| {} | {} | {} | {} | {} |\n", row.work, row.map, inUnits(row.seconds.at(ourName)),
                        peers, row.ratio() ? fmt::format("{:.1f}", *row.ratio()) : "");
    }
    return text;
}

std::string Results::json() const {
    nlohmann::ordered_json ratios = nlohmann::ordered_json::object();
    for (const Row& row : rows_) {
        // Scripts read `open` as the verified one.
        if (row.ratio() && row.work != "open-trusted")
            ratios[row.work] =
                std::min(ratios.value(row.work, HUGE_VAL), std::floor(*row.ratio() * 100) / 100);
    }
    return ratios.dump() + "\n";
}

}  // namespace baker::bench
