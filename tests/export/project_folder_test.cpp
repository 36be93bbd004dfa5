#include "export/models.hpp"

namespace baker::test {
namespace {

/// A game in "game", with its maps in "game/maps", beside a picture that is not its own.
struct BesidePicture : Sandbox {
    BesidePicture() {
        write("private.png", projectFile("docs/images/harbour.png"));
        write("game/art/dock.obj", "mtllib dock.mtl\nusemtl wood\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        useModel("../art/dock.obj");
    }

    void useModel(const std::string& path) const {
        write("game/maps/map.json", mapText(squareIsland(R"("anchors": [{"edge": 0, "type": "Dock"}])"),
                                            R"({"prefabs": {"Dock": ")" + path + "\"}}"));
    }

    /// Whether a bake embeds the picture at this path. When it does not, it says why.
    bool embeds(const std::string& path, const std::string& flags = "",
                const std::string& folder = ".") const {
        write("game/art/dock.mtl", "newmtl wood\nmap_Kd " + path + "\n");
        const Ran ran = run("top=$PWD; cd " + folder + " && landbake bake " + flags +
                            R"( "$top/game/maps/map.json" -o "$top/out")");
        const bool isEmbedded = has(read("out/map.glb"), read("private.png"));
        CHECK_MESSAGE(has(ran.err, "is outside the map's project") != isEmbedded, ran.err);
        return isEmbedded;
    }
};

}  // namespace

TEST_CASE_FIXTURE(BesidePicture, "models read only within the map's repository, unless a flag allows more") {
    REQUIRE(run("git init -q game && cp private.png game/own.png && cp private.png game/.git/token.png && "
                "ln -s ../../private.png game/art/link.png && ln -s ../.. game/art/up && "
                "mkdir game2 && cp private.png game2")
                .status == 0);
    CHECK(embeds("../own.png"));
    for (const char* path : {"../../private.png", "..\\..\\private.png", "%2E%2E/%2E%2E/private.png",
                             "link.png", "up/private.png", "../../game2/private.png", "../.git/token.png"})
        CHECK_MESSAGE(!embeds(path), path);
    CHECK(embeds("../../private.png", "--allow-read ."));
    CHECK(!embeds("../../private.png", "--allow-read game2"));

    write("outside.gltf", WithHuts::modelCase("vertex-colours.gltf"));
    useModel((*this / "outside.gltf").string());
    CHECK(has(run("landbake validate game/maps/map.json").out, "is outside the map's project"));
}

TEST_CASE_FIXTURE(BesidePicture, "with no repository, a game's project or the current folder is the bound") {
    REQUIRE(run("cp private.png game/own.png && mkdir elsewhere").status == 0);
    CHECK(embeds("../own.png", "", "game"));
    CHECK(!embeds("../../private.png", "", "game"));
    CHECK(!embeds("../own.png", "", "elsewhere"));
    CHECK(!embeds("../own.png", "", "/"));
    write("game/project.godot", "");
    CHECK(embeds("../own.png", "", "elsewhere"));
    CHECK(!embeds("../../private.png"));
}

}  // namespace baker::test
