// An object or array of a JSON text, cut into pieces that hold every byte of it but the commas. The texts
// here are JSON, and outlive the pieces. "Blank" is white space and comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace baker {

/// A member or an element, with the comments that describe it. The fields are in the order of the text.
struct ItemText {
    std::string_view loose;     ///< Comments that an empty line parts from it, such as a heading.
    std::string_view gap;       ///< White space.
    std::string_view comments;  ///< With the white space after them.
    std::string_view key;       ///< In its quotes. Empty for an element.
    std::string_view colon;     ///< With the blank round it.
    std::string_view value;
    std::string_view beforeComma;  ///< Blank.
    std::string_view trail;        ///< The comments that end its line.

    /// The key, unquoted.
    std::string name() const;
};

struct ContainerText {
    bool isObject = false;
    std::string_view head;  ///< The comments that end the line of the opening bracket.
    std::vector<ItemText> items;
    std::string_view loose, gap;  ///< The last comments, and the white space before the closing bracket.

    char opener() const { return isObject ? '{' : '['; }
    char closer() const { return isObject ? '}' : ']'; }
};

inline bool isContainerText(std::string_view value) {
    return value.starts_with('{') || value.starts_with('[');
}

ContainerText containerOf(std::string_view value);

/// A whole file.
struct FileText {
    explicit FileText(std::string_view text);

    std::string_view mark;  ///< The byte-order mark, if it has one.
    std::string_view before, value, after;
    std::string_view lineEnd;  ///< CRLF if the first line ends so, and otherwise LF.
};

struct CommentText {
    std::string_view gap;  ///< What lies between it and the comment before.
    std::string_view text;

    bool endsLine() const { return text.starts_with("//"); }
};

std::vector<CommentText> commentsIn(std::string_view blank);

/// CRLF counts as one.
std::size_t lineEndsIn(std::string_view text);

}  // namespace baker
