#include "bake/terrain/noise.hpp"

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

namespace baker {

Noise::Noise(std::uint64_t seed) {
    // The library has only 256 tables, so the seed also picks a place in one.
    landbake::Random random{seed};
    shift_ = {256 * random.share(), 256 * random.share(), 256 * random.share()};
    table_ = static_cast<int>(random.next() % 256);
}

double Noise::at(Vec3 point) const { return tiledAt(point, 256, 256); }

double Noise::tiledAt(Vec3 point, int periodX, int periodZ) const {
    // It repeats every 256 units, and a float is too coarse far beyond that.
    const auto wrapped = [](double value) {
        return static_cast<float>(value - 256 * std::floor(value / 256));
    };
    return double{stb_perlin_noise3_seed(wrapped(point.x + shift_.x), wrapped(point.y + shift_.y),
                                         wrapped(point.z + shift_.z), periodX, 0, periodZ, table_)};
}

Fractal::Fractal(const Relief& relief, std::uint64_t seed, double resolution)
    : relief_(relief), warpX_(seedFor(seed, "warp x")), warpZ_(seedFor(seed, "warp z")) {
    double size = relief.scale;
    double weight = 1;
    for (int octave = 0; octave < relief.octaves; ++octave) {
        if (octave == 0 || size >= 2 * resolution) octaves_.emplace_back(seedFor(seed, {octave}));
        fullWeight_ += weight;
        size /= relief.roughness;
        weight *= relief.persistence;
    }
}

double Fractal::at(Vec2 point) const {
    if (relief_.amplitude == 0) return 0;
    point = point * (1 / relief_.scale);
    point = point + Vec2{warpX_.at(point * 1.5), warpZ_.at(point * 1.5)} * relief_.warp;
    double sum = 0;
    double weight = 1;
    double detail = 1;
    for (const Noise& octave : octaves_) {
        const double noise = octave.at(point);
        const double crest = std::max(1 - 1.5 * std::abs(noise), 0.0);
        const double value =
            std::lerp(std::clamp(0.5 + 0.9 * noise, 0.0, 1.0), crest * crest, relief_.ridges);
        sum += weight * detail * value;
        // After Musgrave's ridged multifractal: crests are rough, and valleys smooth.
        detail = std::lerp(1.0, std::min(1.6 * detail * value, 1.0), relief_.ridges);
        weight *= relief_.persistence;
        // A turn keeps the octaves' lattices from lining up.
        point = Vec2{0.8 * point.x - 0.6 * point.z, 0.6 * point.x + 0.8 * point.z} * relief_.roughness;
    }
    return relief_.amplitude * sum / fullWeight_;
}

}  // namespace baker
