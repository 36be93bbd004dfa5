#pragma once

#include <functional>

#include "bake/natural/sheet.hpp"
#include "geometry/mesh.hpp"
#include "source/map/map.hpp"

namespace baker {

/// Places in `CoastPlan::pigments`.
enum PigmentIndex : std::uint8_t { GrassPigment, RockPigment, SnowPigment, SandPigment, FirstVeinPigment };

/// How the ground looks at a vertex. Colours are linear, with wetness and occlusion in them.
struct Look {
    Float3 normal{};  ///< Of the ground round it that is shaded smoothly.
    Float3 color{};
    Float3 bareColor{};  ///< On a steep face, where only rock shows.
    std::array<float, 2>
        uv{};  ///< From above, in metres, bent so that the repeats of a texture make no grid.
    Blend blend{};
    std::uint8_t vein = FirstVeinPigment;  ///< The pigment that the blend's weight of veins is for.
    bool isCrag = false;
};

/// From 0 to 1: how much a triangle of a cliff shows as bare rock. `up` is the y of its unit normal.
double barenessOfFace(double up);

/// One for each point of the sheet. `islandOf` gives the island that a `Cover` names, which has a `coast`,
/// and for land a `terrain` too.
std::vector<Look> looksOf(const Sheet& sheet,
                          const std::function<const IslandPlan&(std::uint32_t)>& islandOf);

}  // namespace baker
