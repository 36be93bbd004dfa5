// Points and lines as page/web/types.d.ts has them.
#pragma once

#include <nlohmann/json.hpp>

#include "base/plane.hpp"

namespace baker {

using nlohmann::json;

inline std::string textOf(const json& data) {
    return data.dump(-1, ' ', false, json::error_handler_t::replace);
}

inline json pairOf(Vec2 point) { return {point.x, point.z}; }
inline json pairOf(Point point) { return pairOf(toMetres(point)); }

/// [x, z, x, z, ...].
template <class Positions>
json lineOf(const Positions& points) {
    json line = json::array();
    for (const auto point : points) {
        for (const json& number : pairOf(point)) line.push_back(number);
    }
    return line;
}

template <class Position>
json linesOf(const std::vector<std::vector<Position>>& lines) {
    json all = json::array();
    for (const std::vector<Position>& line : lines) all.push_back(lineOf(line));
    return all;
}

}  // namespace baker
