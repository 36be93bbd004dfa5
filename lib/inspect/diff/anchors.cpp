#include <fmt/format.h>

#include "base/angles.hpp"
#include "base/wording.hpp"
#include "inspect/diff/anchor_pairing.hpp"
#include "inspect/diff/comparisons.hpp"

namespace baker {
namespace {

/// Degrees. Less than this comes of rounding an edge's ends.
constexpr double leastTurn = 0.1;

double degreesBetween(Vec2 a, Vec2 b) {
    return std::abs(std::atan2(cross(a, b), dot(a, b))) / radiansInDegree;
}

/// With the fewest digits that keep it within half a millimetre.
double tidyT(const IslandVersion& island, RingPlace place) {
    double steps = 10;
    while (std::abs(std::round(place.t * steps) / steps - place.t) * edgeLength(island, place.edge) > 0.0005)
        steps *= 10;
    return std::round(place.t * steps) / steps;
}

/// The numbers that stayed as they were, while the shore that they meant got others. One that the designer
/// changed to anything else was meant.
std::vector<Edit> slideFix(const IslandPair& islands, const AnchorVersion& was, const AnchorVersion& now) {
    const RingPlace followed = islands.match.follow(was.place);
    const std::size_t edge = now.place.edge;
    if (was.isByPosition() || now.isByPosition() || (edge != was.place.edge && edge != followed.edge))
        return {};
    std::vector<Edit> fix;
    if (edge != followed.edge) fix.push_back({now.pointer + "/edge", static_cast<double>(followed.edge)});
    if (keepsT(islands, now.place, was.place) && !isAt(islands, {followed.edge, now.place.t}, followed))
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
    const std::optional<Vec2> from = pair.before ? pair.before->position : std::nullopt;
    const std::optional<Vec2> to = pair.after ? pair.after->position : std::nullopt;
    const AnchorVersion& anchor = to || !pair.before ? *pair.after : *pair.before;
    const auto report = [&](ChangeKind kind, const std::string& what, std::vector<Edit> fix = {}) {
        const std::string where = anchor.source != nullptr && anchor.source->isFree()
                                      ? "at " + coordinates(toMetres(anchor.source->at))
                                      : fmt::format("on edge {}", anchor.place.edge);
        changes.push_back(
            {.kind = kind,
             .island = islands.after.id(),
             .message = fmt::format("the {} {} of {} {}", anchor.type, where, islands.after.id(), what),
             .from = from,
             .to = to,
             .fix = std::move(fix),
             .label = std::string(anchor.type)});
    };
    if (!from) {
        if (to) report(change::anchorAdded, "is new");
        return;
    }
    const double onIsland = to ? length(*to - *from - toMetres(islands.match.shift())) : Box::far;
    // A .land file does not say how an anchor was placed, so the numbers of one that stayed may mislead.
    const bool maySlide = pair.after && onIsland > leastMove;
    const std::vector<Edit> fix =
        maySlide ? slideFix(islands, *pair.before, *pair.after) : std::vector<Edit>();
    if (!fix.empty()) {
        report(change::anchorSlid, slideWords(fix, onIsland), fix);
    } else if (!to) {
        report(change::anchorRemoved, "is gone");
    } else if (std::min(length(*to - *from), onIsland) > leastMove) {
        report(change::anchorMoved,
               fmt::format("moved {}, to {}", metres(length(*to - *from)), coordinates(*to)));
    } else if (const double turn = degreesBetween(pair.before->forward, pair.after->forward);
               turn >= leastTurn) {
        report(change::anchorChanged, fmt::format("turned {:.1f} degrees", turn));
    }
    if (const auto what = membersChange("properties", pair.before->properties, anchor.properties))
        report(change::anchorChanged, *what);
}

}  // namespace

void compareAnchors(const IslandPair& pair, Changes& changes) {
    for (const AnchorPair& anchors : pairAnchors(pair)) compareAnchor(pair, anchors, changes);
}

}  // namespace baker
