// What an island has beside its surface: a skirt or a seabed, and a pier.
#include <nlohmann/json.hpp>

#include "export/scene/scene.hpp"
#include "export/scene/solids.hpp"
#include "export/scene/underwater.hpp"
#include "geometry/indexed_mesh.hpp"
#include "support/sandbox.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

Scene sceneFor(const Build& built, const char* engine = "generic", const char* format = "glb") {
    const Preset& preset = presetFor(engine, format);
    return buildScene(built.world(), built.meshes, allOf(built.world()),
                      {.conventions = preset.conventions, .family = preset.family});
}

/// Null where the island has none.
const SceneNode* partOf(const SceneNode& island, const std::string& ending) {
    const auto found = std::ranges::find(island.children, island.name + ending, &SceneNode::name);
    return found == island.children.end() ? nullptr : &*found;
}

/// The finest first.
std::vector<const SceneMesh*> levelsIn(const Scene& scene, const SceneNode* node) {
    REQUIRE(node != nullptr);
    std::vector<const SceneMesh*> levels = {&scene.meshes[node->mesh.value()]};
    for (const SceneNode& lod : node->lods) levels.push_back(&scene.meshes[lod.mesh.value()]);
    return levels;
}

bool isOpenOnlyAt(float height, std::vector<IndexedMesh> surface, const std::vector<IndexedMesh>& skirt) {
    surface.insert(surface.end(), skirt.begin(), skirt.end());
    const IndexedMesh whole = positionsOf(surface);
    return std::ranges::all_of(openSidesOf(whole), [&](auto side) {
        return whole.positions[side.first][1] == height && whole.positions[side.second][1] == height;
    });
}

bool isFlatShaded(const IndexedMesh& part) {
    for (std::size_t i = 0; i < part.indices.size(); ++i) {
        const Vec3 normal = toDoubles(part.normals[part.indices[i]]);
        if (!(dot(unit(areaNormalOf(triangleAt(part, i - i % 3))), normal) > 0.999)) return false;
    }
    return true;
}

/// Gives how many of the skirts' coarser levels are meshes of their own.
std::size_t checkSkirts(const std::string& text, const MeshOptions& options, float bottom) {
    const Build built = buildText("map.json", text, {.meshOptions = options});
    const Scene scene = sceneFor(built);
    std::size_t coarser = 0;
    for (std::size_t i = 0; i < built.meshes.islands.size(); ++i) {
        const SceneNode& island = scene.nodes[i];
        INFO(island.name);
        if (built.meshes.islands[i].surface.empty()) continue;
        const std::vector<const SceneMesh*> skirts = levelsIn(scene, partOf(island, "_underwater"));
        std::vector<IndexedMesh> chunks;
        for (const SceneNode& child : island.children) {
            if (has(child.name, "_chunk_"))
                std::ranges::copy(levelsIn(scene, &child).back()->parts, std::back_inserter(chunks));
        }
        std::size_t level = 0;
        for (const SceneMesh* surface : levelsIn(scene, partOf(island, "_surface"))) {
            const SceneMesh& skirt = *skirts[std::min(level++, skirts.size() - 1)];
            std::vector<IndexedMesh> above = chunks;
            above.insert(above.end(), surface->parts.begin(), surface->parts.end());
            CHECK(isOpenOnlyAt(bottom, above, skirt.parts));
            CHECK(std::ranges::all_of(skirt.parts, isFlatShaded));
            CHECK(skirt.isLand == surface->isLand);
            coarser += &skirt != skirts[0] ? 1 : 0;
        }
    }
    return coarser;
}

}  // namespace

TEST_CASE("a skirt closes every level of a surface down to the hulls' bottom") {
    CHECK(checkSkirts(projectFile("samples/aegean.json"), {.withLods = true}, -10) > 50);
    CHECK(checkSkirts(projectFile("tests/corpus/hard-shapes.json"), {.withLods = true}, -10) > 0);
    CHECK(checkSkirts(terrainMap(300, R"("hills")"), {.withLods = true}, -10) == 0);
    CHECK(checkSkirts(terrainMap(300, R"("hills")"), {.withLods = true, .chunkSize = 64}, -10) == 0);
    checkSkirts(mapText(squareIsland(), R"({"handedness": "right", "hull": {"bottom": -2.5}})"), {}, -2.5F);
}

TEST_CASE("a skirt continues the side above it, and hangs from no inner side") {
    // A level square of sand, mapped from above.
    const IndexedMesh sand{.material = "LandSand",
                           .positions = {{0, 0, 0}, {0, 0, 4}, {4, 0, 4}, {4, 0, 0}},
                           .normals = std::vector<Float3>(4, {0, 1, 0}),
                           .uvs = {{0, 0}, {0, 4}, {4, 4}, {4, 0}},
                           .indices = {0, 1, 2, 0, 2, 3},
                           .blends = std::vector<Blend>(4, {0, 55, 0, 0, 200}),
                           .tints = std::vector<Tint>(4, {9, 8, 7})};
    const std::vector<IndexedMesh> skirt = skirtOf({sand}, -3);
    REQUIRE(skirt.size() == 1);
    CHECK(triangleCount(skirt) == 8);
    CHECK(skirt[0].material == "LandSand");
    for (const MeshVertex& corner : cornersOf(skirt[0]).corners) {
        const Vec2 place = planOf(corner.position);
        const Vec2 outward = planOf(corner.normal);
        CHECK(dot(place - Vec2{2, 2}, outward) == 2);
        CHECK(isNear({corner.uv[0], corner.uv[1]}, place - outward * corner.position[1]));
        CHECK(corner.blend == sand.blends[0]);
        CHECK(corner.tint == sand.tints[0]);
    }
}

TEST_CASE("there is no skirt with no surface or no depth, and none takes an island's name") {
    Build built =
        build(mapText(squareIsland() + "," + islandText("a_underwater", "Reef", rectangle(900, 0, 950, 50))));
    CHECK(partOf(sceneFor(built).nodes[0], "_underwaterx") != nullptr);
    CHECK(partOf(sceneFor(built).nodes[1], "_underwater") != nullptr);
    built.meshes.islands[1].surface.clear();
    CHECK(partOf(sceneFor(built).nodes[1], "_underwater") == nullptr);
    built.meshes.hullBottom = 0;
    CHECK(partOf(sceneFor(built).nodes[0], "_underwaterx") == nullptr);
}

TEST_CASE("a seabed is drawn in place of the skirt, and for the web is rounded alike from any origin") {
    Build built = build(mapText(squareIsland(), R"({"handedness": "right"})"));
    IslandMeshes& drawn = built.meshes.islands[0];
    const std::vector<IndexedMesh> deep = skirtOf(drawn.surface, -30.001);
    drawn.seabed = {{deep}, {{deep[0]}, 2}, {{deep[0]}, 8}};

    const Scene scene = sceneFor(built);
    const std::vector<const SceneMesh*> levels = levelsIn(scene, partOf(scene.nodes[0], "_underwater"));
    REQUIRE(levels.size() == 3);
    CHECK(isOpenOnlyAt(-30.001F, drawn.surface, levels[0]->parts));
    CHECK(levels[1]->parts.size() == 1);
    CHECK(levels[2] == levels[1]);

    const Scene web = sceneFor(built, "web");
    CHECK(isOpenOnlyAt(-30, drawn.surface, levelsIn(web, partOf(web.nodes[0], "_underwater"))[0]->parts));
    CHECK_FALSE(std::ranges::any_of(web.meshes, &SceneMesh::isLand));

    const auto rounded = [](float x) {
        return roundedBelowWater({{.positions = {{x, -1, 0}}}}, 0.25)[0].positions[0][0];
    };
    CHECK(rounded(10.125F) - 300 == rounded(10.125F - 300));
}

TEST_CASE("a pier is drawn, and collides by its own triangles in each preset that has collision") {
    Build built = build(mapText(squareIsland()));
    CHECK(partOf(sceneFor(built).nodes[0], "_pier") == nullptr);
    MeshPart deck = drawnPrism(std::vector<Vec2>{{0, -120}, {4, -120}, {4, -90}, {0, -90}}, 0.5, 1);
    deck.material = "Dock";
    built.meshes.islands[0].pier = indexForRendering({deck});
    for (const std::string engine : {"generic", "godot", "unity", "unreal"}) {
        INFO(engine);
        const Scene scene = sceneFor(built, engine.c_str());
        const SceneNode* collider = partOf(scene.nodes[0], "_pier_collider");
        REQUIRE(collider != nullptr);
        const bool isShape = engine == "generic" || engine == "godot";
        CHECK(trianglesOf(scene.meshes[(isShape ? collider->solid : collider->mesh).value()].parts) ==
              trianglesOf(levelsIn(scene, partOf(scene.nodes[0], "_pier"))[0]->parts));
    }
    const Scene web = sceneFor(built, "web");
    CHECK(partOf(web.nodes[0], "_pier")->extras == R"({"isGround":true})");
    CHECK_FALSE(has(partOf(web.nodes[0], "_underwater")->extras, "isGround"));
    CHECK(partOf(sceneFor(built, "generic", "fbx").nodes[0], "_pier_collider") == nullptr);
}

}  // namespace baker::test
