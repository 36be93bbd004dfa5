#pragma once

#include "bake/terrain/noise.hpp"

namespace baker {

/// The rise above `topHeight` at a point of the world, before the shore and the pads have their say.
class Landscape {
public:
    Landscape(const TerrainPlan& plan, std::uint64_t seed);

    double riseAt(Vec2 point) const;

private:
    const TerrainPlan& plan_;
    Fractal base_;
    Noise wobble_;
    std::vector<Fractal> zones_;
};

}  // namespace baker
