#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/plane.hpp"

namespace baker {

using Float3 = std::array<float, 3>;

/// The weights of grass, rock, snow, vein and sand, which add up to 255. All are 0 where there are none.
using Blend = std::array<std::uint8_t, 5>;

/// A vertex colour: linear red, green and blue, by which the material's are multiplied. All are 0 where there
/// is none.
using Tint = std::array<std::uint8_t, 3>;

struct MeshVertex {
    Float3 position;
    Float3 normal;
    std::array<float, 2> uv;  ///< Metres.
    Blend blend;
    Tint tint;
};

/// Triangles of one material, three vertices each. (b - a) x (c - a) points out of the solid.
struct MeshPart {
    std::string material;
    std::vector<MeshVertex> corners;
};

using Mesh = std::vector<MeshPart>;

/// One material's triangles, as a GPU or a physics engine takes them.
struct IndexedMesh {
    std::string material;  ///< Empty for a collision shape, which has positions alone.
    std::vector<Float3> positions, normals;
    std::vector<std::array<float, 2>> uvs;
    std::vector<std::uint32_t> indices;
    std::vector<Blend> blends;  ///< Empty where there are none, as is `tints`.
    std::vector<Tint> tints;
};

/// One level of detail.
struct CoarseSurface {
    std::vector<IndexedMesh> mesh;
    double error = 0;  ///< The most metres that it is off the true shape.
};

inline Float3 toFloats(double x, double y, double z) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

inline std::array<float, 2> toFloats(double u, double v) {
    return {static_cast<float>(u), static_cast<float>(v)};
}

inline Float3 toFloats(Vec3 v) { return toFloats(v.x, v.y, v.z); }
inline Vec3 toDoubles(const Float3& v) { return {double{v[0]}, double{v[1]}, double{v[2]}}; }
inline Vec2 planOf(const Float3& v) { return planOf(toDoubles(v)); }

using Triangle3 = std::array<Float3, 3>;

/// The one that starts at this index.
inline Triangle3 triangleAt(const IndexedMesh& mesh, std::size_t first) {
    return {mesh.positions[mesh.indices[first]], mesh.positions[mesh.indices[first + 1]],
            mesh.positions[mesh.indices[first + 2]]};
}

inline std::array<Vec2, 3> planOf(const Triangle3& corners) {
    return {planOf(corners[0]), planOf(corners[1]), planOf(corners[2])};
}

/// It points out, and is as long as twice the area.
inline Vec3 areaNormalOf(const Triangle3& corners) {
    return cross(toDoubles(corners[1]) - toDoubles(corners[0]),
                 toDoubles(corners[2]) - toDoubles(corners[0]));
}

inline std::size_t triangleCount(const Mesh& mesh) {
    std::size_t count = 0;
    for (const MeshPart& part : mesh) count += part.corners.size() / 3;
    return count;
}

inline std::size_t triangleCount(const std::vector<IndexedMesh>& parts) {
    std::size_t count = 0;
    for (const IndexedMesh& part : parts) count += part.indices.size() / 3;
    return count;
}

}  // namespace baker
