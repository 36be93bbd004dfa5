// What the land tree and the shore tree share: cutting crowded cells, level by level.
#pragma once

#include <array>
#include <bit>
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

    bool isFilled() const { return items[0].kind() == ItemKind::End; }
};

struct CellTree {
    std::vector<TreeCell> cells;
    Items lists;
};

/// The two halves of a patch, cut across its longer side at a multiple of 2^shift. `Rules` gives
/// `narrowed(patch, min, max)`, the patch of a part.
template <class Rules>
std::array<Patch, 2> halvesOf(const Rules& rules, const Patch& patch, std::uint32_t shift) {
    const std::int32_t columns = (patch.max.x - patch.min.x) >> shift;
    const std::int32_t rows = (patch.max.z - patch.min.z) >> shift;
    Point endOfFirst = patch.max;
    Point startOfSecond = patch.min;
    if (columns >= rows) {
        endOfFirst.x = startOfSecond.x = patch.min.x + (columns / 2 << shift);
    } else {
        endOfFirst.z = startOfSecond.z = patch.min.z + (rows / 2 << shift);
    }
    return {rules.narrowed(patch, patch.min, endOfFirst), rules.narrowed(patch, startOfSecond, patch.max)};
}

/// Cuts a patch into squares of 2^shift, and calls `take(part)` for each, or for a larger part that one thing
/// fills. Going by halves spares each square a look at the whole list.
template <class Rules, class Take>
void cutUp(const Rules& rules, Patch patch, std::uint32_t shift, const Take& take) {
    const bool isSquare = std::max(patch.max.x - patch.min.x, patch.max.z - patch.min.z) >> shift == 1;
    if (isSquare || patch.isFilled()) return take(std::move(patch));
    for (Patch& half : halvesOf(rules, patch, shift)) cutUp(rules, std::move(half), shift, take);
}

/// Calls `visit(column, row)` for each square of 2^shift in a patch, counting from `origin`.
template <class Visit>
void forEachSquare(const Patch& patch, Point origin, std::uint32_t shift, const Visit& visit) {
    const auto indexOf = [&](std::int32_t offset) { return static_cast<std::size_t>(offset >> shift); };
    for (std::size_t row = indexOf(patch.min.z - origin.z); row < indexOf(patch.max.z - origin.z); ++row) {
        for (std::size_t column = indexOf(patch.min.x - origin.x); column < indexOf(patch.max.x - origin.x);
             ++column)
            visit(column, row);
    }
}

/// `Rules` also gives `isCrowded(patch)`.
template <class Rules>
class CellTreeBuilder {
public:
    /// Cutting stops once the tree has `budget` words. Edges that lie on each other never come apart.
    CellTreeBuilder(const Rules& rules, std::size_t budget) : rules_(rules), budget_(budget) {}

    CellTree build(std::deque<Patch> roots) && {
        pending_ = std::move(roots);
        for (const Patch& root : pending_) size_ += 1 + root.items.size();
        for (; !pending_.empty(); pending_.pop_front()) {
            Patch& patch = pending_.front();
            const auto side = static_cast<std::uint32_t>(patch.max.x - patch.min.x);
            const bool mayCut = !patch.isFilled() && side >= branchSide && size_ < budget_;
            size_ -= patch.items.size();
            if (mayCut && rules_.isCrowded(patch)) {
                tree_.cells.push_back(
                    TreeCell::of(Kind::Branch, valueOf(tree_.cells.size() + pending_.size())));
                addBranch(std::move(patch), static_cast<std::uint32_t>(std::countr_zero(side / branchSide)));
            } else {
                tree_.cells.push_back(leafOf(patch));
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

    void addBranch(Patch whole, std::uint32_t shift) {
        const std::size_t first = pending_.size();
        pending_.resize(first + landbake::detail::branchCells);
        const Point origin = whole.min;
        cutUp(rules_, std::move(whole), shift, [&](const Patch& part) {
            forEachSquare(part, origin, shift, [&](std::size_t column, std::size_t row) {
                pending_[first + row * branchSide + column] = part;
                size_ += 1 + part.items.size();
            });
        });
    }

    /// Cells with the same list share it.
    TreeCell leafOf(const Patch& patch) {
        const Items& items = patch.items;
        if (patch.isFilled()) return TreeCell::of(Kind::Filled, items[0].value());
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
