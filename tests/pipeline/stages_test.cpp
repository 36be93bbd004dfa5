#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("progress rises to the whole, and the largest island comes first") {
    std::vector<double> shares;
    const std::string hexagon = "[[300, 0], [310, 0], [315, 9], [310, 18], [300, 18], [295, 9]]";
    buildText("map.json", mapText(squareIsland() + "," + islandText("b", "Reef", hexagon)),
              {1, [&](double share) { shares.push_back(share); }});
    CHECK(shares == std::vector{0.6, 1.0});
}

TEST_CASE("the samples have no mistake") {
    for (const char* sample :
         {"samples/LandPolygons.json", "samples/aegean.json", "samples/every-field.jsonc"}) {
        CHECK_MESSAGE(codesOf(build(projectFile(sample))) == "", sample);
    }
}

}  // namespace baker::test
