// Lengths here are millimetres.
#include "bake/coast/shore_rules.hpp"

#include <array>

#include "bake/coast/side_reach.hpp"

namespace baker {
namespace {

/// Well above the rounding of any distance on the grid.
constexpr double doubt = 1e-4;
/// From this many shores on, it pays to sift them first.
constexpr std::size_t longList = 512;

using Corners = std::array<Vec2, 4>;
using AtCorners = std::array<double, 4>;
/// For the shore that is nearest to each corner.
using ForRivals = std::array<AtCorners, 4>;

inline Vec2 wayFrom(const ShoreSegment& shore, Vec2 point) {
    const Vec2 toPoint = point - shore.from;
    const double share = dot(toPoint, shore.way) * shore.inverseSquare;
    return toPoint - shore.way * std::min(std::max(share, 0.0), 1.0);
}

/// Laid out so that the compiler works on several corners at once.
inline AtCorners squaredDistances(const ShoreSegment& shore, const Corners& corners) {
    const Vec2 least = corners[0] - shore.from;
    const Vec2 most = corners[2] - shore.from;
    const AtCorners xs{least.x, most.x, most.x, least.x};
    const AtCorners zs{least.z, least.z, most.z, most.z};
    AtCorners squares{};
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const double along = (xs[k] * shore.way.x + zs[k] * shore.way.z) * shore.inverseSquare;
        const double share = std::min(std::max(along, 0.0), 1.0);
        const double x = xs[k] - shore.way.x * share;
        const double z = zs[k] - shore.way.z * share;
        squares[k] = x * x + z * z;
    }
    return squares;
}

/// A plane that is nowhere above the distance to the shore, and touches it in the middle of the corners.
AtCorners lowerBounds(const ShoreSegment& shore, const Corners& corners) {
    const Vec2 centre = lerp(corners[0], corners[2], 0.5);
    const Vec2 way = wayFrom(shore, centre);
    const Vec2 normal = way == Vec2{} ? way : unit(way);
    const double base = dot(normal, shore.from - centre) + std::max(dot(normal, shore.way), 0.0);
    AtCorners bounds{};
    for (std::size_t k = 0; k < corners.size(); ++k) bounds[k] = dot(normal, corners[k] - centre) - base;
    return bounds;
}

inline bool anyIsBelow(const ForRivals& rivals, const AtCorners& values) {
    return std::ranges::any_of(rivals, [&](const AtCorners& rival) {
        return rival[0] < values[0] && rival[2] < values[2] && rival[1] < values[1] && rival[3] < values[3];
    });
}

/// For each corner, the index of the least.
std::array<std::size_t, 4> nearestToEach(const std::vector<AtCorners>& squares) {
    std::array<std::size_t, 4> nearest{};
    AtCorners least = squares.front();
    for (std::size_t i = 1; i < squares.size(); ++i) {
        for (std::size_t k = 0; k < least.size(); ++k) {
            if (squares[i][k] >= least[k]) continue;
            least[k] = squares[i][k];
            nearest[k] = i;
        }
    }
    return nearest;
}

bool startsWithin(const ShoreSegment& shore, const Corners& corners) {
    return shore.from.x >= corners[0].x && shore.from.x <= corners[2].x && shore.from.z >= corners[0].z &&
           shore.from.z <= corners[2].z;
}

/// The items keep their order, so only the last can need its mark.
Patch patchOf(Point min, Point max, Items items) {
    items.back() = Item::of(ItemKind::LastEdge, items.back().value());
    return {min, max, std::move(items)};
}

}  // namespace

ShoreSegment shoreBetween(Vec2 from, Vec2 to) {
    return {from, to - from, from == to ? 0 : 1 / dot(to - from, to - from)};
}

/// Drops each shore that a rival beats all over the patch, which shows at the corners in two ways. The
/// places nearer to one point than to a segment are convex, which settles it far from land. And distance
/// to a segment is convex, so a rival that is below a plane at the corners is below it everywhere.
Patch ShoreRules::narrowed(const Patch& parent, Point min, Point max) const {
    const Corners corners = {inMillimetres(min), inMillimetres({max.x, min.z}), inMillimetres(max),
                             inMillimetres({min.x, max.z})};
    Items sifted = parent.items.size() < longList ? Items() : withinReachOf(min, max, parent.items, shores);
    // Such a patch is sure to be cut again, and rivals could drop little of it.
    const auto isWithin = [&](Item item) { return startsWithin(shores[item.value()], corners); };
    if (sifted.size() > mostItemsInPart && 2 * std::ranges::count_if(sifted, isWithin) > std::ssize(sifted))
        return patchOf(min, max, std::move(sifted));
    const Items& items = sifted.empty() ? parent.items : sifted;
    ForRivals toRival{};
    ForRivals squaredToRival{};
    ForRivals squaredToRivalPoint{};
    std::vector<AtCorners> squares;
    squares.reserve(items.size());
    for (const Item item : items) squares.push_back(squaredDistances(shores[item.value()], corners));
    const std::array<std::size_t, 4> rivals = nearestToEach(squares);
    for (std::size_t r = 0; r < rivals.size(); ++r) {
        const ShoreSegment& rival = shores[items[rivals[r]].value()];
        const Vec2 point = corners[r] - wayFrom(rival, corners[r]);
        for (std::size_t k = 0; k < corners.size(); ++k) {
            toRival[r][k] = std::sqrt(squares[rivals[r]][k]) + doubt;
            squaredToRival[r][k] = toRival[r][k] * toRival[r][k];
            const double toPoint = length(corners[k] - point) + doubt;
            squaredToRivalPoint[r][k] = toPoint * toPoint;
        }
    }
    Items kept;
    kept.reserve(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        // Most that stay are nearer than each rival at some corner, which is the quickest to see.
        const bool isBeaten = anyIsBelow(squaredToRival, squares[i]) && !isWithin(items[i]) &&
                              (anyIsBelow(squaredToRivalPoint, squares[i]) ||
                               anyIsBelow(toRival, lowerBounds(shores[items[i].value()], corners)));
        if (!isBeaten) kept.push_back(items[i]);
    }
    return patchOf(min, max, std::move(kept));
}

/// A small cell far from the shore has many candidates only because they are all about as near, as in the
/// middle of a round lagoon. Cutting it further would not part them.
bool ShoreRules::isCrowded(const Patch& patch) const {
    const double reach = 8.0 * (patch.max.x - patch.min.x);
    return patch.items.size() > mostShoresInCell && std::ranges::any_of(patch.items, [&](Item item) {
               const Vec2 way = wayFrom(shores[item.value()], inMillimetres(patch.min));
               return dot(way, way) < reach * reach;
           });
}

}  // namespace baker
