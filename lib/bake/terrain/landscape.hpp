#pragma once

#include "bake/terrain/island_seeds.hpp"

namespace baker {

/// The rise above `topHeight` at a point of the world, before the shore and the pads have their say.
class Landscape {
public:
    /// The island has a `terrain`.
    explicit Landscape(const IslandPlan& island);

    double riseAt(Vec2 point) const;

private:
    const TerrainPlan& plan_;
    GroundFrame frame_;
    std::uint64_t seed_;
    Fractal base_;
    Noise wobble_;
    std::vector<Fractal> zones_;
};

}  // namespace baker
