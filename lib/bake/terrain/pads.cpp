#include "bake/terrain/pads.hpp"

namespace baker {

std::vector<Pad> withSharedHeights(std::vector<Pad> pads, double radius) {
    std::ranges::stable_sort(pads, {}, &Pad::height);
    // The pads before `end` have their final height.
    for (auto pad = pads.begin(), end = pad; pad != pads.end(); ++pad) {
        const auto joined = std::max(end, pad + 1);
        end = std::stable_partition(joined, pads.end(), [&](const Pad& other) {
            return length(other.centre - pad->centre) < 2 * radius;
        });
        std::for_each(joined, end, [&](Pad& other) { other.height = pad->height; });
    }
    return pads;
}

}  // namespace baker
