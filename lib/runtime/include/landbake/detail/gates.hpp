// SPDX-License-Identifier: MIT
// Barriers and hazards, as a mask has them.
#pragma once

#include <landbake/detail/access.hpp>

namespace landbake::detail {

/// Walls and margins stand between one clearance from what they surround and this many.
inline constexpr double widestWall = 1.02;

/// Millimetres from a feature at which a hit counts. An engine reports one as ending on the surface, give or
/// take.
inline constexpr std::int64_t hitSlack = 100;

/// Millimetres: no point of a feature's margin is farther than this from its shape.
inline std::int64_t widestMargin(const FeatureRecord& feature, std::int64_t clearance) {
    // A round hazard's margin is a polygon.
    return nearestWhole(static_cast<double>(clearance) * widestWall) +
           (feature.radius > 0 ? feature.radius / 200 + 60 : 5);
}

/// What `Feature::passage` answers.
inline Passage passageOf(const FeatureRecord& feature, bool isSetOff, bool signalIsOn, bool hasFlag) {
    if (feature.kind == FeatureKind::Hazard) return signalIsOn ? Passage::Open : Passage::Closed;
    if (feature.kind != FeatureKind::Barrier || feature.rules.isSolid == 0) return Passage::Open;
    if (feature.rules.on != Trigger::None) return isSetOff || signalIsOn ? Passage::Open : Passage::Closed;
    const bool hearsSignal = feature.signal.count > 0;
    const bool needsFlag = feature.needs.count > 0;
    if ((hearsSignal && !signalIsOn) || (needsFlag && !hasFlag)) return Passage::Closed;
    if (feature.rules.side != Vec2{}) return Passage::OneWay;
    return hearsSignal || needsFlag ? Passage::Open : Passage::Closed;
}

inline Passage passageOf(const Tables& tables, const Mask& mask, std::uint32_t index) {
    const FeatureRecord& feature = tables.atlas.features[index];
    const bool counts =
        feature.kind == FeatureKind::Barrier || (feature.kind == FeatureKind::Hazard && mask.avoidHazards);
    if (!counts) return Passage::Open;
    return index < mask.passages.size() ? mask.passages[index] : passageOf(feature, false, false, false);
}

struct Obstruction {
    Entry entry;
    std::uint32_t feature = 0;
};

/// The first feature along a segment that stops a ship of this clearance.
std::optional<Obstruction> firstObstruction(const Tables& tables, const Mask& mask, Point from, Point to,
                                            std::int64_t clearance = 0);

/// Whether a feature lies between two points, or at the second. The way out of a hazard is free.
bool isBehindFeature(const Tables& tables, const Mask& mask, Point from, Point to);

/// Which sides of a gated water a route may cross. Only the way into a feature is ever barred.
struct Gates {
    const Tables& tables;
    Mask mask;
    std::span<const std::uint32_t> firstGates;
    std::span<const GateRecord> gates;
    std::int64_t clearance = 0;
    Point goal;

    std::span<const GateRecord> at(std::uint32_t corner) const {
        return gates.subspan(firstGates[corner], firstGates[corner + 1] - firstGates[corner]);
    }
    bool bars(const GateRecord& gate) const;
};

}  // namespace landbake::detail
