#pragma once

#include "bake/pieces/island_piece.hpp"
#include "bake/terrain/height_field.hpp"
#include "source/map/map.hpp"

namespace baker {

struct RaisedTop {
    HeightField field;  ///< At `topHeight` on the top's rim and beyond it, and nowhere lower.
    /// Samples well within the top that its mesh must have: those of the anchors' pads, and a sparse lattice,
    /// which keeps the work for each sample the same on any size of island.
    std::vector<Float3> fixedPoints;
};

/// `top` is the island's flat one, with positions alone. Noise and lattice go by its ground frame, so
/// an edit of the outline leaves the rest of the relief where it was. Each of `anchors` gets a level pad.
RaisedTop raiseTop(const IslandPlan& island, const IndexedMesh& top, const IslandMeshes& meshes,
                   std::span<const Point> anchors = {});

}  // namespace baker
