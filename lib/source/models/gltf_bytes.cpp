#include "source/models/gltf_bytes.hpp"

#include <fmt/format.h>
#include <meshoptimizer.h>

#include "base/base64.hpp"
#include "base/text.hpp"

namespace baker {
namespace {

/// Takes the next chunk from what is left of a GLB file.
std::string_view takeChunk(std::string_view& rest) {
    constexpr std::size_t header = 8;
    if (rest.size() < header || numberAt<std::uint32_t>(rest, 0) > rest.size() - header)
        throw ModelError("makes no sense: it is cut short");
    const std::string_view chunk = rest.substr(header, numberAt<std::uint32_t>(rest, 0));
    rest.remove_prefix(header + chunk.size());
    return chunk;
}

/// Before parsing, since copying a value recurses, and a value takes far more memory than its text.
void checkJsonSize(std::string_view text) {
    std::size_t depth = 0;
    std::size_t values = 0;
    bool isInString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') isInString = !isInString;
        if (isInString) {
            i += c == '\\' ? 1 : 0;
            continue;
        }
        if (c == '[' || c == '{') checkModelLimit(++depth, limit::nesting, "levels of nesting in its JSON");
        if ((c == ']' || c == '}') && depth > 0) --depth;
        if (c == ',' || c == ':' || c == '[')
            checkModelLimit(++values, limit::prefabJsonValues, "keys and values in its JSON");
    }
}

nlohmann::json parsedGltf(std::string_view text) {
    checkJsonSize(text);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = text.substr(0, error.byte);
        throw ModelError(fmt::format("makes no sense: its JSON goes wrong at byte {}, on line {}", error.byte,
                                     std::ranges::count(before, '\n') + 1));
    } catch (const nlohmann::json::out_of_range&) {
        throw ModelError("makes no sense: its JSON has a number that is too large");
    }
}

/// meshoptimizer asserts on sizes, so they are checked first.
bool decodeMeshopt(std::string& bytes, std::size_t stride, std::string_view mode, std::string_view source) {
    constexpr std::size_t widestVertex = 256;
    const std::size_t count = bytes.size() / stride;
    const auto* data = reinterpret_cast<const unsigned char*>(source.data());
    if (mode == "ATTRIBUTES")
        return stride % 4 == 0 && stride <= widestVertex &&
               meshopt_decodeVertexBuffer(bytes.data(), count, stride, data, source.size()) == 0;
    if (stride != 2 && stride != 4) return false;
    if (mode == "INDICES")
        return meshopt_decodeIndexSequence(bytes.data(), count, stride, data, source.size()) == 0;
    return mode == "TRIANGLES" && count % 3 == 0 &&
           meshopt_decodeIndexBuffer(bytes.data(), count, stride, data, source.size()) == 0;
}

void undoFilter(std::string& bytes, std::size_t stride, const GltfEntry& filter) {
    const std::string name = filter.text("NONE");
    const std::size_t count = bytes.size() / stride;
    if (name == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        return meshopt_decodeFilterOct(bytes.data(), count, stride);
    if (name == "QUATERNION" && stride == 8) return meshopt_decodeFilterQuat(bytes.data(), count, stride);
    if (name == "EXPONENTIAL" && stride % 4 == 0) return meshopt_decodeFilterExp(bytes.data(), count, stride);
    if (name != "NONE") filter.fail("is no filter for this stride");
}

}  // namespace

GltfBytes::GltfBytes(std::string_view file, ModelInput& input) : input_(input) {
    constexpr std::size_t glbHeader = 12;
    std::string_view text = file;
    if (file.starts_with("glTF") && file.size() >= glbHeader) {
        if (numberAt<std::uint32_t>(file, 4) != 2) throw ModelError("is not glTF 2.0");
        std::string_view rest = file.substr(glbHeader);
        text = takeChunk(rest);
        if (rest.size() >= 8 && rest.substr(4, 3) == "BIN") binaryChunk_ = takeChunk(rest);
    }
    json_ = parsedGltf(text);
}

std::optional<std::string_view> GltfBytes::atUri(const GltfEntry& uri) {
    const std::string text = uri.text();
    if (!text.starts_with("data:")) {
        const std::optional<std::string>& bytes = input_.readNamed(text);
        return bytes ? std::optional<std::string_view>(*bytes) : std::nullopt;
    }
    constexpr std::string_view mark = ";base64,";
    const std::size_t start = text.find(mark);
    input_.budget.spend(text.size());
    std::optional<std::string> bytes =
        start == std::string::npos ? std::nullopt : fromBase64(text.substr(start + mark.size()));
    if (!bytes) uri.fail("is not base64");
    return decoded_.emplace_back(std::move(*bytes));
}

std::string_view GltfBytes::buffer(const GltfEntry& index) {
    const std::size_t number = index.indexIn(root()["buffers"]);
    if (const auto known = buffers_.find(number); known != buffers_.end()) return known->second;
    const GltfEntry uri = root()["buffers"].at(number)["uri"];
    if (!uri && (number > 0 || !binaryChunk_)) uri.fail("is missing");
    const std::optional<std::string_view> bytes = uri ? atUri(uri) : binaryChunk_;
    if (!bytes)
        throw ModelError(
            fmt::format("lacks its buffer {}, which cannot be read", printable(startOf(uri.text(), 256))));
    return buffers_[number] = *bytes;
}

std::string_view GltfBytes::rangeOf(const GltfEntry& view) {
    const std::string_view bytes = buffer(view["buffer"]);
    const std::size_t offset = view["byteOffset"].whole(0);
    const std::size_t size = view["byteLength"].whole();
    if (offset + size > bytes.size()) view.fail("reaches past the end of its buffer");
    return bytes.substr(offset, size);
}

std::string_view GltfBytes::decompressed(const GltfEntry& compression) {
    const std::size_t count = compression["count"].whole();
    const std::size_t stride = compression["byteStride"].whole();
    input_.budget.spend(count, stride);
    std::string& bytes = decoded_.emplace_back(count * stride, '\0');
    if (bytes.empty() || !decodeMeshopt(bytes, stride, compression["mode"].text(), rangeOf(compression)))
        compression.fail("cannot be decoded");
    undoFilter(bytes, stride, compression["filter"]);
    return bytes;
}

std::string_view GltfBytes::view(const GltfEntry& index) {
    const std::size_t number = index.indexIn(root()["bufferViews"]);
    if (const auto known = views_.find(number); known != views_.end()) return known->second;
    const GltfEntry entry = root()["bufferViews"].at(number);
    const GltfEntry compression = entry.extension("EXT_meshopt_compression");
    return views_[number] = compression ? decompressed(compression) : rangeOf(entry);
}

}  // namespace baker
