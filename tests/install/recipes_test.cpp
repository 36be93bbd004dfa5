#include "support/canal.hpp"
#include "support/manual.hpp"

namespace baker::test {
namespace {

struct WithHook : Sandbox {
    WithHook() {
        write(".git/hooks/pre-commit", blockAfter("## A pre-commit hook", "recipes.md"));
        REQUIRE(run("git init -q . && chmod +x .git/hooks/pre-commit").status == 0);
    }

    Ran commitAll() const { return run("git add . && " + gitCommit); }
};

}  // namespace

TEST_CASE_FIXTURE(WithHook, "the manual's hook stops a commit of a broken map, and no other") {
    const std::string map = "-海 图/north sea.json";
    write("notes.json", "not a map");
    CHECK(commitAll().status == 0);

    write(map, mapText(squareIsland(R"("harborEdge": 9)")));
    REQUIRE(run("git add .").status == 0);
    write(map, mapText(squareIsland()));
    const Ran stopped = run(gitCommit);
    CHECK(stopped.status != 0);
    CHECK(has(stopped.err, map + ":3:"));
    CHECK(run("git rev-list --count HEAD").out == "1\n");

    CHECK(run("landbake bake ./-海*/*.json -o maps && git add . && " + gitCommit).status == 0);
    write("maps/cut short.jsonc", "{");
    CHECK(has(commitAll().err, "maps/cut short.jsonc:1:"));
    CHECK(run("git rm -qrf -- -海* maps && " + gitCommit).status == 0);
}

TEST_CASE_FIXTURE(WithHook, "the hook checks the whole world, also where a commit touches one map of it") {
    const std::string door = spot("door", "portal", 800, R"("map": "cave", "to": "mouth")");
    const std::string cave =
        canal({spot("mouth", "spawn", 50), spot("exit", "portal", 800, R"("map": "bay", "to": "start")")});
    write("maps/bay.json", canal({startAt(50), door}));
    write("maps/cave.json", cave);
    const Ran sound = commitAll();
    REQUIRE_MESSAGE(sound.status == 0, sound.err);
    CHECK(has(run("git rm -q maps/cave.json && " + gitCommit).err, "error[broken-link]"));

    REQUIRE(run("git reset -q --hard").status == 0);
    write("maps/bay.json", canal({startAt(50), door, wall("gate", 300, R"("needs": "key")"),
                                  spot("key", "pickup", 500, R"("grants": "key")")}));
    for (const std::string what : {" -a", " maps/bay.json"})
        CHECK(has(run(gitCommit + what).err, "warning[unreachable-feature]"));
    CHECK(run("git rev-list --count HEAD").out == "1\n");
}

TEST_CASE_FIXTURE(WithHook, "the hook reads a map's models as the commit will have them") {
    write("maps/port.json", mapText(squareIsland(), R"({"prefabs": {"Dock": "../my art/dock.obj"}})"));
    for (const std::string file : {"dock.obj", "town.mtl"})
        write("my art/" + file, projectFile("samples/models/" + file));
    CHECK(has(run("git add maps && " + gitCommit).err, "warning[missing-prefab]"));
    SUBCASE("in the repository") {}
    SUBCASE("in a submodule") {
        REQUIRE(run("(cd my* && git init -q . && git add . && " + gitCommit +
                    ") && git submodule -q add './my art' 'my art'")
                    .status == 0);
    }
    const Ran whole = commitAll();
    CHECK(whole.status == 0);
    CHECK_MESSAGE(!has(whole.err, "missing-prefab"), whole.err);
}

TEST_CASE_FIXTURE(Sandbox, "Bash completes commands, flags and their words") {
    write("offer",
          "source '" SOURCE_DIR
          "/scripts/completion/landbake.bash'\n"
          R"(COMP_WORDS=(landbake "$@"); COMP_CWORD=$#; _landbake landbake; echo -n "${COMPREPLY[*]}")");
    const auto offered = [&](const std::string& typed) { return run("bash offer " + typed).out; };
    CHECK(offered("i") == "import inspect");
    CHECK(offered("bake a.json --ch") == "--check");
    CHECK(offered("sail a.land --s") == "--seed --ships");
    CHECK(offered("diff a b --format ''") == "text json markdown");
    CHECK(offered("explain dock") == "dock-on-cliff");
    CHECK(offered("query a.land r") == "raycast route remove");
    CHECK(offered("bake ''") == "");
    CHECK(offered("bake a.json --output ''") == "");
}

TEST_CASE_FIXTURE(Sandbox, "every command's help has an example") {
    const Ran ran =
        run("for command in $(landbake __complete ''); do landbake $command --help | grep -q \"^  landbake "
            "$command \" && echo -n \"$command \"; done");
    CHECK(ran.out ==
          "bake diff explain export import inspect preview query sail schema upgrade validate walkthrough ");
}

}  // namespace baker::test
