// Lengths here are millimetres.
#include "sea/shore_tree.hpp"

#include <array>

#include "sea/cell_tree.hpp"
#include "sea/exposure.hpp"

namespace baker {
namespace {

constexpr std::size_t shoreWordsPerEdge = 48;
constexpr std::size_t mostShoresInCell = 10;
/// Well above the rounding of any distance on the grid.
constexpr double doubt = 1e-4;

struct Segment {
    Vec2 from, to;

    Vec2 wayTo(Vec2 point) const { return point - lerp(from, to, nearestAlong(point, from, to)); }
};

using Corners = std::array<Vec2, 4>;
using CornerDistances = std::array<double, 4>;

CornerDistances distancesTo(const Segment& segment, const Corners& corners) {
    CornerDistances distances{};
    for (std::size_t k = 0; k < corners.size(); ++k) distances[k] = length(segment.wayTo(corners[k]));
    return distances;
}

/// A plane that is nowhere above the distance to the segment, and touches it in the middle of the corners.
CornerDistances lowerBounds(const Segment& segment, const Corners& corners) {
    const Vec2 centre = lerp(corners[0], corners[2], 0.5);
    const Vec2 way = segment.wayTo(centre);
    const Vec2 normal = way == Vec2{} ? way : unit(way);
    const double base = std::max(dot(normal, segment.from - centre), dot(normal, segment.to - centre));
    CornerDistances bounds{};
    for (std::size_t k = 0; k < corners.size(); ++k) bounds[k] = dot(normal, corners[k] - centre) - base;
    return bounds;
}

bool anyIsBelow(const std::array<CornerDistances, 4>& rivals, const CornerDistances& distances) {
    return std::ranges::any_of(rivals, [&](const CornerDistances& rival) {
        return std::ranges::equal(rival, distances, [](double a, double b) { return a + doubt < b; });
    });
}

struct ShoreRules {
    std::vector<Segment> shores;  ///< By the value of their items.

    std::pair<const Segment*, double> nearest(const Items& items, Vec2 point) const {
        std::pair<const Segment*, double> best{nullptr, HUGE_VAL};
        for (const Item item : items) {
            const Vec2 way = shores[item.value()].wayTo(point);
            if (dot(way, way) < best.second) best = {&shores[item.value()], dot(way, way)};
        }
        return {best.first, std::sqrt(best.second)};
    }

    /// Drops each shore that a rival beats all over the patch, which shows at the corners in two ways. The
    /// places nearer to one point than to a segment are convex, which settles it far from land. And distance
    /// to a segment is convex, so a rival that is below a plane at the corners is below it everywhere.
    Patch narrowed(const Patch& parent, Point min, Point max) const {
        const Corners corners = {inMillimetres(min), inMillimetres({max.x, min.z}), inMillimetres(max),
                                 inMillimetres({min.x, max.z})};
        std::array<CornerDistances, 4> toRival{};
        std::array<CornerDistances, 4> toRivalPoint{};
        for (std::size_t k = 0; k < corners.size(); ++k) {
            const Segment& rival = *nearest(parent.items, corners[k]).first;
            const Vec2 point = corners[k] - rival.wayTo(corners[k]);
            toRival[k] = distancesTo(rival, corners);
            toRivalPoint[k] = distancesTo({point, point}, corners);
        }
        Patch patch{min, max};
        for (const Item item : parent.items) {
            const Segment& shore = shores[item.value()];
            if (anyIsBelow(toRival, lowerBounds(shore, corners)) ||
                anyIsBelow(toRivalPoint, distancesTo(shore, corners)))
                continue;
            patch.items.push_back(Item::of(ItemKind::Edge, item.value()));
        }
        patch.items.back() = Item::of(ItemKind::LastEdge, patch.items.back().value());
        return patch;
    }

    /// A small cell far from the shore has many candidates only because they are all about as near, as in the
    /// middle of a round lagoon. Cutting it further would not part them.
    bool isCrowded(const Patch& patch) const {
        if (patch.items.size() <= mostShoresInCell) return false;
        return 8.0 * (patch.max.x - patch.min.x) > nearest(patch.items, inMillimetres(patch.min)).second;
    }
};

}  // namespace

void buildShoreTree(LandIndex& land, const Contacts& contacts) {
    using landbake::detail::shoreOrigin;
    ShoreRules rules{std::vector<Segment>(land.edges.size())};
    Patch whole{shoreOrigin, {-shoreOrigin.x, -shoreOrigin.z}};
    for (const landbake::detail::StretchRecord& stretch : exposedStretches(land.edges, contacts)) {
        const Vec2 from = inMillimetres(land.edges[stretch.edge].from);
        const Vec2 to = inMillimetres(land.edges[stretch.edge].to);
        std::uint32_t value = stretch.edge;
        if (stretch.begin != 0 || stretch.end != 1) {
            value = static_cast<std::uint32_t>(rules.shores.size());
            rules.shores.emplace_back();
            land.stretches.push_back(stretch);
        }
        rules.shores[value] = {lerp(from, to, stretch.begin), lerp(from, to, stretch.end)};
        whole.items.push_back(Item::of(ItemKind::Edge, value));
    }
    if (whole.items.empty()) {
        whole.items.push_back(Item::of(ItemKind::End, 0));
    } else {
        whole.items.back() = Item::of(ItemKind::LastEdge, whole.items.back().value());
    }

    const std::size_t budget = shoreWordsPerEdge * whole.items.size() + 4096;
    CellTree tree = CellTreeBuilder(rules, budget).build({std::move(whole)});
    land.shoreCells = std::move(tree.cells);
    land.shoreLists = std::move(tree.lists);
}

}  // namespace baker
