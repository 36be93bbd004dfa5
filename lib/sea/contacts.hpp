#pragma once

#include <span>
#include <vector>

#include "geometry/box_tree.hpp"
#include "geometry/rings.hpp"
#include "model/map.hpp"

namespace baker {

/// Finds where islands meet each other, buried edges included. Threads may share it.
class Contacts {
public:
    /// The islands outlive it.
    explicit Contacts(std::span<const Island> islands);

    /// The islands at a point, in the map's order.
    std::vector<std::size_t> islandsAt(Point point) const;
    /// Those whose boxes meet an area.
    std::vector<std::size_t> islandsNear(const Box& area) const;
    /// The island of each shore edge that this one meets, and where.
    std::vector<std::pair<std::size_t, Vec2>> shoresMet(const RingEdge& edge) const;

private:
    std::span<const Island> islands_;
    std::vector<RingEdge> edges_;
    std::vector<std::size_t> islandOfEdge_;
    BoxTree edgeTree_, islandTree_;
};

}  // namespace baker
