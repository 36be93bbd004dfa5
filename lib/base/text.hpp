// Work on UTF-8 text.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace baker {

/// With ASCII letters in lower case; other scripts are left alone.
std::string lowerCase(std::string_view text);

/// With each control character written as an escape, so that a user's text cannot steer a terminal.
std::string printable(std::string_view text);

/// With each first of a pair replaced by its second, in one pass.
std::string escaped(std::string_view text,
                    std::initializer_list<std::pair<std::string_view, std::string_view>> escapes);

/// A path as part of a URI.
std::string percentEncoded(std::string_view path);

/// Whether a byte of UTF-8 begins a character.
inline bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

inline std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\uFEFF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Without the spaces, tabs and line ends round it.
std::string_view trimmed(std::string_view text);

/// The whole characters within its first `bytes`.
std::string_view startOf(std::string_view text, std::size_t bytes);

/// The start of a text that may be too long to repeat.
std::string shortened(std::string_view text);

}  // namespace baker
