// SPDX-License-Identifier: MIT
// The records of the sea as triangles, from the shores out to the limit of the grid. They serve ships of
// every size.
//
// Every corner lies on a wall, which is a side with no triangle across it. Where walls touch, each wedge of
// water has a corner of its own, so that no route slips through the point.
#pragma once

#include <array>
#include <cstdint>

#include <landbake/detail/packed_tree.hpp>
#include <landbake/detail/range.hpp>

namespace landbake::detail {

/// Millimetres, rounded down to the upper half of a float.
struct RoughLength {
    std::uint16_t bits;

    static RoughLength of(double length) {
        return {static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(static_cast<float>(length)) >> 16U)};
    }
    double value() const { return static_cast<double>(std::bit_cast<float>(std::uint32_t{bits} << 16U)); }
};

/// A corner round which the water makes at least a half turn, so that a route can bend there.
struct CapeRecord {
    static constexpr std::uint16_t unbaked = UINT16_MAX;

    std::uint32_t before, after;  ///< Its neighbours along the wall, going with the water on the left.
    std::uint32_t outward;        ///< The triangle round it that is half a turn from the wall to `after`.
    std::uint32_t pocket;         ///< The pocket that has all the triangles round it, or 0.
    /// The tangents that leave it after a turn to the right, and then those after a turn to the left. A cape
    /// that sees very many has none baked, which keeps the file in line with the map.
    std::uint32_t firstTangent;
    std::uint16_t toRight, toLeft;
    RoughLength depth;  ///< From the mouth of its pocket.
    RoughLength room;   ///< A ship with a turning radius up to this meets no other land on its way round.

    bool isBaked() const { return toRight != unbaked; }
};

/// A cape in sight, to which some ship can go straight on, and round which it can then turn.
struct Tangent {
    std::uint32_t bits;

    static Tangent of(std::uint32_t cape, bool turnsRight, std::uint32_t sizes) {
        return {cape << 9U | std::uint32_t{turnsRight} << 8U | sizes};
    }
    std::uint32_t cape() const { return bits >> 9U; }
    bool turnsRight() const { return (bits & 0x100U) != 0; }
    /// A bit for each of the map's clearances, from the lowest, that is set if such a ship keeps off land on
    /// the way.
    std::uint32_t sizes() const { return bits & 0xFFU; }
};

/// What lies across a side of a triangle.
struct Link {
    enum Kind : std::uint32_t { Open, IntoPocket, Wall };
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
    /// A pocket is water with one way in and no island in it, so a route goes far into one only to end there.
    /// The triangles of one pocket have one number, and all others 0.
    std::uint32_t pocket;

    /// Which of its three corners this one is.
    std::uint32_t placeOf(std::uint32_t corner) const {
        return corners[0] == corner ? 0 : corners[1] == corner ? 1 : 2;
    }
};

/// How the corners' distances by sea from landmarks are written.
struct SurveyRecord {
    static constexpr std::size_t mostLandmarks = 16;
    static constexpr std::int16_t farthest = INT16_MAX;

    std::uint32_t landmarks;
    std::uint32_t unit;  ///< Millimetres. A distance is rounded down, and cut to `farthest`.
};

inline std::uint32_t nextOf3(std::uint32_t k) { return (9U >> (2 * k)) & 3U; }
inline std::uint32_t previousOf3(std::uint32_t k) { return (18U >> (2 * k)) & 3U; }

static_assert(sizeof(CapeRecord) == 28 && sizeof(Tangent) == 4 && sizeof(TriangleRecord) == 28 &&
              sizeof(BoxRecord) == 16 && sizeof(SurveyRecord) == 8);

template <template <class> class Array>
struct WaterSections {
    Array<Point> points;      ///< One for each corner.
    Array<CapeRecord> capes;  ///< They are the first corners.
    Array<Tangent> tangents;
    Array<TriangleRecord> triangles;
    Array<BoxRecord> boxes;      ///< A packed tree over the triangles.
    Array<SurveyRecord> survey;  ///< None or one.
    /// From each landmark, a corner at a time, and then `mostLandmarks` to spare.
    Array<std::int16_t> distances;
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

/// The cape is baked.
inline std::span<const Tangent> tangentsFrom(const Water& water, const CapeRecord& cape, bool turnsRight) {
    return water.tangents.subspan(cape.firstTangent + (turnsRight ? 0U : cape.toRight),
                                  turnsRight ? cape.toRight : cape.toLeft);
}

}  // namespace landbake::detail
