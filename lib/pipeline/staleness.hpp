#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/outputs.hpp"

namespace baker {

/// Each reason why the files in the folder are not what this call would write for this map, in words. The
/// build has no error, and its stages need not have run. Nothing is written.
std::vector<std::string> whyStale(const Build& build, const Call& call, const std::filesystem::path& folder);

}  // namespace baker
