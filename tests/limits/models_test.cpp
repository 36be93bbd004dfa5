#include <fmt/format.h>

#include "capped.hpp"
#include "export/models.hpp"

namespace baker::test {
namespace {

struct WithBadModel : WithHuts {
    void expectFault(const std::string& name, const std::string& bytes, const std::string& words) const {
        useModel(name, bytes);
        const Ran ran = runCapped(*this, "timeout 60 landbake validate --strict map.json");
        INFO(words, " in: ", ran.out, ran.err);
        CHECK(ran.status == 1);
        CHECK(has(ran.out, "missing-prefab"));
        CHECK(has(ran.out, words));
    }

    /// For a small glTF file with one value changed.
    void expectFaultWith(const std::string& pointer, const nlohmann::json& value,
                         const std::string& words) const {
        nlohmann::json model = nlohmann::json::parse(modelCase("instanced.gltf"));
        model[nlohmann::json::json_pointer(pointer)] = value;
        expectFault("hut.gltf", model.dump(), words);
    }
};

nlohmann::json chainOfNodes(std::size_t count) {
    nlohmann::json nodes;
    for (std::size_t i = 1; i < count; ++i) nodes.push_back({{"children", nlohmann::json::array({i})}});
    nodes.push_back({{"mesh", 0}});
    return nodes;
}

/// A chain of nodes, each of which names its child this many times.
std::string textFbxChain(std::size_t count, std::size_t links) {
    std::string objects;
    std::string connections;
    for (std::size_t i = 1; i <= count; ++i) {
        objects += fmt::format("Model: {0}, \"Model::n{0}\", \"Null\" {{\nVersion: 232\n}}\n", i);
        connections += times(links, fmt::format("C: \"OO\",{},{}\n", i, i - 1));
    }
    return fmt::format(
        "FBXHeaderExtension: {{\nFBXVersion: 7400\n}}\nObjects: {{\n{}}}\nConnections: {{\n{}}}\n", objects,
        connections);
}

}  // namespace

TEST_CASE_FIXTURE(WithBadModel, "a model that names a node twice is refused with the place") {
    expectFault("hut.gltf", modelCase("doubled-children.gltf"),
                "/nodes/29/children/1 names node 30 a second time");
    expectFaultWith("/nodes/0/children", {0}, "/nodes/0/children/0 names node 0 a second time");
    expectFault("hut.fbx", textFbxChain(40, 2), "names the node n1 a second time");
}

TEST_CASE_FIXTURE(WithBadModel, "a model that is nested too deep is refused") {
    expectFaultWith("/nodes", chainOfNodes(20'000), "limit of 256 deep, at /nodes/256");
    expectFault("hut.fbx", textFbxChain(20'000, 1), "limit of 256 deep, at the node n257");
    expectFault("hut.gltf", times(100'000, "[") + times(100'000, "]"), "levels of nesting");
    expectFault("hut.fbx", times(100'000, "A: {\n") + times(100'000, "}\n"), "levels of nesting");
    // Records with no name and no values, each of which ends past the file.
    const std::string record = std::string(4, '\x7F') + std::string(9, '\0');
    expectFault("hut.fbx",
                std::string("Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0", 27) + times(100'000, record),
                "levels of nesting");
}

TEST_CASE_FIXTURE(WithBadModel, "a small model that stands for too much is refused") {
    const auto zeros = [](std::size_t count) {
        return nlohmann::json{{"componentType", 5126}, {"count", count}, {"type", "VEC3"}};
    };
    expectFaultWith("/accessors/0", zeros(3'000'003), "1,000,000 triangles");
    expectFaultWith("/accessors/1", zeros(250'001), "1,000,000 triangles");
    expectFaultWith("/accessors/1", zeros(4'000'000'000), "1 GiB");
    expectFaultWith("/nodes", std::vector(50'001, nlohmann::json::object()), "50,000 nodes");
    expectFault("hut.gltf", "[" + times(4'000'000, "0,") + "0]", "4,000,000 keys and values");
    expectFault("hut.fbx", "Vertices: *4000000000 {\na: 0\n}\n", "1 GiB");
    expectFault("hut.obj", times(10'002, "o a\n"), "10,000 objects");
    const auto objects = [](const char* start, std::size_t count) {
        std::string text = "v 0 0 0\nv 0 0 1\nv 1 0 0\n";
        for (std::size_t i = 0; i < count; ++i) text += fmt::format("o {}{}\nf 1 2 3\n", start, i);
        return text;
    };
    expectFault("hut.obj", objects("UCX_hut_", 1'001), "1,000 colliders");
    expectFault("hut.obj", objects("hut_LOD", 9), "8 levels of detail");
}

TEST_CASE_FIXTURE(WithBadModel, "a damaged glTF model is refused with the place") {
    expectFaultWith("/accessors/0/count", 15, "/accessors/0 reaches past the end of its view");
    expectFaultWith("/nodes/0/mesh", 7, "/nodes/0/mesh is 7, but /meshes has 1");
    expectFaultWith("/nodes/0/scale", "big", "/nodes/0/scale is not an array");
    expectFaultWith("/buffers/0/uri", "gone.bin", "lacks its buffer gone.bin");
    expectFault("hut.glb", modelCase("meshopt.glb").substr(0, 200), "cut short");
}

TEST_CASE_FIXTURE(WithHuts, "landmarks past a scene's limit of copies are drawn as one mesh each") {
    nlohmann::json model = nlohmann::json::parse(modelCase("vertex-colours.gltf"));
    model["nodes"][0]["extras"] = {{"text", std::string(33 * mebibyte, 'a')}};
    useModel("hut.gltf", model.dump());
    CHECK(has(exportWith(""), "limit of 64 MiB of copies"));
    CHECK(std::filesystem::file_size(*this / "out/map.glb") < 34 * mebibyte);
}

}  // namespace baker::test
