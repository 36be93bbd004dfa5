#include "build/stages.hpp"

#include <fmt/format.h>

#include <mutex>
#include <numeric>

#include "bake/atlas/atlas.hpp"
#include "bake/coast/land_tree.hpp"
#include "bake/coast/shore_tree.hpp"
#include "bake/harbor/harbor_stage.hpp"
#include "bake/natural/seabed_stage.hpp"
#include "bake/pieces/world_shapes.hpp"
#include "bake/routes/gated_water.hpp"
#include "bake/routes/landmarks.hpp"
#include "bake/routes/tangents.hpp"
#include "bake/routes/water_mesh.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "build/cache/cached.hpp"
#include "check/sea/overlaps.hpp"
#include "check/sea/reachability.hpp"
#include "check/sea/straits.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

/// A part of a tree with fewer edges is grown sooner than it is read.
constexpr std::size_t fewestEdgesCached = 48;

/// Counts vertices, once for each of the long stages: the islands, the shore, the water and its survey.
class WorkDone {
public:
    WorkDone(const RunOptions& options, std::size_t total) : onProgress_(options.onProgress), total_(total) {}

    void advance(std::size_t vertices) {
        if (!onProgress_ || vertices == 0) return;
        const std::scoped_lock lock(mutex_);
        done_ += vertices;
        onProgress_(static_cast<double>(done_) / static_cast<double>(total_));
    }

private:
    const std::function<void(double)>& onProgress_;
    std::mutex mutex_;
    std::size_t total_, done_ = 0;
};

WaterMesh surveyed(const WaterMesh& bare, const std::vector<double>& clearances) {
    return withLandmarks(withTangents(bare, clearances));
}

WaterMesh readyForRoutes(const WaterMesh& bare, const Land& land, const std::vector<double>& clearances,
                         Cache* cache) {
    WaterMesh water = cached(cache, "survey", surveyed, bare, clearances);
    addRoom(water, land, clearances);
    return water;
}

/// Each task writes its own pieces, and its own diagnostics, so their order is always the same.
class Stages {
public:
    Stages(const Map& map, const RunOptions& options)
        : map_(map),
          options_(options),
          shapes_(shapesOf(map.islands)),
          harborIslands_(harborIslandsOf(map)),
          pieces_{.islands = std::vector<IslandPiece>(map.islands.size()),
                  .land = {.edges = edgeRecordsOf(shapes_)}},
          vertices_(std::transform_reduce(shapes_.begin(), shapes_.end(), std::size_t{0}, std::plus{},
                                          vertexCount)),
          progress_(options, vertices_ * (options.depth == Depth::Whole ? 4 : 2)) {}

    Pieces run(Diagnostics& diagnostics) && {
        Contacts contacts = findContacts(map_.islands, pieces_.land.edges);
        Diagnostics overlaps = checkOverlaps(map_.islands, contacts);
        if (contacts.piled) contacts = leaveSeaEmpty();

        // Most of making the water, and of checking what can be reached, is for one thread. So each starts
        // first, beside work that any number can share.
        WaterMesh surveyed;
        ShoreIndex shore;
        Diagnostics unreachable;
        Diagnostics ofFeatures;
        const auto bakeTheRest = [&] {
            sideBySide(
                {[&] { makeWater(); }, [&] { makePlayerWater(ofFeatures); }, [&] { bakeLand(contacts); }});
            sideBySide({[&] { unreachable = checkHarborsMeet(); }, [&] { surveyed = surveyWater(); }});
        };
        sideBySide({bakeTheRest, [&] { shore = indexShore(contacts); }});
        addShore(std::move(shore), pieces_.land);
        if (options_.depth == Depth::Whole) pieces_.water = std::move(surveyed);

        append(diagnostics, std::move(overlaps));
        for (IslandPiece& island : pieces_.islands) append(diagnostics, std::move(island.diagnostics));
        append(diagnostics, std::move(unreachable));
        append(diagnostics, std::move(ofFeatures));
        pieces_.atlas = atlasOf(std::move(atlas_), map_, pieces_.islands, diagnostics);
        return std::move(pieces_);
    }

private:
    /// For a map that is past the limit. Its islands are still baked, for their own diagnostics.
    Contacts leaveSeaEmpty() {
        shapes_.clear();
        pieces_.land.edges.clear();
        harborIslands_.clear();
        return findContacts({}, {});
    }

    Cache* cacheFor(std::size_t edges) const { return edges < fewestEdgesCached ? nullptr : options_.cache; }

    void bakeLand(const Contacts& contacts) {
        sideBySide({[&] { indexLand(); }, [&] { bakeIslands(contacts); }});
        if (options_.depth == Depth::Whole && !shapes_.empty()) laySeabed();
        pieces_.harbors = madeForEach(harborIslands_.size(), [&](std::size_t i) {
            return bakeHarbor(map_, harborIslands_[i], viewOf(pieces_.land),
                              pieces_.islands[harborIslands_[i]]);
        });
    }

    void bakeIslands(const Contacts& contacts) {
        const std::vector<IslandGroup> groups = groupsOf(map_.islands, contacts.landmasses);
        forEachIndex(groups.size(), [&](std::size_t g) {
            std::vector<IslandPiece> baked =
                cached(options_.cache, "islands", bakeBatch, batchOf(map_, groups[g], options_.meshOptions));
            for (std::size_t k = 0; k < baked.size(); ++k) {
                const std::size_t i = groups[g].islands[k];
                pieces_.islands[i] = std::move(baked[k]);
                rootPointers(map_.islands[i], pieces_.islands[i]);
            }
            progress_.advance(groups[g].vertices);
        });
    }

    void laySeabed() {
        const SeabedPlans plans = seabedPlansOf(map_.islands, pieces_.islands, options_.meshOptions.withLods);
        if (plans.islands.empty()) return;
        std::vector<SeabedPart> parts = cached(options_.cache, "seabed", bakeSeabed, plans);
        if (parts.empty())
            pieces_.islands[plans.indices[0]].diagnostics.push_back(
                geometryFailed(map_.islands[plans.indices[0]], "no seabed round it"));
        for (std::size_t k = 0; k < parts.size(); ++k) {
            IslandPiece& island = pieces_.islands[plans.indices[k]];
            island.meshes.seabed = std::move(parts[k].levels);
            island.meshes.pier = std::move(parts[k].pier);
            island.seabed = std::move(parts[k].ground);
            // Those of a plain island have other outlines, which the seabed does not meet.
            if (island.meshes.isPlain()) island.meshes.lods.clear();
        }
    }

    void indexLand() {
        buildLandTree(pieces_.land, [&](const LandPart& part) {
            return cached(cacheFor(part.edges.size()), "land", growLandPart, part);
        });
    }

    ShoreIndex indexShore(const Contacts& contacts) {
        if (options_.depth != Depth::Whole) return {};
        ShoreIndex shore = buildShoreTree(pieces_.land.edges, contacts, [&](const ShorePart& part) {
            return cached(cacheFor(part.shores.size()), "shore", growShorePart, part);
        });
        progress_.advance(vertices_);
        return shore;
    }

    void makeWater() {
        pieces_.water = cached(options_.cache, "water", waterRound, shapes_);
        progress_.advance(vertices_);
    }

    void makePlayerWater(Diagnostics& diagnostics) {
        const std::optional<double> radius = map_.settings.player.radius;
        if (!radius || map_.features.empty() || shapes_.size() != map_.islands.size()) return;
        const landbake::World features = worldOf({.atlas = viewOf(atlas_.records)});
        pieces_.playerWater =
            cached(options_.cache, "gates", gatedWaterFor, shapes_, playerFencesOf(features), *radius);
        if (pieces_.playerWater) return;
        diagnostics.push_back(
            {code::limit,
             {"/features", true},
             fmt::format("the barriers, hazards and portals, and the margins that ships keep round "
                         "them, cross each other more "
                         "often than the limit of {} times",
                         grouped(limit::gateCrossings)),
             "draw those that lie close together as one polygon"});
    }

    WaterMesh surveyWater() {
        if (options_.depth != Depth::Whole) return {};
        WaterMesh water =
            readyForRoutes(pieces_.water, viewOf(pieces_.land), map_.settings.clearances, options_.cache);
        progress_.advance(vertices_);
        return water;
    }

    Diagnostics checkHarborsMeet() const {
        return checkReachability(map_, pieces_, [&] {
            return cached(options_.cache, "straits", straitWater, shapes_,
                          feetOfStraits(viewOf(pieces_.water), std::ranges::max(map_.settings.clearances)));
        });
    }

    const Map& map_;
    const RunOptions& options_;
    std::vector<Polygon> shapes_;
    AtlasDraft atlas_ = featureRecordsOf(map_);
    std::vector<std::uint32_t> harborIslands_;
    Pieces pieces_;
    std::size_t vertices_;
    WorkDone progress_;
};

}  // namespace

Pieces runStages(const Map& map, const RunOptions& options, Diagnostics& diagnostics) {
    return Stages(map, options).run(diagnostics);
}

WaterMesh bakeWater(const std::vector<Polygon>& islands, const Land& land,
                    const std::vector<double>& clearances) {
    return readyForRoutes(waterRound(islands), land, clearances, nullptr);
}

}  // namespace baker
