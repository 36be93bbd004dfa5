#include "inspect/report/annotations.hpp"

#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

Diagnostics ofCity(const std::string& city, const std::string& file = "map.json") {
    return buildText(file, "[" + squareIsland("\n\"cityId\": \"" + city + "\"") + "]", {}).diagnostics;
}

}  // namespace

TEST_CASE("a GitHub annotation is one line, whatever the user's text") {
    CHECK(diagnosticsAsGithub(ofCity("%0A::error\\n::warning 马德里", "./海 图/a,b:%.json")) ==
          "::warning file=海 图/a%2Cb%3A%25.json,line=2,col=11,endColumn=38,title=no-dock::a has no Dock, so "
          "%250A::error\\u000a::warning 马德里 gets no harbour%0Ahint: add {\"edge\": 0, \"type\": \"Dock\"} "
          "to its anchors\n");
}

TEST_CASE("SARIF gives the place, and keeps the user's text from being a link or a placeholder") {
    const auto log =
        nlohmann::json::parse(diagnosticsAsSarif(ofCity("[马德里](1) {0} </script>", "海 图/a#b.json")));
    const nlohmann::json& result = log["runs"][0]["results"].at(0);
    CHECK(result["ruleId"] == "no-dock");
    CHECK(result["level"] == "warning");
    CHECK(has(result["message"]["text"], "so [马德里\\](1) {{0}} </script> gets"));
    const nlohmann::json& place = result["locations"][0]["physicalLocation"];
    CHECK(place["artifactLocation"]["uri"] == "%E6%B5%B7%20%E5%9B%BE/a%23b.json");
    CHECK(place["region"] == nlohmann::json{{"startLine", 2}, {"startColumn", 11}, {"endColumn", 35}});
}

TEST_CASE_FIXTURE(Sandbox, "SARIF logs are valid against the 2.1.0 schema") {
    write("clean.json", "[]");
    write("空 empty.json", "");
    write("twice.json", mapText(squareIsland() + "," + squareIsland(R"("cityId": "a&b'")")));
    const std::string check =
        " --format sarif >log; node '" SOURCE_DIR "/tests/report/validate_sarif.mjs' log";
    for (const std::string maps : {"clean.json", "*.json", "\"$PWD/twice.json\""}) {
        const Ran ran = run("landbake validate " + maps + check);
        CHECK_MESSAGE(ran.status == 0, ran.out, ran.err);
    }
    CHECK(has(read("log"), "relatedLocations"));
    CHECK(has(
        run("sed -i s/startLine/line/ log; node '" SOURCE_DIR "/tests/report/validate_sarif.mjs' log").out,
        "region"));
}

}  // namespace baker::test
