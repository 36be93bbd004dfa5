#pragma once

#include "export/scene/scene_draft.hpp"

namespace baker {

/// A barrier or a mover is drawn, and is solid. Any other kind but a spawn is a trigger.
void addFeatureNode(landbake::Feature feature, SceneDraft& draft);

}  // namespace baker
