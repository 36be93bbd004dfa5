#pragma once

#include "geometry/mesh.hpp"

namespace baker {

/// A side of a triangle, as that runs, and the corner across from it.
struct WaterlineSide {
    const IndexedMesh* part;
    std::uint32_t from, to, across;

    std::pair<Float3, Float3> ends() const { return {part->positions[from], part->positions[to]}; }
};

/// The open sides of a surface that lie at y = 0, in the order of its parts. They refer to `surface`.
std::vector<WaterlineSide> waterlineOf(const std::vector<IndexedMesh>& surface);

}  // namespace baker
