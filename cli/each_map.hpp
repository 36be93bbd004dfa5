#pragma once

#include <functional>
#include <string>

#include "commands.hpp"
#include "pipeline/build.hpp"

namespace baker::cli {

/// Builds each map under a progress bar, and hands it to `use` with whether it passed. A map that fails, or
/// cannot be read or written, does not stop the others.
Exit forEachMap(const MapFlags& flags, const std::function<void(const Build&, bool passed)>& use);

/// "2 errors, 1 warning", or "no problems".
std::string tally(const Diagnostics& diagnostics);

}  // namespace baker::cli
