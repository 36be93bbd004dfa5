// Small maps as text, and what they build into.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "bake/pieces/world_shapes.hpp"
#include "build/build.hpp"
#include "build/outputs.hpp"

namespace baker::test {

/// Counter-clockwise: edge 0 is the south shore, 1 the east, 2 the north and 3 the west.
std::string rectangle(double west, double south, double east, double north);

std::string textOf(const std::vector<Vec2>& ring);

/// `more` is further members, such as `"harborWidth": 0`.
std::string islandText(const std::string& id, const std::string& size, const std::string& polygon,
                       const std::string& more = "");

/// A Big island called "a", from (0, 0) to (200, 200).
std::string squareIsland(const std::string& more = "");

std::string mapText(const std::string& islands, const std::string& settings = "{}");

Build build(const std::string& text);

/// What the stages make of a map, before it is linked.
Pieces piecesOf(const std::string& text);

/// The codes of the diagnostics, in order, with a space between them.
std::string codesOf(const Build& build);

/// The bytes of the baked file with this ending, such as ".land", for a map at this path.
std::string bakedFile(const std::string& text, const std::string& ending,
                      const std::string& path = "map.json");

bool has(const std::string& text, const std::string& part);

/// Within 2 mm.
bool isNear(Vec2 a, Vec2 b);

}  // namespace baker::test

template <>
struct doctest::StringMaker<landbake::Vec2> {
    static String convert(landbake::Vec2 point) { return baker::test::textOf({point}).c_str(); }
};
