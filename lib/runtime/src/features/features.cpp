// SPDX-License-Identifier: MIT
#include <landbake/detail/gates.hpp>
#include <landbake/detail/land.hpp>

#include "contents.hpp"
#include "land/cell_walk.hpp"
#include "workspace.hpp"

namespace landbake {

using namespace detail;

namespace {

/// Sorts the numbers below `count` that `search(take)` finds, each once.
template <class Search>
Result<std::span<const std::uint32_t>> gather(Workspace* work, std::size_t count, Vec2 point, double range,
                                              Search search) {
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    if (!isAmount(range)) return {.status = Status::BadAmount};
    if (work == nullptr || !work->nearby.reset(count)) return {.status = Status::OutOfMemory};
    search(toGrid(point), toReach(range), work->nearby);
    return {work->nearby.sorted()};
}

}  // namespace

MoverPose Feature::poseAt(double seconds) const noexcept {
    const FeatureRecord& mover = recordOf(*this);
    const std::span<const MoverKey> keys = slice(tablesOf(*this).atlas.keys, mover.keys);
    if (keys.empty() || !(seconds > 0 && seconds < HUGE_VAL)) return {toMetres(mover.at), {}};
    const double time = mover.rules.mode == MoverMode::Once ? seconds : std::fmod(seconds, keys.back().time);
    const auto next =
        std::partition_point(keys.begin(), keys.end(), [&](const MoverKey& key) { return key.time <= time; });
    if (next == keys.end()) return {toMetres(keys.back().at), {}};
    const MoverKey& last = *(next - 1);
    const Vec2 way = toMetres(next->at - last.at);
    const double span = next->time - last.time;
    const double share = (time - last.time) / span;
    return {{toMetres(last.at.x) + way.x * share, toMetres(last.at.z) + way.z * share},
            {way.x / span, way.z / span}};
}

Passage Feature::passage(bool isSetOff, bool signalIsOn, bool hasFlag) const noexcept {
    return passageOf(recordOf(*this), isSetOff, signalIsOn, hasFlag);
}

Result<Feature> World::feature(std::string_view id) const noexcept {
    const Tables& tables = contents_->tables;
    const auto idOf = [&](std::uint32_t index) {
        return textOf(tables.atlas, tables.atlas.features[index].id);
    };
    const std::span<const std::uint32_t> sorted = tables.atlas.featuresById;
    const auto found = std::partition_point(
        sorted.begin(), sorted.end(), [&](std::uint32_t index) { return NameOrder()(idOf(index), id); });
    if (found == sorted.end() || !isSameName(idOf(*found), id)) return {.status = Status::UnknownFeature};
    return {viewAt<Feature>(tables, *found)};
}

Result<std::span<const std::uint32_t>> World::featuresNear(Scratch& scratch, Vec2 point,
                                                           double range) const noexcept {
    const Atlas& atlas = contents_->tables.atlas;
    return gather(scratch.workspace(), atlas.features.size(), point, range,
                  [&](Point at, std::int64_t reach, IndexSet& found) {
                      forEachFeatureNear(atlas, BoxRecord::round(at, at, reach), [&](std::uint32_t index) {
                          if (isNear(shapeOf(atlas, atlas.features[index]), at, reach)) found.add(index);
                      });
                  });
}

Result<std::span<const std::uint32_t>> World::islandsNear(Scratch& scratch, Vec2 point,
                                                          double range) const noexcept {
    const Land& land = contents_->tables.land;
    return gather(scratch.workspace(), islands().size(), point, range,
                  [&](Point at, std::int64_t reach, IndexSet& found) {
                      if (const std::uint32_t island = islandAt(land, at); island != noIsland)
                          found.add(island);
                      CellWalk(land, at, at, reach).anyEdge([&](const EdgeRecord& edge) {
                          if (!found.has(edge.island) && closerThan(reach + 1, at, edge.from, edge.to))
                              found.add(edge.island);
                          return false;
                      });
                  });
}

Result<Feature> World::surfaceAt(Vec2 point) const noexcept {
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    const Atlas& atlas = contents_->tables.atlas;
    const Point at = toGrid(point);
    std::size_t first = atlas.features.size();
    forEachFeatureNear(atlas, {at, at}, [&](std::uint32_t index) {
        const FeatureRecord& feature = atlas.features[index];
        if (index < first && feature.kind == FeatureKind::Surface && isNear(shapeOf(atlas, feature), at))
            first = index;
    });
    if (first == atlas.features.size()) return {.status = Status::None};
    return {viewAt<Feature>(contents_->tables, first)};
}

}  // namespace landbake
