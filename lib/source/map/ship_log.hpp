// Where ships have been, as a game or `landbake sail` logged it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/plane.hpp"

namespace baker {

struct ShipFix {
    double time = 0;  ///< Seconds.
    Vec2 at;
    std::optional<double> heading;  ///< Degrees from +z toward +x.
};

struct ShipLog {
    std::string name;
    double radius = 0;           ///< 0 where none was logged.
    std::vector<ShipFix> fixes;  ///< At least one, in rising order of time.
};

}  // namespace baker
