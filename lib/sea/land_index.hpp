#pragma once

#include <span>
#include <vector>

#include "geometry/box_tree.hpp"
#include "geometry/rings.hpp"
#include "model/map.hpp"

namespace baker {

/// Exact questions about the land of a whole map. The shoreline is land. Threads may share it.
class LandIndex {
public:
    /// The islands outlive the index.
    explicit LandIndex(std::span<const Island> islands);

    /// The islands at a point, in the map's order.
    std::vector<std::size_t> islandsAt(Point point) const;
    /// The island of each shore edge that this one meets, and where.
    std::vector<std::pair<std::size_t, Vec2>> shoresMet(const RingEdge& edge) const;
    bool meetsShore(Point from, Point to) const;
    bool shoreCloserThan(double distance, Point point) const;

private:
    std::span<const Island> islands_;
    std::vector<RingEdge> edges_;
    std::vector<std::size_t> islandOfEdge_;
    BoxTree edgeTree_, islandTree_;
};

}  // namespace baker
