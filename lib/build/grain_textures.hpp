#pragma once

#include "source/map/material.hpp"

namespace baker {

/// Gives each material that has a `grain` the texture of it, which is made once.
void addGrainTextures(Materials& materials);

}  // namespace baker
