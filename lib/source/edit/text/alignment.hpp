#pragma once

#include <optional>
#include <vector>

#include "source/reader/schema.hpp"

namespace baker {

/// For each element of the array `after`, the element of `before` that it was, if any: the one with its id or
/// its value, or else the next that is left over.
std::vector<std::optional<std::size_t>> originsOfElements(const Json& before, const Json& after);

}  // namespace baker
