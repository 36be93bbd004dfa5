#pragma once

#include <functional>

#include "bake/coast/shore_groups.hpp"
#include "bake/pieces/sea_pieces.hpp"
#include "source/map/contacts.hpp"

namespace baker {

/// A piece of shore, in millimetres.
struct ShoreSegment {
    Vec2 from, way;
    double inverseSquare = 0;  ///< 1 over the squared length of `way`; 0 when that length is 0.
};

/// A square, and every piece of shore that is the nearest to some point in it.
struct ShorePart {
    Point min, max;
    std::vector<ShoreSegment> shores;
};

CellTree growShorePart(const ShorePart& part);

struct ShoreIndex {
    std::vector<landbake::detail::StretchRecord> stretches;
    GroupedShore tree;
};

/// `grow` gives what `growShorePart` does.
ShoreIndex buildShoreTree(std::span<const landbake::detail::EdgeRecord> edges, const Contacts& contacts,
                          const std::function<CellTree(const ShorePart&)>& grow);

void addShore(ShoreIndex shore, LandIndex& land);

}  // namespace baker
