#include "bake/harbor/patrol.hpp"

#include <tuple>

#include <landbake/detail/land.hpp>

namespace baker {
namespace {

/// How far off the shore the spawn point is looked for from. Metres.
constexpr double lookoutOffset = 0.01;

/// Counted from the dock's.
struct PatrolCell {
    int i = 0, j = 0;
};

class PatrolGridBuilder {
public:
    PatrolGridBuilder(Point dock, const PatrolSettings& settings, const Land& land)
        : dock_(dock),
          settings_(settings),
          land_(land),
          cellSize_(toMillimetres(settings.cellSize)),
          reach_(settings.reach()) {}

    Point centre(PatrolCell cell) const {
        return {dock_.x + cell.i * cellSize_, dock_.z + cell.j * cellSize_};
    }

    std::optional<PatrolCell> nearestInSight(Point target, Point lookout) const {
        std::vector<std::tuple<std::int64_t, int, int>> queue;
        for (int j = -reach_; j <= reach_; ++j) {
            for (int i = -reach_; i <= reach_; ++i) {
                if (inRadius({i, j}))
                    queue.emplace_back(landbake::detail::squaredDistance(target, centre({i, j})), j, i);
            }
        }
        std::ranges::make_heap(queue, std::greater{});
        for (; !queue.empty(); queue.pop_back()) {
            std::ranges::pop_heap(queue, std::greater{});
            const PatrolCell cell{std::get<2>(queue.back()), std::get<1>(queue.back())};
            if (keepsMargin(cell) && !isBlocked(land_, lookout, centre(cell))) return cell;
        }
        return std::nullopt;
    }

    std::vector<PatrolCell> joinedTo(PatrolCell start) const {
        const int side = 2 * reach_ + 1;
        std::vector<bool> joined(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
        const auto isJoined = [&](PatrolCell cell) {
            const int index = (cell.j + reach_) * side + cell.i + reach_;
            return joined[static_cast<std::size_t>(index)];
        };
        std::vector<PatrolCell> cells{start};
        isJoined(start) = true;
        for (std::size_t done = 0; done < cells.size(); ++done) {
            const auto [i, j] = cells[done];
            for (const PatrolCell next :
                 {PatrolCell{i + 1, j}, PatrolCell{i - 1, j}, PatrolCell{i, j + 1}, PatrolCell{i, j - 1}}) {
                if (!inRadius(next) || isJoined(next) || !keepsMargin(next)) continue;
                if (isBlocked(land_, centre({i, j}), centre(next))) continue;
                isJoined(next) = true;
                cells.push_back(next);
            }
        }
        return cells;
    }

    PatrolWater waterRound(PatrolCell spawn) const {
        const std::vector<PatrolCell> cells = joinedTo(spawn);
        const auto [west, east] = std::ranges::minmax(cells, {}, &PatrolCell::i);
        const auto [south, north] = std::ranges::minmax(cells, {}, &PatrolCell::j);
        PatrolWater water{.spawn = centre(spawn),
                          .grid = {.origin = centre({west.i, south.j}),
                                   .cellSize = cellSize_,
                                   .columns = static_cast<std::uint32_t>(east.i - west.i) + 1,
                                   .rows = static_cast<std::uint32_t>(north.j - south.j) + 1}};
        water.cells.resize((std::size_t{water.grid.columns} * water.grid.rows + 63) / 64);
        for (const PatrolCell cell : cells) {
            const std::size_t bit = static_cast<std::size_t>(cell.j - south.j) * water.grid.columns +
                                    static_cast<std::size_t>(cell.i - west.i);
            water.cells[bit / 64] |= std::uint64_t{1} << (bit % 64);
        }
        return water;
    }

private:
    bool inRadius(PatrolCell cell) const {
        const std::int64_t radius = toMillimetres(settings_.radius);
        return landbake::detail::squaredDistance(dock_, centre(cell)) <= radius * radius;
    }

    bool keepsMargin(PatrolCell cell) const {
        return !isBlocked(land_, centre(cell), centre(cell), toMillimetres(settings_.margin));
    }

    Point dock_;
    const PatrolSettings& settings_;
    const Land& land_;
    int cellSize_;  ///< Millimetres.
    int reach_;
};

}  // namespace

std::optional<PatrolWater> findPatrolWater(const PlacedAnchor& dock, Footing footing,
                                           const PatrolSettings& settings, const Land& land) {
    const bool isAfloat = footing == Footing::Water;
    const Point lookout =
        toGrid((isAfloat ? toMetres(dock.position) : dock.shore) + dock.seaward * lookoutOffset);
    if (isLand(land, lookout)) return std::nullopt;
    const PatrolGridBuilder cells(dock.position, settings, land);
    const std::optional<PatrolCell> spawn = cells.nearestInSight(
        isAfloat ? dock.position + toGrid(dock.forward * settings.cellSize) : toGrid(dock.shore), lookout);
    if (!spawn) return std::nullopt;
    return cells.waterRound(*spawn);
}

}  // namespace baker
