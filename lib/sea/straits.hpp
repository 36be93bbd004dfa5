#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/baked.hpp"
#include "model/voyage.hpp"

namespace baker {

/// Finds how wide a ship can be, and still get from one place to another.
class StraitFinder {
public:
    /// Straits are measured exactly up to `widest` metres, and may come out too wide above that.
    StraitFinder(std::span<const Island> islands, double widest);

    /// For each start, the narrowest place of the widest way to any goal. Nothing where there is no way.
    std::vector<std::optional<Strait>> narrowest(std::span<const Point> starts,
                                                 std::span<const Point> goals) const;

private:
    WaterMesh water_;
};

}  // namespace baker
