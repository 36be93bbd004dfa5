// SPDX-License-Identifier: MIT
#include "fleet/lane.hpp"

namespace landbake::detail {
namespace {

struct Spot {
    Vec2 at;
    double room = 0;
};

/// Moves a point off the shore until it has the room wanted, or is midway to another, by at most `limit`.
Spot movedOffShore(const SeaRoom& sea, Vec2 point, double wanted, double limit) {
    const Room near = sea.at(point);
    double shift = std::min(wanted - near.distance, limit);
    if (shift <= 0) return {point, near.distance};
    double room = sea.at(point + near.away * shift).distance;
    if (room < near.distance + 0.9 * shift) {
        shift = (shift + room - near.distance) / 2;
        room = sea.at(point + near.away * shift).distance;
    }
    return shift > 0 && room > near.distance ? Spot{point + near.away * shift, room}
                                             : Spot{point, near.distance};
}

}  // namespace

void Lane::begin(std::span<const Vec2> route, double exactMetres) {
    cornerCount_ = static_cast<std::uint32_t>(std::min<std::size_t>(route.size(), mostCorners));
    std::copy_n(route.begin(), cornerCount_, corners_.begin());
    isCut_ = route.size() > mostCorners;
    endsExactly_ = exactMetres > 0;
    corner_ = end_ = 0;
    laid_ = 0;
    routeLength_ = 0;
    for (std::size_t i = 1; i < route.size(); ++i) routeLength_ += detail::length(route[i] - route[i - 1]);
    movable_ = routeLength_ - exactMetres;
}

void Lane::extend(std::uint32_t from, const Layout& layout) {
    if (end_ == 0) add(markAt(corners_[0], {1, 0}, layout));
    while (!hasRunOut() && end_ < from + mostMarks) {
        Vec2 way;
        for (double left = layout.build.scale / 2; left > 0 && !hasRunOut();) {
            const Vec2 leg = corners_[corner_ + 1] - corners_[corner_];
            const double run = std::min(detail::length(leg), left);
            if (run > 0) way = unit(leg);
            if (run < left) {
                ++corner_;
            } else {
                corners_[corner_] = corners_[corner_] + way * run;
            }
            left -= run;
            laid_ += run;
        }
        add(markAt(corners_[corner_], way, layout));
    }
}

Lane::Mark Lane::markAt(Vec2 point, Vec2 way, const Layout& layout) const {
    const Build& build = layout.build;
    // It leaves the route, and comes back to it, at a slant.
    const double limit = std::max(std::min(laid_, movable_ - laid_), 0.0) / 2;
    const double passing = build.passingRoom() + layout.widestOther;
    const Spot middle = movedOffShore(layout.sea, point, passing, HUGE_VAL);
    const Spot offShore = movedOffShore(layout.sea, point, build.easyClearance() + layout.caution, limit);
    const double keptRight = std::min({build.passingRoom() * 1.3, limit / 2, offShore.room - build.radius});
    const Vec2 toRight = leftOf(way) * (layout.starboard * std::max(keptRight, 0.0));
    const Spot spot = movedOffShore(
        layout.sea, offShore.at + toRight,
        std::min(offShore.room, build.leastClearance() + 0.2 * build.scale + layout.caution), HUGE_VAL);
    return {spot.at, way, 0, static_cast<float>(spot.room),
            static_cast<float>(std::min(middle.room * 1.01, passing * 1.01))};
}

void Lane::add(Mark mark) {
    if (end_ > 0) {
        Mark& before = marks_[(end_ - 1) % mostMarks];
        const Vec2 step = mark.at - before.at;
        if (step != Vec2{}) before.way = unit(step);
        mark.way = before.way;
        mark.along = before.along + detail::length(step);
    }
    marks_[end_++ % mostMarks] = mark;
    length_ = mark.along;
}

}  // namespace landbake::detail
