#pragma once

#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// The way into a shore tree for points among the islands. By default it has no squares.
struct ShoreGrid {
    std::vector<landbake::detail::GridRecord> grid = {landbake::detail::GridRecord{}};
    std::vector<landbake::detail::Cell> squares;
};

/// Reads the land's edges and its shore tree.
ShoreGrid shoreGridOf(const Land& land);

}  // namespace baker
