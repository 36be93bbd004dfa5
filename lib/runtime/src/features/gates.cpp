// SPDX-License-Identifier: MIT
#include <landbake/detail/gates.hpp>

#include "contents.hpp"

namespace landbake {
namespace detail {

namespace {

/// Where a hindrance stops a ship of this clearance on a segment.
std::optional<Entry> stopAt(const Hindrance& hindrance, Point from, Point to, std::int64_t clearance) {
    if (hindrance.kind == Hindrance::Toll) return std::nullopt;
    return hindrance.kind == Hindrance::OneWay
               ? wrongWayEntryOf(hindrance.shape.polygon, hindrance.side, from, to)
               : entryOf(hindrance.shape, from, to, clearance);
}

}  // namespace

Hindrance Hindrances::at(std::uint32_t index) const {
    if (index >= atlas->features.size()) {
        const PlacedObstacle& obstacle = obstacles.all[index - atlas->features.size()];
        return {obstacle.cost > 0 ? Hindrance::Toll : Hindrance::Hazard, index, obstacles.shapeOf(obstacle),
                obstacle.cost};
    }
    const FeatureRecord& feature = atlas->features[index];
    Hindrance hindrance{Hindrance::None, index, shapeOf(*atlas, feature), costOf(*atlas, index),
                        feature.rules.side};
    const Passage passage =
        index < passages.size() ? passages[index] : passageOf(feature, false, false, false);
    if (feature.kind == FeatureKind::Surface && hindrance.cost > 0) hindrance.kind = Hindrance::Toll;
    if (!isMasked || passage == Passage::Open) return hindrance;
    if (feature.kind == FeatureKind::Barrier)
        hindrance.kind = passage == Passage::OneWay ? Hindrance::OneWay : Hindrance::Wall;
    if (feature.kind == FeatureKind::Hazard && avoidsHazards)
        hindrance.kind = hindrance.cost > 0 ? Hindrance::Toll : Hindrance::Hazard;
    return hindrance;
}

std::optional<Obstruction> firstObstruction(const Hindrances& hindrances, Point from, Point to,
                                            std::int64_t clearance) {
    std::optional<Obstruction> first;
    hindrances.anyNear(BoxRecord::round(from, to, clearance), [&](const Hindrance& hindrance) {
        const std::optional<Entry> entry = stopAt(hindrance, from, to, clearance);
        if (entry && (!first ||
                      std::pair(entry->share, hindrance.index) < std::pair(first->entry.share, first->index)))
            first = {*entry, hindrance.index};
        return false;
    });
    return first;
}

bool isBehindHindrance(const Hindrances& hindrances, Point from, Point to) {
    return hindrances.anyNear(BoxRecord::round(from, to, 0), [&](const Hindrance& hindrance) {
        return stopAt(hindrance, from, to, 0) &&
               (hindrance.kind != Hindrance::Hazard || !isNear(hindrance.shape, from) ||
                isNear(hindrance.shape, to));
    });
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
