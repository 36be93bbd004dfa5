#include "bake/coast/shore_grid.hpp"

namespace baker {
namespace {

using landbake::detail::GridRecord;
using landbake::detail::shoreOrigin;

/// Fewer make queries faster and the file larger.
constexpr std::size_t shoreCellsPerSquare = 8;
/// On a map that would have more, a query waits on memory, and one level matters little.
constexpr std::size_t mostShoreSquares = 32'768;

/// The squares of the shore tree's level with this shift that a box meets.
GridRecord levelOver(const BoxRecord& box, std::uint32_t shift) {
    const auto floor = [&](std::int32_t value, std::int32_t origin) {
        return origin + ((value - origin) >> shift << shift);
    };
    const Point origin{floor(box.min.x, shoreOrigin.x), floor(box.min.z, shoreOrigin.z)};
    return {origin, static_cast<std::uint32_t>((box.max.x - origin.x) >> shift) + 1,
            static_cast<std::uint32_t>((box.max.z - origin.z) >> shift) + 1, shift};
}

}  // namespace

ShoreGrid shoreGridOf(const Land& land) {
    if (land.edges.empty() || land.shoreCells.empty()) return {};
    BoxRecord box{land.edges[0].from, land.edges[0].from};
    for (const landbake::detail::EdgeRecord& edge : land.edges) box = box.with({edge.from, edge.from});

    // The root's level has one square, so this ends.
    const std::size_t mostSquares =
        std::min(1 + land.shoreCells.size() / shoreCellsPerSquare, mostShoreSquares);
    GridRecord grid = levelOver(box, 0);
    while (std::uint64_t{grid.columns} * grid.rows > mostSquares)
        grid = levelOver(box, grid.shift + landbake::detail::branchShift);

    ShoreGrid made{{grid}};
    for (std::uint32_t square = 0; square < grid.columns * grid.rows; ++square)
        made.squares.push_back(shoreCellOver(land.shoreCells, grid, square));
    return made;
}

}  // namespace baker
