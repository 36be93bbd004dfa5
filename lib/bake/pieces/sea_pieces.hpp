// The pieces that are made from all the land at once. Each is sections of a .land file.
#pragma once

#include <vector>

#include <landbake/detail/format.hpp>

#include "source/map/map.hpp"

namespace baker {

template <class Record>
using Vector = std::vector<Record>;

using LandIndex = landbake::detail::LandSections<Vector>;
using WaterMesh = landbake::detail::WaterSections<Vector>;
using AtlasRecords = landbake::detail::AtlasSections<Vector>;

using landbake::detail::Atlas;
using landbake::detail::BoxRecord;
using landbake::detail::Land;
using landbake::detail::Water;

inline Land viewOf(const LandIndex& land) {
    return {.grid = land.grid,
            .squares = land.squares,
            .tiles = land.tiles,
            .edges = land.edges,
            .cells = land.cells,
            .lists = land.lists,
            .stretches = land.stretches,
            .shoreCells = land.shoreCells,
            .shoreLists = land.shoreLists,
            .shoreGrid = land.shoreGrid,
            .shoreSquares = land.shoreSquares};
}
inline Water viewOf(const WaterMesh& water) {
    return {water.points, water.capes,  water.tangents, water.triangles,
            water.boxes,  water.survey, water.distances};
}
inline Atlas viewOf(const AtlasRecords& a) {
    return {.streaming = a.streaming,
            .text = a.text,
            .points = a.points,
            .names = a.names,
            .features = a.features,
            .costs = a.costs,
            .keys = a.keys,
            .items = a.items,
            .featuresById = a.featuresById,
            .featureBoxes = a.featureBoxes,
            .featureOrder = a.featureOrder,
            .regions = a.regions,
            .links = a.links,
            .islandRegions = a.islandRegions,
            .regionBoxes = a.regionBoxes,
            .regionOrder = a.regionOrder};
}

/// A side of a gated water that has a feature, or its margin, on the left. It is listed under the corner that
/// it leaves. The corner that it comes to lists it too, as a side from there to itself.
struct GateRecord {
    enum Kind : std::uint32_t { Margin, Back, Front };
    std::uint32_t to, feature;
    Kind kind;
    friend auto operator<=>(const GateRecord&, const GateRecord&) = default;
};

/// The water that keeps the player's radius from land, for the proof. Its sides also follow the outlines of
/// what may bar the way, and their margins, so it has corners in open water too.
struct GatedWater {
    WaterMesh mesh;
    std::vector<std::uint32_t> firstGates;
    std::vector<GateRecord> gates;
};

/// Metres that the player's ship keeps from a barrier, a hazard or a portal, since a touch at its very edge
/// counts.
inline constexpr double playerBerth = 0.02;

/// The step of the game at which each thing first comes within reach, from 0. Empty where nothing was proved.
struct Opening {
    static constexpr int never = -1;
    std::vector<int> features;
    std::vector<int> triangles;  ///< The step for each triangle of the player's water.
};

struct HarborPiece {
    /// Its `dock` counts among its island's anchors, and linking fills in its ranges.
    landbake::detail::HarborRecord record{};
    std::vector<std::uint64_t> patrolCells;
    std::vector<Point> turrets;

    bool hasSpawn() const { return record.patrol.rows > 0; }
};

}  // namespace baker
