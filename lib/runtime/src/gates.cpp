// SPDX-License-Identifier: MIT
#include <landbake/detail/gates.hpp>

#include "contents.hpp"

namespace landbake {
namespace detail {

std::optional<Obstruction> firstObstruction(const Tables& tables, const Mask& mask, Point from, Point to,
                                            std::int64_t clearance) {
    std::optional<Obstruction> first;
    forEachFeatureNear(tables.atlas, BoxRecord::round(from, to, clearance), [&](std::uint32_t index) {
        const Passage passage = passageOf(tables, mask, index);
        if (passage == Passage::Open) return;
        const FeatureRecord& feature = tables.atlas.features[index];
        const Shape shape = shapeOf(tables.atlas, feature);
        const std::optional<Entry> entry = passage == Passage::OneWay
                                               ? wrongWayEntryOf(shape.polygon, feature.rules.side, from, to)
                                               : entryOf(shape, from, to, clearance);
        if (entry &&
            (!first || std::pair(entry->share, index) < std::pair(first->entry.share, first->feature)))
            first = {*entry, index};
    });
    return first;
}

bool Gates::bars(const GateRecord& gate) const {
    const Passage passage = passageOf(tables, mask, gate.feature);
    return passage == Passage::OneWay ? gate.kind == GateRecord::Back : passage != Passage::Open;
}

}  // namespace detail

Result<bool> World::segmentBlocked(const Mask& mask, Vec2 from, Vec2 to, double clearance) const noexcept {
    using namespace detail;
    const Result<bool> byLand = segmentBlocked(from, to, clearance);
    if (byLand.value) return byLand;
    return {
        firstObstruction(contents_->tables, mask, toGrid(from), toGrid(to), toReach(clearance)).has_value()};
}

Result<Hit> World::raycast(const Mask& mask, Vec2 from, Vec2 to) const noexcept {
    using namespace detail;
    const Result<Hit> land = raycast(from, to);
    if (isError(land.status)) return {.status = land.status};
    const Tables& tables = contents_->tables;
    const Point start = toGrid(from);
    const Point end = toGrid(to);
    if (const std::optional<Obstruction> found = firstObstruction(tables, mask, start, end)) {
        const auto [share, normal] = found->entry;
        if (const double gap = share * distance(start, end) / 1000; !land || gap < land->distance)
            return {
                {{(start.x + share * (end.x - start.x)) / 1000, (start.z + share * (end.z - start.z)) / 1000},
                 normal,
                 gap,
                 {},
                 {tables, tables.atlas.features[found->feature]}}};
    }
    return land;
}

}  // namespace landbake
