#include "bake/terrain/marching_cubes.hpp"

#include <map>

#include "base/parallel.hpp"

namespace baker {
namespace {

/// A cube's corner has a bit for each axis. An edge is two corners, the lower first.
using CubeEdge = std::pair<unsigned, unsigned>;
/// Three edges for each triangle.
using CubeCase = std::vector<CubeEdge>;

/// The corners of a face, counter-clockwise as seen from outside.
std::array<unsigned, 4> cubeFace(unsigned axis, bool isFar) {
    const unsigned first = 1U << (axis + 1) % 3;
    const unsigned second = 1U << (axis + 2) % 3;
    const unsigned base = isFar ? 1U << axis : 0;
    return {base, base | (isFar ? first : second), base | first | second, base | (isFar ? second : first)};
}

/// Where the surface goes on to, from each edge that it crosses. On a face, it cuts off each run of solid
/// corners by itself. That depends on the face alone, so the cube beyond does the same, and no hole opens
/// between them.
std::map<CubeEdge, CubeEdge> linksOf(unsigned solids) {
    const auto isSolid = [&](unsigned corner) { return (solids >> corner & 1U) != 0; };
    std::map<CubeEdge, CubeEdge> links;
    for (unsigned side = 0; side < 6; ++side) {
        const std::array<unsigned, 4> face = cubeFace(side / 2, side % 2 == 1);
        for (std::size_t first = 0; first < 4; ++first) {
            if (!isSolid(face[first]) || isSolid(before(face, first))) continue;
            std::size_t last = first;
            while (isSolid(after(face, last))) last = (last + 1) % 4;
            links[std::minmax(before(face, first), face[first])] = std::minmax(face[last], after(face, last));
        }
    }
    return links;
}

bool shareFace(CubeEdge a, CubeEdge b) {
    return ((a.first ^ a.second) | (b.first ^ b.second) | (a.first ^ b.first)) != 7;
}

/// A fan, from an edge whose diagonals lie in no face: the next cube could draw such a one too.
void addFan(std::vector<CubeEdge> loop, CubeCase& triangles) {
    const auto liesInFace = [&](CubeEdge edge) { return shareFace(loop[0], edge); };
    for (std::size_t turns = 0;
         turns < loop.size() && std::any_of(loop.begin() + 2, loop.end() - 1, liesInFace); ++turns)
        std::rotate(loop.begin(), loop.begin() + 1, loop.end());
    for (std::size_t i = 2; i < loop.size(); ++i)
        triangles.insert(triangles.end(), {loop[0], loop[i - 1], loop[i]});
}

/// By the bits of the solid corners.
std::array<CubeCase, 256> derivedCases() {
    std::array<CubeCase, 256> cases;
    for (unsigned solids = 0; solids < cases.size(); ++solids) {
        std::map<CubeEdge, CubeEdge> links = linksOf(solids);
        while (!links.empty()) {
            std::vector<CubeEdge> loop;
            for (CubeEdge edge = links.begin()->first; links.contains(edge);
                 edge = links.extract(edge).mapped())
                loop.push_back(edge);
            addFan(std::move(loop), cases[solids]);
        }
    }
    return cases;
}

using Index3 = std::array<int, 3>;

class CubeChunk {
public:
    static constexpr int side = 16;

    CubeChunk(const CubeLattice& lattice, Index3 first, const std::function<double(Vec3)>& density)
        : lattice_(lattice), first_(first) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            cubes_[axis] = std::min(side, lattice.cubes[axis] - first[axis]);
        forEachUpTo({cubes_[0] + 1, cubes_[1] + 1, cubes_[2] + 1},
                    [&](Index3 at) { samples_.push_back(density(placeOf(at))); });
    }

    std::vector<Float3> corners() const {
        static const std::array<CubeCase, 256> cases = derivedCases();
        std::vector<Float3> all;
        forEachUpTo(cubes_, [&](Index3 cube) {
            unsigned solids = 0;
            for (unsigned corner = 0; corner < 8; ++corner)
                solids |= sampleAt(cornerOf(cube, corner)) > 0 ? 1U << corner : 0;
            for (const auto& [low, high] : cases[solids])
                all.push_back(crossing(cornerOf(cube, low), cornerOf(cube, high)));
        });
        return all;
    }

    template <class Visit>
    static void forEachUpTo(Index3 counts, const Visit& visit) {
        for (int z = 0; z < counts[2]; ++z) {
            for (int y = 0; y < counts[1]; ++y) {
                for (int x = 0; x < counts[0]; ++x) visit(Index3{x, y, z});
            }
        }
    }

private:
    static Index3 cornerOf(Index3 cube, unsigned corner) {
        for (unsigned axis = 0; axis < 3; ++axis) cube[axis] += static_cast<int>(corner >> axis & 1U);
        return cube;
    }
    Vec3 placeOf(Index3 at) const {
        return lattice_.min +
               Vec3{1.0 * (first_[0] + at[0]), 1.0 * (first_[1] + at[1]), 1.0 * (first_[2] + at[2])} *
                   lattice_.step;
    }
    double sampleAt(Index3 at) const {
        const int index = (at[2] * (cubes_[1] + 1) + at[1]) * (cubes_[0] + 1) + at[0];
        return samples_[static_cast<std::size_t>(index)];
    }
    /// Kept off the samples themselves, where several would meet and leave a triangle with no area.
    Float3 crossing(Index3 low, Index3 high) const {
        return toFloats(lerp(placeOf(low), placeOf(high),
                             std::clamp(sampleAt(low) / (sampleAt(low) - sampleAt(high)), 0.05, 0.95)));
    }

    const CubeLattice& lattice_;
    Index3 first_, cubes_{};
    std::vector<double> samples_;
};

}  // namespace

std::vector<Float3> marchCubes(const CubeLattice& lattice, const std::function<double(Vec3)>& density) {
    constexpr int side = CubeChunk::side;
    const auto [x, y, z] = lattice.cubes;
    std::vector<Index3> firsts;
    CubeChunk::forEachUpTo({(x + side - 1) / side, (y + side - 1) / side, (z + side - 1) / side},
                           [&](Index3 chunk) {
                               firsts.push_back({side * chunk[0], side * chunk[1], side * chunk[2]});
                           });
    std::vector<Float3> all;
    for (const std::vector<Float3>& corners : madeForEach(
             firsts.size(), [&](std::size_t i) { return CubeChunk(lattice, firsts[i], density).corners(); }))
        all.insert(all.end(), corners.begin(), corners.end());
    return all;
}

}  // namespace baker
