#include <fmt/format.h>

#include "bake/link/open_land.hpp"
#include "support/manual.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

Build withShips(const std::string& ships) {
    return build(mapText("", fmt::format(R"({{"fleet": {{"ships": [{}]}}}})", ships)));
}

}  // namespace

TEST_CASE("the manual's ship sizes reach the game, with their defaults") {
    const Build built = build(blockAfter("## Ship size", "reference/map.md"));
    REQUIRE(codesOf(built) == "");
    const landbake::Settings settings = built.world().settings();
    REQUIRE(settings.shipSpecCount() == 2);
    const auto numbersOf = [](const landbake::ShipSpec& s) {
        return std::array{s.radius, s.length, s.beam, s.speed, s.acceleration, s.braking, s.turnRadius};
    };
    CHECK(numbersOf(settings.shipSpec(0)) == std::array<double, 7>{4, 0, 0, 9, 1.8, 3, 20});
    CHECK(numbersOf(settings.shipSpec(1)) == std::array<double, 7>{0, 24, 7, 6, 1.2, 2, 45});
    CHECK(settings.shipSpec(0).canGoAstern);
    CHECK_FALSE(settings.shipSpec(1).canGoAstern);
    CHECK(build(mapText("")).world().settings().shipSpecCount() == 0);
}

TEST_CASE("the least and the greatest ship that the schema allows are baked") {
    for (const std::string amount : {"0.01", "10000"}) {
        const std::string ship = fmt::format(R"({{"radius": {0}, "speed": {0}, "turnRadius": {0}}})", amount);
        const std::string file = bakedFile(mapText("", R"({"fleet": {"ships": [)" + ship + "]}}"), ".land");
        CHECK(OpenLand(file).world);
    }
}

TEST_CASE("a faulty ship size gives one message") {
    const std::map<std::string, std::string> faults = {
        {R"("acceleration": 1)", "has no hull"},
        {R"("length": 9)", "a length but no beam"},
        {R"("beam": 9)", "a beam but no length"},
        {R"("radius": 2, "beam": 9)", "both a radius and a beam"},
        {R"("length": 3, "beam": 9)", "a beam of 9 m, but a length of only 3 m"},
        {R"("radius": 0)", "from 0.01"},
        {R"("radius": 2, "astern": "no")", "true or false"}};
    for (const auto& fault : faults) {
        const Build built = withShips(R"({"speed": 5, "turnRadius": 20, )" + fault.first + "}");
        REQUIRE_MESSAGE(codesOf(built) == "schema", fault.first);
        CHECK_MESSAGE(has(built.diagnostics[0].message, fault.second), built.diagnostics[0].message);
    }
    CHECK(codesOf(withShips(R"({"radius": 2, "speed": 5})")) == "schema");
    CHECK(codesOf(withShips("1, 2, 3, 4, 5, 6, 7, 8, 9")) == "schema");
}

}  // namespace baker::test
