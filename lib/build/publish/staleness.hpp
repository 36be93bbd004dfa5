#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/file_calls.hpp"
#include "build/outputs.hpp"

namespace baker {

/// Each reason why the files in the folder are not what this call would write for this map, in words. The
/// build has no error, and its stages need not have run. Nothing is written. A call that is replacing the
/// files is waited for.
std::vector<std::string> whyStale(const Build& build, const Call& call, const std::filesystem::path& folder,
                                  const OnWait& onWait = {});

}  // namespace baker
