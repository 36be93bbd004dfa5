// SPDX-License-Identifier: MIT
#pragma once

#include <array>

#include "fleet/motion.hpp"
#include "fleet/sea_room.hpp"

namespace landbake::detail {

/// The line that a ship means to sail: its route, moved to starboard and off the shore where there is room.
/// It is a row of marks, which are laid a stretch ahead of the ship as it goes. Metres.
class Lane {
public:
    static constexpr std::uint32_t mostCorners = 96, mostMarks = 64;

    struct Mark {
        Vec2 at;
        Vec2 way;  ///< The unit vector toward the next.
        double along = 0;
        float room = 0;       ///< From land and hindrances.
        float halfWidth = 0;  ///< Of the water there, up to what two ships need to pass.
    };
    /// The point of the lane that is abreast of a ship.
    struct Place {
        std::uint32_t mark = 0;
        double along = 0, aside = 0;
    };
    /// What the marks depend on, besides the route.
    struct Layout {
        const Build& build;
        const SeaRoom& sea;
        double caution;      ///< As `Ship::caution` gives it.
        double starboard;    ///< 1 where that is `leftOf` a heading, or else -1.
        double widestOther;  ///< The greatest `Build::passingRoom` in the fleet.
    };

    /// Takes as much of a route as it can hold. Its last `exactMetres` are not moved, and a ship that
    /// follows those stops abreast of their end.
    void begin(std::span<const Vec2> route, double exactMetres = 0);
    void clear() { cornerCount_ = end_ = 0; }
    /// Lays marks for as far as it can while it keeps those from this one on.
    void extend(std::uint32_t from, const Layout& layout);

    bool isEmpty() const { return end_ == 0; }
    /// Whether its last mark is the route's end.
    bool isWhole() const { return !isCut_ && hasRunOut(); }
    bool endsExactly() const { return endsExactly_; }
    /// Whether it has laid marks along all of the route that it holds.
    bool hasRunOut() const { return corner_ + 1 >= cornerCount_; }
    /// Marks are numbered from the route's start.
    std::uint32_t end() const { return end_; }
    const Mark& operator[](std::uint32_t number) const { return marks_[number % mostMarks]; }
    /// About how far a ship has to go to the route's end.
    double leftFrom(Place place) const { return length_ - place.along + routeLength_ - laid_; }
    /// To the last mark.
    double length() const { return length_; }
    const Mark& last() const { return (*this)[end_ - 1]; }
    /// The corners of the route beyond the last mark.
    std::span<const Vec2> cornersLeft() const {
        return std::span(corners_).subspan(corner_, cornerCount_ - corner_);
    }

    /// Never before the mark `from`.
    Place placeOf(Vec2 ship, std::uint32_t from) const {
        for (; from + 2 < end_; ++from) {
            const Mark& next = (*this)[from + 1];
            if (dot(ship - next.at, next.way + (*this)[from].way) <= 0) break;
        }
        const Mark& mark = (*this)[from];
        return {from, mark.along + dot(ship - mark.at, mark.way), cross(mark.way, ship - mark.at)};
    }
    /// The point that lies this far along, from the mark `from` on. Beyond the last mark it is that mark, or
    /// in line with an exact end.
    Vec2 pointAt(double along, std::uint32_t from) const {
        if (along >= length_) return last().at + last().way * (endsExactly_ ? along - length_ : 0);
        while ((*this)[from + 1].along < along) ++from;
        return (*this)[from].at + (*this)[from].way * (along - (*this)[from].along);
    }

private:
    Mark markAt(Vec2 point, Vec2 way, const Layout& layout) const;
    void add(Mark mark);

    std::uint32_t end_ = 0;
    bool endsExactly_ = false;
    double length_ = 0;
    std::array<Mark, mostMarks> marks_;

    /// The route. The corner before the last mark is moved up to that mark's place on it.
    std::array<Vec2, mostCorners> corners_;
    std::uint32_t corner_ = 0, cornerCount_ = 0;
    bool isCut_ = false;
    /// The metres of the route: all, those that have marks, and those that may be moved.
    double routeLength_ = 0, laid_ = 0, movable_ = 0;
};

}  // namespace landbake::detail
