#include <numeric>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("progress rises to the whole, and the largest task comes first") {
    std::vector<double> shares;
    const std::string hexagon = "[[300, 0], [310, 0], [315, 9], [310, 18], [300, 18], [295, 9]]";
    buildText("map.json", mapText(squareIsland() + "," + islandText("b", "Reef", hexagon)),
              {1, [&](double share) { shares.push_back(share); }});
    REQUIRE(shares.size() > 2);
    CHECK(shares.back() == 1);
    std::vector<double> steps(shares.size());
    std::adjacent_difference(shares.begin(), shares.end(), steps.begin());
    for (std::size_t i = 1; i < steps.size(); ++i) CHECK((steps[i] >= 0 && steps[i] <= steps[i - 1] + 1e-12));
    CHECK(steps.front() > steps.back());
}

TEST_CASE("the samples have no mistake") {
    for (const char* sample : {"samples/LandPolygons.json", "samples/aegean.json",
                               "samples/every-field.jsonc", "samples/port.json"}) {
        CHECK_MESSAGE(codesOf(buildFile(std::filesystem::path(SOURCE_DIR) / sample, {})) == "", sample);
    }
}

}  // namespace baker::test
