#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "model/mesh.hpp"

namespace baker {

/// The JSON and the buffer of a glTF file, while they are being filled.
///
/// A large map has hundreds of thousands of nodes and accessors. Each is turned into text as it is added,
/// which takes a tenth of the memory of a tree of values.
class GltfDocument {
public:
    using Json = nlohmann::json;

    /// Adds an element to the array at a JSON pointer, such as "/nodes", and returns its index.
    std::size_t add(const std::string& array, const Json& element);

    /// Each returns the index of a new accessor.
    std::size_t addPositions(std::span<const Float3> positions);
    std::size_t addNormals(std::span<const Float3> normals);
    std::size_t addUvs(std::span<const std::array<float, 2>> uvs);
    std::size_t addIndices(std::span<const std::uint32_t> indices);

    /// The binary file. `root` holds the members that were not added one element at a time.
    std::string toGlb(Json root) &&;

private:
    struct Array {
        std::string text;
        std::size_t size = 0;
    };
    struct BufferView {
        std::size_t stride;  ///< 0 for indices.
        std::string bytes;
    };

    std::size_t addAccessor(Json accessor, std::span<const std::byte> data, std::size_t stride);
    std::string joinViews();
    void write(const Json& value, const std::string& pointer, std::string& text) const;

    std::map<std::string, Array> arrays_;
    std::vector<BufferView> views_;  ///< One for each stride.
};

}  // namespace baker
