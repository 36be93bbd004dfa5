#include "bake/natural/boulders.hpp"

#include "bake/terrain/noise.hpp"
#include "base/angles.hpp"

namespace baker {

double boulderChanceAt(const Station& station, const Station& next, const CoastPlan& coast) {
    // A coarse coast has fewer, so that `detail` bounds all of its triangles.
    const double mean =
        coast.cliffs.boulders / 100 * length(next.at - station.at) * std::min(1.0, 4 / coast.detail);
    const double fall = eased(0.5 + 3 * Noise(seedFor(coast.seed, "falls")).at(station.at * (1.0 / 22)));
    return 2 * mean * fall * (1 - eased(station.traits.beach));
}

void addBoulder(const Boulder& boulder, landbake::Random& random, Sheet& sheet) {
    // Five corners round the bottom, and four round a smaller, tilted top.
    constexpr std::array<double, 9> bearings = {0, 72, 144, 216, 288, 36, 126, 216, 306};
    constexpr std::array<Corners, 14> faces = {{{0, 1, 5},
                                                {1, 6, 5},
                                                {1, 2, 6},
                                                {2, 7, 6},
                                                {2, 3, 7},
                                                {3, 4, 7},
                                                {4, 8, 7},
                                                {4, 0, 8},
                                                {0, 5, 8},
                                                {5, 6, 7},
                                                {5, 7, 8},
                                                {0, 2, 1},
                                                {0, 3, 2},
                                                {0, 4, 3}}};
    const Vec2 along = directionAt(360 * random.share());
    const double slim = 0.65 + 0.35 * random.share();
    const double tilt = 0.1 + 0.3 * random.share();
    const auto first = static_cast<std::uint32_t>(sheet.points.size());
    for (std::size_t k = 0; k < bearings.size(); ++k) {
        const bool isTop = k >= 5;
        const Vec2 own = directionAt(bearings.at(k) + 26 * (random.share() - 0.5));
        const double reach =
            boulder.radius * (isTop ? 0.3 + 0.35 * random.share() : 0.85 + 0.15 * random.share());
        const double lower = std::min(boulder.radius, boulder.heights.most - boulder.heights.least) *
                             (tilt * (1 + own.z) / 2 + 0.15 * random.share());
        sheet.add(onFloatGrid(boulder.centre + (along * own.z - leftOf(along) * (own.x * slim)) * reach),
                  isTop ? boulder.heights.most - lower : boulder.heights.least,
                  {.bare = 1, .isCrag = true, .island = boulder.island});
    }
    for (const auto& [a, b, c] : faces) sheet.boulders.push_back({first + a, first + b, first + c});
}

}  // namespace baker
