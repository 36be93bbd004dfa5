// Where the keys and values of a parsed JSON text lie, for the places of diagnostics and for edits.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace baker {

using Json = nlohmann::json;

/// The bytes of a key, or of a whole value. Texts are far below 4 GiB.
struct JsonToken {
    /// The end of an object or array that is still open at a syntax error.
    static constexpr std::uint32_t unclosed = UINT32_MAX;

    std::uint32_t begin = 0, end = unclosed;
};

/// In the order of the text, so an object or array is followed by all that it holds.
using JsonTokens = std::vector<JsonToken>;

/// Points at a key or a value of a parsed text, or at nothing. The text and the tokens must outlive it.
class JsonCursor {
public:
    /// For a member, `name` is its key. For an element, `name` is its index and `key` points at nothing.
    using ChildVisitor =
        std::function<void(const std::string& name, const JsonCursor& key, const JsonCursor& value)>;

    JsonCursor() = default;
    /// Points at the first of the tokens.
    JsonCursor(std::string_view text, std::span<const JsonToken> tokens)
        : text_(text.data()), rest_(tokens) {}

    explicit operator bool() const { return !rest_.empty(); }
    TextSpan span() const { return {rest_[0].begin, rest_[0].end}; }

    bool isObject() const { return firstByte() == '{'; }
    bool isArray() const { return firstByte() == '['; }

    /// The last key before a syntax error may have a `value` that points at nothing.
    void forEachChild(const ChildVisitor& visit) const;

private:
    JsonCursor(const char* text, std::span<const JsonToken> tokens) : text_(text), rest_(tokens) {}

    char firstByte() const { return text_[rest_[0].begin]; }
    std::string string() const;
    /// The first key or element of an object or array.
    JsonCursor inside() const { return {text_, rest_.subspan(1, tokenCount() - 1)}; }
    /// The key, value or element that follows in the same object or array.
    JsonCursor next() const { return {text_, rest_.subspan(tokenCount())}; }
    /// Its own token, and those that it holds.
    std::size_t tokenCount() const;

    const char* text_ = nullptr;
    std::span<const JsonToken> rest_;  ///< From its own token to the last within its parent.
};

/// The offset of the first byte from `offset` on that is neither white space nor in a whole comment.
std::size_t skipBlank(std::string_view text, std::size_t offset);

/// "/name", escaped for a JSON pointer.
std::string pointerStep(std::string_view name);

}  // namespace baker
