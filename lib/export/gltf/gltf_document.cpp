#include "export/gltf/gltf_document.hpp"

#include <fmt/compile.h>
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

std::string jsonString(const std::string& text) {
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, isPlain)) return '"' + text + '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::size_t GltfDocument::add(std::string_view array, const Json& element) {
    return addText(array, element.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::size_t GltfDocument::addText(std::string_view array, std::string_view element) {
    auto known = arrays_.find(array);
    if (known == arrays_.end()) known = arrays_.emplace(array, Array()).first;
    Array& target = known->second;
    if (target.size > 0) target.text += ',';
    target.text += element;
    return target.size++;
}

std::size_t GltfDocument::addAccessor(const Accessor& accessor, const GltfBuffer::Kind& kind,
                                      std::span<const std::byte> data) {
    const auto [view, offset] = buffer_.add(kind, data);
    return addText(
        "/accessors",
        fmt::format(
            FMT_COMPILE(R"({{"bufferView":{},"byteOffset":{},"count":{},"type":"{}","componentType":{}{}}})"),
            view, offset, data.size() / kind.stride, accessor.type, accessor.componentType, accessor.more));
}

std::size_t GltfDocument::addImage(const Texture& image) {
    Json entry = {
        {"bufferView", buffer_.add({GltfBuffer::Use::Image}, std::as_bytes(std::span(image.bytes))).view},
        {"mimeType", image.mimeType}};
    if (!image.name.empty()) entry["name"] = image.name;
    return add("/images", entry);
}

void GltfDocument::useExtension(std::string_view name, bool isRequired) {
    auto known = extensions_.find(name);
    if (known == extensions_.end()) known = extensions_.emplace(name, false).first;
    known->second = known->second || isRequired;
}

void GltfDocument::useExtensionsOf(const Json& element) {
    if (!element.is_structured()) return;
    for (const auto& member : element.items()) {
        if (member.key() != "extras") useExtensionsOf(member.value());
        if (member.key() != "extensions" || !member.value().is_object()) continue;
        for (const auto& extension : member.value().items()) useExtension(extension.key());
    }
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
    for (const auto& [name, isRequired] : extensions_) {
        root["extensionsUsed"].push_back(name);
        if (isRequired) root["extensionsRequired"].push_back(name);
    }
    GltfFile file{.buffer = std::move(buffer_).finish(isCompressed, root)};
    if (!file.buffer.empty() && !bufferUri.empty()) root["buffers"][0]["uri"] = bufferUri;
    for (const auto& array : arrays_) root[Json::json_pointer(array.first)] = nullptr;
    std::size_t size = 65536;
    for (const auto& array : arrays_) size += array.second.text.size();
    file.json.reserve(size);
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
