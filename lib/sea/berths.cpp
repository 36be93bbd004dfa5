#include "sea/berths.hpp"

#include <landbake/detail/land.hpp>
#include <landbake/detail/water.hpp>

#include "sea/clear_water.hpp"

namespace baker {

Berth berthOf(Point ship, const Land& land, const WaterMesh& water, double clearance) {
    const auto out = wayOut(land, viewOf(water), toMillimetres(clearance), ship);
    return out ? Berth{out->at, water.triangles[out->triangle].basin} : Berth{ship};
}

Strait blockerOf(Strait narrowest, const Berth& berth, double clearance, const Land& land) {
    if (berth.basin || narrowest.width < 2 * widestWall * clearance) return narrowest;
    return {toMetres(berth.at), 2 * length(nearestShore(land, berth.at)->offset) / 1000};
}

double widthNeededBy(double clearance) { return std::ceil(2 * clearance * widestWall * 10) / 10; }

}  // namespace baker
