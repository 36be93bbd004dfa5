#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace baker {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        const auto next = static_cast<unsigned char>(i + 1 < text.size() ? text[i + 1] : '\0');
        if (byte < 0x20 || byte == 0x7F) {
            shown += fmt::format("\\u{:04x}", byte);
        } else if (byte == 0xC2 && next >= 0x80 && next < 0xA0) {
            shown += fmt::format("\\u{:04x}", next);
            ++i;
        } else {
            shown += text[i];
        }
    }
    return shown;
}

std::string escaped(std::string_view text,
                    std::initializer_list<std::pair<std::string_view, std::string_view>> escapes) {
    std::string safe;
    while (!text.empty()) {
        const auto* escape =
            std::ranges::find_if(escapes, [&](const auto& pair) { return text.starts_with(pair.first); });
        const bool isPlain = escape == escapes.end();
        safe += isPlain ? text.substr(0, 1) : escape->second;
        text.remove_prefix(isPlain ? 1 : escape->first.size());
    }
    return safe;
}

std::string percentEncoded(std::string_view path) {
    constexpr std::string_view unreserved =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    std::string uri;
    for (const char byte : path)
        uri += unreserved.find(byte) == std::string_view::npos
                   ? fmt::format("%{:02X}", static_cast<unsigned char>(byte))
                   : std::string{byte};
    return uri;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view startOf(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && !startsCharacter(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

std::string shortened(std::string_view text) {
    constexpr std::size_t most = 48;
    return std::string(startOf(text, most)) + (text.size() > most ? "..." : "");
}

}  // namespace baker
