#include "source/reader/json/syntax_error.hpp"

#include <fmt/format.h>

#include <array>

#include <landbake/detail/format.hpp>

#include "source/reader/json/unclosed.hpp"

namespace baker {
namespace {

struct Explanation {
    std::string_view sign, message, hint;
};

constexpr std::string_view saveAsUtf8 = "save the file with the encoding UTF-8";
constexpr std::string_view plainQuotes = "put text and keys in plain double quotes, \"like this\"";

/// By how the text goes on from the token that made no sense.
constexpr std::array byText = {
    Explanation{"<<<<<<<", "the file has an unresolved merge conflict",
                "keep one side, and remove the conflict markers"},
    Explanation{landbake::detail::lfsPointerStart, "this is a Git LFS pointer, not the map itself",
                "run `git lfs pull`"},
    Explanation{"'", "JSON does not allow single quotes", plainQuotes},
    Explanation{"“", "JSON does not allow curly quotes", plainQuotes},
    Explanation{"”", "JSON does not allow curly quotes", plainQuotes},
    Explanation{"，", "this is a full-width comma", "type a plain comma, ','"},
    Explanation{"：", "this is a full-width colon", "type a plain colon, ':'"},
    Explanation{"−", "this is a typographic minus sign", "type a plain hyphen, '-'"},
    Explanation{"\u00A0", "this is a no-break space, which JSON does not allow",
                "replace it with a plain space"},
    Explanation{"\u3000", "this is a full-width space, which JSON does not allow",
                "replace it with a plain space"},
    Explanation{"\u200B", "there is an invisible zero-width space here", "delete it"},
    Explanation{"\uFEFF", "there is an invisible byte-order mark here", "delete it"},
    Explanation{"/*", "this comment is never closed", "end it with */"},
    Explanation{"#", "'#' does not start a comment", "start it with //"},
    Explanation{".", "a number cannot start with a dot", "write 0.5, not .5"},
};

/// By what the parser says.
constexpr std::array byReason = {
    Explanation{"ill-formed UTF-8", "this text is not UTF-8", saveAsUtf8},
    Explanation{"number overflow", "this number is too large to read", "check its exponent"},
    Explanation{"invalid number", "this number is not complete", "write numbers like 12, -0.5 or 1e3"},
    Explanation{"missing closing quote", "this text has no closing quote", "end it with \""},
    Explanation{"(LF) must be", "this text has no closing quote on its line", "end it with \""},
    Explanation{"(CR) must be", "this text has no closing quote on its line", "end it with \""},
    Explanation{"invalid string: control", "this text holds a tab or another control character",
                "remove it, or write a tab as \\t"},
    Explanation{"invalid string", "this text has a backslash that starts no valid escape",
                "write a backslash as \\\\"},
    Explanation{"; expected end of input", "the map has ended, but the text goes on",
                "look for a bracket that closes too early, or remove the rest"},
    Explanation{"; expected ':'", "a colon must follow the key", "write \"key\": value"},
    Explanation{"; expected string literal", "a key in double quotes must come here", plainQuotes},
    Explanation{"invalid literal", "this is not a JSON value",
                "put text in double quotes; true, false and null are in lower case"},
};

}  // namespace

Diagnostic explainSyntaxError(std::string_view text, const JsonTokens& tokens, const SyntaxError& error) {
    const auto at = [&](std::size_t offset, std::string_view message, std::string_view hint) {
        return Diagnostic{code::syntax,
                          {error.pointer, false, TextSpan{offset, offset}},
                          std::string(message),
                          std::string(hint)};
    };
    const std::string_view rest = text.substr(error.tokenBegin);
    const std::size_t separator = skipBlank(text, error.lastGoodEnd);
    const bool afterComma = text.substr(separator).starts_with(',');
    const char closer = error.container == '[' ? ']' : '}';
    const auto says = [&](std::string_view words) {
        return error.reason.find(words) < error.reason.find("last read");
    };

    if (rest.empty() && error.lastGoodEnd == 0)
        return at(0, "the file is empty", "a sea with no islands is {\"islands\": []}");
    if (std::optional<Diagnostic> unclosed = findUnclosed(text, tokens, error)) return std::move(*unclosed);
    if (rest.empty() && error.container != '\0') {
        return at(error.lastGoodEnd, fmt::format("the file ends before its '{}' is closed", error.container),
                  fmt::format("add the missing '{}', or check that the whole file was saved", closer));
    }
    if (afterComma && (rest.empty() || rest.starts_with(closer))) {
        return at(separator, "JSON does not allow a trailing comma", "remove the comma");
    }
    if (error.offset < error.tokenBegin) {
        return at(separator, fmt::format("'{}' cannot come here", text[separator]),
                  "look for a missing value or bracket just before it");
    }
    for (const Explanation& known : byText) {
        if (rest.starts_with(known.sign)) return at(error.tokenBegin, known.message, known.hint);
    }
    for (const Explanation& known : byReason) {
        if (says(known.sign)) return at(error.tokenBegin, known.message, known.hint);
    }
    if (text.substr(0, error.tokenBegin).ends_with('0') && rest.find_first_of("0123456789") == 0) {
        return at(error.tokenBegin - 1, "a number cannot start with 0 and go on with a digit",
                  "remove the leading zero");
    }
    if (separator == error.tokenBegin && rest.find_first_of("]},:") != 0) {
        return at(error.tokenBegin, "a comma is missing before this", "put a comma after the previous value");
    }
    return at(error.tokenBegin, fmt::format("'{}' cannot come here", rest.substr(0, 1)),
              "look for a missing value or bracket just before it");
}

Diagnostic explainNulAt(std::size_t offset) {
    return {code::syntax,
            {"", false, TextSpan{offset, offset}},
            "the file has a NUL byte, so it is not UTF-8 JSON; UTF-16 (\"Unicode\") files have them",
            std::string(saveAsUtf8)};
}

}  // namespace baker
