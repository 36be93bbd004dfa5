#include <fmt/format.h>

#include "support/seas.hpp"

namespace baker::test {
namespace {

std::string town(const std::string& id, const std::string& polygon, int edge, const std::string& more = "") {
    return islandText(
        "isle_" + id, "Small", polygon,
        fmt::format(R"("cityId": "{0}", "harborEdge": {1}, "anchors": [{{"edge": {1}, "type": "Dock"}}]{2})",
                    id, edge, more));
}

std::string openTown(const std::string& id, double x) { return town(id, rectangle(x, 0, x + 100, 100), 0); }

/// Its harbour is in a bay of 200 m, behind a spike that comes within `gap` of a straight bank.
std::string bayTown(double gap, const std::string& more = "") {
    return town("bay",
                textOf({{-200, 0},
                        {-60, 0},
                        {100 - gap, 30},
                        {-100, 60},
                        {-100, 260},
                        {100, 260},
                        {100, -70},
                        {200, -70},
                        {200, 400},
                        {-200, 400}}),
                4, more);
}

Build withShips(const std::string& islands, const std::string& clearances = "[16]") {
    return build(mapText(islands, R"({"routes": {"clearances": )" + clearances + "}}"));
}

}  // namespace

TEST_CASE("unreachable-harbor gives the narrowest place, and a clearance that does get through") {
    for (const double gap : {0.5, 7.0, 20.0, 31.9}) {
        const std::string islands = openTown("a", 1000) + "," + bayTown(gap);
        const Build built = withShips(islands);
        REQUIRE(codesOf(built) == "unreachable-harbor");
        const Diagnostic& warning = built.diagnostics[0];
        CHECK(warning.island == "isle_bay");
        const double widest = std::floor(gap / 2 / 1.02 * 100) / 100;
        CHECK_MESSAGE(has(warning.message, fmt::format("from bay on isle_bay to a: the way is {} m wide at "
                                                       "[{}, 30], so the widest clearance that can is {} m",
                                                       gap, 100 - gap / 2, widest)),
                      warning.message);
        CHECK(codesOf(withShips(islands, fmt::format("[{}]", widest))).empty());
    }
    CHECK(codesOf(withShips(openTown("a", 1000) + "," + bayTown(32.7))).empty());
}

TEST_CASE("a harbour that sees no clear water is held back by its fjord, not by its own beach") {
    const std::string fjord = textOf({{0, 0},
                                      {200, 0},
                                      {200, 400},
                                      {600, 400},
                                      {600, 340},
                                      {260, 340},
                                      {260, 0},
                                      {800, 0},
                                      {800, 600},
                                      {0, 600}});
    const std::string islands =
        openTown("a", 2000) + "," + town("fjord", fjord, 3, R"(, "allow": ["turret-on-land"])");
    const Build built = withShips(islands, "[40]");
    REQUIRE(codesOf(built) == "unreachable-harbor");
    CHECK(has(built.diagnostics[0].message, "the way is 60 m wide"));
    CHECK(has(built.diagnostics[0].message, "that can is 29.41 m"));
    CHECK(codesOf(withShips(islands, "[29.41]")).empty());
}

TEST_CASE("the largest group of harbours is the one to reach, and the first in a tie") {
    CHECK(withShips(bayTown(20) + "," + openTown("a", 1000)).diagnostics.at(0).island == "isle_a");
    const Build built = withShips(bayTown(20) + "," + openTown("a", 1000) + "," + openTown("b", 2000));
    REQUIRE(codesOf(built) == "unreachable-harbor");
    CHECK(built.diagnostics[0].island == "isle_bay");
    CHECK(codesOf(withShips(bayTown(20))).empty());
}

TEST_CASE("a harbour gets one warning, for the smallest ship that fails") {
    const Build built = withShips(openTown("a", 1000) + "," + bayTown(20), "[30, 5, 12]");
    REQUIRE(codesOf(built) == "unreachable-harbor");
    CHECK(has(built.diagnostics[0].message, "a clearance of 12 m"));
    CHECK(codesOf(withShips(openTown("a", 1000) + "," + bayTown(20), "[]")).empty());
    CHECK(codesOf(withShips(openTown("a", 1000) + "," + bayTown(20), R"(["5"])")) == "schema");
    CHECK(codesOf(withShips(openTown("a", 1000) + "," + bayTown(20, R"(, "allow": ["unreachable-harbor"])")))
              .empty());
}

TEST_CASE("a harbour may be for small ships only, and is still reported when none fits") {
    const auto codesWith = [](double gap, const std::string& more) {
        return codesOf(withShips(openTown("a", 1000) + "," + bayTown(gap, ", " + more), "[6, 16]"));
    };
    CHECK(codesWith(24, R"("largestShip": 6)") == "");
    CHECK(codesWith(24, R"("largestShip": 16)") == "unreachable-harbor");
    CHECK(codesWith(4, R"("largestShip": 6)") == "unreachable-harbor");
    CHECK(codesWith(24, R"("largestShip": 5)") == "no-ship-fits");
    CHECK(codesWith(24, R"("allow": ["unreachable-harbor"])") == "");
    CHECK(codesWith(4, R"("allow": ["unreachable-harbor"])") == "no-ship-fits");
    CHECK(codesWith(4, R"("allow": ["unreachable-harbor", "no-ship-fits"])") == "");
}

TEST_CASE("a harbour in a lagoon is joined to no other") {
    const std::string atoll = islandText("atoll", "Reef", rectangle(-900, -900, 900, 900),
                                         R"("holes": [)" + rectangle(-800, -800, 800, 800) + "]");
    const Build built = withShips(openTown("a", 1000) + "," + openTown("b", 0) + "," + atoll, "[0]");
    REQUIRE(codesOf(built) == "unreachable-harbor");
    CHECK(has(built.diagnostics[0].message, "no water joins them"));
}

}  // namespace baker::test
