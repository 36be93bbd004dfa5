// Seeded noise. It takes only sums and products, so it gives the same bits on every platform.
#pragma once

#include <initializer_list>

#include <landbake/answers.hpp>

#include "source/map/terrain_plan.hpp"

namespace baker {

/// One seed for each thing that `parts` names, such as a rule and a cell.
inline std::uint64_t seedFor(std::uint64_t seed, std::initializer_list<std::int64_t> parts) {
    for (const std::int64_t part : parts)
        seed = landbake::Random{landbake::Random{seed}.next() ^ static_cast<std::uint64_t>(part)}.next();
    return seed;
}

inline std::uint64_t seedFor(std::uint64_t seed, std::string_view purpose) {
    return seedFor(seed, {hashOfName(purpose)});
}

/// From 0 at or below 0 to 1 at or above 1, and level at both ends.
inline double eased(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// Perlin's noise, with a feature to each unit. It is mostly within ±0.6.
class Noise {
public:
    explicit Noise(std::uint64_t seed);

    double at(Vec3 point) const;
    double at(Vec2 point) const { return at(Vec3{point.x, 0, point.z}); }
    /// It repeats after these many units of x and of z, each a power of two up to 256.
    double tiledAt(Vec3 point, int periodX, int periodZ) const;

private:
    Vec3 shift_;
    int table_;
};

/// The heights of a `Relief`, from 0 to its amplitude.
class Fractal {
public:
    /// Octaves too fine to show in samples this far apart are left out.
    Fractal(const Relief& relief, std::uint64_t seed, double resolution);

    double at(Vec2 point) const;

private:
    Relief relief_;
    Noise warpX_, warpZ_;
    std::vector<Noise> octaves_;
    double fullWeight_ = 0;
};

}  // namespace baker
