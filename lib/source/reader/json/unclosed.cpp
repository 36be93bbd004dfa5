#include "source/reader/json/unclosed.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "source/reader/schema.hpp"

namespace baker {
namespace {

char closerOf(char opener) { return opener == '[' ? ']' : '}'; }

/// How many more of this bracket the whole text opens than closes, outside its strings and comments.
std::ptrdiff_t surplusOf(char opener, std::string_view text) {
    std::ptrdiff_t surplus = 0;
    for (std::size_t i = skipBlank(text, 0); i < text.size(); i = skipBlank(text, i + 1)) {
        if (text[i] == opener) ++surplus;
        if (text[i] == closerOf(opener)) --surplus;
        if (text.substr(i).starts_with("/*")) break;  // It is never closed.
        if (text[i] != '"') continue;
        for (++i; i < text.size() && text[i] != '"'; ++i) i += text[i] == '\\' ? 1U : 0U;
    }
    return surplus;
}

/// A bracket that seems to be left open, and the offset at which it should close.
struct Unclosed {
    std::size_t opener = 0, end = 0;
    std::string pointer;
};

/// Looks for the first sign that an object or array should have ended: a line that is indented for its
/// parent, a key that the schema gives to its parent, or a point that runs into the next.
class UnclosedSearch {
public:
    explicit UnclosedSearch(std::string_view text) : text_(text), indent_(indentAt(0)) {}

    void visit(const JsonCursor& container, const std::string& pointer) {
        open(container.span().begin, pointer);
        container.forEachChild([&](const std::string& name, const JsonCursor& key, const JsonCursor& value) {
            if (key) beginMember(name, key.span().begin);
            if (!value) return;
            if (isInArray()) beginItem(value.span().begin);
            if (value.isObject() || value.isArray()) return visit(value, pointer + pointerStep(name));
            levels_.back().hasScalar = true;
            endItem(value.span().end);
        });
        if (container.span().end != JsonToken::unclosed) close(container.span().end);
    }

    /// The first sign within the innermost object or array that is still open.
    const std::optional<Unclosed>& clue() const { return levels_.back().clue; }

    /// What is still open, as if it ended after its last item, or after the one before that.
    Unclosed innermost(bool withLastItem) const {
        Unclosed unclosed = levels_.back().whole;
        if (!withLastItem) unclosed.end = levels_.back().endBeforeLast;
        return unclosed;
    }

private:
    struct Level {
        Unclosed whole;          ///< It ends after the last item so far.
        std::size_t indent = 0;  ///< The indent of the line that the level opens on.
        const Json* schema = nullptr;
        const Json* itemSchema = nullptr;  ///< The schema of the elements, or of the member being read.
        std::size_t endBeforeLast = 0;
        bool hasScalar = false;
        bool isFlush = false;  ///< Its first item is not indented, so the indents of the rest say nothing.
        std::optional<Unclosed> clue;

        bool isEmpty() const { return whole.end == whole.opener + 1; }
    };

    static const Json* memberOf(const Json* schema, const std::string& key) {
        if (schema == nullptr || !schema->contains("properties")) return nullptr;
        const Json& members = (*schema)["properties"];
        return members.contains(key) ? &resolved(members[key]) : nullptr;
    }
    const Json* rootSchema(std::size_t opener) const {
        return text_[opener] == '{' ? &mapSchema() : memberOf(&mapSchema(), "islands");
    }

    bool isInArray() const { return !levels_.empty() && text_[levels_.back().whole.opener] == '['; }

    /// The parent's closing bracket can close the innermost level with no error only if they are of one kind.
    bool isLikeItsParent() const {
        return levels_.size() > 1 &&
               text_[levels_.back().whole.opener] == text_[levels_[levels_.size() - 2].whole.opener];
    }

    std::size_t indentAt(std::size_t lineStart) const {
        return std::min(text_.find_first_not_of(" \t", lineStart), text_.size()) - lineStart;
    }

    /// Returns whether the token at this offset is the first thing on its line. Offsets never fall.
    bool moveTo(std::size_t offset) {
        const std::size_t lineEnd = text_.substr(read_, offset - read_).find_last_of("\r\n");
        if (lineEnd != std::string_view::npos) {
            lineStart_ = read_ + lineEnd + 1;
            indent_ = indentAt(lineStart_);
        }
        read_ = offset;
        return offset == lineStart_ + indent_;
    }

    void suspect() {
        Level& level = levels_.back();
        if (!level.clue && isLikeItsParent()) level.clue = level.whole;
    }

    void beginItem(std::size_t offset) {
        Level& level = levels_.back();
        if (!moveTo(offset) || indent_ > level.indent) return;
        level.isFlush = level.isFlush || level.isEmpty();
        if (!level.isFlush) suspect();
    }

    void endItem(std::size_t end) {
        levels_.back().endBeforeLast = std::exchange(levels_.back().whole.end, end);
    }

    void beginMember(const std::string& name, std::size_t offset) {
        beginItem(offset);
        Level& level = levels_.back();
        level.itemSchema = memberOf(level.schema, name);
        if (level.itemSchema == nullptr && levels_.size() > 1 &&
            memberOf(levels_[levels_.size() - 2].schema, name) != nullptr)
            suspect();
    }

    void open(std::size_t opener, const std::string& pointer) {
        if (isInArray() && levels_.back().hasScalar) suspect();
        moveTo(opener);
        const Json* schema = levels_.empty() ? rootSchema(opener) : levels_.back().itemSchema;
        const bool hasItems = schema != nullptr && schema->contains("items");
        levels_.push_back({.whole = {opener, opener + 1, pointer},
                           .indent = indent_,
                           .schema = schema,
                           .itemSchema = hasItems ? &resolved((*schema)["items"]) : nullptr});
    }

    void close(std::size_t end) {
        if (moveTo(end - 1) && indent_ < levels_.back().indent) suspect();
        const std::optional<Unclosed> clue = isLikeItsParent() ? levels_.back().clue : std::nullopt;
        levels_.pop_back();
        if (levels_.empty()) return;
        if (!levels_.back().clue) levels_.back().clue = clue;
        endItem(end);
    }

    std::string_view text_;
    std::size_t read_ = 0, lineStart_ = 0, indent_;
    std::vector<Level> levels_;
};

}  // namespace

std::optional<Diagnostic> findUnclosed(std::string_view text, const JsonTokens& tokens,
                                       const SyntaxError& error) {
    const char opener = error.container;
    const char otherOpener = opener == '[' ? '{' : '[';
    const std::string_view next = text.substr(skipBlank(text, error.lastGoodEnd), 1);
    const std::string_view token = text.substr(error.tokenBegin, 1);
    const bool isKeyInArray = opener == '[' && next == ":";
    const bool isItemInObject = opener == '{' && next == "," && (token == "{" || token == "[");
    const bool isOtherCloser = next.starts_with(closerOf(otherOpener));
    if (opener == '\0' || !(next.empty() || isKeyInArray || isItemInObject || isOtherCloser) ||
        surplusOf(opener, text) <= 0 || surplusOf(otherOpener, text) < 0)
        return std::nullopt;

    UnclosedSearch search(text);
    search.visit(JsonCursor(text, tokens), "");
    if (next.empty() && !search.clue()) return std::nullopt;
    const Unclosed found = search.clue().value_or(search.innermost(!isKeyInArray));
    return Diagnostic{code::syntax,
                      {found.pointer, false, TextSpan{found.end, found.end}},
                      fmt::format("a '{}' is missing, most likely here", closerOf(opener)),
                      "add it, so that every bracket is closed",
                      Note{fmt::format("it would close this '{}'", opener),
                           {found.pointer, false, TextSpan{found.opener, found.opener + 1}}}};
}

}  // namespace baker
