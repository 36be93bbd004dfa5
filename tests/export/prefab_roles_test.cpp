#include <fmt/format.h>

#include "export/models.hpp"
#include "source/models/node_names.hpp"
#include "support/read_back.hpp"

namespace baker::test {
namespace {

/// An OBJ file with an object for each name, of this many triangles.
std::string objectsText(const std::vector<std::pair<std::string, int>>& objects) {
    std::string text;
    for (const auto& [name, triangles] : objects) {
        text += "o " + name + "\n";
        for (int i = 0; i < triangles; ++i)
            text += fmt::format("v 0 {0} 0\nv 0 {0} 1\nv 1 {0} 0\nf -3 -2 -1\n",
                                name.starts_with("tower") ? i : i / 64.0);
    }
    return text;
}

}  // namespace

TEST_CASE("names mark colliders and levels of detail, and ordinary names mark nothing") {
    for (const char* name :
         {"UCX_hut_00", "ubx_door", "USP_a", "UCP_a.001", "rig:UCX_hut", "UCX_hut:01", "hut-convcolonly"}) {
        CHECK_MESSAGE(roleOfName(name).collider == ColliderShape::Convex, name);
        CHECK_MESSAGE(!roleOfName(name).isDrawn, name);
    }
    for (const char* name :
         {"hut-colonly", "hut_colonly.002", "hut-colonly_Cube.1", "Hut_Collider", "Collision"}) {
        CHECK_MESSAGE(roleOfName(name).collider == ColliderShape::Concave, name);
        CHECK_MESSAGE(!roleOfName(name).isDrawn, name);
    }
    CHECK(roleOfName("hut-col").isDrawn);
    CHECK(roleOfName("hut-col").collider == ColliderShape::Concave);
    for (const char* name :
         {"hut_LOD2", "Hut.lod2", "HutLOD2", "LOD2_hut", "hut_LOD_2.001", "hut_LOD2_Cube"}) {
        CHECK_MESSAGE(roleOfName(name).level == 2, name);
        CHECK_MESSAGE(roleOfName(name).thing == "hut", name);
    }
    for (const char* name :
         {"protocol", "col", "column_1", "ship_hull_1", "lodge1", "clod1", "hut_LOD", "ucxa", ""}) {
        const NodeRole role = roleOfName(name);
        CHECK_MESSAGE((role.isDrawn && role.collider == ColliderShape::None && !role.level), name);
    }
}

TEST_CASE_FIXTURE(WithHuts, "a node that is named as a collider is the landmark's, in each engine's form") {
    useCase("collision-mesh.gltf");
    for (const char* flags : {"", "--engine godot", "--instancing"}) {
        INFO(flags);
        const ExportedGltf gltf = gltfWith(flags);
        CHECK(gltf.triangles(gltf.node("a_Hut_1")) == (has(flags, "instancing") ? 0 : 4));
        CHECK(gltf.named("UCX_hut_00").empty());
        CHECK(gltf.node("a_Hut_1")["extensions"]["OMI_physics_body"]["motion"]["type"] == "static");
        const std::size_t index =
            gltf.node("a_Hut_1_hull_0")["extensions"]["OMI_physics_body"]["collider"]["shape"];
        const nlohmann::json shape = gltf.json["extensions"]["OMI_physics_shape"]["shapes"][index];
        const nlohmann::json hull = gltf.at("meshes", shape["convex"]["mesh"])["primitives"][0];
        CHECK(gltf.at("accessors", hull["attributes"]["POSITION"])["max"] == nlohmann::json{3, 3, 3});
    }
    CHECK(gltfWith("--engine web").node("a_Hut_0")["extras"]["hulls"] ==
          nlohmann::json::parse(R"([{"footprint": [[0, 0], [3, 0], [0, 3]], "minY": 0, "maxY": 3}])"));
    for (const auto& [engine, format, hull] : {std::tuple{"unity", "fbx", "a_Hut_0_hull_0"},
                                               {"unreal", "fbx", "UCX_a_Hut_0_surface_00"},
                                               {"unreal", "glb", "UCX_a_Hut_0_surface_00"}}) {
        exportWith(fmt::format("--engine {} --format {}", engine, format));
        const auto nodes = readBack(*this / fmt::format("out/map.{}", format));
        CHECK(nodes.at("a_Hut_0_surface").triangles.size() == 4);
        CHECK(nodes.at(hull).triangles.size() == 4);
    }
    CHECK(has(exportWith("--format obj"), "left out of Hut: colliders"));
    CHECK(readBack(*this / "out/map.obj").at("a_Hut_0").triangles.size() == 4);
}

TEST_CASE_FIXTURE(WithHuts,
                  "a model's names give the engine no commands, and its colliders' losses are said") {
    nlohmann::json model = nlohmann::json::parse(modelCase("collision-mesh.gltf"));
    model["nodes"][0]["name"] = "mill_wheel";
    model["nodes"][1]["extras"] = {{"surface", "wood"}};
    useModel("hut.gltf", model.dump());
    CHECK(has(exportWith(""), "the extras of colliders"));
    CHECK(!gltfWith().named("mill_wheel").empty());
    CHECK(gltfWith("--engine godot").named("mill_wheel").empty());
}

TEST_CASE_FIXTURE(WithHuts, "an extension's texture is found by its form, whatever its name") {
    nlohmann::json model = nlohmann::json::parse(modelCase("webp.gltf"));
    model["textures"].push_back(nlohmann::json(model["textures"][0]));
    model["materials"][0] = {
        {"extensions",
         {{"MOZ_lightmap", {{"index", 1}, {"texCoord", 0}}}, {"ACME_wet", {{"useTexture", true}}}}}};
    useModel("hut.gltf", model.dump());
    exportWith("");
    const std::string scene = read("out/map.glb");
    CHECK(has(scene, R"("MOZ_lightmap":{"index":0,)"));
    CHECK(has(scene, R"("useTexture":true)"));
}

TEST_CASE_FIXTURE(WithHuts, "colliders are found in OBJ and FBX too, and a concave one stays concave") {
    useModel("hut.obj", objectsText({{"hut", 1}, {"floor-col", 2}, {"arch-colonly", 4}}));
    const ExportedGltf gltf = gltfWith("--engine godot");
    CHECK(gltf.triangles(gltf.node("a_Hut_0")) == 3);
    const std::size_t shape =
        gltf.node("a_Hut_0_solid_1_collider")["extensions"]["OMI_physics_body"]["collider"]["shape"];
    CHECK(gltf.triangles(gltf.json["extensions"]["OMI_physics_shape"]["shapes"][shape]["trimesh"]) == 4);
    exportWith("--engine unreal --format fbx");
    CHECK(readBack(*this / "out/map.fbx").at("a_Hut_0_solid_0_collider").triangles.size() == 2);

    useCase("text.fbx");
    const ExportedGltf fromFbx = gltfWith();
    CHECK(fromFbx.triangles(fromFbx.node("a_Hut_0")) == 1);
    CHECK(fromFbx.named("a_Hut_0_hull_0").size() == 1);
}

TEST_CASE_FIXTURE(WithHuts, "nodes that are named as levels are the landmark's LODs") {
    using Objects = std::vector<std::pair<std::string, int>>;
    for (const auto& [objects, expected] : std::vector<std::pair<Objects, std::vector<std::size_t>>>{
             {{{"hut_LOD0", 8}, {"hut_LOD1", 4}, {"hut_LOD2", 2}, {"hut_LOD3", 1}, {"sign", 16}},
              {24, 20, 18, 17}},
             {{{"hut", 8}, {"hut_LOD1", 4}, {"hut_LOD2", 2}, {"door_LOD0", 32}, {"door_LOD1", 16}},
              {40, 20, 18}},
             {{{"walls", 8}, {"roof", 4}, {"hut_LOD1", 2}}, {12, 2}},
             {{{"tower", 8}, {"flag_LOD1", 2}, {"flag_LOD2", 1}}, {10, 9}},
             {{{"hut_LOD1", 8}, {"hut_LOD2", 4}, {"sign", 1}}, {9, 5}}}) {
        const std::string model = objectsText(objects);
        INFO(model);
        useModel("hut.obj", model);
        exportWith("--engine unity --format fbx");
        const auto nodes = readBack(*this / "out/map.fbx");
        for (std::size_t level = 0; level < expected.size(); ++level)
            CHECK(nodes.at(fmt::format("a_Hut_0_LOD{}", level)).triangles.size() == expected[level]);
        CHECK(!nodes.contains(fmt::format("a_Hut_0_LOD{}", expected.size())));
        CHECK(has(exportWith(""), "left out of Hut: coarser LODs"));
        CHECK(readBack(*this / "out/map.glb").at("a_Hut_0").triangles.size() == expected[0]);
    }
}

TEST_CASE_FIXTURE(WithHuts, "a glTF prefab's levels come from names or from MSFT_lod") {
    nlohmann::json model = nlohmann::json::parse(modelCase("collision-mesh.gltf"));
    model["nodes"][1]["name"] = "hut_LOD1";
    nlohmann::json stated = model;
    stated["nodes"][1]["name"] = "far";
    stated["nodes"][0]["extensions"]["MSFT_lod"]["ids"] = {1};
    stated["scenes"][0]["nodes"] = {0};
    for (const nlohmann::json& given : {model, stated}) {
        useModel("hut.gltf", given.dump());
        const ExportedGltf gltf = gltfWith("--lods");
        CHECK(gltf.triangles(gltf.node("a_Hut_0")) == 4);
        CHECK(gltf.at("nodes", gltf.node("a_Hut_0")["extensions"]["MSFT_lod"]["ids"][0])["name"] ==
              "a_Hut_0_LOD1");
        CHECK(gltf.at("accessors", gltf.primitive("a_Hut_0_LOD1")["attributes"]["POSITION"])["max"][0] == 3);
    }
}

TEST_CASE_FIXTURE(Sandbox, "ids that differ only in a space or an underscore get different names in OBJ") {
    write("map.json", mapText(islandText("a b", "Big", rectangle(0, 0, 200, 200)) + "," +
                              islandText("a_b", "Big", rectangle(500, 0, 700, 200)) + "," +
                              islandText("a#b", "Big", rectangle(1000, 0, 1200, 200))));
    REQUIRE(run("landbake export map.json -o out --format obj").status == 0);
    CHECK(run("grep '^o ' out/map.obj").out ==
          "o a_b_surface~2\no a_b_underwater~2\no a_b_surface\no a_b_underwater\no a_b_surface~3\no "
          "a_b_underwater~3\n");
}

}  // namespace baker::test
