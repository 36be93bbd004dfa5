// Seeds that stay with an island wherever its ground frame puts it.
#pragma once

#include "bake/terrain/noise.hpp"
#include "source/map/ground_points.hpp"
#include "source/map/map.hpp"

namespace baker {

/// The island has a `terrain`.
inline std::uint64_t terrainSeedOf(const IslandPlan& island) {
    return seedFor(island.terrain->seed, island.groundId);
}

/// One seed for each millimetre of the noise, which reaches farther than a `Point` does.
inline std::uint64_t seedAt(std::uint64_t seed, Vec2 inNoise) {
    const auto millimetres = [](double metres) {
        return static_cast<std::int64_t>(landbake::detail::nearestWhole(metres * 1000));
    };
    return seedFor(seed, {millimetres(inNoise.x), millimetres(inNoise.z)});
}

}  // namespace baker
