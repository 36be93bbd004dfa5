#include "check/proof/calls.hpp"

#include <map>

#include "check/proof/stands.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

using landbake::detail::MoverKey;

/// Metres that a passenger keeps from the edge of the deck.
constexpr double railWidth = 0.05;

/// A mover's shape, about its centre. Metres.
struct Deck {
    explicit Deck(Feature of) : mover(of), inner(of.radius()), outer(inner) {
        if (!mover.polygon().empty()) inner = HUGE_VAL;
        for (const RingEdge& edge : edgesOf(polygonOf(mover))) {
            const Vec2 corner = offset(centreOf(mover), edge.from);
            inner = std::min(inner, distanceToSegment({}, corner, offset(centreOf(mover), edge.to)));
            outer = std::max(outer, length(corner));
        }
    }

    bool holds(Vec2 spot) const {
        if (length(spot) > outer) return false;
        return spot == Vec2{} ||
               isNear(shapeOf(mover), centreOf(mover) + toGrid(spot + unit(spot) * railWidth));
    }

    Feature mover;
    double inner, outer;  ///< From the centre to the nearest and the farthest of its edge.
};

/// Finds the calls along one straight leg. A share is of the way along it.
class LegSurvey {
public:
    LegSurvey(const Rooms& rooms, const Deck& deck, MoverKey from, MoverKey to)
        : rooms_(rooms), deck_(deck), from_(from), to_(to) {}

    std::vector<MoverCall> calls() && {
        std::vector<std::uint32_t> triangles;
        std::vector<std::uint32_t> features;
        forEachStretch([&](const BoxRecord& area) {
            anyTriangleNear(viewOf(rooms_.water().mesh), area, [&](std::uint32_t triangle) {
                const std::array<Point, 3> corners = rooms_.cornersOf(triangle);
                if (area.meets(BoxRecord::of(corners)) && !isWideOfDeck(corners))
                    triangles.push_back(triangle);
                return false;
            });
            forEachFeatureNear(rooms_.tables().atlas, area, [&](std::uint32_t index) {
                if (rooms_.features()[index].kind() != FeatureKind::Mover) features.push_back(index);
            });
        });
        for (const std::uint32_t triangle : distinct(std::move(triangles))) {
            if (!addCrossing(triangle)) noteBeside(triangle);
        }
        thinBerths();
        for (const std::uint32_t index : distinct(std::move(features))) {
            addTouch(index);
            addGate(index);
        }
        std::ranges::stable_sort(calls_, {},
                                 [](const MoverCall& call) { return std::pair(call.time, call.kind); });
        return std::move(calls_);
    }

private:
    static std::vector<std::uint32_t> distinct(std::vector<std::uint32_t> all) {
        std::ranges::sort(all);
        all.erase(std::unique(all.begin(), all.end()), all.end());
        return all;
    }

    /// One box round a long, slanting leg would hold most of the map.
    template <class Visit>
    void forEachStretch(const Visit& visit) const {
        const Vec2 size = Box::of(from_.at, to_.at).size();
        const double width = deck_.outer + toMetres(rooms_.radius());
        const int count = static_cast<int>(std::min(std::min(size.x, size.z) / (8 * width + 100), 255.0)) + 1;
        for (int i = 0; i < count; ++i)
            visit(BoxRecord::round(toGrid(centreAt(1.0 * i / count)), toGrid(centreAt((i + 1.0) / count)),
                                   toMillimetres(width) + 1));
    }

    /// Whether a triangle lies wholly to one side of the strip that the deck sweeps.
    bool isWideOfDeck(const std::array<Point, 3>& corners) const {
        const auto turnTo = [&](Point corner) { return static_cast<double>(turn(from_.at, to_.at, corner)); };
        const auto [least, most] = std::minmax({turnTo(corners[0]), turnTo(corners[1]), turnTo(corners[2])});
        return least > turnAtRail_ || most < -turnAtRail_;
    }

    Vec2 centreAt(double share) const { return lerp(toMetres(from_.at), toMetres(to_.at), share); }
    double shareNearest(Vec2 point) const {
        return nearestAlong(point, toMetres(from_.at), toMetres(to_.at));
    }
    MoverCall callAt(double share, MoverCall::Kind kind, std::uint32_t index, Point spot) const {
        return {std::lerp(from_.time, to_.time, share), kind, index, spot};
    }

    /// Adds where the centre comes into a triangle and where it leaves, and says whether it does.
    bool addCrossing(std::uint32_t triangle) {
        const std::array<Point, 3> corners = rooms_.cornersOf(triangle);
        double first = 0;
        double last = 1;
        for (std::size_t k = 0; k < 3; ++k) {
            const auto atStart = static_cast<double>(turn(corners[k], after(corners, k), from_.at));
            const auto atEnd = static_cast<double>(turn(corners[k], after(corners, k), to_.at));
            if (atStart < 0 && atEnd < 0) return false;
            if (atStart < 0) first = std::max(first, atStart / (atStart - atEnd));
            if (atEnd < 0) last = std::min(last, atStart / (atStart - atEnd));
        }
        if (first > last) return false;
        // Off the border, so that the calls of two rooms are in the order that the mover meets them.
        const double inset = std::min((last - first) / 4, 5 / distance(from_.at, to_.at));
        for (const double share : {first + inset, last - inset}) {
            if (const auto berth = rooms_.berthIn(triangle, centreAt(share)))
                calls_.push_back(callAt(share, MoverCall::Berth, triangle, berth->at));
        }
        return true;
    }

    /// Keeps, for the triangle's room, the spot nearest to the centre at which the deck reaches into it.
    void noteBeside(std::uint32_t triangle) {
        const auto offer = [&](double share, Vec2 spot) {
            const Vec2 onDeck = spot - centreAt(share);
            const auto berth = deck_.holds(onDeck) ? rooms_.berthIn(triangle, spot) : std::nullopt;
            if (!berth) return;
            const std::pair found(length(onDeck), callAt(share, MoverCall::Berth, triangle, berth->at));
            auto& best = beside_.try_emplace(rooms_.roomOf(triangle), found).first->second;
            if (found.first < best.first) best = found;
        };
        const std::array<Point, 3> corners = rooms_.cornersOf(triangle);
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec2 a = toMetres(corners[k]);
            const Vec2 b = toMetres(after(corners, k));
            offer(shareNearest(a), a);
            for (const double end : {0.0, 1.0}) offer(end, lerp(a, b, nearestAlong(centreAt(end), a, b)));
        }
        for (const Point corner : shapeOf(deck_.mover).polygon) {
            const Vec2 out = offset(centreOf(deck_.mover), corner);
            if (length(out) <= 2 * railWidth) continue;
            for (const double end : {0.0, 1.0}) offer(end, centreAt(end) + out - unit(out) * (2 * railWidth));
        }
    }

    /// Leaves the first and the last of each run through a room, and one for each room that is only beside
    /// it.
    void thinBerths() {
        std::ranges::stable_sort(calls_, {}, &MoverCall::time);
        const std::vector<MoverCall> all = std::exchange(calls_, {});
        const auto roomAt = [&](std::size_t i) { return rooms_.roomOf(all[i].index); };
        for (std::size_t i = 0; i < all.size(); ++i) {
            beside_.erase(roomAt(i));
            if (i == 0 || i + 1 == all.size() || roomAt(i - 1) != roomAt(i) || roomAt(i + 1) != roomAt(i))
                calls_.push_back(all[i]);
        }
        for (const auto& [room, best] : beside_) calls_.push_back(best.second);
    }

    std::int64_t insideRangeOf(std::uint32_t index) const {
        return std::max<std::int64_t>(rooms_.rangeOf(index) - touchDepth, 0);
    }

    /// From the centre where that comes within range, and else from the side of the deck.
    void addTouch(std::uint32_t index) {
        const Feature feature = rooms_.features()[index];
        if (!hasTrigger(feature)) return;
        const std::int64_t range = insideRangeOf(index);
        if (const auto entry = entryOf(shapeOf(feature), from_.at, to_.at, range))
            return calls_.push_back(
                callAt(entry->share, MoverCall::Touch, index, toGrid(centreAt(entry->share))));
        const auto gapAt = [&](double share) {
            return distanceTo(shapeOf(feature), toGrid(centreAt(share)));
        };
        double nearest = std::ranges::min(std::array{0.0, 1.0, shareNearest(feature.position())}, {}, gapAt);
        for (const Point corner : shapeOf(feature).polygon)
            nearest = std::ranges::min(nearest, shareNearest(toMetres(corner)), {}, gapAt);
        const Vec2 onDeck = outwardAt(shapeOf(feature), toGrid(centreAt(nearest))) *
                            ((static_cast<double>(range) - gapAt(nearest)) / 1000);
        if (deck_.holds(onDeck))
            calls_.push_back(callAt(nearest, MoverCall::Touch, index, toGrid(centreAt(nearest) + onDeck)));
    }

    /// A passenger is as wide as its ship, or as the deck where that is narrower.
    void addGate(std::uint32_t index) {
        const Feature feature = rooms_.features()[index];
        if (!barsPlayer(feature) || feature.kind() == FeatureKind::Hazard) return;
        const auto add = [&](const std::optional<landbake::detail::Entry>& entry, MoverCall::Kind kind) {
            if (entry) calls_.push_back(callAt(entry->share, kind, index, toGrid(centreAt(entry->share))));
        };
        if (isOneWay(feature))
            add(wrongWayEntryOf(shapeOf(feature).polygon, feature.rules().side, from_.at, to_.at),
                MoverCall::WrongWay);
        const std::int64_t width = feature.kind() == FeatureKind::Portal
                                       ? insideRangeOf(index)
                                       : std::min<std::int64_t>(rooms_.radius(), toMillimetres(deck_.inner));
        // A leg that starts beside it may lead away.
        add(entryOf(shapeOf(feature), from_.at, to_.at,
                    isNear(shapeOf(feature), from_.at, width) ? 0 : width),
            MoverCall::Gate);
    }

    const Rooms& rooms_;
    const Deck& deck_;
    MoverKey from_, to_;
    /// What `turn` gives for a point just beyond the deck's reach from the leg's line.
    double turnAtRail_ = (deck_.outer * 1000 + 2) * distance(from_.at, to_.at);
    std::vector<MoverCall> calls_;
    std::map<std::uint32_t, std::pair<double, MoverCall>>
        beside_;  ///< By room, with its distance from the centre.
};

}  // namespace

std::vector<MoverCall> callsOf(const Rooms& rooms, std::uint32_t mover) {
    const Deck deck(rooms.features()[mover]);
    const std::span<const MoverKey> keys = keysOf(deck.mover);
    std::vector<MoverCall> calls;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        if (keys[i - 1].at != keys[i].at)
            std::ranges::copy(LegSurvey(rooms, deck, keys[i - 1], keys[i]).calls(),
                              std::back_inserter(calls));
    }
    for (MoverCall& call : calls) call.mover = mover;
    return calls;
}

}  // namespace baker
