#pragma once

#include "export/scene/scene_draft.hpp"

namespace baker {

/// A barrier or a mover is drawn, and is solid. Any other kind but a spawn is a trigger. `keys` are a
/// mover's.
void addFeatureNode(const MapFeature& feature, std::span<const landbake::detail::MoverKey> keys,
                    SceneDraft& draft);

}  // namespace baker
