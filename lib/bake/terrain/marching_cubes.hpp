// Lorensen and Cline, "Marching cubes: a high resolution 3D surface construction algorithm", 1987.
#pragma once

#include <functional>

#include "geometry/mesh.hpp"

namespace baker {

struct CubeLattice {
    Vec3 min;
    double step = 1;
    std::array<int, 3> cubes{};  ///< Along x, y and z.
};

/// The surface of all that has a density above 0, as three corners for each triangle, facing out. It is
/// closed if the lattice's outermost samples are not above 0. Chunks of it are made side by side, so
/// `density` is called from several threads; a vertex has the same bits in each chunk that has it.
std::vector<Float3> marchCubes(const CubeLattice& lattice, const std::function<double(Vec3)>& density);

}  // namespace baker
