// What the editor's server makes of a map's text.
#include <set>

#include "base/base64.hpp"
#include "build/cache/cache.hpp"
#include "serve/served_maps.hpp"

namespace baker::test {
namespace {

std::multiset<std::string> problemCodesOf(const Answer& answer) {
    REQUIRE_MESSAGE(answer.status == 200, answer.error());
    std::multiset<std::string> codes;
    for (const json& problem : answer.line["problems"]) codes.insert(problem["code"].get<std::string>());
    return codes;
}

const json wholeSea = {{"west", -1e4}, {"south", -1e4}, {"east", 1e4}, {"north", 1e4}};

}  // namespace

TEST_CASE_FIXTURE(ServedMap, "the server gives the schema, and a text's document") {
    CHECK(editor.call("schema").bytes == run("landbake schema").out);
    CHECK(editor.call("read", json::object(), savedMap).line["document"]["islands"][1]["id"] == "b");
    CHECK(editor.call("read", json::object(), "{\"islands\": [").line == json{{"document", nullptr}});
}

TEST_CASE_FIXTURE(ServedMap, "edits change only their own bytes, all or none, and not the file") {
    const Answer moved = editor.call("edit", editsOfMap({vertexMovedTo(0, 2, 250, 210)}), savedMap);
    CHECK(moved.bytes == withFirst(savedMap, "[200, 200]", "[250, 210]"));
    CHECK(moved.line["document"]["islands"][0]["polygon"][2] == json{250, 210});

    const json copy = {{"op", "copy"}, {"things", {"/islands/0"}}, {"move", {0, 500}}};
    const Answer copied =
        editor.call("edit", editsOfMap({copy, {{"op", "positions"}}, {{"op", "format"}}}), savedMap);
    CHECK(copied.line["made"] == json{"/islands/2"});
    write("copied.json", copied.bytes);
    CHECK(run("landbake fmt --check copied.json").status == 0);

    const Answer refused = editor.call("edit", editsOfMap({copy, vertexMovedTo(9, 0, 0, 0)}), savedMap);
    CHECK(refused.status == 422);
    CHECK(refused.bytes.empty());
    CHECK(read("map.json") == savedMap);
}

TEST_CASE_FIXTURE(ServedMap, "problems follow edits that are only tried") {
    const json overlapping = editsOfMap({vertexMovedTo(0, 2, 450, 150)});
    for (const char* name : {"problems", "chart"}) {
        CHECK(problemCodesOf(editor.call(name, overlapping, savedMap)).count("overlap") == 1);
        CHECK(problemCodesOf(editor.call(name, editsOfMap({}), savedMap)).empty());
    }
}

TEST_CASE_FIXTURE(ServedMap, "a broken map is shown, refuses edits, and is mended one fix at a time or all") {
    const std::string misspelt =
        withFirst(withFirst(savedMap, "Big", "Bigg"), "\"b\", \"size", "\"b\", \"sise");
    const Answer found = editor.call("problems", editsOfMap({}), misspelt);
    CHECK(has(found.line["problems"][0]["fix"], "Big"));
    CHECK(editor.call("edit", editsOfMap({{{"op", "fix"}, {"index", 0}}}), misspelt).bytes ==
          withFirst(misspelt, "Bigg", "Big"));
    for (const json& index : {json(99), json(-1), json("0")})
        CHECK(editor.call("edit", editsOfMap({{{"op", "fix"}, {"index", index}}}), misspelt).status == 422);

    const std::string broken = withFirst(misspelt, "[0, 200]]", "[0, 200],]");
    CHECK(problemCodesOf(editor.call("chart", editsOfMap({}), broken)) ==
          std::multiset<std::string>{"syntax"});
    CHECK(editor.call("scene", {{"map", "map.json"}, {"area", wholeSea}}, broken).status == 200);
    CHECK(editor.call("edit", editsOfMap({vertexMovedTo(0, 2, 9, 9)}), broken).status == 422);
    CHECK(editor.call("edit", editsOfMap({{{"op", "fix"}}}), broken).bytes == savedMap);
}

TEST_CASE_FIXTURE(ServedMap, "the chart has routes, the scene is a GLB, and the fleet sails") {
    const json routes = json::parse("[[[-100, 100], [700, 100]]]");
    const Answer chart = editor.call("chart", {{"map", "map.json"}, {"routes", routes}}, savedMap);
    CHECK(chart.line["islands"].size() == 2);
    CHECK(!chart.line["voyages"].at(0).at("points").empty());
    CHECK(
        editor.call("scene", {{"map", "map.json"}, {"area", wholeSea}}, savedMap).bytes.starts_with("glTF"));

    json trial = {{"map", "map.json"}, {"ships", 3}, {"minutes", 1}, {"seed", 7}};
    const Answer sailed = editor.call("sail", trial, savedMap);
    CHECK(sailed.line["playback"]["ships"].size() == 3);
    const Ran ran =
        run("landbake bake map.json -o . >&2 && landbake sail map.land --ships 3 --minutes 1 --seed 7");
    CHECK(ran.out.starts_with(sailed.line["summary"].at(0).get<std::string>()));
    CHECK(has(editor.call("sail", trial, "{").error(), "errors"));
    trial.update({{"ships", 5000}, {"minutes", 1440}});
    CHECK(has(editor.call("sail", trial, savedMap).error(), "landbake sail"));
}

TEST_CASE_FIXTURE(Sandbox,
                  "a world is checked with its other maps, as they are in the page or else on disk") {
    REQUIRE(run("cp " SOURCE_DIR "/samples/world/*.json .").status == 0);
    const RunningEditor editor(*this, "*.json --world --no-open");
    const json project = editor.call("project").line;
    CHECK(project["isWorld"] == true);
    const std::string own = project["maps"][0]["name"];
    const std::string other = project["maps"][1]["name"];
    const auto codesWith = [&](const json& others) {
        return problemCodesOf(editor.call("problems", {{"map", own}, {"others", others}}, read(own)));
    };
    CHECK(codesWith(nullptr).empty());
    CHECK(codesWith({{other, toBase64("[]")}}).contains("broken-link"));
    const std::string sound = read(other);
    write(other, "[]");
    CHECK(codesWith(nullptr).contains("broken-link"));
    CHECK(codesWith({{other, toBase64(sound)}}).empty());
}

TEST_CASE_FIXTURE(Sandbox, "a map's first spawn is the start, unless another map of its world has that") {
    write("map.json", "[]");
    write("other.json", R"({"Features": [{"id": "home", "kind": "spawn", "at": [0, 0], "start": true}]})");
    json request =
        editsOfMap({{{"op", "add"}, {"kind", "feature"}, {"featureKind", "spawn"}, {"at", {0, 0}}}});
    const auto makesStart = [&](const RunningEditor& editor) {
        return editor.call("edit", request, "[]").line.at("document").at("features").at(0).contains("start");
    };
    CHECK(makesStart(RunningEditor(*this, "map.json other.json --no-open")));
    const RunningEditor world(*this, "map.json other.json --world --no-open");
    CHECK_FALSE(makesStart(world));
    request["others"] = {{"other.json", toBase64("[]")}};
    CHECK(makesStart(world));
}

TEST_CASE_FIXTURE(ServedMap, "the scene has no empty accessor") {
    const std::string glb = editor.call("scene", {{"map", "map.json"}, {"area", wholeSea}}, savedMap).bytes;
    CHECK(has(glb, R"("count":)"));
    CHECK_FALSE(has(glb, R"("count":0)"));
}

TEST_CASE_FIXTURE(Sandbox, "edit has no flag for strictness, since it passes no verdict") {
    const Ran ran = run("landbake edit --help");
    CHECK(has(ran.out, "--no-world"));
    CHECK_FALSE(has(ran.out, "strict"));
}

TEST_CASE_FIXTURE(Sandbox, "a model is read only within the project, and a change to it is told") {
    const std::string model = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
    write("outside.obj", model);
    write("game/map.json", savedMap);
    const RunningEditor editor(*this, "map.json --no-open", "cd game && mkdir .git");
    const auto problemsWith = [&](const std::string& path) {
        const std::string island =
            islandText("a", "Big", rectangle(0, 0, 300, 300), R"("anchors": [{"edge": 0, "type": "Hut"}])");
        const json settings = {{"prefabs", {{"Hut", path}}}};
        return editor.call("problems", editsOfMap({}), mapText(island, settings.dump())).line["problems"];
    };
    CHECK(has(problemsWith("../outside.obj").dump(), "outside the map's project"));
    CHECK(problemsWith("hut.obj").size() == 1);
    const json inputs = editor.call("project").line["inputs"];
    CHECK(editor.call("project").line["inputs"] == inputs);
    write("game/hut.obj", model);
    CHECK(editor.call("project").line["inputs"] != inputs);
    CHECK(problemsWith("hut.obj").empty());
}

TEST_CASE("spare memory holds older results, up to its size") {
    Cache cache({.isInMemory = true, .spareMegabytes = 1});
    const auto keyOfBuild = [](int build) { return digestOf(std::to_string(build)); };
    for (int build = 0; build < 10; ++build) {
        CHECK(!cache.find(keyOfBuild(build)));
        cache.keep(keyOfBuild(build), std::string(300'000, 'x'));
        cache.trim();
    }
    // The last three builds are held in any case.
    for (int build = 0; build < 10; ++build) CHECK(cache.find(keyOfBuild(build)).has_value() == (build >= 4));
}

}  // namespace baker::test
