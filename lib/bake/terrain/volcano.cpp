// Noise is read round circles, so that what it shapes runs down the slope.
#include "bake/terrain/volcano.hpp"

namespace baker {
namespace {

/// The noise in a direction. It has about six features for each unit of `radius`, and each `layer` has its
/// own.
double noiseRound(const Noise& noise, Vec2 direction, double radius, double layer) {
    return noise.at(Vec3{direction.x * radius, layer, direction.z * radius});
}

/// From nearly 1 along the rounded bed of a gully, where the noise is 0, to 0 on the ribs between.
double gullyDepth(double noise) {
    const double side = std::max(1 - 1.6 * std::sqrt(noise * noise + 0.006), 0.0);
    return side * side;
}

/// How far the rim is below its peaks, as a share of the bowl's depth. It has one deep breach and two
/// shallower ones, so that it shows a notch against the sky from every side.
double rimDrop(const Noise& noise, Vec2 direction) {
    const Vec2 aside{noise.at(Vec3{0.3, 50, 0.7}), noise.at(Vec3{0.7, 60, 0.3})};
    const double facing = aside == Vec2{} ? direction.x : dot(direction, unit(aside));
    // The cosine of three times the angle.
    const double thrice = facing * (4 * facing * facing - 3);
    const double breach = eased((thrice + 0.45) / 1.7) * (0.24 + 0.34 * std::max(facing, 0.0));
    return breach + 0.1 * noiseRound(noise, direction, 1.9, 10) +
           0.09 * noiseRound(noise, direction, 4.7, 20);
}

}  // namespace

double volcanoHeight(const Zone& zone, const Noise& noise, Vec2 way) {
    const Vec2 place = way * (1 / zone.radius);
    const double out = length(place);
    // Gullies wander more as the slope eases.
    const Vec2 bent = place + Vec2{noise.at(Vec3{4 * place.x, 30, 4 * place.z}),
                                   noise.at(Vec3{4 * place.x, 40, 4 * place.z})} *
                                  (0.11 * out);
    const Vec2 direction = bent == Vec2{} ? Vec2{1, 0} : unit(bent);
    const double distance = length(way) * (1 + 0.2 * (1 - out) * noiseRound(noise, direction, 0.9, 0));

    const double bowl = std::min(0.95 * zone.crater, 0.8 * zone.height);
    const double up = std::clamp((zone.radius - distance) / (zone.radius - zone.crater), 0.0, 1.0);
    const double cone = zone.height * up * (0.22 + up * (0.45 + 0.33 * up)) -
                        bowl * rimDrop(noise, direction) * up * up * up * up * up;
    const double gullies = 0.36 * gullyDepth(noiseRound(noise, direction, 3.3, 70 + 0.5 * up)) +
                           0.2 * (1.2 - up) * gullyDepth(noiseRound(noise, direction, 7.1, 80 + 1.5 * up));
    const double flank = cone - zone.height * gullies * up * (1.05 - up) * std::min(2.5 * up, 1.0);
    if (distance >= zone.crater) return std::max(flank, 0.0);

    const double wall = std::max(distance / zone.crater - 0.3, 0.0) / 0.7;
    return std::lerp(zone.height - bowl, flank, wall * (0.35 + 0.65 * wall));
}

double rockLineAt(const IslandPlan& island, Vec2 point) {
    const TerrainPlan& plan = *island.terrain;
    for (const Zone& zone : plan.zones) {
        const Vec2 way = island.ground.wayIn(point - toMetres(zone.at));
        if (!zone.isVolcano || way == Vec2{} || length(way) >= zone.radius) continue;
        const Noise noise(seedFor(terrainSeedOf(island), "rock line"));
        const double out = length(way) / zone.radius;
        const double swing = 0.7 * noiseRound(noise, unit(way), 2.2, 2 * out) +
                             0.5 * noiseRound(noise, unit(way), 6.3, 9 + 4 * out);
        return plan.rockLine * std::clamp(1 + swing, 0.45, 1.45);
    }
    return plan.rockLine;
}

}  // namespace baker
