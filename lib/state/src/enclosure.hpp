// SPDX-License-Identifier: MIT
// Whether land and walls part two points, for a ship of any size. The baked waters are only for some sizes,
// and have no walls but those of a mask. Lengths are millimetres.
#pragma once

#include <map>
#include <vector>

#include <landbake/detail/format.hpp>

namespace landbake::detail {

class Enclosures {
public:
    /// `isWall` is for each feature, and `radius` is the ship's.
    Enclosures(const Tables& tables, std::vector<bool> isWall, std::int64_t radius);

    /// Whether a point is on no land, and in no wall.
    bool isAfloat(Point at) const;
    /// Whether a ship can neither sail nor be ferried between two points that are afloat. One that is too
    /// large for either point counts as the largest that is not.
    bool part(Point from, Point to) const;

private:
    /// An edge of land or of a wall, or the centre of a round wall, and all within `thickness` of it.
    struct Piece {
        std::uint64_t id = 0;
        Point from, to;
        std::int64_t thickness = 0;
    };

    /// Each that is within `reach` of a segment, and some more.
    std::vector<Piece> piecesNear(Point from, Point to, std::int64_t reach) const;
    /// A hazard's outline, with a gap wherever a mover may carry the ship over it.
    std::vector<Piece> outlineBetweenFerries(std::uint32_t hazard) const;
    /// Up to the ship's radius.
    double roomAt(Point at) const;

    const Tables& tables_;
    std::vector<bool> isWall_;
    std::int64_t radius_;
    std::map<std::uint32_t, std::vector<Piece>> breached_;  ///< For each hazard that a mover crosses.
};

}  // namespace landbake::detail
