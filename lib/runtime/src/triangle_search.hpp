// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/water_format.hpp>

namespace landbake::detail {

/// Whether `test(index)` holds for any triangle of a leaf whose box meets `area`.
template <class Test>
bool anyTriangleNear(const Water& water, BoxRecord area, Test test) {
    const auto leaves = static_cast<std::uint32_t>(water.boxes.size() / 2);
    std::uint32_t node = 1;
    do {
        const BoxRecord& box = water.boxes[node];
        const bool meets = (box.min.x <= area.max.x) & (box.max.x >= area.min.x) & (box.min.z <= area.max.z) &
                           (box.max.z >= area.min.z);
        if (meets && node < leaves) {
            node *= 2;
            continue;
        }
        if (meets) {
            const std::uint32_t end = firstOfLeaf(node - leaves + 1, leaves, water.triangles.size());
            for (std::uint32_t i = firstOfLeaf(node - leaves, leaves, water.triangles.size()); i < end; ++i) {
                if (test(i)) return true;
            }
        }
        // On to the next sibling, of this node or of its lowest ancestor that has one.
        node = (node + 1) >> std::countr_zero(node + 1);
    } while (node != 1);
    return false;
}

}  // namespace landbake::detail
