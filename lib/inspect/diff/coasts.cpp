#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>

#include <bit>

#include "bake/pieces/world_shapes.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

/// For a struct of doubles alone.
template <class Group>
bool haveSameNumbers(const Group& a, const Group& b) {
    using Numbers = std::array<double, sizeof(Group) / sizeof(double)>;
    return std::bit_cast<Numbers>(a) == std::bit_cast<Numbers>(b);
}

/// The keys of `coast` whose values differ.
std::vector<std::string_view> coastEdits(const CoastPlan& was, const CoastPlan& is) {
    const bool haveSameColors =
        std::ranges::equal(was.pigments, is.pigments, {}, &Pigment::color, &Pigment::color);
    std::vector<std::string_view> keys;
    for (const auto& [key, isSame] : {std::pair{"beachShare", was.beachShare == is.beachShare},
                                      {"cliffs", haveSameNumbers(was.cliffs, is.cliffs)},
                                      {"colors", haveSameColors},
                                      {"detail", was.detail == is.detail},
                                      {"downsHeight", was.downsHeight == is.downsHeight},
                                      {"pier", haveSameNumbers(was.pier, is.pier)},
                                      {"seabed", haveSameNumbers(was.seabed, is.seabed)},
                                      {"seed", was.seed == is.seed},
                                      {"snowLine", was.snowLine == is.snowLine},
                                      {"wetHeight", was.wetHeight == is.wetHeight},
                                      {"windward", was.toWindward == is.toWindward}}) {
        if (!isSame) keys.emplace_back(key);
    }
    return keys;
}

}  // namespace

bool hasNaturalCoast(const IslandVersion& island) {
    const auto parts = tablesOf(island.view).terrain.seabedParts;
    return !parts.empty() && parts[island.view.index()].isNatural != 0;
}

void compareCoasts(const IslandVersion& before, const IslandVersion& after, Changes& changes) {
    const auto report = [&](const std::string& what) {
        changes.push_back({change::coastChanged, after.id(), after.id() + " " + what});
    };
    const auto hasPlan = [](const IslandVersion& island) {
        return island.source != nullptr && island.source->coast;
    };
    if (hasNaturalCoast(before) != hasNaturalCoast(after)) {
        report(hasNaturalCoast(after) ? "now has a natural coast" : "no longer has a natural coast");
    } else if (hasPlan(before) && hasPlan(after)) {
        const std::vector<std::string_view> keys = coastEdits(*before.source->coast, *after.source->coast);
        if (!keys.empty()) report(fmt::format("changed its coast: {}", fmt::join(keys, ", ")));
    }
}

void compareSeaFloors(const landbake::World& before, const landbake::World& after, Changes& changes) {
    const auto was = tablesOf(before).terrain.seabed;
    const auto is = tablesOf(after).terrain.seabed;
    if (was.empty() || is.empty() || was[0].floorDepth == is[0].floorDepth) return;
    changes.push_back({change::coastChanged, "",
                       fmt::format("the sea's floor is {} deep, and was {}", metres(is[0].floorDepth),
                                   metres(was[0].floorDepth))});
}

}  // namespace baker
