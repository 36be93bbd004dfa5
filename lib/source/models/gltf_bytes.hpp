#pragma once

#include <deque>

#include "source/models/gltf_entry.hpp"
#include "source/models/model_input.hpp"

namespace baker {

/// The JSON of a .gltf or .glb file, and the bytes that it names. Views last as long as this does.
class GltfBytes {
public:
    GltfBytes(std::string_view file, ModelInput& input);

    GltfEntry root() const { return {&json_, ""}; }

    /// The buffer view that this index names, with meshopt's compression undone.
    std::string_view view(const GltfEntry& index);

    /// A data URI or a file. Nothing where the file cannot be read.
    std::optional<std::string_view> atUri(const GltfEntry& uri);

private:
    std::string_view buffer(const GltfEntry& index);
    std::string_view rangeOf(const GltfEntry& view);
    std::string_view decompressed(const GltfEntry& compression);

    ModelInput& input_;
    nlohmann::json json_;
    std::optional<std::string_view> binaryChunk_;
    std::deque<std::string> decoded_;
    std::map<std::size_t, std::string_view> buffers_, views_;
};

}  // namespace baker
