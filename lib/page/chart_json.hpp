// Points and lines as page/web/types.d.ts has them.
#pragma once

#include <nlohmann/json.hpp>

#include "base/plane.hpp"
#include "page/series.hpp"

namespace baker {

using nlohmann::json;

inline std::string textOf(const json& data) {
    return data.dump(-1, ' ', false, json::error_handler_t::replace);
}

inline json pairOf(Vec2 point) { return {point.x, point.z}; }
inline json pairOf(Point point) { return pairOf(toMetres(point)); }

inline Vec2 inMetres(Vec2 point) { return point; }
inline Vec2 inMetres(Point point) { return toMetres(point); }

/// [x, z, x, z, ...].
template <class Positions>
json lineOf(const Positions& points) {
    json::array_t line;
    line.reserve(2 * points.size());
    for (const auto point : points) {
        line.emplace_back(inMetres(point).x);
        line.emplace_back(inMetres(point).z);
    }
    return line;
}

template <class Position>
json linesOf(const std::vector<std::vector<Position>>& lines) {
    json all = json::array();
    for (const std::vector<Position>& line : lines) all.push_back(lineOf(line));
    return all;
}

/// For each ring: its count of points, and then the millimetres to each from the point before.
inline json packedRingsOf(const std::vector<Ring>& rings) {
    std::string series;
    Point last{};
    for (const Ring& ring : rings) {
        appendToSeries(series, std::ssize(ring));
        for (const Point point : ring) {
            appendToSeries(series, std::int64_t{point.x} - last.x);
            appendToSeries(series, std::int64_t{point.z} - last.z);
            last = point;
        }
    }
    return {{"series", std::move(series)}};
}

}  // namespace baker
