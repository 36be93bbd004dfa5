// SPDX-License-Identifier: MIT
// These sections are most of a file, so the loops gather faults and do not branch on them.
#include "format/verify.hpp"

namespace landbake::detail {
namespace {

/// Branches must lead to the next 16 cells that no other has taken. That makes a tree, whose depth shows.
bool isTree(std::span<const Cell> cells, std::size_t roots, std::int64_t shift, std::size_t fills,
            std::size_t items, std::size_t groups) {
    const std::array<std::size_t, 4> limits = {fills, cells.size(), items, groups};
    for (std::uint64_t begin = 0, end = roots; begin < end; shift -= branchShift) {
        if (shift < 0 || end > cells.size()) return false;
        std::uint64_t next = end;
        bool sound = true;
        for (const Cell cell :
             cells.subspan(static_cast<std::size_t>(begin), static_cast<std::size_t>(end - begin))) {
            const bool isBranch = cell.kind() == CellKind::Branch;
            sound &= (cell.value() < limits[cell.bits & 3U]) & (!isBranch | (cell.value() == next));
            next += std::uint64_t{isBranch} * branchCells;
        }
        if (!sound) return false;
        begin = std::exchange(end, next);
    }
    return true;
}

bool areItems(std::span<const Item> items, std::size_t fills, std::size_t edges) {
    const std::array<std::size_t, 4> limits = {fills, edges, edges, edges};
    bool sound = true;
    for (const Item item : items) sound &= item.value() < limits[item.bits & 3U];
    return sound;
}

bool isGroup(ShoreGroup group, const Land& land) {
    const std::size_t stretches = group.members() == 1 ? land.stretches.size() : 0;
    return group.first() + static_cast<std::size_t>(std::bit_width(group.members())) <=
           land.edges.size() + stretches;
}

/// The tree is sound.
bool shoreGridIsSound(const Land& land) {
    if (land.shoreGrid.size() != 1) return false;
    const GridRecord& grid = land.shoreGrid[0];
    bool sound = grid.shift <= shoreShift && grid.shift % branchShift == 0 &&
                 isWithin(-shoreOrigin.x, grid.origin) &&
                 std::uint64_t{grid.columns} * grid.rows == land.shoreSquares.size();
    for (std::uint32_t square = 0; sound && square < land.shoreSquares.size(); ++square)
        sound = land.shoreSquares[square] == shoreCellOver(land.shoreCells, grid, square);
    return sound;
}

bool shoreIsSound(const Land& land) {
    // A list is read up to its last group, so the last of all must be one.
    bool sound = land.shoreLists.empty() || land.shoreLists.back().isLast();
    for (const ShoreGroup group : land.shoreLists) sound &= isGroup(group, land);
    for (const Cell cell : land.shoreCells)
        sound &= (cell.kind() != CellKind::Group) | isGroup({cell.bits}, land);
    return sound && isTree(land.shoreCells, 1, shoreShift, 1, land.shoreLists.size(), SIZE_MAX) &&
           shoreGridIsSound(land);
}

bool linksBack(const Water& water, std::uint32_t index, std::uint32_t k) {
    const TriangleRecord& triangle = water.triangles[index];
    const Link link = triangle.across[k];
    if (link.kind() == Link::Wall) return true;
    if (link.triangle() >= water.triangles.size() || link.side() > 2) return false;
    const TriangleRecord& other = water.triangles[link.triangle()];
    const Link back = other.across[link.side()];
    return (back.kind() != Link::Wall) & (back.triangle() == index) & (back.side() == k) &
           (other.corners[link.side()] == triangle.corners[nextOf3(k)]);
}

/// Triangles that face up and agree with their neighbours let no search go round in circles.
bool isTriangle(const Water& water, std::uint32_t index) {
    const TriangleRecord& triangle = water.triangles[index];
    const auto [a, b, c] = triangle.corners;
    if (std::max({a, b, c}) >= water.points.size()) return false;
    return (turn(water.points[a], water.points[b], water.points[c]) > 0) & linksBack(water, index, 0) &
           linksBack(water, index, 1) & linksBack(water, index, 2);
}

bool surveyIsSound(const Water& water) {
    if (water.survey.size() != 1) return water.survey.empty();
    const SurveyRecord survey = water.survey[0];
    return survey.landmarks <= SurveyRecord::mostLandmarks && survey.unit > 0 &&
           water.distances.size() == water.points.size() * survey.landmarks + SurveyRecord::mostLandmarks;
}

}  // namespace

bool landIsSound(const Land& land, std::size_t islands) noexcept {
    const GridRecord& grid = land.grid[0];
    bool sound = grid.shift >= pixelShift && grid.shift <= 30 && isWithin(mapLimit, grid.origin) &&
                 std::uint64_t{std::max(grid.columns, grid.rows)} << grid.shift <= 1U << 31U &&
                 std::uint64_t{grid.columns} * grid.rows == land.squares.size();
    // Rows with no squares take no room in the file, yet a query would step through them all.
    sound &= (grid.columns == 0) == (grid.rows == 0);
    for (const std::uint32_t tile : land.squares) sound &= tile < land.tiles.size();
    for (const TileRecord& tile : land.tiles) sound &= tile.island < islands;
    for (const EdgeRecord& edge : land.edges)
        sound &= isWithin(mapLimit, edge.from) & isWithin(mapLimit, edge.to) & (edge.from != edge.to) &
                 (edge.island < islands);
    for (const StretchRecord& part : land.stretches)
        sound &= part.begin >= 0 && part.begin <= part.end && part.end <= 1 && part.edge < land.edges.size();
    // A list is read up to its last item, so the last of all must be one.
    return sound && (land.lists.empty() || land.lists.back().kind() == ItemKind::End) &&
           isTree(land.cells, land.tiles.size(), grid.shift, islands + 1, land.lists.size(), 0) &&
           areItems(land.lists, islands + 1, land.edges.size()) && shoreIsSound(land);
}

bool waterIsSound(const Water& water) noexcept {
    bool sound = water.boxes.size() == 2 * std::size_t{leafCount(water.triangles.size())};
    for (const Point point : water.points) sound &= isWithin(gridLimit, point);
    sound &= water.capes.size() <= water.points.size();
    for (std::uint32_t index = 0; index < water.capes.size(); ++index) {
        const CapeRecord& cape = water.capes[index];
        if (cape.outward >= water.triangles.size()) return false;
        const auto [a, b, c] = water.triangles[cape.outward].corners;
        sound &= (a == index) | (b == index) | (c == index);
        const std::uint64_t end = std::uint64_t{cape.firstTangent} + cape.toRight + cape.toLeft;
        sound &= (std::max(cape.before, cape.after) < water.points.size()) &
                 (!cape.isBaked() | (end <= water.tangents.size()));
    }
    for (const Tangent tangent : water.tangents) sound &= tangent.cape() < water.capes.size();
    if (!sound || !surveyIsSound(water)) return false;
    for (std::uint32_t index = 0; index < water.triangles.size(); ++index) sound &= isTriangle(water, index);
    return sound;
}

}  // namespace landbake::detail
