#include "diff/voyages.hpp"

#include <fmt/format.h>

#include "diff/range.hpp"
#include "model/wording.hpp"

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

/// Saves were made by the old version's ship, so both versions are sailed by that.
PlayerSettings playerOf(const landbake::World& before, const landbake::World& after) {
    const auto records = (before.tables().player.empty() ? after : before).tables().player;
    const std::span<const double> sizes = before.settings().clearances();
    PlayerSettings player{sizes.empty() ? 0 : sizes[0], records.empty() ? unknownSpeed : records[0].speed};
    if (!records.empty() && records[0].hasRadius != 0) player.radius = records[0].radius;
    return player;
}

RangeTerms termsOf(const Edition& before, const Edition& after) {
    RangeTerms terms{{.player = playerOf(before.world, after.world)}};
    for (const Settings* settings : {&before.map.settings, &after.map.settings}) {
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
    VoyageComparison(const Edition& before, const Edition& after, Changes& changes)
        : before_(before),
          after_(after),
          changes_(changes),
          oldLocks_(before.world),
          newLocks_(after.world),
          terms_(termsOf(before, after)),
          was_(before.world, terms_),
          is_(after.world, newTerms()) {}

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
        for (const Feature& feature : after_.map.features) {
            if (feature.hasLock() && feature.barsPlayer()) compareLock(feature);
            if (feature.kind == FeatureKind::Checkpoint || feature.rules.isStart != 0)
                compareRespawn(feature);
        }
    }

private:
    RangeTerms newTerms() const {
        RangeTerms terms = terms_;
        const bool isPart = isPartOfWorld(after_.world);
        terms.missingSignals = missingKeys(oldLocks_.signals, newLocks_.signals, isPart);
        terms.missingFlags = missingKeys(oldLocks_.flags, newLocks_.flags, isPart);
        for (const std::string& flag : terms.settings.gameFlags) terms.missingFlags.erase(flag);
        return terms;
    }

    /// The proof counts the water under a gate as the player's, but a save may find the gate closed.
    void compareLock(const Feature& fence) {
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

    void compareRespawn(const Feature& feature) {
        const auto was = before_.world.feature(feature.id);
        if (!was || !was_.hasBerth(toGrid(was->position())) || is_.hasBerth(feature.at)) return;
        changes_.push_back({change::respawnLost,
                            "",
                            fmt::format("the {} {} is no longer in open water that the player can sail to",
                                        nameOf(feature.kind), feature.id),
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
    if (!hasSaves && std::ranges::none_of(after.map.features, &Feature::isFence)) return;
    VoyageComparison comparison(before, after, changes);
    comparison.compareCities();
    if (!hasSaves) return;
    comparison.compareWaters();
    comparison.compareFeatures();
}

}  // namespace baker
