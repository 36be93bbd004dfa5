#include "build/publish/publish.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

using Json = nlohmann::json;

Outputs squareOutputs() { return bakedOutputs(build(mapText(squareIsland()))); }

void publish(const Outputs& outputs, const std::filesystem::path& folder) {
    Publisher({&outputs, 1}, folder).publish(0);
}

}  // namespace

TEST_CASE("the manifest lists each output with its hash, and all share one bake id") {
    const Outputs outputs = squareOutputs();
    const Json manifest = Json::parse(outputs.manifest.bytes);
    REQUIRE(manifest["outputs"].size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(manifest["outputs"][i]["file"] == outputs.files[i].name);
        CHECK(manifest["outputs"][i]["hash"] == toHex(digestOf(outputs.files[i].bytes)));
    }
    CHECK(toHex(digestOf("")) == "99aa06d3014798d86001c324468d497f");
    CHECK(manifest["counts"]["hulls"] == 1);

    Digest inLand{};
    std::copy_n(&outputs.files[0].bytes.at(32), inLand.size(), inLand.begin());
    CHECK(manifest["bakeId"] == toHex(inLand));
    CHECK(has(outputs.files[1].bytes, R"("bakeId":")" + toHex(inLand)));
}

TEST_CASE("publishing removes what the earlier manifest lists, and nothing else") {
    const Sandbox box;
    const Outputs outputs = squareOutputs();
    Json earlier = Json::parse(outputs.manifest.bytes);
    for (const char* name : {"map.old", "map.v2.land", "../outside", "map./../../outside", "notes.txt"})
        earlier["outputs"].push_back({{"file", name}, {"hash", hashOfFile(name, "x")}});
    box.write("out/map.manifest.json", earlier.dump());
    for (const char* name :
         {"out/map.old", "out/map.v2.land", "out/map.png", "out/notes.txt", "out/map./x", "outside"})
        box.write(name, "x");

    publish(outputs, box / "out");
    std::string names;
    for (const auto& file : box.contents("out")) names += file.first + " ";
    CHECK(names == "map.glb map.land map.manifest.json map.png map.svg map.v2.land notes.txt ");
    CHECK(box.read("outside") == "x");
}

TEST_CASE("publishing refuses a folder that another command wrote, but replaces a broken manifest") {
    const Sandbox box;
    Json earlier = Json::parse(squareOutputs().manifest.bytes);
    earlier["command"] = "export";
    box.write("out/map.manifest.json", earlier.dump());
    CHECK_THROWS_AS(publish(squareOutputs(), box / "out"), CallError);
    CHECK(box.contents("out").size() == 1);

    box.write("out/map.manifest.json", "<<<<<<< HEAD\n" + earlier.dump());
    publish(squareOutputs(), box / "out");
    CHECK(box.read("out/map.manifest.json") == squareOutputs().manifest.bytes);
}

}  // namespace baker::test
