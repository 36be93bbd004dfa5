// nlohmann's values do not know where they came from, so positions are found by a pass of their own.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace baker {

/// Is told of a JSON text, piece by piece. Each `pointer` is spelt as in the text.
class JsonListener {
public:
    virtual ~JsonListener() = default;
    virtual void onKey(const std::string& /*pointer*/, const std::string& /*name*/, TextSpan /*span*/) {}
    /// At the bracket of an object or an array.
    virtual void onOpen(const std::string& /*pointer*/, TextSpan /*bracket*/) {}
    virtual void onClose() {}
    /// After the whole of any value.
    virtual void onValue(const std::string& /*pointer*/, TextSpan /*span*/) {}
    /// Ends the walk, once it is true.
    virtual bool isDone() const { return false; }
};

struct JsonError {
    std::string pointer;      ///< Of the last member or element that was begun.
    std::size_t lastGoodEnd;  ///< Where the last token that made sense ends.
    std::size_t tokenBegin;   ///< Where the one that did not begins.
    std::size_t offset;       ///< The byte at which the parser stopped.
    char container;           ///< The bracket that is open, or NUL.
    std::string reason;       ///< In nlohmann's words.
};

/// Comments are allowed. The text has no byte-order mark.
std::optional<JsonError> walkJson(std::string_view text, JsonListener& listener);

/// The offset of the first byte from `offset` on that is neither white space nor in a whole comment.
std::size_t skipBlank(std::string_view text, std::size_t offset);

/// "/name", escaped for a JSON pointer.
std::string pointerStep(std::string_view name);

}  // namespace baker
