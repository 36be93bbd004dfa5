// Filled areas of a drawing, in its own units, which may be of any size. Every number is finite.
#pragma once

#include <span>
#include <vector>

#include "geometry/box_tree.hpp"

namespace baker {

/// A closed loop.
using Contour = std::vector<Vec2>;
/// An outline, then its holes.
using FilledPiece = std::vector<Contour>;
/// Its pieces do not overlap, but may touch.
using FilledArea = std::vector<FilledPiece>;

enum class FillRule { NonZero, EvenOdd };

/// The contours may cross themselves and each other.
FilledArea filledBy(std::span<const Contour> contours, FillRule rule);

enum class Combination { Either, Both, FirstOnly };

/// The pieces of either argument may overlap each other.
FilledArea combined(const FilledArea& first, const FilledArea& second, Combination how);

std::vector<Contour> contoursOf(const FilledArea& pieces);
Box boxRound(std::span<const Contour> contours);
Box boxRound(const FilledArea& pieces);
double coveredArea(const FilledArea& pieces);

/// The edges of some contours, searched by place. Each search adds the edges that it tries to `steps`.
class ContourIndex {
public:
    explicit ContourIndex(std::span<const Contour> contours);

    /// Whether the point is inside an odd number of the contours.
    bool surrounds(Vec2 point, std::size_t& steps) const;

    /// How many edges cross the segment. One that only touches it does not count.
    std::size_t crossings(Vec2 from, Vec2 to, std::size_t& steps) const;

    /// Whether any edge crosses or touches the segment.
    bool meets(Vec2 from, Vec2 to, std::size_t& steps) const;

private:
    std::vector<std::pair<Vec2, Vec2>> edges_;
    BoxTree tree_;
};

}  // namespace baker
