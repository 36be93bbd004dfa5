// Holds the proof against `Game`, on random worlds. LANDBAKE_WORLDS=2000 plays more than the usual share, and
// LANDBAKE_FIRST_WORLD says where to start.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "bake/pieces/feature_traits.hpp"
#include "bake/routes/gated_water.hpp"
#include "players.hpp"
#include "random_world.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

unsigned numberFromEnvironment(const char* name, unsigned otherwise) {
    const char* text = std::getenv(name);
    return text == nullptr ? otherwise : static_cast<unsigned>(std::stoul(text));
}

std::vector<Build> buildRandomWorld(unsigned seed, const std::vector<std::string>& allowed, Depth depth) {
    const Sandbox box;
    std::vector<std::filesystem::path> paths;
    for (const std::string& text : randomWorld(seed, allowed)) {
        const std::string name = std::to_string(paths.size()) + ".json";
        box.write(name, text);
        paths.push_back(box / name);
    }
    return buildWorld(paths, {.depth = depth});
}

/// The features and cities that a player is meant to get, and whether the proof says that one never can.
struct Verdicts {
    std::set<Prize> possible, never;
};

/// Nothing where the proof has no word on it.
std::optional<bool> isCutOff(const Build& build, landbake::Harbor harbor) {
    if (!harbor.spawn() || build.opening.triangles.empty()) return std::nullopt;
    const auto berth = berthIn(*build.playerWater, tablesOf(build.world()), toGrid(*harbor.spawn()),
                               toMillimetres(*build.map.settings.player.radius));
    if (!berth) return std::nullopt;
    return build.opening.triangles[berth->triangle] == Opening::never;
}

Verdicts verdictsOf(const std::vector<Build>& builds) {
    Verdicts verdicts;
    std::string messages;
    for (const Build& build : builds) {
        for (const Diagnostic& found : build.diagnostics) messages += found.message + "\n";
    }
    for (const Build& build : builds) {
        const std::string map = build.source.stem();
        const auto add = [&](const std::string& id, bool isNever) {
            (isNever ? verdicts.never : verdicts.possible).emplace(map, id);
        };
        for (std::size_t i = 0; i < build.opening.features.size(); ++i) {
            const MapFeature& feature = build.map.features[i];
            if (isGoal(build.land.world->features()[i]))
                add(feature.id, build.opening.features[i] == Opening::never);
            for (const MapShopItem& item : feature.items) {
                if (messages.find(feature.id + " can never sell " + item.id + ":") != std::string::npos)
                    add(feature.id + "/" + item.id, true);
            }
        }
        for (const landbake::Harbor harbor : build.world().harbors()) {
            if (const std::optional<bool> isNever = isCutOff(build, harbor))
                add(std::string(harbor.cityId()), *isNever);
        }
    }
    return verdicts;
}

bool hasCode(const std::vector<Build>& builds, const Code& code) {
    return std::ranges::any_of(builds, [&](const Build& build) {
        return std::ranges::count(build.diagnostics, code, &Diagnostic::code) > 0;
    });
}

struct Tally {
    int played = 0, passed = 0;
    std::size_t never = 0, byWalkthrough = 0, atRandom = 0, atRandomOnly = 0;
    std::set<Step::Kind> kinds;
};

void checkWorld(unsigned seed, Tally& tally) {
    INFO("world ", seed);
    const std::vector<Build> plain = buildRandomWorld(seed, {}, Depth::Check);
    // With these allowed, the walkthrough gets what can be got.
    const BakedMaps baked(
        buildRandomWorld(seed,
                         {"trap", "unreachable-feature", "unreachable-city", "unreachable-harbor",
                          "barrier-gap", "mover-aground", "unheard-signal"},
                         Depth::Whole));
    for (const Build& build : baked.builds) REQUIRE(countOf(Severity::Error, build.diagnostics) == 0);
    if (hasCode(plain, code::misplacedSpawn)) return;
    const Verdicts verdicts = verdictsOf(plain);
    const std::set<Prize> atRandom = playAtRandom(baked, seed);
    for (const Prize& prize : atRandom)
        CHECK_MESSAGE(!verdicts.never.contains(prize), prize.second, " was got");
    ++tally.played;
    tally.never += verdicts.never.size();
    tally.atRandom += atRandom.size();
    if (hasCode(plain, code::unaffordable)) return;

    std::set<Prize> walked;
    const std::string fault = faultOfWalkthrough(baked, seed % 2 == 0 ? 1.0 / 60 : 0.1, walked);
    CHECK(fault == "");
    if (!fault.empty()) return;
    for (const Step& step : baked.builds[0].walkthrough) tally.kinds.insert(step.kind);
    tally.byWalkthrough += walked.size();
    for (const Prize& prize : verdicts.possible) {
        if (walked.contains(prize)) continue;
        CHECK_MESSAGE(hasCode(baked.builds, code::unproved), prize.second, " is missed in silence");
        tally.atRandomOnly += atRandom.count(prize);
    }
    tally.passed += hasCode(baked.builds, code::unproved) ? 0 : 1;
}

}  // namespace

TEST_CASE("the proof and the game agree on random worlds") {
    const unsigned first = numberFromEnvironment("LANDBAKE_FIRST_WORLD", 0);
    const unsigned count = numberFromEnvironment("LANDBAKE_WORLDS", 150);
    Tally tally;
    for (unsigned seed = first; seed < first + count; ++seed) checkWorld(seed, tally);
    MESSAGE(fmt::format(
        "{} worlds played, {} with a whole walkthrough; {} goals called unreachable, {} had by "
        "walkthroughs, {} at random, and of those {} unproved",
        tally.played, tally.passed, tally.never, tally.byWalkthrough, tally.atRandom, tally.atRandomOnly));
    if (count < 100) return;
    // The worlds must put both halves of the claim to work.
    CHECK(tally.passed > count / 2);
    CHECK(tally.never > count);
    CHECK(tally.atRandom > tally.byWalkthrough / 2);
    CHECK(tally.kinds.size() >= stepNames.size() - 1);
}

}  // namespace baker::test
