// nlohmann's values do not know where they came from, so its events are taken here, which notes the
// positions.
#include "source/reader/json/parser.hpp"

#include <fmt/format.h>

#include <map>

#include "base/wording.hpp"
#include "source/reader/json/syntax_error.hpp"
#include "source/reader/problems.hpp"

namespace baker {
namespace {

/// A byte for the parser, and the part of the text that it stands for.
struct ParserByte {
    char byte = '\0';
    std::size_t begin = 0, end = 0;
};

/// An iterator over the text that records which byte the parser took last. White space and comments go as one
/// space, because the parser's error would quote them all, at 8 bytes for each line end.
class Feed {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    Feed(std::string_view text, std::size_t offset, ParserByte& taken) : text_(text), taken_(&taken) {
        load(offset);
    }

    const char& operator*() const { return next_.byte; }
    Feed& operator++() {
        *taken_ = next_;
        load(next_.end);
        return *this;
    }
    bool operator==(const Feed& other) const { return next_.begin == other.next_.begin; }

private:
    void load(std::size_t offset) {
        const char byte = offset < text_.size() ? text_[offset] : '\0';
        next_ = {byte, offset, offset + 1};
        if (byte == '"' && !isEscaped_) isInString_ = !isInString_;
        isEscaped_ = byte == '\\' && !isEscaped_;
        if (isInString_ || (byte > ' ' && byte != '/')) return;
        if (const std::size_t end = skipBlank(text_, offset); end > offset) {
            next_ = {' ', offset, end};
        } else if (text_.substr(offset).starts_with("/*")) {
            next_.end = text_.size();  // It is never closed, and its slash alone is an error too.
        }
    }

    std::string_view text_;
    ParserByte* taken_;
    ParserByte next_;
    bool isInString_ = false, isEscaped_ = false;
};

class JsonParser final : public Json::json_sax_t {
public:
    /// With no diagnostics, only the grammar is checked.
    JsonParser(std::string_view text, Diagnostics* diagnostics, std::size_t mostStringBytes)
        : text_(text), diagnostics_(diagnostics), mostStringBytes_(mostStringBytes) {}

    std::optional<ParsedJson> parse() && {
        if (!Json::sax_parse(Feed(text_, 0, taken_), Feed(text_, text_.size(), taken_), this))
            return std::nullopt;
        for (const auto& [index, first] : duplicates_) fixIfSame((*diagnostics_)[index], first);
        return std::move(parsed_);
    }

    bool null() override { return scalar(nullptr, taken_.end); }
    bool boolean(bool value) override { return scalar(value, taken_.end); }
    bool number_integer(number_integer_t value) override { return scalar(value, endOfNumber()); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(value, endOfNumber()); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return scalar(value, endOfNumber());
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*count*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(string_t& value) override {
        if (!scalar(std::move(value), taken_.end)) return false;
        const TextSpan span = lastSpan();
        return span.end - span.begin - 2 <= mostStringBytes_ ||
               refuse({pointer(), false, span},
                      fmt::format("this text is longer than the limit of {} MiB", mostStringBytes_ >> 20U),
                      "shorten it, or keep it in a file of its own");
    }

    bool key(string_t& name) override {
        addToken(taken_.end);
        pointer_.resize(levels_.back().pointerSize);
        pointer_ += pointerStep(name);
        member_ = &(*levels_.back().value)[name];
        return diagnostics_ == nullptr || checkKey(name, lastSpan());
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        if (diagnostics_ == nullptr) return false;
        const char container = levels_.empty() ? '\0' : text_[parsed_.tokens[levels_.back().token].begin];
        diagnostics_->push_back(explainSyntaxError(text_, parsed_.tokens,
                                                   {.pointer = pointer(),
                                                    .lastGoodEnd = tokenEnd_,
                                                    .tokenBegin = nextTokenBegin(),
                                                    .offset = taken_.begin,
                                                    .container = container,
                                                    .reason = error.what()}));
        return false;
    }

private:
    /// An object or array that is open.
    struct Level {
        Json* value;
        std::size_t token, pointerSize;
        std::map<std::string, TextSpan> keys;
    };

    std::size_t nextTokenBegin() const {
        const std::size_t begin = skipBlank(text_, tokenEnd_);
        const bool separated = begin < text_.size() && (text_[begin] == ',' || text_[begin] == ':');
        return separated ? skipBlank(text_, begin + 1) : begin;
    }

    /// The parser has taken one byte more than the number, unless the text ends with it. A digit after a
    /// leading 0 is no part of the number.
    std::size_t endOfNumber() const {
        if (taken_.end < text_.size() || taken_.byte < '0' || taken_.byte > '9') return taken_.begin;
        const std::string_view before = text_.substr(0, taken_.begin).substr(nextTokenBegin());
        return before == "0" || before == "-0" ? taken_.begin : taken_.end;
    }

    void addToken(std::size_t end) {
        parsed_.tokens.push_back(
            {static_cast<std::uint32_t>(nextTokenBegin()), static_cast<std::uint32_t>(end)});
        tokenEnd_ = end;
    }

    TextSpan lastSpan() const { return {parsed_.tokens.back().begin, tokenEnd_}; }

    /// The pointer of the last member or element that was begun. An element's index is added only on demand.
    const std::string& pointer() {
        if (levels_.empty() || !levels_.back().value->is_array() || levels_.back().value->empty())
            return pointer_;
        pointer_.resize(levels_.back().pointerSize);
        pointer_ += '/';
        return pointer_ += std::to_string(levels_.back().value->size() - 1);
    }

    Json& place(Json value) {
        if (levels_.empty()) return parsed_.value = std::move(value);
        if (levels_.back().value->is_object()) return *member_ = std::move(value);
        auto& elements = levels_.back().value->get_ref<Json::array_t&>();
        // Most arrays are points.
        elements.reserve(2);
        return elements.emplace_back(std::move(value));
    }

    bool scalar(Json value, std::size_t end) {
        addToken(end);
        place(std::move(value));
        return count(lastSpan());
    }

    bool open(Json container) {
        addToken(taken_.end);
        Json& placed = place(std::move(container));
        parsed_.tokens.back().end = JsonToken::unclosed;
        levels_.push_back({&placed, parsed_.tokens.size() - 1, pointer().size()});
        return levels_.size() <= limit::nesting ||
               refuse({pointer_, false, lastSpan()},
                      fmt::format("the file is nested deeper than the limit of {} levels", limit::nesting),
                      "flatten the data here");
    }

    bool close() {
        JsonToken& whole = parsed_.tokens[levels_.back().token];
        tokenEnd_ = taken_.end;
        whole.end = static_cast<std::uint32_t>(tokenEnd_);
        pointer_.resize(levels_.back().pointerSize);
        levels_.pop_back();
        return count({whole.begin, whole.end});
    }

    bool checkKey(const std::string& name, TextSpan span) {
        if (pointer_.size() > limit::pointerBytes)
            return refuse({pointer_.substr(0, levels_.back().pointerSize), true, span},
                          fmt::format("this key and those above it are longer than the limit of {} bytes",
                                      grouped(limit::pointerBytes)),
                          "shorten them");
        if (!count(span)) return false;
        const auto [first, isNew] = levels_.back().keys.emplace(name, span);
        if (!isNew) return reportDuplicate(name, span, first->second);
        return levels_.back().keys.size() <= limit::objectKeys ||
               refuse(
                   {pointer_, true, span},
                   fmt::format("this object has more than the limit of {} keys", grouped(limit::objectKeys)),
                   "remove some");
    }

    bool reportDuplicate(const std::string& name, TextSpan span, TextSpan first) {
        duplicates_.emplace_back(diagnostics_->size(), first);
        diagnostics_->push_back({code::duplicateKey,
                                 {pointer_, true, span},
                                 fmt::format("\"{}\" is given twice in one object", shortened(name)),
                                 "remove one of the two",
                                 Note{"it is first given here", {pointer_, true, first}}});
        if (!hasTooManyProblems(*diagnostics_)) return true;
        stopAtProblemLimit(*diagnostics_);
        return false;
    }

    std::string_view valueAfter(TextSpan key) const {
        const auto value = std::ranges::lower_bound(parsed_.tokens, key.end, {}, &JsonToken::begin);
        return text_.substr(value->begin, value->end - value->begin);
    }

    /// A member that only repeats the first with its key can go.
    void fixIfSame(Diagnostic& duplicate, TextSpan firstKey) const {
        const std::string_view first = valueAfter(firstKey);
        const std::string_view again = valueAfter(duplicate.place.span.value_or(firstKey));
        // Or one large value could be parsed again for each of many small ones.
        if (first.size() > 16 * again.size()) return;
        if (Json::parse(first, nullptr, false, true) == Json::parse(again, nullptr, false, true))
            duplicate.fix = {{duplicate.place}};
    }

    bool count(TextSpan span) {
        return ++keysAndValues_ <= limit::jsonValues ||
               refuse({pointer(), false, span},
                      fmt::format("the file has more than the limit of {} keys and values",
                                  grouped(limit::jsonValues)),
                      "simplify it, or split it into several");
    }

    /// Returns whether the parse goes on, as each event does: only where no limit applies.
    bool refuse(Place place, std::string message, std::string hint) {
        if (diagnostics_ == nullptr) return true;
        diagnostics_->push_back({code::limit, std::move(place), std::move(message), std::move(hint)});
        return false;
    }

    std::string_view text_;
    Diagnostics* diagnostics_;
    std::size_t mostStringBytes_;
    ParserByte taken_;
    std::size_t tokenEnd_ = 0, keysAndValues_ = 0;
    ParsedJson parsed_;
    std::vector<Level> levels_;
    /// The index of each diagnostic on a key that is given twice, and where the key is first.
    std::vector<std::pair<std::size_t, TextSpan>> duplicates_;
    Json* member_ = nullptr;  ///< Where the value of the last key goes.
    std::string pointer_;
};

}  // namespace

std::optional<ParsedJson> parseJson(std::string_view text, Diagnostics& diagnostics,
                                    std::size_t mostStringBytes) {
    // The parser would take a NUL for the end of the text.
    const std::size_t nul = text.find('\0');
    if (nul == std::string_view::npos) return JsonParser(text, &diagnostics, mostStringBytes).parse();
    diagnostics.push_back(explainNulAt(nul));
    return std::nullopt;
}

JsonTokens tokensOf(std::string_view text) {
    std::optional<ParsedJson> parsed = JsonParser(text, nullptr, text.size()).parse();
    return parsed ? std::move(parsed->tokens) : JsonTokens();
}

}  // namespace baker
