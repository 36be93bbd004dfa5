// The textures, tints and blend weights of a map's own meshes, in each format.
#include <assimp/scene.h>
#include <fmt/format.h>
#include <assimp/Importer.hpp>

#include "build/exports.hpp"
#include "export/images/png.hpp"
#include "export/models.hpp"
#include "export/scene/presets.hpp"

namespace baker::test {
namespace {

std::shared_ptr<const Texture> greyTexture(std::uint8_t grey) {
    const std::vector pixels(16, std::byte{grey});
    return std::make_shared<const Texture>(Texture{pngOf(pixels, 4, 4, 8, PngColors::Grey), "image/png"});
}

/// Island "a" has textured and tinted grass, with UVs from -70 to 70 m. Its rock has the same image, and
/// normal and emissive ones; its sand has none. Island "b" is all sand.
struct PaintedLand : Sandbox {
    Build built = build(mapText(squareIsland() + "," + islandText("b", "Big", rectangle(900, 0, 1100, 200))));

    PaintedLand() {
        Material& grass = built.meshes.materials.at("LandGrass");
        grass.textures[Material::BaseColor] = greyTexture(200);
        grass.tileSize = 4;
        built.meshes.materials.at("LandRock").textures = {greyTexture(200), greyTexture(128), greyTexture(9)};
        IndexedMesh& top = built.meshes.islands[0].surface.back();
        REQUIRE(top.material == "LandGrass");
        top.tints.assign(top.positions.size(), {255, 102, 51});
        top.blends.assign(top.positions.size(), {153, 51, 0, 0, 51});
        for (std::array<float, 2>& uv : top.uvs)
            uv = {std::copysign(70.0F, uv[0]), std::copysign(70.0F, uv[1])};
        for (IndexedMesh& part : built.meshes.islands[1].surface) part.material = "LandSand";
    }

    void exportAs(const std::string& engine, const std::string& format,
                  const std::string& split = "none") const {
        run("rm -rf out; mkdir -p out/map");
        ExportOptions options;
        options.engine = engine;
        options.format = format;
        options.split = split;
        for (const OutputFile& file : exportedOutputs(built, options).files)
            write("out/" + file.name, file.bytes);
    }

    /// It has passed the Khronos validator.
    ExportedGltf gltfFor(const std::string& engine) const {
        exportAs(engine, "gltf");
        const Ran checked = run("node '" SOURCE_DIR "/tests/writers/validate_gltf.mjs' out/map.gltf");
        CHECK_MESSAGE(checked.status == 0, checked.out, checked.err);
        return {nlohmann::json::parse(read("out/map.gltf")), read("out/map.bin")};
    }
};

/// By the names of their materials.
std::map<std::string, nlohmann::json> primitivesIn(const ExportedGltf& gltf, const std::string& node) {
    std::map<std::string, nlohmann::json> primitives;
    const nlohmann::json mesh = gltf.at("meshes", gltf.node(node)["mesh"]);
    for (const nlohmann::json& primitive : mesh["primitives"])
        primitives[gltf.at("materials", primitive["material"])["name"]] = primitive;
    return primitives;
}

const aiMesh& firstMeshIn(const aiScene* scene, const char* material) {
    REQUIRE(scene != nullptr);
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        if (scene->mMaterials[mesh->mMaterialIndex]->GetName() == aiString(material)) return *mesh;
    }
    throw std::runtime_error(std::string("no mesh has ") + material);
}

bool isColor(const aiColor4D* colors, const Color& wanted) {
    return colors != nullptr &&
           length(Vec3{colors->r, colors->g, colors->b} - Vec3{wanted[0], wanted[1], wanted[2]}) < 1e-3;
}

}  // namespace

TEST_CASE_FIXTURE(PaintedLand,
                  "every format has the land's tints, its textures, and UVs that count their repeats") {
    for (const std::string format : {"gltf", "fbx", "obj"}) {
        INFO(format);
        exportAs("generic", format);
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile((*this / ("out/map." + format)).string(), 0);
        const aiMesh& grass = firstMeshIn(scene, "LandGrass");
        CHECK(std::abs(grass.mTextureCoords[0][0].x) == 17.5F);
        CHECK(isColor(grass.mColors[0], {1, 0.4, 0.2}));
        CHECK(isColor(grass.mColors[1], {0.6, 0.2, 0}) == (format == "fbx"));
        CHECK(scene->mMaterials[grass.mMaterialIndex]->GetTextureCount(aiTextureType_DIFFUSE) == 1);

        const aiMesh& sand = firstMeshIn(scene, "LandSand");
        CHECK((format == "gltf" ? sand.mColors[0] == nullptr : isColor(sand.mColors[0], {1, 1, 1})));
        CHECK(std::ranges::any_of(std::span(sand.mTextureCoords[0], sand.mNumVertices),
                                  [](const aiVector3D& uv) { return uv.x == 100; }));
    }

    built.meshes.islands[0].surface.back().tints.clear();
    exportAs("generic", "fbx");
    Assimp::Importer importer;
    const aiMesh& grass = firstMeshIn(importer.ReadFile((*this / "out/map.fbx").string(), 0), "LandGrass");
    CHECK(isColor(grass.mColors[0], {0.6, 0.2, 0}));
    CHECK(grass.mColors[1] == nullptr);
}

TEST_CASE_FIXTURE(PaintedLand, "each glTF preset has an image once, repeats it, and keeps what it needs") {
    for (const std::string& engine : engineNames()) {
        INFO(engine);
        const ExportedGltf gltf = gltfFor(engine);
        CHECK(gltf.json["images"].size() == 3);
        CHECK(gltf.json["samplers"] ==
              nlohmann::json::parse(
                  R"([{"magFilter": 9729, "minFilter": 9987, "wrapS": 10497, "wrapT": 10497}])"));
        for (const char* node : {"a_surface", "a_underwater"}) {
            auto primitives = primitivesIn(gltf, node);
            for (const char* name : {"NORMAL", "TANGENT", "TEXCOORD_0"})
                CHECK(primitives["LandRock"]["attributes"].contains(name));
            CHECK(primitives["LandSand"]["attributes"].contains("TEXCOORD_0") == (engine != "web"));
            const nlohmann::json rock = gltf.at("materials", primitives["LandRock"]["material"]);
            CHECK(rock["normalTexture"] != rock["emissiveTexture"]);
        }
        const nlohmann::json colors =
            gltf.at("accessors", primitivesIn(gltf, "a_surface")["LandGrass"]["attributes"]["COLOR_0"]);
        CHECK(colors["componentType"] == 5121);
        CHECK(gltf.primitive("b_surface")["attributes"].contains("NORMAL") == (engine != "web"));
    }

    exportAs("godot", "glb", "island");
    CHECK(has(read("out/map/a.glb"), "image/png"));
    CHECK(has(read("out/map/b.glb"), "b_underwater"));
    CHECK_FALSE(has(read("out/map/b.glb"), "image/png"));
}

TEST_CASE_FIXTURE(PaintedLand, "merged scatter has its UVs divided once") {
    const Materials materials = built.meshes.materials;
    built = build(mapText(
        squareIsland(R"("terrain": {"preset": "flat", "scatter": [{"type": "Tree", "density": 5}]})")));
    const auto firstUv = [&] {
        const ExportedGltf gltf = gltfFor("unreal");
        return gltf.floats(primitivesIn(gltf, "a_scatter_Tree_0")["Trunk"]["attributes"]["TEXCOORD_0"], 2)[1];
    };
    const float metres = firstUv();
    REQUIRE(metres != 0);
    built.meshes.materials["Trunk"] = materials.at("LandGrass");
    CHECK(firstUv() == metres / 4);
}

TEST_CASE_FIXTURE(PaintedLand, "a material's name that Godot would take for a command is made safe") {
    const std::array<std::string, 3> names = {"LandSand-of-alpha", "LandRock-of-a$VCol 2",
                                              "LandSand-of-alpha_id"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        built.meshes.islands[0].surface[i].material = names[i];
        built.meshes.materials[names[i]] = {};
    }
    const auto primitives = primitivesIn(gltfFor("godot"), "a_surface");
    for (const char* name : {"LandSand-of-alpha_idx", "LandRock-of-a_VCol 2_id", "LandSand-of-alpha_id"})
        CHECK(primitives.contains(name));
    CHECK(primitivesIn(gltfFor("generic"), "a_surface").contains(names[0]));
}

}  // namespace baker::test
