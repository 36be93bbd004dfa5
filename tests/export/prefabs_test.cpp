#include <nlohmann/json.hpp>

#include "source/models/plain_meshes.hpp"
#include "support/maps.hpp"
#include "support/read_back.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

/// A textured triangle 2 m up, that points 5 m toward the sea and 1 m to one side.
struct WithModel : Sandbox {
    WithModel() {
        write("模型 dir/flag.obj",
              "mtllib flag.mtl\nusemtl cloth\nv 0 2 0\nv 0 2 5\nv 1 2 0\nvt 0 0\nvt 0 1\nvt 1 0\nf 1/1 2/2 "
              "3/3\n");
        write("模型 dir/flag.mtl", "newmtl cloth\nKd 1 1 1\nmap_Kd cloth.png\n");
        write("模型 dir/cloth.png", projectFile("docs/images/harbour.png"));
        useModel("模型 dir\\\\flag.obj");
    }

    void useModel(const std::string& path) const {
        write(
            "map.json",
            mapText(squareIsland(R"("anchors": [{"edge": 0, "type": " flag"}, {"edge": 1, "type": "Flag"}])"),
                    R"({"prefabs": {"Flag": ")" + path + "\"}}"));
    }

    Build built() const { return buildFile(*this / "map.json", {}); }
};

PlainMesh plainFormOf(const Build& build, const std::string& type) {
    const Prefab& prefab = *build.meshes.prefabs.at(type);
    return plainMeshOf(*prefab.levels.at(0), prefab);
}

}  // namespace

TEST_CASE_FIXTURE(WithModel,
                  "a prefab adds a type, faces the sea unmirrored, and is stored once with its texture") {
    REQUIRE(run("landbake bake map.json -o out --strict && node '" SOURCE_DIR
                "/tests/writers/validate_gltf.mjs' out/map.glb")
                .status == 0);
    const ReadNode flag = readBack(*this / "out/map.glb").at("a_Flag_0");
    REQUIRE(flag.triangles.size() == 1);
    // It stands at (-100, 0.6, 18) and faces -Z, so its own +X is the world's -X.
    CHECK(isNear(planOf(flag.triangles[0][1]), {-100, 13}));
    CHECK(isNear(planOf(flag.triangles[0][2]), {-101, 18}));
    CHECK(flag.triangles[0][0].y == doctest::Approx(2.6));
    CHECK(flag.textures.size() == 1);
    const std::string glb = read("out/map.glb");
    CHECK(glb.find(read("模型 dir/cloth.png")) != std::string::npos);
    CHECK(glb.find("\x89PNG") == glb.rfind("\x89PNG"));
    CHECK(glb.find(R"("name":"Flag",)") == glb.rfind(R"("name":"Flag",)"));
}

TEST_CASE_FIXTURE(WithModel, "a model is the same size, colour and texture from every format") {
    for (const std::string format : {"glb", "gltf", "fbx", "obj"}) {
        INFO(format);
        useModel("模型 dir/flag.obj");
        REQUIRE(run("landbake export map.json -o out --split island --format " + format).status == 0);
        useModel("out/map/a." + format);
        const Build again = built();
        REQUIRE(codesOf(again) == "");
        const PlainMesh prefab = plainFormOf(again, "Flag");
        Box box;
        for (const IndexedMesh& part : prefab.parts) {
            for (const Float3& position : part.positions) box = box.with(planOf(position));
        }
        CHECK(isNear(box.min, {-200, 0}));
        CHECK(isNear(box.max, {0, 200}));
        CHECK(prefab.materials.at("Flag_LandSand").color[0] == doctest::Approx(0xe3 / 255.0).epsilon(0.001));
        CHECK(prefab.materials.at("Flag_Flag_cloth").textures[Material::BaseColor]->bytes ==
              read("模型 dir/cloth.png"));
    }
}

TEST_CASE_FIXTURE(WithModel,
                  "a glTF model's URIs are decoded, and its tiling, cutoff and sampling are kept") {
    REQUIRE(run("landbake export map.json -o out --format gltf").status == 0);
    nlohmann::json gltf = nlohmann::json::parse(read("out/map.gltf"));
    gltf["images"][0] = {{"uri", "../%E6%A8%A1%E5%9E%8B%20dir/cloth.png"}};
    gltf["samplers"][0] = {{"magFilter", 9728}, {"wrapS", 33648}, {"wrapT", 33071}};
    gltf["textures"][0]["sampler"] = 0;
    gltf["extensionsUsed"].push_back("KHR_texture_transform");
    nlohmann::json& cloth = gltf["materials"].back();
    cloth.update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.1}});
    cloth["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
        {"scale", {8, 4}}, {"offset", {0.5, 0.25}}};
    write("out/map.gltf", gltf.dump());
    useModel("out/map.gltf");
    const Build again = built();
    REQUIRE(codesOf(again) == "");
    const PlainMesh prefab = plainFormOf(again, "Flag");
    const auto part = std::ranges::find(prefab.parts, "Flag_Flag_cloth", &IndexedMesh::material);
    // The first corner had glTF's (0, 1).
    CHECK(part->uvs.at(0) == std::array{0.5F, 4.25F});
    const std::string glb = bakedOutputs(again).files[1].bytes;
    CHECK(has(glb, R"("alphaCutoff":0.1,"alphaMode":"MASK")"));
    CHECK(has(glb, R"("magFilter":9728,"wrapS":33648,"wrapT":33071)"));
}

TEST_CASE_FIXTURE(WithModel, "a skinned glTF model is placed by its joints, and not by its node") {
    // Three corners, their weights, their joints, and the joint's inverse bind matrix.
    const std::array<float, 40> data = {0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1,  0, 0,
                                        0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1};
    write("skin.bin", {reinterpret_cast<const char*>(data.data()), sizeof data});
    write("skin.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "body", "mesh": 0, "skin": 0, "translation": [0, 50, 0]}, {"name": "hip", "translation": [0, 3, 0]}],
        "skins": [{"joints": [1], "inverseBindMatrices": 3}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2}}]}],
        "buffers": [{"uri": "skin.bin", "byteLength": 160}], "bufferViews": [{"buffer": 0, "byteLength": 160}],
        "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 0, 1]},
          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
          {"bufferView": 0, "byteOffset": 84, "componentType": 5121, "count": 3, "type": "VEC4"},
          {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 1, "type": "MAT4"}]})");
    useModel("skin.gltf");
    const Build again = built();
    REQUIRE(codesOf(again) == "");
    CHECK(plainFormOf(again, "Flag").parts.at(0).positions.at(0)[1] == 2);
}

TEST_CASE_FIXTURE(WithModel, "two prefabs never share a material by name") {
    write("a.obj", "mtllib a.mtl\nusemtl Big_Roof\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    write("b.obj", "mtllib a.mtl\nusemtl Roof\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    write("a.mtl", "newmtl Big_Roof\nKd 1 0 0\naniso 0\nnewmtl Roof\nKd 0 0 1\n");
    write("map.json", mapText("", R"({"prefabs": {"House": "a.obj", "House_Big": "b.obj"}})"));
    const Build both = built();
    CHECK(plainFormOf(both, "House").parts.at(0).material !=
          plainFormOf(both, "House_Big").parts.at(0).material);
}

TEST_CASE_FIXTURE(WithModel, "an OBJ's tiling and shininess arrive, and a tinted highlight is named") {
    write("模型 dir/flag.mtl",
          "newmtl cloth\r\nNs 250\r\nKs 1 0 0\r\n\tmap_Kd -o 0.5 0 0 -s 4 2 1 cloth.png\r\n");
    const Build build = built();
    const Prefab& flag = *build.meshes.prefabs.at("Flag");
    CHECK(flag.meshes.at(0).primitives.at(0).attributes.at("TEXCOORD_0")->values ==
          std::vector<float>{0.5, 1, 0.5, -1, 4.5, 1});
    CHECK(flag.materials.at(0).json["pbrMetallicRoughness"]["roughnessFactor"] == 0.5);
    CHECK(flag.unread == std::set<std::string>{"specular colours"});
}

TEST_CASE_FIXTURE(WithModel, "every file of a model is an input") {
    REQUIRE(run("landbake bake map.json -o out && sed -i 's/$/\\r/' */flag.*").status == 0);
    CHECK(run("landbake bake map.json -o out --check").status == 0);
    const Digest before = bakeIdOf(built());
    CHECK(has(run("echo >>'模型 dir/cloth.png'; landbake bake map.json -o out --check").out,
              "cloth.png has changed"));
    CHECK(bakeIdOf(built()) != before);
    write("flag.json", read("map.json"));
    CHECK(run("landbake export flag.json -o *dir --format obj").status == 2);
    CHECK(read("模型 dir/flag.obj").starts_with("mtllib"));
}

TEST_CASE_FIXTURE(WithModel, "a model that cannot be read gives missing-prefab and the placeholder") {
    write("junk.glb", "not a model at all, though long enough to be looked at");
    write("lfs.fbx", "version https://git-lfs.github.com/spec/v1\n");
    for (const auto& [path, words] : {std::pair{"gone.obj", "cannot be read"},
                                      {"junk.glb", "makes no sense"},
                                      {"lfs.fbx", "Git LFS"},
                                      {"a.blend", "is not a .glb"}}) {
        useModel(path);
        const Build broken = built();
        REQUIRE(codesOf(broken) == "missing-prefab");
        CHECK(has(broken.diagnostics[0].message, words));
        CHECK(broken.diagnostics[0].place.pointer == "/settings/prefabs/Flag");
        CHECK(has(bakedOutputs(broken).files[1].bytes, R"("name":"CityHouse")"));
    }
    useModel("模型 dir/flag.obj");
    run("rm */cloth.png");
    CHECK(has(built().diagnostics.at(0).message, "lacks its texture cloth.png"));
    CHECK(built().meshes.prefabs.size() == 1);
}

TEST_CASE("prefab names are checked as anchor types") {
    const auto codesWith = [](const std::string& prefabs, const std::string& islands = "") {
        return codesOf(build(mapText(islands, R"({"prefabs": )" + prefabs + "}")));
    };
    CHECK(codesWith(R"({"Mill": null})", squareIsland(R"("anchors": [{"edge": 0, "type": "mill"}])")) == "");
    CHECK(codesWith(R"({"a/b": null, "Hull": null, "Mill": 3})") == "schema schema schema");
    CHECK(codesWith(R"({"dock": null, "Dock": null})") == "duplicate-key");
    CHECK(codesWith(R"({"Mill": null})",
                    squareIsland() + "," + islandText("a_mill_0", "Big", rectangle(500, 0, 700, 200))) ==
          "duplicate-id");
}

TEST_CASE_FIXTURE(WithModel, "a compressed export is read as a model") {
    for (const std::string format : {"glb", "gltf"}) {
        useModel("模型 dir/flag.obj");
        REQUIRE(run("landbake export map.json -o out --engine web --format " + format).status == 0);
        useModel("out/map." + format);
        const Build again = built();
        REQUIRE(codesOf(again) == "");
        // The surface, the flag, and the skirt's four walls.
        CHECK(triangleCount(plainFormOf(again, "Flag").parts) == countsOf(again).triangles + 2 + 8);
    }
}

}  // namespace baker::test
