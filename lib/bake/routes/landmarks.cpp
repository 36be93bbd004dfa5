#include "bake/routes/landmarks.hpp"

#include <queue>

#include <landbake/detail/legs.hpp>
#include <landbake/detail/sight.hpp>

#include "base/parallel.hpp"

namespace baker {
namespace {

using namespace landbake::detail;

/// These bound the size and the time. Real coasts take under a tenth of the steps.
constexpr std::size_t distancesInAll = 1'000'000, stepsPerCorner = 400;

/// A viewer for sight.hpp that finds the exact distance by sea to every corner, by sending cones on from each
/// cape that it comes to. It drops a cone where some corner gives a shorter way to all of its entry, after
/// Xin and Wang, "Improving Chen and Han's algorithm on the discrete geodesic problem", 2009.
class Wave {
public:
    explicit Wave(const Water& water)
        : water_(water),
          distances_(water.points.size(), HUGE_VAL),
          stepsLeft_(stepsPerCorner * distances_.size()) {}

    /// Millimetres, from the nearest of some capes. All 0 where that would take too long.
    std::vector<double> spreadFrom(std::span<const std::uint32_t> capes) && {
        for (const std::uint32_t cape : capes) {
            distances_[cape] = 0;
            queue_.push({0, cape, cape});
        }
        while (!queue_.empty() && stepsLeft_ > 0) {
            const Task task = queue_.top();
            queue_.pop();
            if (task.cone) {
                standAt(task.cape);
                follow(water_, eye_, *task.cone, *this);
            } else if (task.distance == distances_[task.cape]) {
                goRound(task.cape, task.previous);
            }
        }
        if (stepsLeft_ == 0) std::ranges::fill(distances_, 0.0);
        return std::move(distances_);
    }

    static constexpr bool seesThroughCorners = false;
    static bool isOpen(Link link) { return link.kind() != Link::Wall; }
    bool enters(const Cone& cone) {
        if (stepsLeft_ == 0) return false;
        --stepsLeft_;
        const auto [right, left] = rimOf(water_, eye_, cone);
        const std::array<std::uint32_t, 3>& corners = water_.triangles[cone.entry.triangle()].corners;
        const std::uint32_t apex = corners[previousOf3(cone.entry.side())];
        const Point toApex = water_.points[apex] - eye_;
        // What a corner gains on the eye is least at the far end of the rim.
        return !isNearer(corners[cone.entry.side()], right) &&
               !isNearer(corners[nextOf3(cone.entry.side())], left) &&
               !(cross(cone.left, toApex) >= 0 && isNearer(apex, right)) &&
               !(cross(toApex, cone.right) >= 0 && isNearer(apex, left));
    }
    static void standsIn(std::uint32_t /*triangle*/) {}
    void sees(std::uint32_t corner, std::uint32_t /*triangle*/) {
        const double whole = distances_[cape_] + distance(eye_, water_.points[corner]);
        if (whole >= distances_[corner] - graze) return;
        distances_[corner] = whole;
        if (corner < water_.capes.size()) queue_.push({whole, corner, cape_});
    }
    void sends(const Cone& cone) {
        if (!shadow_) return wait(cone);
        const Cone& shadow = *shadow_;
        const Cone part{shadow.holds(cone.right) ? cone.right : shadow.right,
                        shadow.holds(cone.left) ? cone.left : shadow.left, cone.entry,
                        !shadow.holds(cone.right), !shadow.holds(cone.left)};
        if (cone.holds(part.right) && cone.holds(part.left) && cross(part.right, part.left) > 0) wait(part);
    }
    const Cone* fork(const Cone& right, const Cone& left) {
        wait(right);
        wait(left);
        return nullptr;
    }

private:
    /// To follow a cone from a cape, or with none to look round it.
    struct Task {
        double distance;
        std::uint32_t cape, previous;
        std::optional<Cone> cone;
        std::size_t number = 0;  ///< Of two cones as far off, the earlier goes first on every platform.

        bool operator<(const Task& other) const {
            return std::tie(distance, number, cape) > std::tie(other.distance, other.number, other.cape);
        }
    };

    void standAt(std::uint32_t cape) { eye_ = water_.points[cape_ = cape]; }

    /// A shortest way turns only into the shadow of a cape, which has both its walls on one side.
    void goRound(std::uint32_t cape, std::uint32_t previous) {
        standAt(cape);
        const CapeRecord& record = water_.capes[cape];
        const Point heading = eye_ - water_.points[previous];
        const Point before = water_.points[record.before] - eye_;
        const Point after = water_.points[record.after] - eye_;
        const std::int64_t ofBefore = cross(heading, before);
        const std::int64_t ofAfter = cross(heading, after);
        if (std::min(ofBefore, ofAfter) < 0 && std::max(ofBefore, ofAfter) > 0) return;
        shadow_.reset();
        if (ofBefore > 0) shadow_ = {heading, before};
        if (ofAfter < 0) shadow_ = {after, heading};
        lookRound(water_, eye_, record.outward, *this);
    }

    void wait(const Cone& cone) {
        const auto [right, left] = rimOf(water_, eye_, cone);
        queue_.push({distances_[cape_] + Stroke{right, left}.gapTo({}), cape_, cape_, cone, ++cones_});
    }

    /// Whether the way through a corner to a point, which is given from the eye, is the shorter.
    bool isNearer(std::uint32_t corner, Vec2 point) const {
        constexpr double margin = 10 * graze;
        return distances_[corner] + length(point - inMillimetres(water_.points[corner] - eye_)) + margin <
               distances_[cape_] + length(point);
    }

    const Water& water_;
    std::vector<double> distances_;
    std::priority_queue<Task> queue_;
    std::size_t stepsLeft_, cones_ = 0;
    std::uint32_t cape_ = 0;
    Point eye_;
    std::optional<Cone> shadow_;  ///< None at a landmark, or where the way runs along a wall.
};

/// The capes of each stretch of water that no other joins.
std::vector<std::vector<std::uint32_t>> capesByBasin(const Water& water) {
    std::vector<std::vector<std::uint32_t>> basins;
    std::vector<std::size_t> basinOf(water.triangles.size(), SIZE_MAX);
    for (std::uint32_t cape = 0; cape < water.capes.size(); ++cape) {
        const std::uint32_t first = water.capes[cape].outward;
        if (basinOf[first] == SIZE_MAX) {
            basinOf[first] = basins.size();
            for (std::vector<std::uint32_t> pending{first}; !pending.empty();) {
                const TriangleRecord& triangle = water.triangles[pending.back()];
                pending.pop_back();
                for (const Link link : triangle.across) {
                    if (link.kind() != Link::Wall &&
                        std::exchange(basinOf[link.triangle()], basins.size()) == SIZE_MAX)
                        pending.push_back(link.triangle());
                }
            }
            basins.emplace_back();
        }
        basins[basinOf[first]].push_back(cape);
    }
    return basins;
}

/// A landmark is one cape in each basin, as far as can be from those before it.
std::vector<std::vector<std::uint32_t>> chooseLandmarks(const Water& water, std::size_t count) {
    std::vector<std::vector<std::uint32_t>> landmarks(count);
    for (const std::vector<std::uint32_t>& capes : capesByBasin(water)) {
        std::vector<double> gaps(capes.size(), HUGE_VAL);
        std::uint32_t last =
            *std::ranges::min_element(capes, {}, [&](std::uint32_t cape) { return water.points[cape].x; });
        for (std::vector<std::uint32_t>& landmark : landmarks) {
            landmark.push_back(last);
            for (std::size_t i = 0; i < capes.size(); ++i)
                gaps[i] = std::min(gaps[i], distance(water.points[capes[i]], water.points[last]));
            last = capes[static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin())];
        }
    }
    return landmarks;
}

}  // namespace

WaterMesh withLandmarks(WaterMesh water) {
    if (water.capes.empty() || water.points.size() > distancesInAll) return water;
    const std::size_t count = std::min(distancesInAll / water.points.size(), SurveyRecord::mostLandmarks);
    const Water view = viewOf(water);
    const std::vector<std::vector<std::uint32_t>> landmarks = chooseLandmarks(view, count);
    const std::vector<std::vector<double>> waves =
        madeForEach(count, [&](std::size_t k) { return Wave(view).spreadFrom(landmarks[k]); });

    // The corners of the grid, and of a lagoon with no cape, count as the farthest that can be written.
    double farthest = 0;
    for (const std::vector<double>& wave : waves)
        farthest = std::max(farthest, std::ranges::max(std::span(wave).first(water.capes.size())));
    const double unit = std::floor(std::min(farthest, 1e12) / SurveyRecord::farthest) + 1;
    water.survey = {{static_cast<std::uint32_t>(count), static_cast<std::uint32_t>(unit)}};
    for (std::size_t corner = 0; corner < water.points.size(); ++corner) {
        for (const std::vector<double>& wave : waves)
            water.distances.push_back(
                static_cast<std::int16_t>(std::min<double>(wave[corner] / unit, SurveyRecord::farthest)));
    }
    water.distances.resize(water.distances.size() + SurveyRecord::mostLandmarks);
    return water;
}

}  // namespace baker
