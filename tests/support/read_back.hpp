// Scene files as Assimp reads them, in metres and in the file's own axes.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/plane.hpp"

namespace baker::test {

struct ReadNode {
    Vec3 position, forward;                      ///< Of its origin and its +Z, in the world.
    std::vector<std::array<Vec3, 3>> triangles;  ///< Its own, in the world.
    std::vector<std::string> textures;           ///< Those of its materials' base colours.
    std::string id;                              ///< From its extras, or empty.
};

/// By name. Throws when the file cannot be read.
std::map<std::string, ReadNode> readBack(const std::filesystem::path& file);

}  // namespace baker::test
