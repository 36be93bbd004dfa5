// Islands with interiors, for tests.
#pragma once

#include <fmt/format.h>

#include "support/seas.hpp"

namespace baker::test {

/// A ragged island "a" round the origin, about this wide, with a lagoon, a beach, and further members.
inline std::string raggedIsland(double width, const std::string& more, const std::string& id = "a") {
    std::vector<Vec2> outline;
    for (int i = 0; i < 23; ++i) {
        const double angle = i * 0.2731;
        outline.push_back(Vec2{std::cos(angle), std::sin(angle)} * (width * (0.48 + 0.04 * std::sin(i * i))));
    }
    return islandText(id, "Small", textOf(outline),
                      fmt::format(R"("harborWidth": 3, "holes": [{}], {})",
                                  rectangle(0.2 * width, 0, 0.26 * width, 0.05 * width), more));
}

inline std::string terrainMap(double width, const std::string& terrain, const std::string& more = "") {
    return mapText(raggedIsland(width, "\"terrain\": " + terrain + (more.empty() ? "" : ", " + more)),
                   R"({"routes": {"clearances": []}})");
}

inline std::vector<Triangle3> trianglesOf(const std::vector<IndexedMesh>& parts) {
    std::vector<Triangle3> all;
    for (const IndexedMesh& part : parts) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) all.push_back(triangleAt(part, i));
    }
    return all;
}

inline double peakOf(const IslandMeshes& baked) {
    float peak = 0;
    for (const IndexedMesh& part : baked.surface) {
        for (const Float3& vertex : part.positions) peak = std::max(peak, vertex[1]);
    }
    return peak;
}

}  // namespace baker::test
