#include <nlohmann/json.hpp>

#include "build/project/export_flags.hpp"
#include "build/project/project_schema.hpp"
#include "export/scene/presets.hpp"
#include "support/manual.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

/// A repository with one sound map, and one that has a warning.
struct WithProject : Sandbox {
    WithProject() {
        write("repo/.git/HEAD", "");
        write("repo/maps/good.json", mapText(squareIsland()));
        write("repo/maps/warns.jsonc", mapText(squareIsland(R"("harborWidth": 9)")));
    }

    void describe(const std::string& members) const {
        write("repo/landbake.json", "{\"maps\": [\"maps\"],\n" + members + "}");
    }
    Ran call(const std::string& arguments) const { return run("cd repo && landbake " + arguments); }
};

}  // namespace

TEST_CASE_FIXTURE(WithProject, "a call with no maps takes the project above it, and its own flags win") {
    describe(R"("strict": true)");
    const Ran deep = run("mkdir -p repo/a/b && cd repo/a/b && landbake validate");
    CHECK(deep.status == 1);
    CHECK(deep.out.starts_with("../../maps/warns.jsonc:3:"));
    CHECK(call("validate --no-strict").status == 0);
    CHECK(call("validate maps/warns.jsonc").status == 0);
    CHECK(read("repo/.landbake-cache/.gitignore") == "*\n");

    CHECK(run("cd repo && rm -r .landbake-cache && landbake validate --no-cache; landbake validate --cache "
              "own; "
              "test -d own && test ! -e .landbake-cache")
              .status == 0);
    const Ran outside = run("landbake validate");
    CHECK(outside.status == 2);
    CHECK(has(outside.err, "landbake init"));
}

TEST_CASE_FIXTURE(WithProject, "a project's world is checked as one, and is previewed so") {
    for (const std::string map : {"bay.json", "grotto.json"})
        write("repo/sea/" + map, projectFile("samples/world/" + map));
    write("repo/landbake.json", R"({"maps": ["sea/bay.json", "sea"], "world": true})");
    CHECK(call("walkthrough").status == 0);
    CHECK(has(call("preview -o page.html").err, "sea/bay.json with 1 other map: no problems"));
    CHECK(has(run("rm repo/sea/grotto.json && cd repo && landbake validate").out, "error[broken-link]"));
    CHECK(call("validate --no-world").status == 0);
}

TEST_CASE_FIXTURE(WithProject, "a folder stands for its maps, and for no other file in it") {
    write("repo/maps/slot.json", "\uFEFF{\r\n  \"landbakeSave\": 1}");
    write("repo/maps/.hidden.json", "{");
    write("repo/maps/old/bad.json", "{");
    write("repo/maps/landbake.json", "{");
    REQUIRE(call("schema >maps/fields.json && landbake bake maps/good.json -o maps").status == 0);
    CHECK(call("bake maps -o out").status == 0);
    CHECK(contents("repo/out").size() == 8);

    write("repo/maps/CUT.JSON", "{");
    CHECK(call("validate maps/").out.starts_with("maps/CUT.JSON:1:"));
    CHECK(has(call("validate out").err, "the folder out holds no map"));
}

TEST_CASE_FIXTURE(WithProject, "bake and export take the project's output that the call means") {
    describe(R"("outputs": [{"folder": "baked"}, {"folder": "web", "engine": "web", "minimap": 32},
                            {"folder": "unity", "engine": "unity", "format": "fbx"}])");
    const auto optionsIn = [&](const std::string& folder) {
        return nlohmann::json::parse(read("repo/" + folder + "/good.manifest.json"))["options"];
    };
    REQUIRE(call("bake").status == 0);
    CHECK(optionsIn("baked").empty());
    CHECK(has(call("export").err, "several outputs of `export`, in web and unity"));
    REQUIRE(call("export --engine unity").status == 0);
    CHECK(optionsIn("unity")["format"] == "fbx");
    REQUIRE(call("export -o web/ --format gltf").status == 0);
    CHECK(optionsIn("web")["minimap"] == 32);
    CHECK(optionsIn("web")["format"] == "gltf");
    REQUIRE(call("export maps -o web --engine web").status == 0);
    CHECK_FALSE(optionsIn("web").contains("minimap"));
}

TEST_CASE_FIXTURE(WithProject, "edit takes the project that lists its map, which need not exist yet") {
    describe(R"("world": true)");
    write("repo/loose.json", "[]");
    write("ask.mjs", R"js(const url = new URL(process.argv[2] + "api/project");
        const reply = await fetch(url, {method: "POST", body: "{}\n", headers: {Origin: url.origin}});
        const {first, isWorld, maps} = JSON.parse(await reply.text());
        console.log(first, "of", maps.length, isWorld ? "as a world" : "alone");)js");
    const auto opened = [&](const std::string& folder, const std::string& map) {
        return run("rm -f url; mkfifo url; (cd " + folder + " && exec landbake edit --no-open " + map +
                   ") >url & read -r address <url; node ask.mjs \"$address\"; kill $!; wait")
            .out;
    };
    CHECK(opened("repo", "").ends_with("good.json of 2 as a world\n"));
    CHECK(opened(".", "repo/maps/warns.jsonc").ends_with("warns.jsonc of 2 as a world\n"));
    CHECK(opened("repo/maps", "new.json").ends_with("new.json of 3 as a world\n"));
    CHECK(opened("repo", "loose.json") == "loose.json of 1 alone\n");
    CHECK(opened(".", "fresh.json") == "fresh.json of 1 alone\n");
}

TEST_CASE_FIXTURE(WithProject, "a project file as users save it reads as a clean one does") {
    describe(R"("outputs": [{"folder": "out/web", "engine": "web", "minimap": 32}])");
    REQUIRE(call("build").status == 0);
    write("repo/landbake.json",
          "\uFEFF// caf\xE9\r\n{\t\"Maps\": [\".\\\\maps\\\\\"], \"world\": null, /* no */\r\n"
          R"("OUTPUTS": [{"folder": "out\\web", "Engine": " Web", "minimap": 32.0, "split": null}]})");
    CHECK(call("build --check").status == 0);
}

TEST_CASE_FIXTURE(WithProject, "a mistake in a project file has its line and column, and a way to mend it") {
    const std::vector<std::array<std::string, 3>> mistakes = {
        {R"("stirct": true)", "2:1", R"(did you mean "strict"?)"},
        {R"("strict": "true")", "2:11", "remove the quotes"},
        {R"("strict": true,)", "2:", "error[syntax]"},
        {R"("MAPS": ["maps"])", "2:1", "given twice"},
        {R"("allowRead": "art")", "2:14", "put it in square brackets"},
        {R"("allowRead": [""])", "2:15", "must be a path in double quotes"},
        {R"("cache": [])", "2:10", "a path in double quotes, or false"},
        {R"("cache": "tmp\new")", "2:10", "write paths with /"},
        {R"("cacheSize": 1e30)", "2:14", "a whole number from 1 to 100000000"},
        {R"("Outputs": [{"folder": "a", "Engine": "gdot"}])", "2:39", R"(did you mean "godot"?)"},
        {R"("outputs": [{"folder": "a", "chunk-size": 64}])", "2:29", R"(did you mean "chunkSize"?)"},
        {R"("outputs": [{"engine": "web"}])", "2:13", R"(outputs[0] has no "folder")"},
        {R"("outputs": [{"folder": "a", "shoreRange": 9}])", "2:13", R"(but no "shoreMap")"},
        {R"("outputs": [{"folder": "a", "format": "obj", "instancing": true}])", "2:13", "obj cannot hold"},
        {R"("outputs": [{"folder": "a"}, {"folder": "./A/"}])", "2:41", "a folder of its own"},
        {R"("outputs": [])", "2:12", "nothing to build"}};
    for (const std::array<std::string, 3>& mistake : mistakes) {
        describe(mistake[0]);
        const Ran ran = call("build");
        INFO(mistake[0], ran.err);
        CHECK(ran.status == 1);
        CHECK(has(ran.err, mistake[2]));
        CHECK(has(ran.err, "landbake.json:" + mistake[1]));
    }
    write("repo/landbake.json", "\r\n");
    CHECK(has(call("fmt").err, "the least project is"));
    write("repo/landbake.json", R"({"maps": ["maps/*.json"], "outputs": [{"folder": "a"}]})");
    CHECK(has(call("fmt").err, "name the folder"));
    CHECK(call("build --format github").out.starts_with("::error file=landbake.json,line=1,col=11"));
    CHECK(nlohmann::json::parse(call("validate --format json").out)["diagnostics"].size() == 1);
}

TEST_CASE_FIXTURE(WithProject, "a project reaches out of its repository only when it is trusted") {
    write("other/far.json", "[]");
    REQUIRE(run("ln -s ../other repo/link && mkdir repo/out && ln -s ../../other repo/out/good").status == 0);
    for (const std::string members :
         {R"("outputs": [{"folder": "../other"}])", R"("outputs": [{"folder": "link/new"}])",
          R"("outputs": [{"folder": ".git/hooks"}])", R"("outputs": [{"folder": "out", "split": "island"}])",
          R"("outputs": [{"folder": "a"}], "cache": "../other")",
          R"("outputs": [{"folder": "a"}], "allowRead": ["../other"])"}) {
        describe(members);
        const Ran ran = call("build --force");
        INFO(members, ran.err);
        CHECK(ran.status == 1);
        CHECK(has(ran.err, "add --trust"));
    }
    CHECK(call("build --allow-read ../other").status == 0);
    CHECK(contents("other").size() == 1);

    describe(R"("outputs": [{"folder": "../game"}])");
    CHECK(call("validate").status == 0);
    CHECK(call("bake").status == 1);
    CHECK(call("build --trust").status == 0);
    CHECK(contents("game").size() == 8);
    CHECK(has(run("cd repo && ln -s ../../other/far.json maps && landbake fmt").err, "add --trust"));
}

TEST_CASE_FIXTURE(WithProject,
                  "a project's cache gives nothing that another user kept, unless it is trusted") {
    describe(R"("outputs": [{"folder": "baked"}])");
    const auto findsReceipt = [&](const std::string& user, const std::string& flags = "") {
        const Ran ran = run("export XDG_CACHE_HOME=$PWD/" + user + " && cd repo && landbake build " + flags);
        REQUIRE_MESSAGE(ran.status == 0, ran.err);
        const bool isFound = has(ran.out + ran.err, "nothing has changed");
        CHECK((isFound || !has(ran.out + ran.err, "the cache had all")));
        return isFound;
    };
    CHECK_FALSE(findsReceipt("stranger", "--trust"));
    CHECK_FALSE(findsReceipt("stranger"));
    CHECK_FALSE(findsReceipt("own"));
    CHECK(findsReceipt("own"));
    CHECK(findsReceipt("job", "--trust"));
    CHECK(findsReceipt("job", "--cache .landbake-cache"));
    CHECK(run("test ! -e job && stat -c %a own/landbake").out == "700\n");

    write("own/landbake/secret", "");
    CHECK_FALSE(findsReceipt("own"));
    CHECK(findsReceipt("own"));
    CHECK(run("export HOME=$PWD/home && unset XDG_CACHE_HOME && cd repo && landbake build").status == 0);
    CHECK(read("home/.cache/landbake/secret").size() == 32);
}

TEST_CASE_FIXTURE(WithProject,
                  "a project has no cache where the secret cannot be kept out of its repository") {
    describe(R"("outputs": [{"folder": "baked"}])");
    write("repo/.cache/landbake/secret", std::string(32, '0'));
    write("file", "");
    for (const std::string setting : {"export XDG_CACHE_HOME=$PWD/.cache",
                                      "export XDG_CACHE_HOME=$PWD/../file", "unset XDG_CACHE_HOME HOME"}) {
        const Ran ran = run("cd repo && " + setting + " && landbake build && test ! -e .landbake-cache");
        CHECK_MESSAGE(ran.status == 0, setting);
        CHECK_MESSAGE(has(ran.err, "the project's cache is not used"), setting);
    }
}

TEST_CASE_FIXTURE(Sandbox, "a project's models are read from whichever of its folders the call is made in") {
    write("landbake.json", R"({"maps": ["maps"], "strict": true})");
    write("maps/port.json", mapText(squareIsland(), R"({"prefabs": {"Dock": "../art/dock.obj"}})"));
    for (const std::string file : {"dock.obj", "town.mtl"})
        write("art/" + file, projectFile("samples/models/" + file));
    CHECK(run("cd maps && landbake validate").status == 0);
}

TEST_CASE_FIXTURE(Sandbox, "init starts a project that passes every check, and never writes over a file") {
    write("海 game/.gitignore", "mine\n");
    const Ran started = run("landbake init '海 game'");
    REQUIRE(started.status == 0);
    CHECK(has(started.err, "landbake edit"));
    CHECK(read("海 game/.gitignore") == "mine\n");
    CHECK(read("海 game/schemas/landbake.schema.json") == run("landbake schema --project").out);
    const Ran checked =
        run("cd *game && landbake fmt --check && landbake build --strict && landbake build --check");
    CHECK_MESSAGE(checked.status == 0, checked.out, checked.err);
    CHECK(has(checked.err, "2 harbours"));

    CHECK(run("rm -r *game/maps && landbake init *game").status == 2);
    CHECK_FALSE(std::filesystem::exists(*this / "海 game/maps"));
    write("blocked/maps", "a file");
    CHECK(run("landbake init blocked").status == 2);
    CHECK(run("ls -A blocked").out == "maps\n");
}

TEST_CASE_FIXTURE(WithProject, "the manual's project file builds") {
    write("repo/landbake.json", blockAfter("## Describe the project", "ci.md"));
    CHECK(call("build --no-strict").status == 0);
}

TEST_CASE("the project's schema has the exporter's engines and defaults, and no member that is not read") {
    const Json& members = projectSchema()["properties"]["outputs"]["items"]["properties"];
    CHECK(members["engine"]["enum"] == Json(engineNames()));
    CHECK(members.size() == exportFlags().size() + 1);
    for (const ExportFlag& flag : exportFlags()) {
        const Json value = std::visit([](auto member) { return Json(ExportOptions().*member); }, flag.member);
        CHECK(members[flag.key].value("default", value) == value);
    }
}

}  // namespace baker::test
