#include "page/feature_chart.hpp"

#include "base/wording.hpp"
#include "page/plan_loops.hpp"

namespace baker {
namespace {

/// A signal or a flag with more givers than this would draw only a tangle.
constexpr std::size_t mostArrowsToOne = 8;

json featureData(const MapFeature& feature, std::optional<int> step) {
    std::vector<Point> path = feature.path;
    if (feature.rules.mode == landbake::MoverMode::Loop && !path.empty()) path.push_back(path.front());
    const std::string elsewhere = feature.map.empty() ? "" : " → " + feature.map + ": " + feature.to;
    return {{"id", feature.id},
            {"label", printable(feature.id + elsewhere)},
            {"kind", nameOf(feature.kind)},
            {"at", pairOf(feature.at)},
            {"outline", lineOf(feature.kind == FeatureKind::Spawn ? Ring() : feature.outline())},
            {"path", lineOf(path)},
            {"forward", pairOf(feature.rules.forward)},
            {"side", pairOf(feature.rules.side)},
            {"step", step ? json(*step) : json()}};
}

json linksOf(const std::vector<MapFeature>& features) {
    std::map<std::string, std::vector<Point>, NameOrder> spawns;
    decltype(spawns) senders;
    decltype(spawns) granters;
    for (const MapFeature& feature : features) {
        if (feature.kind == FeatureKind::Spawn) spawns[feature.id].push_back(feature.at);
        if (feature.sends()) senders[feature.signal].push_back(feature.at);
        granters[feature.grants].push_back(feature.at);
        for (const MapShopItem& item : feature.items) granters[item.grants].push_back(feature.at);
    }
    json links = json::array();
    const auto add = [&](const char* kind, const auto& ends, const std::string& name, Point at) {
        const auto found = ends.find(name);
        if (name.empty() || found == ends.end()) return;
        for (const Point end :
             std::span(found->second).first(std::min(found->second.size(), mostArrowsToOne)))
            links.push_back({{"kind", kind},
                             {"name", &ends == &spawns ? "" : printable(name)},
                             {"line", lineOf(&ends == &spawns ? Ring{at, end} : Ring{end, at})}});
    };
    for (const MapFeature& feature : features) {
        if (feature.map.empty()) add("portal", spawns, feature.to, feature.at);
        if (feature.hears()) add("signal", senders, feature.signal, feature.at);
        add("flag", granters, feature.needs, feature.at);
    }
    return links;
}

/// For each step that opens any water here, the loops round that water.
json stepsOf(const BakedWorld& world) {
    const std::vector<int>& steps = world.opening.triangles;
    std::map<int, PlanSides> borders;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const WaterMesh& water = world.playerWater.value().mesh;
        const auto& [corners, across, basin] = water.triangles[i];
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

json regionsOf(const Atlas& atlas) {
    json all = json::array();
    for (const landbake::detail::RegionRecord& region : atlas.regions) {
        const std::span<const Point> polygon = slice(atlas.points, region.polygon);
        all.push_back({{"id", textOf(atlas, region.id)},
                       {"outline", lineOf(Ring(polygon.begin(), polygon.end()))},
                       {"bytes", region.bytes}});
    }
    return all;
}

}  // namespace

json featureChartOf(const Map& map, const BakedWorld& world) {
    const Opening& opening = world.opening;
    json features = json::array();
    for (std::size_t i = 0; i < map.features.size(); ++i) {
        const MapFeature& feature = map.features[i];
        const bool hasStep = !opening.features.empty() && feature.isGoal();
        features.push_back(
            featureData(feature, hasStep ? std::optional(opening.features[i] + 1) : std::nullopt));
    }
    return {{"features", features},
            {"links", linksOf(map.features)},
            {"steps", stepsOf(world)},
            {"regions", regionsOf(viewOf(world.atlas))},
            {"hasNamedRegions", !map.regions.empty()}};
}

}  // namespace baker
