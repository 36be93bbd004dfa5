#pragma once

#include "source/map/ground_frame.hpp"

namespace baker {

/// Where a point of the map file lay before its island was moved, turned or scaled. A turn or a scale rounds
/// it, so that it is no longer on a millimetre of the noise. It then most likely came from the nearest
/// decimetre.
inline Vec2 originalOf(Point given, const GroundFrame& frame) {
    const Vec2 place = frame.toNoise(toMetres(given));
    const auto nearest = [&](double perMetre) {
        return Vec2{std::round(place.x * perMetre) / perMetre, std::round(place.z * perMetre) / perMetre};
    };
    return nearest(length(nearest(1000) - place) < 1e-6 ? 1000 : 10);
}

}  // namespace baker
