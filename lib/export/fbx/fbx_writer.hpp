#pragma once

#include <string>

#include "export/scene/scene.hpp"

namespace baker {

/// Binary FBX in metres, with the scene's own axes. A node's extras are its user property "extras", as JSON.
///
/// Assimp's exporter is not used: it makes a node of each material, where collision and LODs need one mesh,
/// and it writes neither LOD groups nor user properties.
std::string writeFbx(const Scene& scene, std::string_view bakeId, bool hasSrgbColors,
                     const TexturePaths& pathOf);

}  // namespace baker
