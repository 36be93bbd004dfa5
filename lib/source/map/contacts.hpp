#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include <landbake/detail/land_format.hpp>

#include "geometry/box_tree.hpp"
#include "source/map/map.hpp"

namespace baker {

/// Where islands meet each other, buried edges included.
struct Contacts {
    /// The first few earlier islands that one meets, each with a point that they share.
    using Partners = std::map<std::size_t, Vec2>;

    BoxTree islands;
    std::vector<bool> isTouched;     ///< For each edge: whether it meets one of another island.
    std::vector<Partners> partners;  ///< For each island. One that may overlap is no partner, and has none.
    /// The island at which the search passed `limit::contacts`, and stopped.
    std::optional<std::size_t> piled;
    /// Each set of two or more islands that are joined, in the map's order: by overlapping, by touching, or
    /// by a free anchor of one that is on another. None where the islands are piled.
    std::vector<std::vector<std::size_t>> landmasses;
};

/// Island by island, with the land on their left.
std::vector<landbake::detail::EdgeRecord> edgeRecordsOf(std::span<const Polygon> islands);

/// The edges are those of the islands.
Contacts findContacts(std::span<const MapIsland> islands,
                      std::span<const landbake::detail::EdgeRecord> edges);

}  // namespace baker
