#include "bake/terrain/drawn_ground.hpp"

namespace baker {

DrawnGround::DrawnGround(std::span<const IslandGround> all, const BoxTree& boxes, std::size_t island,
                         const Box& box)
    : all_(all),
      boxes_(boxes),
      island_(island),
      box_(box),
      isAlone_(!boxes.any(box, [&](std::size_t other) { return other != island; })) {}

template <class Test>
bool DrawnGround::anyOtherAt(Vec2 point, const Test& test) const {
    return boxes_.any(Box::around(toMetres(origin()) + point, 0), [&](std::size_t other) {
        if (other == island_) return false;
        const std::optional<GroundSpot> spot =
            all_[other].index->spotAt(offset(all_[other].origin, origin()) + point);
        return spot && test(other, spot->height);
    });
}

std::optional<double> DrawnGround::heightAt(Vec2 point) const {
    const std::optional<GroundSpot> spot = own().spotAt(point);
    return std::max(spot ? std::optional(spot->height) : std::nullopt, heightOfOthersAt(point));
}

std::optional<double> DrawnGround::heightOfOthersAt(Vec2 point) const {
    std::optional<double> highest;
    anyOtherAt(point, [&](std::size_t /*other*/, double height) {
        highest = std::max(highest.value_or(height), height);
        return false;
    });
    return highest;
}

bool DrawnGround::buries(Vec2 point, double height) const {
    return !isAlone_ && anyOtherAt(point, [&](std::size_t /*other*/, double over) {
        return over > height + landbake::detail::sameHeight;
    });
}

bool DrawnGround::belongsToOther(Vec2 point, double height) const {
    return !isAlone_ && anyOtherAt(point, [&](std::size_t other, double over) {
        return landbake::detail::isDrawnOver(over - height, {all_[other].hasGrid, other},
                                             {all_[island_].hasGrid, island_});
    });
}

void DrawnGround::forEachSideOfOthers(const std::function<void(Vec3, Vec3)>& visit) const {
    const Box area{box_.min - toMetres(origin()), box_.max - toMetres(origin())};
    for (const std::size_t other : boxes_.meeting(box_)) {
        if (other == island_) continue;
        const GroundIndex& ground = *all_[other].index;
        const Vec2 shift = offset(origin(), all_[other].origin);
        for (const GroundTriangle& triangle : ground.triangles) {
            for (std::size_t k = 0; k < 3; ++k) {
                const Vec3 from = toDoubles(ground.vertices[triangle.corners[k]]) + Vec3{shift.x, 0, shift.z};
                const Vec3 to =
                    toDoubles(ground.vertices[after(triangle.corners, k)]) + Vec3{shift.x, 0, shift.z};
                if (area.meets(Box::of(planOf(from), planOf(to)))) visit(from, to);
            }
        }
    }
}

}  // namespace baker
