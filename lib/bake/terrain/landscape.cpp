#include "bake/terrain/landscape.hpp"

#include "bake/terrain/volcano.hpp"
#include "source/map/image_samples.hpp"

namespace baker {
namespace {

/// A cone that steepens toward its peak, or toward the lip of its crater.
double coneHeight(const Zone& zone, const Noise& wobble, Vec2 way) {
    // So that it has spurs and gullies, and no perfect circle for a foot.
    const double stretch =
        1 + 0.3 * zone.relief.warp * wobble.at(way * (2.5 / (length(way) + 0.2 * zone.radius)));
    const double distance = std::min(length(way) * stretch, zone.radius);
    const double up = std::min((zone.radius - distance) / (zone.radius - zone.crater), 1.0);
    const double bowl = distance < zone.crater ? 1 - distance * distance / (zone.crater * zone.crater) : 0;
    return zone.height * up * std::sqrt(up) - bowl * std::min(0.7 * zone.crater, zone.height);
}

}  // namespace

Landscape::Landscape(const IslandPlan& island)
    : plan_(*island.terrain),
      frame_(island.ground),
      seed_(terrainSeedOf(island)),
      base_(plan_.relief, seed_, plan_.resolution / frame_.scale),
      wobble_(seedFor(seed_, "zones")) {
    for (const Zone& zone : plan_.zones)
        zones_.emplace_back(zone.relief, seedFor(seed_, "zone"), plan_.resolution / frame_.scale);
}

// Whole heights are blended. To blend the settings would tear the ground into bands.
double Landscape::riseAt(Vec2 point) const {
    const Vec2 inNoise = frame_.toNoise(point);
    double rise = base_.at(inNoise) + valueAt(plan_.heightMap, point).value_or(0);
    for (std::size_t i = 0; i < zones_.size(); ++i) {
        const Zone& zone = plan_.zones[i];
        const Vec2 way = frame_.wayIn(point - toMetres(zone.at));
        if (dot(way, way) >= zone.radius * zone.radius) continue;
        const double weight = eased((zone.radius - length(way)) / (zone.blend * zone.radius));
        const double own = zones_[i].at(inNoise) + valueAt(zone.heightMap, point).value_or(0);
        // A volcano tapers to nothing by itself, and blending would steepen its foot.
        rise = zone.isVolcano ? std::lerp(rise, own, weight) + volcanoHeight(zone, wobble_, way)
                              : std::lerp(rise, own + coneHeight(zone, wobble_, way), weight);
    }
    return rise;
}

}  // namespace baker
