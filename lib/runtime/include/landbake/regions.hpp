// SPDX-License-Identifier: MIT
// The parts of a map that a game loads and drops, as docs/reference/features.md describes them. The .land is
// not split, so queries answer for the whole map whatever is loaded.
#pragma once

#include <landbake/views.hpp>

namespace landbake {

struct Bounds {
    Vec2 min, max;
};

class LANDBAKE_API Region : public detail::Handle<"Region"> {
public:
    /// Its place in `World::regions()`.
    std::size_t index() const noexcept { return place(); }
    /// Also the name of its file from `export --split region`.
    std::string_view id() const noexcept;
    /// Counter-clockwise.
    Points polygon() const noexcept;
    /// Round its polygon and all that it holds.
    Bounds bounds() const noexcept;
    /// An estimate of the memory that its meshes take. 0 when it holds nothing, and so has no file.
    ///
    /// It is the same for every export. It counts the finest level of the meshes, with the seabed and piers,
    /// at 32 bytes a vertex and 4 an index; the colliders; 1 KiB for each island, anchor and feature; and 64
    /// bytes for each scattered thing. It leaves out coarser LODs, prefabs' models, textures and the .land.
    std::uint64_t bytes() const noexcept;

    // Places in the world's lists, in rising order.

    /// The regions that it touches, and those that its portals lead to.
    std::span<const std::uint32_t> neighbors() const noexcept;
    std::span<const std::uint32_t> islands() const noexcept;
    std::span<const std::uint32_t> features() const noexcept;
};

/// Places in the world's lists. They last until the scratch's next plan.
struct StreamingPlan {
    std::span<const std::uint32_t> load;  ///< Regions, nearest first.
    std::span<const std::uint32_t> drop;  ///< Regions.
    /// Features within `portalRange` that lead to other maps. Open that map, and plan at the portal's spawn.
    std::span<const std::uint32_t> portals;
};

}  // namespace landbake
