#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>

#include <landbake/detail/rules.hpp>

#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "inspect/diff/range.hpp"

namespace baker {
namespace {

constexpr std::size_t watersNamed = 5;
/// Metres a second. Where neither version gives a speed, no gate is blamed on its timing.
constexpr double unknownSpeed = 10'000;

template <class Test>
bool hasFeature(const landbake::World& world, const Test& test) {
    const landbake::ListOf<Feature> features = world.features();
    return std::any_of(features.begin(), features.end(), test);
}

bool hasSpawn(const landbake::World& world) {
    return hasFeature(world, [](Feature each) { return each.kind() == FeatureKind::Spawn; });
}

/// One ship, as each version has it.
struct Ship {
    PlayerSettings was, is;
};

/// A version with no record of the player has the other's.
PlayerSettings playerOf(const landbake::World& world, const landbake::World& other, double unnamedRadius) {
    const auto records = tablesOf(tablesOf(world).player.empty() ? other : world).player;
    if (records.empty()) return {unnamedRadius, unknownSpeed};
    const bool hasRadius = records[0].hasRadius != 0;
    return {hasRadius ? records[0].radius : unnamedRadius, records[0].speed, hasRadius};
}

/// The player's, and then each smaller one, which may have had harbours and water to itself.
std::vector<Ship> shipsOf(const landbake::World& before, const landbake::World& after) {
    const std::span<const double> clearances = before.settings().clearances();
    const PlayerSettings was = playerOf(before, after, clearances.empty() ? 0 : clearances[0]);
    const PlayerSettings is = playerOf(after, before, was.radius.value());
    std::set<double, std::greater<>> sizes(clearances.begin(), clearances.end());
    if (!was.isRadiusGiven) sizes.insert(landbake::detail::smallShipRadius);
    std::vector<Ship> ships{{was, is}};
    for (const double size : sizes) {
        if (size < was.radius) ships.push_back({{size, was.speed}, {size, is.speed}});
    }
    return ships;
}

/// The terms that both versions and all ships share.
RangeTerms sharedTermsOf(const Edition& before, const Edition& after) {
    RangeTerms terms;
    for (const Map* map : {before.source, after.source}) {
        if (map == nullptr) continue;
        std::ranges::copy(map->settings.gameFlags, std::back_inserter(terms.inputs.gameFlags));
        std::ranges::copy(map->settings.gameCounters, std::back_inserter(terms.inputs.gameCounters));
    }
    for (const landbake::Harbor harbor : before.world.harbors()) {
        const auto later = after.world.harbor(harbor.cityId());
        if (terms.homePort.empty() && harbor.spawn() && later && later->spawn())
            terms.homePort = harbor.cityId();
    }
    return terms;
}

/// None for the open sea, which reaches past the limit of a map.
std::optional<Vec2> middleOf(const Polygon& water) {
    const Box box = Box::of(water.front());
    return isOnMap(box.min) && isOnMap(box.max) ? std::optional(box.centre()) : std::nullopt;
}

/// One version of a map, as each ship sails it in turn.
struct VoyageSide {
    const landbake::World& world;
    RangeTerms terms;
    Locks locks{world};
    std::optional<PlayerRange> range{};

    void sail(const PlayerSettings& ship) {
        terms.inputs.player = ship;
        range.emplace(world, terms);
    }
};

void noteMissingKeys(const VoyageSide& before, VoyageSide& after) {
    const bool isPart = isPartOfWorld(after.world);
    after.terms.missingSignals = missingKeys(before.locks.signals, after.locks.signals, isPart);
    after.terms.missingFlags = missingKeys(before.locks.flags, after.locks.flags, isPart);
    for (const std::string& flag : after.terms.inputs.gameFlags) after.terms.missingFlags.erase(flag);
}

class VoyageComparison {
public:
    /// One ship has sailed both sides.
    VoyageComparison(const VoyageSide& before, const VoyageSide& after, Changes& changes)
        : before_(before),
          after_(after),
          was_(before.range.value()),
          is_(after.range.value()),
          changes_(changes) {}

    void compareCities() {
        for (const landbake::Harbor harbor : after_.world.harbors()) {
            if (!harbor.spawn() || !was_.hasCity(harbor.cityId()) || is_.hasCity(harbor.cityId())) continue;
            const std::string from = hasSpawn(after_.world) ? "" : " from " + after_.terms.homePort;
            changes_.push_back({change::cityCutOff, std::string(harbor.island().id()),
                                fmt::format("the player can no longer sail to {}{}", harbor.cityId(), from),
                                harbor.spawn()});
        }
    }

    void compareWaters() {
        std::vector<Arrow> sides = was_.border(false);
        for (const auto& [from, to] : is_.border(true)) sides.emplace_back(to, from);
        const std::vector<Polygon> lost = areaWithout(loopsOf(std::move(sides)));
        for (std::size_t i = 0; i < std::min(lost.size(), watersNamed); ++i) {
            const std::optional<Vec2> middle = middleOf(lost[i]);
            const std::string what =
                !middle ? "the open sea"
                        : fmt::format("{} m² of water round {}",
                                      grouped(static_cast<std::size_t>(std::ceil(areaOf(lost[i])))),
                                      coordinates(*middle));
            changes_.push_back(
                {change::waterLost, "",
                 fmt::format(
                     "the player can no longer sail {}, so a ship that was saved there may be sent back",
                     what),
                 middle});
        }
        if (lost.size() > watersNamed)
            changes_.push_back(
                {change::waterLost, "",
                 fmt::format("the player can no longer sail {} of water",
                             counted(lost.size() - watersNamed, "smaller stretch", "smaller stretches"))});
    }

    void compareFeatures() {
        for (const Feature feature : after_.world.features()) {
            if (hasLock(feature) && barsPlayer(feature)) compareLock(feature);
            if (feature.kind() == FeatureKind::Checkpoint || isStart(feature)) compareRespawn(feature);
        }
    }

    /// Another map may need them, and is not at hand to ask.
    void compareKeys() {
        if (!isPartOfWorld(after_.world)) return;
        const auto compare = [&](const char* kind, const NameSet& had, const NameSet& has, const Keys& before,
                                 const Keys& after) {
            for (const std::string& key : had) {
                const bool isRetiredHere = before.needed.contains(key) && !after.needed.contains(key);
                if (has.contains(key) || isRetiredHere) continue;
                changes_.push_back({change::keyLost, "",
                                    fmt::format("the player can no longer get the {} \"{}\" on this map, and "
                                                "another may need it",
                                                kind, key)});
            }
        };
        compare("flag", was_.flags(), is_.flags(), before_.locks.flags, after_.locks.flags);
        compare("signal", was_.signals(), is_.signals(), before_.locks.signals, after_.locks.signals);
    }

private:
    /// The proof counts the water under a gate as the player's, but a save may find the gate closed.
    void compareLock(Feature fence) {
        if (fence.passage() != landbake::Passage::Closed) return;
        std::vector<Ring> known;
        if (const auto was = before_.world.feature(fence.id());
            was && opensAlike(*was, before_.locks, fence, after_.locks))
            known.push_back(outlineOf(*was));
        const auto coversWater = [&](const Polygon& part) {
            return !areaShared(part, was_.waterNear(BoxRecord::of(part.front()))).empty();
        };
        if (std::ranges::none_of(areaWithout(Polygon{outlineOf(fence)}, known), coversWater)) return;
        changes_.push_back(
            changeOf(change::waterLost, fence, "may now be closed over a ship that was saved there"));
    }

    void compareRespawn(Feature feature) {
        const auto was = before_.world.feature(feature.id());
        if (!was || !was_.hasBerth(centreOf(*was))) return;
        const bool hasBerth = is_.hasBerth(centreOf(feature));
        const auto isBeside = [&](Point other) { return is_.isWithinSameGates(centreOf(feature), other); };
        const auto isStartBeside = [&](Feature spawn) { return isStart(spawn) && isBeside(centreOf(spawn)); };
        if (hasBerth && (isBeside(centreOf(*was)) || hasFeature(after_.world, isStartBeside))) return;
        changes_.push_back(changeOf(change::respawnLost, feature,
                                    hasBerth ? "has moved behind a gate that a save may not have opened"
                                             : "is no longer in open water that the player can sail to"));
    }

    const VoyageSide& before_;
    const VoyageSide& after_;
    const PlayerRange& was_;
    const PlayerRange& is_;
    Changes& changes_;
};

}  // namespace

void compareVoyages(const Edition& before, const Edition& after, Changes& changes) {
    // With no spawn there are no saves, and with no fence either, the harbours' connections say all.
    const bool hasSaves = hasSpawn(before.world);
    if (!hasSaves && !hasFeature(after.world, isFence)) return;
    VoyageSide old{before.world, sharedTermsOf(before, after)};
    VoyageSide now{after.world, old.terms};
    noteMissingKeys(old, now);
    Changes ofLargerShips;
    for (const Ship& ship : shipsOf(before.world, after.world)) {
        sideBySide({[&] { old.sail(ship.was); }, [&] { now.sail(ship.is); }});
        Changes found;
        VoyageComparison comparison(old, now, found);
        comparison.compareCities();
        if (hasSaves) {
            comparison.compareWaters();
            comparison.compareFeatures();
            comparison.compareKeys();
        }
        // Each ship would tell of the same water again, with another area.
        std::erase_if(found, [&](const Change& change) {
            return std::ranges::any_of(ofLargerShips, [&](const Change& told) {
                return std::tie(told.kind.name, told.island, told.label) ==
                       std::tie(change.kind.name, change.island, change.label);
            });
        });
        std::ranges::move(found, std::back_inserter(ofLargerShips));
    }
    std::ranges::move(ofLargerShips, std::back_inserter(changes));
}

}  // namespace baker
