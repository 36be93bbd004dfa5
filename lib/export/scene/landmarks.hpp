#pragma once

#include "export/scene/scene_draft.hpp"

namespace baker {

/// Gives a scene's anchors and scatter their models, each of which is stored once. A model is drawn as its
/// maker saw it, so it is never mirrored.
class Landmarks {
public:
    Landmarks(SceneDraft& draft, const Prefabs& prefabs, const SceneStyle& style)
        : draft_(draft), prefabs_(prefabs), style_(style) {}

    /// Gives an anchor's node what it draws, unless the style draws it by instances, and its colliders.
    void furnish(SceneNode& anchor, nlohmann::json& extras, const std::string& type);

    /// A type's finest level as one mesh, to draw many times.
    std::size_t scatteredMesh(const std::string& type);
    /// A type's finest level as one mesh, for anchors that the style draws by instances.
    std::size_t instancedMesh(const std::string& type);

private:
    /// What has been added to the scene for one type.
    struct Added {
        std::optional<std::size_t> finest;
        std::optional<Details> coarser;
        std::vector<std::size_t> colliders;
        std::vector<nlohmann::json> footprints;
        std::set<std::string> reasonsForMerging;
        std::size_t bytesOfNodes = 0, bytesOfColliders = 0;  ///< For each landmark.
    };

    const Prefab* prefabOf(const std::string& type) const;
    Added& addedFor(const std::string& type);
    std::size_t addLevel(const std::string& type, const std::string& name,
                         std::shared_ptr<const ModelMesh> mesh);
    std::size_t finestMesh(const std::string& type);
    std::size_t mergedMesh(const std::string& type, const std::string& why);
    std::size_t repeatedMesh(const std::string& type, const std::string& why);
    Detail finestDetail(const std::string& type);
    const Details& coarserDetails(const std::string& type);
    Details simplifiedDetails(const std::string& type);
    bool takesColliders(const std::string& type);
    void addColliders(SceneNode& anchor, nlohmann::json& extras, const std::string& type,
                      const std::string& surface);

    SceneDraft& draft_;
    const Prefabs& prefabs_;
    const SceneStyle& style_;
    std::map<std::string, Added> added_;
    std::size_t bytesOfNodes_ = 0, bytesOfColliders_ = 0;
};

}  // namespace baker
