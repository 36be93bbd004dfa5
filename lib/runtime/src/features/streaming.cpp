// SPDX-License-Identifier: MIT
#include <landbake/detail/streaming.hpp>

#include <tuple>

#include "contents.hpp"
#include "workspace.hpp"

namespace landbake {
namespace detail {
namespace {

/// Millimetres: more than a ship goes in a frame.
constexpr std::int64_t leastLookAhead = 10'000;

bool isGrid(const Atlas& atlas) { return atlas.streaming.empty() || atlas.streaming[0].cellSize > 0; }

template <class Visit>
void forEachPortalNear(const Atlas& atlas, Point point, std::int64_t margin, Visit visit) {
    if (atlas.streaming.empty()) return;
    const std::int64_t range = toReach(atlas.streaming[0].portalRange) + margin;
    forEachFeatureNear(atlas, BoxRecord::round(point, point, range), [&](std::uint32_t index) {
        const FeatureRecord& feature = atlas.features[index];
        if (feature.kind == FeatureKind::Portal && isNear(shapeOf(atlas, feature), point, range))
            visit(index, feature);
    });
}

void addLinks(const Atlas& atlas, Range links, IndexSet& set) {
    for (const std::uint32_t region : slice(atlas.links, links)) set.add(region);
}

/// The cells within `margin` of a point and `hops` beyond, less their rim, which the next cells share.
BoxRecord cellsRound(Point point, std::int64_t size, std::uint32_t hops, std::int64_t margin) {
    const auto line = [&](std::int64_t coordinate, std::int64_t cells) {
        return static_cast<std::int32_t>(
            std::clamp<std::int64_t>((cellAlong(coordinate, size) + cells) * size, -gridLimit, gridLimit));
    };
    const std::int64_t beyond = hops;
    return {{line(point.x - margin, -beyond) + 1, line(point.z - margin, -beyond) + 1},
            {line(point.x + margin, beyond + 1) - 1, line(point.z + margin, beyond + 1) - 1}};
}

}  // namespace

std::uint32_t regionAt(const Atlas& atlas, Point point) {
    std::uint32_t found = noRegion;
    forEachRegionNear(atlas, {point, point}, [&](std::uint32_t index) {
        if (index < found && placeIn(shapeOf(atlas, atlas.regions[index]).polygon, point) != Within::Outside)
            found = index;
    });
    if (found != noRegion || isGrid(atlas)) return found;
    double least = HUGE_VAL;
    for (std::uint32_t index = 0; index < atlas.regions.size(); ++index) {
        if (atlas.regions[index].bounds.distanceTo(point) >= least) continue;
        const double gap = distanceTo(shapeOf(atlas, atlas.regions[index]), point);
        found = gap < least ? index : found;
        least = std::min(least, gap);
    }
    return found;
}

void addWanted(const Atlas& atlas, Point point, std::uint32_t hops, std::int64_t margin, IndexSet& wanted) {
    if (atlas.regions.empty()) return;
    // Between named regions, the nearest can change within the margin, which brings the next twice that
    // nearer.
    const std::uint32_t home = regionAt(atlas, point);
    const double gap = home == noRegion ? 0 : distanceTo(shapeOf(atlas, atlas.regions[home]), point);
    const std::int64_t reach = margin + (gap > 0 ? margin + nearestWhole(gap) : 0);
    if (home != noRegion) wanted.add(home);
    const auto addWithin = [&](std::int64_t range) {
        forEachRegionNear(atlas, BoxRecord::round(point, point, range), [&](std::uint32_t index) {
            if (isNear(shapeOf(atlas, atlas.regions[index]), point, range)) wanted.add(index);
        });
    };
    if (margin > 0) addWithin(reach);
    for (std::size_t hop = 0, done = 0; hop < hops && done < wanted.list().size(); ++hop) {
        for (const std::uint32_t index : wanted.list().subspan(done)) {
            addLinks(atlas, atlas.regions[index].neighbors, wanted);
            ++done;
        }
    }
    // Named regions with water between them are no neighbours, but the player can sail from one to the other.
    if (!isGrid(atlas) && hops > 0)
        addWithin(reach + std::max(toReach(atlas.streaming[0].margin), leastLookAhead));
    for (const std::uint32_t index : wanted.list()) addLinks(atlas, atlas.regions[index].needs, wanted);
    // Empty cells are not stored, so they have no links.
    if (isGrid(atlas))
        forEachRegionNear(atlas, cellsRound(point, toReach(atlas.streaming[0].cellSize), hops, margin),
                          [&](std::uint32_t index) { wanted.add(index); });
}

void addPortalTargets(const Atlas& atlas, Point point, std::int64_t margin, IndexSet& wanted) {
    forEachPortalNear(atlas, point, margin, [&](std::uint32_t /*index*/, const FeatureRecord& portal) {
        if (portal.targetRegion == noRegion) return;
        wanted.add(portal.targetRegion);
        addLinks(atlas, atlas.regions[portal.targetRegion].needs, wanted);
    });
}

namespace {

/// Checks a question, and leaves the regions that are loaded in `work->loaded`.
Status beginPlan(const Atlas& atlas, Workspace* work, Vec2 position, std::span<const std::uint32_t> loaded) {
    if (!isOnMap(position)) return Status::BadPoint;
    const std::size_t count = atlas.regions.size();
    if (work == nullptr || !work->loaded.reset(count) || !work->wanted.reset(count))
        return Status::OutOfMemory;
    for (const std::uint32_t index : loaded) {
        if (index >= count) return Status::BadArgument;
        work->loaded.add(index);
    }
    return Status::Ok;
}

}  // namespace
}  // namespace detail

Result<Region> World::regionAt(Vec2 point) const noexcept {
    if (!detail::isOnMap(point)) return {.status = Status::BadPoint};
    const std::uint32_t index = detail::regionAt(contents_->tables.atlas, detail::toGrid(point));
    if (index == detail::noRegion) return {.status = Status::None};
    return {detail::viewAt<Region>(contents_->tables, index)};
}

Result<Region> World::regionOf(Island island) const noexcept {
    const detail::Tables& tables = contents_->tables;
    if (!belongsTo(island, tables) || tables.atlas.islandRegions.empty()) return {.status = Status::None};
    return {detail::viewAt<Region>(tables, tables.atlas.islandRegions[island.index()])};
}

Result<StreamingPlan> World::plan(Scratch& scratch, Vec2 position, std::span<const std::uint32_t> loaded,
                                  std::optional<std::uint32_t> hops) const noexcept {
    using namespace detail;
    const Atlas& atlas = contents_->tables.atlas;
    Workspace* work = scratch.workspace();
    if (const Status status = beginPlan(atlas, work, position, loaded); status != Status::Ok)
        return {.status = status};
    const std::size_t count = atlas.regions.size();
    if (!work->load.reset(count) || !work->drop.reset(count) || !work->portals.reset(atlas.features.size()))
        return {.status = Status::OutOfMemory};
    const Point at = toGrid(position);
    const auto wantedWithin = [&](std::int64_t margin) {
        addWanted(atlas, at, hops.value_or(streaming().hops), margin, work->wanted);
        addPortalTargets(atlas, at, margin, work->wanted);
        return work->wanted.list();
    };

    for (const std::uint32_t index : wantedWithin(0)) {
        if (atlas.regions[index].bytes > 0 && !work->loaded.has(index)) work->load.add(index);
    }
    const std::span<std::uint32_t> load = work->load.list();
    const auto rank = [&](std::uint32_t index) {
        const RegionRecord& region = atlas.regions[index];
        return std::tuple(region.bounds.distanceTo(at), distanceTo(shapeOf(atlas, region), at), index);
    };
    std::sort(load.begin(), load.end(), [&](std::uint32_t a, std::uint32_t b) { return rank(a) < rank(b); });

    // What is wanted anywhere within the margin stays, so a ship on a border drops nothing that it just
    // loaded.
    if (!work->wanted.reset(count)) return {.status = Status::OutOfMemory};
    wantedWithin(toReach(streaming().margin));
    for (const std::uint32_t index : work->loaded.list()) {
        if (!work->wanted.has(index)) work->drop.add(index);
    }
    forEachPortalNear(atlas, at, 0, [&](std::uint32_t index, const FeatureRecord& portal) {
        if (portal.map.count > 0) work->portals.add(index);
    });
    return {{load, work->drop.sorted(), work->portals.sorted()}};
}

Result<bool> World::isLoaded(Scratch& scratch, Vec2 position,
                             std::span<const std::uint32_t> loaded) const noexcept {
    using namespace detail;
    const Atlas& atlas = contents_->tables.atlas;
    Workspace* work = scratch.workspace();
    if (const Status status = beginPlan(atlas, work, position, loaded); status != Status::Ok)
        return {false, status};
    addWanted(atlas, toGrid(position), 0, 0, work->wanted);
    const std::span<const std::uint32_t> wanted = work->wanted.list();
    return {std::all_of(wanted.begin(), wanted.end(), [&](std::uint32_t index) {
        return atlas.regions[index].bytes == 0 || work->loaded.has(index);
    })};
}

}  // namespace landbake
