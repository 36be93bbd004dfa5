#include "source/import/part_index.hpp"

namespace baker {
namespace {

std::vector<Box> boxesRoundParts(const std::vector<ShapePart>& parts) {
    std::vector<Box> boxes;
    boxes.reserve(parts.size());
    for (const ShapePart& part : parts) boxes.push_back(boxRound(part.rings->front()));
    return boxes;
}

}  // namespace

PartIndex::PartIndex(std::vector<ShapePart> parts, ImportBudget& budget)
    : parts_(std::move(parts)), boxes_(boxesRoundParts(parts_)), tree_(boxes_), budget_(budget) {}

bool PartIndex::hasNeighbour(std::size_t part, double reach) const {
    return tree_.any(boxes_[part].grown(reach), [&](std::size_t other) { return other != part; });
}

std::vector<std::size_t> PartIndex::near(Vec2 point, const std::string& pointer) {
    std::vector<std::size_t> found = tree_.meeting({point, point});
    budget_.addSearch(pointer, found.size());
    return found;
}

bool PartIndex::covers(std::size_t part, Vec2 point) {
    const Shore& shore = shoreOf(part);
    const std::vector<std::size_t> eastward =
        shore.tree.meeting(Box::of(point, {boxes_[part].max.x, point.z}));
    budget_.addSearch(parts_[part].shape->pointer, eastward.size());
    const auto crossesRay = [&](std::size_t edge) {
        const auto [from, to] = shore.edges[edge];
        return (from.z > point.z) != (to.z > point.z) &&
               (cross(to - from, point - from) > 0) == (to.z > from.z);
    };
    return std::ranges::count_if(eastward, crossesRay) % 2 == 1;
}

const PartIndex::Shore& PartIndex::shoreOf(std::size_t part) {
    if (const auto known = shores_.find(part); known != shores_.end()) return known->second;
    std::vector<std::pair<Vec2, Vec2>> edges;
    std::vector<Box> boxes;
    for (const DrawnRing& ring : *parts_[part].rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges.emplace_back(ring[i], after(ring, i));
            boxes.push_back(Box::of(ring[i], after(ring, i)));
        }
    }
    return shores_.emplace(part, Shore{std::move(edges), BoxTree(boxes)}).first->second;
}

}  // namespace baker
