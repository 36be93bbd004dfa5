#include "inspect/diff/voyages.hpp"

#include <fmt/format.h>

#include <landbake/detail/rules.hpp>

#include "base/wording.hpp"
#include "inspect/diff/range.hpp"

namespace baker {
namespace {

constexpr std::size_t watersNamed = 5;
/// Metres a second. Where neither version gives a speed, no gate is blamed on its timing.
constexpr double unknownSpeed = 10'000;

bool hasKind(const landbake::World& world, FeatureKind kind) {
    const auto features = world.features();
    return std::any_of(features.begin(), features.end(),
                       [&](landbake::Feature each) { return each.kind() == kind; });
}

/// One ship, as each version has it.
struct Ship {
    PlayerSettings was, is;
};

/// A version with no record of the player has the other's.
PlayerSettings playerOf(const landbake::World& world, const landbake::World& other, double unnamedRadius) {
    const auto records =
        landbake::detail::tablesOf(landbake::detail::tablesOf(world).player.empty() ? other : world).player;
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

RangeTerms termsOf(const Edition& before, const Edition& after, const PlayerSettings& player) {
    RangeTerms terms{{.player = player}};
    for (const MapSettings* settings : {&before.map.settings, &after.map.settings}) {
        std::ranges::copy(settings->gameFlags, std::back_inserter(terms.settings.gameFlags));
        std::ranges::copy(settings->gameCounters, std::back_inserter(terms.settings.gameCounters));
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

class VoyageComparison {
public:
    VoyageComparison(const Edition& before, const Edition& after, const Ship& ship, Changes& changes)
        : before_(before),
          after_(after),
          changes_(changes),
          oldLocks_(before.world),
          newLocks_(after.world),
          terms_(termsOf(before, after, ship.was)),
          was_(before.world, terms_),
          is_(after.world, newTerms(ship.is)) {}

    void compareCities() {
        for (const landbake::Harbor harbor : after_.world.harbors()) {
            if (!harbor.spawn() || !was_.hasCity(harbor.cityId()) || is_.hasCity(harbor.cityId())) continue;
            const std::string from =
                hasKind(after_.world, FeatureKind::Spawn) ? "" : " from " + terms_.homePort;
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
        for (const MapFeature& feature : after_.map.features) {
            if (feature.hasLock() && feature.barsPlayer()) compareLock(feature);
            if (feature.kind == FeatureKind::Checkpoint || feature.rules.isStart != 0)
                compareRespawn(feature);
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
        compare("flag", was_.flags(), is_.flags(), oldLocks_.flags, newLocks_.flags);
        compare("signal", was_.signals(), is_.signals(), oldLocks_.signals, newLocks_.signals);
    }

private:
    RangeTerms newTerms(const PlayerSettings& player) const {
        RangeTerms terms = terms_;
        terms.settings.player = player;
        const bool isPart = isPartOfWorld(after_.world);
        terms.missingSignals = missingKeys(oldLocks_.signals, newLocks_.signals, isPart);
        terms.missingFlags = missingKeys(oldLocks_.flags, newLocks_.flags, isPart);
        for (const std::string& flag : terms.settings.gameFlags) terms.missingFlags.erase(flag);
        return terms;
    }

    /// The proof counts the water under a gate as the player's, but a save may find the gate closed.
    void compareLock(const MapFeature& fence) {
        const landbake::Feature is = *after_.world.feature(fence.id);
        if (is.passage() != landbake::Passage::Closed) return;
        std::vector<Ring> known;
        if (const auto was = before_.world.feature(fence.id);
            was && opensAlike(*was, oldLocks_, is, newLocks_))
            known.push_back(before_.map.features[was->index()].outline());
        const auto coversWater = [&](const Polygon& part) {
            return !areaShared(part, was_.waterNear(BoxRecord::of(part.front()))).empty();
        };
        if (std::ranges::none_of(areaWithout(Polygon{fence.outline()}, known), coversWater)) return;
        changes_.push_back({change::waterLost,
                            "",
                            fmt::format("the {} {} may now be closed over a ship that was saved there",
                                        nameOf(fence.kind), fence.id),
                            is.position(),
                            {},
                            {},
                            fence.id});
    }

    void compareRespawn(const MapFeature& feature) {
        const auto was = before_.world.feature(feature.id);
        if (!was || !was_.hasBerth(toGrid(was->position()))) return;
        const bool hasBerth = is_.hasBerth(feature.at);
        const auto isBeside = [&](Point other) { return is_.isWithinSameGates(feature.at, other); };
        const auto isStartBeside = [&](const MapFeature& spawn) {
            return spawn.rules.isStart != 0 && isBeside(spawn.at);
        };
        if (hasBerth &&
            (isBeside(toGrid(was->position())) || std::ranges::any_of(after_.map.features, isStartBeside)))
            return;
        changes_.push_back({change::respawnLost,
                            "",
                            fmt::format("the {} {} {}", nameOf(feature.kind), feature.id,
                                        hasBerth ? "has moved behind a gate that a save may not have opened"
                                                 : "is no longer in open water that the player can sail to"),
                            toMetres(feature.at),
                            {},
                            {},
                            feature.id});
    }

    const Edition& before_;
    const Edition& after_;
    Changes& changes_;
    const Locks oldLocks_, newLocks_;
    const RangeTerms terms_;
    const PlayerRange was_, is_;
};

}  // namespace

void compareVoyages(const Edition& before, const Edition& after, Changes& changes) {
    // With no spawn there are no saves, and with no fence either, the harbours' connections say all.
    const bool hasSaves = hasKind(before.world, FeatureKind::Spawn);
    if (!hasSaves && std::ranges::none_of(after.map.features, &MapFeature::isFence)) return;
    Changes ofLargerShips;
    for (const Ship& ship : shipsOf(before.world, after.world)) {
        Changes found;
        VoyageComparison comparison(before, after, ship, found);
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
