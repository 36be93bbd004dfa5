#include "support/read_back.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>
#include <nlohmann/json.hpp>

namespace baker::test {
namespace {

Vec3 toVec3(const aiVector3D& v) { return {v.x, v.y, v.z}; }

std::string idOf(const aiNode& node) {
    aiString text;
    if (node.mMetaData == nullptr) return "";
    if (node.mMetaData->Get("extras", text)) return nlohmann::json::parse(text.C_Str()).value("id", "");
    return node.mMetaData->Get("id", text) ? text.C_Str() : "";
}

void collect(const aiScene& scene, const aiNode& node, const aiMatrix4x4& parent,
             std::map<std::string, ReadNode>& nodes) {
    const aiMatrix4x4 world = parent * node.mTransformation;
    ReadNode& read = nodes[node.mName.C_Str()];
    read = {
        toVec3(world * aiVector3D()), toVec3(aiMatrix3x3(world) * aiVector3D(0, 0, 1)), {}, {}, idOf(node)};
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const auto corner = [&](int i) { return toVec3(world * mesh.mVertices[face.mIndices[i]]); };
            read.triangles.push_back({corner(0), corner(1), corner(2)});
        }
        aiString texture;
        if (scene.mMaterials[mesh.mMaterialIndex]->GetTexture(aiTextureType_DIFFUSE, 0, &texture) ==
            aiReturn_SUCCESS)
            read.textures.emplace_back(texture.C_Str());
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        collect(scene, *child, world, nodes);
}

}  // namespace

std::map<std::string, ReadNode> readBack(const std::filesystem::path& file) {
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(file.string(), aiProcess_ValidateDataStructure | aiProcess_GlobalScale);
    if (scene == nullptr) throw std::runtime_error(file.string() + ": " + importer.GetErrorString());
    std::map<std::string, ReadNode> nodes;
    collect(*scene, *scene->mRootNode, {}, nodes);
    return nodes;
}

}  // namespace baker::test
