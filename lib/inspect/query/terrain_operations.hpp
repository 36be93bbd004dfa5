#pragma once

#include "inspect/query/operations.hpp"

namespace baker {

/// The query operations on the ground and the build grids. Nothing is kept between questions, so each brings
/// its own buildings.
std::vector<Operation> terrainOperations();

}  // namespace baker
