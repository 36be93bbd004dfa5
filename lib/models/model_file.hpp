#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "model/baked.hpp"

namespace baker {

/// Gives a file's bytes, or nothing when it cannot be read. A model may name other files, so this sees them
/// all.
using FileSource = std::function<std::optional<std::string>(const std::filesystem::path&)>;

struct ModelRead {
    std::optional<Prefab> prefab;
    std::string fault;  ///< Why there is none, or what it lacks. It goes on from "the model".
};

/// Reads glTF, FBX or OBJ as one mesh in metres, with Y up and its front toward +Z. Its materials' names
/// start with `type`, and are added to `materialNames`, which they differ from.
ModelRead readModel(const std::filesystem::path& path, const std::string& type,
                    std::set<std::string>& materialNames, const FileSource& source);

}  // namespace baker
