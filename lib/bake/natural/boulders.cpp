#include "bake/natural/boulders.hpp"

#include <map>

#include "bake/terrain/island_seeds.hpp"
#include "base/angles.hpp"

namespace baker {
namespace {

/// Metres of water over the top of a sunken rock, at the least.
constexpr double leastCover = 0.25;

struct Boulder {
    Vec2 centre;
    double radius = 0;  ///< It lies within this.
    double ground = 0;  ///< The lowest height round its middle.
    Interval limits;    ///< It is flattened where it would pass these heights.
    std::uint32_t island = 0;
    landbake::Random random;  ///< Draws its shape.
};

std::optional<Boulder> boulderOn(Vec3 point, const Cover& cover, const ShoreField& field,
                                 const GroundFrame& frame) {
    const Vec2 centre = planOf(point);
    landbake::Random random{seedAt(1, onFloatGrid(frame.toNoise(centre)))};
    if (random.share() >= cover.boulderChance) return std::nullopt;
    const double share = random.share();
    const double radius = std::min(cover.boulderSize / 2 * (0.3 + 0.7 * share * share),
                                   0.95 * std::abs(field.nearest(centre).inset));
    if (radius < 0.1 * cover.boulderSize || radius < 0.1) return std::nullopt;
    if (point.y > 0) return Boulder{centre, radius, point.y, {0.001, Box::far}, cover.island, random};
    if (point.y > -2 * leastCover) return std::nullopt;
    return Boulder{centre, radius, point.y, {-Box::far, -leastCover}, cover.island, random};
}

/// An icosahedron, turned at random, dented and squashed.
void addShell(const Boulder& boulder, Sheet& sheet) {
    landbake::Random random = boulder.random;
    constexpr double s = 0.5257, l = 0.8506;
    constexpr std::array<Vec3, 12> corners = {{{-s, l, 0},
                                               {s, l, 0},
                                               {-s, -l, 0},
                                               {s, -l, 0},
                                               {0, -s, l},
                                               {0, s, l},
                                               {0, -s, -l},
                                               {0, s, -l},
                                               {l, 0, -s},
                                               {l, 0, s},
                                               {-l, 0, -s},
                                               {-l, 0, s}}};
    constexpr std::array<Corners, boulderTriangles> faces = {
        {{0, 11, 5},  {0, 5, 1},  {0, 1, 7},  {0, 7, 10}, {0, 10, 11}, {1, 5, 9}, {5, 11, 4},
         {11, 10, 2}, {10, 7, 6}, {7, 1, 8},  {3, 9, 4},  {3, 4, 2},   {3, 2, 6}, {3, 6, 8},
         {3, 8, 9},   {4, 9, 5},  {2, 4, 11}, {6, 2, 10}, {8, 6, 7},   {9, 8, 1}}};
    const auto turned = [](Vec2 way, Vec2 turn) { return turn * way.x + leftOf(turn) * way.z; };
    const Vec2 roll = directionAt(360 * random.share());
    const Vec2 pitch = directionAt(360 * random.share());
    const Vec2 heading = directionAt(360 * random.share());
    const double slim = 0.6 + 0.4 * random.share();
    const double tall = boulder.radius * (0.55 + 0.5 * random.share());
    const double light = 1.05 + 0.5 * random.share();
    const auto first = static_cast<std::uint32_t>(sheet.points.size());
    for (const Vec3 corner : corners) {
        const double dent = 0.68 + 0.32 * random.share();
        const auto [x, rolledY] = turned({corner.x * dent, corner.y * dent}, roll);
        const auto [y, z] = turned({rolledY, corner.z * dent}, pitch);
        sheet.add(onFloatGrid(boulder.centre + turned({x, z * slim}, heading) * boulder.radius),
                  std::clamp(boulder.ground + tall * (y + 0.15), boulder.limits.least, boulder.limits.most),
                  {.bare = 1, .isCrag = true, .island = boulder.island, .light = light * (0.85 + 0.3 * y)});
    }
    for (const auto& [a, b, c] : faces) sheet.boulders.push_back({first + a, first + b, first + c});
}

}  // namespace

double fallChanceAt(const Station& station, double spacing, const IslandPlan& island) {
    const CoastPlan& coast = *island.coast;
    const Vec2 place = island.ground.unscaled().toNoise(station.at);
    // A coarse coast has fewer, so that `detail` bounds all of its triangles.
    const double mean = coast.cliffs.boulders / 100 * spacing * std::min(1.0, 4 / coast.detail);
    const double fall = eased(0.5 + 5 * Noise(seedFor(coast.seed, "falls")).at(place * (1.0 / 22)));
    return 2 * mean * fall * (1 - eased(station.traits.beach));
}

void addBoulders(const ShoreField& field, const GroundFrame& frame, Sheet& sheet) {
    std::map<std::uint32_t, Boulder> boulders;
    std::vector<Boulder*> boulderAt(sheet.points.size());
    for (std::uint32_t i = 0; i < sheet.points.size(); ++i) {
        if (sheet.covers[i].boulderChance == 0) continue;
        if (const std::optional<Boulder> boulder = boulderOn(sheet.points[i], sheet.covers[i], field, frame))
            boulderAt[i] = &(boulders[i] = *boulder);
    }
    // On a slope it sinks, until its lower side is in the ground too.
    for (const Corners& corners : sheet.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            Boulder* boulder = boulderAt[corners[k]];
            if (boulder == nullptr) continue;
            const Vec3 middle = sheet.points[corners[k]];
            const Vec3 way = sheet.points[after(corners, k)] - middle;
            boulder->ground =
                std::min(boulder->ground,
                         middle.y + way.y * std::min(0.7 * boulder->radius / length(planOf(way)), 1.0));
        }
    }
    for (const auto& [vertex, boulder] : boulders) addShell(boulder, sheet);
}

}  // namespace baker
