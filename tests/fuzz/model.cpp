// Any bytes are refused as glTF with a reason, or give a prefab that every writer takes. The check that
// guards Assimp's FBX reader ends on them too.
#include "export/gltf/gltf_writer.hpp"
#include "source/models/fbx_structure.hpp"
#include "source/models/plain_meshes.hpp"
#include "target.hpp"

namespace baker::fuzz {
namespace {

ModelRead readAlone(std::string_view bytes) {
    ModelLibrary library;
    return readModel("m.glb", "Dock", library, [&](const std::filesystem::path& path) {
        return path == "m.glb" ? std::optional(std::string(bytes)) : std::nullopt;
    });
}

void tryGltf(std::string_view bytes) {
    const ModelRead read = readAlone(bytes);
    expect(read.prefab || !read.fault.empty(), "a refusal has a reason");
    if (!read.prefab) return;
    const Prefab& prefab = *read.prefab;
    for (const auto& level : prefab.levels) {
        for (const IndexedMesh& part : plainMeshOf(*level, prefab).parts)
            expect(std::ranges::max(part.indices) < part.normals.size(), "each index has a vertex");
        expect(triangleCount(simplifiedMesh(*level, 0.5).mesh) > 0, "a coarser level has triangles");
    }
    const std::string glb = writeGlb({.nodes = {{.name = "a", .prefab = &prefab}}}, "id");
    const ModelRead again = readAlone(glb);
    // The copy lies a node deeper, and is stored in other forms, so it may be past a limit.
    expect(again.prefab || again.fault.find("limit") != std::string::npos, "what is written reads back",
           again.fault);
}

void tryFbx(std::string_view bytes) {
    try {
        ModelBudget budget;
        checkFbxStructure(bytes, budget);
    } catch (const ModelError& error) {
        expect(*error.what() != '\0', "a refusal has a reason");
    }
}

}  // namespace
}  // namespace baker::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    baker::fuzz::tryGltf(baker::fuzz::textOf(data, size));
    baker::fuzz::tryFbx(baker::fuzz::textOf(data, size));
    return 0;
}
