// Greedy insertion, after Garland and Heckbert, "Fast polygonal approximation of terrains and height fields",
// 1995: a triangle that is too far off takes its worst sample as a vertex. So rough ground gets the most
// triangles.
#include "bake/terrain/fitting.hpp"

namespace baker {

std::optional<Vec3> worstSample(const HeightField& field, double error, const PatchTriangle& triangle) {
    const auto [a, b, c] = triangle.corners;
    const std::array plan = {planOf(a), planOf(b), planOf(c)};
    const Vec3 normal = cross(b - a, c - a);
    const auto base = static_cast<float>(a.y);
    if (normal.y == 0) return std::nullopt;
    const Vec2 gradient = planOf(normal) * (-1 / normal.y);
    // A vertex there would make a sliver, or split a side that the mesh beyond has whole.
    const auto isBesideBorder = [&](Vec2 place) {
        for (std::size_t k = 0; k < 3; ++k) {
            if (triangle.isBorder[k] && distanceToSegment(place, plan[k], after(plan, k)) < field.step / 8)
                return true;
        }
        return false;
    };
    std::optional<Vec3> worst;
    field.forEachIn(plan, [&](std::size_t sample, Vec2 place) {
        const double off = std::abs(double{field.heights[sample] - base} - dot(gradient, place - plan[0]));
        if (std::isnan(off) || off <= error || isBesideBorder(place)) return;
        error = off;
        worst = Vec3{place.x, double{field.heights[sample]}, place.z};
    });
    return worst;
}

std::optional<IndexedMesh> fitToField(const IndexedMesh& patch, const HeightField& field, double error,
                                      std::span<const Float3> fixedPoints) {
    return refinePatch(patch, fixedPoints, [&](const PatchTriangle& triangle) {
        const std::optional<Vec3> worst = worstSample(field, error, triangle);
        return worst ? std::optional(toDoubles(toFloats(*worst))) : std::nullopt;
    });
}

}  // namespace baker
