#include <nlohmann/json.hpp>

#include "source/reader/schema.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

Build readCoastal(const std::string& ofMap, const std::string& ofIsland,
                  const std::string& polygon = rectangle(0, 0, 200, 200)) {
    return buildText(
        "map.json",
        mapText(islandText("a", "Big", polygon, "\"coast\": " + ofIsland), "{\"coast\": " + ofMap + "}"),
        {.depth = Depth::Read});
}

std::optional<CoastPlan> coastFrom(const std::string& ofMap, const std::string& ofIsland = "null") {
    const Build built = readCoastal(ofMap, ofIsland);
    CHECK(codesOf(built) == "");
    return built.map.islands.at(0).coast;
}

double beachShareOf(const char* style) { return presetOf("coast", style)["beachShare"]; }

double beachShareFrom(const std::string& ofMap, const std::string& ofIsland = "null") {
    return coastFrom(ofMap, ofIsland).value().beachShare;
}

}  // namespace

TEST_CASE("a coast is plain unless the map or its island names a style, in any letter case") {
    REQUIRE(beachShareOf("arctic") < beachShareOf("temperate"));
    REQUIRE(beachShareOf("temperate") < beachShareOf("tropical"));
    CHECK(!coastFrom("null"));
    CHECK(!coastFrom(R"("plain")"));
    CHECK(!coastFrom(R"("arctic")", R"("plain")"));
    CHECK(!coastFrom(R"("arctic")", R"({"style": "plain", "detail": 2})"));
    CHECK(beachShareFrom(R"("natural")") == beachShareOf("temperate"));
    CHECK(beachShareFrom(R"("temperate")") == beachShareOf("temperate"));
    CHECK(beachShareFrom(R"(" Tropical ")") == beachShareOf("tropical"));
    CHECK(beachShareFrom(R"({"STYLE": "ARCTIC"})") == beachShareOf("arctic"));
    CHECK(beachShareFrom(R"("plain")", "{}") == beachShareOf("temperate"));
}

TEST_CASE("an island's coast goes over the map's, key by key") {
    CHECK(beachShareFrom(R"("tropical")", R"("arctic")") == beachShareOf("arctic"));
    CHECK(beachShareFrom(R"("tropical")", R"("natural")") == beachShareOf("tropical"));
    const CoastPlan plan =
        coastFrom(R"({"style": "tropical", "detail": 6, "cliffs": {"bayHeight": 0.5, "boulders": 3}})",
                  R"({"cliffs": {"boulders": 1}})")
            .value();
    CHECK(plan.beachShare == beachShareOf("tropical"));
    CHECK(plan.detail == 6);
    CHECK(plan.cliffs.boulders == 1);
    CHECK(plan.cliffs.bayHeight == 0.5 * 8);
    CHECK(plan.cliffs.headlandHeight ==
          8 * presetOf("coast", "tropical")["cliffs"]["headlandHeight"].get<double>());
}

TEST_CASE("a mistake in a coast is reported once, at its place") {
    const auto reportOn = [](const Build& built) {
        REQUIRE_MESSAGE(built.diagnostics.size() == 1, codesOf(built));
        CHECK(!built.map.islands.at(0).coast);
        const Diagnostic& found = built.diagnostics[0];
        return codesOf(built) + " " + found.place.pointer + " " + found.message + " " + found.hint;
    };
    CHECK(has(reportOn(readCoastal(R"("tropcal")", "null")), R"(did you mean "tropical")"));
    CHECK(reportOn(readCoastal("null", R"({"detail": 0})")).starts_with("schema /islands/0/coast/detail"));

    // A comb with 20 teeth, each 10 km long.
    std::vector<Vec2> comb = {{10'000, -100}, {0, -100}};
    for (double x = 0; x < 10'000; x += 500)
        comb.insert(comb.end(), {{x, 10'000}, {x + 200, 10'000}, {x + 200, 0}, {x + 500, 0}});
    const std::string refusal = reportOn(readCoastal(R"({"detail": 1})", "null", textOf(comb)));
    CHECK_MESSAGE(has(refusal, "420,200 steps of natural coast, but the limit is 400,000"), refusal);
    CHECK(codesOf(readCoastal(R"({"detail": 2})", "null", textOf(comb))) == "");
}

}  // namespace baker::test
