#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// Which harbours to plot routes between, as sorted pairs of indices with the lower first: every pair where
/// that makes at most about `budget`, and otherwise each with its nearest few, three at least.
std::vector<std::pair<std::size_t, std::size_t>> neighbourPairs(std::span<const Vec2> places,
                                                                std::size_t budget);

}  // namespace baker
