#include "source/import/globe.hpp"

#include <map>

namespace baker {
namespace {

/// Degrees. A shore's edge is no longer, so an edge that is this short across the antimeridian crosses it.
constexpr double surestLeap = 5;
/// Degrees of latitude. A ring nearer to the equator that passes every longitude is a band, not a cap.
constexpr double leastPolarLatitude = 50;
/// Degrees. Exports carry rounding.
constexpr double longitudeSlack = 1e-6;

/// Whether an edge of over 180 degrees is one side of a map of the world: it runs along a pole, or the ring
/// comes up one rim of the map and goes back down the other.
bool spansTheMap(const DrawnRing& ring, std::size_t edge) {
    const std::size_t next = (edge + 1) % ring.size();
    const Vec2 from = ring[edge], to = ring[next];
    if (std::min(std::abs(from.z), std::abs(to.z)) > 90 - longitudeSlack) return true;
    const Vec2 back = before(ring, edge) - from, on = after(ring, next) - to;
    return std::abs(to.x - from.x) > 360 - longitudeSlack && std::abs(back.x) < longitudeSlack &&
           std::abs(on.x) < longitudeSlack && back.z * on.z > 0;
}

struct ShortWayRing {
    DrawnRing ring;
    double drift = 0;  ///< Degrees east at which it would meet its start again: 0, unless round a pole.
    double longestLeap = -1;  ///< Degrees, the short way. Negative with no leap.
};

ShortWayRing takenTheShortWay(DrawnRing ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    ShortWayRing taken;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        taken.ring.push_back({ring[i].x + taken.drift, ring[i].z});
        const double way = after(ring, i).x - ring[i].x;
        if (std::abs(way) <= 180 || spansTheMap(ring, i)) continue;
        taken.drift += turnsTowards(way, 0);
        taken.longestLeap = std::max(taken.longestLeap, std::abs(std::remainder(way, 360)));
    }
    return taken;
}

std::optional<DrawnRing> closedThroughPole(ShortWayRing taken) {
    const Box box = boxRound(taken.ring);
    if (std::abs(taken.drift) != 360 || std::abs(box.centre().z) < leastPolarLatitude) return std::nullopt;
    const double pole = std::copysign(90, box.centre().z);
    // From the vertex nearest to the pole, the way there crosses no shore.
    DrawnRing& ring = taken.ring;
    const auto nearest = std::ranges::max_element(ring, {}, [&](Vec2 vertex) { return vertex.z * pole; });
    std::for_each(ring.begin(), nearest, [&](Vec2& vertex) { vertex.x += taken.drift; });
    std::rotate(ring.begin(), nearest, ring.end());
    const Vec2 start = ring.front();
    ring.insert(ring.end(),
                {{start.x + taken.drift, start.z}, {start.x + taken.drift, pole}, {start.x, pole}});
    return std::move(ring);
}

/// Nothing where the ring is meant as it is written.
std::optional<DrawnRing> unwrappedRing(const DrawnRing& ring) {
    if (boxRound(ring).size().x <= 180) return std::nullopt;
    ShortWayRing taken = takenTheShortWay(ring);
    const Vec2 size = boxRound(taken.ring).size();
    if (taken.longestLeap < 0 || size.x > 720) return std::nullopt;
    if (taken.drift != 0) return closedThroughPole(std::move(taken));
    // A box from -170 to 170 could be either. RFC 7946 has an outline run counter-clockwise.
    const bool isInDoubt = taken.longestLeap > surestLeap || size.z > 90;
    if (isInDoubt && areaWoundBy(ring) > 0 && areaWoundBy(taken.ring) <= 0) return std::nullopt;
    return std::move(taken.ring);
}

void moveRingEast(DrawnRing& ring, double degrees) {
    for (Vec2& vertex : ring) vertex.x += degrees;
}

}  // namespace

void moveEast(DrawnPolygon& polygon, double degrees) {
    for (DrawnRing& ring : polygon) moveRingEast(ring, degrees);
}

bool unwrapLongitudes(DrawnPolygon& polygon) {
    std::optional<DrawnRing> outline = unwrappedRing(polygon.front());
    const Box box = boxRound(outline ? *outline : polygon.front());
    DrawnPolygon holes(polygon.begin() + 1, polygon.end());
    for (DrawnRing& hole : holes) {
        if (hole.empty()) continue;
        if (std::optional<DrawnRing> unwrapped = unwrappedRing(hole)) hole = std::move(*unwrapped);
        moveRingEast(hole, turnsTowards(boxRound(hole).centre().x, box.centre().x));
        // A hole on the other side shows that the outline does go the long way round.
        if (outline && !boxRound(hole).meets(box)) return false;
    }
    std::ranges::move(holes, polygon.begin() + 1);
    if (outline) polygon.front() = std::move(*outline);
    return outline.has_value();
}

void straightenCut(DrawnRing& ring) {
    constexpr double widestMiss = 1e-3, leastLengthToMiss = 50;
    const auto missOf = [](Vec2 vertex) { return std::abs(std::abs(vertex.x) - 180); };
    if (std::ranges::none_of(ring, [&](Vec2 vertex) { return missOf(vertex) < longitudeSlack; })) return;
    const DrawnRing given = ring;
    for (std::size_t i = 0; i < given.size(); ++i) {
        for (const Vec2 neighbour : {before(given, i), after(given, i)}) {
            const double miss = std::max(missOf(given[i]), missOf(neighbour));
            if (miss < widestMiss && miss * leastLengthToMiss < std::abs(neighbour.z - given[i].z))
                ring[i].x = std::copysign(180, given[i].x);
        }
    }
}

EmptiestLongitudes emptiestLongitudesOf(const std::vector<ShapePart>& parts) {
    // At each longitude, the change in how much land a meridian crosses. Integers, so that none is exactly 0.
    std::map<double, std::int64_t> changes;
    std::int64_t land = 0;
    bool isCircled = false;
    for (const ShapePart& part : parts) {
        const Box box = boxRound(part.rings->front());
        if (box.size().x > 360 - longitudeSlack) {
            isCircled = true;
            continue;
        }
        const double west = std::remainder(box.min.x, 360), east = std::remainder(box.max.x, 360);
        const std::int64_t height = 1 + std::llround(box.size().z * 1000);
        changes[west] += height;
        changes[east] -= height;
        if (east < west) land += height;
    }
    EmptiestLongitudes emptiest;
    std::pair<std::int64_t, double> best{std::numeric_limits<std::int64_t>::max(), 0};
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        land += change->second;
        const auto next = std::next(change);
        const double east = next == changes.end() ? changes.begin()->first + 360 : next->first;
        const std::pair rank{land, change->first - east};
        // The crack between the halves of a cut polygon is no sea.
        if (east - change->first < 1e-3 || rank >= best) continue;
        best = rank;
        emptiest = {change->first, east, land == 0 && !isCircled};
    }
    return emptiest;
}

}  // namespace baker
