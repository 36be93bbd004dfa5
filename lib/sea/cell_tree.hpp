// What the land tree and the shore tree share: cutting crowded cells, level by level.
#pragma once

#include <deque>
#include <map>
#include <stdexcept>
#include <vector>

#include <landbake/detail/land_format.hpp>

#include "model/plane.hpp"

namespace baker {

using landbake::detail::GridRecord;
using landbake::detail::Item;
using landbake::detail::ItemKind;
using TreeCell = landbake::detail::Cell;
using Items = std::vector<Item>;

/// A rectangle of the grid, its border included, and the list that answers for it.
struct Patch {
    Point min, max;
    Items items;
};

struct CellTree {
    std::vector<TreeCell> cells;
    Items lists;
};

/// `Rules` gives `narrowed(patch, min, max)`, the patch of a part, and `isCrowded(patch)`.
template <class Rules>
class CellTreeBuilder {
public:
    /// Cutting stops once the tree has `budget` words. Edges that lie on each other never come apart.
    CellTreeBuilder(const Rules& rules, std::size_t budget) : rules_(rules), budget_(budget) {}

    /// `whole` covers the grid exactly.
    CellTree build(const GridRecord& grid, Patch whole) && {
        addCells(std::move(whole), grid.columns, grid.rows, grid.shift);
        for (; !pending_.empty(); pending_.pop_front()) {
            Patch& patch = pending_.front();
            const auto side = static_cast<std::uint32_t>(patch.max.x - patch.min.x);
            const bool mayCut = side >= branchSide && size_ < budget_;
            size_ -= patch.items.size();
            if (mayCut && rules_.isCrowded(patch)) {
                tree_.cells.push_back(
                    TreeCell::of(Kind::Branch, valueOf(tree_.cells.size() + pending_.size())));
                addCells(std::move(patch), branchSide, branchSide,
                         static_cast<std::uint32_t>(std::countr_zero(side / branchSide)));
            } else {
                tree_.cells.push_back(leafOf(patch.items));
            }
        }
        return std::move(tree_);
    }

private:
    using Kind = landbake::detail::CellKind;
    static constexpr std::uint32_t branchSide = landbake::detail::branchSide;

    static std::uint32_t valueOf(std::size_t index) {
        if (index >> 30U != 0) throw std::length_error("the map is too large for a .land file");
        return static_cast<std::uint32_t>(index);
    }

    void addCells(Patch whole, std::uint32_t columns, std::uint32_t rows, std::uint32_t shift) {
        const std::size_t first = pending_.size();
        pending_.resize(first + std::size_t{columns} * rows);
        const Point origin = whole.min;
        halve(std::move(whole), shift, [&](Patch cell) {
            const auto column = static_cast<std::size_t>(cell.min.x - origin.x) >> shift;
            const auto row = static_cast<std::size_t>(cell.min.z - origin.z) >> shift;
            size_ += 1 + cell.items.size();
            pending_[first + row * columns + column] = std::move(cell);
        });
    }

    /// Narrowing by halves spares each cell a look at the whole list.
    template <class Take>
    void halve(Patch patch, std::uint32_t shift, const Take& take) const {
        const std::int32_t columns = (patch.max.x - patch.min.x) >> shift;
        const std::int32_t rows = (patch.max.z - patch.min.z) >> shift;
        if (columns == 1 && rows == 1) return take(std::move(patch));
        Point endOfFirst = patch.max;
        Point startOfSecond = patch.min;
        if (columns >= rows) {
            endOfFirst.x = startOfSecond.x = patch.min.x + (columns / 2 << shift);
        } else {
            endOfFirst.z = startOfSecond.z = patch.min.z + (rows / 2 << shift);
        }
        halve(rules_.narrowed(patch, patch.min, endOfFirst), shift, take);
        halve(rules_.narrowed(patch, startOfSecond, patch.max), shift, take);
    }

    /// Cells with the same list share it.
    TreeCell leafOf(const Items& items) {
        if (items.empty()) return TreeCell::of(Kind::Filled, 0);
        if (items[0].kind() == ItemKind::End) return TreeCell::of(Kind::Filled, items[0].value());
        const auto [known, isNew] = starts_.try_emplace(items, valueOf(tree_.lists.size()));
        if (isNew) {
            tree_.lists.insert(tree_.lists.end(), items.begin(), items.end());
            size_ += items.size();
        }
        return TreeCell::of(Kind::List, known->second);
    }

    const Rules& rules_;
    std::size_t budget_, size_ = 0;
    std::deque<Patch> pending_;  ///< The cells that come after those of the tree.
    std::map<Items, std::uint32_t> starts_;
    CellTree tree_;
};

}  // namespace baker
