#include <regex>

#include "support/manual.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

/// A block of the README, with the tool under test in the place of the script that would build it.
std::string readmeBlockAfter(const std::string& words) {
    return std::regex_replace(blockAfter(words, "../README.md"), std::regex("scripts/landbake"), "landbake");
}

}  // namespace

TEST_CASE_FIXTURE(Sandbox, "the README's first command bakes the sample") {
    const std::string commands = readmeBlockAfter("these two commands");
    write("samples/LandPolygons.json", projectFile("samples/LandPolygons.json"));
    // The second runs this test.
    CHECK(run(commands.substr(0, commands.find('\n') + 1)).status == 0);
    CHECK(run("cd out && ls LandPolygons.glb LandPolygons.land LandPolygons.svg *.manifest.json").status ==
          0);
}

TEST_CASE_FIXTURE(Sandbox, "the README shows a warning as the tool prints it") {
    const std::string shown = readmeBlockAfter("A mistake in a map");
    const std::size_t commandEnd = shown.find('\n');
    write("LandPolygons.json", projectFile("samples/LandPolygons.json"));
    REQUIRE(run(R"(sed -i '14s/"edge": 6/"edge": 12/' LandPolygons.json)").status == 0);
    CHECK(has(run(shown.substr(2, commandEnd - 2) + " 2>&1").out, shown.substr(commandEnd + 1)));
}

}  // namespace baker::test
