#include "source/map/contacts.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include "base/limits.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;

constexpr std::size_t mostPartners = 4;

std::vector<Box> boxesOf(std::span<const MapIsland> islands) {
    std::vector<Box> boxes;
    boxes.reserve(islands.size());
    for (const MapIsland& island : islands) boxes.push_back(Box::of(island.outline()));
    return boxes;
}

class ContactSearch {
public:
    ContactSearch(std::span<const MapIsland> islands, std::span<const EdgeRecord> edges)
        : islands_(islands),
          edges_(edges),
          boxes_(boxesOf(islands)),
          found_{BoxTree(boxes_), std::vector<bool>(edges.size()),
                 std::vector<Contacts::Partners>(islands.size())},
          joined_(islands.size()) {}

    Contacts run() && {
        std::vector<std::size_t> suspects;
        for (std::size_t island = 0; island < islands_.size() && !found_.piled; ++island)
            lookRound(island, suspects);
        if (!found_.piled) crossEdges(suspects);
        if (!found_.piled) gatherLandmasses();
        return std::move(found_);
    }

private:
    bool areJoined(std::size_t a, std::size_t b) { return joined_.find_set(a) == joined_.find_set(b); }

    void joinUnder(const MapAnchor& anchor, std::size_t island) {
        for (const std::size_t other : found_.islands.meeting(Box::of(anchor.at, anchor.at))) {
            if (!areJoined(island, other) && covers(islands_[other].rings, anchor.at))
                joined_.union_set(island, other);
        }
    }

    void gatherLandmasses() {
        for (std::size_t island = 0; island < islands_.size(); ++island) {
            for (const MapAnchor& anchor : islands_[island].anchors) {
                if (anchor.isFree()) joinUnder(anchor, island);
            }
        }
        std::vector<std::vector<std::size_t>> sets(islands_.size());
        for (std::size_t island = 0; island < islands_.size(); ++island)
            sets[joined_.find_set(island)].push_back(island);
        std::erase_if(sets, [](const auto& set) { return set.size() < 2; });
        found_.landmasses = std::move(sets);
    }

    void countPair(std::size_t island) {
        if (++pairs_ == limit::contacts + 1) found_.piled = island;
    }

    bool isWanted(std::size_t a, std::size_t b) const {
        const Contacts::Partners& known = found_.partners[std::max(a, b)];
        return !islands_[a].mayOverlap && !islands_[b].mayOverlap &&
               (known.size() < mostPartners || std::min(a, b) < known.rbegin()->first);
    }

    void meet(std::size_t a, std::size_t b, Vec2 shared) {
        joined_.union_set(a, b);
        if (!isWanted(a, b)) return;
        Contacts::Partners& ofLater = found_.partners[std::max(a, b)];
        ofLater.emplace(std::min(a, b), shared);
        if (ofLater.size() > mostPartners) ofLater.erase(std::prev(ofLater.end()));
    }

    /// Adds the island's edges that come within the box of another. Most have none, and need no more thought.
    void lookRound(std::size_t island, std::vector<std::size_t>& suspects) {
        const Point first = islands_[island].outline().front();
        Box others;
        for (const std::size_t other : found_.islands.meeting(boxes_[island])) {
            if (other == island) continue;
            if (other < island) countPair(island);
            others = others.with(boxes_[other]);
            // Where no shores meet, one island can still lie wholly on another.
            if ((isWanted(island, other) || !areJoined(island, other)) &&
                boxes_[other].meets(Box::of(first, first)) && covers(islands_[other].rings, first))
                meet(island, other, toMetres(first));
        }
        if (others.isEmpty()) return;
        for (auto edge = std::ranges::lower_bound(edges_, island, {}, &EdgeRecord::island);
             edge != edges_.end() && edge->island == island; ++edge) {
            const Box box = Box::of(edge->from, edge->to);
            if (others.meets(box) && found_.islands.any(box, [&](std::size_t i) { return i != island; }))
                suspects.push_back(static_cast<std::size_t>(edge - edges_.begin()));
        }
    }

    void crossEdges(const std::vector<std::size_t>& suspects) {
        std::vector<Box> boxes;
        boxes.reserve(suspects.size());
        for (const std::size_t edge : suspects) boxes.push_back(Box::of(edges_[edge].from, edges_[edge].to));
        const BoxTree tree(boxes);
        for (std::size_t i = 0; i < suspects.size() && !found_.piled; ++i) {
            for (const std::size_t j : tree.meeting(boxes[i])) {
                if (edges_[suspects[j]].island >= edges_[suspects[i]].island) break;
                tryPair(suspects[j], suspects[i]);
            }
        }
    }

    void tryPair(std::size_t earlier, std::size_t later) {
        const EdgeRecord& a = edges_[earlier];
        const EdgeRecord& b = edges_[later];
        countPair(b.island);
        if (!landbake::detail::segmentsMeet(a.from, a.to, b.from, b.to)) return;
        found_.isTouched[earlier] = found_.isTouched[later] = true;
        if (isWanted(a.island, b.island) || !areJoined(a.island, b.island))
            meet(a.island, b.island, meetingPoint({a.from, a.to}, {b.from, b.to}));
    }

    std::span<const MapIsland> islands_;
    std::span<const EdgeRecord> edges_;
    std::vector<Box> boxes_;
    Contacts found_;
    boost::disjoint_sets_with_storage<> joined_;
    std::size_t pairs_ = 0;
};

}  // namespace

std::vector<EdgeRecord> edgeRecordsOf(std::span<const Polygon> islands) {
    std::vector<EdgeRecord> edges;
    for (std::uint32_t island = 0; island < islands.size(); ++island) {
        for (const std::vector<RingEdge>& loop : loopsWithLandOnLeft(islands[island])) {
            for (const RingEdge& edge : loop) edges.push_back({edge.from, edge.to, island});
        }
    }
    return edges;
}

Contacts findContacts(std::span<const MapIsland> islands, std::span<const EdgeRecord> edges) {
    return ContactSearch(islands, edges).run();
}

}  // namespace baker
