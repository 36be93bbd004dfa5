#pragma once

#include <span>

#include "bake/pieces/island_piece.hpp"

namespace baker {

/// The anchors and formations that stand on or near an island, its own and those of others. Its relief,
/// scatter and build grid make room for them.
struct Fixtures {
    std::vector<Point> anchors;
    std::vector<std::string_view> anchorTypes;  ///< One for each anchor.
    std::vector<const FormationPlan*> formations;
};

/// For each island; empty for one with no terrain. They refer to `islands`.
std::vector<Fixtures> fixturesOf(std::span<const IslandPlan> islands, std::span<const IslandPiece> baked);

}  // namespace baker
