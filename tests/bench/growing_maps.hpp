// Maps of which one kind of thing can be multiplied, to see how the time of a bake grows with it.
#pragma once

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <string>

namespace baker::test::growing {

using nlohmann::json;

inline json onCircle(double radius, int step, int steps) {
    const double angle = 2 * std::numbers::pi * (step % steps) / steps;
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

inline json boxOf(double west, double south, double east, double north) {
    return {{west, south}, {east, south}, {east, north}, {west, north}};
}

inline std::string nameOf(const char* prefix, int number) { return prefix + std::to_string(number); }

/// One circular island, whose edges are 7.5 m long whatever their count.
inline json roundCoast(int vertices) {
    json outline;
    for (int i = 0; i < vertices; ++i) outline.push_back(onCircle(1.2 * vertices, i, vertices));
    return {{"islands", json::array({{{"id", "round"}, {"size", "Big"}, {"polygon", outline}}})}};
}

/// A square of features of five kinds, 200 m apart, and a tenth as many movers that cross all of it.
inline json movers(int count) {
    const int side = static_cast<int>(std::ceil(std::sqrt(10.0 * count)));
    json features = json::array({{{"id", "home"}, {"kind", "spawn"}, {"at", {-200, -200}}, {"start", true}}});
    for (int i = 0; i < 10 * count; ++i) {
        const std::string signal = nameOf("s", i / 5);
        const std::array<json, 5> kinds = {json{{"kind", "pickup"}},
                                           {{"kind", "barrier"}, {"radius", 20}, {"signal", signal}},
                                           {{"kind", "switch"}, {"signal", signal}},
                                           {{"kind", "hazard"}, {"radius", 20}},
                                           {{"kind", "portal"}, {"to", "home"}}};
        features.push_back(kinds.at(static_cast<std::size_t>(i % 5)));
        features.back().update({{"id", nameOf("f", i)}, {"at", {200 * (i % side), 200 * (i / side)}}});
    }
    for (int i = 0; i < count; ++i) {
        features.push_back({{"id", nameOf("m", i)},
                            {"kind", "mover"},
                            {"at", {0, 7 * i}},
                            {"path", json::array({{200 * side, 200 * side - 7 * i}})}});
    }
    return {{"islands", json::array()}, {"features", features}};
}

/// A channel that runs east from a closed end, with the start and then a barrier every 100 m. `fit` is given
/// each barrier and its x, and may add features.
template <class Fit>
json channel(int barriers, const Fit& fit) {
    json islands;
    const auto addWall = [&](const json& polygon) {
        islands.push_back({{"id", nameOf("w", static_cast<int>(islands.size()))},
                           {"size", "Reef"},
                           {"polygon", polygon},
                           {"allow", {"overlap"}}});
    };
    addWall(boxOf(-200, -100, -100, 150));
    for (int x = 0; x <= 100 * barriers; x += 10'000) {
        addWall(boxOf(x - 200, -100, x + 10'000, -50));
        addWall(boxOf(x - 200, 100, x + 10'000, 150));
    }
    json features = json::array({{{"id", "home"}, {"kind", "spawn"}, {"at", {-50, 20}}, {"start", true}}});
    for (int i = 0; i < barriers; ++i) {
        const int x = 100 * i + 50;
        json barrier = {
            {"id", nameOf("b", i)}, {"kind", "barrier"}, {"polygon", boxOf(x - 5, -60, x + 5, 110)}};
        fit(barrier, x, features);
        features.push_back(barrier);
    }
    return {{"islands", islands}, {"features", features}};
}

inline json oneWays(int count) {
    return channel(count, [](json& barrier, int /*x*/, json& /*features*/) { barrier["side"] = 270; });
}

/// Each gate has a switch before it, which stays on for a minute.
inline json timedGates(int count) {
    return channel(count, [](json& barrier, int x, json& features) {
        barrier["signal"] = nameOf("s", x);
        features.push_back({{"id", nameOf("p", x)},
                            {"kind", "switch"},
                            {"at", {x - 50, 20}},
                            {"signal", barrier["signal"]},
                            {"returns", 60}});
    });
}

/// The slices of a circle, so that each is a neighbour of all the others.
inline json regionsRoundAPoint(int count) {
    json regions;
    for (int i = 0; i < count; ++i) {
        regions.push_back(
            {{"id", nameOf("r", i)},
             {"polygon", {{0, 0}, onCircle(50'000, i, count), onCircle(50'000, i + 1, count)}}});
    }
    return {{"islands", json::array()}, {"regions", regions}};
}

}  // namespace baker::test::growing
