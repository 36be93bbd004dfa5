#pragma once

#include <span>

#include "bake/coast/shore_tree.hpp"

namespace baker {

inline constexpr std::size_t mostShoresInCell = 10;

/// The ends are in millimetres.
ShoreSegment shoreBetween(Vec2 from, Vec2 to);

/// How the shore tree's cells are cut: see cell_tree.hpp.
struct ShoreRules {
    std::span<const ShoreSegment> shores;  ///< By the value of their items.

    Patch narrowed(const Patch& parent, Point min, Point max) const;
    bool isCrowded(const Patch& patch) const;
};

}  // namespace baker
