// A* over bends and cones, after Cui, Harabor and Grastien, "Compromise-free pathfinding on a navigation
// mesh", 2017. The rooms' walls already stand at the ship's radius, so a way bends at their very corners.
#include "check/proof/router.hpp"

#include <queue>

#include <landbake/detail/sight.hpp>

namespace baker {
namespace {

using landbake::detail::Cone;
using landbake::detail::Link;

class RoomSearch {
public:
    RoomSearch(const Rooms& rooms, std::span<const Passage> passages, landbake::detail::Labels& labels)
        : rooms_(rooms), water_(viewOf(rooms.water().mesh)), passages_(passages), labels_(labels) {}

    /// `longest` is in millimetres.
    std::vector<Point> run(MeshPoint start, MeshPoint goal, double longest) {
        if (!labels_.reset(water_.points.size() + 3 * water_.triangles.size())) throw std::bad_alloc();
        goal_ = goal;
        best_ = longest;
        openPockets_ = {water_.triangles[start.triangle].pocket, water_.triangles[goal.triangle].pocket};
        bends_ = {eye_ = {.place = start}};
        lookRound(water_, start.at, start.triangle, *this);
        while (!queue_.empty() && queue_.top().estimate < best_) {
            const Task task = queue_.top();
            queue_.pop();
            eye_ = bends_[eyeIndex_ = task.bend];
            task.cone ? follow(water_, eye_.place.at, *task.cone, *this) : goRound();
        }
        if (best_ == longest) return {};
        std::vector<Point> way = {goal.at};
        for (std::size_t bend = last_; bend != 0; bend = bends_[bend].previous)
            way.push_back(bends_[bend].place.at);
        way.push_back(start.at);
        return {way.rbegin(), way.rend()};
    }

    // The viewer of sight.hpp.

    /// A corner in open water is no bend, so it must not hide those in line behind it.
    static constexpr bool seesThroughCorners = true;

    bool isOpen(Link link) const {
        if (link.kind() == Link::Wall) return false;
        const auto& [corners, across, pocket] = water_.triangles[link.triangle()];
        if (link.kind() == Link::IntoPocket && std::ranges::count(openPockets_, pocket) == 0) return false;
        const std::uint32_t to = after(corners, link.side());
        return std::ranges::none_of(gatesAt(corners[link.side()]),
                                    [&](const GateRecord& gate) { return gate.to == to && bars(gate); });
    }

    bool enters(const Cone& cone) {
        // A cone that never forks is never queued, and would run the whole length of a channel.
        if (best_ < HUGE_VAL && estimateOf(cone) >= best_) return false;
        if (cone.entry.triangle() != goal_.triangle || !cone.holds(goal_.at - eye_.place.at)) return true;
        finish();
        return false;
    }

    void standsIn(std::uint32_t triangle) {
        if (eye_.isAtGate) {
            const std::size_t label = labelAtGate(eye_.corner, triangle);
            labels_.set(label, std::min(eye_.cost, labels_.cost(label)));
        }
        if (triangle == goal_.triangle) finish();
    }

    void sees(std::uint32_t corner, std::uint32_t triangle) {
        const Point at = water_.points[corner];
        const bool isAtGate =
            std::ranges::any_of(gatesAt(corner), [&](const GateRecord& gate) { return bars(gate); });
        const Bend bend{{at, triangle}, eye_.cost + distance(eye_.place.at, at), eyeIndex_, corner, isAtGate};
        if ((!isAtGate && !isGrazed(corner)) || bend.cost >= labels_.cost(labelOf(bend))) return;
        queue_.push({bend.cost + distance(at, goal_.at), order_++, bends_.size()});
        bends_.push_back(bend);
    }

    void sends(const Cone& cone) {
        if (const double estimate = estimateOf(cone); estimate < best_ && isHidden(cone))
            queue_.push({estimate, order_++, eyeIndex_, cone});
    }

    const Cone* fork(const Cone& right, const Cone& left) {
        sends(right);
        sends(left);
        return nullptr;
    }

private:
    /// The start of a way, or a corner that one has come to.
    struct Bend {
        MeshPoint place;
        double cost = 0;  ///< Millimetres from the start.
        std::size_t previous = 0;
        std::uint32_t corner = 0;
        bool isAtGate = false;  ///< Then a way may leave it in any direction.
    };
    /// To go round a bend, or else to follow one of its cones.
    struct Task {
        double estimate;
        std::size_t order, bend;
        std::optional<Cone> cone;

        /// The least estimate is on top, and of equals the latest.
        bool operator<(const Task& other) const {
            return std::pair(other.estimate, order) < std::pair(estimate, other.order);
        }
    };

    std::span<const GateRecord> gatesAt(std::uint32_t corner) const {
        const GatedWater& water = rooms_.water();
        return std::span(water.gates)
            .subspan(water.firstGates[corner], water.firstGates[corner + 1] - water.firstGates[corner]);
    }

    bool bars(const GateRecord& gate) const {
        const Passage passage = passages_[gate.feature];
        return passage == Passage::OneWay ? gate.kind == GateRecord::Back : passage != Passage::Open;
    }

    /// Gates cut the water round a corner into wedges, so there each triangle has a label of its own.
    std::size_t labelAtGate(std::uint32_t corner, std::uint32_t triangle) const {
        return water_.points.size() + 3 * std::size_t{triangle} + water_.triangles[triangle].placeOf(corner);
    }
    std::size_t labelOf(const Bend& bend) const {
        return bend.isAtGate ? labelAtGate(bend.corner, bend.place.triangle) : bend.corner;
    }

    /// The sides of the line from an eye to a cape on which the cape's two neighbours lie: 1 for the left.
    std::pair<int, int> sidesOfWalls(Point eye, std::uint32_t cape) const {
        const auto sideOf = [&](std::uint32_t corner) {
            return landbake::detail::sign(turn(eye, water_.points[cape], water_.points[corner]));
        };
        return {sideOf(water_.capes[cape].before), sideOf(water_.capes[cape].after)};
    }

    bool isGrazed(std::uint32_t corner) const {
        if (corner >= water_.capes.size() || water_.points[corner] == eye_.place.at) return false;
        const auto [ofBefore, ofAfter] = sidesOfWalls(eye_.place.at, corner);
        return ofBefore * ofAfter >= 0;
    }

    /// Whether any of a cone lies on the side to which a taut way turns at the eye.
    bool isHidden(const Cone& cone) const {
        if (eyeIndex_ == 0 || eye_.isAtGate) return true;
        const Point from = bends_[eye_.previous].place.at;
        const auto [ofBefore, ofAfter] = sidesOfWalls(from, eye_.corner);
        const auto isInward = [&](Point way, int side) {
            return side * cross(eye_.place.at - from, way) >= 0;
        };
        const int side = landbake::detail::sign(ofBefore + ofAfter);
        return isInward(cone.right, side) || isInward(cone.left, side);
    }

    void goRound() {
        if (eye_.cost >= labels_.cost(labelOf(eye_))) return;
        labels_.set(labelOf(eye_), eye_.cost);
        lookRound(water_, eye_.place.at, eye_.place.triangle, *this);
    }

    double estimateOf(const Cone& cone) const {
        const auto [before, after] = wayThrough(water_, eye_.place.at, cone, goal_.at);
        return eye_.cost + before + after;
    }

    /// The goal is in sight.
    void finish() {
        const double cost = eye_.cost + distance(eye_.place.at, goal_.at);
        if (cost >= best_) return;
        best_ = cost;
        last_ = eyeIndex_;
    }

    const Rooms& rooms_;
    Water water_;
    std::span<const Passage> passages_;
    landbake::detail::Labels& labels_;
    MeshPoint goal_{};
    std::array<std::uint32_t, 2> openPockets_{};
    std::vector<Bend> bends_;
    std::priority_queue<Task> queue_;
    std::size_t order_ = 0;
    Bend eye_;  ///< The bend that is looking round.
    std::size_t eyeIndex_ = 0, last_ = 0;
    double best_ = 0;
};

}  // namespace

std::vector<Point> Router::wayBetween(MeshPoint from, MeshPoint to, std::span<const Passage> passages,
                                      double longest) {
    return RoomSearch(rooms_, passages, labels_).run(from, to, longest * 1000);
}

double lengthOfWay(std::span<const Point> way) {
    double sum = 0;
    for (std::size_t i = 1; i < way.size(); ++i) sum += distance(way[i - 1], way[i]) / 1000;
    return sum;
}

}  // namespace baker
