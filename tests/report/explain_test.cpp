#include "inspect/report/explain.hpp"

#include <regex>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

TEST_CASE("each code's wrong example gets that code alone, and its right one gets none") {
    for (const CodeGuide& guide : codeGuides()) {
        if (guide.code == code::geometryFailed) continue;
        INFO(std::string(guide.code.name));
        const Build wrong = buildText(SOURCE_DIR "/samples/map.json", guide.wrong, {});
        REQUIRE(codesOf(wrong) == std::string(guide.code.name));
        CHECK(wrong.diagnostics[0].code == guide.code);
        CHECK(codesOf(buildText(SOURCE_DIR "/samples/map.json", guide.right, {})) == "");
    }
}

TEST_CASE("every code has a guide") {
    const std::string header = projectFile("lib/base/diagnostic.hpp");
    const std::regex declaration(R"re(constexpr Code \w+\{"([a-z-]+)")re");
    const std::vector<std::string> declared(
        std::sregex_token_iterator(header.begin(), header.end(), declaration, 1), {});
    std::vector<std::string> explained;
    for (const CodeGuide& guide : codeGuides()) explained.emplace_back(guide.code.name);
    CHECK(std::ranges::is_permutation(declared, explained));
}

TEST_CASE_FIXTURE(Sandbox, "explain prints a code's guide, lists them all, and suggests the nearest") {
    const Ran ran = run("landbake explain anchor-t");
    CHECK(ran.status == 0);
    CHECK(ran.out.starts_with("warning[anchor-t]\n\nAn anchor's `t` is outside"));
    CHECK(has(ran.out, "Wrong:\n\n    [{\"id\""));
    CHECK(has(ran.out, "\"t\": 0.5"));
    CHECK(run("landbake explain 'warning[Anchor-T]:'").out == ran.out);
    CHECK(has(run("landbake explain").out, "error   limit               The map is past a limit.\n"));
    const Ran unknown = run("landbake explain overlapp");
    CHECK(unknown.status == 2);
    CHECK(has(unknown.err, "did you mean \"overlap\""));
}

}  // namespace baker::test
