#pragma once

#include <DetourNavMeshQuery.h>

#include <memory>
#include <span>

#include "bench/workload.hpp"

namespace baker::bench {

/// The map is too large for it.
struct DetourGivesOut : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A navigation mesh of 4 m cells in as few tiles as can be, built on construction with the settings of
/// Recast's own sample. The sea is flat, so it needs no detail mesh and no ledge filters.
class DetourPeer {
public:
    explicit DetourPeer(const Workload& workload);

    /// Triples of x, y, z, which last until the next call. Empty when Detour does not reach the goal.
    std::span<const float> route(Leg voyage);
    dtNavMesh& mesh() { return *mesh_; }

private:
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_{dtAllocNavMesh(), dtFreeNavMesh};
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_{dtAllocNavMeshQuery(),
                                                                      dtFreeNavMeshQuery};
    dtQueryFilter filter_;
    std::vector<dtPolyRef> corridor_;
    std::vector<float> corners_;
};

}  // namespace baker::bench
