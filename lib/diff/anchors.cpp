#include <fmt/format.h>

#include <map>

#include "diff/island_pair.hpp"
#include "diff/properties.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

/// Metres. Less than this is rounding.
constexpr double leastMove = 0.005;

struct OldAnchor {
    const Anchor* anchor;
    Vec2 position;
    RingPlace followed;  ///< Its stretch of shore, in the new outline's numbers.
};

struct NewAnchor {
    const Anchor* anchor;
    std::optional<Vec2> position;  ///< None when it is skipped.
};

/// For each old anchor, the new one that it is.
using Pairing = std::vector<std::optional<std::size_t>>;

double edgeLength(const Island& island, std::size_t edge) {
    return edge < island.outline().size()
               ? length(offset(island.outline()[edge], after(island.outline(), edge)))
               : 0;
}

class AnchorComparison {
public:
    explicit AnchorComparison(const IslandPair& pair) : pair_(pair) {
        for (std::size_t i = 0; i < pair.before.anchors.size(); ++i) {
            const Anchor& anchor = pair.before.anchors[i];
            old_.push_back({&anchor, planOf(pair.bakedBefore.anchors()[i].position()),
                            pair.match.follow({anchor.edge, anchor.t})});
        }
        for (std::size_t i = 0; i < pair.after.anchors.size(); ++i)
            new_.push_back({&pair.after.anchors[i], planOf(pair.bakedAfter.anchors()[i].position())});
        for (const Anchor& skipped : pair.after.skippedAnchors) new_.push_back({&skipped});
        for (std::size_t i = 0; i < new_.size(); ++i) onEdge_.emplace(new_[i].anchor->edge, i);
    }

    void report(Changes& changes) const {
        const Pairing pairing = bestPairing();
        std::vector<bool> isPaired(new_.size());
        for (std::size_t i = 0; i < old_.size(); ++i) {
            if (pairing[i]) isPaired[*pairing[i]] = true;
            const std::size_t first = changes.size();
            const NewAnchor now = pairing[i] ? new_[*pairing[i]] : NewAnchor{};
            if (now.anchor != nullptr && hasSlid(old_[i], *now.anchor)) {
                changes.push_back(slide(old_[i], now));
            } else if (now.position) {
                reportMove(old_[i], now, changes);
            } else {
                changes.push_back({change::anchorRemoved, pair_.after.id,
                                   subject(*old_[i].anchor) + " is gone", old_[i].position});
            }
            if (changes.size() > first) changes[first].label = old_[i].anchor->type;
        }
        for (std::size_t i = 0; i < new_.size(); ++i) {
            if (!isPaired[i] && new_[i].position)
                changes.push_back({change::anchorAdded,
                                   pair_.after.id,
                                   subject(*new_[i].anchor) + " is new",
                                   {},
                                   new_[i].position,
                                   {},
                                   new_[i].anchor->type});
        }
    }

private:
    enum class Clue { SameShore, SameNumbers };

    std::string subject(const Anchor& anchor) const {
        return fmt::format("the {} on edge {} of {}", anchor.type, anchor.edge, pair_.after.id);
    }

    /// A `t` that was worked out from a .land file is only as good as a millimetre along its edge.
    bool hasT(const Anchor& now, double t, const Anchor& was) const {
        const double shortest =
            std::min(edgeLength(pair_.before, was.edge), edgeLength(pair_.after, now.edge));
        return std::abs(now.t - t) * shortest <= leastMove;
    }

    bool isAt(const Anchor& now, RingPlace place) const {
        return now.edge == place.edge &&
               std::abs(now.t - place.t) * edgeLength(pair_.after, now.edge) <= leastMove;
    }

    void pairBy(Clue clue, Pairing& pairing, std::vector<bool>& isTaken) const {
        for (std::size_t i = 0; i < old_.size(); ++i) {
            const Anchor& was = *old_[i].anchor;
            auto [candidate, end] =
                onEdge_.equal_range(clue == Clue::SameShore ? old_[i].followed.edge : was.edge);
            for (; candidate != end && !pairing[i]; ++candidate) {
                const Anchor& now = *new_[candidate->second].anchor;
                if (isTaken[candidate->second] || now.type != was.type) continue;
                if (clue == Clue::SameShore ? !isAt(now, old_[i].followed) : !hasT(now, was.t, was)) continue;
                pairing[i] = candidate->second;
                isTaken[candidate->second] = true;
            }
        }
    }

    /// Houses on edges 5 and 6 that both slid, and houses that were both mended, leave one where the other
    /// was. So each clue is tried first, and the order that explains more anchors wins. The rest pair up by
    /// type.
    Pairing bestPairing() const {
        const auto attempt = [&](Clue first, Clue second) {
            std::pair found{Pairing(old_.size()), std::vector<bool>(new_.size())};
            for (const Clue clue : {first, second}) pairBy(clue, found.first, found.second);
            return found;
        };
        auto [pairing, isTaken] = std::ranges::max(
            {attempt(Clue::SameShore, Clue::SameNumbers), attempt(Clue::SameNumbers, Clue::SameShore)}, {},
            [](const auto& found) { return std::count(found.second.begin(), found.second.end(), true); });
        std::multimap<std::string_view, std::size_t> free;
        for (std::size_t i = 0; i < new_.size(); ++i) {
            if (!isTaken[i]) free.emplace(new_[i].anchor->type, i);
        }
        for (std::size_t i = 0; i < old_.size(); ++i) {
            const auto first = free.lower_bound(old_[i].anchor->type);
            if (pairing[i] || first == free.end() || first->first != old_[i].anchor->type) continue;
            pairing[i] = first->second;
            free.erase(first);
        }
        return pairing;
    }

    /// Whether its numbers stayed as they were, or were only partly mended, while the shore that they meant
    /// got others.
    bool hasSlid(const OldAnchor& old, const Anchor& now) const {
        const Anchor& was = *old.anchor;
        if (was.at || now.at || isAt(now, old.followed)) return false;
        if (now.edge == was.edge && now.edge != old.followed.edge) return true;
        return now.edge == old.followed.edge && hasT(now, was.t, was) && !hasT(now, old.followed.t, was);
    }

    /// With the fewest digits that keep it within half a millimetre.
    double tidyT(RingPlace place) const {
        double steps = 10;
        while (std::abs(std::round(place.t * steps) / steps - place.t) * edgeLength(pair_.after, place.edge) >
               0.0005)
            steps *= 10;
        return std::round(place.t * steps) / steps;
    }

    Change slide(const OldAnchor& old, const NewAnchor& now) const {
        const Anchor& anchor = *now.anchor;
        Change slid{change::anchorSlid, pair_.after.id, "", old.position, now.position};
        std::vector<std::string> numbers;
        if (anchor.edge != old.followed.edge) {
            slid.fix.push_back({anchor.pointer + "/edge", static_cast<double>(old.followed.edge)});
            numbers.push_back(fmt::format("edge {}", old.followed.edge));
        }
        if (hasT(anchor, old.anchor->t, *old.anchor) && !isAt(anchor, {anchor.edge, old.followed.t})) {
            slid.fix.push_back({anchor.pointer + "/t", tidyT(old.followed)});
            numbers.push_back(fmt::format("t {}", slid.fix.back().value));
        }
        const Vec2 expected = old.position + toMetres(pair_.match.shift());
        slid.message = fmt::format("{} {}; its old place is now at {}", subject(anchor),
                                   now.position ? "slid " + metres(length(*now.position - expected))
                                                : "slid off the outline, and is skipped",
                                   fmt::join(numbers, ", "));
        return slid;
    }

    void reportMove(const OldAnchor& old, const NewAnchor& now, Changes& changes) const {
        const Vec2 way = *now.position - old.position;
        if (length(way) > leastMove && length(way - toMetres(pair_.match.shift())) > leastMove) {
            changes.push_back({change::anchorMoved, pair_.after.id,
                               fmt::format("{} moved {}, to {}", subject(*now.anchor), metres(length(way)),
                                           coordinates(*now.position)),
                               old.position, now.position});
        }
        if (const auto what = propertiesChange(old.anchor->properties, now.anchor->properties))
            changes.push_back({change::anchorChanged, pair_.after.id, subject(*now.anchor) + " " + *what});
    }

    const IslandPair& pair_;
    std::vector<OldAnchor> old_;
    std::vector<NewAnchor> new_;
    std::multimap<std::size_t, std::size_t> onEdge_;  ///< From an edge to the new anchors on it.
};

}  // namespace

void compareAnchors(const IslandPair& pair, Changes& changes) { AnchorComparison(pair).report(changes); }

}  // namespace baker
