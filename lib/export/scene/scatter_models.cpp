#include "export/scene/scatter_models.hpp"

#include "base/angles.hpp"

namespace baker {
namespace {

/// A level polygon round an upright axis. One with no radius is a point.
struct CrossSection {
    double y, radius;
    Vec2 centre;
};

/// A flat-shaded skin over the cross-sections, from the lowest up.
void addSkin(MeshPart& part, int sides, const std::vector<CrossSection>& sections) {
    const auto cornerOf = [&](const CrossSection& section, int corner) {
        const Vec2 place = section.centre + directionAt(360.0 * (corner % sides) / sides) * section.radius;
        return toFloats(place.x, section.y, place.z);
    };
    const auto addFace = [&](const Triangle3& corners) {
        const Vec3 normal = areaNormalOf(corners);
        if (normal == Vec3{}) return;
        for (const Float3& corner : corners)
            part.corners.push_back({corner, toFloats(unit(normal)), {corner[0] + corner[2], -corner[1]}});
    };
    for (std::size_t level = 1; level < sections.size(); ++level) {
        const CrossSection& low = sections[level - 1];
        const CrossSection& high = sections[level];
        for (int i = 0; i < sides; ++i) {
            addFace({cornerOf(low, i), cornerOf(low, i + 1), cornerOf(high, i + 1)});
            addFace({cornerOf(low, i), cornerOf(high, i + 1), cornerOf(high, i)});
        }
    }
}

Mesh firTree() {
    Mesh tree = {{"Trunk"}, {"Tree"}};
    addSkin(tree[0], 5, {{-0.6, 0.28}, {1.4, 0.2}});
    addSkin(tree[1], 6, {{1.4, 0}, {1.2, 1.9}, {3.7, 0.8}, {3.5, 1.35}, {6.8, 0}});
    return tree;
}

/// Spikes that lean apart.
Mesh cluster(const char* material, int sides, double height, double radius) {
    MeshPart part{material};
    for (const auto& [heading, share] : {std::pair{0, 1.0}, {130, 0.7}, {245, 0.85}}) {
        const Vec2 way = directionAt(heading) * radius;
        addSkin(part, sides,
                {{-0.2, radius, way},
                 {0.7 * share * height, 0.7 * radius, way * 2},
                 {share * height, 0, way * 2.6}});
    }
    return {std::move(part)};
}

Mesh boulder() {
    MeshPart part{landMaterial::rock};
    addSkin(part, 5, {{-0.6, 0.7}, {0.35, 1.05, {0.1, 0}}, {0.95, 0.55, {0.2, 0.15}}, {1.1, 0, {0.05, 0.2}}});
    return {std::move(part)};
}

}  // namespace

Mesh scatterModelOf(std::string_view type) {
    if (type == "Tree") return firTree();
    if (type == "Grass") return cluster("Grass", 3, 0.7, 0.1);
    return type == "Ore" ? cluster(landMaterial::ore, 4, 1.6, 0.32) : boulder();
}

}  // namespace baker
