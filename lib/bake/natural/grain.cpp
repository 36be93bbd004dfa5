#include "bake/natural/grain.hpp"

#include <numeric>

#include "bake/terrain/noise.hpp"

#include "source/map/coast_plan.hpp"

namespace baker {
namespace {

/// A place in the tile is from 0 to 1 on each axis, and z runs down a cliff.
class Grains {
public:
    /// Thin beds, and flakes that each have a tone of their own and here and there a crack round them.
    double rockAt(Vec2 place) const {
        const Vec2 bent = place + Vec2{noise(place, 16, 16, 1), noise(place, 8, 8, 2)} * 0.02;
        const Flake slab = flakeAt(bent, 9, 5);
        const Flake chip = flakeAt(bent, 19, 37);
        const double crack = (1 - eased(slab.toEdge / 0.05)) * eased(0.2 + 3 * noise(place, 8, 8, 3));
        return 1 + 0.07 * slab.tone + 0.09 * chip.tone - 0.3 * crack + 0.16 * noise(bent, 16, 32, 4) +
               0.12 * noise(bent, 32, 64, 12) + 0.08 * noise(place, 128, 128, 5);
    }

    /// Faint ripples, and grit.
    double sandAt(Vec2 place) const {
        const Vec2 bent = place + Vec2{0, 0.03 * noise(place, 8, 8, 6)};
        return 1 + 0.09 * noise(bent, 8, 32, 7) + 0.09 * noise(place, 128, 128, 8);
    }

    /// Tufts.
    double grassAt(Vec2 place) const {
        return 1 + 0.1 * noise(place, 32, 32, 9) + 0.18 * noise(place, 64, 64, 10) +
               0.2 * noise(place, 128, 128, 11);
    }

private:
    struct Flake {
        double tone = 0;  ///< From -1 to 1.

        double toEdge = 0;  ///< In flakes.
    };

    /// With this many features across and down the tile, each a power of two.
    double noise(Vec2 place, int across, int down, int layer) const {
        return noise_.tiledAt({place.x * across, layer + 0.5, place.z * down}, across, down);
    }

    /// Of a Voronoi diagram with this many cells across and down the tile.
    static Flake flakeAt(Vec2 place, int across, int down) {
        const Vec2 at{(place.x + 1) * across, (place.z + 1) * down};
        Flake flake;
        Interval nearest{Box::far, Box::far};
        for (int square = 0; square < 9; ++square) {
            const int column = static_cast<int>(at.x) + square % 3 - 1;
            const int row = static_cast<int>(at.z) + square / 3 - 1;
            landbake::Random random{
                static_cast<std::uint64_t>((column % across * 256 + row % down) * 256 + across)};
            const Vec2 way = at - Vec2{column + random.share(), row + random.share()};
            const double squared = dot(way, way);
            if (squared < nearest.least) flake.tone = 2 * random.share() - 1;
            nearest = {std::min(squared, nearest.least), std::clamp(squared, nearest.least, nearest.most)};
        }
        flake.toEdge = std::sqrt(nearest.most) - std::sqrt(nearest.least);
        return flake;
    }

    Noise noise_{seedFor(0, "grain")};
};

}  // namespace

GrainImage imageOf(Grain grain) {
    const auto valueAt = grain == Grain::Rock   ? &Grains::rockAt
                         : grain == Grain::Sand ? &Grains::sandAt
                                                : &Grains::grassAt;
    GrainImage image{grain == Grain::Rock ? 512U : 256U};
    std::vector<double> values(std::size_t{image.side} * image.side);
    const Grains grains;
    for (std::size_t row = 0; row < image.side; ++row) {
        for (std::size_t column = 0; column < image.side; ++column)
            values[row * image.side + column] = (grains.*valueAt)(
                Vec2{static_cast<double>(column), static_cast<double>(row)} * (1.0 / image.side));
    }
    const double scale =
        meanOfGrain * static_cast<double>(values.size()) / std::accumulate(values.begin(), values.end(), 0.0);
    // Few tones make a small file.
    std::array<std::uint8_t, 49> tones{};
    for (std::size_t i = 0; i < tones.size(); ++i)
        tones.at(i) =
            static_cast<std::uint8_t>(std::lround(255 * toSrgb(static_cast<double>(i) / (tones.size() - 1))));
    for (const double value : values)
        image.pixels.push_back(tones.at(
            static_cast<std::size_t>(std::lround(std::clamp(value * scale, 0.0, 1.0) * (tones.size() - 1)))));
    return image;
}

}  // namespace baker
