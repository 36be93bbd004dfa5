#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "source/map/material.hpp"

namespace baker {

struct Prefab;

/// Gives a file's bytes, or nothing when it cannot be read. A model may name other files, so this sees them
/// all.
using FileSource = std::function<std::optional<std::string>(const std::filesystem::path&)>;

/// What the models of one map have in common.
struct ModelLibrary {
    std::set<std::string> materialNames;
    /// By their bytes. The models of a pack often share one atlas.
    std::unordered_map<std::string_view, std::shared_ptr<const Texture>> images;
    std::unordered_map<const Texture*, std::shared_ptr<const Texture>> pngsOfWebps;
};

struct ModelRead {
    std::shared_ptr<const Prefab> prefab;
    std::string fault;  ///< Why there is none, or what it lacks. It goes on from "the model".
};

/// Reads glTF, FBX or OBJ. Its materials' names start with `type`, and differ from those in the library.
ModelRead readModel(const std::filesystem::path& path, const std::string& type, ModelLibrary& library,
                    const FileSource& source);

}  // namespace baker
