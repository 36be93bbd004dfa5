#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

using Json = nlohmann::json;

struct WithMaps : Sandbox {
    WithMaps() {
        write("good.json",
              mapText(squareIsland(R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}])")));
        write("warns.json", mapText(squareIsland(R"("harborWidth": 9)")));
        write("bad.json", mapText(squareIsland(R"("harborEdge": 9)")));
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithMaps, "validate prints diagnostics as its result, and writes nothing") {
    const Ran clean = run("landbake validate good.json --strict");
    CHECK(clean.status == 0);
    CHECK(clean.out + clean.err == "");
    const Ran warned = run("landbake validate warns.json");
    CHECK(warned.status == 0);
    CHECK(warned.out.starts_with("warns.json:3:"));
    CHECK_FALSE(has(warned.out + warned.err, "\x1b"));
    CHECK(run("landbake validate warns.json --strict").status == 1);
    CHECK(run("landbake validate bad.json good.json").status == 1);
    CHECK(run("cat bad.json | landbake validate /dev/stdin").status == 1);
    CHECK(contents(".").size() == 3);
}

TEST_CASE_FIXTURE(WithMaps, "validate prints one JSON document for all its maps") {
    const Ran ran = run("landbake validate warns.json missing.json bad.json --format json");
    CHECK(ran.status == 2);
    CHECK(has(ran.err, "cannot read missing.json"));
    const Json diagnostics = Json::parse(ran.out)["diagnostics"];
    REQUIRE(diagnostics.size() == 2);
    CHECK(diagnostics[1]["file"] == "bad.json");
    CHECK(Json::parse(run("landbake validate good.json --format json").out)["diagnostics"] == Json::array());
}

TEST_CASE_FIXTURE(WithMaps, "a bad call exits with 2") {
    for (const std::string arguments :
         {"", "frobnicate", "validate", "validate /dev", "validate good.json --format xml", "bake good.json",
          "bake good.json -o ''", "bake good.json -o out --jobs 0", "bake missing.json -o out",
          "bake good.json -o bad.json", "inspect missing.land", "schema >/dev/full"}) {
        CAPTURE(arguments);
        const Ran ran = run("landbake " + arguments);
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
        CHECK_FALSE(ran.err.empty());
    }
    CHECK_FALSE(std::filesystem::exists(*this / "out"));
}

TEST_CASE_FIXTURE(WithMaps, "a file past the size limit is refused unread") {
    const Ran ran = run("truncate -s 257M huge.json && landbake validate huge.json");
    CHECK(ran.status == 1);
    CHECK(has(ran.out, "error[limit]"));
}

TEST_CASE_FIXTURE(WithMaps, "bake writes four files for each map that passes, and nothing for the others") {
    const Ran ran = run("landbake bake bad.json good.json warns.json -o out/deep");
    CHECK(ran.status == 1);
    CHECK(ran.out.empty());
    CHECK(has(ran.err, "error[harbor-edge]"));
    CHECK(has(ran.err, "good.json: baked 1 island"));
    CHECK(contents("out/deep").size() == 8);
    CHECK(run("landbake bake warns.json --strict -o strict").status == 1);
    CHECK_FALSE(std::filesystem::exists(*this / "strict"));
}

TEST_CASE_FIXTURE(WithMaps, "bake refuses maps that would write one file, or over a map") {
    write("other/GOOD.json", "[]");
    const Ran ran = run("landbake bake good.json other/GOOD.json -o out");
    CHECK(ran.status == 2);
    CHECK(has(ran.err, "would both write"));
    write("good.manifest.json", "[]");
    CHECK(run("landbake bake good.json good.manifest.json -o .").status == 2);
    CHECK(read("good.manifest.json") == "[]");
}

TEST_CASE_FIXTURE(WithMaps, "a failed bake leaves the earlier output whole") {
    REQUIRE(run("landbake bake good.json -o out").status == 0);
    auto earlier = contents("out");
    SUBCASE("an error in the map") {
        CHECK(run("cp bad.json good.json && landbake bake good.json -o out").status == 1);
    }
    SUBCASE("no room for the second file") {
        std::string anchors = R"({"edge": 0, "type": "Dock"})";
        for (int i = 0; i < 100; ++i) anchors += R"(, {"edge": 1, "type": "Lighthouse"})";
        write("good.json", mapText(squareIsland(R"("anchors": [)" + anchors + "]")));
        // The limit holds the .land, and not the .glb.
        REQUIRE(run("landbake bake good.json -o trial").status == 0);
        const Ran ran = run("prlimit --fsize=$(wc -c <trial/good.land) landbake bake good.json -o out");
        CHECK(ran.status == 2);
        CHECK(has(ran.err, "cannot write out/good.glb"));
    }
    SUBCASE("a folder in the way") {
        earlier.erase("good.svg");
        CHECK(run("rm out/good.svg && mkdir out/good.svg && cp warns.json good.json && landbake bake "
                  "good.json -o out")
                  .status == 2);
    }
    CHECK(contents("out") == earlier);
}

TEST_CASE_FIXTURE(Sandbox, "the bytes do not depend on jobs, paths or the locale") {
    write("map.json", projectFile("tests/corpus/hard-shapes.json"));
    write("海 图/map.json", read("map.json"));
    const Ran one = run("landbake bake map.json -o one --jobs 1");
    const Ran two = run("LC_ALL=C.UTF-8 TZ=Asia/Manila landbake bake '海 图/map.json' -o two --jobs 2");
    CHECK(one.status + two.status == 0);
    CHECK(contents("one") == contents("two"));
}

TEST_CASE_FIXTURE(WithMaps, "inspect reads a bake back, and refuses a damaged one") {
    REQUIRE(run("landbake bake good.json -o out").status == 0);
    CHECK(has(run("landbake inspect out/good.land").out, "c on a: dock [100, 18], spawn [100, -14]"));
    const Json world = Json::parse(run("landbake inspect out/good.land --json").out);
    CHECK(world["formatVersion"] == 2);
    CHECK(world["bakeId"] == Json::parse(read("out/good.manifest.json"))["bakeId"]);
    CHECK(world["islands"][0]["hulls"][0]["footprint"].size() == 4);
    CHECK(world["islands"][0]["anchors"][0]["forward"] == Json{0, -1});
    CHECK(world["harbors"][0]["dock"] == Json{100, 0.6, 18});
    CHECK(world["harbors"][0]["patrol"]["rows"][0].get<std::string>().find('1') == 25);

    const Ran cut = run("head -c 500 out/good.land >cut.land && landbake inspect cut.land");
    CHECK(cut.status == 1);
    CHECK(has(cut.err, "cut short"));
    CHECK(run("landbake inspect good.json").status == 1);
}

TEST_CASE_FIXTURE(WithMaps, "a terminal gets colour and progress, unless NO_COLOR is set") {
    const std::string onTerminal = "TERM=xterm script -qec 'landbake validate warns.json' /dev/null";
    const std::string colored = run("NO_COLOR= " + onTerminal).out;
    CHECK(has(colored, "100% warns.json"));
    CHECK(has(colored, "\x1b[33m"));
    CHECK_FALSE(has(run("NO_COLOR=1 " + onTerminal).out, "\x1b[33m"));
}

TEST_CASE_FIXTURE(Sandbox, "schema and --version") {
    CHECK(run("landbake schema").out == projectFile("schemas/land-polygons.schema.json"));
    CHECK(run("landbake --version").out == "landbake " LANDBAKE_VERSION "\n");
}

}  // namespace baker::test
