#include "export/gltf/gltf_buffer.hpp"

#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace baker {
namespace {

// The numbers are those of the glTF 2.0 specification.
constexpr int arrayBuffer = 34962;
constexpr int elementArrayBuffer = 34963;

/// Godot copies a whole view to read any accessor of it, so with no limit its import would be quadratic.
constexpr std::size_t sharedViewBytes = 256 << 10;

std::size_t aligned(std::size_t size) { return (size + 3) / 4 * 4; }

std::string encodedIndices(const std::string& bytes, std::size_t stride) {
    std::vector<std::uint32_t> indices(bytes.size() / stride);
    for (std::size_t i = 0; i < indices.size(); ++i) std::memcpy(&indices[i], &bytes[i * stride], stride);
    std::string encoded(
        meshopt_encodeIndexBufferBound(indices.size(), std::size_t{std::ranges::max(indices)} + 1), '\0');
    encoded.resize(meshopt_encodeIndexBuffer(reinterpret_cast<unsigned char*>(encoded.data()), encoded.size(),
                                             indices.data(), indices.size()));
    return encoded;
}

std::string encodedVertices(const std::string& bytes, std::size_t stride) {
    std::string encoded(meshopt_encodeVertexBufferBound(bytes.size() / stride, stride), '\0');
    encoded.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(encoded.data()),
                                              encoded.size(), bytes.data(), bytes.size() / stride, stride));
    return encoded;
}

}  // namespace

GltfBuffer::Place GltfBuffer::add(const Kind& kind, std::span<const std::byte> data) {
    std::size_t& index = sharedViews_.try_emplace(kind, views_.size()).first->second;
    if (index < views_.size() &&
        (kind.use == Use::Image || views_[index].bytes.size() + data.size() > sharedViewBytes))
        index = views_.size();
    if (index == views_.size()) views_.push_back({kind});
    const Place place{index, views_[index].bytes.size()};
    views_[index].bytes += {reinterpret_cast<const char*>(data.data()), data.size()};
    return place;
}

Rope GltfBuffer::finish(bool isCompressed, nlohmann::json& root) && {
    // The versions that the extension names.
    meshopt_encodeIndexVersion(1);
    meshopt_encodeVertexVersion(0);
    Rope buffer;
    std::size_t decodedSize = 0;
    for (auto& [kind, rope] : views_) {
        const bool holdsIndices = kind.use == Use::Indices;
        nlohmann::json view = {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", rope.size()}};
        if (holdsIndices || kind.use == Use::OtherIndices) view["target"] = elementArrayBuffer;
        if (kind.use == Use::Vertices) view.update({{"target", arrayBuffer}, {"byteStride", kind.stride}});
        if (isCompressed && kind.use != Use::Image && kind.use != Use::OtherIndices) {
            const std::string bytes = std::move(rope).joined();
            const std::string encoded =
                holdsIndices ? encodedIndices(bytes, kind.stride) : encodedVertices(bytes, kind.stride);
            view["extensions"]["EXT_meshopt_compression"] = {
                {"buffer", 0},
                {"byteOffset", buffer.size()},
                {"byteLength", encoded.size()},
                {"byteStride", kind.stride},
                {"count", bytes.size() / kind.stride},
                {"mode", holdsIndices ? "TRIANGLES" : "ATTRIBUTES"},
                {"filter", kind.filter.empty() ? "NONE" : kind.filter}};
            // The view itself lies in a second buffer, which exists only once it is decoded.
            view.update({{"buffer", 1}, {"byteOffset", decodedSize}});
            decodedSize += aligned(bytes.size());
            buffer += encoded;
        } else {
            buffer.append(std::move(rope));
        }
        buffer.align('\0');
        root["bufferViews"].push_back(std::move(view));
    }
    if (buffer.size() > 0) root["buffers"].push_back({{"byteLength", buffer.size()}});
    if (decodedSize > 0)
        root["buffers"].push_back({{"byteLength", decodedSize},
                                   {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}});
    return buffer;
}

}  // namespace baker
