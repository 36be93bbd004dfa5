#include "support/maps.hpp"

namespace baker::test {
namespace {

std::string codesWithReef(const std::string& polygon, const std::string& first = "",
                          const std::string& second = "") {
    return codesOf(build(mapText(squareIsland(first) + "," + islandText("b", "Reef", polygon, second))));
}

}  // namespace

TEST_CASE("islands overlap when they cross, touch or lie on each other") {
    CHECK(codesWithReef(rectangle(190, 50, 250, 60)) == "overlap");
    CHECK(codesWithReef(rectangle(200, 200, 250, 250)) == "overlap");
    CHECK(codesWithReef(rectangle(50, 50, 60, 60)) == "overlap");
    CHECK(codesWithReef(rectangle(-50, -50, 250, 250)) == "overlap");
    CHECK(codesWithReef(rectangle(200.001, 0, 250, 250)) == "");
    CHECK(codesWithReef(rectangle(95, 95, 105, 105), R"("holes": [)" + rectangle(90, 90, 110, 110) + "]") ==
          "");
}

TEST_CASE("an overlap names a point that both islands hold") {
    const Build built =
        build(mapText(squareIsland() + "," + islandText("b", "Reef", "[[140, -50], [160, -50], [150, 0]]")));
    CHECK(has(built.diagnostics.at(0).message, "at [150, 0]"));
}

TEST_CASE("either island silences an overlap") {
    CHECK(codesWithReef(rectangle(50, 50, 60, 60), R"("allow": ["overlap"])") == "");
    CHECK(codesWithReef(rectangle(50, 50, 60, 60), "", R"("allow": [" Overlap "])") == "");
}

TEST_CASE("a pile of islands gives a few warnings for each, not one for each pair") {
    std::string islands = squareIsland();
    for (int i = 1; i < 50; ++i)
        islands += "," + islandText("i" + std::to_string(i), "Big", rectangle(i, i, 200, 200));
    CHECK(build(mapText(islands)).diagnostics.size() == 1 + 2 + 3 + 46 * 4);
}

}  // namespace baker::test
