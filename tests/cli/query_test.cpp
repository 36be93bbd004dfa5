#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

struct WithLand : Sandbox {
    WithLand() {
        write("m.json",
              mapText(squareIsland(R"("cityId": "Cádiz", "anchors": [{"edge": 0, "type": "Dock"}])")));
        REQUIRE(run("landbake bake m.json -o .").status == 0);
    }

    Ran ask(const std::string& lines) const {
        write("questions", lines);
        return run("landbake query m.land < questions");
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithLand, "query answers each operation with its JSON shape") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"("contains", "point": [0, 5])", R"({"island": "a"})"},
        {R"("contains", "point": [-1, 5])", R"({"island": null})"},
        {R"("segment", "from": [-9, 0], "to": [-9, 9])", R"({"blocked": false})"},
        {R"("segment", "from": [-9, 0], "to": [-9, 9], "clearance": 10)", R"({"blocked": true})"},
        {R"("raycast", "from": [-9, 5], "to": [9, 5])",
         R"({"hit": {"point": [0, 5], "normal": [-1, 0], "island": "a", "distance": 9}})"},
        {R"("raycast", "from": [-9, 5], "to": [-1, 5])", R"({"hit": null})"},
        {R"("shore", "point": [3, 50])",
         R"({"distance": -3, "point": [0, 50], "normal": [-1, 0], "island": "a"})"},
        {R"("route", "from": "cádiz", "to": [100, -99], "clearance": null)",
         R"({"points": [[100, -14], [100, -99]], "length": 85, "clearance": 16, "width": null, "cost": 85})"},
        {R"("route", "from": [1, 1], "to": "Cádiz")",
         R"({"points": null, "reason": "start-on-land", "clearance": 16})"},
        {R"("route", "from": [-1, 1], "to": [1, 1])",
         R"({"points": null, "reason": "goal-on-land", "clearance": 16})"},
        {R"("route", "from": [-20, 1], "to": [-29, 1], "clearance": 17)",
         R"({"points": [[-20, 1], [-29, 1]], "length": 9, "clearance": 17, "width": null, "cost": 9})"},
        {R"("steer", "position": [-9, 5], "heading": [1, 0])",
         R"({"push": [-1.5, 0], "turn": 0.5, "throttle": 0.3})"},
        {R"("damage", "speed": 10)", R"({"damage": 10, "faction": "Land"})"},
        {R"("wander", "position": [-9, 0], "center": [5, 5], "radius": 0, "seed": 1)",
         R"({"point": [-9, 0], "fallback": true})"},
        {R"("spawn", "center": [-9, 0], "minRadius": 0, "maxRadius": 0, "seed": -1)",
         R"({"point": [-9, 0]})"},
        {R"("spawn", "center": [99, 99], "minRadius": 0, "maxRadius": 9, "seed": 6.0)", R"({"point": null})"},
        {R"("patrol", "city": "Cádiz", "point": [100, -14])", R"({"inside": true})"},
        {R"("patrol", "city": "Cádiz", "from": [100, -14], "to": [108, -22])",
         R"({"points": [[100, -14], [108, -22]]})"},
        {R"("patrol", "city": "Cádiz", "from": [100, -14], "to": [9, 9])", R"({"points": null})"},
        {R"("harbors", "point": [100, -14], "range": 32)", R"({"cities": ["Cádiz"], "safeZone": "Cádiz"})"},
        {R"("harbors", "point": [900, 0], "range": 32)", R"({"cities": [], "safeZone": null})"},
    };
    for (const auto& [question, answer] : cases) {
        const Ran ran = ask("{\"op\": " + question + "}\n");
        CHECK_MESSAGE(nlohmann::json::parse(ran.out) == nlohmann::json::parse(answer), ran.out);
        CHECK(ran.status == 0);
    }
    const std::string cell = ask(R"({"op": "patrol", "city": "Cádiz", "seed": 18446744073709551615})").out;
    CHECK(ask(R"({"op": "patrol", "city": "Cádiz", )" + cell.substr(1)).out == "{\"inside\":true}\n");
}

TEST_CASE_FIXTURE(WithLand, "a bad line gets an error that names the cause, and the rest are answered") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"contains 1,2", "not UTF-8 JSON"},
        {"{\"op\": \"\xE1\"}", "not UTF-8 JSON"},
        {std::string("{\0}\0", 4), "UTF-16"},
        {std::string(60'000, '['), "nested"},
        {std::string(1'000'000, '['), "limit of 65,536 bytes"},
        {"[]", "JSON object"},
        {"{}", "must name an operation"},
        {R"({"op": "rout"})", "use one of contains"},
        {R"({"op": "shore"})", "point\\\" is missing"},
        {R"({"op": "shore", "point": [1, 2, 3]})", "two numbers"},
        {R"({"op": "shore", "point": [500001, 0]})", "500,000"},
        {R"({"op": "shore", "point": [1e999, 0]})", "too large"},
        {R"({"op": "route", "from": [0, 0], "to": "Rome"})", "Rome"},
        {R"({"op": "route", "from": [0, 0], "to": [0, 0], "clearence": 9})", "takes from, to, clearance"},
        {R"({"op": "patrol", "city": "Cádiz", "point": [0, 0], "x": 1})", "x\\\" does not belong"},
        {R"({"op": "steer", "position": [0, 0], "heading": [0, 0]})", "heading"},
        {R"({"op": "damage", "speed": -1})", "not negative"},
        {R"({"op": "patrol", "city": "Cádiz", "seed": 0.5})", "whole number"},
    };
    for (const auto& [line, cause] : cases) {
        const Ran ran = ask("\n" + line + "\n" + R"({"op": "contains", "point": [1, 1]})");
        CHECK_MESSAGE((ran.out.starts_with("{\"error\":\"line 2: ") && has(ran.out, cause)), ran.out);
        CHECK(ran.out.ends_with("}\n{\"island\":\"a\"}\n"));
        CHECK(ran.status == 1);
    }
}

TEST_CASE_FIXTURE(WithLand,
                  "questions may come as Windows saves them, and each is answered before the next") {
    CHECK(ask("\xEF\xBB\xBF{\"op\": \"contains\", \"point\": [1, 1]}\r\n\r\n").out == "{\"island\":\"a\"}\n");
    write("talk", R"(coproc landbake query m.land
                     echo '{"op": "damage", "speed": 3}' >&"${COPROC[1]}"
                     read -t 20 -r answer <&"${COPROC[0]}" && echo "$answer")");
    CHECK(run("bash talk").out == "{\"damage\":3,\"faction\":\"Land\"}\n");
}

TEST_CASE_FIXTURE(WithLand, "query answers a person") {
    const auto said = [&](const std::string& words) { return run("landbake query m.land " + words).out; };
    CHECK(said("contains -900,-400") == "sea\n");
    CHECK(said("contains -.5,3") == "sea\n");
    CHECK(said("contains '[5, 3]'") == "land: a\n");
    CHECK(said("route cádiz 100,-99") ==
          "85 m at a clearance of 16 m, through 2 points\n  [100, -14]\n  [100, -99]\n");
    CHECK(said("segment -9,0 -9,9 10") == "blocked\n");
    CHECK(said("shore Cádiz") == "the shore of a is 14 m away at [100, 0], facing [0, -1]\n");
    CHECK(said("patrol Cádiz 9,9") == "outside the patrol grid\n");
    CHECK(said("patrol Cádiz 7").starts_with("["));
    CHECK(has(said("--help"), "spawn CENTER MIN_RADIUS MAX_RADIUS SEED [CLEARANCE]"));
    for (const char* words :
         {"sail 1,2", "contains 1 2", "contains nan,0", "route 0,0 Rome", "damage fast"}) {
        const Ran ran = run(std::string("landbake query m.land ") + words);
        CHECK_MESSAGE((ran.status == 2 && ran.out.empty() && has(ran.err, "error")), words);
    }
    CHECK(has(run("landbake query m.land route -900 -400 Cádiz").err, "x,z"));
    CHECK(run("landbake query m.json contains 0,0").status == 1);
    CHECK(run("landbake query none.land contains 0,0").status == 2);
}

}  // namespace baker::test
