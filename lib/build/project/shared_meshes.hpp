// Outputs differ in the meshes that they want. One build makes the most that any wants, and each takes its
// part.
#pragma once

#include <functional>
#include <span>

#include "build/build.hpp"

namespace baker {

/// What to build a map with, for all of these.
MeshOptions meshOptionsForAll(std::span<const MeshOptions> wanted);

/// Calls `use(i)` for each of `wanted`, while a build that was made for them all has just the meshes that it
/// would have had for that one. A build divides its tops in one way only, so each further way, such as
/// another size of chunk, bakes the islands that have relief or a natural coast again.
void withMeshesForEach(Build& build, std::span<const MeshOptions> wanted, Cache* cache,
                       const std::function<void(std::size_t)>& use);

}  // namespace baker
