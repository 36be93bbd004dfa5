#include "pipeline/prefabs.hpp"

#include <fmt/format.h>

#include "models/model_file.hpp"
#include "model/limits.hpp"
#include "pipeline/digest.hpp"
#include "pipeline/files.hpp"

namespace baker {
namespace {

std::optional<std::string> readIfThere(const std::filesystem::path& path) {
    std::error_code notThere;
    try {
        return std::filesystem::is_regular_file(path, notThere) ? readFile(path, limit::fileBytes)
                                                                : std::nullopt;
    } catch (const CallError&) {
        return std::nullopt;
    }
}

}  // namespace

Prefabs loadPrefabs(const Settings& settings, const std::filesystem::path& folder, InputHashes& inputs,
                    Diagnostics& diagnostics) {
    const FileSource source = [&](const std::filesystem::path& path) {
        std::optional<std::string> bytes = readIfThere(folder / path);
        inputs[path.generic_string()] = bytes ? hashOfFile(path, *bytes) : "";
        return bytes;
    };
    Prefabs prefabs;
    std::set<std::string> materialNames;
    for (const PrefabFile& file : settings.prefabs) {
        ModelRead read = readModel(file.path, file.type, materialNames, source);
        if (!read.fault.empty()) {
            diagnostics.push_back(
                {code::missingPrefab,
                 {file.pointer},
                 fmt::format("the model of {}, {}, {}", file.type, file.path, read.fault),
                 read.prefab ? "the model is used without it; put that file where the model names it"
                             : "the placeholder is used; a model is a whole glTF, FBX or OBJ file, with its "
                               "path given from the map's folder"});
        }
        if (read.prefab) prefabs[file.type] = std::move(*read.prefab);
    }
    return prefabs;
}

}  // namespace baker
