#include "source/models/gltf_entry.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "source/models/model_input.hpp"

namespace baker {

GltfEntry GltfEntry::operator[](std::string_view key) const {
    std::string pointer = pointer_ + "/" + printable(shortened(key));
    if (!*this) return {nullptr, std::move(pointer)};
    if (!value_->is_object()) fail("is not an object");
    const auto member = value_->find(key);
    return {member == value_->end() ? nullptr : &*member, std::move(pointer)};
}

std::vector<std::string> GltfEntry::keys() const {
    std::vector<std::string> keys;
    if (!*this) return keys;
    if (!value_->is_object()) fail("is not an object");
    for (const auto& member : value_->items()) keys.push_back(member.key());
    return keys;
}

nlohmann::json GltfEntry::only(std::initializer_list<std::string_view> keys) const {
    nlohmann::json kept = nlohmann::json::object();
    for (const std::string_view key : keys) {
        if (const GltfEntry member = (*this)[key]) kept[std::string(key)] = member.copy();
    }
    return kept;
}

std::size_t GltfEntry::size() const {
    if (!*this) return 0;
    if (!value_->is_array()) fail("is not an array");
    return value_->size();
}

GltfEntry GltfEntry::at(std::size_t index) const {
    return {index < size() ? &(*value_)[index] : nullptr, pointer_ + "/" + std::to_string(index)};
}

std::vector<GltfEntry> GltfEntry::items() const {
    std::vector<GltfEntry> items;
    items.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) items.push_back(at(i));
    return items;
}

std::size_t GltfEntry::whole(std::optional<std::size_t> fallback) const {
    if (!*this && fallback) return *fallback;
    if (!*this) fail("is missing");
    // Under 2^32, so that neither a sum nor a product of two can overflow.
    const double value = number(0);
    if (value < 0 || value > std::numeric_limits<std::uint32_t>::max() || value != std::floor(value))
        fail("is not a whole number from 0 to 4,294,967,295");
    return static_cast<std::size_t>(value);
}

double GltfEntry::number(double fallback) const {
    if (!*this) return fallback;
    if (!value_->is_number()) fail("is not a number");
    const auto value = value_->get<double>();
    if (std::abs(value) > double{std::numeric_limits<float>::max()}) fail("is too large for a float");
    return value;
}

std::vector<double> GltfEntry::numbers(std::vector<double> fallback) const {
    if (!*this) return fallback;
    if (size() != fallback.size()) fail(fmt::format("does not have {} numbers", fallback.size()));
    for (std::size_t i = 0; i < fallback.size(); ++i) {
        if (!at(i)) at(i).fail("is not a number");
        fallback[i] = at(i).number(0);
    }
    return fallback;
}

std::string GltfEntry::text(std::string_view fallback) const {
    if (!*this) return std::string(fallback);
    if (!value_->is_string()) fail("is not a string");
    return value_->get<std::string>();
}

bool GltfEntry::flag(bool fallback) const {
    if (!*this) return fallback;
    if (!value_->is_boolean()) fail("is neither true nor false");
    return value_->get<bool>();
}

std::size_t GltfEntry::indexIn(const GltfEntry& array) const {
    const std::size_t index = whole();
    if (index >= array.size()) fail(fmt::format("is {}, but {} has {}", index, array.pointer_, array.size()));
    return index;
}

void GltfEntry::fail(std::string_view fault) const {
    throw ModelError(fmt::format("makes no sense: {} {}", pointer_.empty() ? "its JSON" : pointer_, fault));
}

}  // namespace baker
