// SPDX-License-Identifier: MIT
// The records of the water that a ship of one size can sail, as triangles out to the limit of the grid.
//
// Every corner lies on a wall, which is a side with no triangle across it. Where walls touch, each wedge of
// water has a corner of its own, so that no route slips through the point.
//
// A map with barriers or hazards has a second, gated, water for each size. Its sides also follow their
// outlines, and their margins at one clearance, so it has corners in open water too. It has no tangents.
#pragma once

#include <array>
#include <cstdint>

#include <landbake/detail/packed_tree.hpp>
#include <landbake/detail/range.hpp>

namespace landbake::detail {

struct CornerRecord {
    static constexpr std::uint32_t noPocket = UINT32_MAX;
    static constexpr std::uint16_t unbaked = UINT16_MAX;

    /// Its neighbours along the wall, going with the water on the left. Both are the corner itself where
    /// the water makes less than a half turn round it, since no shortest route bends there.
    std::uint32_t before, after;
    /// For a corner within a pocket, the triangle round it that is nearest to the way out.
    std::uint32_t pocket;
    /// The triangle round it that is half a turn from the wall to `after`, where a route can bend.
    std::uint32_t outward;
    /// The tangents that leave it after a turn to the right, and then those after a turn to the left. On a
    /// large map some corners have none baked, which keeps the file in line with the map.
    std::uint32_t firstTangent;
    std::uint16_t toRight, toLeft;

    bool isBaked() const { return toRight != unbaked; }
};

/// The end of a straight line that grazes a corner.
struct Tangent {
    std::uint32_t bits;

    static Tangent of(std::uint32_t corner, bool turnsRight) {
        return {corner << 1U | std::uint32_t{turnsRight}};
    }
    std::uint32_t corner() const { return bits >> 1U; }
    /// Whether the wall is on its right.
    bool turnsRight() const { return (bits & 1U) != 0; }
};

/// What lies across a side of a triangle. A pocket is water with one way in and no island in it: a route
/// enters one only to end there.
struct Link {
    enum Kind : std::uint32_t { Open, OutOfPocket, IntoPocket, Wall };
    std::uint32_t bits;

    static Link of(Kind kind, std::uint32_t triangle, std::uint32_t side) {
        return {triangle << 4U | side << 2U | kind};
    }
    Kind kind() const { return static_cast<Kind>(bits & 3U); }
    std::uint32_t triangle() const { return bits >> 4U; }
    /// Which side of that triangle this one is.
    std::uint32_t side() const { return bits >> 2U & 3U; }
};

struct TriangleRecord {
    std::array<std::uint32_t, 3> corners;  ///< Counter-clockwise. Side k runs from corner k to the next.
    std::array<Link, 3> across;
    std::uint32_t basin;  ///< Triangles that water joins have one number.

    /// Which of its three corners this one is.
    std::uint32_t placeOf(std::uint32_t corner) const {
        return corners[0] == corner ? 0 : corners[1] == corner ? 1 : 2;
    }
};

inline std::uint32_t nextOf3(std::uint32_t k) { return (9U >> (2 * k)) & 3U; }
inline std::uint32_t previousOf3(std::uint32_t k) { return (18U >> (2 * k)) & 3U; }

/// The water of one clearance. Indices within its records count from the starts of these ranges.
struct WaterRecord {
    Range corners;  ///< And their points.
    Range tangents, triangles, boxes;
};

/// A side of a gated water that has a feature, or its margin, on the left. It is listed under the corner that
/// it leaves. The corner that it comes to lists it too, as a side from there to itself.
struct GateRecord {
    enum Kind : std::uint32_t { Margin, Back, Front };
    std::uint32_t to, feature;
    Kind kind;
    friend auto operator<=>(const GateRecord&, const GateRecord&) = default;
};

struct GatedWaterRecord {
    WaterRecord water;
    Range firstGates;  ///< For each corner, and one more for the end.
    Range gates;
};

static_assert(sizeof(CornerRecord) == 24 && sizeof(Tangent) == 4 && sizeof(TriangleRecord) == 28 &&
              sizeof(BoxRecord) == 16 && sizeof(WaterRecord) == 32 && sizeof(GateRecord) == 12 &&
              sizeof(GatedWaterRecord) == 48);

template <template <class> class Array>
struct WaterSections {
    Array<Point> points;  ///< One for each corner. They are apart because most steps need nothing else.
    Array<CornerRecord> corners;
    Array<Tangent> tangents;
    Array<TriangleRecord> triangles;
    Array<BoxRecord> boxes;  ///< A packed tree over the triangles.
};
using Water = WaterSections<ConstSpan>;

/// Whether `test(index)` holds for any triangle that may meet `area`.
template <class Test>
bool anyTriangleNear(const Water& water, BoxRecord area, Test test) {
    return anyNear(water.boxes, water.triangles.size(), area, test);
}

inline Point cornerOf(const Water& water, const TriangleRecord& triangle, std::uint32_t k) {
    return water.points[triangle.corners[k]];
}

/// The corner is baked.
inline std::span<const Tangent> tangentsFrom(const Water& water, const CornerRecord& corner,
                                             bool turnsRight) {
    return water.tangents.subspan(corner.firstTangent + (turnsRight ? 0U : corner.toRight),
                                  turnsRight ? corner.toRight : corner.toLeft);
}

}  // namespace landbake::detail
