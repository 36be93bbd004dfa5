#pragma once

#include "base/plane.hpp"

namespace baker {

/// Where an island's noise lies on the map. An edit that moves, turns or scales the island does the same to
/// its frame, so the island keeps its ground. The default frame is the map's own.
struct GroundFrame {
    Vec2 origin;
    Vec2 forward{0, 1};  ///< The noise's +z on the map, as a unit vector.
    double scale = 1;    ///< Metres of the map to a metre of noise.

    /// A direction of the map, in the noise's axes.
    Vec2 wayIn(Vec2 way) const {
        return {way.x * forward.z - way.z * forward.x, way.z * forward.z + way.x * forward.x};
    }
    /// A direction of the noise, in the map's axes.
    Vec2 wayOut(Vec2 way) const {
        return {way.x * forward.z + way.z * forward.x, way.z * forward.z - way.x * forward.x};
    }
    /// The point of the noise that lies at a point of the map.
    Vec2 toNoise(Vec2 point) const { return wayIn(point - origin) * (1 / scale); }
    Vec3 toNoise(Vec3 point) const {
        const Vec2 plan = toNoise(planOf(point));
        return {plan.x, point.y, plan.z};
    }
    /// The point of the map at which a point of the noise lies.
    Vec2 toMap(Vec2 point) const { return origin + wayOut(point * scale); }
    /// The frame of what keeps its size when the island is scaled, such as the spacing of trees.
    GroundFrame unscaled() const { return {origin, forward}; }
};

}  // namespace baker
