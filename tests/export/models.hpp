// A map with two landmarks of one prefab, and a reader of the glTF that it gives.
#pragma once

#include <nlohmann/json.hpp>

#include <cstring>

#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

/// An exported glTF that is not compressed.
struct ExportedGltf {
    nlohmann::json json;
    std::string buffer;

    /// The nodes of this name.
    std::vector<nlohmann::json> named(const std::string& name) const {
        std::vector<nlohmann::json> nodes;
        for (const nlohmann::json& node : json["nodes"]) {
            if (node.value("name", "") == name) nodes.push_back(node);
        }
        return nodes;
    }
    nlohmann::json node(const std::string& name) const { return named(name).at(0); }
    nlohmann::json at(const char* array, const nlohmann::json& index) const {
        return json.at(array).at(index.get<std::size_t>());
    }
    nlohmann::json primitive(const std::string& name) const {
        return at("meshes", node(name).at("mesh"))["primitives"][0];
    }

    /// The first numbers of an accessor of floats.
    std::vector<float> floats(const nlohmann::json& index, std::size_t count) const {
        const nlohmann::json accessor = at("accessors", index);
        REQUIRE(accessor["componentType"] == 5126);
        std::vector<float> values(count);
        const std::size_t start = at("bufferViews", accessor["bufferView"])["byteOffset"];
        std::memcpy(values.data(), &buffer.at(start + accessor["byteOffset"].get<std::size_t>()), 4 * count);
        return values;
    }

    /// Those that a node and all below it draw.
    std::size_t triangles(const nlohmann::json& top) const {
        std::size_t sum = 0;
        if (top.contains("mesh")) {
            const nlohmann::json mesh = at("meshes", top["mesh"]);
            for (const nlohmann::json& part : mesh["primitives"])
                sum += part.value("mode", 4) == 4
                           ? at("accessors", part["indices"])["count"].get<std::size_t>() / 3
                           : 0;
        }
        for (const nlohmann::json& child : top.value("children", nlohmann::json::array()))
            sum += triangles(at("nodes", child));
        return sum;
    }
};

/// Its landmarks are a_Hut_0 and a_Hut_1.
struct WithHuts : Sandbox {
    static std::string modelCase(const std::string& name) {
        return projectFile("tests/fuzz/cases/model/" + name);
    }

    void useModel(const std::string& name, const std::string& bytes) const {
        write(name, bytes);
        write("map.json",
              mapText(squareIsland(R"("anchors": [{"edge": 0, "type": "Hut"}, {"edge": 1, "type": "Hut"}])"),
                      R"({"prefabs": {"Hut": ")" + name + "\"}}"));
    }
    void useCase(const std::string& name) const { useModel(name, modelCase(name)); }

    /// Exports into a new "out", with no warning, and gives what the tool said.
    std::string exportWith(const std::string& flags) const {
        const Ran ran = run("rm -rf out && landbake export map.json -o out --strict " + flags);
        REQUIRE_MESSAGE(ran.status == 0, ran.err);
        return ran.err;
    }

    /// It has passed the Khronos validator.
    ExportedGltf gltfWith(const std::string& flags = "") const {
        exportWith("--format gltf " + flags);
        const Ran checked = run("node '" SOURCE_DIR "/tests/writers/validate_gltf.mjs' out/map.gltf");
        CHECK_MESSAGE(checked.status == 0, checked.out, checked.err);
        return {nlohmann::json::parse(read("out/map.gltf")), read("out/map.bin")};
    }
};

}  // namespace baker::test
