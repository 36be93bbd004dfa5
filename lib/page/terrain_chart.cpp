#include "page/terrain_chart.hpp"

#include <landbake/detail/ground.hpp>

#include "page/plan_loops.hpp"

namespace baker {
namespace {

double contourInterval(double rise) {
    for (double decade = 1;; decade *= 10) {
        for (const double interval : {decade, 2 * decade, 5 * decade}) {
            if (20 * interval >= rise) return interval;
        }
    }
}

/// Adds the piece of a contour that crosses a triangle, if one does.
void addContour(const Triangle3& corners, double height, Point origin, PlanSides& sides) {
    std::array<std::optional<Point>, 2> ends;
    for (std::size_t k = 0; k < 3; ++k) {
        const bool rises = corners[k][1] < after(corners, k)[1];
        const Vec3 low = toDoubles(rises ? corners[k] : after(corners, k));
        const Vec3 high = toDoubles(rises ? after(corners, k) : corners[k]);
        if (low.y < height && high.y >= height)
            ends[rises ? 0 : 1] =
                origin + toGrid(planOf(lerp(low, high, (height - low.y) / (high.y - low.y))));
    }
    if (ends[0] && ends[1] && ends[0] != ends[1]) sides.emplace(*ends[0], *ends[1]);
}

std::vector<bool> coverOf(landbake::Site& site, landbake::BuildingType type) {
    const landbake::BuildGrid grid = site.grid();
    const std::ptrdiff_t columns = grid.columns();
    std::vector<bool> isCovered(static_cast<std::size_t>(columns * grid.rows()));
    for (const std::uint32_t rotation : {0U, 1U}) {
        const landbake::Result<landbake::CellSet> places =
            site.places(type.id(), rotation, landbake::Fit::NeedsBuilding);
        if (!places) throw std::bad_alloc();
        const auto [width, depth] =
            rotation == 0 ? std::pair(type.width(), type.depth()) : std::pair(type.depth(), type.width());
        places->forEach([&, across = width, along = depth](GridCell cell) {
            // The place before it has covered all but its last row.
            for (int row = places->has({cell.x, cell.z - 1}) ? along - 1 : 0; row < along; ++row)
                std::fill_n(
                    isCovered.begin() + (cell.z - grid.first().z + row) * columns + cell.x - grid.first().x,
                    across, true);
        });
    }
    return isCovered;
}

std::vector<Ring> loopsRound(const std::vector<bool>& isCovered, landbake::BuildGrid grid) {
    const auto has = [&](int column, int row) {
        const std::ptrdiff_t cell = std::ptrdiff_t{row} * grid.columns() + column;
        return column >= 0 && row >= 0 && column < grid.columns() && row < grid.rows() &&
               isCovered[static_cast<std::size_t>(cell)];
    };
    const std::int32_t size = toMillimetres(grid.cellSize());
    const auto cornerAt = [&](int column, int row) {
        return Point{(grid.first().x + column) * size, (grid.first().z + row) * size};
    };
    PlanSides sides;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (!has(column, row)) continue;
            if (!has(column, row - 1)) sides.emplace(cornerAt(column, row), cornerAt(column + 1, row));
            if (!has(column + 1, row))
                sides.emplace(cornerAt(column + 1, row), cornerAt(column + 1, row + 1));
            if (!has(column, row + 1))
                sides.emplace(cornerAt(column + 1, row + 1), cornerAt(column, row + 1));
            if (!has(column - 1, row)) sides.emplace(cornerAt(column, row + 1), cornerAt(column, row));
        }
    }
    return chained(std::move(sides));
}

}  // namespace

std::vector<Ring> contoursOf(landbake::Terrain terrain) {
    if (terrain.heightError() == 0) return {};
    const landbake::detail::GroundMesh ground = meshOf(tablesOf(terrain).terrain, recordOf(terrain));
    const Point origin = recordOf(terrain).origin;
    const double topHeight = terrain.island().profile().topHeight;
    const double peak =
        double{std::ranges::max(ground.vertices, {}, [](const Float3& vertex) { return vertex[1]; })[1]};
    const double interval = contourInterval(peak - topHeight);
    std::vector<Ring> contours;
    for (auto step = static_cast<int>((topHeight + 0.01) / interval) + 1; step * interval < peak; ++step) {
        PlanSides sides;
        for (const landbake::detail::GroundTriangle& triangle : ground.triangles) {
            const auto [a, b, c] = triangle.corners;
            addContour({ground.vertices[a], ground.vertices[b], ground.vertices[c]}, step * interval, origin,
                       sides);
        }
        std::ranges::move(chained(std::move(sides)), std::back_inserter(contours));
    }
    return contours;
}

std::vector<BuildingFit> fitsOf(const landbake::World& world) {
    std::vector<BuildingFit> fits;
    for (const landbake::BuildingType type : world.buildingTypes())
        fits.push_back({std::string(type.name())});
    for (const landbake::Terrain terrain : world.terrains()) {
        if (!terrain.buildGrid()) continue;
        landbake::Result<landbake::Site> site = landbake::Site::open(*terrain.buildGrid());
        if (!site) throw std::bad_alloc();
        for (std::size_t i = 0; i < fits.size(); ++i)
            fits[i].areas.push_back(loopsRound(coverOf(site.value, world.buildingTypes()[i]), site->grid()));
    }
    return fits;
}

}  // namespace baker
