#include "support/canal.hpp"
#include "support/manual.hpp"

namespace baker::test {
namespace {

struct WithHook : Sandbox {
    WithHook() {
        write("landbake.json", R"({"maps": ["maps"], "world": true, "strict": true})");
        write(".git/hooks/pre-commit", blockAfter("as the commit will hold them", "ci.md"));
        REQUIRE(run("git init -q . && chmod +x .git/hooks/pre-commit").status == 0);
    }

    Ran commitAll() const { return run("git add . && " + gitCommit); }
};

/// A project as `init` leaves it, but with a map that is quick to bake, built and committed.
struct WithCommittedProject : Sandbox {
    WithCommittedProject() {
        REQUIRE(run("git init -q . && landbake init .").status == 0);
        write("maps/archipelago.json",
              mapText(squareIsland(R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}])")));
        const Ran ran = run("landbake fmt && landbake build && git add . && " + gitCommit);
        REQUIRE_MESSAGE(ran.status == 0, ran.err);
    }

    /// Runs the line of a recipe that calls landbake, less the YAML before it.
    Ran runRecipe(const std::string& heading) const {
        const std::string block = blockAfter(heading, "ci.md");
        const std::size_t call = block.find("landbake ");
        write("../recipe", block.substr(call, block.find('\n', call) - call));
        return run("bash ../recipe");
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithCommittedProject,
                  "the manual's short hook stops a commit until the maps are laid out and built") {
    write(".git/hooks/pre-commit", blockAfter("## Stop a bad commit", "ci.md"));
    write("maps/archipelago.json", mapText(squareIsland()));
    const std::string commit = " && git add . && " + gitCommit;
    CHECK(run("chmod +x .git/hooks/pre-commit && landbake fmt" + commit).status != 0);
    CHECK(run("landbake build && echo >>maps/archipelago.json && sed -i '1s/^/ /' maps/*" + commit).status !=
          0);
    CHECK(run("landbake fmt" + commit).status == 0);
    CHECK_FALSE(has(run("git ls-files").out, "cache"));
}

TEST_CASE_FIXTURE(WithCommittedProject, "the manual's jobs for CI fail on a stale output, and on a warning") {
    CHECK(runRecipe("## Check on GitHub").status == 0);
    CHECK(runRecipe("## Check on GitLab").status == 0);
    CHECK(run("rm review/preview.html baked/*.glb").status == 0);
    CHECK(runRecipe("## Check on GitHub").status == 1);
    CHECK(runRecipe("## Check on GitLab").status == 1);
    write("maps/archipelago.json", mapText(squareIsland(R"("harborWidth": 9)")));
    CHECK(runRecipe("## Check on GitHub").out.starts_with("::warning file=maps/archipelago.json,line=3"));
}

TEST_CASE_FIXTURE(WithCommittedProject,
                  "the manual's report of changes passes a new map, and fails on a lost city") {
    CHECK(runRecipe("## Review a change").status == 0);
    write("maps/archipelago.json", mapText(squareIsland()));
    REQUIRE(run(gitCommit + " -a").status == 0);
    CHECK(runRecipe("## Review a change").status == 1);
}

TEST_CASE_FIXTURE(WithHook, "the manual's hook stops a commit of a broken map, and no other") {
    const std::string map = "-海 图/north sea.json";
    write("landbake.json", R"({"maps": ["-海 图", "maps"], "world": true, "strict": true})");
    write("notes.json", "not a map");
    write(map, "[]");
    write("maps/empty.json", "[]");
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
    CHECK(run("git rm -qf maps/cut* maps/empty.json && " + gitCommit).status == 0);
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
    CHECK(has(run("git add landbake.json maps && " + gitCommit).err, "warning[missing-prefab]"));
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
    CHECK(offered("i") == "import init inspect");
    CHECK(offered("build --no") == "--no-cache --no-strict --no-world");
    CHECK(offered("build --format ''") == "text github");
    CHECK(offered("export --engine un") == "unity unreal");
    CHECK(offered("fmt --p") == "--positions");
    CHECK(offered("edit --p") == "--port");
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
          "bake build diff edit explain export fmt import init inspect preview query sail schema upgrade "
          "validate walkthrough ");
}

}  // namespace baker::test
