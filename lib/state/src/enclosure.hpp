// SPDX-License-Identifier: MIT
// Whether land and walls part two points, for a ship of any size. The baked waters are only for some sizes,
// and have no walls but those of a mask. Lengths are millimetres.
#pragma once

#include <vector>

#include <landbake/detail/format.hpp>

namespace landbake::detail {

class Enclosures {
public:
    /// `isWall` is for each feature.
    Enclosures(const Tables& tables, std::vector<bool> isWall)
        : tables_(tables), isWall_(std::move(isWall)) {}

    /// Whether a point is on no land, and in no wall.
    bool isAfloat(Point at) const;
    /// Whether a ship can neither sail nor be ferried between two points that are afloat. One that is too
    /// large for either point counts as the largest that is not.
    bool part(Point from, Point to, std::int64_t radius) const;

private:
    /// An edge of land or of a wall, or the centre of a round wall, and all within `thickness` of it.
    struct Piece {
        std::uint64_t id = 0;
        Point from, to;
        std::int64_t thickness = 0;
    };

    /// Each that is within `reach` of a segment, and some more.
    std::vector<Piece> piecesNear(Point from, Point to, std::int64_t reach) const;
    double roomAt(Point at, std::int64_t most) const;

    const Tables& tables_;
    std::vector<bool> isWall_;
};

}  // namespace landbake::detail
