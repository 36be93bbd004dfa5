#include <fmt/format.h>

#include "bake/island/surface_checks.hpp"
#include "support/island_rules.hpp"
#include "support/maps.hpp"
#include "support/read_back.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

/// Checks every level of every island, and gives each level's share of the full triangle count.
std::array<double, 2> checkLods(const std::string& file) {
    const Build built = buildText("map.json", projectFile(file), {.meshOptions = {.withLods = true}});
    std::array<double, 2> shares{};
    for (std::size_t i = 0; i < built.map.islands.size(); ++i) {
        const MapIsland& island = built.map.islands[i];
        const IslandMeshes& baked = built.meshes.islands[i];
        INFO(island.id);
        for (std::size_t level = 0; level < 2 && !baked.surface.empty(); ++level) {
            const Mesh mesh = cornersOf(baked.lods.at(level).mesh);
            const double error = baked.lods[level].error;
            CHECK(isWatertight(mesh));
            CHECK((mesh.front().material == "LandSand") == (baked.surface.front().material == "LandSand"));
            shares[level] +=
                static_cast<double>(triangleCount(mesh)) / static_cast<double>(countsOf(built).triangles);
            // No vertex of the true shore is farther than the stated error from this level's waterline.
            std::vector<std::pair<Vec2, Vec2>> waterline;
            for (const MeshPart& part : mesh) {
                for (std::size_t k = 0; k < part.corners.size(); ++k) {
                    const Float3& a = part.corners[k].position;
                    const Float3& b = part.corners[k % 3 == 2 ? k - 2 : k + 1].position;
                    if (a[1] == 0 && b[1] == 0) waterline.emplace_back(Vec2{a[0], a[2]}, Vec2{b[0], b[2]});
                }
            }
            const auto isNearWaterline = [&, most = error + 0.06](Point vertex) {
                return std::ranges::any_of(waterline, [&](const auto& side) {
                    return distanceToSegment(offset(baked.origin, vertex), side.first, side.second) <= most;
                });
            };
            if (file.starts_with("samples")) CHECK(std::ranges::all_of(island.outline(), isNearWaterline));
        }
    }
    return shares;
}

}  // namespace

TEST_CASE("LODs are watertight, keep their beaches and their stated error, and save triangles") {
    const auto [middle, far] = checkLods("samples/aegean.json");
    CHECK(middle <= 0.5);
    CHECK(far <= 0.25);
    CHECK(checkLods("tests/corpus/hard-shapes.json")[1] < 1);
}

TEST_CASE_FIXTURE(Sandbox, "a detailed prefab gets LODs too, in each engine's form") {
    std::string dome;
    for (int i = 0; i < 400; ++i)
        dome += fmt::format("v {} {} {}\nvn 0 1 0\n", i % 20,
                            5 * std::sin(i % 20 / 6.0) * std::sin(std::floor(i / 20.0) / 6), i / 20);
    for (int i = 1; i < 380; ++i)
        dome += i % 20 == 0
                    ? ""
                    : fmt::format("f {0}//{0} {1}//{1} {2}//{2} {3}//{3}\n", i, i + 20, i + 21, i + 1);
    write("dome.obj", dome);
    write("map.json", mapText(squareIsland(R"("anchors": [{"edge": 0, "type": "Dome"}])"),
                              R"({"prefabs": {"Dome": "dome.obj"}})"));
    REQUIRE(run("for engine in unity unreal; do landbake export map.json -o $engine --engine $engine "
                "--format fbx; done; landbake export map.json -o glb --lods")
                .status == 0);
    const auto unity = readBack(*this / "unity/map.fbx");
    CHECK(unity.at("a_Dome_0_LOD0").triangles.size() == 722);
    CHECK(unity.at("a_Dome_0_LOD1").triangles.size() <= 361);
    CHECK(unity.at("a_Dome_0_LOD2").triangles.size() <= 180);
    const auto unreal = readBack(*this / "unreal/map.fbx");
    CHECK(unreal.at("a_surface_LODs").triangles.empty());
    CHECK(unreal.at("a_surface_LOD2").triangles.size() == unreal.at("a_surface").triangles.size());
    CHECK(has(read("unreal/map.fbx"), "LodGroup"));
    CHECK(has(read("glb/map.glb"), "\"MSFT_lod\":{\"ids\":["));
    CHECK(has(read("glb/map.glb"), "\"lodError\":"));
}

}  // namespace baker::test
