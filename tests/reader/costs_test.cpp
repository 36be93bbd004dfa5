#include "support/canal.hpp"
#include "support/diffs.hpp"

namespace baker::test {
namespace {

std::string withReef(const std::string& more) {
    return canal({spot("floe", "surface", 200), spot("reef", "hazard", 450, more)});
}

}  // namespace

TEST_CASE("a cost reaches the .land, which has no costs where no feature has one") {
    const Build built = build(withReef(R"("damage": 1, "cost": 2.5)"));
    CHECK(codesOf(built) == "");
    CHECK(built.world().feature("floe")->cost() == 0);
    CHECK(built.world().feature("reef")->cost() == 2.5);
    CHECK(has(std::string(built.world().feature("reef")->settings()), R"("cost":2.5)"));
    CHECK(tablesOf(build(withReef(R"("damage": 1)")).world()).atlas.costs.empty());
}

TEST_CASE("a cost that is out of range, does nothing or leads ships to their death is reported") {
    for (const std::string cost : {"0", "0.09", "1001", "true"})
        CHECK(codesOf(build(withReef(R"("damage": 1, "cost": )" + cost))) == "schema");
    CHECK(codesOf(build(canal({spot("cask", "pickup", 200, R"("cost": 2)")}))) == "no-effect");
    CHECK(codesOf(build(withReef(R"("damage": 1, "radius": 0, "cost": 2)"))) == "no-effect");
    CHECK(codesOf(build(withReef(R"("cost": 2)"))) == "deadly-cost");

    const Build allowed = build(withReef(R"("cost": 2, "allow": ["deadly-cost"])"));
    CHECK(codesOf(allowed) == "");
    CHECK(allowed.world().feature("reef")->cost() == 2);
}

TEST_CASE("the proof takes a deadly hazard for deadly, whatever it costs") {
    const std::string maw = band("maw", "hazard", 400, R"("cost": 2, "allow": ["deadly-cost"])");
    CHECK(codesOf(build(canal({startAt(50), maw, spot("cask", "pickup", 800)}))) == "unreachable-feature");
}

TEST_CASE("a diff tells of another cost") {
    const Changes changes =
        changesOf(withReef(R"("damage": 1, "cost": 2)"), withReef(R"("damage": 1, "cost": 3)"));
    REQUIRE(kindsOf(changes) == "feature-changed");
    CHECK(has(changes[0].message, "cost"));
}

}  // namespace baker::test
