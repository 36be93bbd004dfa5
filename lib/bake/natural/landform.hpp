#pragma once

#include "bake/natural/stations.hpp"
#include "bake/terrain/landscape.hpp"

namespace baker {

/// The ground of a natural island behind its cliffs and beaches, as a function of the place on the map.
class Landform {
public:
    /// The island has a `coast`.
    Landform(const IslandPlan& island, const ShoreField& field);

    double heightAt(Vec2 place) const;

private:
    /// These take a place of the noise.
    double downsAt(Vec2 place, double behind) const;
    double reefAt(Vec2 place) const;

    const IslandPlan& island_;
    const ShoreField& field_;
    double scale_;
    Noise noise_;
    Landscape relief_;
};

}  // namespace baker
