// Makes a scene small, and quick for the page to load and draw.
#pragma once

#include "export/scene/scene.hpp"

namespace baker {

/// Moves the ground of neighbouring islands into a few meshes for each material, with welded vertices and
/// only what web/shading.mjs cannot work out: facets lose their normals, and all lose their UVs. A node of
/// those has a `tileSize` in its extras. Parts with textures that follow their own UVs stay as they are.
Scene withLandMerged(Scene scene);

}  // namespace baker
