#include "source/models/assimp_reader.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>

#include <deque>

#include "base/files.hpp"
#include "base/text.hpp"
#include "source/models/assimp_materials.hpp"
#include "source/models/fbx_structure.hpp"
#include "source/models/images.hpp"
#include "source/models/materials.hpp"
#include "source/models/vertices.hpp"

namespace baker {
namespace {

/// Has Assimp read every file through a `ModelInput`.
class SourcedFiles final : public Assimp::IOSystem {
public:
    explicit SourcedFiles(ModelInput& input) : input_(input) {}

    /// The first .mtl file that was asked for, if none could be read.
    std::optional<std::string> missingMaterials() const {
        return libraries_.empty() ? missingLibrary_ : std::nullopt;
    }

    const std::map<std::string, aiUVTransform>& tilings() const { return tilings_; }

    bool Exists(const char* path) const override { return input_.read(pathOf(path)).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const std::optional<std::string>& file = input_.read(pathOf(path));
        const bool isLibrary = std::string_view(path).ends_with(".mtl");
        if (!file && isLibrary && !missingLibrary_) missingLibrary_ = pathOf(path).filename().string();
        if (!file) return nullptr;
        input_.budget.spend(isLibrary ? file->size() : 0);
        if (isLibrary) tilings_.merge(tilingsIn(*file));
        // Assimp 5.2 fails on these lines, which Blender writes with its PBR extensions.
        const std::string& bytes =
            isLibrary ? libraries_.emplace_back(escaped(*file, {{"\naniso", "\n#aniso"}})) : *file;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    ModelInput& input_;
    std::deque<std::string> libraries_;
    std::optional<std::string> missingLibrary_;
    std::map<std::string, aiUVTransform> tilings_;
};

/// Assimp would take seconds and gigabytes to read what is then refused.
void checkObjSize(std::string_view text) {
    const auto linesStartingWith = [&](std::string_view start) {
        std::size_t count = 0;
        for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start, at + 1))
            ++count;
        return count;
    };
    // Assimp's time grows with their square.
    constexpr std::size_t mostObjects = 10'000;
    checkModelLimit(std::max(linesStartingWith("\no "), linesStartingWith("\ng ")), mostObjects,
                    "objects or groups");
    // Each level and the colliders may have as many.
    if (linesStartingWith("\nf ") > 3 * limit::prefabTriangles)
        checkModelLimit(SIZE_MAX, limit::prefabTriangles, "triangles");
}

/// An FBX file says which of its axes are right, up and front, and Assimp leaves them as they are.
aiMatrix4x4 uprightOf(const aiScene& scene) {
    aiMatrix4x4 turn;
    unsigned row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = 0;
        std::int32_t sign = 1;
        if (scene.mMetaData == nullptr || !scene.mMetaData->Get(name, axis) || axis < 0 || axis > 2)
            return {};
        scene.mMetaData->Get(name + "Sign", sign);
        turn[row][row] = 0;
        turn[row++][axis] = sign < 0 ? -1 : 1;
    }
    return turn;
}

Affine affineOfAssimp(const aiMatrix4x4& m) {
    return {toDoubles({m.a1, m.b1, m.c1}), toDoubles({m.a2, m.b2, m.c2}), toDoubles({m.a3, m.b3, m.c3}),
            toDoubles({m.a4, m.b4, m.c4})};
}

/// `elementOf` gives an array of floats for each of the mesh's vertices.
template <class Vertex, class ElementOf>
SharedAttribute attributeFrom(const aiMesh& mesh, const Vertex* vertices, const ElementOf& elementOf) {
    Attribute attribute{std::tuple_size_v<decltype(elementOf(*vertices))>};
    for (const Vertex& vertex : std::span(vertices, mesh.mNumVertices))
        std::ranges::copy(elementOf(vertex), std::back_inserter(attribute.values));
    return shared(std::move(attribute));
}

Attributes attributesOfAssimp(const aiMesh& mesh, const aiUVTransform& tiling) {
    Attributes attributes;
    attributes["POSITION"] = attributeFrom(mesh, mesh.mVertices, [](const aiVector3D& v) {
        return Float3{v.x, v.y, v.z};
    });
    if (mesh.HasNormals()) {
        attributes["NORMAL"] = attributeFrom(mesh, mesh.mNormals, [](const aiVector3D& v) {
            Float3 normal = std::isnormal(v.SquareLength()) ? Float3{v.x, v.y, v.z} : Float3{0, 1, 0};
            makeUnit(normal);
            return normal;
        });
    }
    for (unsigned set = 0; mesh.HasTextureCoords(set); ++set) {
        const aiUVTransform used = set == 0 ? tiling : aiUVTransform();
        attributes[uvSetName(set)] = attributeFrom(mesh, mesh.mTextureCoords[set], [&](const aiVector3D& uv) {
            return std::array{uv.x * used.mScaling.x + used.mTranslation.x,
                              1 - (uv.y * used.mScaling.y + used.mTranslation.y)};
        });
    }
    for (unsigned set = 0; mesh.HasVertexColors(set); ++set) {
        attributes[fmt::format("COLOR_{}", set)] =
            attributeFrom(mesh, mesh.mColors[set], [](const aiColor4D& color) {
                std::array shares = {color.r, color.g, color.b, color.a};
                for (float& share : shares) share = std::clamp(share, 0.0F, 1.0F);
                return shares;
            });
    }
    return attributes;
}

class AssimpSceneReader {
public:
    AssimpSceneReader(const aiScene& scene, const SourcedFiles& files, ModelInput& input)
        : scene_(scene), files_(files), input_(input) {}

    Prefab read() && {
        for (const auto& [count, what] : {std::pair{scene_.mNumAnimations, "animations"},
                                          {scene_.mNumLights, "lights"},
                                          {scene_.mNumCameras, "cameras"}}) {
            if (count > 0) prefab_.unread.insert(what);
        }
        addNode(*scene_.mRootNode, std::nullopt);
        // The root has the file's name, which says nothing of its role.
        prefab_.nodes[0].name.clear();
        prefab_.nodes[0].local = affineOfAssimp(uprightOf(scene_)) * prefab_.nodes[0].local;
        return std::move(prefab_);
    }

private:
    void addNode(const aiNode& node, std::optional<std::size_t> parent) {
        const std::size_t place = prefab_.nodes.size();
        prefab_.nodes.push_back({.name = node.mName.C_Str(),
                                 .parent = parent,
                                 .local = affineOfAssimp(node.mTransformation),
                                 .mesh = meshOf({node.mMeshes, node.mMeshes + node.mNumMeshes})});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) addNode(*child, place);
    }

    /// Assimp has a mesh for each material. Nothing where they have no triangles.
    std::optional<std::size_t> meshOf(const std::vector<unsigned>& parts) {
        const auto [known, isNew] = meshes_.try_emplace(parts);
        if (!isNew) return known->second;
        ModelMesh mesh;
        for (const unsigned part : parts) addPrimitive(mesh, *scene_.mMeshes[part]);
        if (mesh.primitives.empty()) return std::nullopt;
        prefab_.meshes.push_back(std::move(mesh));
        return known->second = prefab_.meshes.size() - 1;
    }

    void addPrimitive(ModelMesh& mesh, const aiMesh& given) {
        if (given.HasBones()) prefab_.unread.insert("skins");
        if (given.mNumAnimMeshes > 0) prefab_.unread.insert("morph targets");
        checkModelLimit(given.mNumFaces, limit::prefabTriangles, "triangles");
        Primitive primitive;
        for (const aiFace& face : std::span(given.mFaces, given.mNumFaces)) {
            if (face.mNumIndices == 3) {
                primitive.indices.insert(primitive.indices.end(), face.mIndices, face.mIndices + 3);
            } else {
                prefab_.unread.insert("lines and points");
            }
        }
        if (primitive.indices.empty()) return;
        primitive.attributes = attributesOfAssimp(given, tilingOf(*scene_.mMaterials[given.mMaterialIndex]));
        input_.budget.spend(given.mNumVertices, bytesPerVertex(primitive));
        primitive.material = materialAt(given.mMaterialIndex);
        // Assimp gives each corner a vertex of its own, and tangents are smooth only across shared ones.
        if (prefab_.materials[*primitive.material].tangentUvSet) weldVertices(primitive);
        completeForMaterials(primitive, prefab_.materials, input_.budget);
        mesh.primitives.push_back(std::move(primitive));
    }

    aiUVTransform tilingOf(const aiMaterial& material) {
        const auto ofObj = files_.tilings().find(material.GetName().C_Str());
        if (ofObj != files_.tilings().end()) return ofObj->second;
        aiUVTransform tiling;
        material.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), tiling);
        if (tiling.mRotation != 0) prefab_.unread.insert("rotations of textures");
        return tiling;
    }

    std::size_t materialAt(unsigned index) {
        const auto [known, isNew] = materials_.try_emplace(index, prefab_.materials.size());
        if (!isNew) return known->second;
        const nlohmann::json material = gltfMaterialOf(
            *scene_.mMaterials[index],
            [&](const std::string& name, const nlohmann::json& sampler) { return textureOf(name, sampler); },
            prefab_.unread);
        prefab_.materials.push_back(modelMaterialOf({&material, ""}, prefab_.textures));
        return known->second;
    }

    std::optional<std::string_view> imageBytes(const std::string& name) const {
        if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str()))
            return std::string_view(reinterpret_cast<const char*>(embedded->pcData),
                                    embedded->mHeight == 0 ? embedded->mWidth : 0);
        const std::optional<std::string>& file = input_.readNamed(name);
        return file ? std::optional<std::string_view>(*file) : std::nullopt;
    }

    std::optional<std::size_t> textureOf(const std::string& name, const nlohmann::json& sampler) {
        const auto [known, isNew] = images_.try_emplace(name);
        if (isNew) addImage(known->second, imageBytes(name), name, "", input_);
        if (!hasImage(known->second)) return std::nullopt;
        prefab_.textures.emplace_back(known->second).sampler = sampler;
        return prefab_.textures.size() - 1;
    }

    const aiScene& scene_;
    const SourcedFiles& files_;
    ModelInput& input_;
    Prefab prefab_;
    std::map<std::vector<unsigned>, std::optional<std::size_t>> meshes_;
    std::map<unsigned, std::size_t> materials_;
    std::map<std::string, ModelTexture> images_;
};

}  // namespace

Prefab readWithAssimp(std::string_view file, bool isFbx, ModelInput& input) {
    isFbx ? checkFbxStructure(file, input.budget) : checkObjSize(file);
    Assimp::Importer importer;
    auto* files = new SourcedFiles(input);
    importer.SetIOHandler(files);  // Which owns it from here.
    // Without the global scale, an FBX model arrives in centimetres.
    const aiScene* scene = importer.ReadFile(
        input.path().string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                   aiProcess_GenNormals | aiProcess_GlobalScale | aiProcess_SortByPType);
    if (scene == nullptr)
        throw ModelError("makes no sense: " + printable(startOf(importer.GetErrorString(), 256)));
    if (const std::optional<std::string> library = files->missingMaterials())
        input.lacks.push_back("its materials, " + printable(*library));
    return AssimpSceneReader(*scene, *files, input).read();
}

}  // namespace baker
