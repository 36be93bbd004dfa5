#include "geometry/waterline.hpp"

#include <algorithm>

namespace baker {

std::vector<WaterlineSide> waterlineOf(const std::vector<IndexedMesh>& surface) {
    std::vector<WaterlineSide> sides;
    std::vector<std::pair<Float3, Float3>> ends;
    for (const IndexedMesh& part : surface) {
        for (std::size_t i = 0; i < part.indices.size(); ++i) {
            const auto corner = [&](std::size_t on) { return part.indices[i - i % 3 + (i + on) % 3]; };
            if (part.positions[corner(0)][1] != 0 || part.positions[corner(1)][1] != 0) continue;
            ends.push_back(sides.emplace_back(WaterlineSide{&part, corner(0), corner(1), corner(2)}).ends());
        }
    }
    // A beach with no height has inner sides at sea level too.
    std::ranges::sort(ends);
    std::erase_if(sides, [&](const WaterlineSide& side) {
        const auto [from, to] = side.ends();
        return std::ranges::binary_search(ends, std::pair(to, from));
    });
    return sides;
}

}  // namespace baker
