#include "source/reader/read_ground.hpp"

#include <nlohmann/json.hpp>

#include "base/angles.hpp"

namespace baker {

void readGround(IslandPlan& island, const Field& given) {
    island.groundId = island.id;
    if (!given.isGiven()) return;
    const Json values = given.over(defaultsOf(definition("ground")));
    island.ground = {.origin = {values["at"][0], values["at"][1]},
                     .forward = directionAt(values["heading"]),
                     .scale = values["scale"]};
    island.groundId = given["id"].over(island.id);
}

}  // namespace baker
