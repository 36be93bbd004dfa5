#include "bake/terrain/landscape.hpp"

namespace baker {
namespace {

/// A cone that steepens toward its peak, or toward the lip of its crater.
double coneHeight(const Zone& zone, double distance) {
    const double up = std::min((zone.radius - distance) / (zone.radius - zone.crater), 1.0);
    const double bowl = distance < zone.crater ? 1 - distance * distance / (zone.crater * zone.crater) : 0;
    return zone.height * up * std::sqrt(up) - bowl * std::min(0.7 * zone.crater, zone.height);
}

}  // namespace

Landscape::Landscape(const TerrainPlan& plan, std::uint64_t seed)
    : plan_(plan), base_(plan.relief, seed, plan.resolution), wobble_(seedFor(seed, "zones")) {
    for (const Zone& zone : plan.zones)
        zones_.emplace_back(zone.relief, seedFor(seed, "zone"), plan.resolution);
}

// Whole heights are blended. To blend the settings would tear the ground into bands.
double Landscape::riseAt(Vec2 point) const {
    double rise = base_.at(point);
    for (std::size_t i = 0; i < zones_.size(); ++i) {
        const Zone& zone = plan_.zones[i];
        const Vec2 way = point - toMetres(zone.at);
        if (dot(way, way) >= zone.radius * zone.radius) continue;
        const double weight = eased((zone.radius - length(way)) / (zone.blend * zone.radius));
        // So that a cone has spurs and gullies, and no perfect circle for a foot.
        const double distance =
            length(way) *
            (1 + 0.3 * zone.relief.warp * wobble_.at(way * (2.5 / (length(way) + 0.2 * zone.radius))));
        rise =
            std::lerp(rise, zones_[i].at(point) + coneHeight(zone, std::min(distance, zone.radius)), weight);
    }
    return rise;
}

}  // namespace baker
