// Features as the rest of the tool meets them: the cache, diff, query and the exports.
#include <fmt/format.h>

#include <cstring>

#include "build/cache/cache.hpp"
#include "support/diffs.hpp"
#include "support/questions.hpp"
#include "support/read_back.hpp"

namespace baker::test {
namespace {

using nlohmann::json;

std::string bay() { return projectFile("samples/world/bay.json"); }

std::string bayWith(const std::string& pointer, const std::string& value) {
    return patched(bay(), pointer, value);
}

/// The JSON chunk of a GLB.
json documentOf(const std::string& glb) {
    std::uint32_t size = 0;
    std::memcpy(&size, &glb.at(12), sizeof size);
    return json::parse(glb.substr(20, size));
}

}  // namespace

TEST_CASE("the cache sees each edit of a feature, and redoes the water only for one that moves a gate") {
    Cache cache({.isInMemory = true});
    const auto madeFor = [&](const std::string& map) {
        const Build cached = buildText("map.json", map, {.cache = &cache});
        CHECK(bakedOutputs(cached).manifest.bytes == bakedFile(map, ".manifest.json"));
        return cached.cacheUse.made;
    };
    CHECK(madeFor(bay()) > 4);
    CHECK(madeFor(bay()) == 0);
    CHECK(madeFor(bayWith("/features/2/value", "41")) == 0);
    CHECK(madeFor(bayWith("/features/10/needs", R"("cave_key")")) == 0);
    CHECK(madeFor(bayWith("/regions/0/id", R"("west")")) == 0);
    CHECK(madeFor(bayWith("/features/7/radius", "46")) > 0);
    madeFor(bayWith("/features/10/side", "180"));
    madeFor(bayWith("/features/2", "null"));
}

TEST_CASE("diff sees features and regions, in maps and in .land files") {
    const std::vector<std::array<const char*, 4>> cases = {
        {"/features/2/value", "41", "feature-changed", "the pickup flotsam changed its settings: value"},
        {"/features/2/at", "[-130, 175]", "feature-changed", "moved 5 m, to [-130, 175]"},
        {"/features/2/properties", R"({"a": 1})", "feature-changed", "changed its properties: a"},
        // Without its coins, the shop's keys cannot be paid for.
        {"/features/2", "null", "feature-removed key-lost key-lost", "flotsam is gone"},
        {"/features/-", R"({"id": "x", "kind": "pickup", "at": [0, 0]})", "feature-added", "x is new"},
        {"/regions/0/id", R"("west")", "region-removed region-added", "home_waters is gone"},
        {"/regions/0/polygon/1", "[-300, -500]", "region-changed", "has another outline"},
    };
    const std::string land = bakedFile(bay(), ".land");
    for (const auto& [pointer, value, kinds, words] : cases) {
        const Changes changes = changesOf(land, bayWith(pointer, value));
        REQUIRE(kindsOf(changes) == kinds);
        CHECK_MESSAGE(has(changes[0].message, words), changes[0].message);
    }
    CHECK(changesOf(land, bayWith("/features/10/polygon", "[[105, 184], [195, 184], [195, 172], [105, 172]]"))
              .empty());
}

TEST_CASE_FIXTURE(Sandbox, "query answers about features and regions, and takes the state of the barriers") {
    write("m.json", bay());
    REQUIRE(run("landbake bake m.json -o .").status == 0);
    const std::string way = R"("from": [150, 100], "to": [150, 280])";
    const Questions cases = {
        {R"("near", "point": [150, 50], "range": 16)", R"({"features": ["whirlpool"], "islands": []})"},
        {R"("surface", "point": [-300, 350])", R"({"surface": "floes", "tag": "ice", "friction": 0.02})"},
        {R"("pose", "mover": "ferry", "seconds": 1.5)", R"({"position": [-192, 90], "velocity": [8, 0]})"},
        {R"("plan", "position": [-400, 200], "loaded": ["atoll_waters"])",
         R"({"isLoaded": false, "load": ["home_waters", "narrows"], "drop": ["atoll_waters"]})"},
        {R"("segment", )" + way, R"({"blocked": false})"},
        {R"("segment", "open": [], )" + way, R"({"blocked": true})"},
        {R"("route", "open": ["rubble"], )" + way, R"({"length": 180})"},
        {R"("route", "open": ["ferry"], )" + way,
         R"({"error": "line 1: \"open\" has \"ferry\", but no barrier or hazard has that id"})"},
    };
    checkAnswers(*this, cases);
    CHECK(run("landbake query m.land surface -300,350").out == "floes: ice, friction 0.02, bounce 0\n");
}

TEST_CASE_FIXTURE(Sandbox, "every export has a node for each feature, where the map has it") {
    write("m.json", bay());
    for (const std::string flags :
         {"--engine unity --format fbx", "--engine godot", "--engine unreal --format fbx"}) {
        INFO(flags);
        REQUIRE(run("rm -rf out && landbake export m.json -o out " + flags).status == 0);
        const auto nodes = readBack(*this / (flags.ends_with("fbx") ? "out/m.fbx" : "out/m.glb"));
        CHECK(length(nodes.at("rubble").position - Vec3{-150, 0, 178}) < 0.001);
        CHECK(length(nodes.at("quay").forward - Vec3{-1, 0, 0}) < 0.001);
        CHECK(nodes.at("rubble_surface").triangles.size() >= 10);
    }
    for (const char* flags :
         {"--engine godot", "--engine unreal --format glb", "--engine web", "--engine unity --format glb"}) {
        const Ran ran =
            run(fmt::format("rm -rf out && landbake export m.json -o out {} && node '{}' out/m.glb", flags,
                            SOURCE_DIR "/tests/writers/validate_gltf.mjs"));
        CHECK_MESSAGE(ran.status == 0, flags, ran.out, ran.err);
    }
    const json document = documentOf(read("out/m.glb"));
    const json& track = document["animations"].at(0);
    const json& ferry = document["nodes"].at(track["channels"][0]["target"]["node"].get<std::size_t>());
    CHECK(ferry["extras"]["id"] == "ferry");
    CHECK(ferry["extras"]["speed"] == 8);
    // There and back at 8 m/s, with four waits.
    CHECK(
        document["accessors"].at(track["samplers"][0]["input"].get<std::size_t>())["max"][0].get<double>() ==
        doctest::Approx(2 * (200 + std::hypot(330, 20)) / 8 + 4 * 0.5));
}

TEST_CASE("no two nodes share a name, whatever the features are called") {
    std::string features;
    for (const char* id : {"a_surface", "w_hull_0", "w", "v", "v_surface"})
        features += fmt::format(R"({}{{"id": "{}", "kind": "barrier", "at": [{}, -900]}})",
                                features.empty() ? "" : ",", id, features.size());
    const json nodes = documentOf(bakedFile(
        R"({"islands": [)" + squareIsland() + R"(], "features": [)" + features + "]}", ".glb"))["nodes"];
    std::set<std::string> names;
    for (const json& node : nodes) CHECK(names.insert(node["name"]).second);
}

TEST_CASE("a feature keeps its name where nothing has it") {
    const json nodes = documentOf(bakedFile(R"({"islands": [], "features": [
        {"id": "ice_trigger", "kind": "pickup", "at": [0, 0]}, {"id": "ice_surface", "kind": "pickup", "at": [50, 0]},
        {"id": "ice", "kind": "surface", "preset": "ice", "at": [100, 0]}]})",
                                            ".glb"))["nodes"];
    CHECK(std::ranges::any_of(nodes, [](const json& node) { return node["name"] == "ice"; }));
}

}  // namespace baker::test
