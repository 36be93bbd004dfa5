#pragma once

#include <string>

#include "export/scene/scene.hpp"

namespace baker {

struct ObjFile {
    std::string obj, mtl;
};

/// OBJ has no nodes, so each mesh is written where it stands, as an object with its node's name. `mtlName` is
/// the file beside it that will hold the materials.
ObjFile writeObj(const Scene& scene, std::string_view bakeId, const std::string& mtlName,
                 const TexturePaths& pathOf);

}  // namespace baker
