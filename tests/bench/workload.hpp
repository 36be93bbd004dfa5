#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <landbake/world.hpp>

#include "base/plane.hpp"

namespace baker::bench {

inline constexpr double routeClearance = 12;

struct Leg {
    Vec2 from, to;
};

/// A baked map, and the questions that every side is asked about it. All points are whole millimetres.
struct Workload {
    std::filesystem::path map;     ///< As the user has it.
    std::filesystem::path folder;  ///< For the bake.
    std::string bakedText;         ///< The map with `routeClearance` as its one ship size.
    std::filesystem::path land;
    landbake::World world;
    Box bounds;
    std::vector<Vec2> points;   ///< Within 30 m of the shore, on either side.
    std::vector<Leg> segments;  ///< 30 m from each of those points.
    std::vector<Leg> voyages;   ///< Between sea points anywhere within the bounds.
};

Workload prepare(const std::filesystem::path& map, const std::filesystem::path& folder);

/// Reads, checks, bakes and writes everything, on one thread.
void bake(const Workload& workload);

/// Each island's outline and lagoons.
using Polygons = std::vector<std::vector<std::vector<Vec2>>>;

/// As a game would read them: with no check.
Polygons readPolygons(const std::filesystem::path& map);

}  // namespace baker::bench
