#pragma once

#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// For some corners, the corners that a shortest route can go straight on to. Routes are the same without
/// these, and several times slower.
struct Tangents {
    struct Run {
        std::uint32_t corner;
        std::uint16_t toRight, toLeft;
    };
    std::vector<Run> runs;
    std::vector<landbake::detail::Tangent> tangents;  ///< The tangents of all runs, in the order of `runs`.
};

Tangents findTangents(const WaterMesh& water);

void addTangents(Tangents found, WaterMesh& water);

}  // namespace baker
