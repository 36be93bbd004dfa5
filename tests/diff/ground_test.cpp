#include "source/edit/operations.hpp"
#include "support/diffs.hpp"

namespace baker::test {
namespace {

std::string groundedMap(const std::string& id, const std::string& members) {
    return mapText(islandText(id, "Big", rectangle(0, 0, 200, 200), members));
}

std::string hillsWith(const std::string& ground, const std::string& id = "a") {
    return groundedMap(id, R"("terrain": "hills", "ground": )" + ground);
}

std::string terrainNewsOf(const std::string& before, const std::string& after) {
    std::string news;
    for (const Change& change : changesOf(before, after))
        news += change.kind.name == "terrain-changed" ? change.message : "";
    return news;
}

}  // namespace

TEST_CASE("a renamed island has other terrain only if its ground has another id") {
    const std::string old = hillsWith("{}");
    CHECK(terrainNewsOf(old, hillsWith("{}", "b")) ==
          "b has other terrain, since its id is part of the seed");
    CHECK(terrainNewsOf(old, hillsWith(R"({"id": "a"})", "b")).empty());
    const std::string land = bakedFile(old, ".land");
    CHECK(terrainNewsOf(land, hillsWith("{}", "b")).starts_with("b may have other terrain"));
    CHECK(terrainNewsOf(land, hillsWith(R"({"id": "a"})", "b")).empty());
}

TEST_CASE("a change of ground is reported, unless it shows nowhere or went along with the island") {
    const std::string old = hillsWith("{}");
    CHECK(terrainNewsOf(old, hillsWith(R"({"id": "b"})")) == "a changed its ground: id");
    CHECK(terrainNewsOf(old, hillsWith(R"({"at": [50, 0], "heading": 9, "scale": 2})")) ==
          "a changed its ground: at, heading, scale");
    const std::string natural = R"("coast": "natural")";
    const std::string shifted = R"("ground": {"at": [50, 0]})";
    CHECK(terrainNewsOf(groundedMap("a", natural), groundedMap("a", natural + "," + shifted)) ==
          "a changed its ground: at");
    CHECK(changesOf(groundedMap("a", ""), groundedMap("a", shifted)).empty());

    const std::string moved = rewritten(old, [](Json& document) {
        applyEdit(document, Json::parse(R"({"op": "transform", "things": ["/islands/0"], "move": [70, 5],
                                            "turn": 31.7, "scale": 1.2})"));
    });
    CHECK(terrainNewsOf(old, moved).empty());
}

}  // namespace baker::test
