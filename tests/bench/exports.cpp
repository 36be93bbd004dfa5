// The exports' benchmark: size and vertex-cache efficiency against gltfpack, and how time grows with the map.
#include <fmt/format.h>
#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cstring>

#include "bench/program.hpp"
#include "support/sandbox.hpp"

namespace {

using baker::test::Sandbox;
using nlohmann::json;

void mustRun(const Sandbox& box, const std::string& command) {
    const baker::test::Ran ran = box.run(command);
    if (ran.status != 0) throw std::runtime_error(command + ": " + ran.err);
}

struct Glb {
    explicit Glb(const std::string& bytes) {
        std::uint32_t textSize = 0;
        std::memcpy(&textSize, &bytes.at(12), sizeof textSize);
        document = json::parse(bytes.substr(20, textSize));
        binary = bytes.substr(28 + textSize);
    }

    std::vector<unsigned> indicesOf(const json& accessor) const {
        const json& view = document["bufferViews"][accessor["bufferView"].get<std::size_t>()];
        const std::size_t size = accessor["componentType"] == 5123 ? 2 : 4;
        std::string bytes(view["byteLength"].get<std::size_t>(), '\0');
        if (!view.contains("extensions")) {
            bytes = binary.substr(view.value("byteOffset", 0U), bytes.size());
        } else if (const json& packed = view["extensions"]["EXT_meshopt_compression"];
                   meshopt_decodeIndexBuffer(
                       bytes.data(), packed["count"], size,
                       reinterpret_cast<const unsigned char*>(&binary.at(packed["byteOffset"])),
                       packed["byteLength"]) != 0) {
            throw std::runtime_error("the indices do not decode");
        }
        std::vector<unsigned> indices(accessor["count"].get<std::size_t>());
        for (std::size_t i = 0; i < indices.size(); ++i)
            std::memcpy(&indices[i], &bytes.at(accessor.value("byteOffset", 0U) + i * size), size);
        return indices;
    }

    /// Vertices shaded for each triangle that is drawn, with a cache of 16.
    double missRatio() const {
        double misses = 0;
        double triangles = 0;
        for (const json& node : document["nodes"]) {
            if (!node.contains("mesh")) continue;
            for (const json& primitive : document["meshes"][node["mesh"].get<std::size_t>()]["primitives"]) {
                const std::vector<unsigned> indices =
                    indicesOf(document["accessors"][primitive["indices"].get<std::size_t>()]);
                misses += meshopt_analyzeVertexCache(indices.data(), indices.size(),
                                                     *std::max_element(indices.begin(), indices.end()) + 1,
                                                     16, 0, 0)
                              .vertices_transformed;
                triangles += static_cast<double>(indices.size()) / 3;
            }
        }
        return misses / triangles;
    }

    json document;
    std::string binary;
};

void compareWithGltfpack(const Sandbox& box) {
    box.write("map.json", baker::test::projectFile("samples/aegean.json"));
    mustRun(box, "landbake bake map.json -o bake && landbake export map.json -o web --engine web");
    fmt::print(
        "| The Aegean | Binary chunk | Vertices a triangle | gltfpack with | Size to gltfpack's | Vertices "
        "to gltfpack's |\n|---|---|---|---|---|---|\n");
    for (const auto& [ours, flags] : {std::pair{"web", "-cc -kn -ke"}, {"bake", "-noq -kn -ke"}}) {
        mustRun(box, fmt::format("gltfpack -i bake/map.glb -o packed.glb {}", flags));
        const Glb own(box.read(fmt::format("{}/map.glb", ours)));
        const Glb peer(box.read("packed.glb"));
        fmt::print("| {} | {} bytes | {:.3f} | `{}` | {:.2f} | {:.3f} |\n", ours, own.binary.size(),
                   own.missRatio(), flags,
                   static_cast<double>(own.binary.size()) / static_cast<double>(peer.binary.size()),
                   own.missRatio() / peer.missRatio());
    }
}

/// Copies of the reference map's first island, in a grid.
std::string gridOfIslands(int count) {
    const json first = json::parse(baker::test::projectFile("samples/LandPolygons.json"))["islands"][0];
    json islands;
    for (int i = 0; i < count; ++i) {
        json& island = islands.emplace_back(first);
        island["id"] = island["cityId"] = fmt::format("copy{}", i);
        const int row = i / 32;
        for (json& vertex : island["polygon"])
            vertex = {vertex[0].get<int>() + 900 * (i % 32), vertex[1].get<int>() + 900 * row};
    }
    return islands.dump();
}

double fastestSeconds(const Sandbox& box, const std::string& command) {
    std::chrono::duration<double> fastest = std::chrono::hours(1);
    for (int turn = 0; turn < 5; ++turn) {
        mustRun(box, "rm -rf out");
        const auto start = std::chrono::steady_clock::now();
        mustRun(box, command);
        fastest = std::min<std::chrono::duration<double>>(fastest, std::chrono::steady_clock::now() - start);
    }
    return fastest.count();
}

void measureGrowth(const Sandbox& box) {
    box.write("100.json", gridOfIslands(100));
    box.write("1000.json", gridOfIslands(1000));
    fmt::print("\n| Export | 100 islands | 1,000 islands | Times as long |\n|---|---|---|---|\n");
    for (const char* flags : {"--format glb", "--format gltf", "--format fbx", "--format obj", "--engine web",
                              "--engine unity --format fbx --split island"}) {
        const double few = fastestSeconds(box, fmt::format("landbake export 100.json -o out {}", flags));
        const double many = fastestSeconds(box, fmt::format("landbake export 1000.json -o out {}", flags));
        fmt::print("| `{}` | {:.2f} s | {:.2f} s | {:.1f} |\n", flags, few, many, many / few);
    }
}

void run(const std::vector<std::string>& /*words*/) {
    const Sandbox box;
    compareWithGltfpack(box);
    measureGrowth(box);
}

}  // namespace

int main(int argc, char** argv) { return baker::bench::statusOf(run, argc, argv); }
