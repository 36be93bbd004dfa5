#include "support/manual.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

/// A game outside the project, whose program is the manual's first route.
struct WithGame : Sandbox {
    void writeGame(const std::string& cmake) const {
        write("我的 game/CMakeLists.txt",
              "cmake_minimum_required(VERSION 3.22)\nproject(game CXX)\nadd_executable(game game.cpp)\n" +
                  cmake);
        write("我的 game/game.cpp", blockAfter("This program prints the way", "programmer.md"));
        write("我的 game/LandPolygons.json", projectFile("samples/LandPolygons.json"));
    }

    std::string succeed(const std::string& command) const {
        const Ran ran = run(command);
        REQUIRE_MESSAGE(ran.status == 0, command, ran.out, ran.err);
        return ran.out;
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithGame, "the Debian package names its libraries, and bakes the reference map by itself") {
    succeed("cpack --config '" BUILD_DIR "/CPackConfig.cmake' -B . && dpkg-deb --extract *.deb '安装 root'");
    CHECK(succeed("dpkg-deb --field *.deb Version") == LANDBAKE_VERSION "\n");
    const std::string depends = succeed("dpkg-deb --field *.deb Depends");
    for (const char* library : {"libtbb", "libfmt", "libmeshoptimizer", "libpolyclipping", "libstdc++"})
        CHECK(has(depends, library));
    succeed(
        "cd *root/usr && env -i bin/landbake bake share/doc/landbake/samples/LandPolygons.json -o ../../out");
    CHECK(read("out/LandPolygons.land") == bakedFile(projectFile("samples/LandPolygons.json"), ".land"));
    succeed(
        "*root/usr/bin/landbake schema --project | cmp - "
        "*root/usr/share/doc/landbake/schemas/landbake.schema.json");
    CHECK(has(succeed("*root/usr/bin/landbake preview *root/usr/share/doc/landbake/samples/aegean.json -o "
                      "a.html && cat a.html"),
              "OrbitControls"));
}

TEST_CASE_FIXTURE(WithGame, "the archive for Linux bakes and imports with no library of the system's") {
    succeed("mkdir '工具: a;b' && tar -C 工具* -xf \"$('" SOURCE_DIR "/scripts/linux-archive' '" BUILD_DIR
            "/landbake' .)\" && ln -s 工具*/*/landbake linked");
    const std::string traced = "strace -A -o trace -e execve,openat env -i PATH=/usr/bin:/bin ./linked ";
    succeed(traced + "bake 工具*/*/samples/LandPolygons.json -o out");
    CHECK(read("out/LandPolygons.land") == bakedFile(projectFile("samples/LandPolygons.json"), ".land"));
    write("coast.geojson",
          R"({"type": "Polygon", "crs": {"type": "name", "properties": {"name": "EPSG:2154"}},
              "coordinates": [[[7e5, 66e5], [701e3, 66e5], [701e3, 6601e3], [7e5, 66e5]]]})");
    succeed(traced + "import coast.geojson -o coast.json");
    // oneTBB asks whether OpenMP is loaded already. That opens the system's file, and does not load it.
    const std::string opened =
        succeed("sed -n '/^execve.*ld-linux/,/exited/p' trace | grep -v -e ENOENT -e libiomp5");
    CHECK(has(opened, "/share/proj/proj.db"));
    for (const char* system : {"\"/lib", "\"/usr/lib", "\"/usr/share/proj/proj.db"})
        CHECK_FALSE_MESSAGE(has(opened, system), opened);
    CHECK(has(succeed("cat 工具*/*/licenses/debian-sources.txt"), "glibc "));
}

TEST_CASE_FIXTURE(WithGame,
                  "a game builds against the installed runtime, and bakes its map as a build step") {
    writeGame(blockAfter("With landbake [installed]", "programmer.md") +
              "landbake_bake(strict MAPS LandPolygons.json OUTPUT_DIR out STRICT)\n");
    succeed("cmake --install '" BUILD_DIR "' --prefix \"$PWD/first\" && mv first '安装 prefix'");
    succeed("cd *prefix/include/landbake && test -e world.hpp && test ! -e detail");
    succeed("cmake -S *game -B '构建 dir' -DCMAKE_PREFIX_PATH=\"$PWD/安装 prefix\" && cmake --build *dir");
    CHECK(succeed("cd *dir && ./game").starts_with("-900.0, -400.0\n"));
    CHECK(contents("构建 dir/baked").size() == 4);
    CHECK_FALSE(has(succeed("cmake --build *dir"), "Baking"));
    write("我的 game/LandPolygons.json", mapText(squareIsland(R"("harborWidth": 9)")));
    CHECK(has(succeed("cmake --build *dir --target maps"), "Baking LandPolygons"));
    CHECK(run("cmake --build *dir --target strict").status != 0);
}

TEST_CASE_FIXTURE(WithGame, "the manual's C# program runs with the shared library") {
    write("first.cs", blockAfter("For C#, compile", "programmer.md"));
    succeed("landbake bake '" SOURCE_DIR "/samples/world/bay.json' -o out");
    succeed("mcs first.cs '" SOURCE_DIR "'/lib/bindings/csharp/*.cs");
    CHECK(succeed("LD_LIBRARY_PATH='" BUILD_DIR "/lib/runtime' mono first.exe") == "land is 27 m away\n");
}

TEST_CASE_FIXTURE(WithGame, "the build step bakes again when a file of a model changes") {
    write("my game/CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.22)\nproject(game NONE)\ninclude(\"" SOURCE_DIR
          "/lib/runtime/cmake/landbakeBake.cmake\")\nlandbake_bake(maps MAPS maps/port.json)\n");
    write("my game/maps/port.json",
          mapText(squareIsland(), R"({"prefabs": {"Dock": "../模型 art/dock.obj"}})"));
    for (const std::string file : {"dock.obj", "town.mtl"})
        write("my game/模型 art/" + file, projectFile("samples/models/" + file));
    for (const std::string generator : {"Ninja", "Unix Makefiles"}) {
        INFO(generator);
        succeed("rm -rf *dir && cmake -S *game -B 'build dir' -G '" + generator + "' && cmake --build *dir");
        CHECK_FALSE(has(succeed("cmake --build *dir"), "Baking"));
        succeed("for file in *game/*art/town.mtl; do echo >>\"$file\"; done && cmake --build *dir");
        succeed("landbake bake *game/maps/port.json -o *dir --check");
    }
}

TEST_CASE_FIXTURE(WithGame, "a game fetches the runtime from git, and needs none of the tool's libraries") {
    writeGame(blockAfter("From landbake's repository", "programmer.md") +
              "landbake_bake(maps MAPS LandPolygons.json OUTPUT_DIR out)\n");
    succeed("git init -q -b main source && cd source && cp -r '" SOURCE_DIR "/CMakeLists.txt' '" SOURCE_DIR
            "/lib' . && git add . && " +
            gitCommit);
    // With an empty folder as the only place to look, no package can be found.
    succeed(
        "cmake -S *game -B build -DLANDBAKE_URL=\"file://$PWD/source\" -DLANDBAKE_COMMIT=main "
        "-DCMAKE_FIND_ROOT_PATH=\"$PWD/none\" "
        "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY "
        "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY && cmake --build build");
    CHECK(succeed("cd build && ./game").starts_with("-900.0, -400.0\n"));
    CHECK(has(read("build/CMakeCache.txt"), "CMAKE_BUILD_TYPE:STRING=\n"));
}

}  // namespace baker::test
