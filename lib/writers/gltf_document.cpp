#include "writers/gltf_document.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace baker {
namespace {

// The numbers are those of the glTF 2.0 specification.
constexpr int unsignedShort = 5123;
constexpr int unsignedInt = 5125;
constexpr int singleFloat = 5126;
constexpr int arrayBuffer = 34962;
constexpr int elementArrayBuffer = 34963;
constexpr std::size_t alignment = 4;

void pad(std::string& bytes, char filler) { bytes.append((0 - bytes.size()) % alignment, filler); }

void appendWord(std::string& bytes, std::size_t value) {
    if (value > std::numeric_limits<std::uint32_t>::max())
        throw std::length_error("the scene is past glTF's limit of 4 GiB");
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
}

void appendChunk(std::string& file, std::string_view type, const std::string& data) {
    appendWord(file, data.size());
    file.append(type).append(data);
}

}  // namespace

std::size_t GltfDocument::add(const std::string& array, const Json& element) {
    Array& target = arrays_[array];
    if (target.size > 0) target.text += ',';
    target.text += element.dump();
    return target.size++;
}

std::size_t GltfDocument::addAccessor(Json accessor, std::span<const std::byte> data, std::size_t stride) {
    auto view = std::ranges::find(views_, stride, &BufferView::stride);
    if (view == views_.end()) view = views_.insert(view, {stride});
    accessor["bufferView"] = view - views_.begin();
    accessor["byteOffset"] = view->bytes.size();
    view->bytes.append(reinterpret_cast<const char*>(data.data()), data.size());
    pad(view->bytes, '\0');
    return add("/accessors", accessor);
}

std::size_t GltfDocument::addPositions(std::span<const Float3> positions) {
    Float3 low = positions.front();
    Float3 high = low;
    for (const Float3& position : positions) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], position[axis]);
            high[axis] = std::max(high[axis], position[axis]);
        }
    }
    return addAccessor({{"type", "VEC3"},
                        {"componentType", singleFloat},
                        {"count", positions.size()},
                        {"min", low},
                        {"max", high}},
                       std::as_bytes(positions), sizeof(Float3));
}

std::size_t GltfDocument::addNormals(std::span<const Float3> normals) {
    return addAccessor({{"type", "VEC3"}, {"componentType", singleFloat}, {"count", normals.size()}},
                       std::as_bytes(normals), sizeof(Float3));
}

std::size_t GltfDocument::addUvs(std::span<const std::array<float, 2>> uvs) {
    return addAccessor({{"type", "VEC2"}, {"componentType", singleFloat}, {"count", uvs.size()}},
                       std::as_bytes(uvs), sizeof(uvs[0]));
}

std::size_t GltfDocument::addIndices(std::span<const std::uint32_t> indices) {
    // A type's largest value means "restart the strip", and is not allowed.
    const bool fitShorts = std::ranges::max(indices) < std::numeric_limits<std::uint16_t>::max();
    Json accessor = {{"type", "SCALAR"},
                     {"componentType", fitShorts ? unsignedShort : unsignedInt},
                     {"count", indices.size()}};
    if (!fitShorts) return addAccessor(std::move(accessor), std::as_bytes(indices), 0);
    const std::vector<std::uint16_t> shorts(indices.begin(), indices.end());
    return addAccessor(std::move(accessor), std::as_bytes(std::span(shorts)), 0);
}

std::string GltfDocument::joinViews() {
    std::string buffer;
    for (const BufferView& view : std::exchange(views_, {})) {
        Json entry = {{"buffer", 0},
                      {"byteOffset", buffer.size()},
                      {"byteLength", view.bytes.size()},
                      {"target", view.stride == 0 ? elementArrayBuffer : arrayBuffer}};
        if (view.stride != 0) entry["byteStride"] = view.stride;
        add("/bufferViews", entry);
        buffer += view.bytes;
    }
    if (!buffer.empty()) add("/buffers", {{"byteLength", buffer.size()}});
    return buffer;
}

void GltfDocument::write(const Json& value, const std::string& pointer, std::string& text) const {
    if (const auto array = arrays_.find(pointer); array != arrays_.end()) {
        text.append("[").append(array->second.text).append("]");
    } else if (!value.is_object() || value.empty()) {
        text += value.dump();
    } else {
        char separator = '{';
        for (const auto& member : value.items()) {
            text.append(1, std::exchange(separator, ',')).append(Json(member.key()).dump()).append(":");
            write(member.value(), pointer + "/" + member.key(), text);
        }
        text += '}';
    }
}

std::string GltfDocument::toGlb(Json root) && {
    const std::string buffer = joinViews();
    for (const auto& array : arrays_) root[Json::json_pointer(array.first)] = nullptr;
    std::string text;
    write(root, "", text);
    arrays_.clear();
    pad(text, ' ');

    const std::size_t size = 12 + 8 + text.size() + (buffer.empty() ? 0 : 8 + buffer.size());
    std::string file = "glTF";
    file.reserve(size);
    appendWord(file, 2);
    appendWord(file, size);
    appendChunk(file, "JSON", text);
    if (!buffer.empty()) appendChunk(file, {"BIN\0", 4}, buffer);
    return file;
}

}  // namespace baker
