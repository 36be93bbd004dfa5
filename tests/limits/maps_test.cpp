#include <zlib.h>

#include "limits/capped.hpp"
#include "support/canal.hpp"
#include "support/image_files.hpp"
#include "support/large_maps.hpp"

namespace baker::test {
namespace {

void expectBadMap(const std::string& map, const std::string& words) {
    expectRefusal("landbake validate input", map, words);
}

std::string mapWith(const std::string& members) { return mapText(squareIsland(members)); }

}  // namespace

TEST_CASE("a map past a limit on the whole file is refused") {
    expectRefusal("truncate -s 257M input && landbake validate input", "", "limit of 256 MiB");
    expectRefusal("yes | landbake validate /dev/stdin", "", "limit of 256 MiB");
    expectBadMap(times(mebibyte, "["), "limit of 64 levels");
    expectBadMap("[" + times(127 * mebibyte, "0,") + "0]", "limit of 16,000,000 keys and values");
    expectBadMap("{" + distinctMembers(100'001) + "}", "limit of 100,000 keys");
    expectBadMap("{\"" + times(8 * mebibyte, "/") + "\": 0}", "limit of 1,024 bytes");
    expectBadMap(times(60, "{\"" + times(20, "k") + "\": "), "limit of 1,024 bytes");
    expectBadMap("[\"" + times(mebibyte + 1, "a") + "\"]", "limit of 1 MiB");
}

TEST_CASE("a syntax error after 255 MiB of line ends is reported") {
    expectBadMap("[" + times(255 * mebibyte, "\n") + "x]", "input:267386881:1: error[syntax]");
    expectBadMap("[/*" + times(255 * mebibyte, "\n"), "this comment is never closed");
}

TEST_CASE("a map past a limit on its islands is refused") {
    expectBadMap("[" + times(1'000'000, "{},") + "{}]", "1,000,001 islands, but the limit is 100,000");
    expectBadMap("[" + times(10'001, R"({"cityId": "c", "anchors": [{"type": "Dock"}]},)") + "{}]",
                 "10,001 harbours, but the limit is 10,000");
    expectBadMap(mapText(islandText("a", "Big", "[" + times(500'000, "[0, 0],") + "[1, 1]]")),
                 "500,001 vertices, but the limit is 10,000");
    expectBadMap(mapWith(R"("holes": [)" + times(1'000'000, "[],") + "[]]"),
                 "1,000,001 holes, but the limit is 3,332");
    expectBadMap(mapText(islandText("a", "Big", rectangle(499'900, 0, 500'001, 100))), "to 500000");
    expectBadMap(mapText(islandText("a", "Big", "[[9, 0], [0, 9], [18446744073709551615, 0]]")), "to 500000");
    expectBadMap(mapText(islandText("a", "Big", rectangle(0, 0, 32'001, 100))), "the limit is 32,000 m");
    expectBadMap(mapText(islandText(times(mebibyte, "a"), "Big", rectangle(0, 0, 200, 200))),
                 "the limit is 128");
    expectBadMap(mapWith(R"("patrol": {"cellSize": 0.001, "radius": 100000})"), "the limit is 4,000,000");
    expectBadMap(mapWith(R"("properties": {"a": [)" + times(33, "\"" + times(mebibyte, "a") + "\",") + "0]}"),
                 "properties pass the limit of 32 MiB");
}

TEST_CASE("a map that multiplies the work of the stages past a limit is refused") {
    expectBadMap(mapWith(R"("anchors": [)" + times(10'000, R"({"type": "House", "at": [0, 0]},)") + "{}]"),
                 "10,001 anchors, but the limit is 10,000");
    const std::string finePatrols = R"({"settings": {"patrol": {"cellSize": 1, "radius": 999}}, )";
    expectBadMap(finePatrols + smallIslands(26, true).substr(1),
                 "with that of i25, the map's patrol grids pass the limit of 100,000,000 cells");
    expectBadMap(pileOfIslands(7'000), "the limit is 20,000,000 pairs");
}

TEST_CASE("a height map or a mask past a limit is refused") {
    const auto expectBadImage = [](const std::string& making, const std::string& bytes,
                                   const std::string& words) {
        const std::string map = mapWith(R"("terrain": {"heightMap": "h.raw"})");
        expectRefusal(fmt::format("echo '{}' >map.json && {} && landbake validate map.json", map, making),
                      bytes, words);
    };
    expectBadImage("truncate -s 257M h.raw", "", "limit of 256 MiB");
    expectBadImage("truncate -s 162000000 h.raw", "", "9,000 by 9,000 pixels, but the limit is 67,125,249");
    // Its header claims 1,048,641 pixels a side.
    std::string png = pngFile([](double, double) { return 0; });
    png[17] = png[21] = 16;
    const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17);
    for (std::size_t i = 0; i < 4; ++i) png[29 + i] = static_cast<char>(checksum >> (24 - 8 * i));
    expectBadImage("cp input h.raw", png, "1,048,641 by 1,048,641 pixels");
    expectBadMap(mapWith(R"("terrain": {"resolution": 0.1, "scatter": [)" +
                         times(8, R"({"type": "Tree", "mask": "m.png"},)") + R"({"type": "Rock"}]})"),
                 "samples of masks, but the limit is 32,000,000");
}

TEST_CASE("a map past a limit on features or regions is refused") {
    const auto listOf = [](const std::string& key, const std::string& entries) {
        return R"({"islands": [], ")" + key + "\": [" + entries + "{}]}";
    };
    const std::string longEntry = R"({"polygon": [)" + times(999, "[0, 0],") + "[1, 1]]},";
    expectBadMap(listOf("features", times(20'000, "{},")), "20,001 features, but the limit is 20,000");
    expectBadMap(listOf("features", times(501, longEntry)), "500,000");
    expectBadMap(listOf("regions", times(1'000, "{},")), "1,001 regions, but the limit is 1,000");
    expectBadMap(listOf("regions", times(21, longEntry)), "20,000");
    std::vector<std::string> lattice;
    for (int i = 0; i < 250; ++i) {
        for (const std::string& bar :
             {rectangle(50 * i, -9, 50 * i + 1, 13'000), rectangle(-9, 50 * i, 13'000, 50 * i + 1)})
            lattice.push_back(
                fmt::format(R"({{"id": "h{}", "kind": "hazard", "polygon": {}}})", lattice.size(), bar));
    }
    expectBadMap(featureMap("", lattice), "limit of 200,000 times");
}

TEST_CASE("awkward maps bake, under the cap") {
    const Sandbox box;
    for (const std::string& map : {pileOfIslands(1'000), comb(2'000), slivers(1'000), longCoast(10'000)}) {
        box.write("map.json", map);
        const Ran ran = runCapped(box, "landbake bake map.json -o out && landbake inspect out/map.land");
        INFO(map.substr(0, 200), ran.err.substr(0, 1000));
        CHECK(ran.status == 0);
    }
}

TEST_CASE("reading stops at the limit on problems, whichever check finds them") {
    const std::string words = "limit of 200,000 problems";
    expectBadMap("{" + times(300'000, R"("a": 0,)") + R"("a": 0})", words);
    expectBadMap("[" + times(30, "{" + distinctMembers(10'000) + "},") + "{}]", words);
    expectBadMap("[" + times(99'999, "{},") + "{}]", words);
    expectBadMap(mapWith(R"("allow": [)" + times(300'000, R"("x",)") + R"("x"])"), words);
    expectBadMap(
        "[" + times(25, islandText("a", "Big", "[[1, 1]," + times(9'000, "[0, 0],") + "[1, 0]]") + ",") +
            "{}]",
        words);
}

TEST_CASE("a file that is large only in its white space is read") {
    const Sandbox box;
    box.write("map.json", "[" + times(256 * mebibyte - 2, " ") + "]");
    CHECK(runCapped(box, "landbake validate map.json").status == 0);
}

}  // namespace baker::test
