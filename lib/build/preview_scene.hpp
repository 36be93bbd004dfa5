// The scene that the page's 3D view draws.
#pragma once

#include <string>

#include "build/build.hpp"

namespace baker {

/// The features, and the islands in and near the area. Where those have too many triangles, it has the ones
/// that look the largest from there.
std::string sceneGlbOf(const Build& build, const Box& area);

/// All of the map.
std::string sceneGlbOf(const Build& build);

}  // namespace baker
