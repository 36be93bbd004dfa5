#include "models/model_file.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cstring>

#include <landbake/detail/format.hpp>

#include "models/model_materials.hpp"
#include "model/limits.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

namespace fs = std::filesystem;

std::string percentDecoded(std::string_view uri) {
    std::string text;
    for (; !uri.empty(); uri.remove_prefix(1)) {
        unsigned char byte = 0;
        const bool isEscape = uri.size() >= 3 && uri[0] == '%' &&
                              std::from_chars(uri.data() + 1, uri.data() + 3, byte, 16).ptr == uri.data() + 3;
        text += isEscape ? static_cast<char>(byte) : uri[0];
        if (isEscape) uri.remove_prefix(2);
    }
    return text;
}

/// Has Assimp read every file through a `FileSource`, once.
class SourcedFiles final : public Assimp::IOSystem {
public:
    explicit SourcedFiles(const FileSource& source) : source_(source) {}

    const std::optional<std::string>& read(const fs::path& path) const {
        const auto [file, isNew] =
            files_.try_emplace(fs::path(escaped(path.string(), {{"\\", "/"}})).lexically_normal());
        if (isNew) file->second = fetch(file->first);
        return file->second;
    }

    /// The first file that was asked for in vain, of those with this ending.
    std::optional<fs::path> missing(std::string_view ending) const {
        for (const auto& [path, bytes] : files_) {
            if (!bytes && path.extension() == ending) return path.filename();
        }
        return std::nullopt;
    }
    bool has(std::string_view ending) const {
        return std::ranges::any_of(
            files_, [&](const auto& file) { return file.second && file.first.extension() == ending; });
    }

    bool Exists(const char* path) const override { return read(path).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const std::optional<std::string>& bytes = read(path);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                                  bytes->size())
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    std::optional<std::string> fetch(const fs::path& path) const {
        std::optional<std::string> bytes = source_(path);
        // glTF names its files by URI, and Assimp passes those on as they are.
        if (const fs::path plain = percentDecoded(path.string()); !bytes && plain != path)
            bytes = source_(plain);
        // Assimp 5.2 fails on these lines, which Blender writes with its PBR extensions.
        if (bytes && path.extension() == ".mtl") bytes = escaped(*bytes, {{"\naniso", "\n#aniso"}});
        return bytes;
    }

    const FileSource& source_;
    mutable std::map<fs::path, std::optional<std::string>> files_;
};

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

aiVector3D tiled(const aiVector3D& uv, const aiUVTransform& tiling) {
    return {uv.x * tiling.mScaling.x + tiling.mTranslation.x,
            uv.y * tiling.mScaling.y + tiling.mTranslation.y, 0};
}

bool isGltf(const fs::path& path) { return lowerCase(path.extension().string()).starts_with(".gl"); }

/// A glTF reader must refuse a file that requires an extension which it lacks. Assimp reads on, and gives
/// quantized vertices as noise. Those of materials and textures cannot harm the shape.
std::optional<std::string> unreadExtensionOf(std::string_view file) {
    if (constexpr std::size_t jsonStart = 20; file.starts_with("glTF") && file.size() >= jsonStart) {
        std::uint32_t size = 0;
        std::memcpy(&size, &file[jsonStart - 8], sizeof size);
        file = file.substr(jsonStart, size);
    }
    nlohmann::json document = nlohmann::json::parse(file, nullptr, false);
    if (!document.is_object()) return std::nullopt;
    for (const nlohmann::json& required : document["extensionsRequired"]) {
        const std::string name = required.is_string() ? required.get<std::string>() : "";
        const auto has = [&](const char* part) { return name.find(part) != std::string::npos; };
        if (std::ranges::none_of(std::array{"_materials_", "_texture_", "_lights_", "_draco_"}, has))
            return name;
    }
    return std::nullopt;
}

class ModelReader {
public:
    ModelReader(const aiScene& scene, const fs::path& path, const std::string& type,
                const SourcedFiles& files)
        : scene_(scene), path_(path), type_(type), files_(files) {}

    ModelRead read(std::set<std::string>& materialNames) && {
        if (!addNode(*scene_.mRootNode, uprightOf(scene_))) return {{}, std::move(read_.fault)};
        Prefab& prefab = read_.prefab.emplace();
        for (auto& [index, part] : parts_) {
            const aiMaterial& material = *scene_.mMaterials[index];
            part.material = fmt::format("{}_{}", type_, printable(material.GetName().C_Str()));
            while (!materialNames.insert(part.material).second) part.material += "_";
            prefab.materials[part.material] =
                materialOf(material, isGltf(path_), [&](const std::string& name) { return textureOf(name); });
            prefab.mesh.push_back(std::move(part));
        }
        if (prefab.mesh.empty()) return {{}, "has no triangles"};
        if (const auto library = files_.missing(".mtl"); library && !files_.has(".mtl"))
            read_.fault = fmt::format("lacks its materials, {}", library->string());
        return std::move(read_);
    }

private:
    bool addNode(const aiNode& node, const aiMatrix4x4& parent) {
        const aiMatrix4x4 transform = parent * node.mTransformation;
        return std::ranges::all_of(std::span(node.mMeshes, node.mNumMeshes),
                                   [&](unsigned index) {
                                       const aiMesh& mesh = *scene_.mMeshes[index];
                                       return addMesh(mesh, mesh.HasBones() && isGltf(path_)
                                                                ? restPoseOf(*mesh.mBones[0])
                                                                : transform);
                                   }) &&
               std::ranges::all_of(std::span(node.mChildren, node.mNumChildren),
                                   [&](const aiNode* child) { return addNode(*child, transform); });
    }

    /// In glTF a skinned mesh is placed by its joints, not by its node. At rest, all of them agree.
    aiMatrix4x4 restPoseOf(const aiBone& bone) const {
        aiMatrix4x4 pose = bone.mOffsetMatrix;
        for (const aiNode* node = scene_.mRootNode->FindNode(bone.mName); node != nullptr;
             node = node->mParent)
            pose = node->mTransformation * pose;
        return pose;
    }

    bool addMesh(const aiMesh& mesh, const aiMatrix4x4& transform) {
        if ((triangles_ += mesh.mNumFaces) > limit::prefabTriangles) {
            read_.fault =
                fmt::format("has more than the limit of {} triangles", grouped(limit::prefabTriangles));
            return false;
        }
        const aiMatrix3x3 forNormals = aiMatrix3x3(transform).Inverse().Transpose();
        aiUVTransform tiling;
        scene_.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), tiling);
        const bool isMirrored = transform.Determinant() < 0;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            for (const unsigned corner : {0U, isMirrored ? 2U : 1U, isMirrored ? 1U : 2U}) {
                const unsigned i = face.mIndices[corner];
                const aiVector3D position = transform * mesh.mVertices[i];
                aiVector3D normal = mesh.HasNormals() ? forNormals * mesh.mNormals[i] : aiVector3D();
                normal = std::isnormal(normal.SquareLength()) ? normal.Normalize() : aiVector3D(0, 1, 0);
                const aiVector3D uv =
                    mesh.HasTextureCoords(0) ? tiled(mesh.mTextureCoords[0][i], tiling) : aiVector3D();
                if (!std::isfinite(position.SquareLength() + uv.SquareLength())) {
                    read_.fault = "has a vertex that is no number";
                    return false;
                }
                parts_[mesh.mMaterialIndex].corners.push_back(
                    {{position.x, position.y, position.z}, {normal.x, normal.y, normal.z}, {uv.x, 1 - uv.y}});
            }
        }
        return true;
    }

    std::optional<std::string> imageBytes(const std::string& name) const {
        if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str()))
            return std::string(reinterpret_cast<const char*>(embedded->pcData),
                               embedded->mHeight == 0 ? embedded->mWidth : 0);
        // A path from the artist's machine means the file of that name beside the model.
        const fs::path given = escaped(name, {{"\\", "/"}});
        const bool isElsewhere = given.has_root_directory() || name.find(':') != std::string::npos;
        return files_.read(path_.parent_path() / (isElsewhere ? given.filename() : given));
    }

    std::shared_ptr<const Texture> textureOf(const std::string& name) {
        const auto [known, isNew] = textures_.try_emplace(name);
        if (!isNew) return known->second;
        const std::optional<std::string> bytes = imageBytes(name);
        if (bytes && (bytes->starts_with("\x89PNG") || bytes->starts_with("\xFF\xD8\xFF"))) {
            known->second = std::make_shared<const Texture>(Texture{*bytes, bytes->starts_with("\x89PNG")});
        } else {
            read_.fault = fmt::format("lacks its texture {}, which {}", name,
                                      bytes ? "is neither PNG nor JPEG" : "cannot be read");
        }
        return known->second;
    }

    const aiScene& scene_;
    const fs::path& path_;
    const std::string& type_;
    const SourcedFiles& files_;
    std::map<unsigned, MeshPart> parts_;  ///< By material.
    std::map<std::string, std::shared_ptr<const Texture>> textures_;
    std::size_t triangles_ = 0;
    ModelRead read_;
};

}  // namespace

ModelRead readModel(const fs::path& path, const std::string& type, std::set<std::string>& materialNames,
                    const FileSource& source) {
    const std::string ending = lowerCase(path.extension().string());
    if (ending != ".glb" && ending != ".gltf" && ending != ".fbx" && ending != ".obj")
        return {{}, "is not a .glb, .gltf, .fbx or .obj file"};
    Assimp::Importer importer;
    auto* files = new SourcedFiles(source);
    importer.SetIOHandler(files);  // Which owns it from here.
    const std::optional<std::string>& bytes = files->read(path);
    if (!bytes) return {{}, "cannot be read"};
    if (bytes->starts_with(landbake::detail::lfsPointerStart))
        return {{}, "is a Git LFS pointer; run `git lfs pull`"};
    if (const auto extension = isGltf(path) ? unreadExtensionOf(*bytes) : std::nullopt)
        return {{}, fmt::format("needs the extension {}; export it without that", shortened(*extension))};
    // Without the global scale, an FBX model arrives in centimetres.
    const aiScene* scene = importer.ReadFile(
        path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenNormals |
                           aiProcess_GlobalScale | aiProcess_SortByPType);
    if (scene == nullptr) return {{}, fmt::format("makes no sense: {}", importer.GetErrorString())};
    return ModelReader(*scene, path, type, *files).read(materialNames);
}

}  // namespace baker
