#pragma once

#include "source/models/gltf_bytes.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// What an accessor's values are for. That decides their width, their repair, and how they are stored.
enum class Meaning {
    Scalar,
    Times,
    Uv,
    Vector,
    Normal,
    Tangent,
    VertexColor,
    Joints,
    Quad,
    Rotation,
    Matrix,
    Custom
};

/// Decodes accessors, each once for each meaning.
class GltfAccessors {
public:
    GltfAccessors(GltfBytes& bytes, ModelBudget& budget) : bytes_(bytes), budget_(budget) {}

    SharedAttribute attribute(const GltfEntry& index, Meaning meaning);
    std::vector<std::uint32_t> indices(const GltfEntry& index);

    /// For an accessor whose numbers, as it would store them, come from Draco.
    SharedAttribute attributeOf(std::vector<float> stored, const GltfEntry& index, Meaning meaning);

private:
    template <class Number>
    std::vector<Number> storedNumbers(const GltfEntry& accessor);
    template <class Number>
    std::vector<Number> numbersIn(const GltfEntry& place, std::size_t count, std::size_t width,
                                  const GltfEntry& componentType);

    GltfBytes& bytes_;
    ModelBudget& budget_;
    std::map<std::pair<std::size_t, Meaning>, SharedAttribute> known_;
};

}  // namespace baker
