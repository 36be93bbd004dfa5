// A map as read and checked: every default filled in, every override applied. Lengths are metres.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <landbake/api.h>

#include "base/plane.hpp"
#include "source/map/coast_plan.hpp"
#include "source/map/feature.hpp"
#include "source/map/ground_frame.hpp"
#include "source/map/settings.hpp"
#include "source/map/terrain_plan.hpp"

namespace baker {

inline constexpr std::string_view dockType = "Dock";

/// What an anchor's place is measured from. One on the ground or on the water is *free*.
enum class Footing { Shore, Ground, Water };

struct MapAnchor {
    std::string pointer;  ///< Its place in the map file.
    std::string type;
    std::size_t edge = 0;  ///< An edge of the outline that has a length.
    double t = 0;          ///< 0..1.
    std::string properties;
    bool isByPosition = false;  ///< The edge and `t` were found from its `at`.
    Footing footing = Footing::Shore;
    Point at;                     ///< Its `at`, where it is by position.
    std::optional<Vec2> forward;  ///< From a free anchor's `heading`.

    bool isFree() const { return footing != Footing::Shore; }
    /// What a diagnostic about where it stands points at.
    std::string placement() const { return isByPosition ? pointer + "/at" : pointer; }
};

/// What becomes of an island whose `harborEdge` is past its last edge. It is an error either way.
enum class LostHarbors {
    Unknown,     ///< It has no harbour and no anchors, so that one mistake gives one message.
    OnFirstEdge  ///< Its harbour starts on edge 0, so that `diff` can say where the harbour went.
};

/// Edges of a ring that follow each other, wrapping past its last.
struct EdgeRun {
    std::size_t ring = 0, first = 0, count = 0;
};

/// All that an island's own pieces are baked from.
struct IslandPlan {
    std::string pointer;  ///< Its place in the map file.
    std::string id;
    std::string cityId;  ///< Empty for none.
    IslandSize size = IslandSize::Big;
    /// The outline, then the lagoons. Each is simple, and keeps the file's order, winding and repeats.
    Polygon rings;
    std::size_t harborEdge = 0, harborWidth = 0;
    std::vector<MapAnchor> anchors;
    Profile profile;
    /// False after an error in the values that shape it. It is still land, for the checks on other islands.
    bool hasProfile = true;
    /// For an island with `terrain`, a `buildGrid` or a natural coast, where none is at fault, and for the
    /// rest of its landmass, whose ground is flat.
    std::optional<TerrainPlan> terrain;
    std::optional<CoastPlan> coast;  ///< For a natural one. The island then has a `terrain` too.
    std::vector<EdgeRun> beaches;    ///< Those that the map asks for, besides the harbour's.
    /// Whether it is where a formation meets the sea. It then has hulls, and the formation for a surface.
    bool isFoot = false;
    GroundFrame ground;
    std::string groundId;  ///< The name that is part of its terrain's seed: by default, its id.

    const Ring& outline() const { return rings.front(); }
    /// Among the anchors: the first Dock of an island that has a city.
    std::optional<std::size_t> harborDock() const {
        const auto dock = std::ranges::find(anchors, dockType, &MapAnchor::type);
        if (cityId.empty() || dock == anchors.end()) return std::nullopt;
        return dock - anchors.begin();
    }
    bool isHarborEdge(std::size_t edge) const {
        return (edge + outline().size() - harborEdge) % outline().size() < harborWidth;
    }
    /// Whether it is of the harbour or of another beach.
    bool isBeachEdge(std::size_t ring, std::size_t edge) const {
        return (ring == 0 && isHarborEdge(edge)) || std::ranges::any_of(beaches, [&](const EdgeRun& run) {
                   return run.ring == ring &&
                          (edge + rings[ring].size() - run.first) % rings[ring].size() < run.count;
               });
    }
    /// Metres from its edge at which the game's rule puts an anchor.
    double setbackOf(const MapAnchor& anchor, double cliffSetback) const {
        return isBeachEdge(0, anchor.edge) ? profile.beachWidth : coastWidth(profile) + cliffSetback;
    }
};

struct MapIsland : IslandPlan {
    bool harborIsByPosition = false;  ///< Its edges were found from its `harborFrom` and `harborTo`.
    /// The `harborEdge` that the map gives, where `LostHarbors::OnFirstEdge` has replaced it.
    std::optional<std::size_t> lostHarborEdge;
    std::vector<MapAnchor> skippedAnchors;  ///< On an edge past the last, or on one of no length.
    PatrolSettings patrol;
    TurretSettings turrets;
    double safeZoneRadius = 0;
    std::string properties;         ///< A JSON object, or empty.
    double largestShip = HUGE_VAL;  ///< The greatest clearance that its harbour is for.
    bool mayOverlap = false;
    bool mayBeCutOff = false;  ///< It allows `unreachable-harbor`.
    /// False after an error in its patrol or turret values, or in an anchor that may be its first Dock.
    bool harborIsSound = true;
};

/// A vertex that cannot be read leaves a gap, so that the others keep their numbers.
using SketchedRing = std::vector<std::optional<Point>>;

/// What can be drawn of an island that is skipped or broken.
struct Sketch {
    std::string id;
    std::vector<SketchedRing> rings;
};

struct Map {
    MapSettings settings;
    std::vector<MapIsland> islands;  ///< In the file's order, less those that are skipped or broken.
    std::vector<Sketch> sketches;    ///< The islands that are skipped or broken.
    std::vector<MapFeature>
        features;  ///< In the file's order, less those that are broken, as are the regions.
    std::vector<MapRegion> regions;
    /// False after an error in one, or in a setting that they go by. An island that is only skipped is no
    /// error.
    bool hasAllIslands = true, hasAllFeatures = true;

    /// False when the file is no JSON, or is past a limit as a whole.
    bool isRead() const { return !settings.json.empty(); }
};

inline std::vector<Polygon> shapesOf(const std::vector<MapIsland>& islands) {
    std::vector<Polygon> shapes;
    shapes.reserve(islands.size());
    for (const MapIsland& island : islands) shapes.push_back(island.rings);
    return shapes;
}

}  // namespace baker
