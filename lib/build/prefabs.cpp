#include "build/prefabs.hpp"

#include <fmt/format.h>

#include "base/digest.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "build/project_folder.hpp"
#include "source/models/model_file.hpp"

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

Diagnostic missingPrefab(const PrefabFile& file, const ModelRead& read) {
    return {code::missingPrefab,
            {file.pointer},
            fmt::format("the model of {}, {}, {}", file.type, file.path, read.fault),
            read.prefab ? "the model is used without it; put that file where the model names it"
                        : "the placeholder is used; a model is a whole glTF, FBX or OBJ file, with its "
                          "path given from the map's folder"};
}

}  // namespace

Prefabs loadPrefabs(const MapSettings& settings, const std::filesystem::path& folder,
                    std::span<const std::filesystem::path> readableFolders, InputHashes& inputs,
                    Diagnostics& diagnostics) {
    Prefabs prefabs;
    if (settings.prefabs.empty()) return prefabs;
    const std::filesystem::path project = projectFolderOf(folder);
    std::optional<std::filesystem::path> refused;  // The first, for the model that is being read.
    const FileSource source = [&](const std::filesystem::path& path) {
        const auto holdsIt = [&](const std::filesystem::path& allowed) {
            return liesWithin(folder / path, allowed);
        };
        const bool isAllowed = holdsIt(project) || std::ranges::any_of(readableFolders, holdsIt);
        if (!isAllowed && !refused) refused = path;
        std::optional<std::string> bytes = isAllowed ? readIfThere(folder / path) : std::nullopt;
        inputs[path.generic_string()] = bytes ? hashOfFile(path, *bytes) : "";
        return bytes;
    };
    ModelLibrary library;
    for (const PrefabFile& file : settings.prefabs) {
        refused.reset();
        const ModelRead read = readModel(pathOf(file.path), file.type, library, source);
        if (read.prefab) prefabs[file.type] = read.prefab;
        if (read.fault.empty()) continue;
        Diagnostic& found = diagnostics.emplace_back(missingPrefab(file, read));
        if (!refused) continue;
        found.message += fmt::format(": {} is outside the map's project, {}",
                                     printable(startOf(refused->generic_string(), 256)), project.string());
        found.hint =
            "move the file into the project, or if you trust this map, name its folder with --allow-read";
    }
    return prefabs;
}

}  // namespace baker
