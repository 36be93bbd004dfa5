#include "bake/island/surface_checks.hpp"

#include <algorithm>
#include <iterator>

#include "geometry/box_tree.hpp"

namespace baker {
namespace {

constexpr double insetTolerance = 0.002;

bool hasArea(const Float3& a, const Float3& b, const Float3& c) {
    const auto span = [&](const Float3& end, std::size_t axis) {
        return double{end[axis % 3]} - double{a[axis % 3]};
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (span(b, axis) * span(c, axis + 1) != span(b, axis + 1) * span(c, axis)) return true;
    }
    return false;
}

}  // namespace

bool nodesMatchTheirEdges(const Skeleton& skeleton, const std::vector<ShoreEdge>& edges) {
    const auto matches = [&](std::size_t index, const Skeleton::Arc& arc) {
        const Skeleton::Node& node = skeleton.nodes[index];
        // Written so that NaN fails.
        return node.inset >= 0 &&
               std::abs(edges[arc.left].insetOf(node.position) - node.inset) < insetTolerance &&
               std::abs(edges[arc.right].insetOf(node.position) - node.inset) < insetTolerance;
    };
    return std::ranges::all_of(skeleton.arcs, [&](const Skeleton::Arc& arc) {
        return matches(arc.from, arc) && matches(arc.to, arc);
    });
}

bool topKeepsItsDistance(const Subdivision& plan, const std::vector<ShoreEdge>& edges, double inset) {
    const BoxTree tree(boxesOf(edges));
    const auto shoreWithin = [&](double reach, Vec2 point) {
        return tree.any(Box::around(point, reach), [&](std::size_t i) {
            return distanceToSegment(point, edges[i].from, edges[i].to) < reach;
        });
    };
    return std::ranges::all_of(plan.borders, [&](const Border& border) {
        const Vec2 point = plan.points[border.from];
        return border.left != topRegion ||
               (!shoreWithin(inset - 5 * insetTolerance, point) && shoreWithin(2.05 * inset, point));
    });
}

bool isWatertight(const Mesh& mesh) {
    using Side = std::pair<Float3, Float3>;
    std::vector<Side> rising;
    std::vector<Side> falling;
    for (const MeshPart& part : mesh) {
        for (std::size_t i = 0; i < part.corners.size(); i += 3) {
            const std::array corners{part.corners[i].position, part.corners[i + 1].position,
                                     part.corners[i + 2].position};
            if (!hasArea(corners[0], corners[1], corners[2])) return false;
            for (std::size_t k = 0; k < 3; ++k) {
                (corners[k] < after(corners, k) ? rising : falling)
                    .emplace_back(std::minmax(corners[k], after(corners, k)));
            }
        }
    }
    std::ranges::sort(rising);
    std::ranges::sort(falling);
    std::vector<Side> open;
    std::ranges::set_symmetric_difference(rising, falling, std::back_inserter(open));
    return std::ranges::all_of(open,
                               [](const Side& side) { return side.first[1] == 0 && side.second[1] == 0; });
}

}  // namespace baker
