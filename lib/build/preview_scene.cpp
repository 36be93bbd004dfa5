#include "build/preview_scene.hpp"

#include "build/scene_merging.hpp"
#include "export/gltf/gltf_writer.hpp"

namespace baker {
namespace {

/// As many as a laptop draws smoothly, and loads in a moment.
constexpr std::size_t sceneTriangles = 1'000'000;

std::size_t trianglesDrawnOf(const IslandMeshes& island) {
    std::size_t count = triangleCount(island.surface);
    if (!island.seabed.empty()) count += triangleCount(island.seabed.front().mesh);
    for (const FormationMeshes& formation : island.formations)
        count += formation.levels.empty() ? 0 : triangleCount(formation.levels.front().mesh);
    return count;
}

/// How large something looks from over the area: 0 when it is too far off to be worth drawing.
double prominenceOf(const Box& thing, const Box& area) {
    const double reach = length(area.size()) / 2;
    if (!thing.meets(area.grown(2 * reach))) return 0;
    const Vec2 middle = area.min + area.size() * 0.5;
    const Vec2 nearest{std::clamp(middle.x, thing.min.x, thing.max.x),
                       std::clamp(middle.z, thing.min.z, thing.max.z)};
    return length(thing.size()) / (length(nearest - middle) + reach / 4 + 1);
}

Selection selectionNear(const Build& build, const Box& area) {
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (const landbake::Island island : build.world().islands()) {
        const double prominence = prominenceOf(Box::of(ringsOf(island).front()), area);
        if (prominence > 0) ranked.emplace_back(prominence, island.index());
    }
    std::ranges::sort(ranked, std::greater());
    Selection selection{.features = allOf(build.world()).features};
    std::size_t triangles = 0;
    for (const auto& [prominence, island] : ranked) {
        const std::size_t more = trianglesDrawnOf(build.meshes.islands[island]);
        if (triangles > 0 && triangles + more > sceneTriangles) continue;
        triangles += more;
        selection.islands.push_back(island);
    }
    std::ranges::sort(selection.islands);
    return selection;
}

std::string glbForPage(const Build& build, const Selection& selection) {
    const SceneStyle style{.conventions = {.collision = Collision::None}, .isPreview = true};
    return writeGlb(withLandMerged(buildScene(build.world(), build.meshes, selection, style)), "");
}

}  // namespace

std::string sceneGlbOf(const Build& build, const Box& area) {
    return glbForPage(build, selectionNear(build, area));
}

std::string sceneGlbOf(const Build& build) { return glbForPage(build, allOf(build.world())); }

}  // namespace baker
