#include "bake/natural/colouring.hpp"

#include <utility>

#include "bake/terrain/noise.hpp"
#include "bake/terrain/painting.hpp"
#include "bake/terrain/volcano.hpp"
#include "base/angles.hpp"
#include "base/parallel.hpp"

namespace baker {
namespace {

/// The shape of the ground round a vertex.
struct Lie {
    Vec3 normal, smoothNormal;  ///< Of all its triangles, and of those that are shaded smoothly.
    double hollow = 0;          ///< The mean sine of the angles at which its neighbours stand over it.
    double slant = 0;  ///< 0..1: whether a face of a cliff beside it is too steep for turf, and yet no wall.
    bool isByCrag = false;
    double spacing = 0;  ///< The mean metres to them.
    double neighbours = 0;
};

std::vector<Lie> liesOf(const Sheet& sheet) {
    std::vector<Lie> lies(sheet.points.size());
    for (const auto& [a, b, c] : sheet.triangles) {
        const Vec3 normal =
            directionOrUp(cross(sheet.points[b] - sheet.points[a], sheet.points[c] - sheet.points[a]));
        const bool isCrag = sheet.covers[a].isCrag || sheet.covers[b].isCrag || sheet.covers[c].isCrag;
        const double smooth = isCrag ? 1.001 - barenessOfFace(normal.y) : 1;
        const double slant = isCrag ? eased((0.88 - normal.y) / 0.14) * eased((normal.y - 0.3) / 0.12) : 0;
        for (const std::uint32_t i : {a, b, c}) {
            lies[i].slant = std::max(lies[i].slant, slant);
            lies[i].isByCrag = lies[i].isByCrag || isCrag;
            lies[i].normal = lies[i].normal + normal;
            lies[i].smoothNormal = lies[i].smoothNormal + normal * smooth;
        }
    }
    for (Lie& lie : lies) {
        lie.normal = directionOrUp(lie.normal);
        lie.smoothNormal = directionOrUp(lie.smoothNormal);
    }
    for (const Corners& corners : sheet.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            Lie& lie = lies[corners[k]];
            const Vec3 way = sheet.points[after(corners, k)] - sheet.points[corners[k]];
            lie.hollow += dot(lie.normal, way) / length(way);
            lie.spacing += length(way);
            ++lie.neighbours;
        }
    }
    for (Lie& lie : lies) {
        lie.hollow /= std::max(lie.neighbours, 1.0);
        lie.spacing /= std::max(lie.neighbours, 1.0);
    }
    return lies;
}

Vec3 filtered(Vec3 color, Vec3 filter) {
    return {color.x * filter.x, color.y * filter.y, color.z * filter.z};
}

/// A filter that does nothing at 0, and is `full` at 1.
Vec3 partly(Vec3 full, double share) { return lerp(Vec3{1, 1, 1}, full, share); }

Vec3 colorOf(const Pigment& pigment) { return {pigment.color[0], pigment.color[1], pigment.color[2]}; }

/// Shares of what lies on top, each 0..1. Each hides those after it, and grass lies under all.
struct Coats {
    double snow = 0, sand = 0, rock = 0;
    double vein = 0;                              ///< Within the rock.
    std::uint8_t veinPigment = FirstVeinPigment;  ///< Of the uppermost that shows.
    Vec3 stone;                                   ///< The colour of the rock with its veins.
};

Blend blendOf(const Coats& coats) {
    int left = 255;
    const auto take = [&](double share) {
        const auto taken = static_cast<std::uint8_t>(std::lround(share * left));
        left -= taken;
        return taken;
    };
    const std::uint8_t snow = take(coats.snow);
    const std::uint8_t sand = take(coats.sand);
    const std::uint8_t grass = take(1 - coats.rock);
    const std::uint8_t vein = take(coats.vein);
    return {grass, take(1), snow, vein, sand};
}

/// An island's land and its share of the seabed read one noise, so that they agree where they meet.
class Colorist {
public:
    Look lookAt(Vec3 point, const Cover& cover, const Lie& lie, const IslandPlan& island) const {
        const CoastPlan& coast = *island.coast;
        const Vec3 inNoise = island.ground.unscaled().toNoise(point);
        // Noise that is finer than the mesh would show its triangles.
        const auto patches = [&](double size) {
            return noise_.at(inNoise * (1 / size)) * eased(2 - 2.2 * lie.spacing / size);
        };
        const double drift = patches(67);
        const Mottle mottle{0.8 * drift + 0.6 * patches(230), 0.8 * patches(11) + 0.6 * patches(27)};
        const Coats coats = coatsAt(point, cover, lie, island, mottle);
        const auto pigment = [&](std::size_t index) { return colorOf(coast.pigments[index]); };
        const double wetHeight = coast.wetHeight * std::max(1 + 1.2 * mottle.fine + drift, 0.2) + 0.01;
        const double leastWet = island.size == IslandSize::Reef ? 0.55 : 0;
        const double wetRock = point.y > 0 ? std::max(1 - eased(point.y / wetHeight - 0.6), leastWet)
                                           : 1 - 0.6 * eased(-point.y / 1.8);
        // Under water, sand is no darker than when it is dry: the water's own shader tints it.
        const double wetSand =
            point.y > 0 ? 1 - eased(4 * point.y / wetHeight) : 1 - 0.7 * eased(-point.y / 0.8);

        const Vec3 rock = filtered(
            filtered(coats.stone, rockVariety(inNoise, mottle, cover.isCrag ? 1 : 0.3)),
            filtered(partly({0.33, 0.36, 0.33}, wetRock), partly({0.7, 1.15, 0.6}, eased(-point.y))));
        const Vec3 sand = filtered(pigment(SandPigment), partly({0.66, 0.63, 0.58}, wetSand)) *
                          (0.97 + 0.15 * mottle.broad + 0.22 * mottle.fine);
        const double dry = eased(0.45 + 1.3 * mottle.broad + 0.7 * mottle.fine);
        const double scrub = eased(4 * (mottle.fine - mottle.broad) - 0.7);
        const Vec3 grass =
            filtered(pigment(GrassPigment), lerp(Vec3{0.62, 0.78, 0.8}, {1.4, 1.15, 1.15}, dry)) *
            (1 - 0.42 * scrub);
        const Vec3 snow = filtered(pigment(SnowPigment), partly({0.78, 0.84, 0.93}, 1 - dry));
        // Dark soil shows where turf thins out over rock. A plain mix of the two would look like a stain.
        const Vec3 soil = partly({0.8, 0.62, 0.42}, 4 * coats.rock * (1 - coats.rock));
        // Turf that thins out over sand is dry and yellow.
        const Vec3 straw = partly({0.84, 0.87, 0.55}, 4 * coats.sand * (1 - coats.sand) * (1 - coats.rock));
        const Vec3 turf = filtered(lerp(grass, rock, coats.rock), soil);
        const Vec3 color = lerp(filtered(lerp(turf, sand, coats.sand), straw), snow, coats.snow);
        const double light = std::clamp(1 - (cover.isCrag ? 1.7 : 0.7) * lie.hollow, 0.55, 1.25);
        return {toFloats(lie.smoothNormal),
                toFloats(color * std::min(light, 1.05)),
                toFloats(rock * (light * cover.light)),
                toFloats(point.x + 13 * drift, point.z + 13 * patches(59)),
                blendOf(coats),
                coats.veinPigment,
                cover.isCrag};
    }

private:
    struct Mottle {
        double broad, fine;
    };

    /// Beds that are nearly level, and run on from one headland to the next.
    Vec3 rockVariety(Vec3 point, const Mottle& mottle, double bedding) const {
        const double bed =
            bedding * noise_.at(Vec3{point.x / 90, (point.y + 4 * mottle.broad) / 4.5, point.z / 90});
        return partly({1.16, 1, 0.8}, 0.9 * bed + mottle.broad) * (1 + 0.6 * bed + 0.2 * mottle.fine);
    }

    static Coats coatsAt(Vec3 point, const Cover& cover, const Lie& lie, const IslandPlan& island,
                         const Mottle& mottle) {
        // So the colour changes at once only where level ground meets a wall.
        Coats coats{.sand = cover.sand * (1 - lie.slant),
                    .rock = std::max(cover.bare, lie.slant),
                    .stone = colorOf(island.coast->pigments[RockPigment])};
        if (point.y <= 0 || island.size == IslandSize::Reef) coats.rock = 1;
        if (point.y <= 0) return coats;
        const TerrainPlan& terrain = *island.terrain;
        const double rise = length(planOf(lie.smoothNormal)) / std::max(lie.smoothNormal.y, 0.01);
        if (!cover.isCrag && !cover.isTurf) {
            const double steep = rise / riseAt(terrain.rockSlope) - 1;
            const double rockLine = rockLineAt(island, planOf(point));
            const double high = point.y / rockLine - 1 + 0.3 * mottle.broad;
            coats.rock = std::max(coats.rock, eased(0.5 + std::max(3 * steep - 0.4, 4 * high) +
                                                    1.5 * mottle.fine - 4 * lie.hollow));
        }
        const double aboveSnowLine = (point.y - terrain.snowLine) / (2 + 0.15 * terrain.snowLine);
        coats.snow = eased(0.5 + aboveSnowLine + mottle.broad + 0.5 * mottle.fine) * eased(2.6 - 1.5 * rise);
        if (!lie.isByCrag && cover.bare == 0) addVeins(point, island, coats);
        return coats;
    }

    /// An earlier vein lies over a later one.
    static void addVeins(Vec3 point, const IslandPlan& island, Coats& coats) {
        const TerrainPlan& terrain = *island.terrain;
        const std::vector<Pigment>& pigments = island.coast->pigments;
        for (auto vein = terrain.veins.rbegin(); vein != terrain.veins.rend(); ++vein) {
            const VeinSeam seam(*vein, island);
            const double share = eased(0.2 + seam.strengthAt(point) / 2.5);
            const auto pigment = std::ranges::find(pigments, vein->material, &Pigment::material);
            if (share > 0.1 * coats.vein)
                coats.veinPigment = static_cast<std::uint8_t>(pigment - pigments.begin());
            coats.stone = lerp(coats.stone, colorOf(*pigment), share);
            coats.vein = std::lerp(coats.vein, 1.0, share);
        }
    }

    Noise noise_{seedFor(0, "colours")};
};

}  // namespace

double barenessOfFace(double up) { return eased((0.6 - up) / 0.15); }

std::vector<Look> looksOf(const Sheet& sheet,
                          const std::function<const IslandPlan&(std::uint32_t)>& islandOf) {
    const std::vector<Lie> lies = liesOf(sheet);
    const Colorist colorist;
    return madeForEach(sheet.points.size(), [&](std::size_t i) {
        return colorist.lookAt(sheet.points[i], sheet.covers[i], lies[i], islandOf(sheet.covers[i].island));
    });
}

}  // namespace baker
