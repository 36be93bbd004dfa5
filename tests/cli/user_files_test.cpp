#include <fmt/format.h>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

struct WithSea : Sandbox {
    WithSea() {
        write("sea.json", mapText(islandText("a", "Big", rectangle(0, 0, 200, 200)) + "," +
                                  islandText("b", "Big", rectangle(400, 0, 600, 200))));
        write("models/flag.obj",
              "mtllib flag.mtl\nusemtl cloth\nv 0 2 0\nv 0 2 5\nv 1 2 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        write("models/flag.mtl", "newmtl cloth\nmap_Kd cloth.png\n");
        write("models/cloth.png", projectFile("docs/images/harbour.png"));
    }

    void writeMapWithModel(const std::string& name, const std::string& model,
                           const std::string& more = "") const {
        write(name, mapText(squareIsland(R"("anchors": [{"edge": 0, "type": "Flag"}])" + more),
                            R"({"prefabs": {"Flag": ")" + model + "\"}}"));
    }

    void succeeds(const std::string& command) const {
        const Ran ran = run(command);
        REQUIRE_MESSAGE(ran.status == 0, command, ": ", ran.err);
    }

    /// Every name, link and byte of the sandbox.
    std::string everything() const {
        return run("find . -printf '%p %y %l\\n' | sort; find . -type f -exec cksum {} + | sort").out;
    }

    /// The call must exit with 2, name these files, and change nothing.
    void isRefused(const std::string& call, std::initializer_list<std::string> names) const {
        const std::string before = everything();
        const Ran ran = run("landbake " + call);
        INFO(call, ": ", ran.err);
        CHECK(ran.status == 2);
        for (const std::string& name : names)
            CHECK(has(ran.err.substr(ran.err.find("landbake: error") + 1), name));
        CHECK(everything() == before);
    }

    void isRefusedEvenByForce(const std::string& call, const std::string& name) const {
        for (const char* force : {"", " --force"}) isRefused(call + force, {name});
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithSea, "a bake replaces the user's files only with --force") {
    write("sea.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="9"><!-- for landbake --></svg>)");
    write("sea.glb", R"(glTF {"asset":{"generator":"Blender","copyright":"landbake 1.0.0"}})");
    write("sea.manifest.json", R"({"tool": {"name": "landbake"}, "notes": "mine"})");
    isRefused("bake sea.json -o .", {"sea.svg", "sea.glb", "sea.manifest.json", "--force"});
    succeeds("landbake bake sea.json -o . --force && landbake bake sea.json -o . --check");
}

TEST_CASE_FIXTURE(WithSea, "each file of an export is held to the rule") {
    writeMapWithModel("port.json", "models/flag.obj");
    for (const auto& [flags, name] : {std::pair{"--format gltf", "port.bin"},
                                      {"--format obj", "port.mtl"},
                                      {"--format fbx", "port/texture0.png"},
                                      {"--split island", "port/a.glb"},
                                      {"--split island", "port"},
                                      {"--minimap 64", "port.minimap.png"},
                                      {"", "port.land"},
                                      {"", "port.manifest.json"}}) {
        succeeds("rm -rf out");
        write("out/" + std::string(name), "mine");
        isRefused(fmt::format("export port.json -o out {}", flags), {"out/" + std::string(name)});
    }
}

TEST_CASE_FIXTURE(WithSea, "a manifest speaks only for the files that it lists") {
    succeeds("landbake export sea.json -o out");
    write("out/sea.minimap.png", "mine");
    isRefused("export sea.json -o out --minimap 64", {"sea.minimap.png"});
    write("out/sea.manifest.json", R"({"assets": ["sea.glb"]})");
    isRefused("export sea.json -o out", {"sea.manifest.json"});
}

TEST_CASE_FIXTURE(WithSea, "what is in the way of the last map stops the first from being written") {
    write("last.json", "[]");
    SUBCASE("a file") { write("out/last.svg", "mine"); }
    SUBCASE("a folder") { write("out/last.svg/notes", "mine"); }
    SUBCASE("a link to nothing") { succeeds("mkdir out && ln -s gone out/last.svg"); }
    SUBCASE("an export") { succeeds("landbake export last.json -o out"); }
    isRefused("bake sea.json last.json -o out", {"out/last."});
    isRefused("bake sea.json last.json -o out --world", {"out/last."});
}

TEST_CASE_FIXTURE(WithSea, "no map's output replaces a model of another map, under any name") {
    succeeds("landbake bake sea.json -o out && sed -i s/600/700/g sea.json");
    std::string model = "model.glb";
    std::string more;
    SUBCASE("its own") { model = "models/../out/sea.glb"; }
    SUBCASE("a link") { succeeds("ln -s out/sea.glb model.glb"); }
    SUBCASE("a hard link") { succeeds("ln out/sea.glb model.glb"); }
    SUBCASE("a linked folder") {
        succeeds("ln -s out shelf");
        model = "shelf/sea.glb";
    }
    SUBCASE("of a map that fails") {
        model = "out/sea.glb";
        more = R"(, "harborEdge": 9)";
    }
    SUBCASE("one that is yet to be made") {
        succeeds("rm -r out");
        model = "out/sea.glb";
    }
    writeMapWithModel("port.json", model, more);
    for (const std::string maps : {"sea.json port.json", "port.json sea.json", "sea.json port.json --world"})
        isRefusedEvenByForce("bake " + maps + " -o out", "out/sea.glb");
}

TEST_CASE_FIXTURE(WithSea, "a stale output that was edited is removed only with --force") {
    succeeds("landbake export sea.json -o out --split island && echo edited >>out/sea/b.glb");
    isRefused("export sea.json -o out", {"out/sea/b.glb", "--force"});
    succeeds("landbake export sea.json -o out --force");
    CHECK_FALSE(std::filesystem::exists(*this / "out/sea"));
}

TEST_CASE_FIXTURE(WithSea, "a stale output that is read as a model is never removed") {
    succeeds("landbake export sea.json -o out --split island");
    writeMapWithModel("sea.json", "out/sea/b.glb");
    isRefusedEvenByForce("export sea.json -o out --split island", "out/sea/b.glb");
}

TEST_CASE_FIXTURE(WithSea, "--force turns one command's folder into another's") {
    succeeds("landbake bake sea.json -o out && landbake export sea.json -o clean --format obj");
    isRefused("export sea.json -o out --format obj", {"out/sea.manifest.json"});
    succeeds("landbake export sea.json -o out --format obj --force && diff -r out clean");
}

TEST_CASE_FIXTURE(WithSea, "a page or a picture replaces only an earlier one, or an empty file") {
    succeeds("landbake bake sea.json -o out");
    write("other.json", "[]");
    write("notes.html", "<!doctype html><title>landbake preview</title>");
    for (const std::string call : {"preview sea.json -o ", "diff other.json sea.json --svg "}) {
        succeeds("rm -f link; ln -s notes.html link");
        for (const std::string name :
             {"notes.html", "link", "out/sea.svg", "out/sea.land", "models/flag.obj"})
            isRefused(call + name, {name});
        succeeds(fmt::format(
            ": >made && landbake {0}made && sed -i s/Big/Small/ sea.json && landbake {0}made", call));
        succeeds(fmt::format("echo mine >made && landbake {0}made --force && landbake {0}made", call));
    }
    isRefused("preview -o other.json sea.json", {"other.json"});
    isRefused("preview -o other.json sea.json --watch", {"other.json"});
}

TEST_CASE_FIXTURE(WithSea, "a page or a picture never replaces an input") {
    writeMapWithModel("port.json", "models/flag.obj");
    write("log.csv", "1,2\n");
    succeeds("ln port.json hard && ln -s models/flag.mtl soft");
    for (const std::string name : {"./sea.json", "hard", "soft", "models/flag.obj", "models/cloth.png"}) {
        isRefusedEvenByForce("preview sea.json --with port.json -o " + name, name);
        isRefusedEvenByForce("diff port.json sea.json --svg " + name, name);
        isRefusedEvenByForce("diff sea.json port.json --svg " + name, name);
    }
    isRefusedEvenByForce("preview sea.json --track log.csv -o log.csv", "log.csv");
}

TEST_CASE_FIXTURE(WithSea, "an imported map is the user's from then on") {
    write("coast.geojson", R"({"type": "Polygon", "coordinates": [[[0, 0], [0.01, 0], [0, 0.01], [0, 0]]]})");
    succeeds("landbake import coast.geojson -o coast.json && sed -i s/island-1/home/ coast.json");
    isRefused("import coast.geojson -o coast.json", {"coast.json"});
    succeeds("ln coast.geojson hard");
    isRefusedEvenByForce("import coast.geojson -o hard", "hard");
}

TEST_CASE_FIXTURE(WithSea, "a rebake over damaged outputs needs no --force") {
    const std::string manifest = "out/port.manifest.json";
    const std::string everyFile = "find out -type f ! -name '*.json' -exec ";
    const std::vector<std::string> damages = {
        everyFile + R"(sh -c 'echo junk >"$0"' {} \;)",
        everyFile + "truncate -s 0 {} + && : >" + manifest,
        "rm " + manifest,
        "echo junk >" + manifest,
        "echo {} >" + manifest,
        "truncate -s 300 " + manifest,
        "sed -i s/outputs/outpvts/ " + manifest,
        "sed -i '2i <<<<<<< HEAD' " + manifest + " && " + everyFile + R"(sh -c 'echo junk >"$0"' {} \;)"};
    for (const std::string command :
         {"bake", "export --format gltf --split island --minimap 32 --shore-map 32",
          "export --format fbx --engine unity", "export --format obj"}) {
        writeMapWithModel("port.json", "models/flag.obj");
        succeeds(fmt::format("rm -rf old new && landbake {} port.json -o old", command));
        succeeds(fmt::format(
            "echo >>models/cloth.png && sed -i s/200/250/ port.json && landbake {} port.json -o new",
            command));
        for (const std::string& damage : damages)
            succeeds(fmt::format(
                "rm -rf out && cp -r old out && {} && landbake {} port.json -o out && diff -r out new >&2",
                damage, command));
    }
}

TEST_CASE_FIXTURE(WithSea,
                  "a damaged manifest has its stale outputs removed, but not its inputs or edited files") {
    succeeds("mkdir out && cp models/flag.obj out/sea.obj && cp sea.json plain.json");
    succeeds(R"(sed -i 's|"settings": {|&"prefabs": {"Dock": "sea.obj"}|' sea.json && mv sea.json out)");
    succeeds("landbake export out/sea.json -o out --split island && grep -q sea.obj out/sea.manifest.json");
    succeeds("sed -i '2i <<<<<<< HEAD' out/sea.manifest.json && echo edited >>out/sea/b.glb");
    succeeds("cp plain.json out/sea.json && landbake export out/sea.json -o out");
    CHECK(read("out/sea.obj") == read("models/flag.obj"));
    CHECK(run("ls out/sea").out == "b.glb\n");
}

TEST_CASE_FIXTURE(WithSea, "a cache removes only files that have an entry's name") {
    succeeds("mkdir k && truncate -s 2M k/backup.landbake-cache");
    succeeds("landbake validate sea.json --cache k --cache-size 1 && test -s k/backup.landbake-cache");
}

}  // namespace baker::test
