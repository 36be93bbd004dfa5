#include "bake/routes/tangents.hpp"

#include <landbake/detail/land.hpp>
#include <landbake/detail/sight.hpp>
#include <landbake/detail/water.hpp>

#include "base/parallel.hpp"

namespace baker {
namespace {

using namespace landbake::detail;

/// Among many small islands each cape sees most others, so a cape gets none where it would have more than its
/// share of this many.
constexpr std::size_t tangentsInAll = 1'500'000;
/// A smaller share than this speeds no search, so such a map gets none at all.
constexpr std::size_t leastShare = 48;
/// Bounds the time: the triangles that may be crossed for each tangent of a share.
constexpr std::size_t stepsPerTangent = 8;
constexpr std::size_t capesInTask = 256;

/// Whether a ship with any turning radius up to `widest` could leave one post and pass another, each on its
/// side.
bool someShipPasses(const Post& from, double fromSide, const Post& to, double toSide, double widest) {
    // Between opposite sides, a larger ship heads more across the line of sight, by this tangent of an angle.
    const Leg sight = Leg::between(from.centre, to.centre);
    const double sine = std::min(std::abs(toSide - fromSide) * widest / sight.length, 1 - 1e-12);
    Interval slant{0, sine / std::sqrt(1 - sine * sine)};
    for (const Vec2 edge :
         {from.before * fromSide, from.after * fromSide, to.before * toSide, to.after * toSide}) {
        const double atFirst = cross(sight.heading, edge) + graze;
        const double change = toSide * dot(sight.heading, edge);
        if (change > 0) slant.least = std::max(slant.least, -atFirst / change);
        if (change < 0) slant.most = std::min(slant.most, -atFirst / change);
        if (change == 0 && atFirst < 0) return false;
    }
    return slant.least <= slant.most;
}

/// A viewer for sight.hpp that gathers the tangents of one cape after another.
class Survey {
public:
    Survey(const Water& water, std::span<const double> clearances)
        : water_(water),
          clearances_(clearances),
          widest_(widestBakedTurn(clearances)),
          most_(std::min<std::size_t>(tangentsInAll / water.capes.size(), 30'000)) {}

    /// Adds the cape's tangents to a list, and gives its record with their place there.
    CapeRecord addTangentsOf(std::uint32_t cape, std::vector<Tangent>& list) {
        CapeRecord record = water_.capes[cape];
        cape_ = cape;
        post_ = postAt(water_, cape, widest_);
        steps_ = 0;
        cones_.clear();
        for (std::vector<Tangent>& ofSide : found_) ofSide.clear();
        lookRound(water_, water_.points[cape], record.outward, *this);
        while (!cones_.empty() && isAffordable()) {
            const Cone cone = cones_.back();
            cones_.pop_back();
            follow(water_, water_.points[cape], cone, *this);
        }
        if (!isAffordable()) return record;
        record.firstTangent = static_cast<std::uint32_t>(list.size());
        record.toRight = static_cast<std::uint16_t>(found_[0].size());
        record.toLeft = static_cast<std::uint16_t>(found_[1].size());
        for (const Tangent tangent : found_[0]) list.push_back(withSizes(-1, tangent));
        for (const Tangent tangent : found_[1]) list.push_back(withSizes(1, tangent));
        return record;
    }

    static constexpr bool seesThroughCorners = false;
    /// No tangent ends far out to sea of both the cape's walls.
    bool isOpen(Link link) const {
        if (link.kind() == Link::Wall) return false;
        const auto isFarOut = [&](std::uint32_t k) {
            const Vec2 way =
                inMillimetres(cornerOf(water_, water_.triangles[link.triangle()], k)) - post_.centre;
            const auto isBeyond = [&](Vec2 wall, double side) {
                const double area = side * cross(wall, way);
                return area > 0 && area * area > 4.1 * widest_ * widest_ * dot(wall, wall);
            };
            return isBeyond(post_.after, 1) && isBeyond(post_.before, -1);
        };
        return !isFarOut(link.side()) || !isFarOut(nextOf3(link.side()));
    }
    bool enters(const Cone& /*cone*/) {
        ++steps_;
        return isAffordable();
    }
    static void standsIn(std::uint32_t /*triangle*/) {}
    void sees(std::uint32_t corner, std::uint32_t /*triangle*/) {
        if (corner >= water_.capes.size() || water_.points[corner] == water_.points[cape_]) return;
        const Post other = postAt(water_, corner, widest_);
        for (const bool turnsLeft : {false, true}) {
            for (const bool thenRight : {false, true}) {
                if (someShipPasses(post_, turnsLeft ? 1 : -1, other, thenRight ? -1 : 1, widest_))
                    found_[turnsLeft ? 1 : 0].push_back(Tangent::of(corner, thenRight, 0));
            }
        }
    }
    void sends(const Cone& cone) { cones_.push_back(cone); }
    const Cone* fork(const Cone& right, const Cone& left) {
        sends(left);
        return &right;
    }

private:
    bool isAffordable() const {
        return steps_ <= most_ * stepsPerTangent && found_[0].size() + found_[1].size() <= most_;
    }

    Tangent withSizes(double side, Tangent tangent) {
        const double nextSide = tangent.turnsRight() ? -1 : 1;
        for (std::size_t size = 0; size < clearances_.size(); ++size) {
            const double radius = turningRadiusOf(toReach(clearances_[size]));
            const Post from = postAt(water_, cape_, radius);
            const Post to = postAt(water_, tangent.cape(), radius);
            const std::optional<Leg> leg = legBetween(from, side, to, nextSide);
            if (leg && from.canBePassed(leg->heading, side) && to.canBePassed(leg->heading, nextSide) &&
                keepsOffLand(water_, triangleToward(water_, cape_, leg->from - from.centre), *leg, radius,
                             pending_))
                tangent.bits |= 1U << size;
        }
        if (allowance_.failure != landbake::Status::Ok) throw std::bad_alloc();
        return tangent;
    }

    const Water& water_;
    std::span<const double> clearances_;
    double widest_;
    std::size_t most_;
    std::uint32_t cape_ = 0;
    Post post_;
    std::size_t steps_ = 0;
    std::vector<Cone> cones_;
    std::array<std::vector<Tangent>, 2> found_;  ///< After a turn to the right, and to the left.
    Allowance allowance_;
    Pile<Link> pending_{allowance_};
};

/// Calls `work(first, end)` for each run of the capes, side by side.
template <class Work>
auto madeForEachRun(std::size_t capes, const Work& work) {
    return madeForEach((capes + capesInTask - 1) / capesInTask, [&](std::size_t task) {
        return work(static_cast<std::uint32_t>(task * capesInTask),
                    static_cast<std::uint32_t>(std::min((task + 1) * capesInTask, capes)));
    });
}

/// Half the distance to the nearest land that lies out from a cape, between the normals of its two walls.
double roomRound(const Post& cape, const Land& land) {
    struct Nearest {
        const Post& cape;
        double distance;
    } nearest{cape, 2 * cape.radius + 10};
    const Point at = roundedPoint(cape.centre);
    forEachEdgeNear(
        land, at, at, nearestWhole(nearest.distance),
        [](void* context, const EdgeRecord& edge) {
            auto& [post, distance] = *static_cast<Nearest*>(context);
            const Stroke stroke{inMillimetres(edge.from), inMillimetres(edge.to)};
            for (const Vec2 point : {stroke.from, stroke.to, stroke.nearestTo(post.centre)}) {
                const Vec2 way = point - post.centre;
                if (way != Vec2{} && dot(way, post.before) <= 0 && dot(way, post.after) <= 0)
                    distance = std::min(distance, length(way));
            }
        },
        &nearest);
    return nearest.distance / 2;
}

}  // namespace

WaterMesh withTangents(WaterMesh water, const std::vector<double>& clearances) {
    if (water.capes.size() > tangentsInAll / leastShare) return water;
    const Water view = viewOf(water);
    const std::vector<WaterMesh> runs =
        madeForEachRun(water.capes.size(), [&](std::uint32_t first, std::uint32_t end) {
            Survey survey(view, clearances);
            WaterMesh run;
            for (std::uint32_t cape = first; cape < end; ++cape)
                run.capes.push_back(survey.addTangentsOf(cape, run.tangents));
            return run;
        });
    water.capes.clear();
    for (const WaterMesh& run : runs) {
        for (const CapeRecord& cape : run.capes)
            water.capes.emplace_back(cape).firstTangent += static_cast<std::uint32_t>(water.tangents.size());
        water.tangents.insert(water.tangents.end(), run.tangents.begin(), run.tangents.end());
    }
    return water;
}

void addRoom(WaterMesh& water, const Land& land, std::span<const double> clearances) {
    // A little more, since the room is rounded down.
    const double widest = 1.01 * widestBakedTurn(clearances);
    const Water view = viewOf(water);
    madeForEachRun(water.capes.size(), [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t cape = first; cape < end; ++cape)
            water.capes[cape].room = RoughLength::of(roomRound(postAt(view, cape, widest), land));
        return end;
    });
}

}  // namespace baker
