// What artists say with the names of nodes, in the conventions of Unreal, Godot and Unity.
#pragma once

#include "source/models/prefab.hpp"

namespace baker {

/// In any letter case. For a name with no level, `thing` is what the name of a level of it would give.
NodeRole roleOfName(const std::string& name);

/// Without an ending such as "-col", from which Godot would make a second collider.
std::string withoutColliderEnding(const std::string& name);

}  // namespace baker
