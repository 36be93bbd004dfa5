#include "source/edit/text/container.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "source/reader/json/cursor.hpp"

namespace baker {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

std::string_view takeFront(std::string_view& text, std::size_t bytes) {
    const std::string_view front = text.substr(0, bytes);
    text.remove_prefix(front.size());
    return front;
}

std::string_view takeBlank(std::string_view& text) { return takeFront(text, skipBlank(text, 0)); }

std::size_t endOfString(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
    return at + 1;
}

std::string_view takeValue(std::string_view& text) {
    if (text.starts_with('"')) return takeFront(text, endOfString(text, 0));
    if (!isContainerText(text)) return takeFront(text, text.find_first_of(",]} \t\r\n/"));
    std::size_t at = 1;
    for (int depth = 1; depth > 0;) {
        const char byte = text[at];
        if (byte == '[' || byte == '{') ++depth;
        if (byte == ']' || byte == '}') --depth;
        at = byte == '"' ? endOfString(text, at) : byte == '/' ? skipBlank(text, at) : at + 1;
    }
    return takeFront(text, at);
}

std::size_t offsetAfter(const CommentText& comment, std::string_view blank) {
    return static_cast<std::size_t>(comment.text.data() - blank.data()) + comment.text.size();
}

/// Takes the comments on the blank's first line, unless the next item is on that line too, and so has them.
std::string_view takeTrail(std::string_view& blank, bool isBeforeItem) {
    std::size_t end = 0;
    for (const CommentText& comment : commentsIn(blank)) {
        if (lineEndsIn(comment.gap) > 0) return takeFront(blank, end);
        end = offsetAfter(comment, blank);
    }
    return takeFront(blank, isBeforeItem && lineEndsIn(blank.substr(end)) == 0 ? 0 : end);
}

ItemText itemAfter(std::string_view blank) {
    std::size_t looseEnd = 0;
    for (const CommentText& comment : commentsIn(blank)) {
        const std::string_view rest = blank.substr(offsetAfter(comment, blank));
        if (lineEndsIn(rest.substr(0, rest.find_first_not_of(whiteSpace))) > 1)
            looseEnd = blank.size() - rest.size();
    }
    ItemText item;
    item.loose = takeFront(blank, looseEnd);
    item.gap = takeFront(blank, blank.find_first_not_of(whiteSpace));
    item.comments = blank;
    return item;
}

}  // namespace

std::string ItemText::name() const {
    if (key.find('\\') != std::string_view::npos) return Json::parse(key);
    return std::string(key.substr(1, key.size() - 2));
}

ContainerText containerOf(std::string_view value) {
    ContainerText container{.isObject = value.starts_with('{')};
    std::string_view rest = value.substr(1, value.size() - 2);
    std::string_view blank = takeBlank(rest);
    container.head = takeTrail(blank, !rest.empty());
    while (!rest.empty()) {
        ItemText& item = container.items.emplace_back(itemAfter(blank));
        if (container.isObject) {
            item.key = takeValue(rest);
            item.colon = takeFront(rest, skipBlank(rest, skipBlank(rest, 0) + 1));
        }
        item.value = takeValue(rest);
        blank = takeBlank(rest);
        if (!rest.empty()) {
            rest.remove_prefix(1);
            item.beforeComma = std::exchange(blank, takeBlank(rest));
        }
        item.trail = takeTrail(blank, !rest.empty());
    }
    const std::vector<CommentText> last = commentsIn(blank);
    container.loose = takeFront(blank, last.empty() ? 0 : offsetAfter(last.back(), blank));
    container.gap = blank;
    return container;
}

FileText::FileText(std::string_view text) {
    lineEnd = text.substr(0, text.find('\n') + 1).ends_with("\r\n") ? "\r\n" : "\n";
    mark = takeFront(text, text.size() - withoutByteOrderMark(text).size());
    before = takeBlank(text);
    value = takeValue(text);
    after = text;
}

std::vector<CommentText> commentsIn(std::string_view blank) {
    std::vector<CommentText> comments;
    for (std::size_t slash = blank.find('/'); slash != std::string_view::npos; slash = blank.find('/')) {
        const std::string_view gap = takeFront(blank, slash);
        const std::size_t end =
            blank.starts_with("//") ? blank.find_first_of("\r\n") : blank.find("*/", 2) + 2;
        comments.push_back({gap, takeFront(blank, end)});
    }
    return comments;
}

std::size_t lineEndsIn(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) ++count;
    }
    return count;
}

}  // namespace baker
