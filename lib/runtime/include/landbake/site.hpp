// SPDX-License-Identifier: MIT
// Building and walking on an island's grid.
#pragma once

#include <bit>

#include <landbake/terrain.hpp>

namespace landbake {

/// Green, yellow and red.
enum class Fit : std::uint32_t { Allowed, NeedsBuilding, Blocked };

struct BlockedCell {
    GridCell cell;
    Obstacle obstacle = Obstacle::None;
};

struct Verdict {
    Fit fit = Fit::Blocked;
    std::uint32_t obstacles = 0;         ///< The bits of every `Obstacle` among the cells.
    std::span<const BlockedCell> cells;  ///< Row by row. They last until the site's next check or place.
};

/// A set of cells, as bits. It lasts until the site's next `places`.
class CellSet {
public:
    CellSet() = default;
    CellSet(GridCell first, std::size_t wordsInRow, std::span<const std::uint32_t> words)
        : first_(first), wordsInRow_(wordsInRow), words_(words) {}

    bool has(GridCell cell) const {
        const auto column = static_cast<std::uint64_t>(std::int64_t{cell.x} - first_.x);
        const auto row = static_cast<std::uint64_t>(std::int64_t{cell.z} - first_.z);
        if (column / 32 >= wordsInRow_ || row >= words_.size() / wordsInRow_) return false;
        return (words_[static_cast<std::size_t>(row * wordsInRow_ + column / 32)] >> (column % 32) & 1U) != 0;
    }

    std::size_t size() const {
        std::size_t count = 0;
        for (const std::uint32_t word : words_) count += static_cast<std::size_t>(std::popcount(word));
        return count;
    }

    /// Calls `visit(GridCell)` for each, row by row.
    template <class Visit>
    void forEach(Visit visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            const GridCell start{first_.x + static_cast<std::int32_t>(i % wordsInRow_ * 32),
                                 first_.z + static_cast<std::int32_t>(i / wordsInRow_)};
            for (std::uint32_t word = words_[i]; word != 0; word &= word - 1)
                visit(GridCell{start.x + std::countr_zero(word), start.z});
        }
    }

private:
    GridCell first_;
    std::size_t wordsInRow_ = 0;
    std::span<const std::uint32_t> words_;
};

struct Walk {
    std::span<const Vec3>
        points;         ///< The centre of each cell on the way. They last until the next walk or cuts.
    double length = 0;  ///< Seen from above.
};

/// The buildings on one grid, and a bit for each cell that they cover. The game owns it, and the world stays
/// as it is. It holds its own working memory, so it is for one thread at a time, and the world must outlive
/// it. Its first `places` and its first `walk` size that memory for the grid.
class LANDBAKE_API Site {
public:
    /// With the buildings of a save. Each stands if its type is known and `check` finds no cell in its way;
    /// the others are `orphans`. Fails with `UnknownBuilding` when the catalogue has none of their types. For
    /// a type that needs itself, give the first one here, on free cells.
    static Result<Site> open(BuildGrid grid, std::span<const Building> buildings = {}) noexcept;

    /// Not open: any call but an assignment asserts.
    Site() noexcept;
    Site(Site&& other) noexcept;
    Site& operator=(Site&& other) noexcept;
    ~Site();

    BuildGrid grid() const noexcept;
    /// In the order that they were placed. They last until the next place or remove.
    std::span<const Building> buildings() const noexcept;
    /// The buildings given to `open` that cannot stand. They cover no cell. To keep them, save them after
    /// `buildings`. With storage of your own, also save the grid's `cellSize`: cells of another size are
    /// other places.
    std::span<const Building> orphans() const noexcept;
    bool isOccupied(GridCell cell) const noexcept;

    Result<Verdict> check(Building building) noexcept;
    /// Adds the building if it is allowed. The verdict says which.
    Result<Verdict> place(Building building) noexcept;
    /// Takes away the building that covers a cell. Those that needed it stay.
    Result<Building> remove(GridCell cell) noexcept;
    /// Each `Building::cell` at which `check` gives `worst`, or better. `Fit::Blocked` counts as
    /// `NeedsBuilding`.
    Result<CellSet> places(std::uint32_t type, std::uint32_t rotation = 0, Fit worst = Fit::Allowed) noexcept;

    /// The shortest way over free cells of at most `maxSlope` degrees. It goes to any of 8 neighbours, and
    /// cuts no corner. `Status::None` when there is none.
    Result<Walk> walk(Vec2 from, Vec2 to, double maxSlope) noexcept;
    /// Whether there is such a way now, and would be none with this building.
    Result<bool> cuts(Building building, Vec2 from, Vec2 to, double maxSlope) noexcept;

private:
    struct LANDBAKE_HIDDEN State;
    detail::Owner<State, "Site"> state_;
};

}  // namespace landbake
