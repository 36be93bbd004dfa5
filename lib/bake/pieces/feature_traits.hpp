// What a feature means for routes and for the player's progress. The rules that `Game` plays by are in
// <landbake/detail/rules.hpp>.
#pragma once

#include <landbake/detail/access.hpp>

#include "source/map/feature.hpp"

namespace baker {

using landbake::Feature;
using landbake::ShopItem;

inline bool isSolidBarrier(Feature feature) {
    return feature.kind() == FeatureKind::Barrier && recordOf(feature).rules.isSolid != 0;
}
inline bool isDeadly(Feature feature) {
    return feature.kind() == FeatureKind::Hazard && recordOf(feature).rules.damage == 0;
}
inline bool isOneWay(Feature feature) {
    return isSolidBarrier(feature) && recordOf(feature).rules.on == Trigger::None &&
           recordOf(feature).rules.side != Vec2{};
}
inline bool goesOnce(Feature feature) {
    return feature.kind() == FeatureKind::Mover && recordOf(feature).rules.mode == landbake::MoverMode::Once;
}
inline bool isStart(Feature feature) { return recordOf(feature).rules.isStart != 0; }

/// Whether a touch, a hit or a use sets it off.
inline bool hasTrigger(Feature feature) { return recordOf(feature).rules.on != Trigger::None; }
inline bool sendsSignal(Feature feature) { return feature.kind() == FeatureKind::Switch; }
inline bool hearsSignal(Feature feature) { return !sendsSignal(feature) && !feature.signal().empty(); }

/// Whether a route may have to go round it.
inline bool isFence(Feature feature) {
    return isSolidBarrier(feature) || feature.kind() == FeatureKind::Hazard;
}
/// Whether the player's ship may have to keep clear of it.
inline bool barsPlayer(Feature feature) {
    return isSolidBarrier(feature) || isDeadly(feature) ||
           (feature.kind() == FeatureKind::Portal && recordOf(feature).rules.on == Trigger::Touch);
}
/// Whether the ship must come to it while its signal is still on.
inline bool mustBeRacedTo(Feature feature) {
    return isSolidBarrier(feature) || isDeadly(feature) || feature.kind() == FeatureKind::Portal;
}
/// Whether anything could open a barrier, or turn off a hazard.
inline bool hasLock(Feature feature) {
    return isFence(feature) && (hasTrigger(feature) || !feature.signal().empty() || !feature.needs().empty());
}
/// Whether the player is meant to get to it. Plain walls, hazards, movers and surfaces may be scenery.
inline bool isGoal(Feature feature) {
    return feature.kind() == FeatureKind::Barrier
               ? hasLock(feature)
               : feature.kind() == FeatureKind::Spawn || hasTrigger(feature);
}

}  // namespace baker
