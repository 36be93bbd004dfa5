#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace baker::bench {

inline const std::string ourName = "landbake";

/// Registers timings with Google Benchmark, and turns the least of each into ratios.
class Results : public benchmark::BenchmarkReporter {
public:
    /// `run` does the work `count` times.
    void add(const std::string& work, const std::string& map, const std::string& side, std::size_t count,
             const std::function<void()>& run);

    /// A Markdown table.
    std::string table() const;
    /// For each kind of work, the faster peer's time over ours, on the map where that is least.
    std::string json() const;

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override;

private:
    struct Row {
        std::string work, map;
        std::map<std::string, double> seconds;  ///< By side.

        /// Nothing when a filter has left a side out.
        std::optional<double> ratio() const;
    };
    struct Entry {
        std::size_t row;
        std::string side;
        std::size_t count;
    };

    std::vector<Row> rows_;
    std::map<std::string, Entry> entries_;  ///< By the benchmark's name.
};

}  // namespace baker::bench
