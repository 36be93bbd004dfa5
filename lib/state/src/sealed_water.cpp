// SPDX-License-Identifier: MIT
#include "sealed_water.hpp"

#include "enclosure.hpp"

namespace landbake::detail {
namespace {

/// The flags that a pickup or a shop gives.
Names giftsOf(const Feature& feature) {
    Names flags;
    if (!feature.grants().empty()) flags.emplace(feature.grants());
    for (const ShopItem item : feature.items()) {
        if (!item.grants().empty()) flags.emplace(item.grants());
    }
    return flags;
}

/// Works back from the ship, through water and portals, to a spawn where a voyage can begin.
class SealSearch {
public:
    SealSearch(const ByName<Stage>& stages, const Saved& saved, const ByName<int>& senders,
               std::int64_t radius)
        : stages_(stages), radius_(radius) {
        for (const auto& [signal, count] : senders) {
            if (count > 0) liveSignals_.insert(signal);
        }
        for (const auto& [name, stage] : stages) {
            for (const Feature feature : stage.world->features()) note(stage, feature);
        }
        // The player had a flag that the game took away, and may be given it again.
        std::erase_if(lackedFlags_, [&](const std::string& flag) {
            return saved.flags.contains(flag) || saved.revoked.contains(flag);
        });
    }

    bool comesFromStart(const Stage& first, Point at) {
        std::set<std::pair<const Stage*, std::size_t>> met;
        for (std::vector<Spot> pending{{&first, at}}; !pending.empty();) {
            const Spot spot = pending.back();
            pending.pop_back();
            const Stage& stage = *spot.stage;
            bool hasSpawn = false;
            for (const Feature spawn : stage.world->features()) {
                if (spawn.kind() != FeatureKind::Spawn) continue;
                hasSpawn = true;
                if (met.contains({&stage, spawn.index()}) ||
                    !areJoined(stage, spot.at, toGrid(spawn.position())))
                    continue;
                if (isWayIn(stage, spawn)) return true;
                met.emplace(&stage, spawn.index());
                addPortalsTo(stage, spawn, pending);
            }
            // Only the game itself can have put the ship on such a map.
            if (!hasSpawn) return true;
        }
        return false;
    }

private:
    struct Spot {
        const Stage* stage;
        Point at;
    };

    void note(const Stage& stage, const Feature& feature) {
        lackedFlags_.merge(giftsOf(feature));
        if (feature.kind() != FeatureKind::Switch) return;
        sentSignals_.emplace(feature.signal());
        // The player may have raced through its gate, unless the switch was on for good before the rebake.
        if (lifetimeOf(feature) != Lifetime::Lasting && !stage.saved->switches.contains(feature.id()))
            liveSignals_.emplace(feature.signal());
    }

    bool isWall(const Stage& stage, const Feature& feature) const {
        if (stage.passages[feature.index()] != Passage::Closed || recordOf(feature).rules.damage > 0)
            return false;
        const std::string_view signal = feature.signal();
        const bool hasFlag = !lackedFlags_.contains(feature.needs());
        const bool mayHear = !signal.empty() &&
                             (liveSignals_.contains(signal) || (!isWhole_ && !sentSignals_.contains(signal)));
        // A shortcut that is still closed was never passed, and may not open from the ship's side.
        const bool isShortcut =
            recordOf(feature).rules.side != Vec2{} && lifetimeOf(feature) == Lifetime::Lasting;
        return feature.passage(hasFlag && !isShortcut, mayHear, hasFlag) == Passage::Closed;
    }

    const Enclosures& waterOf(const Stage& stage) {
        if (const auto known = waters_.find(&stage); known != waters_.end()) return known->second;
        std::vector<bool> walls;
        for (const Feature feature : stage.world->features()) walls.push_back(isWall(stage, feature));
        return waters_.try_emplace(&stage, *stage.tables, std::move(walls), radius_).first->second;
    }

    /// A point that is not afloat tells nothing, and so counts as joined.
    bool areJoined(const Stage& stage, Point from, Point to) {
        const Enclosures& water = waterOf(stage);
        return !water.isAfloat(from) || !water.isAfloat(to) || !water.part(from, to);
    }

    /// Points from which the ship may set a feature off, which works over land and walls: its middle, and
    /// eight round it.
    std::vector<Point> standsAt(const Stage& stage, const Feature& feature) {
        const FeatureRecord& record = stage.atlas().features[feature.index()];
        const BoxRecord box = BoxRecord::round(record.bounds.min, record.bounds.max, radius_);
        std::vector<Point> stands;
        for (const std::int32_t x : {record.at.x, box.min.x, box.max.x}) {
            for (const std::int32_t z : {record.at.z, box.min.z, box.max.z}) {
                if (waterOf(stage).isAfloat({x, z})) stands.push_back({x, z});
            }
        }
        if (stands.empty()) stands.push_back(record.at);
        return stands;
    }

    /// A map that is not added may lead to any spawn.
    bool isWayIn(const Stage& stage, const Feature& spawn) const {
        return !isWhole_ || recordOf(spawn).rules.isStart != 0 || stage.saved->arrivals.contains(spawn.id());
    }

    void addPortalsTo(const Stage& stage, const Feature& spawn, std::vector<Spot>& pending) {
        for (const auto& [name, from] : stages_) {
            for (const Feature portal : from.world->features()) {
                if (!leadsTo(from, portal, stage, spawn)) continue;
                for (const Point stand : standsAt(from, portal)) pending.push_back({&from, stand});
            }
        }
    }

    const ByName<Stage>& stages_;
    std::int64_t radius_;
    bool isWhole_ = isWholeWorld(stages_);
    Names lackedFlags_;  ///< One that no feature gives is the game's, which may grant it at any time.
    Names sentSignals_;
    Names liveSignals_;  ///< Signals that are on, or may have been.
    std::map<const Stage*, Enclosures> waters_;
};

}  // namespace

bool isWholeWorld(const ByName<Stage>& stages) {
    const auto isStart = [](const Stage& /*stage*/, const Feature& spawn) {
        return recordOf(spawn).rules.isStart != 0;
    };
    const auto leadsAway = [&](const Stage& from, const Feature& portal) {
        return !stages.contains(targetMapOf(from, portal));
    };
    return anyFeature(stages, isStart) && !anyFeature(stages, leadsAway);
}

bool isSealed(const ByName<Stage>& stages, const Saved& saved, const ByName<int>& senders, const Stage& stage,
              Point at, std::int64_t radius) {
    return !SealSearch(stages, saved, senders, radius).comesFromStart(stage, at);
}

}  // namespace landbake::detail
