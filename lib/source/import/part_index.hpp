#pragma once

#include <map>

#include "geometry/box_tree.hpp"
#include "source/import/budget.hpp"
#include "source/import/drawn_rings.hpp"

namespace baker {

/// Polygons, searched by place. Each search is charged to the budget. The polygons must outlive it, and may
/// not change between calls of `covers`.
class PartIndex {
public:
    PartIndex(std::vector<ShapePart> parts, ImportBudget& budget);

    std::size_t size() const { return parts_.size(); }
    const ShapePart& operator[](std::size_t part) const { return parts_[part]; }
    const Box& box(std::size_t part) const { return boxes_[part]; }

    /// Whether another polygon's box comes within `reach` of this one's.
    bool hasNeighbour(std::size_t part, double reach) const;

    /// The polygons whose boxes hold a point. `pointer` is the place to blame past the budget.
    std::vector<std::size_t> near(Vec2 point, const std::string& pointer);

    /// Whether a point is inside an odd number of a polygon's rings.
    bool covers(std::size_t part, Vec2 point);

private:
    struct Shore {
        std::vector<std::pair<Vec2, Vec2>> edges;
        BoxTree tree;
    };

    const Shore& shoreOf(std::size_t part);

    std::vector<ShapePart> parts_;
    std::vector<Box> boxes_;
    BoxTree tree_;
    std::map<std::size_t, Shore> shores_;
    ImportBudget& budget_;
};

}  // namespace baker
