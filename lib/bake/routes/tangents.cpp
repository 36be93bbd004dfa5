#include "bake/routes/tangents.hpp"

#include <numeric>
#include <tuple>

#include <landbake/detail/sight.hpp>

#include "base/parallel.hpp"
#include "geometry/packed_tree.hpp"

namespace baker {
namespace {

using landbake::detail::Cone;
using landbake::detail::CornerRecord;
using landbake::detail::Link;
using landbake::detail::Tangent;

/// Among many small islands each corner sees most others, so these bound the file and the time of the bake.
/// An archipelago of a hundred islands needs about 4 tangents and 100 steps.
constexpr std::size_t tangentsPerCorner = 12, stepsPerCorner = 2000;
/// Corners are surveyed side by side, this many between two looks at those bounds.
constexpr std::size_t cornersAtOnce = 1024;

/// A cone that has crossed this many triangles and seen nothing is asked whether it can see anything more.
/// Off a round coast, it would cross a fan of thin triangles from every corner, on its way to the open sea.
constexpr std::size_t longestBlindRun = 48;

/// The corners at which a route can bend, searched by cone.
class BendTree {
public:
    BendTree(const Water& water, std::span<const std::uint32_t> bends) : water_(water) {
        std::vector<BoxRecord> boxes;
        std::vector<Vec2> centres;
        for (const std::uint32_t corner : bends) {
            boxes.push_back({water.points[corner], water.points[corner]});
            centres.push_back(inMillimetres(water.points[corner]));
        }
        PackedTree tree = packTree(boxes, centres);
        boxes_ = std::move(tree.boxes);
        for (const std::uint32_t i : tree.order) points_.push_back(boxes[i].min);
    }

    /// Whether the cone holds any beyond its entry, in sight or not.
    bool anyAhead(Point eye, const Cone& cone) const {
        const landbake::detail::TriangleRecord& triangle = water_.triangles[cone.entry.triangle()];
        const Point first = cornerOf(water_, triangle, cone.entry.side());
        const Point second = cornerOf(water_, triangle, landbake::detail::nextOf3(cone.entry.side()));
        const auto mayMeet = [&](const BoxRecord& box) {
            return farthestLeft(box, eye, cone.right) >= 0 &&
                   farthestLeft(box, eye, Point{} - cone.left) >= 0 &&
                   farthestLeft(box, first, second - first) > 0;
        };
        return anyBelow(1, mayMeet);
    }

private:
    template <class Test>
    bool anyBelow(std::uint32_t node, const Test& mayMeet) const {
        if (!mayMeet(boxes_[node])) return false;
        const auto leaves = static_cast<std::uint32_t>(boxes_.size() / 2);
        if (node < leaves) return anyBelow(2 * node, mayMeet) || anyBelow(2 * node + 1, mayMeet);
        const auto startOf = [&](std::uint32_t leaf) {
            return points_.begin() + landbake::detail::firstOfLeaf(leaf, leaves, points_.size());
        };
        return std::any_of(startOf(node - leaves), startOf(node - leaves + 1), [&](Point point) {
            return mayMeet({point, point});
        });
    }

    /// Positive where some of the box is left of the line, and 0 where it only touches it.
    static std::int64_t farthestLeft(const BoxRecord& box, Point from, Point way) {
        return cross(way, Point{way.z > 0 ? box.min.x : box.max.x, way.x > 0 ? box.max.z : box.min.z} - from);
    }

    const Water& water_;
    std::vector<BoxRecord> boxes_;
    std::vector<Point> points_;  ///< In the order of the leaves.
};

/// A viewer for sight.hpp that gathers what one corner sees.
class CornerSurvey {
public:
    CornerSurvey(const Water& water, const BendTree& bends, std::uint32_t corner)
        : water_(water), bends_(bends), corner_(corner), eye_(water.points[corner]) {}

    /// Comes along one wall, and looks at all that lies between straight ahead and the other.
    void turn(bool turnsRight) {
        const CornerRecord& record = water_.corners[corner_];
        const Point ahead = eye_ - water_.points[turnsRight ? record.before : record.after];
        swingRound(water_, Tangent::of(corner_, turnsRight), record.outward, ahead, *this);
        while (!pending_.empty()) {
            const Cone cone = pending_.back();
            pending_.pop_back();
            blindSteps_ = 0;
            follow(water_, eye_, cone, *this);
        }
    }
    std::size_t steps() const { return steps_; }
    const std::vector<Tangent>& found() const { return found_; }

    static constexpr bool seesThroughCorners = false;
    static bool isOpen(Link link) { return link.kind() != Link::Wall; }
    bool enters(const Cone& cone) {
        ++steps_;
        return ++blindSteps_ != longestBlindRun || bends_.anyAhead(eye_, cone);
    }
    void standsIn(std::uint32_t /*triangle*/) {}
    void sees(std::uint32_t corner, std::uint32_t /*triangle*/) {
        blindSteps_ = 0;
        tryTangent(water_, eye_, corner, [&](Tangent tangent) { found_.push_back(tangent); });
    }
    void sends(const Cone& cone) { pending_.push_back(cone); }
    const Cone* fork(const Cone& right, const Cone& left) {
        sends(left);
        return &right;
    }

private:
    const Water& water_;
    const BendTree& bends_;
    std::uint32_t corner_;
    Point eye_;
    std::size_t steps_ = 0, blindSteps_ = 0;
    std::vector<Cone> pending_;
    std::vector<Tangent> found_;
};

struct Sighting {
    std::vector<Tangent> found;
    std::size_t toRight = 0, steps = 0;
};

Sighting sightingFrom(const Water& water, const BendTree& bends, std::uint32_t corner) {
    CornerSurvey survey(water, bends, corner);
    survey.turn(true);
    const std::size_t toRight = survey.found().size();
    survey.turn(false);
    return {survey.found(), toRight, survey.steps()};
}

/// The corners at which a route can bend.
std::vector<std::uint32_t> mostUsefulFirst(const WaterMesh& water) {
    std::vector<std::uint32_t> order(water.corners.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::uint32_t i) { return water.corners[i].before == i; });
    // Only routes that end in a pocket use its corners, so they are the first to go without. The rest go in
    // scattered runs, so that no one region of the map is left with none.
    std::ranges::sort(order, {}, [&](std::uint32_t i) {
        return std::tuple(water.corners[i].pocket != CornerRecord::noPocket, i / 64 * 0x9E37'79B9U, i);
    });
    return order;
}

}  // namespace

Tangents findTangents(const WaterMesh& water) {
    const std::vector<std::uint32_t> order = mostUsefulFirst(water);
    const Water view = viewOf(water);
    const BendTree bends(view, order);
    // A small map may have all that it needs.
    const std::size_t allowance = water.corners.size() + 10'000;
    std::size_t steps = 0;
    Tangents all;
    std::vector<Sighting> sightings;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (steps > stepsPerCorner * allowance || all.tangents.size() > tangentsPerCorner * allowance) break;
        if (i % cornersAtOnce == 0)
            sightings = madeForEach(std::min(cornersAtOnce, order.size() - i),
                                    [&](std::size_t k) { return sightingFrom(view, bends, order[i + k]); });
        const Sighting& seen = sightings[i % cornersAtOnce];
        steps += seen.steps;
        if (seen.found.size() >= CornerRecord::unbaked) continue;
        all.runs.push_back({order[i], static_cast<std::uint16_t>(seen.toRight),
                            static_cast<std::uint16_t>(seen.found.size() - seen.toRight)});
        all.tangents.insert(all.tangents.end(), seen.found.begin(), seen.found.end());
    }
    return all;
}

void addTangents(Tangents found, WaterMesh& water) {
    std::uint32_t next = 0;
    for (const Tangents::Run& run : found.runs) {
        CornerRecord& corner = water.corners[run.corner];
        corner.firstTangent = std::exchange(next, next + run.toRight + run.toLeft);
        corner.toRight = run.toRight;
        corner.toLeft = run.toLeft;
    }
    water.tangents = std::move(found.tangents);
}

}  // namespace baker
