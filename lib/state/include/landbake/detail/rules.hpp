// SPDX-License-Identifier: MIT
// The rules of features that need no game to be running. `Game` plays by them, and the baker's proof reasons
// from them. `Feature::passage` has those of barriers and hazards, since routes need them too.
#pragma once

#include <landbake/detail/access.hpp>

namespace landbake::detail {

inline constexpr std::string_view playerKind = "player";

/// Metres, for a ship whose radius neither the map nor the save gives. A route's clearance is far more than a
/// hull, and would move ships that lie safely at a quay.
inline constexpr double smallShipRadius = 2;

/// How long a switch stays on, or a barrier open, once it is set off.
enum class Lifetime { Lasting, Timed, Held };

inline Lifetime lifetimeOf(const Feature& feature) {
    if (recordOf(feature).rules.isHeld != 0) return Lifetime::Held;
    return recordOf(feature).rules.returns > 0 ? Lifetime::Timed : Lifetime::Lasting;
}

/// The other kinds are for the player alone.
inline bool isForAnyActor(FeatureKind kind) {
    return kind == FeatureKind::Switch || kind == FeatureKind::Barrier;
}

/// Whether an actor of this kind can set the feature off. Only the player can use things.
inline bool answersTo(const Feature& feature, std::string_view actorKind) {
    const bool isPlayer = isSameName(actorKind, playerKind);
    if (!isPlayer && (!isForAnyActor(feature.kind()) || recordOf(feature).rules.on == Trigger::Use))
        return false;
    bool isNamed = feature.actorCount() == 0;
    for (std::size_t i = 0; i < feature.actorCount(); ++i) isNamed |= isSameName(feature.actor(i), actorKind);
    return isNamed;
}

/// What a feature needs before it can be set off. An empty name asks for nothing.
struct Lock {
    std::string_view flag, signal;
};

inline Lock lockOf(const Feature& feature) {
    return {feature.needs(), feature.kind() == FeatureKind::Portal ? feature.signal() : std::string_view()};
}

/// Millimetres from a feature's shape within which the centre of an actor of this radius touches it.
inline std::int64_t touchRange(const Feature& feature, std::int64_t radius) {
    return radius + toReach(recordOf(feature).rules.reach);
}

}  // namespace landbake::detail
