// SPDX-License-Identifier: MIT
// How the file lays out the structs of types.hpp, which says what the members mean. A struct of the API may
// grow, or have padding. A record does neither.
#pragma once

#include <landbake/types.hpp>

namespace landbake::detail {

struct ProfileRecord {
    double beachWidth = 0, cliffWidth = 0, beachHeight = 0, topHeight = 0;
};

struct ImpactRecord {
    double baseDamage = 0, minSpeed = 0;
};

struct SteeringRecord {
    double probe = 0, weight = 0, throttle = 0, minTurn = 0;
};

struct WanderRecord {
    double arrival = 0;
    std::uint32_t attempts = 0, reserved = 0;
};

struct StreamingRecord {
    double cellSize = 0, portalRange = 0, margin = 0, sight = 0, budget = 0;
    std::uint32_t hops = 0, reserved = 0;
};

struct RulesRecord {
    Vec2 forward, side;
    std::int64_t value = 0;
    double reach = 0, height = 0, damage = 0, hint = 0, warning = 0, falling = 0, returns = 0;
    double speed = 0, wait = 0, friction = 0, bounce = 0;
    Trigger on = Trigger::None;
    MoverMode mode = MoverMode::Shuttle;
    ReturnTo returnTo = ReturnTo::Checkpoint;
    std::uint8_t isStart = 0, isHeld = 0, isSolid = 0, reserved = 0;
};

static_assert(sizeof(StreamingRecord) == 48 && sizeof(RulesRecord) == 144);

/// Copies a `FeatureRules` to a `RulesRecord`, or back.
template <class To, class From>
To convertRules(const From& r) {
    return {.forward = r.forward,
            .side = r.side,
            .value = r.value,
            .reach = r.reach,
            .height = r.height,
            .damage = r.damage,
            .hint = r.hint,
            .warning = r.warning,
            .falling = r.falling,
            .returns = r.returns,
            .speed = r.speed,
            .wait = r.wait,
            .friction = r.friction,
            .bounce = r.bounce,
            .on = r.on,
            .mode = r.mode,
            .returnTo = r.returnTo,
            .isStart = r.isStart,
            .isHeld = r.isHeld,
            .isSolid = r.isSolid};
}

inline ProfileRecord toRecord(const Profile& p) {
    return {p.beachWidth, p.cliffWidth, p.beachHeight, p.topHeight};
}
inline ImpactRecord toRecord(const ImpactSettings& s) { return {s.baseDamage, s.minSpeed}; }
inline SteeringRecord toRecord(const SteeringSettings& s) {
    return {s.probe, s.weight, s.throttle, s.minTurn};
}
inline WanderRecord toRecord(const WanderSettings& s) { return {s.arrival, s.attempts}; }
inline StreamingRecord toRecord(const StreamingSettings& s) {
    return {s.cellSize, s.portalRange, s.margin, s.sight, s.budget, s.hops};
}
inline RulesRecord toRecord(const FeatureRules& rules) { return convertRules<RulesRecord>(rules); }

}  // namespace landbake::detail
