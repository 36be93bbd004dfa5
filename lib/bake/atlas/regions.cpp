#include "bake/atlas/regions.hpp"

#include <fmt/format.h>

#include <numeric>

#include <landbake/detail/streaming.hpp>

#include "geometry/rings.hpp"

namespace baker {
namespace {

using landbake::detail::FeatureRecord;
using landbake::detail::RegionRecord;

/// Borders that were meant to be shared are seldom typed to the millimetre.
constexpr std::int32_t borderTolerance = 1000;
/// What an engine keeps for an object with no mesh, and for one instance of a mesh.
constexpr std::uint64_t bytesPerNode = 1024, bytesPerInstance = 64;

std::uint64_t bytesOf(const std::vector<IndexedMesh>& parts) {
    std::uint64_t bytes = 0;
    for (const IndexedMesh& part : parts)
        bytes += 32 * part.positions.size() + 4 * part.blends.size() + 4 * part.indices.size();
    return bytes;
}

/// The finest level alone, so that the .land is the same for every export.
std::uint64_t bytesOf(const IslandPiece& island) {
    std::uint64_t bytes = bytesOf(island.meshes.surface) + bytesPerNode * (1 + island.anchors.size());
    bytes += bytesOf(island.meshes.pier);
    if (!island.meshes.seabed.empty()) bytes += bytesOf(island.meshes.seabed[0].mesh);
    // A prism has two vertices and four triangles for each corner.
    for (const Ring& hull : island.hulls) bytes += 72 * hull.size();
    if (!island.terrain) return bytes;
    const TerrainPiece& terrain = *island.terrain;
    for (const FormationMeshes& formation : island.meshes.formations)
        bytes += formation.levels.empty() ? 0 : bytesOf(formation.levels[0].mesh);
    return bytes + 12 * (terrain.ground.vertices.size() + terrain.ground.triangles.size()) +
           bytesPerInstance * terrain.scatter.size();
}

/// An island, or a feature.
struct RegionItem {
    Point at;
    BoxRecord bounds;
    std::uint64_t bytes = 0;
    std::uint32_t region = 0;
};

struct RegionLinks {
    std::vector<std::uint32_t> neighbors, needs;  ///< In any order, and with repeats.
    std::vector<std::uint32_t> islands, features;
};

/// The regions that a map names, searched by their borders.
class NamedRegions {
public:
    NamedRegions(const std::vector<MapRegion>& regions, const Atlas& atlas)
        : regions_(regions), atlas_(atlas) {
        std::vector<Border> borders;
        for (std::uint32_t region = 0; region < regions.size(); ++region) {
            for (const RingEdge& edge : edgesOf(regions[region].polygon))
                borders.push_back({edge.from, edge.to, BoxRecord::round(edge.from, edge.to, 0), region});
        }
        std::vector<std::uint32_t> order;
        packInto(borders, boxes_, order);
        for (const std::uint32_t i : order) borders_.push_back(borders[i]);
    }

    /// Marks each region that holds the ring's first vertex, or whose border meets the ring or is within
    /// `reach` millimetres of one of its vertices.
    void markReached(const Ring& ring, std::int32_t reach, std::span<std::uint8_t> isReached) const {
        for (const RingEdge& edge : edgesOf(ring)) {
            anyNear(boxes_, borders_.size(), BoxRecord::round(edge.from, edge.to, reach),
                    [&](std::uint32_t i) {
                        const Border& border = borders_[i];
                        if (isReached[border.region] == 0 &&
                            (segmentsMeet(edge.from, edge.to, border.from, border.to) ||
                             closerThan(reach, edge.from, border.from, border.to)))
                            isReached[border.region] = 1;
                        return false;
                    });
        }
        forEachRegionNear(atlas_, {ring[0], ring[0]}, [&](std::uint32_t region) {
            if (isReached[region] == 0 && covers(regions_[region].polygon, ring[0])) isReached[region] = 1;
        });
    }

private:
    struct Border {
        Point from, to;
        BoxRecord bounds;
        std::uint32_t region = 0;
    };

    const std::vector<MapRegion>& regions_;
    Atlas atlas_;
    std::vector<BoxRecord> boxes_;
    std::vector<Border> borders_;  ///< In the order of the tree's leaves.
};

/// They are drawn with their island, wherever they stand.
std::vector<const FormationPlan*> seaFormationsOf(const MapIsland& island) {
    std::vector<const FormationPlan*> rocks;
    if (!island.terrain) return rocks;
    for (const FormationPlan& rock : island.terrain->formations) {
        if (rock.isInSea) rocks.push_back(&rock);
    }
    return rocks;
}

class RegionBuilder {
public:
    RegionBuilder(const Map& map, const std::vector<IslandPiece>& islands, AtlasDraft& draft)
        : map_(map), draft_(draft), atlas_(draft.records) {
        for (std::size_t i = 0; i < islands.size(); ++i) {
            const BoxRecord box = BoxRecord::of(map.islands[i].outline());
            RegionItem item{{std::midpoint(box.min.x, box.max.x), std::midpoint(box.min.z, box.max.z)},
                            box,
                            bytesOf(islands[i])};
            for (const MapAnchor& anchor : map.islands[i].anchors) {
                if (anchor.isFree()) item.bounds = item.bounds.with({anchor.at, anchor.at});
            }
            for (const FormationPlan* rock : seaFormationsOf(map.islands[i]))
                item.bounds = item.bounds.with(BoxRecord::of(rock->footprint()));
            items_.push_back(item);
        }
        for (const FeatureRecord& feature : atlas_.features)
            items_.push_back(
                {feature.at, feature.bounds, bytesPerNode + 72 * std::uint64_t{feature.polygon.count}});
    }

    void build(Diagnostics& diagnostics) {
        atlas_.streaming = {landbake::detail::toRecord(map_.settings.streaming)};
        if (map_.regions.empty()) {
            addCells();
        } else {
            atlas_.streaming[0].cellSize = 0;
            addNamed(diagnostics);
            const NamedRegions named(map_.regions, viewOf(atlas_));
            linkNeighbors(named);
            linkNeeds(named);
        }
        shareOut();
        packInto(atlas_.regions, atlas_.regionBoxes, atlas_.regionOrder);
        linkPortals();
        for (std::uint32_t i = 0; i < links_.size(); ++i) {
            RegionLinks& links = links_[i];
            const auto addOthers = [&](std::vector<std::uint32_t> regions) {
                if (!std::ranges::is_sorted(regions)) std::ranges::sort(regions);
                regions.erase(std::unique(regions.begin(), regions.end()), regions.end());
                std::erase(regions, i);
                return addAll(regions, atlas_.links);
            };
            atlas_.regions[i].neighbors = addOthers(std::move(links.neighbors));
            atlas_.regions[i].needs = addOthers(std::move(links.needs));
            atlas_.regions[i].islands = addAll(links.islands, atlas_.links);
            atlas_.regions[i].features = addAll(links.features, atlas_.links);
        }
    }

private:
    void addRegion(const std::string& id, const Ring& polygon) {
        atlas_.regions.push_back({.id = draft_.addText(id),
                                  .polygon = addAll(polygon, atlas_.points),
                                  .bounds = BoxRecord::of(polygon)});
        links_.emplace_back();
    }

    void addCells() {
        const std::int32_t size = toMillimetres(map_.settings.streaming.cellSize);
        const auto cornerOf = [&](Point point) {
            const auto floored = [&](std::int32_t value) {
                return static_cast<std::int32_t>(landbake::detail::cellAlong(value, size) * size);
            };
            return Point{floored(point.x), floored(point.z)};
        };
        std::map<Point, std::uint32_t> cells;
        for (const RegionItem& item : items_) cells[cornerOf(item.at)] = 0;
        for (auto& [min, index] : cells) {
            index = narrow(links_.size());
            addRegion(fmt::format("cell_{}_{}", min.x / size, min.z / size),
                      {min, min + Point{size, 0}, min + Point{size, size}, min + Point{0, size}});
        }
        for (RegionItem& item : items_) item.region = cells[cornerOf(item.at)];
        for (const auto& [min, index] : cells) {
            for (int step = 0; step < 9; ++step) {
                const auto next = cells.find(min + Point{(step % 3 - 1) * size, (step / 3 - 1) * size});
                if (next != cells.end()) links_[index].neighbors.push_back(next->second);
            }
        }
    }

    void addNamed(Diagnostics& diagnostics) {
        for (const MapRegion& region : map_.regions) addRegion(region.id, region.polygon);
        packInto(atlas_.regions, atlas_.regionBoxes, atlas_.regionOrder);
        const Atlas atlas = viewOf(atlas_);
        for (std::size_t i = 0; i < items_.size(); ++i) {
            RegionItem& item = items_[i];
            item.region = regionAt(atlas, item.at);
            const MapRegion& region = map_.regions[item.region];
            const bool isIsland = i < map_.islands.size();
            if (covers(region.polygon, item.at) || (isIsland && map_.islands[i].isFoot)) continue;
            const auto report = [&](const auto& thing) {
                diagnostics.push_back(
                    {code::outsideRegions,
                     {thing.pointer + "/id", toMetres(item.at)},
                     fmt::format("the middle of {} is in no region, so it goes with the nearest, {}",
                                 thing.id, region.id),
                     "extend a region over it, or add one"});
            };
            isIsland ? report(map_.islands[i]) : report(map_.features[i - map_.islands.size()]);
        }
    }

    /// Borders that cross or touch make neighbours, and so does lying within another. Regions that meet at a
    /// point are all neighbours, so each pair is tried only until it is known.
    void linkNeighbors(const NamedRegions& named) {
        const std::size_t count = links_.size();
        std::vector<std::uint8_t> areLinked(count * count);
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::span<std::uint8_t> row = std::span(areLinked).subspan(i * count, count);
            named.markReached(map_.regions[i].polygon, borderTolerance, row);
            for (std::size_t other = 0; other < count; ++other) areLinked[other * count + i] |= row[other];
        }
        for (std::uint32_t i = 0; i < count; ++i) {
            for (std::uint32_t other = 0; other < count; ++other) {
                if (areLinked[i * count + other] != 0) links_[i].neighbors.push_back(other);
            }
        }
    }

    void linkNeeds(const NamedRegions& named) {
        const Atlas atlas = viewOf(atlas_);
        for (std::size_t i = 0; i < items_.size(); ++i) {
            std::vector<std::uint8_t> isReached(links_.size());
            const auto [min, max] = items_[i].bounds;
            if (i < map_.islands.size()) {
                named.markReached(map_.islands[i].outline(), 0, isReached);
                for (const FormationPlan* rock : seaFormationsOf(map_.islands[i]))
                    named.markReached(rock->footprint(), 0, isReached);
                for (const MapAnchor& anchor : map_.islands[i].anchors) {
                    if (anchor.isFree()) isReached[regionAt(atlas, anchor.at)] = 1;
                }
            } else {
                named.markReached({min, {max.x, min.z}, max, {min.x, max.z}}, 0, isReached);
                // A region may lie wholly within a feature.
                forEachRegionNear(atlas, {min, max}, [&](std::uint32_t region) {
                    if (items_[i].bounds.holds(atlas.regions[region].bounds)) isReached[region] = 1;
                });
            }
            for (std::size_t region = 0; region < links_.size(); ++region) {
                if (isReached[region] != 0) links_[region].needs.push_back(items_[i].region);
            }
        }
    }

    void shareOut() {
        for (std::uint32_t i = 0; i < items_.size(); ++i) {
            const RegionItem& item = items_[i];
            RegionRecord& region = atlas_.regions[item.region];
            region.bounds = region.bounds.with(item.bounds);
            region.bytes += item.bytes;
            if (i < map_.islands.size()) {
                atlas_.islandRegions.push_back(item.region);
                links_[item.region].islands.push_back(i);
            } else {
                atlas_.features[i - map_.islands.size()].region = item.region;
                links_[item.region].features.push_back(narrow(i - map_.islands.size()));
            }
        }
    }

    void linkPortals() {
        std::map<std::string, std::uint32_t, NameOrder> spawnRegions;
        for (std::size_t i = 0; i < map_.features.size(); ++i) {
            if (map_.features[i].kind == FeatureKind::Spawn)
                spawnRegions.emplace(map_.features[i].id, atlas_.features[i].region);
        }
        for (std::size_t i = 0; i < map_.features.size(); ++i) {
            const auto target = spawnRegions.find(map_.features[i].to);
            if (target == spawnRegions.end() || !map_.features[i].map.empty()) continue;
            atlas_.features[i].targetRegion = target->second;
            links_[atlas_.features[i].region].neighbors.push_back(target->second);
            // The planner finds what reaches into the cells round the player by itself.
            std::vector<std::uint32_t>& needs = links_[target->second].needs;
            if (!map_.regions.empty() || !needs.empty()) continue;
            const Atlas atlas = viewOf(atlas_);
            const BoxRecord cell = BoxRecord::of(slice(atlas.points, atlas.regions[target->second].polygon));
            forEachRegionNear(atlas, {cell.min + Point{1, 1}, cell.max - Point{1, 1}},
                              [&](std::uint32_t region) { needs.push_back(region); });
        }
    }

    const Map& map_;
    AtlasDraft& draft_;
    AtlasRecords& atlas_;
    std::vector<RegionItem> items_;   ///< The islands, then the features.
    std::vector<RegionLinks> links_;  ///< For each region.
};

}  // namespace

void addRegions(const Map& map, const std::vector<IslandPiece>& islands, AtlasDraft& draft,
                Diagnostics& diagnostics) {
    RegionBuilder(map, islands, draft).build(diagnostics);
}

}  // namespace baker
