// Maps with natural coasts, and their triangles on the map.
#pragma once

#include <nlohmann/json.hpp>

#include <cstring>
#include <map>

#include "support/sandbox.hpp"
#include "support/terrains.hpp"

namespace baker::test {

/// The map with this `coast` in its settings, and no ship sizes, which only take time.
inline std::string withCoast(const std::string& text, const std::string& coast = R"("natural")") {
    nlohmann::json map = nlohmann::json::parse(text);
    map["settings"]["coast"] = nlohmann::json::parse(coast);
    map["settings"]["routes"]["clearances"] = nlohmann::json::array();
    return map.dump();
}

/// A Big island with a round bay on its north, whose head is at (0, 60), between two headlands. `more` is
/// further members.
inline std::string bayIsland(const std::string& more = R"("harborWidth": 0)") {
    return islandText("a", "Big",
                      "[[-300, -200], [300, -200], [340, 100], [260, 330], [150, 300], [110, 140], [60, 75], "
                      "[0, 60], [-60, 75], [-110, 140], [-150, 300], [-260, 330], [-340, 100]]",
                      more);
}

inline Build builtSoundly(const std::string& text, const MeshOptions& meshOptions = {}) {
    Build built = buildText("map.json", text, {.meshOptions = meshOptions});
    REQUIRE_MESSAGE(countOf(Severity::Error, built.diagnostics) == 0, codesOf(built));
    return built;
}

using MapTriangle = std::array<Vec3, 3>;

inline void addTriangles(const std::vector<IndexedMesh>& parts, Point origin, std::vector<MapTriangle>& all) {
    const Vec3 shift{toMetres(origin).x, 0, toMetres(origin).z};
    for (const auto& [a, b, c] : trianglesOf(parts))
        all.push_back({toDoubles(a) + shift, toDoubles(b) + shift, toDoubles(c) + shift});
}

/// The sides that no triangle runs back along, when vertices at exactly one place are welded.
inline std::vector<std::pair<Vec3, Vec3>> looseSidesOf(const std::vector<MapTriangle>& triangles) {
    using Side = std::array<double, 6>;
    std::vector<Side> forward;
    std::vector<Side> back;
    for (const MapTriangle& triangle : triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 a = triangle[k];
            const Vec3 b = after(triangle, k);
            forward.push_back({a.x, a.y, a.z, b.x, b.y, b.z});
            back.push_back({b.x, b.y, b.z, a.x, a.y, a.z});
        }
    }
    // These are far quicker than std::sort, in a build that is not optimised. Adding the origin left no -0.
    const auto compare = [](const void* a, const void* b) { return std::memcmp(a, b, sizeof(Side)); };
    const auto isBefore = [&](const Side& a, const Side& b) { return compare(&a, &b) < 0; };
    std::qsort(forward.data(), forward.size(), sizeof(Side), compare);
    std::qsort(back.data(), back.size(), sizeof(Side), compare);
    std::vector<Side> loose;
    std::set_difference(forward.begin(), forward.end(), back.begin(), back.end(), std::back_inserter(loose),
                        isBefore);
    std::vector<std::pair<Vec3, Vec3>> sides;
    sides.reserve(loose.size());
    for (const Side& s : loose) sides.emplace_back(Vec3{s[0], s[1], s[2]}, Vec3{s[3], s[4], s[5]});
    return sides;
}

}  // namespace baker::test
