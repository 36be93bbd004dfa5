#pragma once

#include <span>
#include <vector>

#include <landbake/detail/land_format.hpp>

#include "source/map/contacts.hpp"

namespace baker {

/// The parts of the edges that have water on their right, in the edges' order. The rest are buried in other
/// islands, or lie against them.
std::vector<landbake::detail::StretchRecord> exposedStretches(
    std::span<const landbake::detail::EdgeRecord> edges, const Contacts& contacts);

}  // namespace baker
