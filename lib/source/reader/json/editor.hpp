// Changes some values of a map's text, and leaves its layout and its comments as they are.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/reader/json/cursor.hpp"

namespace baker {

/// Pointers match in any letter case, and are those of the text before any change. None leads into a ring or
/// into the value of a property.
class JsonEditor {
public:
    /// The text is JSON, with no byte-order mark.
    explicit JsonEditor(std::string text);

    /// Nothing for a value that is absent or null.
    std::optional<std::string_view> textAt(const std::string& pointer) const;

    /// Replaces a member's value, or adds the member to its object, which has another.
    void set(const std::string& object, const std::string& key, const std::string& value);
    /// Adds to a member that is an array, which is made if need be.
    void append(const std::string& object, const std::string& key, std::string element);

    std::string result() &&;

private:
    struct Value {
        TextSpan span;
        std::size_t start = 0;  ///< Where its key begins or, for an element, the value.
        std::string lastChild;
    };

    void index(const JsonCursor& value, const std::string& lowerPointer, std::size_t start);
    /// What separates a value from the one before it: a line break and its indent, or a space.
    std::string gapBefore(const Value& value) const;
    void addAfterLast(const Value& container, const std::string& text);

    std::string text_;
    std::map<std::string, Value> values_;  ///< By pointer, in lower case.
    std::vector<std::pair<TextSpan, std::string>> edits_;
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> newArrays_;
};

}  // namespace baker
