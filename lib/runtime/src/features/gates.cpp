// SPDX-License-Identifier: MIT
#include <landbake/detail/gates.hpp>

#include "contents.hpp"

namespace landbake {
namespace detail {

namespace {

/// Where a feature, as the mask has it, stops a ship of this clearance on a segment.
std::optional<Entry> stopAt(const Tables& tables, const Mask& mask, std::uint32_t index, Point from, Point to,
                            std::int64_t clearance) {
    const Passage passage = passageOf(tables, mask, index);
    if (passage == Passage::Open) return std::nullopt;
    const FeatureRecord& feature = tables.atlas.features[index];
    const Shape shape = shapeOf(tables.atlas, feature);
    return passage == Passage::OneWay ? wrongWayEntryOf(shape.polygon, feature.rules.side, from, to)
                                      : entryOf(shape, from, to, clearance);
}

}  // namespace

std::optional<Obstruction> firstObstruction(const Tables& tables, const Mask& mask, Point from, Point to,
                                            std::int64_t clearance) {
    std::optional<Obstruction> first;
    forEachFeatureNear(tables.atlas, BoxRecord::round(from, to, clearance), [&](std::uint32_t index) {
        const std::optional<Entry> entry = stopAt(tables, mask, index, from, to, clearance);
        if (entry &&
            (!first || std::pair(entry->share, index) < std::pair(first->entry.share, first->feature)))
            first = {*entry, index};
    });
    return first;
}

bool isBehindFeature(const Tables& tables, const Mask& mask, Point from, Point to) {
    bool isBehind = false;
    forEachFeatureNear(tables.atlas, BoxRecord::round(from, to, 0), [&](std::uint32_t index) {
        if (isBehind || !stopAt(tables, mask, index, from, to, 0)) return;
        const FeatureRecord& feature = tables.atlas.features[index];
        const Shape shape = shapeOf(tables.atlas, feature);
        isBehind = feature.kind != FeatureKind::Hazard || !isNear(shape, from) || isNear(shape, to);
    });
    return isBehind;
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

}  // namespace landbake
