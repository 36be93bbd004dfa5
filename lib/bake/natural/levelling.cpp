#include "bake/natural/levelling.hpp"

#include "bake/terrain/noise.hpp"
#include "base/angles.hpp"

namespace baker {
namespace {

constexpr int padCorners = 8;

std::vector<Pad> joined(std::vector<Pad> fixed, std::vector<Pad> free, double radius) {
    for (Pad& pad : free) {
        const auto over = std::ranges::find_if(
            fixed, [&](const Pad& other) { return length(other.centre - pad.centre) < 2 * radius; });
        if (over != fixed.end()) pad.height = over->height;
    }
    std::ranges::copy(withSharedHeights(std::move(free), radius), std::back_inserter(fixed));
    return fixed;
}

std::vector<Box> boxesRound(const std::vector<Pad>& pads, double reach) {
    std::vector<Box> boxes;
    boxes.reserve(pads.size());
    for (const Pad& pad : pads) boxes.push_back(Box::around(pad.centre, reach));
    return boxes;
}

}  // namespace

Levelling::Levelling(std::vector<Pad> fixed, std::vector<Pad> free, double padRadius, double spacing)
    : radius_(1.09 * padRadius + 0.05),
      spacing_(spacing),
      slopeWidth_((padReach - 1) * radius_ + spacing),
      pads_(joined(std::move(fixed), std::move(free), radius_)),
      tree_(boxesRound(pads_, radius_ + slopeWidth_)) {}

std::vector<Vec3> Levelling::vertices() const {
    std::vector<Vec3> points;
    for (const Pad& pad : pads_) points.push_back({pad.centre.x, double{pad.height}, pad.centre.z});
    for (const Pad& pad : pads_) {
        for (int corner = 0; corner < padCorners; ++corner) {
            const Vec2 place = pad.centre + directionAt(360.0 * corner / padCorners) * radius_;
            if (clearanceAt(place) > -0.01) points.push_back({place.x, double{pad.height}, place.z});
        }
    }
    return points;
}

std::pair<double, const Pad*> Levelling::nearestTo(Vec2 place) const {
    std::pair<double, const Pad*> nearest(Box::far, nullptr);
    if (pads_.empty()) return nearest;
    for (const std::size_t i : tree_.meeting({place, place}))
        nearest = std::min(nearest, {length(place - pads_[i].centre) - radius_, &pads_[i]});
    return nearest;
}

std::optional<double> Levelling::heightAt(Vec2 place, double wild, double inset) const {
    const auto [beyond, pad] = nearestTo(place);
    if (pad == nullptr) return wild;
    if (beyond < 0.15 * spacing_) return std::nullopt;
    // Its slope ends at the waterline, at the latest.
    return std::lerp(wild, double{pad->height}, eased(1 - beyond / std::min(slopeWidth_, beyond + inset)));
}

}  // namespace baker
