#pragma once

#include <string>

#include "bench/detour_peer.hpp"

namespace baker::bench {

/// Rows of a table: how much longer than the shortest each side's routes are, and how near they come to land.
/// Throws when one of ours breaks the rules, or the two sides do not agree on the whole.
std::string compareRoutes(const Workload& workload, DetourPeer& detour);

}  // namespace baker::bench
