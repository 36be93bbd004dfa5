#pragma once

#include <functional>
#include <string>

#include "base/parallel.hpp"
#include "build/build.hpp"
#include "commands.hpp"
#include "terminal.hpp"

namespace baker::cli {

/// Builds maps as the flags say. While it lives, the whole process keeps to their `--jobs`.
class Builder {
public:
    explicit Builder(const BuildFlags& flags);

    /// Under a progress bar. Throws `CallError` when the file cannot be read.
    Build build(const std::filesystem::path& map);
    /// Builds maps that are checked as one.
    std::vector<Build> buildAsOne(const std::vector<std::filesystem::path>& maps);

private:
    RunOptions optionsFor(std::optional<ProgressBar>& bar);

    const BuildFlags& flags_;
    JobLimit jobs_;
    std::optional<Cache> cache_;
};

/// Whether the map has no error, nor a warning under --strict.
bool passes(const Build& build, const BuildFlags& flags);

/// Runs a job for each of a call's files. One that fails has its error printed, and does not stop the others.
Exit gravestOf(std::size_t count, const std::function<Exit(std::size_t)>& run);

/// Builds each map, and hands it to `use` with whether it passed. A map that fails, or
/// cannot be read or written, does not stop the others.
Exit forEachMap(const MapFlags& flags, const std::function<void(Build&, bool passed)>& use);

/// A line for each check that was not run.
std::string uncheckedText(const Build& build);

/// "2 errors, 1 warning", or "no problems".
std::string tally(const Diagnostics& diagnostics);

}  // namespace baker::cli
