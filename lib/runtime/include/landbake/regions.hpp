// SPDX-License-Identifier: MIT
// The parts of a map that a game loads and drops, as docs/reference/features.md describes them.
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
    std::uint64_t bytes() const noexcept;

    // Places in the world's lists, in rising order.

    /// The regions that it touches, and those that its portals lead to.
    std::span<const std::uint32_t> neighbors() const noexcept;
    std::span<const std::uint32_t> islands() const noexcept;
    std::span<const std::uint32_t> features() const noexcept;
};

/// Places in the world's lists. They last until the scratch's next plan.
struct StreamingPlan {
    std::span<const std::uint32_t> load;     ///< Regions, nearest first.
    std::span<const std::uint32_t> drop;     ///< Regions.
    std::span<const std::uint32_t> portals;  ///< Features near at hand that lead to other maps.
};

}  // namespace landbake
