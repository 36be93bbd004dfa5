#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/plane.hpp"

namespace baker {

/// What stands on an anchor that has no model. Its material has the type's name.
struct Placeholder {
    enum class Shape { Box, Cylinder };

    std::string_view type;
    Shape shape;
    Vec3 size;  ///< Width, height and depth.
};

/// The built-in anchor types.
inline constexpr std::array<Placeholder, 4> placeholders = {{
    {"Dock", Placeholder::Shape::Box, {4, 2, 6}},
    {"CityHouse", Placeholder::Shape::Box, {3, 4, 3}},
    {"Lighthouse", Placeholder::Shape::Cylinder, {2, 8, 2}},
    {"Watchtower", Placeholder::Shape::Box, {2, 6, 2}},
}};

inline std::vector<std::string> builtInAnchorTypes() {
    std::vector<std::string> types(placeholders.size());
    std::ranges::transform(placeholders, types.begin(), &Placeholder::type);
    return types;
}

/// What can be scattered with no model of the map's own.
inline constexpr std::array<std::string_view, 4> scatterTypes = {"Tree", "Grass", "Rock", "Ore"};

/// A type that a map adds looks like a CityHouse.
inline const Placeholder& placeholderFor(std::string_view type) {
    const auto* found = std::ranges::find(placeholders, type, &Placeholder::type);
    return found == placeholders.end() ? placeholders[1] : *found;
}

}  // namespace baker
