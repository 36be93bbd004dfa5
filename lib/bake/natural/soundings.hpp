#pragma once

#include "bake/natural/sheet.hpp"
#include "bake/natural/stations.hpp"
#include "bake/terrain/noise.hpp"

namespace baker {

struct Sounding {
    double depth = 0;  ///< Above 0 wherever there is water.
    Cover cover;
};

/// The seabed as a function of the place on the map. Its noise is the map's, since it runs on from one island
/// to the next.
class Soundings {
public:
    /// Each island has a `coast`.
    explicit Soundings(std::span<const IslandPlan> islands);

    /// `shore` is the nearest to the place, which is at sea.
    Sounding at(Vec2 place, const NearestShore& shore) const;

    const ShoreField& field() const { return field_; }
    std::span<const Station> stations() const { return stations_; }
    std::uint32_t islandOf(std::size_t station) const { return owners_[station]; }
    /// The depth of the open sea.
    double floor() const { return floor_; }
    /// Metres from the shores beyond which all is that deep.
    double reach() const { return reach_; }

private:
    std::vector<ShoreSide> surveyShores();

    std::span<const IslandPlan> islands_;
    std::vector<Station> stations_;
    std::vector<std::uint32_t> owners_;  ///< For each station.
    ShoreField field_;
    double floor_ = 0, reach_ = 0;
    Noise noise_{seedFor(0, "seabed")};
};

}  // namespace baker
