#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <vector>

namespace baker {

/// A value of a glTF file, which may be absent, with its JSON pointer. Asking it for what it is not throws a
/// `ModelError` that names the place.
class GltfEntry {
public:
    GltfEntry(const nlohmann::json* value, std::string pointer)
        : value_(value), pointer_(std::move(pointer)) {}

    explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
    const std::string& pointer() const { return pointer_; }
    /// Null when absent.
    nlohmann::json copy() const { return *this ? *value_ : nlohmann::json(); }

    /// All members of an absent value are absent.
    GltfEntry operator[](std::string_view key) const;
    GltfEntry extension(std::string_view name) const { return (*this)["extensions"][name]; }
    std::vector<std::string> keys() const;
    /// An object with those of the members that are there.
    nlohmann::json only(std::initializer_list<std::string_view> keys) const;

    /// The length of an array; an absent array is empty.
    std::size_t size() const;
    GltfEntry at(std::size_t index) const;
    std::vector<GltfEntry> items() const;

    /// With no fallback, it must be there.
    std::size_t whole(std::optional<std::size_t> fallback = {}) const;
    double number(double fallback) const;
    /// An array as long as the fallback.
    std::vector<double> numbers(std::vector<double> fallback) const;
    std::string text(std::string_view fallback = "") const;
    bool flag(bool fallback) const;

    /// This, as a valid index of that array.
    std::size_t indexIn(const GltfEntry& array) const;
    std::optional<std::size_t> optionalIndexIn(const GltfEntry& array) const {
        return *this ? std::optional(indexIn(array)) : std::nullopt;
    }
    GltfEntry elementOf(const GltfEntry& array) const { return array.at(indexIn(array)); }

    /// `fault` goes on from the pointer, such as "is not a number".
    [[noreturn]] void fail(std::string_view fault) const;

private:
    const nlohmann::json* value_;
    std::string pointer_;
};

}  // namespace baker
