#include "check/proof/stands.hpp"

#include <map>

#include <landbake/detail/gates.hpp>

namespace baker {
namespace {

using landbake::detail::Shape;

/// Where a straight way from a point to a shape comes within `reach` millimetres of it.
Vec2 approachTo(const Shape& shape, Point from, std::int64_t reach) {
    return toMetres(from) -
           outwardAt(shape, from) * ((distanceTo(shape, from) - static_cast<double>(reach)) / 1000);
}

class StandFinder {
public:
    StandFinder(const Rooms& rooms, std::uint32_t index, std::optional<Feature> toward)
        : rooms_(rooms),
          index_(index),
          feature_(rooms.features()[index]),
          shape_(shapeOf(feature_)),
          toward_(toward),
          inside_(std::max<std::int64_t>(rooms.rangeOf(index) - touchDepth, 0)),
          farthest_(std::max(inside_, marginToReachAcross())) {}

    std::vector<Stand> find() && {
        const std::vector<Vec2> spots = openSpots();
        const BoxRecord box = BoxRecord::of(outlineOf(feature_));
        const BoxRecord area = BoxRecord::round(box.min, box.max, farthest_);
        anyTriangleNear(viewOf(rooms_.water().mesh), area, [&](std::uint32_t triangle) {
            const std::array<Point, 3> corners = rooms_.cornersOf(triangle);
            if (!area.meets(BoxRecord::of(corners)) || isSettled(rooms_.roomOf(triangle))) return false;
            for (const Vec2 spot : spots) offer(triangle, spot);
            for (std::size_t k = 0; k < 3; ++k) {
                if (area.meets(BoxRecord::round(corners[k], after(corners, k), 0)))
                    offerAlong(triangle, corners[k], after(corners, k));
            }
            return false;
        });
        std::vector<Stand> stands;
        for (const auto& [key, best] : best_) stands.push_back({index_, best.berth, key.second});
        return stands;
    }

private:
    /// Lower is better.
    struct Score {
        bool isPoor = false;
        double distance = 0;
        friend auto operator<=>(const Score&, const Score&) = default;
    };
    struct Best {
        Score score;
        MeshPoint berth;
    };

    /// The margin of a barrier or a portal is a polygon, a little wider than its range. The ship stops there.
    std::int64_t marginToReachAcross() const {
        if (!barsPlayer(feature_)) return 0;
        const double reach = feature_.kind() == FeatureKind::Portal ? feature_.rules().reach : 0;
        return widestMargin(recordOf(feature_), rooms_.radius() + toMillimetres(reach + playerBerth));
    }

    /// A touch counts when it begins, so the ship must be able to begin one. A plate is held from anywhere.
    bool wantsRim() const {
        return feature_.rules().on == Trigger::Touch && (feature_.rules().isHeld == 0 || !toward_);
    }

    /// For a range that no side of a triangle crosses.
    std::vector<Vec2> openSpots() const {
        std::vector<Vec2> spots = {feature_.position()};
        const double far = length(Box::of(outlineOf(feature_)).size()) + 1;
        for (const Vec2 way : {feature_.rules().side, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            if (way != Vec2{})
                spots.push_back(approachTo(shape_, shape_.center + toGrid(way * far), inside_));
        }
        if (toward_)
            spots.push_back(
                approachTo(shape_, toGrid(approachTo(shapeOf(*toward_), shape_.center, 0)), inside_));
        return spots;
    }

    void offerAlong(std::uint32_t triangle, Point a, Point b) {
        const auto offerAt = [&](double share) { offer(triangle, lerp(toMetres(a), toMetres(b), share)); };
        if (!entryOf(shape_, a, b, farthest_)) return;
        offerAt(nearestAlong(feature_.position(), toMetres(a), toMetres(b)));
        for (const std::int64_t reach : {inside_, farthest_}) {
            if (const auto entry = entryOf(shape_, a, b, reach)) offerAt(entry->share);
            if (const auto entry = entryOf(shape_, b, a, reach)) offerAt(1 - entry->share);
            if (inside_ == farthest_) break;
        }
    }

    /// Any touch from the rim is as good as another.
    bool isSettled(std::uint32_t room) const {
        const auto best = best_.find({room, {}});
        return wantsRim() && !toward_ && best != best_.end() && !best->second.score.isPoor;
    }

    void offer(std::uint32_t triangle, Vec2 spot) {
        const std::optional<MeshPoint> berth = rooms_.berthIn(triangle, spot);
        if (!berth) return;
        const double gap = distanceTo(shape_, berth->at);
        const bool isPoor = wantsRim() && !isOnRim(rooms_, index_, berth->at);
        // Rounding moves a spot by up to 3 mm.
        if (gap > static_cast<double>(farthest_ + 3) || (isPoor && feature_.rules().side != Vec2{}) ||
            !landbake::detail::facesSide(outwardAt(shape_, berth->at), feature_.rules().side))
            return;
        const Score score{isPoor, !toward_ ? gap : distanceTo(shapeOf(*toward_), berth->at) + gap / 10};
        const std::uint32_t room = rooms_.roomOf(triangle);
        if (const auto plain = best_.find({room, {}}); plain != best_.end() && plain->second.score <= score)
            return;
        Best& best = best_.try_emplace({room, screensFrom(berth->at)}, Best{score, *berth}).first->second;
        if (score < best.score) best = {score, *berth};
    }

    /// For the shortest shot from a point. Only a hit is stopped by what lies between.
    Rooms::Gates screensFrom(Point from) const {
        using landbake::detail::hitSlack;
        if (feature_.rules().on != Trigger::Hit || isNear(shape_, from, hitSlack)) return {};
        return rooms_.barriersAlong(from, toGrid(approachTo(shape_, from, hitSlack)));
    }

    const Rooms& rooms_;
    std::uint32_t index_;
    Feature feature_;
    Shape shape_;
    std::optional<Feature> toward_;
    std::int64_t inside_,
        farthest_;  ///< Millimetres from the shape: just within range, and the most for a stand.
    std::map<std::pair<std::uint32_t, Rooms::Gates>, Best> best_;  ///< By room and screens.
};

}  // namespace

bool isOnRim(const Rooms& rooms, std::uint32_t feature, Point at) {
    return distanceTo(shapeOf(rooms.features()[feature]), at) >=
           static_cast<double>(rooms.rangeOf(feature) - 2 * touchDepth);
}

std::vector<Stand> standsAt(const Rooms& rooms, std::uint32_t feature, std::optional<Feature> toward) {
    return StandFinder(rooms, feature, toward).find();
}

}  // namespace baker
