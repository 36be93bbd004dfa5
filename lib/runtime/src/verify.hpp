// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/format.hpp>

namespace landbake::detail {

/// Whether every index points inside its section, and every number is one that the runtime can work with.
bool recordsAreSound(const Tables& tables) noexcept;

}  // namespace landbake::detail
