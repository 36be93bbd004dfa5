#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <string>

#include "export/gltf/gltf_buffer.hpp"
#include "source/map/material.hpp"

namespace baker {

/// The two parts of a glTF file.
struct GltfFile {
    Rope json, buffer;
};

/// The JSON and the buffer of a glTF file, while they are being filled.
///
/// A large map has hundreds of thousands of nodes and accessors. Each is kept as text, which takes a tenth of
/// the memory of a tree of values, and the commonest are made as text too, in a tenth of the time.
class GltfDocument {
public:
    using Json = nlohmann::json;

    /// Adds an element to the array at a JSON pointer, such as "/nodes", and returns its index.
    std::size_t add(std::string_view array, const Json& element);

    /// Adds an element, given as JSON text, to the array at a JSON pointer, and returns its index.
    std::size_t addText(std::string_view array, std::string_view element);

    struct Accessor {
        std::string_view type;
        int componentType;
        std::string more;  ///< Further members as JSON text, each with a comma before it.
    };

    /// It is given its count and its place in the buffer.
    std::size_t addAccessor(const Accessor& accessor, const GltfBuffer::Kind& kind,
                            std::span<const std::byte> data);

    /// Equal images are stored once. Each must outlive the document.
    std::size_t imageIndex(const Texture& image);

    /// Lists an extension in the file. A reader that lacks a required one must refuse the file.
    void useExtension(std::string_view name, bool isRequired = false);
    /// Lists those that an element has, at any depth.
    void useExtensionsOf(const Json& element);

    /// `root` holds the members that were not added one element at a time. `bufferUri` is empty for a GLB.
    GltfFile finish(Json root, bool isCompressed, const std::string& bufferUri) &&;

private:
    struct Array {
        Rope text;
        std::size_t size = 0;
    };

    void write(const Json& value, const std::string& pointer, Rope& text);

    std::map<std::string, Array, std::less<>> arrays_;
    std::map<std::string, bool, std::less<>> extensions_;  ///< Whether each is required.
    std::map<std::string_view, std::size_t> images_;       ///< By their bytes.
    GltfBuffer buffer_;
};

/// As a JSON string.
std::string jsonString(const std::string& text);

/// Both parts in one binary file.
std::string toGlb(GltfFile parts);

}  // namespace baker
