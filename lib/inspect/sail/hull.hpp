// The room that a ship takes up.
#pragma once

#include <landbake/types.hpp>

#include "base/plane.hpp"

namespace baker {

/// Half its beam.
inline double hullRadiusOf(const landbake::ShipSpec& spec) {
    return spec.radius > 0 ? spec.radius : std::min(spec.beam, spec.length) / 2;
}

/// From its middle to its bow.
inline double hullReachOf(const landbake::ShipSpec& spec) {
    return spec.radius > 0 ? spec.radius : spec.length / 2;
}

/// How far from land its middle must be for it to turn round at full rudder, or in a few moves if it can go
/// astern.
inline double roomToTurn(const landbake::ShipSpec& spec) {
    return hullReachOf(spec) + spec.turnRadius * (spec.canGoAstern ? 1 : 2.2);
}

/// The clearance of a route that it can be asked to sail: no helm keeps to a line.
inline double workingClearanceOf(const landbake::ShipSpec& spec) { return 1.5 * hullRadiusOf(spec); }

}  // namespace baker
