// Numbers and points as people type them on a command line or in a log.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

#include "base/plane.hpp"
#include "base/text.hpp"

namespace baker {

/// The finite number that is all of the text, but for spaces and a plus sign.
template <class Number>
std::optional<Number> numberIn(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() ||
        !std::isfinite(static_cast<double>(number)))
        return std::nullopt;
    return number;
}

/// `10,-20` or `[10, -20]`.
inline std::optional<Vec2> pointIn(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::optional<double> x = numberIn<double>(text.substr(0, comma));
    const std::optional<double> z = numberIn<double>(text.substr(comma + 1));
    return x && z ? std::optional(Vec2{*x, *z}) : std::nullopt;
}

}  // namespace baker
