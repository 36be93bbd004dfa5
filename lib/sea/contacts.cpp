#include "sea/contacts.hpp"

namespace baker {

using landbake::detail::segmentsMeet;

Contacts::Contacts(std::span<const Island> islands) : islands_(islands), edgeTree_({}), islandTree_({}) {
    std::vector<Box> boxes;
    for (const Island& island : islands) {
        const std::vector<RingEdge> edges = edgesOf(island.rings);
        edges_.insert(edges_.end(), edges.begin(), edges.end());
        islandOfEdge_.resize(edges_.size(), boxes.size());
        boxes.push_back(Box::of(island.outline()));
    }
    edgeTree_ = BoxTree(boxesOf(edges_));
    islandTree_ = BoxTree(boxes);
}

std::vector<std::size_t> Contacts::islandsAt(Point point) const {
    std::vector<std::size_t> found = islandTree_.meeting(Box::of(point, point));
    std::erase_if(found, [&](std::size_t island) { return !covers(islands_[island].rings, point); });
    return found;
}

std::vector<std::size_t> Contacts::islandsNear(const Box& area) const { return islandTree_.meeting(area); }

std::vector<std::pair<std::size_t, Vec2>> Contacts::shoresMet(const RingEdge& edge) const {
    std::vector<std::pair<std::size_t, Vec2>> found;
    for (const std::size_t i : edgeTree_.meeting(Box::of(edge.from, edge.to))) {
        if (segmentsMeet(edge.from, edge.to, edges_[i].from, edges_[i].to))
            found.emplace_back(islandOfEdge_[i], meetingPoint(edge, edges_[i]));
    }
    return found;
}

}  // namespace baker
