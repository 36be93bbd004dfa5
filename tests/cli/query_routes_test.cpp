#include <nlohmann/json.hpp>

#include "support/canal.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

/// The canal runs along x, and is 100 m wide.
struct InCanal : Sandbox {
    explicit InCanal(const std::vector<std::string>& features = {}) {
        write("m.json", canal(features));
        REQUIRE(run("landbake bake m.json -o .").status == 0);
    }

    nlohmann::json ask(const std::string& members) const {
        write("question", "{" + members + "}\n");
        return nlohmann::json::parse(run("landbake query m.land < question").out);
    }
    /// From x = 50 to 850.
    nlohmann::json along(const std::string& op, const std::string& more) const {
        return ask(R"("from": [50, 0], "to": [850, 0], "op": ")" + op + "\", " + more);
    }
    std::string say(const std::string& words) const { return run("landbake query m.land " + words).out; }
};

const std::string wreck = R"("obstacles": [{"at": [450, 0], "radius": 20}])";

std::string damAt(double x, const std::string& more = "") {
    return R"({"polygon": )" + rectangle(x, -60, x + 10, 60) + more + "}";
}

doctest::Approx about(double value) { return doctest::Approx(value).epsilon(0.002); }

}  // namespace

TEST_CASE_FIXTURE(InCanal, "a route goes round an obstacle, stops at one, or pays for it") {
    const nlohmann::json round = along("route", wreck);
    CHECK(round["length"].get<double>() > 801);
    CHECK(round["width"].get<double>() == about(30));
    CHECK_FALSE(round.contains("nearest"));
    CHECK(along("route", R"("obstacles": [)" + damAt(300) + "]")["reason"] == "unreachable");

    const std::string storm = R"("obstacles": [)" + damAt(300, R"(, "cost": 3)") + "]";
    CHECK(along("route", storm)["length"].get<double>() == about(800));
    CHECK(along("route", storm)["cost"].get<double>() == about(820));
    CHECK(along("segment", storm)["blocked"] == false);
}

TEST_CASE_FIXTURE(InCanal, "nearest is told only where the route ends short") {
    CHECK_FALSE(along("route", R"("nearest": true)").contains("nearest"));
    const nlohmann::json dammed = along("route", R"("nearest": true, "obstacles": [)" + damAt(300) + "]");
    CHECK(dammed["nearest"] == true);
    CHECK(dammed["points"].back()[0].get<double>() == about(295));

    CHECK(say("route 50,0 50,55").starts_with("no route (goal-on-land)"));
    CHECK(has(say("route 50,0 50,55 --nearest"), "ending as near to the goal as it can"));
    CHECK(has(say("route 50,0 850,0 --obstacles '[" + damAt(300, R"(, "cost": 3)") + "]' 2"),
              "800 m at a clearance of 2 m, costing as much as 820 m, "));
    CHECK(has(say(R"(route 50,0 850,0 --obstacles '[{"at": [450, 0], "radius": 20}]')"),
              ", 30 m wide at its narrowest, "));
    for (const std::string words : {"route 50,0 850,0 --obstacles", "segment 50,0 850,0 --nearest"})
        CHECK(run("landbake query m.land " + words).status == 2);
}

TEST_CASE_FIXTURE(InCanal, "the other queries respect obstacles too") {
    CHECK(along("segment", wreck)["blocked"] == true);
    const std::string two = "[" + damAt(600) + ", " + damAt(300) + "]";
    CHECK(along("raycast", R"("obstacles": )" + two)["hit"] ==
          R"({"distance": 250, "point": [300, 0], "normal": [-1, 0], "island": null, "obstacle": 1})"_json);
    CHECK(say("raycast 50,0 850,0 --obstacles '" + two + "'").starts_with("obstacle 1 is 250 m away"));

    for (const auto& [question, key] : std::map<std::string, std::string>{
             {R"("op": "steer", "position": [425, 0], "heading": [1, 0])", "push"},
             {R"("op": "wander", "position": [400, 0], "center": [450, 0], "radius": 5, "seed": 1)",
              "fallback"},
             {R"("op": "spawn", "center": [450, 0], "minRadius": 0, "maxRadius": 5, "seed": 1)", "point"}}) {
        const std::string asked = question;
        CHECK_MESSAGE(ask(asked).at(key) != ask(asked + ", " + wreck).at(key), asked);
    }
}

TEST_CASE("obstacles alone leave the map's barriers ignored") {
    const InCanal box({wall("gate", 600, R"("on": "hit")")});
    CHECK(box.along("route", wreck)["points"].is_array());
    CHECK(box.along("segment", R"("obstacles": [])")["blocked"] == false);
    CHECK(box.along("route", wreck + R"(, "open": [])")["reason"] == "unreachable");
}

TEST_CASE_FIXTURE(InCanal, "a bad obstacle is named by its place") {
    for (const auto& [obstacle, fault] : std::map<std::string, std::string>{
             {"7", "an obstacle has"},
             {"{}", "an obstacle has"},
             {R"({"at": [0, 0], "polygon": []})", "an obstacle has"},
             {R"({"at": [0, 0]})", R"("radius" is missing)"},
             {R"({"at": [0, 0], "radius": -1})", R"("radius" must)"},
             {R"({"at": [0, 0], "radius": 1e9})", R"("radius" must be at most)"},
             {R"({"at": [1e9, 0], "radius": 1})", R"("at" must)"},
             {R"({"at": [0, 0], "radius": 1, "cost": 0})", R"("cost" must)"},
             {R"({"at": [0, 0], "radius": 1, "cost": 1001})", R"("cost" must)"},
             {R"({"at": [0, 0], "radius": 1, "cots": 2})", R"("cots" does not belong)"},
             {R"({"polygon": 3})", R"("polygon" must)"},
             {R"({"polygon": [[0, 0], [1, "1"], [2, 0]]})", R"("polygon" has a corner, at [1])"},
             {R"({"polygon": [[0, 0], [1, 1], [1, 1]]})", "a polygon needs 3"}}) {
        const std::string error =
            along("route", R"("obstacles": [)" + damAt(300) + ", " + obstacle + "]").at("error");
        CHECK_MESSAGE(has(error, "obstacles[1]: " + fault), error);
    }
    CHECK(has(along("route", R"("obstacles": {})").at("error"), R"("obstacles" must be a list)"));
    CHECK(has(along("route", R"("nearest": 1)").at("error"), R"("nearest" must be true or false)"));
}

TEST_CASE("a surface's cost always weighs a route, and a hazard's when hazards are avoided") {
    const InCanal box({band("weed", "surface", 200, R"("cost": 11)"),
                       band("reef", "hazard", 500, R"("damage": 1, "cost": 31)")});
    CHECK(box.along("route", R"("clearance": 5)")["cost"].get<double>() == about(900));
    CHECK(box.along("route", R"("avoidHazards": true)")["cost"].get<double>() == about(1200));
    CHECK(box.along("route", R"("avoidHazards": true, "open": ["reef"])")["cost"].get<double>() ==
          about(900));
    CHECK(box.along("segment", R"("avoidHazards": true)")["blocked"] == false);
}

}  // namespace baker::test
