// What a map asks of an island's interior, with every default filled in. Lengths are metres, and angles
// degrees. The schema describes each field.
#pragma once

#include <string>
#include <vector>

#include "base/plane.hpp"
#include "source/map/placed_image.hpp"

namespace baker {

using landbake::FormationKind;
using landbake::GridCell;

/// In the order of `FormationKind`.
inline constexpr std::array<std::string_view, 3> formationNames = {"arch", "overhang", "stack"};
inline std::string_view nameOf(FormationKind kind) {
    return formationNames.at(static_cast<std::size_t>(kind));
}

inline constexpr std::string_view overlayMaterial = "BuildGrid";

struct Relief {
    double scale = 0, amplitude = 0, octaves = 0, persistence = 0, roughness = 0, ridges = 0, warp = 0;
};

struct Zone {
    Point at;
    double radius = 0, blend = 0, height = 0, crater = 0;
    Relief relief;
    bool isVolcano = false;                ///< Its cone has gullies, a broken rim and a deep bowl.
    std::optional<PlacedImage> heightMap;  ///< Metres, which are added to the relief.
};

struct Vein {
    std::string material;
    double scale = 0, share = 0;
};

struct FormationPlan {
    FormationKind kind = FormationKind::Arch;
    Point at;
    Vec2 forward;
    Vec3 size;  ///< Width, height and depth.
    double roughness = 0, resolution = 0;
    std::string pointer;  ///< From the island.
    bool isInSea = false;
    double seaFloor = 0;  ///< The height, below 0, down to which one in the sea reaches.

    /// A point of the plan, given across its width and along its depth from the middle.
    Vec2 turned(Vec2 own) const {
        return {own.x * forward.z + own.z * forward.x, own.z * forward.z - own.x * forward.x};
    }
    /// The reverse.
    Vec2 unturned(Vec2 way) const {
        return {way.x * forward.z - way.z * forward.x, way.z * forward.z + way.x * forward.x};
    }
    Ring footprint() const {
        Ring corners;
        for (const Vec2 side : {Vec2{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}})
            corners.push_back(at + toGrid(turned({side.x * size.x, side.z * size.z})));
        return corners;
    }
    bool covers(Point point) const {
        const Vec2 own = unturned(offset(at, point));
        return 2 * std::abs(own.x) <= size.x && 2 * std::abs(own.z) <= size.z;
    }
};

struct ScatterRule {
    std::string pointer;  ///< From the island.
    std::string type;
    std::vector<std::string> materials;
    double density = 0;  ///< To a hectare.
    double spacing = 0, clumping = 0, clumpSize = 0;
    Interval slope, height, scale;
    Point at;
    double radius = 0;                ///< 0 for the whole island.
    std::optional<PlacedImage> mask;  ///< The share of the density, from 0 to 1.

    /// The side, in metres, of the squares that may each get one scattered object.
    double cellSide() const { return 100 / std::sqrt(density); }
    /// Where to look, on an island with this box. Empty where the two do not meet.
    Box areaWithin(const Box& island) const {
        return radius == 0 ? island : island.within(Box::around(toMetres(at), radius));
    }
};

struct TerrainPlan {
    std::uint32_t seed = 0;
    Relief relief;
    double fade = 0, resolution = 0, error = 0, padRadius = 0, rockSlope = 0, snowLine = 0;
    double rockLine = Box::far;            ///< The height from which all ground is rock.
    std::optional<PlacedImage> heightMap;  ///< Metres, which are added to the relief.
    std::vector<Zone> zones;
    std::vector<Vein> veins;
    std::vector<FormationPlan> formations;
    std::vector<ScatterRule> scatter;
    double cellSize = 0;  ///< The side of a build grid cell; 0 for no grid.
    std::string json;     ///< The island's `terrain`.

    bool hasRelief() const { return relief.amplitude > 0 || !zones.empty() || heightMap; }
};

/// An entry of `settings.buildingTypes`.
struct MapBuildingType {
    std::string name;
    std::uint32_t id = 0;
    std::uint32_t width = 0, depth = 0, maxSlope = 0;
    std::uint32_t needs = 0;
    double within = 0;
};

/// FNV-1a. Seeds and buildings' ids come from it, so it never changes.
inline std::uint32_t hashOfName(std::string_view name) {
    std::uint32_t hash = 0x811C'9DC5;
    for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x0100'0193U;
    return hash;
}

}  // namespace baker
