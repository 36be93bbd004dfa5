#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "base/angles.hpp"
#include "base/text.hpp"
#include "support/canal.hpp"
#include "support/manual.hpp"

namespace baker::test {
namespace {

using nlohmann::json;

/// 200 m square, with its harbour on the south shore.
std::string townAt(const std::string& id, double west, double south = 0) {
    return islandText(id, "Big", rectangle(west, south, west + 200, south + 200),
                      fmt::format(R"("cityId": "{}", "anchors": [{{"edge": 0, "type": "Dock"}}])", id));
}

/// The town "inner", in a lagoon whose mouth is this wide, and two towns outside.
std::string lagoonMap(double mouth, const std::vector<std::string>& features = {}) {
    const std::string ring = textOf({{-400, -400},
                                     {-mouth / 2, -400},
                                     {-mouth / 2, -380},
                                     {-380, -380},
                                     {-380, 380},
                                     {380, 380},
                                     {380, -380},
                                     {mouth / 2, -380},
                                     {mouth / 2, -400},
                                     {400, -400},
                                     {400, 400},
                                     {-400, 400}});
    return featureMap(townAt("inner", -100) + "," + islandText("ring", "Reef", ring) + "," +
                          townAt("west", -900, -600) + "," + townAt("east", 700, -600),
                      features);
}

struct TrackRow {
    double time = 0, ship = 0;
    Vec2 at;
    double heading = 0, speed = 0, radius = 0, turnRadius = 0;
};

struct WithSeaToSail : Sandbox {
    void bake(const std::string& map) const { write("sea.land", bakedFile(map, ".land")); }

    json report(const std::string& flags) const {
        const Ran ran = run("landbake sail sea.land --json " + flags);
        REQUIRE_MESSAGE(ran.err.empty(), ran.err);
        json parsed = json::parse(ran.out);
        CHECK(ran.status == (parsed["passed"] == true ? 0 : 1));
        return parsed;
    }

    std::vector<TrackRow> rowsOf(const std::string& name) const {
        std::istringstream text(escaped(read(name), {{",", " "}}));
        text.ignore(100, '\n');
        std::vector<TrackRow> rows;
        for (TrackRow r; text >> r.time >> r.ship >> r.at.x >> r.at.z >> r.heading >> r.speed >> r.radius >>
                         r.turnRadius;)
            rows.push_back(r);
        return rows;
    }
};

/// Each as "port size".
std::set<std::string> shutPortsIn(const json& report) {
    std::set<std::string> shut;
    for (const json& entry : report["unreachable"]["list"])
        shut.insert(entry["port"].get<std::string>() + " " + entry["size"].dump());
    return shut;
}

}  // namespace

TEST_CASE_FIXTURE(WithSeaToSail, "sail logs each ship each second, and the same again for the same seed") {
    bake(mapText(townAt("a", 0) + "," + townAt("b", 600)));
    const std::string call = "landbake sail sea.land --ships 9 --minutes 5 --track ";
    const Ran ran = run(call + "ships.csv");
    CHECK(ran.status == 0);
    CHECK(ran.out.starts_with(
        "3 traders, 3 patrols and 3 rovers sailed for 5:00 with seed 1, among 2 harbours\n0 groundings\n"));
    CHECK(has(ran.out, "came from a to b"));
    CHECK(read("ships.csv").starts_with("time,ship,x,z,heading,speed,radius,turnRadius\n"));

    const std::vector<TrackRow> rows = rowsOf("ships.csv");
    REQUIRE(rows.size() == 9 * 301);
    const std::map<double, std::pair<double, double>> turnAndSpeed = {
        {3, {15, 10}}, {6, {25, 8}}, {10, {40, 6}}};
    for (std::size_t i = 9; i < rows.size(); ++i) {
        const TrackRow& was = rows[i - 9];
        const TrackRow& is = rows[i];
        REQUIRE((is.time == was.time + 1 && is.ship == was.ship && is.heading >= 0 && is.heading < 360));
        REQUIRE((is.turnRadius == turnAndSpeed.at(is.radius).first &&
                 is.speed <= turnAndSpeed.at(is.radius).second));
        const Vec2 reckoned =
            (directionAt(was.heading) * was.speed + directionAt(is.heading) * is.speed) * 0.5;
        REQUIRE(length(is.at - was.at - reckoned) < 2);
    }

    CHECK(run(call + "again.csv --seed 1").out == ran.out);
    CHECK(read("again.csv") == read("ships.csv"));
    run(call + "again.csv --seed 2");
    CHECK(read("again.csv") != read("ships.csv"));
}

TEST_CASE_FIXTURE(WithSeaToSail, "a trip's ratio is to its route at full speed") {
    bake(mapText(townAt("a", 0) + "," + townAt("b", 2000)));
    const json trips = report("--ships 1 --minutes 10")["trips"];
    REQUIRE(trips["count"] == 2);
    const json& second = trips["list"][trips["list"][0]["time"] < trips["list"][1]["time"] ? 1 : 0];
    CHECK(second["seconds"].get<double>() / second["ratio"].get<double>() ==
          doctest::Approx(200).epsilon(0.05));
    CHECK(second["ratio"] > 1);
}

TEST_CASE_FIXTURE(WithSeaToSail, "every role has every size, of the map's own where it gives some") {
    for (const std::size_t count : {0U, 2U, 6U}) {
        const std::vector<std::string> ships(count,
                                             R"({"length": 20, "beam": 5, "speed": 7, "turnRadius": 30})");
        bake(mapText("", fmt::format(R"({{"fleet": {{"ships": [{}]}}}})", fmt::join(ships, ","))));
        const std::size_t pairs = 3 * (count == 0 ? 3 : count);
        const json all = report(fmt::format("--minutes 0.1 --track ships.csv --ships {}", pairs));
        CHECK(std::set<json>(all["ships"].begin(), all["ships"].end()).size() == pairs);
        CHECK(rowsOf("ships.csv").at(0).radius == (count == 0 ? 3 : 2.5));
    }
}

TEST_CASE_FIXTURE(WithSeaToSail,
                  "a map with under two harbours gets ports, and its ships start apart and afloat") {
    for (const std::string& map : {mapText(""), mapText(squareIsland()), mapText(townAt("a", 0)),
                                   projectFile("samples/world/bay.json"), canal({})}) {
        bake(map);
        const json all = report("--minutes 0.1");
        REQUIRE(all["ports"].size() >= 6);
        for (const json& a : all["ports"]) {
            for (const json& b : all["ports"])
                CHECK((a == b || length(Vec2{a["at"][0], a["at"][1]} - Vec2{b["at"][0], b["at"][1]}) >= 300));
        }
        CHECK(all["ships"].size() == 60);
        for (const char* list : {"groundings", "collisions", "unreachable"}) CHECK(all[list]["count"] == 0);
    }
}

TEST_CASE_FIXTURE(WithSeaToSail,
                  "ships start in closed water with their harbours, or rove outside if it is too tight") {
    const auto lake = [](double width) {
        const auto dock = [](const std::string& id, double x) {
            return islandText(
                id, "Reef", rectangle(x, -60, x + 20, -40),
                fmt::format(
                    R"("cityId": "{}", "anchors": [{{"at": [{}, 30], "on": "water", "type": "Dock"}}])", id,
                    x));
        };
        return featureMap(islandText("banks", "Reef", rectangle(-100, -20, 2100, 200),
                                     R"("holes": [)" + rectangle(0, 0, 2000, width) + "]") +
                              "," + dock("a", 200) + "," + dock("b", 1800),
                          {}, R"("fleet": {"ships": [{"radius": 10, "speed": 6, "turnRadius": 40}]})");
    };
    bake(lake(102));
    CHECK(report("--ships 9 --minutes 0.1 --track ships.csv")["unreachable"]["count"] == 0);
    for (const TrackRow& row : rowsOf("ships.csv")) REQUIRE((row.at.z > 0 && row.at.z < 102));
    bake(lake(80));
    const json all = report("--ships 3 --minutes 0.1");
    CHECK(all["unreachable"]["count"] == 0);
    for (const json& ship : all["ships"]) CHECK(ship["role"] == "rover");
}

TEST_CASE_FIXTURE(WithSeaToSail, "a port that a size cannot reach is reported, and fails nothing") {
    std::set<std::string> expected;
    SUBCASE("behind a narrow mouth") {
        bake(lagoonMap(24));
        expected = {"inner 2"};
    }
    SUBCASE("behind a gate") {
        bake(lagoonMap(100, {R"({"id": "boom", "kind": "barrier", "polygon": )" +
                             rectangle(-60, -395, 60, -385) + "}"}));
        expected = {"inner 0", "inner 1", "inner 2"};
    }
    const json all = report("--ships 9 --minutes 10");
    CHECK(shutPortsIn(all) == expected);
    CHECK(all["passed"] == true);
    CHECK(all["trips"]["count"] > 0);
    CHECK(has(run("landbake sail sea.land --minutes 0.1").out, "1 port out of reach\n  inner at ["));
}

TEST_CASE_FIXTURE(WithSeaToSail,
                  "a port at the head of a long cut with one lane jams, and that fails the run") {
    const std::string banks = textOf({{-200, 0},
                                      {-18, 0},
                                      {-18, 2470},
                                      {-45, 2470},
                                      {-45, 2560},
                                      {45, 2560},
                                      {45, 2470},
                                      {18, 2470},
                                      {18, 0},
                                      {200, 0},
                                      {200, 2700},
                                      {-200, 2700}});
    const std::string dock =
        R"("cityId": "head", "anchors": [{"at": [0, 2540], "on": "water", "heading": 180, "type": "Dock"}])";
    bake(featureMap(islandText("cut", "Reef", banks, dock) + "," + townAt("mouth", 500, -200), {},
                    R"("fleet": {"ships": [{"radius": 10, "speed": 6, "turnRadius": 40}]})"));
    const json all = report("--ships 18 --minutes 25 --track ships.csv");
    CHECK(all["passed"] == false);
    REQUIRE(all["stuck"]["count"] > 0);
    const json& first = all["stuck"]["list"][0];
    std::size_t seconds = 0;
    for (const TrackRow& row : rowsOf("ships.csv")) {
        if (row.ship != first["ship"] || row.time < first["time"] ||
            row.time > first["time"].get<double>() + 300)
            continue;
        REQUIRE(length(row.at - Vec2{first["at"][0], first["at"][1]}) <= 200);
        ++seconds;
    }
    CHECK(seconds == 301);
}

TEST_CASE_FIXTURE(WithSeaToSail, "sail spares the user's files, and refuses a bad call") {
    bake(mapText(""));
    write("notes.csv", "x,z\n1,2\n");
    const std::string call = "landbake sail sea.land --minutes 0.1 ";
    for (const std::string flags :
         {"--track notes.csv", "--track sea.land --force", "--track ''", "--ships 0", "--ships 5001",
          "--ships 2.5", "--seed -1", "--seed 18446744073709551616"})
        CHECK_MESSAGE(run(call + flags).status == 2, flags);
    for (const std::string minutes : {"0", "nan", "1441", "1440 --track long.csv"})
        CHECK_MESSAGE(run("landbake sail sea.land --minutes " + minutes).status == 2, minutes);
    CHECK(run("landbake sail gone.land").status == 2);
    CHECK(run("landbake sail notes.csv").status == 1);
    CHECK(contents(".").size() == 2);
    CHECK(read("notes.csv") == "x,z\n1,2\n");
    CHECK(run(call + "--track notes.csv --force --ships 010").status == 0);
    CHECK(rowsOf("notes.csv").size() == 10 * 7);
}

TEST_CASE_FIXTURE(Sandbox, "the manual's sea trial leaves a page that plays it") {
    write("landbake.json", projectFile("samples/starter/landbake.json"));
    write("maps/archipelago.json", mapText(townAt("a", 0) + "," + townAt("b", 600)));
    write("trial.sh",
          escaped(blockAfter("## Run a sea trial", "ci.md"), {{"--minutes 60", "--minutes 0.5"}}));
    const Ran ran = run("landbake build && sh -e trial.sh");
    CHECK_MESSAGE(ran.status == 0, ran.err);
    CHECK(has(ran.err, "1,860 positions of 60 ships, 0 groundings, 0 collisions"));
}

}  // namespace baker::test
