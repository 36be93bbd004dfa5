#include <fmt/format.h>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

struct WithBuiltProject : Sandbox {
    WithBuiltProject() {
        write("landbake.json", R"({"maps": ["maps"], "outputs": [{"folder": "baked"},
                                   {"folder": "game", "engine": "godot", "split": "island"}]})");
        write("maps/north.json", mapText(squareIsland()));
        write("maps/south.json", mapText(squareIsland(R"("harborWidth": 9)")));
        REQUIRE(run("landbake build").status == 0);
    }

    std::string namesIn(const std::string& folder) const { return run("cd " + folder + " && echo *").out; }
};

/// One island of each kind that has meshes of its own for LODs or chunks.
std::string variedMap(const std::string& coast) {
    return R"({"islands": [
        {"id": "plain", "size": "Small", "polygon": [[0, 0], [60, 0], [70, 30], [60, 60], [0, 60]]},
        {"id": "hilly", "size": "Small", "polygon": [[200, 0], [300, 0], [300, 90], [200, 90]],
         "terrain": {"preset": "hills", "fade": 20, "formations": [{"kind": "stack", "at": [250, 45], "height": 12}]}},
        {"id": "other", "size": "Small", "polygon": [[0, 200], [80, 200], [80, 270], [0, 270]], "coast": ")" +
           coast + R"("}]})";
}

}  // namespace

TEST_CASE_FIXTURE(Sandbox, "build gives each output the very bytes of its own call") {
    const std::vector<std::array<std::string, 2>> outputs = {
        {"", "bake"},
        {R"(, "engine": "unity", "format": "fbx")", "export --engine unity --format fbx"},
        {R"(, "engine": "web", "minimap": 32)", "export --engine web --minimap 32"},
        {R"(, "chunkSize": 32)", "export --chunk-size 32"},
        {R"(, "chunkSize": 32, "lods": true)", "export --chunk-size 32 --lods"},
        {R"(, "chunkSize": 48, "split": "island")", "export --chunk-size 48 --split island"}};
    write("maps/plain.json", variedMap("plain"));
    write("maps/natural.json", variedMap("natural"));
    std::vector<std::string> entries;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        entries.push_back(fmt::format(R"({{"folder": "built/{}"{}}})", i, outputs[i][0]));
        REQUIRE(run(fmt::format("landbake {} maps/*.json -o alone/{}", outputs[i][1], i)).status == 0);
    }
    // With fewer outputs, the one build is made with other options.
    for (const std::ptrdiff_t count : {6, 4, 3}) {
        write("landbake.json", fmt::format(R"({{"maps": ["maps"], "cache": false, "outputs": [{}]}})",
                                           fmt::join(entries.begin(), entries.begin() + count, ",")));
        const Ran ran =
            run("rm -rf built && landbake build && cd built && for i in *; do diff -r $i ../alone/$i || "
                "exit; done");
        CHECK_MESSAGE(ran.status == 0, count, ran.out, ran.err);
    }
}

TEST_CASE_FIXTURE(Sandbox, "build runs the stages once for outputs with LODs and without") {
    write("sea.json", variedMap("natural"));
    write("landbake.json", R"({"maps": ["sea.json"], "cache": "all", "outputs": [{"folder": "a"},
                               {"folder": "b", "engine": "unity"}, {"folder": "c", "engine": "web"}]})");
    REQUIRE(run("landbake build && landbake export sea.json -o d --engine unity --cache one").status == 0);
    CHECK(run("ls all | wc -l").out == run("ls one | wc -l").out);
}

TEST_CASE_FIXTURE(WithBuiltProject, "a build does nothing until a map, an output or the project changes") {
    const Ran again = run("landbake build");
    CHECK(has(again.err, "warning[harbor-width]"));
    CHECK(has(again.err, "maps/north.json: nothing has changed"));
    CHECK(run("landbake build --check").out == "maps/north.json: up to date\nmaps/south.json: up to date\n");
    for (const std::string change :
         {"sed -i s/200/210/ maps/north.json", "rm game/south/a.glb", "sed -i s/island/none/ landbake.json",
          "cp maps/north.json maps/west.json"}) {
        CAPTURE(change);
        const Ran stale = run(change + " && landbake build --check");
        CHECK(stale.status == 1);
        CHECK(has(stale.out, "stale in game: "));
        CHECK_FALSE(has(run("landbake build").err, "nothing has changed"));
        CHECK(run("landbake build --check").status == 0);
    }
}

TEST_CASE_FIXTURE(WithBuiltProject,
                  "build prints its diagnostics for GitHub, also when it has nothing to do") {
    for (const std::string flags : {"", "", "--check"})
        CHECK(
            has(run("landbake build --format github " + flags).out, "::warning file=maps/south.json,line=3"));
}

TEST_CASE_FIXTURE(WithBuiltProject,
                  "the files of a map that is renamed fail a check, and go with the next build") {
    const Ran stale =
        run("mv maps/south.json maps/east.json && landbake bake >/dev/null && landbake build --check");
    CHECK(stale.status == 1);
    CHECK(has(stale.out, "baked/south.manifest.json: stale: its map is gone"));
    CHECK(run("landbake build && landbake build --check").status == 0);
    CHECK_FALSE(has(namesIn("baked") + namesIn("game"), "south"));

    // Such files also come with a merge, when no map has changed.
    CHECK(run("cp maps/north.json old.json && landbake bake old.json -o baked && landbake build").status ==
          0);
    CHECK_FALSE(has(namesIn("baked"), "old"));
}

TEST_CASE_FIXTURE(WithBuiltProject,
                  "of a map that is gone, a build removes only what is as landbake wrote it") {
    write("baked/south.svg", "edited");
    write("baked/south.txt", "notes");
    write("baked/foreign.manifest.json", R"({"outputs": [{"file": "foreign.land"}]})");
    const Ran ran =
        run("cp baked/south.manifest.json baked/copy.manifest.json && mv game/south shared && "
            "ln -s ../shared game/south && rm maps/south.json && landbake build --force");
    CHECK(ran.status == 0);
    CHECK(has(ran.err, "kept baked/south.svg"));
    CHECK(run("cd baked && echo south* copy* foreign*").out ==
          "south.svg south.txt copy.manifest.json foreign.manifest.json\n");
    CHECK(contents("shared").contains("a.glb"));
    CHECK(run("landbake build --check").status == 0);
}

TEST_CASE_FIXTURE(WithBuiltProject,
                  "a build that fails removes nothing, and one that is refused writes nothing") {
    const auto earlier = contents("baked");
    SUBCASE("a renamed map with an error") {
        CHECK(run("rm maps/south.json && echo { >maps/east.json && landbake build").status == 1);
    }
    SUBCASE("no map at all") { CHECK(run("rm maps/* && landbake build").status == 1); }
    SUBCASE("a file of the user's in the second output") {
        write("game/west.land", "mine");
        CHECK(run("mv maps/south.json maps/west.json && landbake build").status == 2);
    }
    CHECK(contents("baked") == earlier);
}

}  // namespace baker::test
