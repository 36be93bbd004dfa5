#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "inspect/report/diagnostics.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

namespace fs = std::filesystem;

/// Builds with the cache, and holds all that comes of it against a build without.
CacheUse useOf(Cache& cache, const nlohmann::json& map, bool withLods = false) {
    const std::string text = map.dump(1);
    const Build cached = buildText("map.json", text, {.meshOptions = {withLods}, .cache = &cache});
    const Build cold = buildText("map.json", text, {.meshOptions = {withLods}});
    CHECK(diagnosticsAsJson(cached.diagnostics) == diagnosticsAsJson(cold.diagnostics));
    // It has the hash of each file, and the LODs' counts.
    CHECK(bakedOutputs(cached).manifest.bytes == bakedOutputs(cold).manifest.bytes);
    return cached.cacheUse;
}

std::size_t sizeOf(const std::map<std::string, std::string>& files) {
    std::size_t size = 0;
    for (const auto& [name, bytes] : files) size += bytes.size();
    return size;
}

}  // namespace

TEST_CASE("an edit redoes only what it changes, and gives what a cold bake does") {
    Cache cache({.isInMemory = true});
    nlohmann::json map = nlohmann::json::parse(projectFile("samples/philippines.json"));
    nlohmann::json& islands = map["islands"];
    islands.back()["profile"]["cliffWidth"] = 500;  // For a diagnostic, whose place must follow its island.
    const std::size_t all = useOf(cache, map).made;
    CHECK(all > 20);
    CHECK(useOf(cache, map).made == 0);

    map["settings"]["impact"]["baseDamage"] = 3;
    CHECK(useOf(cache, map).made == 0);
    islands[60]["anchors"].push_back({{"edge", 1}, {"type", "Lighthouse"}});
    CHECK(useOf(cache, map).made == 1);
    islands[60]["properties"]["rum"] = islands[60]["anchors"].back()["properties"]["rum"] = 3;
    islands[60]["safeZoneRadius"] = 77;
    CHECK(useOf(cache, map).made == 0);
    map["settings"]["routes"]["clearances"] = nlohmann::json::array();
    CHECK(useOf(cache, map).made == 1);  // The tangents.

    islands[60]["polygon"][1][0] = islands[60]["polygon"][1][0].get<double>() + 0.5;
    CHECK(useOf(cache, map).made < all / 4);
    islands.erase(50);
    CHECK(useOf(cache, map).made < all / 2);
    map["settings"]["hull"]["maxCorners"] = 4;
    CHECK(useOf(cache, map).made > 0);
    CHECK(useOf(cache, map, true).made > 0);
    CHECK(useOf(cache, map, true).made == 0);
}

TEST_CASE(
    "terrain comes whole from the cache, and an edit of its island's properties does not bake it again") {
    Cache cache({.isInMemory = true});
    nlohmann::json map = nlohmann::json::parse(projectFile("samples/highlands.json"));
    CHECK(useOf(cache, map, true).made > 0);
    map["islands"][0]["properties"]["note"] = "edited";
    CHECK(useOf(cache, map, true).made == 0);
}

TEST_CASE_FIXTURE(Sandbox, "a call that would change nothing is answered with no build, and says the same") {
    write("hut.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    const std::string map =
        mapText(islandText("a", "Big", rectangle(0, 0, 30, 30), R"("anchors": [{"edge": 0, "type": "Hut"}])"),
                R"({"prefabs": {"Hut": "hut.obj", "Mill": "mill.obj"}})");
    write("map.json", map);
    const std::string bake = "landbake bake map.json -o out --cache k";
    const auto isSkipped = [&](const std::string& command) {
        const Ran ran = run(command);
        CHECK_MESSAGE(has(ran.err, "no-top"), ran.err);
        return has(ran.err, "nothing has changed");
    };
    CHECK(!isSkipped(bake));
    CHECK(isSkipped(bake));
    CHECK(run(bake + " --strict").status == 1);
    for (const std::string change :
         {"sed -i s/30/31/g map.json", "sed -i 's/v 1/v 2/' hut.obj", "cp hut.obj mill.obj", "rm out/map.svg",
          "echo >>out/map.glb", "sed -i 's/$/\\r/' out/map.svg", "echo >>out/map.manifest.json",
          "touch out/.landbake-01234567.tmp"}) {
        CAPTURE(change);
        CHECK(!isSkipped(change + " && " + bake));
        CHECK(isSkipped(bake));
        REQUIRE(run("rm -rf cold && landbake bake map.json -o cold").status == 0);
        CHECK(bool(contents("out") == contents("cold")));
    }
}

TEST_CASE_FIXTURE(Sandbox, "a file whose bytes would be the same is not written again") {
    write("map.json", projectFile("samples/LandPolygons.json"));
    const std::string calls = "landbake bake map.json -o out && landbake preview map.json -o out/page.html";
    const auto writtenAfter = [&](const std::string& change) {
        return run(fmt::format("touch -d 2001-01-01 out/* && {} && {} >/dev/null && find out -type f "
                               "-newermt 2002-01-01 | sort | xargs",
                               change, calls))
            .out;
    };
    REQUIRE(run(calls).status == 0);
    CHECK(writtenAfter("true") == "\n");
    CHECK(writtenAfter("rm out/map.glb") == "out/map.glb\n");
    // The minimap shows no anchor, and carries no bake id.
    CHECK(writtenAfter("sed -i s/Lighthouse/Watchtower/ map.json") ==
          "out/map.glb out/map.land out/map.manifest.json out/page.html\n");
}

TEST_CASE_FIXTURE(Sandbox, "an edit to one island leaves the other islands' scenes as they were") {
    for (const std::string format : {"glb", "gltf", "fbx", "obj"}) {
        const auto exportWith = [&](int width) {
            write("map.json", mapText(islandText("a", "Reef", rectangle(0, 0, width, 50)) + "," +
                                      islandText("b", "Reef", rectangle(200, 0, 250, 50))));
            REQUIRE(run("landbake export map.json -o out --split island --format " + format).status == 0);
            return std::pair(read("out/map/a." + format), read("out/map/b." + format));
        };
        const auto before = exportWith(50);
        const auto after = exportWith(60);
        CHECK(bool(before.first != after.first));
        CHECK(bool(before.second == after.second));
        // Each still has landbake's mark.
        REQUIRE(run("rm out/map.manifest.json").status == 0);
        exportWith(70);
    }
}

TEST_CASE_FIXTURE(Sandbox, "a cache does not hide that a model has left the map's project") {
    write("game/maps/map.json", mapText(squareIsland(), R"({"prefabs": {"Dock": "../dock.obj"}})"));
    write("game/dock.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const std::string bake = " && cd game/maps && landbake bake map.json -o out --cache cache";
    CHECK_FALSE(has(run("mkdir game/.git" + bake).err, "--allow-read"));
    CHECK(has(run("rmdir game/.git" + bake).err, "--allow-read"));
}

TEST_CASE("memory holds the last few edits, however many saves are broken") {
    Cache cache({.isInMemory = true});
    const auto madeFor = [&](int width) {
        const std::string text = mapText(islandText("a", "Reef", rectangle(0, 0, width, 50)));
        return buildText("map.json", text, {.cache = &cache}).cacheUse.made;
    };
    CHECK(madeFor(50) > 0);
    for (int save = 0; save < 10; ++save) buildText("map.json", "{", {.cache = &cache});
    CHECK(madeFor(51) > 0);
    CHECK(madeFor(50) == 0);
    for (int width = 52; width < 56; ++width) madeFor(width);
    CHECK(madeFor(50) > 0);
}

TEST_CASE_FIXTURE(Sandbox, "a damaged entry is made again") {
    const nlohmann::json map = nlohmann::json::parse(projectFile("samples/aegean.json"));
    Cache cache({*this / "cache"});
    const std::size_t all = useOf(cache, map).made;
    const auto entries = contents("cache");
    REQUIRE(entries.size() == all);
    std::size_t turn = 0;
    std::string other = entries.rbegin()->second;
    for (const auto& [name, sound] : entries) {
        std::string flipped = sound;
        flipped[flipped.size() / 3] ^= 1;
        write("cache/" + name,
              std::array{flipped, sound.substr(0, sound.size() - 1), std::string(), other}[turn++ % 4]);
        other = sound;
    }
    CHECK(useOf(cache, map).made == all);
    CHECK(useOf(cache, map).made == 0);
}

TEST_CASE_FIXTURE(Sandbox, "every command that builds shares one cache, and so do processes") {
    write("map.json", projectFile("samples/aegean.json"));
    for (const std::string call : {"bake map.json -o OUT", "export map.json --engine unreal -o OUT",
                                   "preview map.json -o OUT/page.html"}) {
        const auto into = [&](const std::string& folder) {
            return "landbake " + std::string(call).replace(call.find("OUT"), 3, folder);
        };
        const Ran ran = run(
            fmt::format("rm -rf a b c d; {} && {{ {} --cache k & {} --cache k && wait $!; }} && {} --cache k",
                        into("a"), into("b"), into("c"), into("d")));
        REQUIRE_MESSAGE(ran.status == 0, ran.err);
        for (const char* folder : {"b", "c", "d"}) CHECK(bool(contents(folder) == contents("a")));
    }
    const auto before = contents("k");
    CHECK(run("landbake validate map.json --cache k").status == 0);
    CHECK(bool(contents("k") == before));
    CHECK(has(run("landbake bake map.json -o e --cache k").err, "the cache had all "));
}

TEST_CASE_FIXTURE(Sandbox, "a cache keeps to its size, clears its litter, and spares other files") {
    write("map.json", projectFile("samples/philippines.json"));
    write("k/notes.txt", "mine");
    write("k/.landbake-0000000a.tmp", "half");
    write("k/.landbake-0000000b.tmp", "half");
    for (const char* old : {"k/notes.txt", "k/.landbake-0000000a.tmp"})
        fs::last_write_time(*this / old, fs::file_time_type::clock::now() - std::chrono::hours(1));
    REQUIRE(run("landbake bake map.json -o out --cache k").status == 0);
    REQUIRE(sizeOf(contents("k")) > 2'000'000);
    REQUIRE(run("landbake bake map.json -o out --cache k --cache-size 1").status == 0);
    const auto left = contents("k");
    CHECK(sizeOf(left) <= 1'000'000);
    CHECK(left.size() > 2);
    CHECK(left.contains("notes.txt"));
    CHECK(left.contains(".landbake-0000000b.tmp"));
    CHECK(!left.contains(".landbake-0000000a.tmp"));
}

TEST_CASE_FIXTURE(Sandbox, "an entry larger than the whole cache is not read, and pushes no other out") {
    write("map.json", projectFile("samples/LandPolygons.json"));
    REQUIRE(run("landbake validate map.json --cache k").status == 0);
    const auto entries = contents("k");
    fs::resize_file(*this / ("k/" + entries.begin()->first), 8'000'000'000);
    CHECK(run("ulimit -v 4000000; landbake validate map.json --cache k").status == 0);
    CHECK(bool(contents("k") == entries));
}

TEST_CASE_FIXTURE(Sandbox, "a cache that cannot be written costs only time") {
    write("map.json", projectFile("samples/aegean.json"));
    const Ran full = run("ulimit -f 1; landbake validate map.json --cache k");
    CHECK(full.status == 0);
    CHECK(has(full.err, "cannot write to the cache k"));
    const Ran unmade = run("landbake validate map.json --cache map.json/k");
    CHECK(unmade.status == 0);
    CHECK(has(unmade.err, "cannot write to the cache map.json/k"));
    const Ran file = run("landbake validate map.json --cache map.json");
    CHECK(file.status == 2);
    CHECK(has(file.err, "map.json"));
}

}  // namespace baker::test
