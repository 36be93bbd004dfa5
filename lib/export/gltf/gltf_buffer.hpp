#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <span>
#include <string>
#include <vector>

#include "export/gltf/rope.hpp"

namespace baker {

/// The binary data of a glTF file. Small data of one kind shares a view, which keeps the views few, and
/// compresses best.
class GltfBuffer {
public:
    /// `Indices` are of triangles, and `OtherIndices` of lines or points.
    enum class Use { Vertices, Indices, OtherIndices, Instances, Animation, Image };

    struct Kind {
        Use use;
        std::size_t stride = 1;
        std::string_view filter;  ///< The EXT_meshopt_compression filter applied to the data, or empty.
        friend auto operator<=>(const Kind&, const Kind&) = default;
    };

    struct Place {
        std::size_t view, offset;
    };

    Place add(const Kind& kind, std::span<const std::byte> data);

    /// The bytes. `root` gets its "bufferViews" and "buffers".
    Rope finish(bool isCompressed, nlohmann::json& root) &&;

private:
    struct View {
        Kind kind;
        Rope bytes;
    };

    std::vector<View> views_;
    std::map<Kind, std::size_t> sharedViews_;
};

}  // namespace baker
