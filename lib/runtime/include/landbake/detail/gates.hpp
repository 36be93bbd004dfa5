// SPDX-License-Identifier: MIT
// Barriers, hazards and obstacles, as a mask has them.
#pragma once

#include <landbake/detail/access.hpp>

namespace landbake::detail {

/// Millimetres from a feature at which a hit counts. An engine reports one as ending on the surface, give or
/// take.
inline constexpr std::int64_t hitSlack = 100;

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

/// A feature or an obstacle, as it stands in the way of ships.
struct Hindrance {
    enum Kind {
        None,
        Wall,
        Hazard,  ///< A wall that a ship may leave.
        OneWay,  ///< It stops what enters it from the wrong side, and needs no clearance.
        Toll,    ///< It stops nothing, and has a cost.
    };
    Kind kind = None;
    std::uint32_t index = 0;  ///< Features come first, and then obstacles.
    Shape shape;
    double cost = 0;
    Vec2 side;
};

/// All but land that one query respects.
struct Hindrances {
    const Atlas* atlas = nullptr;
    bool isMasked = false;  ///< Otherwise only surfaces count.
    std::span<const Passage> passages;
    bool avoidsHazards = false;
    ObstacleSet obstacles;

    static Hindrances of(const Tables& tables, const Mask* mask) {
        if (mask == nullptr) return {&tables.atlas};
        return {&tables.atlas, true, mask->passages, mask->avoidHazards, Access::obstacles(mask->obstacles)};
    }

    std::size_t count() const { return atlas->features.size() + obstacles.all.size(); }
    bool mayHaveAny() const { return isMasked ? count() > 0 : !atlas->costs.empty(); }
    Hindrance at(std::uint32_t index) const;

    /// Whether `test(hindrance)` holds for any whose bounds pass `meets`, as must every box round those.
    template <class Meets, class Test>
    bool anyWhere(const Meets& meets, const Test& test) const {
        const auto tryOne = [&](const BoxRecord& bounds, std::size_t index) {
            if (!meets(bounds)) return false;
            const Hindrance hindrance = at(static_cast<std::uint32_t>(index));
            return hindrance.kind != Hindrance::None && test(hindrance);
        };
        const std::span<const std::uint32_t> order = atlas->featureOrder;
        const auto tryFeature = [&](std::uint32_t i) {
            return tryOne(atlas->features[order[i]].bounds, order[i]);
        };
        const auto tryObstacle = [&](std::uint32_t i) {
            return tryOne(obstacles.all[i].bounds, atlas->features.size() + i);
        };
        return anyLeafWhere(atlas->featureBoxes, order.size(), meets, tryFeature) ||
               anyLeafWhere(obstacles.boxes, obstacles.all.size(), meets, tryObstacle);
    }

    template <class Test>
    bool anyNear(BoxRecord area, const Test& test) const {
        return anyWhere([&](const BoxRecord& box) { return box.meets(area); }, test);
    }
};

struct Obstruction {
    Entry entry;
    std::uint32_t index = 0;  ///< As in `Hindrance`.
};

/// The first hindrance along a segment that stops a ship of this clearance.
std::optional<Obstruction> firstObstruction(const Hindrances& hindrances, Point from, Point to,
                                            std::int64_t clearance = 0);

inline std::optional<Obstruction> firstObstruction(const Tables& tables, const Mask& mask, Point from,
                                                   Point to, std::int64_t clearance = 0) {
    return firstObstruction(Hindrances::of(tables, &mask), from, to, clearance);
}

/// Whether a hindrance lies between two points, or at the second. The way out of a hazard or an obstacle is
/// free.
bool isBehindHindrance(const Hindrances& hindrances, Point from, Point to);

}  // namespace landbake::detail
