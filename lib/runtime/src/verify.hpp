// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/format.hpp>

namespace landbake::detail {

/// Whether every index points inside its section, and every number is one that the runtime can work with.
bool recordsAreSound(const Tables& tables) noexcept;

bool landIsSound(const Land& land, std::size_t islands) noexcept;
bool waterIsSound(const Water& water) noexcept;

inline bool isWithin(std::int32_t limit, Point point) {
    return (point.x >= -limit) & (point.x <= limit) & (point.z >= -limit) & (point.z <= limit);
}

}  // namespace landbake::detail
