#include "support/canal.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

struct WithBake : Sandbox {
    WithBake() {
        write("海 图.json", mapText(squareIsland(R"("harborWidth": 9)")));
        REQUIRE(run("landbake bake *.json -o out").status == 0);
    }

    /// Makes a change, and gives what the check then says. That must fail, and write nothing.
    std::string staleAfter(const std::string& change) const {
        REQUIRE(run(change).status == 0);
        const auto before = contents("out");
        const Ran ran = run("landbake bake *.json -o out --check");
        CHECK(ran.status == 1);
        CHECK(contents("out") == before);
        return ran.out;
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithBake, "--check passes a fresh bake, whatever the map's layout") {
    const Ran ran = run("sed -i '1i // a comment' *.json && landbake bake *.json -o out --check");
    CHECK(ran.status == 0);
    CHECK(ran.out == "海 图.json: up to date\n");
    CHECK(run("landbake bake *.json -o out --check --strict").status == 1);
}

TEST_CASE_FIXTURE(WithBake, "--check passes a checkout whose line endings git converted") {
    REQUIRE(run("git init -q . && git add . && " + gitCommit +
                " && "
                "git clone -q -c core.autocrlf=true . windows")
                .status == 0);
    REQUIRE(has(read("windows/out/海 图.svg"), "\r\n"));
    CHECK(run("cd windows && landbake bake *.json -o out --check").status == 0);
}

TEST_CASE_FIXTURE(WithBake, "--check names each thing that is stale") {
    SUBCASE("input") {
        CHECK(staleAfter("sed -i s/Big/Small/ *.json") ==
              "海 图.json: stale: the input 海 图.json has changed since the bake\n");
    }
    SUBCASE("outputs") {
        const std::string said = staleAfter(
            "rm out/*.glb; echo >>out/'海 图.svg'; echo version https://git-lfs >out/'海 图.land'");
        CHECK(has(said, "out/海 图.glb is missing"));
        CHECK(has(said, "out/海 图.svg was changed"));
        CHECK(has(said, "out/海 图.land is a Git LFS pointer"));
        CHECK_FALSE(has(said, "input"));
    }
    SUBCASE("version") {
        CHECK(has(staleAfter("sed -i 's/\"" LANDBAKE_VERSION "\"/\"0.9.0\"/' out/*.json"),
                  "by landbake 0.9.0, and this is"));
    }
    SUBCASE("options") {
        CHECK(has(staleAfter(R"(sed -i 's/"options": {/&"split": 1/' out/*.json)"), "options {\"split\":1}"));
    }
    SUBCASE("command") {
        CHECK(has(staleAfter(R"(sed -i 's/"bake"/"export"/' out/*.json)"), "from `landbake export`"));
    }
    SUBCASE("list") {
        CHECK(has(staleAfter("sed -i 's/\\.glb/.gltf/' out/*.json"), "图.glb is not in the manifest"));
    }
    SUBCASE("merge conflict") { CHECK(has(staleAfter("sed -i '2i <<<<<<< HEAD' out/*.json"), "is damaged")); }
    SUBCASE("broken map") { CHECK(has(staleAfter("sed -i s/Big/Huge/ *.json"), "cannot be baked: 1 error")); }
}

TEST_CASE_FIXTURE(Sandbox, "--check fails for a world that cannot be baked") {
    write("lost.json", canal({startAt(50), spot("p", "portal", 100, R"("map": "nowhere", "to": "x")")}));
    write("home.json", canal({startAt(50)}));
    write("isle.json", canal({spot("pier", "spawn", 50)}));
    for (const std::string command : {"bake", "export"}) {
        const std::string call = fmt::format("landbake {0} -o {0} ", command);
        REQUIRE(run(call + "*.json --strict").status == 0);
        CHECK(run(call + "*.json --check").status == 0);
        CHECK(has(run(call + "lost.json --world --check").err, "error[broken-link]"));
        for (const auto& [flags, status] :
             {std::pair{"lost.json", 1}, {"home.json isle.json --strict", 1}, {"home.json isle.json", 0}}) {
            const std::string world = call + flags + " --world";
            INFO(world);
            CHECK(run(world + " --check").status == status);
            CHECK(run(world).status == status);
        }
    }
}

TEST_CASE_FIXTURE(WithBake, "--check makes no folder") {
    const Ran ran = run("landbake bake *.json -o new --check");
    CHECK(ran.status == 1);
    CHECK(has(ran.out, "new/海 图.manifest.json is missing"));
    CHECK_FALSE(std::filesystem::exists(*this / "new"));
}

}  // namespace baker::test
