// SPDX-License-Identifier: MIT
#include "sealed_water.hpp"

#include "enclosure.hpp"

namespace landbake::detail {
namespace {

/// Whether a mover may carry its passengers over a hazard.
bool isFerriedOver(const Stage& stage, const Feature& hazard) {
    bool isFerried = false;
    const Atlas& atlas = stage.atlas();
    forEachFeatureNear(atlas, atlas.features[hazard.index()].bounds, [&](std::uint32_t index) {
        const FeatureRecord& mover = atlas.features[index];
        double deck = mover.radius;
        for (const Point corner : slice(atlas.points, mover.polygon))
            deck = std::max(deck, distance(mover.at, corner));
        const std::span<const MoverKey> keys = slice(atlas.keys, mover.keys);
        for (std::size_t i = 1; i < keys.size(); ++i)
            isFerried |= entryOf(hazard.shape(), keys[i - 1].at, keys[i].at, nearestWhole(deck)).has_value();
    });
    return isFerried;
}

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
        bool hasStart = false;
        for (const auto& [name, stage] : stages) {
            for (const Feature feature : stage.world->features()) {
                hasStart |= feature.rules().isStart != 0;
                note(stage, feature);
            }
        }
        isWhole_ &= hasStart;
        // The player had a flag that the game took away, and may be given it again.
        std::erase_if(lackedFlags_, [&](const std::string& flag) {
            return saved.flags.contains(flag) || saved.revoked.contains(flag);
        });
    }

    bool isSealed(const Stage& stage, Point at) {
        do {
            waters_.clear();
            if (comesFromStart(stage, at)) return false;
        } while (gatherKeys(stage, at));
        return true;
    }

private:
    struct Spot {
        const Stage* stage;
        Point at;
    };

    void note(const Stage& stage, const Feature& feature) {
        lackedFlags_.merge(giftsOf(feature));
        if (feature.kind() == FeatureKind::Portal) isWhole_ &= stages_.contains(targetMapOf(stage, feature));
        if (feature.kind() != FeatureKind::Switch) return;
        sentSignals_.emplace(feature.signal());
        // The player may have raced through its gate, unless the switch was on for good before the rebake.
        if (lifetimeOf(feature) != Lifetime::Lasting && !stage.saved->switches.contains(feature.id()))
            liveSignals_.emplace(feature.signal());
    }

    bool isWall(const Stage& stage, const Feature& feature) const {
        if (stage.passages[feature.index()] != Passage::Closed || feature.rules().damage > 0) return false;
        const std::string_view signal = feature.signal();
        const bool hasFlag = !lackedFlags_.contains(feature.needs());
        const bool mayHear = !signal.empty() &&
                             (liveSignals_.contains(signal) || (!isWhole_ && !sentSignals_.contains(signal)));
        return feature.passage(hasFlag, mayHear, hasFlag) == Passage::Closed &&
               (feature.kind() != FeatureKind::Hazard || !isFerriedOver(stage, feature));
    }

    const Enclosures& waterOf(const Stage& stage) {
        if (const auto known = waters_.find(&stage); known != waters_.end()) return known->second;
        std::vector<bool> walls;
        for (const Feature feature : stage.world->features()) walls.push_back(isWall(stage, feature));
        return waters_.try_emplace(&stage, stage.world->tables(), std::move(walls)).first->second;
    }

    /// A point that is not afloat tells nothing, and so counts as joined.
    bool areJoined(const Stage& stage, Point from, Point to) {
        const Enclosures& water = waterOf(stage);
        return !water.isAfloat(from) || !water.isAfloat(to) || !water.part(from, to, radius_);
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
        return !isWhole_ || spawn.rules().isStart != 0 || stage.saved->arrivals.contains(spawn.id());
    }

    void addPortalsTo(const Stage& stage, const Feature& spawn, std::vector<Spot>& pending) {
        for (const auto& [name, from] : stages_) {
            for (const Feature portal : from.world->features()) {
                if (!leadsTo(from, portal, stage, spawn)) continue;
                for (const Point stand : standsAt(from, portal)) pending.push_back({&from, stand});
            }
        }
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

    bool canSetOff(const Stage& stage, const Feature& feature, Point at) {
        if (feature.rules().on == Trigger::Hit) return true;
        const std::vector<Point> stands = standsAt(stage, feature);
        return std::any_of(stands.begin(), stands.end(),
                           [&](Point stand) { return areJoined(stage, at, stand); });
    }

    /// Takes the flags and signals that can be had from a point: through a portal, all. Says whether any is
    /// new.
    bool gatherKeys(const Stage& stage, Point at) {
        const std::pair before(lackedFlags_.size(), liveSignals_.size());
        for (const Feature feature : stage.world->features()) {
            const Names flags = giftsOf(feature);
            const bool isPortal = feature.kind() == FeatureKind::Portal;
            const bool isSwitch = feature.kind() == FeatureKind::Switch;
            if ((flags.empty() && !isPortal && !isSwitch) || !canSetOff(stage, feature, at)) continue;
            for (const std::string& flag : flags) lackedFlags_.erase(flag);
            if (isSwitch) liveSignals_.emplace(feature.signal());
            if (!isPortal) continue;
            lackedFlags_.clear();
            liveSignals_.insert(sentSignals_.begin(), sentSignals_.end());
        }
        return before != std::pair(lackedFlags_.size(), liveSignals_.size());
    }

    const ByName<Stage>& stages_;
    std::int64_t radius_;
    bool isWhole_ = true;  ///< The start, and each map that a portal leads to, is added.
    Names lackedFlags_;    ///< One that no feature gives is the game's, which may grant it at any time.
    Names sentSignals_;
    Names liveSignals_;  ///< Those that are on, may have been, or can be sent from where the ship is.
    std::map<const Stage*, Enclosures> waters_;
};

}  // namespace

bool isSealed(const ByName<Stage>& stages, const Saved& saved, const ByName<int>& senders, const Stage& stage,
              Point at, std::int64_t radius) {
    return SealSearch(stages, saved, senders, radius).isSealed(stage, at);
}

}  // namespace landbake::detail
