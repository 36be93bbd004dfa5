// SPDX-License-Identifier: MIT
// A full binary tree of boxes over numbered things. Box 1 is the root, and box i holds boxes 2i and 2i + 1.
// The upper half of the boxes are the leaves, which share the things out evenly and in order.
#pragma once

#include <bit>

#include <landbake/detail/grid.hpp>

namespace landbake::detail {

struct BoxRecord {
    Point min, max;

    /// Both points included, and all within `reach` of them that is on the grid.
    static BoxRecord round(Point a, Point b, std::int64_t reach) {
        const auto onGrid = [](std::int64_t value) {
            return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, -gridLimit, gridLimit));
        };
        return {{onGrid(std::min(a.x, b.x) - reach), onGrid(std::min(a.z, b.z) - reach)},
                {onGrid(std::max(a.x, b.x) + reach), onGrid(std::max(a.z, b.z) + reach)}};
    }

    /// Round at least one point.
    static BoxRecord of(std::span<const Point> points) {
        BoxRecord box{points[0], points[0]};
        for (const Point point : points) box = box.with({point, point});
        return box;
    }

    BoxRecord with(const BoxRecord& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.z, other.min.z)},
                {std::max(max.x, other.max.x), std::max(max.z, other.max.z)}};
    }
    bool meets(const BoxRecord& other) const {
        return (min.x <= other.max.x) & (max.x >= other.min.x) & (min.z <= other.max.z) &
               (max.z >= other.min.z);
    }
    bool holds(const BoxRecord& other) const {
        return min.x <= other.min.x && max.x >= other.max.x && min.z <= other.min.z && max.z >= other.max.z;
    }
    /// 0 within it.
    double distanceTo(Point point) const {
        return distance(
            point, {std::max(min.x, std::min(point.x, max.x)), std::max(min.z, std::min(point.z, max.z))});
    }
};

inline std::uint32_t leafCount(std::size_t things) {
    return std::bit_ceil(static_cast<std::uint32_t>(things / 8 + 1));
}

inline std::uint32_t firstOfLeaf(std::uint32_t leaf, std::size_t leaves, std::size_t things) {
    return static_cast<std::uint32_t>((std::uint64_t{leaf} * things) >> std::countr_zero(leaves));
}

/// Whether `test(number)` holds for any thing of a leaf whose box passes `isWanted`, as must those above it.
template <class Wanted, class Test>
bool anyLeafWhere(std::span<const BoxRecord> boxes, std::size_t things, const Wanted& isWanted, Test test) {
    if (things == 0) return false;
    const auto leaves = static_cast<std::uint32_t>(boxes.size() / 2);
    std::uint32_t node = 1;
    do {
        const bool meets = isWanted(boxes[node]);
        if (meets && node < leaves) {
            node *= 2;
            continue;
        }
        if (meets) {
            const std::uint32_t end = firstOfLeaf(node - leaves + 1, leaves, things);
            for (std::uint32_t i = firstOfLeaf(node - leaves, leaves, things); i < end; ++i) {
                if (test(i)) return true;
            }
        }
        // On to the next sibling, of this node or of its lowest ancestor that has one.
        node = (node + 1) >> std::countr_zero(node + 1);
    } while (node != 1);
    return false;
}

/// Whether `test(number)` holds for any thing of a leaf whose box meets `area`.
template <class Test>
bool anyNear(std::span<const BoxRecord> boxes, std::size_t things, BoxRecord area, Test test) {
    return anyLeafWhere(
        boxes, things, [&](const BoxRecord& box) { return box.meets(area); }, test);
}

}  // namespace landbake::detail
