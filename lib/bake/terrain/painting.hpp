#pragma once

#include "bake/terrain/height_field.hpp"

namespace baker {

/// What decides the materials of one island's top.
struct Palette {
    const TerrainPlan& plan;
    std::uint64_t seed;
    Vec2 origin;
    const HeightField& field;  ///< For normals, which are then the same in every chunk and LOD.
};

/// Gives a mesh of positions alone its materials, blend weights, normals and UVs. Triangles are cut where the
/// material changes, but no side of the mesh's border is.
Mesh paint(IndexedMesh patch, const Palette& palette);

}  // namespace baker
