// Keeps an island's ground through an edit.
#pragma once

#include "source/edit/operations/similarity.hpp"

namespace baker::editing {

/// Takes along the frame that the island's noise lies in, and the swell that shapes its cliffs.
void moveGround(const Json& document, Json& island, const Similarity& similarity);

/// Has an island whose id is new keep the ground that `oldId` seeded.
void keepGroundOf(const Json& document, Json& island, const std::string& oldId);

/// Writes down the place of a volcano and of images that follow the outline, before that changes much.
void pinGround(Edit& edit, Json& island, const Polygon& rings);

}  // namespace baker::editing
