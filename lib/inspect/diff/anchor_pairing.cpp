#include "inspect/diff/anchor_pairing.hpp"

#include <map>
#include <tuple>

namespace baker {
namespace {

std::vector<AnchorVersion> anchorsOf(const IslandVersion& island) {
    std::vector<AnchorVersion> anchors;
    for (const landbake::Anchor view : island.view.anchors()) {
        const MapAnchor* source =
            island.source != nullptr ? &island.source->anchors[anchors.size()] : nullptr;
        // It stands straight behind its shore point, unless it is free or was moved onto the ground.
        const double t = source != nullptr ? source->t
                                           : nearestAlong(planOf(view.position()),
                                                          toMetres(island.outline().at(view.edge())),
                                                          toMetres(after(island.outline(), view.edge())));
        anchors.push_back({.type = view.type(),
                           .properties = view.properties(),
                           .place = {view.edge(), t},
                           .position = planOf(view.position()),
                           .forward = view.forward(),
                           .pointer = source != nullptr
                                          ? source->pointer
                                          : island.pointer() + "/anchors/" + std::to_string(anchors.size()),
                           .source = source});
    }
    return anchors;
}

class AnchorPairer {
public:
    explicit AnchorPairer(const IslandPair& islands)
        : islands_(islands), old_(anchorsOf(islands.before)), new_(anchorsOf(islands.after)) {
        if (islands.after.source != nullptr) {
            for (const MapAnchor& skipped : islands.after.source->skippedAnchors)
                new_.push_back({.type = skipped.type,
                                .properties = skipped.properties,
                                .place = {skipped.edge, skipped.t},
                                .pointer = skipped.pointer,
                                .source = &skipped});
        }
        for (std::size_t i = 0; i < new_.size(); ++i) onEdge_.emplace(new_[i].place.edge, i);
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
        return !pairing.newOf[was] && !pairing.isTaken[now] && old_[was].type == new_[now].type;
    }

    Pairing pairBy(std::initializer_list<Clue> clues) const {
        Pairing pairing{std::vector<std::optional<std::size_t>>(old_.size()), std::vector<bool>(new_.size())};
        for (const Clue clue : clues) {
            for (std::size_t was = 0; was < old_.size(); ++was) pairOne(clue, was, pairing);
        }
        return pairing;
    }

    void pairOne(Clue clue, std::size_t was, Pairing& pairing) const {
        const RingPlace old = old_[was].place;
        const RingPlace sought = clue == Clue::SameShore ? islands_.match.follow(old) : old;
        auto [candidate, end] = onEdge_.equal_range(sought.edge);
        for (; candidate != end && !pairing.newOf[was]; ++candidate) {
            const RingPlace now = new_[candidate->second].place;
            const bool fits =
                clue == Clue::SameShore ? isAt(islands_, now, sought) : keepsT(islands_, now, old);
            if (fits && canJoin(pairing, was, candidate->second)) pairing.join(was, candidate->second);
        }
    }

    /// Each old anchor that is left claims the nearest new one of its type, and the nearest claims are met
    /// first. Returns whether there were any.
    bool pairNearest(Pairing& pairing) const {
        using Claim = std::tuple<double, std::size_t, std::size_t>;
        std::vector<Claim> claims;
        for (std::size_t was = 0; was < old_.size(); ++was) {
            const Vec2 expected = *old_[was].position + toMetres(islands_.match.shift());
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
    std::vector<AnchorVersion> old_, new_;
    std::multimap<std::size_t, std::size_t> onEdge_;  ///< From an edge to the new anchors on it.
};

}  // namespace

std::vector<AnchorPair> pairAnchors(const IslandPair& islands) { return AnchorPairer(islands).pair(); }

double edgeLength(const IslandVersion& island, std::size_t edge) {
    return edge < island.outline().size() ? lengthOf(island.outline(), edge) : 0;
}

bool isAt(const IslandPair& islands, RingPlace now, RingPlace place) {
    return now.edge == place.edge &&
           std::abs(now.t - place.t) * edgeLength(islands.after, now.edge) <= leastMove;
}

bool keepsT(const IslandPair& islands, RingPlace now, RingPlace was) {
    const double shorter =
        std::min(edgeLength(islands.before, was.edge), edgeLength(islands.after, now.edge));
    return std::abs(now.t - was.t) * shorter <= leastMove;
}

}  // namespace baker
