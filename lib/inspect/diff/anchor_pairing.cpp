#include "inspect/diff/anchor_pairing.hpp"

#include <map>
#include <tuple>

namespace baker {
namespace {

class AnchorPairer {
public:
    explicit AnchorPairer(const IslandPair& islands) : islands_(islands) {
        for (std::size_t i = 0; i < islands.before.anchors.size(); ++i) {
            const MapAnchor& anchor = islands.before.anchors[i];
            old_.push_back({&anchor, planOf(islands.bakedBefore.anchors()[i].position()),
                            islands.match.follow({anchor.edge, anchor.t}),
                            islands.bakedBefore.anchors()[i].forward()});
        }
        for (std::size_t i = 0; i < islands.after.anchors.size(); ++i)
            new_.push_back({&islands.after.anchors[i], planOf(islands.bakedAfter.anchors()[i].position()),
                            islands.bakedAfter.anchors()[i].forward()});
        for (const MapAnchor& skipped : islands.after.skippedAnchors) new_.push_back({&skipped});
        for (std::size_t i = 0; i < new_.size(); ++i) onEdge_.emplace(new_[i].anchor->edge, i);
    }

    std::vector<AnchorPair> pair() const {
        // Houses on edges 5 and 6 that both slid, and houses that were both mended, each leave one where the
        // other was. So both clues get to go first, and the order that explains more anchors wins.
        const Pairing byShore = pairBy({Clue::SameShore, Clue::SameNumbers});
        const Pairing byNumbers = pairBy({Clue::SameNumbers, Clue::SameShore});
        Pairing pairing = byNumbers.count > byShore.count ? byNumbers : byShore;
        while (pairNearest(pairing)) continue;

        std::vector<AnchorPair> pairs;
        for (std::size_t was = 0; was < old_.size(); ++was)
            pairs.push_back(
                {old_[was], pairing.newOf[was] ? std::optional(new_[*pairing.newOf[was]]) : std::nullopt});
        for (std::size_t now = 0; now < new_.size(); ++now) {
            if (!pairing.isTaken[now]) pairs.push_back({std::nullopt, new_[now]});
        }
        return pairs;
    }

private:
    enum class Clue { SameShore, SameNumbers };

    struct Pairing {
        std::vector<std::optional<std::size_t>> newOf;  ///< For each old anchor.
        std::vector<bool> isTaken;                      ///< For each new one.
        std::size_t count = 0;

        void join(std::size_t was, std::size_t now) {
            newOf[was] = now;
            isTaken[now] = true;
            ++count;
        }
    };

    bool canJoin(const Pairing& pairing, std::size_t was, std::size_t now) const {
        return !pairing.newOf[was] && !pairing.isTaken[now] &&
               old_[was].anchor->type == new_[now].anchor->type;
    }

    Pairing pairBy(std::initializer_list<Clue> clues) const {
        Pairing pairing{std::vector<std::optional<std::size_t>>(old_.size()), std::vector<bool>(new_.size())};
        for (const Clue clue : clues) {
            for (std::size_t was = 0; was < old_.size(); ++was) pairOne(clue, was, pairing);
        }
        return pairing;
    }

    void pairOne(Clue clue, std::size_t was, Pairing& pairing) const {
        const OldAnchor& old = old_[was];
        auto [candidate, end] =
            onEdge_.equal_range(clue == Clue::SameShore ? old.followed.edge : old.anchor->edge);
        for (; candidate != end && !pairing.newOf[was]; ++candidate) {
            const MapAnchor& now = *new_[candidate->second].anchor;
            const bool fits = clue == Clue::SameShore ? isAt(islands_, now, old.followed)
                                                      : keepsT(islands_, now, *old.anchor);
            if (fits && canJoin(pairing, was, candidate->second)) pairing.join(was, candidate->second);
        }
    }

    /// Each old anchor that is left claims the nearest new one of its type, and the nearest claims are met
    /// first. Returns whether there were any.
    bool pairNearest(Pairing& pairing) const {
        using Claim = std::tuple<double, std::size_t, std::size_t>;
        std::vector<Claim> claims;
        for (std::size_t was = 0; was < old_.size(); ++was) {
            const Vec2 expected = old_[was].position + toMetres(islands_.match.shift());
            std::optional<Claim> nearest;
            for (std::size_t now = 0; now < new_.size() && !pairing.newOf[was]; ++now) {
                if (!canJoin(pairing, was, now)) continue;
                const Claim claim{new_[now].position ? length(*new_[now].position - expected) : Box::far, was,
                                  now};
                nearest = std::min(claim, nearest.value_or(claim));
            }
            if (nearest) claims.push_back(*nearest);
        }
        std::ranges::sort(claims);
        for (const auto& [distance, was, now] : claims) {
            if (canJoin(pairing, was, now)) pairing.join(was, now);
        }
        return !claims.empty();
    }

    const IslandPair& islands_;
    std::vector<OldAnchor> old_;
    std::vector<NewAnchor> new_;
    std::multimap<std::size_t, std::size_t> onEdge_;  ///< From an edge to the new anchors on it.
};

}  // namespace

std::vector<AnchorPair> pairAnchors(const IslandPair& islands) { return AnchorPairer(islands).pair(); }

double edgeLength(const MapIsland& island, std::size_t edge) {
    return edge < island.outline().size() ? lengthOf(island.outline(), edge) : 0;
}

bool isAt(const IslandPair& islands, const MapAnchor& now, RingPlace place) {
    return now.edge == place.edge &&
           std::abs(now.t - place.t) * edgeLength(islands.after, now.edge) <= leastMove;
}

bool keepsT(const IslandPair& islands, const MapAnchor& now, const MapAnchor& was) {
    const double shorter =
        std::min(edgeLength(islands.before, was.edge), edgeLength(islands.after, now.edge));
    return std::abs(now.t - was.t) * shorter <= leastMove;
}

}  // namespace baker
