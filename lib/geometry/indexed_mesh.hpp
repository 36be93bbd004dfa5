#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/plane.hpp"
#include "geometry/mesh.hpp"

namespace baker {

/// Welds equal vertices, and orders triangles and vertices for the GPU's caches.
std::vector<IndexedMesh> indexForRendering(Mesh mesh);

/// The reverse.
MeshPart cornersOf(const IndexedMesh& part);

/// The triangles of all the parts in turn, with positions alone, welded.
IndexedMesh positionsOf(std::span<const IndexedMesh> parts);

/// Puts neighbours near each other in memory. The mesh has positions alone, and at least one triangle.
void orderInSpace(IndexedMesh& mesh);

/// The sides that only one triangle of a welded mesh has, as that triangle runs, sorted.
std::vector<std::pair<std::uint32_t, std::uint32_t>> openSidesOf(const IndexedMesh& mesh);

/// Fewer triangles on the same vertices, with the same border, which are about `error` metres off at the
/// most.
std::vector<std::array<std::uint32_t, 3>> simplified(std::span<const std::array<std::uint32_t, 3>> triangles,
                                                     const std::function<Float3(std::uint32_t)>& positionOf,
                                                     double error);

/// Positions alone, as whole numbers of a step on each axis. The fourth number is padding.
struct LatticeMesh {
    std::vector<std::array<std::int16_t, 4>> positions;
    std::vector<std::uint32_t> indices;
};

/// Welded, and ordered for the caches. The steps are large enough for 16 bits.
LatticeMesh onLattice(const IndexedMesh& part, Vec3 step);

/// Negates x, and reverses the winding so that faces still look outward.
void mirrorX(IndexedMesh& mesh);

std::string meshoptimizerVersion();

}  // namespace baker
