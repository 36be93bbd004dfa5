#pragma once

#include "source/models/model_input.hpp"

namespace baker {

/// Throws `ModelError` for a binary or text FBX file that Assimp must not see. It recurses on nested records
/// and nodes, copies a node for each link to it, and believes the stated length of an array.
void checkFbxStructure(std::string_view file, ModelBudget& budget);

}  // namespace baker
