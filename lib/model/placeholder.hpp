#pragma once

#include <array>
#include <string_view>

#include "model/plane.hpp"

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

}  // namespace baker
