#include "source/reader/json/cursor.hpp"

#include <nlohmann/json.hpp>

namespace baker {

std::size_t JsonCursor::tokenCount() const {
    if (!isObject() && !isArray()) return 1;
    const JsonToken whole = rest_[0];
    const auto candidates = rest_.first(std::min<std::size_t>(rest_.size(), whole.end - whole.begin));
    const auto past = std::ranges::lower_bound(candidates, whole.end, {}, &JsonToken::begin);
    return static_cast<std::size_t>(past - candidates.begin());
}

void JsonCursor::forEachChild(const ChildVisitor& visit) const {
    std::size_t index = 0;
    for (JsonCursor child = inside(); child; child = child ? child.next() : child) {
        const JsonCursor key = isObject() ? std::exchange(child, child.next()) : JsonCursor();
        visit(key ? key.string() : std::to_string(index++), key, child);
    }
}

std::string JsonCursor::string() const {
    const std::string_view quoted(text_ + rest_[0].begin, text_ + rest_[0].end);
    if (quoted.find('\\') != std::string_view::npos) return Json::parse(quoted);
    return std::string(quoted.substr(1, quoted.size() - 2));
}

std::size_t skipBlank(std::string_view text, std::size_t offset) {
    const auto isBlank = [](char byte) {
        return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
    };
    while (true) {
        while (offset < text.size() && isBlank(text[offset])) ++offset;
        offset = std::min(offset, text.size());
        const std::string_view rest = text.substr(offset);
        if (rest.starts_with("//")) {
            offset = text.find_first_of("\r\n", offset);
        } else if (rest.starts_with("/*") && rest.find("*/", 2) != std::string_view::npos) {
            offset += rest.find("*/", 2) + 2;
        } else {
            return offset;
        }
    }
}

std::string pointerStep(std::string_view name) {
    // nlohmann's own escaping takes a time that grows with the square of the slashes.
    std::string step = "/";
    for (const char byte : name) {
        step += byte == '/' ? '~' : byte;
        if (byte == '/' || byte == '~') step += byte == '/' ? '1' : '0';
    }
    return step;
}

}  // namespace baker
