// The rules for any island, worked out again here by brute force and with none of the baker's own checks.
#pragma once

#include <optional>
#include <string>

#include "bake/pieces/island_piece.hpp"

namespace baker::test {

/// Three corners for each triangle.
Mesh cornersOf(const std::vector<IndexedMesh>& surface);

/// The first rule that the surface breaks, or empty.
std::string surfaceFault(const IslandPlan& island, const IslandMeshes& baked);

/// The first rule that the hulls break, or empty.
std::string hullFault(const IslandPlan& island, const std::vector<Ring>& hulls, std::size_t maxCorners = 32);

struct Spot {
    double height;
    std::string material;
};

/// The surface at a point of the map; nothing at sea.
std::optional<Spot> groundAt(const IslandMeshes& baked, Vec2 point);

/// The area, seen from above, of one material.
double areaOf(const std::vector<IndexedMesh>& surface, const std::string& material);

}  // namespace baker::test
