#pragma once

#include <fmt/format.h>

#include "support/maps.hpp"

namespace baker::test {

/// A flat island of 300 m with a build grid, and two types of building. Each member is one thing to edit.
struct TownMap {
    std::string id = "a";
    double west = 0, width = 300;
    std::string grid = "true";
    std::string terrain = R"("flat")";
    std::string types = R"("House": {"footprint": [2, 2]}, "Well": {"footprint": [1, 1]})";

    std::string text() const {
        return mapText(islandText(id, "Medium", rectangle(west, 0, west + width, 300),
                                  fmt::format(R"("buildGrid": {}, "terrain": {})", grid, terrain)),
                       fmt::format(R"({{"routes": {{"clearances": []}}, "buildingTypes": {{{}}}}})", types));
    }
};

/// Stands on cell (50, 75).
inline const char* const stackInTown =
    R"({"preset": "flat", "formations": [{"kind": "stack", "at": [101, 151], "width": 8, "depth": 8}]})";

}  // namespace baker::test
