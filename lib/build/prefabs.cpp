#include "build/prefabs.hpp"

#include <fmt/format.h>

#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "source/models/texture_file.hpp"

namespace baker {
namespace {

Diagnostic missingPrefab(const PrefabFile& file, const ModelRead& read) {
    return {code::missingPrefab,
            {file.pointer},
            fmt::format("the model of {}, {}, {}", file.type, file.path, read.fault),
            read.prefab ? "the model is used without it; put that file where the model names it"
                        : "the placeholder is used; a model is a whole glTF, FBX or OBJ file, with its "
                          "path given from the map's folder"};
}

/// Reads each file once, and reports each place once, however many materials have it.
class TextureLoader {
public:
    TextureLoader(NamedFiles& files, Diagnostics& diagnostics) : files_(files), diagnostics_(diagnostics) {}

    std::shared_ptr<const Texture> load(const NamedFile& file) {
        const auto [known, isNew] = byPath_.try_emplace(file.path);
        if (isNew) known->second = read(file.path);
        const auto& [texture, fault] = known->second;
        if (!texture && reported_.insert(file.pointer).second)
            diagnostics_.emplace_back(fault).place = {file.pointer};
        return texture;
    }

private:
    using Outcome = std::pair<std::shared_ptr<const Texture>, Diagnostic>;

    Outcome read(const std::string& path) {
        files_.forgetRefusal();
        const std::optional<std::string> bytes = files_.read(pathOf(path));
        const TextureRead read = bytes ? readTexture(*bytes, pathOf(path).stem().string(), input_)
                                       : TextureRead{.fault = files_.whyUnread(pathOf(path))};
        Diagnostic fault{code::missingTexture,
                         {},
                         fmt::format("the texture {} is left out: {}", startOf(path, 256), read.fault),
                         "a texture is a PNG, JPEG or WebP file, with its path given from the map's folder"};
        files_.explainRefusal(fault);
        return {read.texture, std::move(fault)};
    }

    NamedFiles& files_;
    Diagnostics& diagnostics_;
    ModelLibrary library_;
    FileSource noFiles_;
    ModelInput input_{{}, noFiles_, library_};
    std::map<std::string, Outcome> byPath_;
    std::set<std::string> reported_;
};

}  // namespace

Prefabs loadPrefabs(const MapSettings& settings, NamedFiles& files, Diagnostics& diagnostics) {
    Prefabs prefabs;
    const FileSource source = [&](const std::filesystem::path& path) { return files.read(path); };
    ModelLibrary library;
    for (const PrefabFile& file : settings.prefabs) {
        files.forgetRefusal();
        const ModelRead read = readModel(pathOf(file.path), file.type, library, source);
        if (read.prefab) prefabs[file.type] = read.prefab;
        if (!read.fault.empty()) files.explainRefusal(diagnostics.emplace_back(missingPrefab(file, read)));
    }
    return prefabs;
}

Materials withTextureFiles(Materials materials, NamedFiles& files, Diagnostics& diagnostics) {
    TextureLoader loader(files, diagnostics);
    for (auto& [name, material] : materials) {
        for (std::size_t slot = 0; slot < Material::SlotCount; ++slot) {
            const NamedFile& file = material.textureFiles[slot];
            if (!file.path.empty()) material.textures[slot] = loader.load(file);
        }
        if (material.textures[Material::Emissive]) material.emissive = {1, 1, 1};
    }
    return materials;
}

}  // namespace baker
