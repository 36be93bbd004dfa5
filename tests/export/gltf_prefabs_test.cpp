#include "base/text.hpp"
#include "export/models.hpp"
#include "support/read_back.hpp"

namespace baker::test {

using Floats = std::vector<float>;

TEST_CASE_FIXTURE(WithHuts, "each landmark has a glTF prefab's nodes, and they share its meshes") {
    useCase("mill.gltf");
    const ExportedGltf gltf = gltfWith();
    CHECK(!has(exportWith(""), "note"));
    const std::vector<nlohmann::json> blades = gltf.named("blades");
    REQUIRE(blades.size() == 2);
    CHECK(blades[0]["mesh"] == blades[1]["mesh"]);
    CHECK(blades[0]["translation"] == nlohmann::json{0, 9, 0});
    CHECK(gltf.at("nodes", gltf.node("a_Hut_1")["children"][0])["extras"]["floors"] == 3);
    CHECK(gltf.at("nodes", gltf.node("tower")["children"][0])["name"] == "blades");
    CHECK(gltf.json["extensions"]["KHR_lights_punctual"]["lights"].size() == 1);
    CHECK(gltf.node("lamp")["extensions"]["KHR_lights_punctual"]["light"] == 0);
    CHECK(gltf.at("cameras", gltf.node("view")["camera"])["type"] == "perspective");
    CHECK(gltf.primitive("rope")["mode"] == 1);
    CHECK(gltf.json["asset"]["copyright"] == "The landbake project");

    CHECK(gltf.at("meshes", blades[0]["mesh"])["weights"][0] == 0.5);
    const nlohmann::json turn = gltf.json["animations"].at(0);
    CHECK(turn["name"] == "Hut_turn");
    REQUIRE(turn["channels"].size() == 4);
    for (const nlohmann::json& channel : turn["channels"])
        CHECK(gltf.at("nodes", channel["target"]["node"])["name"] == "blades");
    REQUIRE(gltf.json["skins"].size() == 2);
    CHECK(gltf.json["skins"][0]["joints"] != gltf.json["skins"][1]["joints"]);
    CHECK(gltf.at("nodes", gltf.json["skins"][1]["joints"][0])["name"] == "pole");
}

TEST_CASE_FIXTURE(WithHuts, "a glTF prefab keeps its attributes, and its materials with their extensions") {
    useCase("mill.gltf");
    for (const auto& [flags, name] : {std::pair{"", "tower"}, {"--instancing", "Hut_instances"}}) {
        const std::string call = flags;
        INFO(call);
        const ExportedGltf gltf = gltfWith(flags);
        const nlohmann::json walls = gltf.primitive(name);
        const nlohmann::json& attributes = walls["attributes"];
        CHECK(gltf.floats(attributes["TEXCOORD_1"], 2) == Floats{0.25, 0.5});
        CHECK(gltf.floats(attributes["TANGENT"], 4) == Floats{0, 1, 0, -1});
        CHECK(gltf.floats(attributes["_WIND"], 3) == Floats{0, 0.5, 1});
        CHECK(gltf.at("accessors", attributes["COLOR_0"])["normalized"] == true);
        const nlohmann::json stone = gltf.at("materials", walls["material"]);
        CHECK(stone["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"]
                   ["rotation"] == 1.5707963);
        CHECK(stone["occlusionTexture"]["texCoord"] == 1);
        const nlohmann::json coat = stone["extensions"]["KHR_materials_clearcoat"];
        CHECK(coat["clearcoatFactor"] == 0.75);
        CHECK(gltf.at("samplers",
                      gltf.at("textures", coat["clearcoatTexture"]["index"])["sampler"])["magFilter"] ==
              9728);
        CHECK(gltf.at("materials",
                      walls["extensions"]["KHR_materials_variants"]["mappings"][0]["material"])["name"] ==
              "Hut_snow");
        CHECK(gltf.json["images"].size() == 1);
    }
    gltfWith("--engine web --lods");
}

TEST_CASE_FIXTURE(WithHuts, "a normal map gets tangents that follow its UVs") {
    useCase("mill.gltf");
    const ExportedGltf gltf = gltfWith();
    // Its u runs along +X, and the top of its image lies toward +Y.
    CHECK(gltf.floats(gltf.primitive("blades")["attributes"]["TANGENT"], 4) == Floats{1, 0, 0, 1});
}

TEST_CASE_FIXTURE(WithHuts,
                  "what a format cannot hold of a prefab is said once, and the rest is in its pose") {
    useCase("mill.gltf");
    for (const std::string format : {"fbx", "obj"}) {
        const std::string said = exportWith("--split island --format " + format);
        for (const char* what : {"animations", "lights", "further UV sets", "tangents",
                                 "KHR_materials_clearcoat", "material variants", "lines and points"}) {
            CHECK_MESSAGE(has(said, what), what);
            CHECK(said.find(what) == said.rfind(what));
        }
        const ReadNode hut = readBack(*this / ("out/map/a." + format)).at("a_Hut_0");
        REQUIRE(hut.triangles.size() == 3);
        // The landmark stands at 0.6 m. The sail's top is morphed half of 2 m up, and the flag is at its
        // joint.
        CHECK(hut.triangles[1][2].y == doctest::Approx(0.6 + 9 + 1 + 1));
        CHECK(hut.triangles[2][0].y == doctest::Approx(0.6 + 12));
    }
    // (0, 1) is scaled to (0, 4), turned to (4, 0) and moved to (4.5, 0.25), and OBJ's v runs the other way.
    CHECK(has(read("out/map/a.obj"), "vt 4.50000 0.75000"));
}

TEST_CASE_FIXTURE(WithHuts, "vertex colours arrive in every format, and from every format") {
    for (const std::string format : {"obj", "fbx"}) {
        useCase("vertex-colours.gltf");
        const ExportedGltf direct = gltfWith();
        CHECK(direct.floats(direct.primitive("hut")["attributes"]["COLOR_0"], 3) == Floats{0.1F, 0.5F, 0.1F});
        exportWith("--format " + format);
        run("cp out/map.mtl .");
        useModel("again." + format, read("out/map." + format));
        const ExportedGltf gltf = gltfWith();
        const nlohmann::json last = gltf.at("meshes", gltf.node("a_Hut_0")["mesh"])["primitives"].back();
        CHECK(gltf.floats(last["attributes"]["COLOR_0"], 3)[1] == doctest::Approx(0.5));
    }
}

TEST_CASE_FIXTURE(WithHuts, "UVs that are stored as bytes run from 0 to 1") {
    useCase("byte-uvs.glb");
    const ExportedGltf gltf = gltfWith();
    const nlohmann::json node = gltf.at("nodes", gltf.node("a_Hut_0")["children"][0]);
    const Floats uvs =
        gltf.floats(gltf.at("meshes", node["mesh"])["primitives"][0]["attributes"]["TEXCOORD_0"], 8);
    CHECK(std::ranges::min(uvs) == 0);
    CHECK(std::ranges::max(uvs) == 1);
}

TEST_CASE_FIXTURE(WithHuts, "a WebP texture is kept, with a PNG one for all but the web") {
    useCase("webp.gltf");
    const ExportedGltf gltf = gltfWith();
    const nlohmann::json texture = gltf.json["textures"].at(0);
    CHECK(gltf.at("images", texture["source"])["mimeType"] == "image/png");
    CHECK(gltf.at("images", texture["extensions"]["EXT_texture_webp"]["source"])["mimeType"] == "image/webp");
    CHECK(!gltf.json.contains("extensionsRequired"));
    CHECK(gltfWith("--engine web").json["images"].size() == 1);
    exportWith("--format obj");
    CHECK(has(read("out/map.mtl"), "map_Kd map/texture0.png"));
    CHECK(read("out/map/texture0.png").starts_with("\x89PNG"));
}

TEST_CASE_FIXTURE(WithHuts, "a prefab's instances stay instances, or are drawn one by one") {
    useCase("instanced.gltf");
    const ExportedGltf gltf = gltfWith();
    CHECK(gltf.floats(gltf.node("hut")["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"],
                      9) == Floats{2, 0, 0, 4, 0, 0, 6, 0, 0});
    const ExportedGltf godot = gltfWith("--engine godot");
    CHECK(godot.triangles(godot.node("a_Hut_0")) == 12);
    CHECK(godot.at("nodes", godot.node("hut")["children"][2])["translation"][0] == 6);
    const ExportedGltf merged = gltfWith("--instancing");
    const nlohmann::json positions =
        merged.at("accessors", merged.primitive("Hut_instances")["attributes"]["POSITION"]);
    CHECK(merged.triangles(merged.node("Hut_instances")) == 12);
    CHECK(positions["min"][0] == 2);
    CHECK(positions["max"][0] == 7);
}

TEST_CASE_FIXTURE(WithHuts, "quantized, meshopt and Draco models are read") {
    for (const char* name : {"quantized.glb", "meshopt.glb", "draco.gltf"}) {
        INFO(name);
        useCase(name);
        gltfWith();
        const ExportedGltf gltf = gltfWith("--instancing");
        CHECK(gltf.triangles(gltf.node("Hut_instances")) == 4);
        // Each is a tetrahedron with legs of 2, 3 and 4 m.
        const nlohmann::json corner =
            gltf.at("accessors", gltf.primitive("Hut_instances")["attributes"]["POSITION"])["max"];
        for (std::size_t axis = 0; axis < 3; ++axis)
            CHECK(corner[axis].get<double>() == doctest::Approx(2 + axis).epsilon(0.001));
    }
}

TEST_CASE_FIXTURE(WithHuts, "a sparse accessor and a strip of triangles are read") {
    nlohmann::json model = nlohmann::json::parse(modelCase("instanced.gltf"));
    model["nodes"][0].erase("extensions");
    model["meshes"][0]["primitives"][0]["mode"] = 5;
    // The buffer starts with a 0, and the second view with (2, 0, 0).
    model["accessors"][0]["sparse"] = {{"count", 1},
                                       {"indices", {{"bufferView", 0}, {"componentType", 5121}}},
                                       {"values", {{"bufferView", 1}}}};
    useModel("hut.gltf", model.dump());
    const ExportedGltf gltf = gltfWith();
    CHECK(gltf.triangles(gltf.node("hut")) == 10);
    CHECK(gltf.floats(gltf.primitive("hut")["attributes"]["POSITION"], 3) == Floats{2, 0, 0});
}

TEST_CASE_FIXTURE(WithHuts, "an unknown extension is named: as left out, or as the reason for a refusal") {
    nlohmann::json model = nlohmann::json::parse(modelCase("vertex-colours.gltf"));
    model["extensionsUsed"] = {"ACME_splats"};
    useModel("hut.gltf", model.dump());
    CHECK(has(exportWith(""), "left out of Hut: ACME_splats"));
    model["extensionsRequired"] = {"ACME_splats"};
    useModel("hut.gltf", model.dump());
    CHECK(has(run("landbake validate map.json").out, "needs the extension ACME_splats"));
}

TEST_CASE_FIXTURE(WithHuts, "a prefab's node never takes the name of an island") {
    useModel("hut.gltf", escaped(modelCase("vertex-colours.gltf"), {{"\"hut\"", "\"a\""}}));
    const ExportedGltf gltf = gltfWith();
    CHECK(gltf.named("a").size() == 1);
    CHECK(gltf.named("ax").size() == 2);
}

}  // namespace baker::test
