#include <fmt/format.h>

#include "base/angles.hpp"
#include "base/wording.hpp"
#include "inspect/diff/anchor_pairing.hpp"
#include "inspect/diff/properties.hpp"

namespace baker {
namespace {

/// Degrees. Less than this comes of rounding an edge's ends.
constexpr double leastTurn = 0.1;

double degreesBetween(Vec2 a, Vec2 b) {
    return std::abs(std::atan2(cross(a, b), dot(a, b))) / radiansInDegree;
}

/// With the fewest digits that keep it within half a millimetre.
double tidyT(const MapIsland& island, RingPlace place) {
    double steps = 10;
    while (std::abs(std::round(place.t * steps) / steps - place.t) * edgeLength(island, place.edge) > 0.0005)
        steps *= 10;
    return std::round(place.t * steps) / steps;
}

/// The numbers that stayed as they were, while the shore that they meant got others. One that the designer
/// changed to anything else was meant.
std::vector<Edit> slideFix(const IslandPair& islands, const OldAnchor& old, const MapAnchor& now) {
    const MapAnchor& was = *old.anchor;
    const RingPlace followed = old.followed;
    if (was.isByPosition || now.isByPosition || (now.edge != was.edge && now.edge != followed.edge))
        return {};
    std::vector<Edit> fix;
    if (now.edge != followed.edge) fix.push_back({now.pointer + "/edge", static_cast<double>(followed.edge)});
    if (keepsT(islands, now, was) && !isAt(islands, {.edge = followed.edge, .t = now.t}, followed))
        fix.push_back({now.pointer + "/t", tidyT(islands.after, followed)});
    return fix;
}

/// The distance is infinite for an anchor that is skipped.
std::string slideWords(const std::vector<Edit>& fix, double distance) {
    std::vector<std::string> numbers;
    numbers.reserve(fix.size());
    for (const Edit& edit : fix) numbers.push_back(fmt::format("{} {}", edit.key(), edit.value));
    return fmt::format("slid {}; its old place is now at {}",
                       distance < Box::far ? metres(distance) : "off the outline, and is skipped",
                       fmt::join(numbers, ", "));
}

void compareAnchor(const IslandPair& islands, const AnchorPair& pair, Changes& changes) {
    const std::optional<Vec2> from = pair.before ? std::optional(pair.before->position) : std::nullopt;
    const std::optional<Vec2> to = pair.after ? pair.after->position : std::nullopt;
    const MapAnchor& anchor = to || !pair.before ? *pair.after->anchor : *pair.before->anchor;
    const auto changeOf = [&](ChangeKind kind, const std::string& what, std::vector<Edit> fix = {}) {
        const std::string where = anchor.isFree() ? "at " + coordinates(toMetres(anchor.at))
                                                  : fmt::format("on edge {}", anchor.edge);
        return Change{kind,
                      islands.after.id,
                      fmt::format("the {} {} of {} {}", anchor.type, where, islands.after.id, what),
                      from,
                      to,
                      std::move(fix),
                      anchor.type};
    };
    if (!from) {
        if (to) changes.push_back(changeOf(change::anchorAdded, "is new"));
        return;
    }
    const double onIsland = to ? length(*to - *from - toMetres(islands.match.shift())) : Box::far;
    // A .land file does not say how an anchor was placed, so the numbers of one that stayed may mislead.
    const bool maySlide = pair.after && onIsland > leastMove;
    const std::vector<Edit> fix =
        maySlide ? slideFix(islands, *pair.before, *pair.after->anchor) : std::vector<Edit>();
    if (!fix.empty()) {
        changes.push_back(changeOf(change::anchorSlid, slideWords(fix, onIsland), fix));
    } else if (!to) {
        changes.push_back(changeOf(change::anchorRemoved, "is gone"));
    } else if (std::min(length(*to - *from), onIsland) > leastMove) {
        changes.push_back(
            changeOf(change::anchorMoved,
                     fmt::format("moved {}, to {}", metres(length(*to - *from)), coordinates(*to))));
    } else if (const double turn = degreesBetween(pair.before->forward, pair.after->forward);
               turn >= leastTurn) {
        changes.push_back(changeOf(change::anchorChanged, fmt::format("turned {:.1f} degrees", turn)));
    }
    if (const auto what = membersChange("properties", pair.before->anchor->properties, anchor.properties))
        changes.push_back(changeOf(change::anchorChanged, *what));
}

}  // namespace

void compareAnchors(const IslandPair& pair, Changes& changes) {
    for (const AnchorPair& anchors : pairAnchors(pair)) compareAnchor(pair, anchors, changes);
}

}  // namespace baker
