#include "page/feature_chart.hpp"

#include <fmt/format.h>

#include "bake/pieces/feature_traits.hpp"
#include "base/wording.hpp"
#include "page/plan_loops.hpp"

namespace baker {
namespace {

/// A signal or a flag with more givers than this would draw only a tangle.
constexpr std::size_t mostArrowsToOne = 8;

using FeaturesByName = std::map<std::string_view, std::vector<landbake::Feature>, NameOrder>;

/// The features of this map that others depend on.
struct Givers {
    FeaturesByName spawns, signals, flags;
};

Givers giversIn(const landbake::World& world) {
    Givers givers;
    for (const landbake::Feature feature : world.features()) {
        if (feature.kind() == FeatureKind::Spawn) givers.spawns[feature.id()].push_back(feature);
        if (sendsSignal(feature)) givers.signals[feature.signal()].push_back(feature);
        if (!feature.grants().empty()) givers.flags[feature.grants()].push_back(feature);
        for (const landbake::ShopItem item : feature.items()) {
            if (!item.grants().empty()) givers.flags[item.grants()].push_back(feature);
        }
    }
    return givers;
}

std::span<const landbake::Feature> giversOf(std::string_view name, const FeaturesByName& all) {
    const auto found = all.find(name);
    if (found == all.end()) return {};
    return std::span(found->second).first(std::min(found->second.size(), mostArrowsToOne));
}

/// "bombs from chandler", or just the name where nothing in this map gives it.
std::string withGivers(std::string_view name, const FeaturesByName& all) {
    std::vector<std::string> ids;
    for (const landbake::Feature giver : giversOf(name, all)) ids.push_back(shortened(giver.id()));
    return shortened(name) + (ids.empty() ? "" : " from " + listed(ids, 2));
}

/// What opens, starts or stops it, such as "opened by a hit; needs bombs from chandler". Empty for nothing.
std::string lockOf(landbake::Feature feature, const Givers& givers) {
    constexpr std::array triggers = {"", "a touch", "a hit", "use"};
    const FeatureKind kind = feature.kind();
    const std::string_view verb = kind == FeatureKind::Hazard  ? "turned off"
                                  : kind == FeatureKind::Mover ? "started"
                                                               : "opened";
    std::vector<std::string> clauses;
    if (kind == FeatureKind::Barrier && hasTrigger(feature))
        clauses.push_back(
            fmt::format("opened by {}", triggers.at(static_cast<std::size_t>(feature.rules().on))));
    if (hearsSignal(feature))
        clauses.push_back(fmt::format("{} by {}", verb, withGivers(feature.signal(), givers.signals)));
    if (!feature.needs().empty()) clauses.push_back("needs " + withGivers(feature.needs(), givers.flags));
    return fmt::format("{}", fmt::join(clauses, "; "));
}

json featureData(landbake::Feature feature, const Givers& givers, const ChartInput& input) {
    Ring path = pathOf(feature);
    if (feature.rules().mode == landbake::MoverMode::Loop && !path.empty()) path.push_back(path.front());
    const std::vector<int>& steps = input.opening.features;
    const std::string elsewhere =
        feature.map().empty() ? "" : fmt::format("{}: {}", feature.map(), feature.to());
    return {{"id", feature.id()},
            {"leadsTo", printable(elsewhere)},
            {"lock", printable(lockOf(feature, givers))},
            {"kind", nameOf(feature.kind())},
            {"at", pairOf(feature.position())},
            {"outline", lineOf(feature.kind() == FeatureKind::Spawn ? Ring() : outlineOf(feature))},
            {"path", lineOf(path)},
            {"forward", pairOf(feature.rules().forward)},
            {"side", pairOf(feature.rules().side)},
            {"step", !steps.empty() && isGoal(feature) ? json(steps[feature.index()] + 1) : json()}};
}

json linksOf(const landbake::World& world, const Givers& givers) {
    json links = json::array();
    const auto add = [&](const char* kind, std::string_view name, landbake::Feature from,
                         landbake::Feature to) {
        links.push_back({{"kind", kind},
                         {"name", printable(name)},
                         {"line", lineOf(Ring{centreOf(from), centreOf(to)})}});
    };
    for (const landbake::Feature feature : world.features()) {
        for (const landbake::Feature spawn :
             giversOf(feature.map().empty() ? feature.to() : "", givers.spawns))
            add("portal", "", feature, spawn);
        for (const landbake::Feature sender :
             giversOf(hearsSignal(feature) ? feature.signal() : "", givers.signals))
            add("signal", feature.signal(), sender, feature);
        for (const landbake::Feature granter : giversOf(feature.needs(), givers.flags))
            add("flag", feature.needs(), granter, feature);
    }
    return links;
}

/// For each step that opens any water here, the loops round that water.
json stepsOf(const ChartInput& input) {
    const std::vector<int>& steps = input.opening.triangles;
    std::map<int, PlanSides> borders;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const WaterMesh& water = input.playerWater.value().mesh;
        const auto& [corners, across, pocket] = water.triangles[i];
        for (std::size_t k = 0; k < 3; ++k) {
            if (across[k].kind() == landbake::detail::Link::Wall || steps[across[k].triangle()] != steps[i])
                borders[steps[i] + 1].emplace(water.points[corners[k]], water.points[after(corners, k)]);
        }
    }
    json all = json::array();
    for (auto& [step, sides] : borders)
        all.push_back({{"step", step}, {"rings", packedRingsOf(chained(std::move(sides)))}});
    return all;
}

}  // namespace

json featureChartOf(const ChartInput& input) {
    const Givers givers = giversIn(input.world);
    json features = json::array();
    for (const landbake::Feature feature : input.world.features())
        features.push_back(featureData(feature, givers, input));
    json regions = json::array();
    for (const landbake::Region region : input.world.regions())
        regions.push_back(
            {{"id", region.id()}, {"outline", lineOf(region.polygon())}, {"bytes", region.bytes()}});
    return {{"features", features},
            {"links", linksOf(input.world, givers)},
            {"steps", stepsOf(input)},
            {"regions", regions},
            {"hasNamedRegions", !input.map.regions.empty()}};
}

}  // namespace baker
