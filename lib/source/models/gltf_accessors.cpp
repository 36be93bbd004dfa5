#include "source/models/gltf_accessors.hpp"

#include <algorithm>
#include <cfloat>

#include "source/models/vertices.hpp"

namespace baker {
namespace {

struct ComponentKind {
    int type;
    std::size_t bytes;
    float greatest;  ///< What stands for 1, where it is normalized.
    double (*read)(std::string_view, std::size_t);
};

template <class Stored>
constexpr ComponentKind componentKind(int type) {
    return {type, sizeof(Stored),
            std::is_integral_v<Stored> ? static_cast<float>(std::numeric_limits<Stored>::max()) : 1,
            [](std::string_view bytes, std::size_t offset) {
                return static_cast<double>(numberAt<Stored>(bytes, offset));
            }};
}

const ComponentKind& componentKindOf(const GltfEntry& type) {
    static constexpr std::array kinds = {
        componentKind<std::int8_t>(gltfByte),          componentKind<std::uint8_t>(gltfUnsignedByte),
        componentKind<std::int16_t>(gltfShort),        componentKind<std::uint16_t>(gltfUnsignedShort),
        componentKind<std::uint32_t>(gltfUnsignedInt), componentKind<float>(gltfFloat)};
    const auto* kind = std::ranges::find(kinds, static_cast<int>(type.whole()), &ComponentKind::type);
    if (kind == kinds.end()) type.fail("is no component type");
    return *kind;
}

std::size_t widthOfAccessor(const GltfEntry& accessor) {
    const std::string type = accessor["type"].text();
    for (const auto& [name, width] :
         {std::pair{"SCALAR", 1U}, {"VEC2", 2U}, {"VEC3", 3U}, {"VEC4", 4U}, {"MAT4", 16U}}) {
        if (type == name) return width;
    }
    accessor["type"].fail("is not SCALAR, VEC2, VEC3, VEC4 or MAT4");
}

bool suits(Meaning meaning, std::size_t width) {
    switch (meaning) {
        case Meaning::Scalar:
        case Meaning::Times: return width == 1;
        case Meaning::Uv: return width == 2;
        case Meaning::Vector:
        case Meaning::Normal: return width == 3;
        case Meaning::VertexColor: return width == 3 || width == 4;
        case Meaning::Matrix: return width == 16;
        case Meaning::Custom: return width <= 4;
        default: return width == 4;
    }
}

/// Whole numbers are kept only where glTF allows them with no extension.
bool keepsComponentType(const Attribute& attribute, Meaning meaning) {
    const bool isUnsigned =
        attribute.componentType == gltfUnsignedByte || attribute.componentType == gltfUnsignedShort;
    if (meaning == Meaning::VertexColor) return isUnsigned && attribute.isNormalized;
    if (meaning == Meaning::Joints) return isUnsigned && !attribute.isNormalized;
    return meaning == Meaning::Custom && attribute.componentType < gltfUnsignedInt;
}

/// For the validator. Quantizing leaves unit vectors too long or too short, and some tools repeat a time.
void repair(Attribute& attribute, Meaning meaning) {
    for (std::size_t i = 0; i < attribute.values.size(); i += attribute.width) {
        const std::span<float> element = std::span(attribute.values).subspan(i, attribute.width);
        if (meaning == Meaning::Normal || meaning == Meaning::Rotation) makeUnit(element);
        if (meaning == Meaning::Times)
            element[0] = std::max(element[0], i == 0 ? 0 : std::nextafter(attribute.values[i - 1], FLT_MAX));
        if (meaning == Meaning::Tangent) {
            makeUnit(element.first(3));
            element[3] = element[3] < 0 ? -1 : 1;
        }
        if (meaning != Meaning::VertexColor) continue;
        for (float& share : element) share = std::clamp(share, 0.0F, 1.0F);
    }
}

}  // namespace

template <class Number>
std::vector<Number> GltfAccessors::numbersIn(const GltfEntry& place, std::size_t count, std::size_t width,
                                             const GltfEntry& componentType) {
    const ComponentKind& kind = componentKindOf(componentType);
    if (std::is_integral_v<Number> &&
        (kind.type == gltfByte || kind.type == gltfShort || kind.type == gltfFloat))
        componentType.fail("is not unsigned, as that of indices must be");
    if (count == 0) place.fail("is empty");
    budget_.spend(count, width * sizeof(Number));
    if (!place["bufferView"]) return std::vector<Number>(count * width);
    const std::string_view view = bytes_.view(place["bufferView"]);
    const std::size_t size = width * kind.bytes;
    const std::size_t stride =
        std::max(size, place["bufferView"].elementOf(bytes_.root()["bufferViews"])["byteStride"].whole(0));
    const std::size_t offset = place["byteOffset"].whole(0);
    if (offset + (count - 1) * stride + size > view.size()) place.fail("reaches past the end of its view");
    std::vector<Number> numbers;
    numbers.reserve(count * width);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = 0; j < width; ++j)
            numbers.push_back(static_cast<Number>(kind.read(view, offset + i * stride + j * kind.bytes)));
    }
    return numbers;
}

template <class Number>
std::vector<Number> GltfAccessors::storedNumbers(const GltfEntry& accessor) {
    const std::size_t count = accessor["count"].whole();
    const std::size_t width = widthOfAccessor(accessor);
    std::vector<Number> numbers = numbersIn<Number>(accessor, count, width, accessor["componentType"]);
    const GltfEntry sparse = accessor["sparse"];
    if (!sparse) return numbers;
    const std::size_t changes = sparse["count"].whole();
    const auto places =
        numbersIn<std::uint32_t>(sparse["indices"], changes, 1, sparse["indices"]["componentType"]);
    const auto values = numbersIn<Number>(sparse["values"], changes, width, accessor["componentType"]);
    for (std::size_t i = 0; i < changes; ++i) {
        if (places[i] >= count) sparse["indices"].fail("has one past the end of its accessor");
        std::copy_n(&values[i * width], width, &numbers[places[i] * width]);
    }
    return numbers;
}

SharedAttribute GltfAccessors::attributeOf(std::vector<float> stored, const GltfEntry& index,
                                           Meaning meaning) {
    const GltfEntry accessor = index.elementOf(bytes_.root()["accessors"]);
    const ComponentKind& kind = componentKindOf(accessor["componentType"]);
    Attribute attribute{widthOfAccessor(accessor), std::move(stored), kind.type,
                        kind.type != gltfFloat && accessor["normalized"].flag(false)};
    if (!suits(meaning, attribute.width) || attribute.values.size() % attribute.width != 0)
        index.fail("names an accessor of the wrong type");
    for (float& value : attribute.values) {
        if (!std::isfinite(value)) accessor.fail("has a value that is no number");
        if (attribute.isNormalized) value = std::clamp(value / kind.greatest, -1.0F, 1.0F);
    }
    if (!keepsComponentType(attribute, meaning)) {
        attribute.componentType = meaning == Meaning::Joints ? gltfUnsignedShort : gltfFloat;
        attribute.isNormalized = false;
    }
    repair(attribute, meaning);
    return shared(std::move(attribute));
}

SharedAttribute GltfAccessors::attribute(const GltfEntry& index, Meaning meaning) {
    const GltfEntry all = bytes_.root()["accessors"];
    SharedAttribute& known = known_[{index.indexIn(all), meaning}];
    if (!known) known = attributeOf(storedNumbers<float>(index.elementOf(all)), index, meaning);
    return known;
}

std::vector<std::uint32_t> GltfAccessors::indices(const GltfEntry& index) {
    const GltfEntry accessor = index.elementOf(bytes_.root()["accessors"]);
    if (widthOfAccessor(accessor) != 1) index.fail("names an accessor of the wrong type");
    return storedNumbers<std::uint32_t>(accessor);
}

}  // namespace baker
