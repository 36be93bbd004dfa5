#include "export/scene/underwater.hpp"

#include "geometry/waterline.hpp"

namespace baker {
namespace {

Vec2 uvAt(const IndexedMesh& part, std::uint32_t vertex) {
    return {double{part.uvs[vertex][0]}, double{part.uvs[vertex][1]}};
}

/// How the UVs change with each metre of depth, so that the texture folds over the side.
Vec2 downwardUvOf(const WaterlineSide& side) {
    const Vec2 start = uvAt(*side.part, side.from);
    const Vec2 along = uvAt(*side.part, side.to) - start;
    if (along == Vec2{}) return {0, 1};
    return leftOf(unit(along)) * (cross(along, uvAt(*side.part, side.across) - start) > 0 ? -1 : 1);
}

void hangWall(IndexedMesh& skirt, const WaterlineSide& side, double bottom) {
    const IndexedMesh& part = *side.part;
    const Vec2 outward = leftOf(unit(planOf(part.positions[side.to]) - planOf(part.positions[side.from])));
    const Vec2 downward = downwardUvOf(side);
    const auto first = static_cast<std::uint32_t>(skirt.positions.size());
    skirt.indices.insert(skirt.indices.end(), {first + 2, first, first + 1, first + 2, first + 1, first + 3});
    for (const std::uint32_t above : {side.from, side.to}) {
        for (const double y : {0.0, bottom}) {
            const Vec2 uv = uvAt(part, above) - downward * y;
            skirt.positions.push_back(
                {part.positions[above][0], static_cast<float>(y), part.positions[above][2]});
            skirt.normals.push_back(toFloats(outward.x, 0, outward.z));
            skirt.uvs.push_back(toFloats(uv.x, uv.z));
            if (!part.blends.empty()) skirt.blends.push_back(part.blends[above]);
            if (!part.tints.empty()) skirt.tints.push_back(part.tints[above]);
        }
    }
}

}  // namespace

std::vector<IndexedMesh> skirtOf(const std::vector<IndexedMesh>& surface, double bottom) {
    std::vector<IndexedMesh> skirt;
    for (const WaterlineSide& side : waterlineOf(surface)) {
        if (skirt.empty() || skirt.back().material != side.part->material)
            skirt.push_back({side.part->material});
        hangWall(skirt.back(), side, bottom);
    }
    return skirt;
}

std::vector<IndexedMesh> roundedBelowWater(std::vector<IndexedMesh> seabed, double step) {
    for (IndexedMesh& part : seabed) {
        for (Float3& position : part.positions) {
            if (position[1] >= 0) continue;
            // Halves go up. Away from zero, they would depend on where the origin is.
            for (float& value : position)
                value = static_cast<float>(std::floor(double{value} / step + 0.5) * step);
        }
    }
    return seabed;
}

}  // namespace baker
