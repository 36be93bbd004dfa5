// Keeps an island's ground through an edit.
#pragma once

#include "source/edit/operations/similarity.hpp"

namespace baker::editing {

/// Takes along the frame that the island's noise lies in, and the swell that shapes its cliffs.
void moveGround(const Json& document, Json& island, const Similarity& similarity);

/// Has an island whose id is new keep the ground that `oldId` seeded.
void keepGroundOf(Json& island, const std::string& oldId);

// A volcano and an image follow the outline unless they are placed. These place them where they are, before
// the outline changes much. The island has no errors.
void pinVolcano(Json& island, const Polygon& rings);
void pinImages(Edit& edit, Json& island, const Polygon& rings);

}  // namespace baker::editing
