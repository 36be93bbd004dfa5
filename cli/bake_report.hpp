#pragma once

#include <chrono>

#include "build/outputs.hpp"

namespace baker::cli {

/// What is said of a map once its files are in place. The build itself is too large to keep until then.
struct BakeReport {
    std::string name, problems;
    Counts counts;
    CacheUse cacheUse;
    std::chrono::duration<double> time;
};

std::string summaryOf(const BakeReport& report, const Outputs& outputs, const std::filesystem::path& folder);

/// What the scenes of one folder leave out, and what else there is to tell of them, a line each.
std::string notesOn(std::span<const Outputs> maps);

}  // namespace baker::cli
