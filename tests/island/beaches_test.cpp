#include <fmt/format.h>

#include "base/angles.hpp"
#include "support/island_rules.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

/// A Big island 400 m square, with its harbour on the south shore, and a lagoon 160 m square in its middle.
Build withBeaches(const std::string& beaches, const std::string& more = "") {
    return build(mapText(islandText(
        "a", "Big", rectangle(0, 0, 400, 400),
        fmt::format(R"("holes": [{}], "beaches": [{}]{})", rectangle(120, 120, 280, 280), beaches, more))));
}

/// The shores that have sand 5 m inland: capitals for the outline's, and small letters for the lagoon's.
std::string sandyShoresOf(const Build& built) {
    std::string shores;
    for (const auto& [name, point] : std::vector<std::pair<char, Vec2>>{{'S', {200, 5}},
                                                                        {'E', {395, 200}},
                                                                        {'N', {200, 395}},
                                                                        {'W', {5, 200}},
                                                                        {'s', {200, 115}},
                                                                        {'e', {285, 200}},
                                                                        {'n', {200, 285}},
                                                                        {'w', {115, 200}}}) {
        if (groundAt(built.meshes.islands[0], point).value().material == "LandSand") shores += name;
    }
    CHECK(surfaceFault(built.map.islands[0], built.meshes.islands[0]) == "");
    return shores;
}

}  // namespace

TEST_CASE("beaches lie between their points, on the outline or in a lagoon, and leave the harbour as it is") {
    CHECK(sandyShoresOf(withBeaches("")) == "S");
    const Build built =
        withBeaches(R"({"from": [200, 420], "to": [200, 420]}, {"from": [270, 200], "to": [200, 130]})");
    CHECK(codesOf(built) == "");
    CHECK(sandyShoresOf(built) == "SNse");
    CHECK(built.world().islands()[0].harborWidth() == 1);
    CHECK(sandyShoresOf(withBeaches(R"({"from": [0, 300], "to": [400, 300]})")) == "SENW");
    CHECK(sandyShoresOf(withBeaches(R"({"from": [120, 260], "to": [280, 260]})")) == "Senw");
    CHECK(sandyShoresOf(withBeaches(R"({"from": [120, 260], "to": [280, 260], "via": [200, 120]})")) ==
          "Ssew");
    CHECK(sandyShoresOf(withBeaches(R"({"from": [120, 200], "to": [120, 200], "via": [280, 200]})")) ==
          "Ssenw");
}

TEST_CASE("an anchor stands at the back of any beach, with or without relief") {
    for (const std::string more : {"", R"(, "terrain": "hills")"}) {
        const Build built =
            withBeaches(R"({"from": [200, 400], "to": [200, 400]})",
                        R"(, "cityId": "c", "anchors": [{"at": [200, 400], "type": "Dock"}])" + more);
        CHECK(codesOf(built) == "");
        CHECK(built.world().islands()[0].anchors()[0].position() == Vec3{200, 0.6, 400 - 18});
    }
}

TEST_CASE("a beach on two shores, with one end, or far from its island is reported") {
    const Build split = withBeaches(R"({"from": [0, 200], "to": [120, 200]})");
    REQUIRE(codesOf(split) == "schema");
    CHECK(split.diagnostics[0].place.pointer == "/islands/0/beaches/0/to");
    CHECK(has(split.diagnostics[0].message, "holes[0]"));
    CHECK(codesOf(withBeaches(R"({"from": [0, 200]})")) == "schema");
    CHECK(codesOf(withBeaches(R"({"from": [0, 200], "to": [-3000, 200]})")) == "far-from-shore");
}

TEST_CASE("each level of detail keeps the beaches") {
    std::vector<Vec2> outline;
    std::vector<Vec2> lagoon;
    for (int heading = 0; heading < 360; heading += 4) {
        outline.push_back(directionAt(heading) * 400);
        lagoon.push_back(directionAt(heading) * 200);
    }
    const std::string map = mapText(
        islandText("a", "Big", textOf(outline), R"("harborWidth": 0, "holes": [)" + textOf(lagoon) + R"(],
        "beaches": [{"from": [-100, 390], "to": [100, 390]}, {"from": [0, 200], "to": [0, 200], "via": [0, -200]}])"));
    const IslandMeshes meshes = buildText("map.json", map, {.meshOptions = {true}}).meshes.islands[0];
    REQUIRE(meshes.lods.size() == 2);
    for (const CoarseSurface& level : meshes.lods) {
        CHECK(2 * triangleCount(level.mesh) < triangleCount(meshes.surface));
        CHECK(areaOf(level.mesh, "LandSand") ==
              doctest::Approx(areaOf(meshes.surface, "LandSand")).epsilon(0.06));
    }
}

}  // namespace baker::test
