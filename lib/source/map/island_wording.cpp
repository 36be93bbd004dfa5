#include "source/map/island_wording.hpp"

#include <fmt/format.h>

namespace baker {

std::string edgeRange(const IslandPlan& island) {
    return fmt::format("{} has edges 0 to {}", island.id, island.outline().size() - 1);
}

std::string edgeSpan(std::size_t first, std::size_t count, std::size_t edges) {
    return count == 1 ? fmt::format("edge {}", first)
                      : fmt::format("edges {} to {}", first, (first + count - 1) % edges);
}

std::string harborEdges(const IslandPlan& island) {
    if (island.harborWidth == 0) return "the island has no harbour edges, as harborWidth is 0";
    return "the harbour is on " + edgeSpan(island.harborEdge, island.harborWidth, island.outline().size());
}

Diagnostic geometryFailed(const IslandPlan& island, std::string_view what) {
    return {code::geometryFailed,
            {island.pointer + "/polygon"},
            fmt::format("{} is a valid island, but landbake found {}; this is landbake's own fault",
                        island.id, what),
            "moving a vertex by a few centimetres usually gets round it; please report the outline"};
}

}  // namespace baker
