#include <assimp/scene.h>
#include <assimp/Importer.hpp>
#include <nlohmann/json.hpp>

#include <cstring>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

using Json = nlohmann::json;

/// The dock is at (182, 0.6, 50), facing +x.
std::string harborMap(const std::string& settings = "{}") {
    return mapText(
        squareIsland(R"("cityId": "c", "harborEdge": 1, "properties": {"loot": [1, {"x": null}]}, "anchors": [
        {"edge": 1, "t": 0.25, "type": "Dock"}, {"edge": 2, "type": "Lighthouse", "properties": {"lit": true}}, {"edge": 3, "type": "Lighthouse"}])"),
        settings);
}

Json documentOf(const std::string& glb) {
    std::uint32_t size = 0;
    std::memcpy(&size, &glb.at(12), sizeof size);
    return Json::parse(glb.substr(20, size));
}

Json named(const Json& array, const std::string& name) {
    for (const Json& element : array) {
        if (element["name"] == name) return element;
    }
    FAIL("nothing is named ", name);
    return {};
}

class Imported {
public:
    explicit Imported(const std::string& glb)
        : scene_(importer_.ReadFileFromMemory(glb.data(), glb.size(), 0, "glb")) {
        REQUIRE_MESSAGE(scene_ != nullptr, importer_.GetErrorString());
    }

    const aiScene* operator->() const { return scene_; }

    const aiNode& node(const char* name) const {
        const aiNode* found = scene_->mRootNode->FindNode(name);
        if (found == nullptr) throw std::runtime_error(std::string("no node is named ") + name);
        return *found;
    }

    bool places(const char* name, aiVector3D local, aiVector3D world) const {
        for (const aiNode* at = &node(name); at != nullptr; at = at->mParent)
            local = at->mTransformation * local;
        return (local - world).Length() < 1e-3F;
    }

private:
    Assimp::Importer importer_;
    const aiScene* scene_;
};

void checkFacesFollowNormals(const aiMesh& mesh) {
    REQUIRE(mesh.HasNormals());
    CHECK(mesh.HasTextureCoords(0));
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const auto corner = [&](int k) { return mesh.mVertices[face.mIndices[k]]; };
        CHECK(((corner(1) - corner(0)) ^ (corner(2) - corner(0))).Normalize() *
                  mesh.mNormals[face.mIndices[0]] >
              0.999F);
    }
}

}  // namespace

TEST_CASE("a left-handed map is mirrored in x, and a right-handed one is not") {
    for (const float mirror : {-1.0F, 1.0F}) {
        CAPTURE(mirror);
        const Imported scene(bakedFile(harborMap(mirror < 0 ? "{}" : R"({"handedness": "right"})"), ".glb"));
        CHECK(scene.places("a", {0, 0, 0}, {100 * mirror, 0, 100}));
        CHECK(scene.places("a_Dock_0", {0, 0, 0}, {182 * mirror, 0.6F, 50}));
        CHECK(scene.places("a_Dock_0", {0, 0, 1}, {183 * mirror, 0.6F, 50}));
        CHECK(scene.places("a_Lighthouse_1", {0, 1, 1}, {29 * mirror, 9, 100}));
        for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
            checkFacesFollowNormals(*mesh);

        const aiNode& surface = scene.node("a_surface");
        REQUIRE(surface.mNumMeshes == 3);
        const aiMesh& sand = *scene->mMeshes[surface.mMeshes[0]];
        CHECK(scene->mMaterials[sand.mMaterialIndex]->GetName() == aiString("LandSand"));
        for (const aiVector3D& vertex : std::span(sand.mVertices, sand.mNumVertices))
            CHECK(vertex.x * mirror >= 82);
        CHECK(scene.node("a_hull_0").mNumMeshes == 0);
    }
}

TEST_CASE("hulls are convex shapes of the island's one static body") {
    const Json gltf = documentOf(bakedFile(harborMap(), ".glb"));
    CHECK_FALSE(gltf.contains("extensionsRequired"));
    CHECK(named(gltf["nodes"], "a")["extensions"]["OMI_physics_body"]["motion"]["type"] == "static");
    const std::size_t shape =
        named(gltf["nodes"], "a_hull_0")["extensions"]["OMI_physics_body"]["collider"]["shape"];
    const std::size_t mesh = gltf["extensions"]["OMI_physics_shape"]["shapes"][shape]["convex"]["mesh"];
    const Json& corners =
        gltf["accessors"][gltf["meshes"][mesh]["primitives"][0]["attributes"]["POSITION"].get<std::size_t>()];
    CHECK(corners["count"] == 8);
    CHECK(corners["min"] == Json{-100, -10, -100});
    CHECK(corners["max"] == Json{100, 8, 100});
}

TEST_CASE("placeholders have their sizes, and stand on the anchor") {
    const Json gltf = documentOf(bakedFile(harborMap(), ".glb"));
    const auto bounds = [&](const char* type) {
        const Json& accessor =
            gltf["accessors"]
                [named(gltf["meshes"], type)["primitives"][0]["attributes"]["POSITION"].get<std::size_t>()];
        return Json{accessor["min"], accessor["max"]};
    };
    CHECK(bounds("Dock") == Json{{-2, 0, -3}, {2, 2, 3}});
    CHECK(bounds("Lighthouse") == Json{{-1, 0, -1}, {1, 8, 1}});
}

TEST_CASE("properties reach extras, and colours become linear") {
    const Json gltf = documentOf(bakedFile(
        harborMap(
            R"({"materials": {"LandSand": {"color": "#ff8000", "roughness": 0.25}, "Dock": {"color": [0, 0.5, 1]}}})"),
        ".glb"));
    CHECK(named(gltf["nodes"], "a")["extras"] ==
          Json::parse(
              R"({"id": "a", "size": "Big", "cityId": "c", "properties": {"loot": [1, {"x": null}]}})"));
    CHECK(named(gltf["nodes"], "a_Lighthouse_0")["extras"]["properties"]["lit"] == true);
    const Json sand = named(gltf["materials"], "LandSand")["pbrMetallicRoughness"];
    CHECK(sand["baseColorFactor"] == Json{1, 0.21586, 0, 1});
    CHECK(sand["roughnessFactor"] == 0.25);
    CHECK(named(gltf["materials"], "Dock")["pbrMetallicRoughness"]["baseColorFactor"] ==
          Json{0, 0.21404, 1, 1});
}

TEST_CASE("the Khronos validator finds no error or warning") {
    const Sandbox box;
    box.write("empty.glb", bakedFile("[]", ".glb"));
    box.write("sliver.glb",
              bakedFile(mapText(islandText("a", "Big", "[[0, 0], [100, 99.999], [100.001, 100]]")), ".glb"));
    for (const std::string map : {"samples/LandPolygons.json", "samples/aegean.json",
                                  "samples/every-field.jsonc", "tests/corpus/hard-shapes.json"}) {
        box.write(map.substr(map.rfind('/') + 1) + ".glb",
                  bakedFile(projectFile(map), ".glb", SOURCE_DIR "/" + map));
    }
    box.write("natural.glb", bakedFile(harborMap(R"({"coast": "natural"})"), ".glb"));
    for (const char* part : {"COLOR_0", "baseColorTexture", "a_underwater", "a_pier_collider"})
        CHECK(has(box.read("natural.glb"), part));
    const std::string validate = "node '" SOURCE_DIR "/tests/writers/validate_gltf.mjs' *.glb";
    const Ran clean = box.run(validate);
    CHECK_MESSAGE(clean.status == 0, clean.out, clean.err, "(scripts/test installs the validator)");

    std::string broken = bakedFile(harborMap(), ".glb");
    box.write("broken.glb", broken.replace(broken.find("\"scene\":0"), 9, "\"scene\":7"));
    CHECK(has(box.run(validate).out, "broken.glb: UNRESOLVED_REFERENCE"));
}

}  // namespace baker::test
