#include "writers/gltf_document.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace baker {
namespace {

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
    target.text += element.dump(-1, ' ', false, Json::error_handler_t::replace);
    return target.size++;
}

std::size_t GltfDocument::addAccessor(Json accessor, const GltfBuffer::Kind& kind,
                                      std::span<const std::byte> data) {
    const auto [view, offset] = buffer_.add(kind, data);
    accessor.update({{"bufferView", view}, {"byteOffset", offset}, {"count", data.size() / kind.stride}});
    return add("/accessors", accessor);
}

std::size_t GltfDocument::addImage(std::string_view bytes, std::string_view mimeType) {
    return add("/images",
               {{"bufferView", buffer_.add({GltfBuffer::Use::Image}, std::as_bytes(std::span(bytes))).view},
                {"mimeType", mimeType}});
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

GltfFile GltfDocument::finish(Json root, bool isCompressed, const std::string& bufferUri) && {
    GltfFile file{.buffer = std::move(buffer_).finish(isCompressed, root)};
    if (!file.buffer.empty() && !bufferUri.empty()) root["buffers"][0]["uri"] = bufferUri;
    for (const auto& array : arrays_) root[Json::json_pointer(array.first)] = nullptr;
    write(root, "", file.json);
    arrays_.clear();
    return file;
}

std::string toGlb(GltfFile parts) {
    std::string text = std::move(parts.json);
    const std::string& buffer = parts.buffer;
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
