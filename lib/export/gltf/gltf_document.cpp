#include "export/gltf/gltf_document.hpp"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace baker {
namespace {

void appendWord(Rope& bytes, std::size_t value) {
    if (value > std::numeric_limits<std::uint32_t>::max())
        throw std::length_error("the scene is past glTF's limit of 4 GiB");
    for (unsigned shift = 0; shift < 32; shift += 8)
        bytes += std::string(1, static_cast<char>(value >> shift));
}

void appendChunk(Rope& file, std::string_view type, Rope data) {
    appendWord(file, data.size());
    (file += type).append(std::move(data));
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
    if (target.size > 0) target.text += ",";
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

std::size_t GltfDocument::imageIndex(const Texture& image) {
    const auto [known, isNew] = images_.try_emplace(image.bytes);
    if (!isNew) return known->second;
    Json entry = {
        {"bufferView", buffer_.add({GltfBuffer::Use::Image}, std::as_bytes(std::span(image.bytes))).view},
        {"mimeType", image.mimeType}};
    if (!image.name.empty()) entry["name"] = image.name;
    return known->second = add("/images", entry);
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

void GltfDocument::write(const Json& value, const std::string& pointer, Rope& text) {
    if (const auto array = arrays_.find(pointer); array != arrays_.end()) {
        (text += "[").append(std::move(array->second.text));
        text += "]";
    } else if (!value.is_object() || value.empty()) {
        text += value.dump();
    } else {
        const char* separator = "{";
        for (const auto& member : value.items()) {
            text += std::exchange(separator, ",") + Json(member.key()).dump() + ":";
            write(member.value(), pointer + "/" + member.key(), text);
        }
        text += "}";
    }
}

GltfFile GltfDocument::finish(Json root, bool isCompressed, const std::string& bufferUri) && {
    for (const auto& [name, isRequired] : extensions_) {
        root["extensionsUsed"].push_back(name);
        if (isRequired) root["extensionsRequired"].push_back(name);
    }
    GltfFile file{.buffer = std::move(buffer_).finish(isCompressed, root)};
    if (file.buffer.size() > 0 && !bufferUri.empty()) root["buffers"][0]["uri"] = bufferUri;
    for (const auto& array : arrays_) root[Json::json_pointer(array.first)] = nullptr;
    write(root, "", file.json);
    return file;
}

std::string toGlb(GltfFile parts) {
    parts.json.align(' ');
    Rope chunks;
    appendChunk(chunks, "JSON", std::move(parts.json));
    if (parts.buffer.size() > 0) appendChunk(chunks, {"BIN\0", 4}, std::move(parts.buffer));
    Rope file;
    appendWord(file += "glTF", 2);
    appendWord(file, 12 + chunks.size());
    file.append(std::move(chunks));
    return std::move(file).joined();
}

}  // namespace baker
