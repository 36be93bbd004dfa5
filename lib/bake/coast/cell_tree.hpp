// What the land tree and the shore tree share: cutting crowded cells, level by level.
#pragma once

#include <array>
#include <bit>
#include <deque>
#include <functional>
#include <map>

#include "bake/coast/subtrees.hpp"
#include "base/parallel.hpp"

namespace baker {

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
    std::array<Patch, 2> halves;
    const auto narrow = [&](std::size_t half) {
        halves[half] = half == 0 ? rules.narrowed(patch, patch.min, endOfFirst)
                                 : rules.narrowed(patch, startOfSecond, patch.max);
    };
    if (patch.items.size() > mostItemsInPart) {
        forEachIndex(2, narrow);
    } else {
        narrow(0);
        narrow(1);
    }
    return halves;
}

/// Cuts a patch into squares of 2^shift, and calls `take(part)` for each, or for a larger part that one thing
/// fills, or that has at most `fewest` items. Going by halves spares each square a look at the whole list.
template <class Rules, class Take>
void cutUp(const Rules& rules, Patch patch, std::uint32_t shift, const Take& take, std::size_t fewest = 0) {
    const bool isSquare = std::max(patch.max.x - patch.min.x, patch.max.z - patch.min.z) >> shift == 1;
    if (isSquare || patch.isFilled() || patch.items.size() <= fewest) return take(std::move(patch));
    for (Patch& half : halvesOf(rules, patch, shift)) cutUp(rules, std::move(half), shift, take, fewest);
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

    /// `handOver(patch, cell)` may take a patch to grow elsewhere, and then says so. Its cell is left blank.
    CellTree build(std::deque<Patch> roots,
                   const std::function<bool(Patch&, std::uint32_t)>& handOver = {}) && {
        pending_ = std::move(roots);
        for (const Patch& root : pending_) size_ += 1 + root.items.size();
        for (; !pending_.empty(); pending_.pop_front()) {
            Patch& patch = pending_.front();
            if (handOver && handOver(patch, treeValue(tree_.cells.size()))) {
                tree_.cells.emplace_back();
                continue;
            }
            const auto side = static_cast<std::uint32_t>(patch.max.x - patch.min.x);
            const bool mayCut = !patch.isFilled() && side >= branchSide && size_ < budget_;
            size_ -= patch.items.size();
            if (mayCut && rules_.isCrowded(patch)) {
                tree_.cells.push_back(
                    TreeCell::of(CellKind::Branch, treeValue(tree_.cells.size() + pending_.size())));
                addBranch(std::move(patch), static_cast<std::uint32_t>(std::countr_zero(side / branchSide)));
            } else {
                tree_.cells.push_back(leafOf(patch));
            }
        }
        return std::move(tree_);
    }

private:
    static constexpr std::uint32_t branchSide = landbake::detail::branchSide;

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
        if (patch.isFilled()) return TreeCell::of(CellKind::Filled, items[0].value());
        const auto [known, isNew] = starts_.try_emplace(items, treeValue(tree_.lists.size()));
        if (isNew) {
            tree_.lists.insert(tree_.lists.end(), items.begin(), items.end());
            size_ += items.size();
        }
        return TreeCell::of(CellKind::List, known->second);
    }

    const Rules& rules_;
    std::size_t budget_, size_ = 0;
    std::deque<Patch> pending_;  ///< The cells that come after those of the tree.
    std::map<Items, std::uint32_t> starts_;
    CellTree tree_;
};

}  // namespace baker
