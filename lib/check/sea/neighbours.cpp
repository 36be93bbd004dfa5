#include "check/sea/neighbours.hpp"

#include <set>

namespace baker {

std::vector<std::pair<std::size_t, std::size_t>> neighbourPairs(std::span<const Vec2> places,
                                                                std::size_t budget) {
    if (places.size() < 2) return {};
    const std::size_t each =
        std::min(std::max<std::size_t>(3, 2 * budget / places.size()), places.size() - 1);
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<std::pair<double, std::size_t>> others;
    for (std::size_t i = 0; i < places.size(); ++i) {
        others.clear();
        for (std::size_t j = 0; j < places.size(); ++j) {
            if (j != i) others.emplace_back(dot(places[j] - places[i], places[j] - places[i]), j);
        }
        std::partial_sort(others.begin(), others.begin() + static_cast<std::ptrdiff_t>(each), others.end());
        for (std::size_t k = 0; k < each; ++k) pairs.emplace(std::minmax(i, others[k].second));
    }
    return {pairs.begin(), pairs.end()};
}

}  // namespace baker
