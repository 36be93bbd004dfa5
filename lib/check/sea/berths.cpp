#include "check/sea/berths.hpp"

#include <landbake/detail/land.hpp>
#include <landbake/detail/water.hpp>

#include "bake/routes/clear_water.hpp"

namespace baker {

Berth berthOf(Point ship, const landbake::detail::Tables& tables, double clearance) {
    const landbake::Result<Point> berth = berthNear(tables, ship, toMillimetres(clearance));
    if (berth.status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    return berth ? Berth{*berth, true} : Berth{ship};
}

Strait blockerOf(Strait narrowest, const Berth& berth, double clearance, const Land& land) {
    if (berth.isClear || narrowest.width < 2 * widestWall * clearance) return narrowest;
    // Found by halving, so that a check needs no shore tree. Outside clear water, land is within the walls.
    std::int32_t room = 0;
    for (std::int32_t step = toMillimetres(2 * clearance); step > 1;) {
        step = (step + 1) / 2;
        if (!isBlocked(land, berth.at, berth.at, room + step)) room += step;
    }
    return {toMetres(berth.at), 2 * toMetres(room)};
}

double widthNeededBy(double clearance) { return std::ceil(2 * clearance * widestWall * 10) / 10; }

}  // namespace baker
