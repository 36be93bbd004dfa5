#include "page/feature_chart.hpp"

#include <fmt/format.h>

#include "bake/pieces/feature_traits.hpp"
#include "base/wording.hpp"
#include "page/plan_loops.hpp"

namespace baker {
namespace {

/// A signal or a flag with more givers than this would draw only a tangle.
constexpr std::size_t mostArrowsToOne = 8;

json featureData(landbake::Feature feature, const ChartInput& input) {
    Ring path = pathOf(feature);
    if (feature.rules().mode == landbake::MoverMode::Loop && !path.empty()) path.push_back(path.front());
    const std::vector<int>& steps = input.opening.features;
    const std::string elsewhere =
        feature.map().empty() ? "" : fmt::format(" → {}: {}", feature.map(), feature.to());
    return {{"id", feature.id()},
            {"label", printable(std::string(feature.id()) + elsewhere)},
            {"kind", nameOf(feature.kind())},
            {"at", pairOf(feature.position())},
            {"outline", lineOf(feature.kind() == FeatureKind::Spawn ? Ring() : outlineOf(feature))},
            {"path", lineOf(path)},
            {"forward", pairOf(feature.rules().forward)},
            {"side", pairOf(feature.rules().side)},
            {"step", !steps.empty() && isGoal(feature) ? json(steps[feature.index()] + 1) : json()}};
}

json linksOf(const landbake::World& world) {
    std::map<std::string_view, std::vector<Point>, NameOrder> spawns;
    decltype(spawns) senders;
    decltype(spawns) granters;
    for (const landbake::Feature feature : world.features()) {
        const Point at = centreOf(feature);
        if (feature.kind() == FeatureKind::Spawn) spawns[feature.id()].push_back(at);
        if (sendsSignal(feature)) senders[feature.signal()].push_back(at);
        granters[feature.grants()].push_back(at);
        for (const landbake::ShopItem item : feature.items()) granters[item.grants()].push_back(at);
    }
    json links = json::array();
    const auto add = [&](const char* kind, const auto& ends, std::string_view name, Point at) {
        const auto found = ends.find(name);
        if (name.empty() || found == ends.end()) return;
        for (const Point end :
             std::span(found->second).first(std::min(found->second.size(), mostArrowsToOne)))
            links.push_back({{"kind", kind},
                             {"name", &ends == &spawns ? "" : printable(name)},
                             {"line", lineOf(&ends == &spawns ? Ring{at, end} : Ring{end, at})}});
    };
    for (const landbake::Feature feature : world.features()) {
        if (feature.map().empty()) add("portal", spawns, feature.to(), centreOf(feature));
        if (hearsSignal(feature)) add("signal", senders, feature.signal(), centreOf(feature));
        add("flag", granters, feature.needs(), centreOf(feature));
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
        all.push_back({{"step", step}, {"rings", linesOf(chained(std::move(sides)))}});
    return all;
}

}  // namespace

json featureChartOf(const ChartInput& input) {
    json features = json::array();
    for (const landbake::Feature feature : input.world.features())
        features.push_back(featureData(feature, input));
    json regions = json::array();
    for (const landbake::Region region : input.world.regions())
        regions.push_back(
            {{"id", region.id()}, {"outline", lineOf(region.polygon())}, {"bytes", region.bytes()}});
    return {{"features", features},
            {"links", linksOf(input.world)},
            {"steps", stepsOf(input)},
            {"regions", regions},
            {"hasNamedRegions", !input.map.regions.empty()}};
}

}  // namespace baker
