#pragma once

#include "bake/terrain/height_field.hpp"
#include "bake/terrain/island_seeds.hpp"

namespace baker {

/// The winding bands of one vein.
class VeinSeam {
public:
    VeinSeam(const Vein& vein, const IslandPlan& island)
        : vein_(vein), frame_(island.ground), noise_(seedFor(terrainSeedOf(island), vein.material)) {}

    /// At a point of the map: 2 in the middle of a band, 0 at its edge, and less beyond.
    double strengthAt(Vec3 point) const {
        const Vec2 place = frame_.toNoise(planOf(point)) * (1 / vein_.scale);
        // The noise is within x of 0 at about a share 3x of all places.
        return 2 - 6 * std::abs(noise_.at(Vec3{place.x, point.y / vein_.scale, place.z})) / vein_.share;
    }

private:
    const Vein& vein_;
    const GroundFrame& frame_;
    Noise noise_;
};

/// What decides the materials of one island's top.
struct Palette {
    const IslandPlan& island;  ///< It has a `terrain`.
    Vec2 origin;
    const HeightField& field;  ///< For normals, which are then the same in every chunk and LOD.
};

/// Gives a mesh of positions alone its materials, blend weights, normals and UVs. Triangles are cut where the
/// material changes, but no side of the mesh's border is.
Mesh paint(IndexedMesh patch, const Palette& palette);

}  // namespace baker
