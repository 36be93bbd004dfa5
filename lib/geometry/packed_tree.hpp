#pragma once

#include <vector>

#include <landbake/detail/packed_tree.hpp>

#include "base/plane.hpp"

namespace baker {

struct PackedTree {
    std::vector<landbake::detail::BoxRecord> boxes;
    std::vector<std::uint32_t>
        order;  ///< The things, leaf by leaf. Neighbours on the map are near each other in it.
};

/// Over things with these boxes, each halved across the longer extent of their centres, on any one scale.
PackedTree packTree(std::span<const landbake::detail::BoxRecord> boxes, std::span<const Vec2> centres);

}  // namespace baker
