// CGAL's partial skeleton is sometimes wrong with no error, so every surface is verified. Triangulating
// its plan already proves that no face is flipped and that the faces tile the outline; this is the rest.
#pragma once

#include "bake/island/bands.hpp"
#include "geometry/mesh.hpp"
#include "geometry/skeleton.hpp"

namespace baker {

/// Whether each node lies as far behind the edges of its faces as its inset says.
bool nodesMatchTheirEdges(const Skeleton& skeleton, const std::vector<ShoreEdge>& edges);

/// Whether the top's rim is at least `inset` from the shore, and no spike takes it much over twice that.
bool topKeepsItsDistance(const Subdivision& plan, const std::vector<ShoreEdge>& edges, double inset);

/// Whether the mesh, welded by position, has no zero-area triangle and is open only at y = 0.
bool isWatertight(const Mesh& mesh);

}  // namespace baker
