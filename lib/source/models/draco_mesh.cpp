#include "source/models/draco_mesh.hpp"

#include <draco/compression/decode.h>

namespace baker {

std::optional<DracoMesh> decodeDraco(std::string_view bytes, ModelBudget& budget) {
    budget.spend(bytes.size());
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) return std::nullopt;
    draco::Mesh& source = *decoded.value();
    DracoMesh mesh;
    budget.spend(source.num_faces(), 3 * sizeof(std::uint32_t));
    for (draco::FaceIndex face(0); face < source.num_faces(); ++face) {
        for (const draco::PointIndex& corner : source.face(face)) mesh.indices.push_back(corner.value());
    }
    for (std::int32_t i = 0; i < source.num_attributes(); ++i) {
        draco::PointAttribute& attribute = *source.attribute(i);
        // glTF's accessor decides that, and not Draco's own flag.
        attribute.set_normalized(false);
        const auto width = static_cast<std::size_t>(attribute.num_components());
        budget.spend(source.num_points(), width * sizeof(float));
        std::vector<float>& values = mesh.attributes[attribute.unique_id()];
        values.resize(width * source.num_points());
        for (draco::PointIndex point(0); point < source.num_points(); ++point) {
            const draco::AttributeValueIndex index = attribute.mapped_index(point);
            if (index.value() >= attribute.size() ||
                !attribute.ConvertValue(index, values.data() + width * point.value()))
                return std::nullopt;
        }
    }
    return mesh;
}

}  // namespace baker
