#include "source/models/model_file.hpp"

#include <fmt/format.h>

#include <landbake/detail/format.hpp>

#include "base/wording.hpp"
#include "source/models/assimp_reader.hpp"
#include "source/models/gltf_reader.hpp"
#include "source/models/node_roles.hpp"

namespace baker {
namespace {

void nameMaterials(Prefab& prefab, std::set<std::string>& taken) {
    for (std::size_t i = 0; i < prefab.materials.size(); ++i) {
        nlohmann::json& material = prefab.materials[i].json;
        const std::string given = printable(material.value("name", ""));
        std::string name = fmt::format("{}_{}", prefab.type, given.empty() ? std::to_string(i) : given);
        while (!taken.insert(name).second) name += fmt::format("_{}", i);
        material["name"] = name;
    }
}

Prefab prefabOf(ModelInput& input) {
    const std::string ending = lowerCase(input.path().extension().string());
    const bool isGltf = ending == ".glb" || ending == ".gltf";
    if (!isGltf && ending != ".fbx" && ending != ".obj")
        throw ModelError("is not a .glb, .gltf, .fbx or .obj file");
    const std::optional<std::string>& bytes = input.read(input.path());
    if (!bytes) throw ModelError("cannot be read");
    if (bytes->starts_with(landbake::detail::lfsPointerStart))
        throw ModelError("is a Git LFS pointer; run `git lfs pull`");
    Prefab prefab = isGltf ? readGltf(*bytes, input) : readWithAssimp(*bytes, ending == ".fbx", input);
    addLevelsAndColliders(prefab, input.budget);
    return prefab;
}

}  // namespace

ModelRead readModel(const std::filesystem::path& path, const std::string& type, ModelLibrary& library,
                    const FileSource& source) {
    ModelInput input(path, source, library);
    try {
        Prefab prefab = prefabOf(input);
        prefab.type = type;
        nameMaterials(prefab, library.materialNames);
        return {std::make_shared<const Prefab>(std::move(prefab)),
                input.lacks.empty() ? "" : "lacks " + listed(input.lacks, 3)};
    } catch (const ModelError& error) {
        return {nullptr, error.what()};
    }
}

}  // namespace baker
