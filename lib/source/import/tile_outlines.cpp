#include "source/import/tile_outlines.hpp"

#include <fmt/format.h>

#include <map>

#include "base/wording.hpp"

namespace baker {
namespace {

using TileRing = std::vector<Vec2>;

constexpr std::size_t mostShoreSides = 1'000'000;

/// Gathers the rings of one group of cells after another.
class ShoreTracer {
public:
    ShoreTracer(const TileField& land, const TileGrid& grid, const std::string& pointer)
        : land_(land),
          grid_(grid),
          pointer_(pointer),
          isMet_(land.values.size()),
          traced_(land.values.size()) {}

    /// Each ring has a vertex at every corner of a cell on it.
    std::vector<DrawnPolygon> trace() {
        std::vector<DrawnPolygon> polygons;
        for (std::size_t index = 0; index < land_.values.size(); ++index) {
            if (land_.values[index] != 0 && !isMet_[index]) polygons.push_back(groupAt(land_.cellAt(index)));
        }
        return polygons;
    }

private:
    DrawnPolygon groupAt(TileCell seed) {
        DrawnPolygon rings;
        isMet_[land_.indexOf(seed)] = true;
        for (std::vector<TileCell> pending{seed}; !pending.empty();) {
            const TileCell cell = pending.back();
            pending.pop_back();
            for (std::size_t index = 0; index < grid_.sideCount(); ++index) {
                const TileCell next = grid_.across({cell, index}).cell;
                if (land_.at(next) == 0) {
                    if ((traced_[land_.indexOf(cell)] >> index & 1) == 0)
                        rings.push_back(ringFrom({cell, index}));
                } else if (!isMet_[land_.indexOf(next)]) {
                    isMet_[land_.indexOf(next)] = true;
                    pending.push_back(next);
                }
            }
        }
        std::iter_swap(rings.begin(), std::ranges::max_element(rings, {}, breadthOf));
        return rings;
    }

    static double breadthOf(const TileRing& ring) {
        const auto [least, most] = std::ranges::minmax(ring, {}, &Vec2::x);
        return most.x - least.x;
    }

    TileRing ringFrom(TileGrid::Side first) {
        TileRing ring;
        TileGrid::Side side = first;
        do {
            countSide();
            traced_[land_.indexOf(side.cell)] |= static_cast<std::uint8_t>(1U << side.index);
            ring.push_back(grid_.startOf(side));
            // Round the corner, through the land that shares it, to the next side that has water across it.
            for (;; side = grid_.across(side)) {
                side.index = (side.index + 1) % grid_.sideCount();
                if (land_.at(grid_.across(side).cell) == 0) break;
            }
        } while (side != first);
        return ring;
    }

    void countSide() {
        if (++sides_ <= mostShoreSides) return;
        throw ImportFault{{code::limit,
                           {pointer_},
                           fmt::format("the shores of these tiles have more than the limit of {} sides",
                                       grouped(mostShoreSides)),
                           "check that --water names all the water, or split the map into several"}};
    }

    const TileField& land_;
    const TileGrid& grid_;
    const std::string& pointer_;
    std::vector<bool> isMet_;
    std::vector<std::uint8_t> traced_;  ///< For each cell, a bit for each side that is on a ring.
    std::size_t sides_ = 0;
};

Vec2 neighbourOf(const TileRing& ring, std::size_t index, bool isNext) {
    return ring[(index + (isNext ? 1 : ring.size() - 1)) % ring.size()];
}

/// Cuts each corner that passes `test`, from a share of the way along each of its edges.
template <class Test>
TileRing withCornersCut(const TileRing& ring, double share, const Test& test) {
    TileRing cut;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (!test(ring[i])) {
            cut.push_back(ring[i]);
            continue;
        }
        for (const bool isNext : {false, true})
            cut.push_back(lerp(ring[i], neighbourOf(ring, i, isNext), share));
    }
    return cut;
}

/// Cells that meet only at a corner are drawn apart there.
void partAtCorners(std::vector<DrawnPolygon>& polygons) {
    std::map<std::pair<double, double>, int> visits;
    for (const DrawnPolygon& polygon : polygons) {
        for (const TileRing& ring : polygon) {
            for (const Vec2 corner : ring) ++visits[{corner.x, corner.z}];
        }
    }
    const auto isShared = [&](Vec2 corner) { return visits.at({corner.x, corner.z}) > 1; };
    for (DrawnPolygon& polygon : polygons) {
        for (TileRing& ring : polygon) ring = withCornersCut(ring, 1.0 / 16, isShared);
    }
}

/// Taubin's smoothing, which does not shrink a ring, of the middles of its sides. Each stays so near to its
/// side that no channel closes.
TileRing smoothedShore(const TileRing& corners) {
    constexpr int passes = 16;
    constexpr double leeway = 0.3;  // A fraction of a side's length.
    TileRing middles;
    for (std::size_t i = 0; i < corners.size(); ++i)
        middles.push_back(lerp(corners[i], neighbourOf(corners, i, true), 0.5));
    TileRing ring = middles;
    for (int pass = 0; pass < passes; ++pass) {
        const TileRing before = ring;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 between = lerp(neighbourOf(before, i, false), neighbourOf(before, i, true), 0.5);
            const Vec2 moved = lerp(before[i], between, pass % 2 == 0 ? 0.5 : -0.53) - middles[i];
            const double most = 2 * leeway * length(middles[i] - corners[i]);
            ring[i] = middles[i] + (length(moved) > most ? unit(moved) * most : moved);
        }
    }
    // A lone tile would dwindle to a speck.
    constexpr std::size_t fewSides = 12;
    return withCornersCut(
        corners.size() <= fewSides ? withCornersCut(corners, 0.25, [](Vec2) { return true; }) : ring, 0.25,
        [](Vec2) { return true; });
}

TileRing withoutStraightRuns(const TileRing& ring) {
    constexpr double leastTurn = 1e-6;  // Radians.
    TileRing kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 in = ring[i] - neighbourOf(ring, i, false);
        const Vec2 out = neighbourOf(ring, i, true) - ring[i];
        if (std::abs(cross(in, out)) > leastTurn * length(in) * length(out)) kept.push_back(ring[i]);
    }
    return kept;
}

}  // namespace

std::vector<DrawnPolygon> outlinesOf(const TileField& land, const TileGrid& grid, bool isSmooth,
                                     const std::string& pointer) {
    std::vector<DrawnPolygon> polygons = ShoreTracer(land, grid, pointer).trace();
    if (!isSmooth) partAtCorners(polygons);
    for (DrawnPolygon& polygon : polygons) {
        for (TileRing& ring : polygon) ring = withoutStraightRuns(isSmooth ? smoothedShore(ring) : ring);
    }
    return polygons;
}

}  // namespace baker
