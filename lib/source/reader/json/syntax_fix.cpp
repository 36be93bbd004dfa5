#include "source/reader/json/syntax_fix.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "source/reader/json/cursor.hpp"

namespace baker {
namespace {

/// Each step gets an excerpt, so a fix stops here, and the next goes on.
constexpr std::size_t mostFixSteps = 20'000;

struct Lookalike {
    std::string_view typed, meant;
};

constexpr std::array blankLookalikes = {Lookalike{"\u00A0", " "}, Lookalike{"\u3000", " "},
                                        Lookalike{"\u200B", ""}, Lookalike{"\uFEFF", ""}};
constexpr std::array signLookalikes = {Lookalike{"，", ","}, Lookalike{"：", ":"}};
constexpr std::array numberStarts = {Lookalike{"−.", "-0."}, Lookalike{"-.", "-0."}, Lookalike{"−", "-"},
                                     Lookalike{".", "0."}, Lookalike{"+", ""}};

bool isAsciiDigit(char byte) { return byte >= '0' && byte <= '9'; }

bool isWordByte(char byte) {
    return isAsciiDigit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           byte == '_' || byte == '$';
}

/// Reads JSON as people mistype it. Each `read` function returns false at what it cannot be sure of, and the
/// steps since the last sure place are then dropped. The parser has passed all that comes before the first
/// slip, but nothing after it, so this checks only what a step relies on.
class SlipReader {
public:
    explicit SlipReader(std::string_view text) : text_(text) {}

    std::vector<FixStep> read() && {
        skipSpace(true);
        if (readValue(0)) {
            while (skipSpace(true), rest().starts_with(',')) replace(1, "");
            if (rest().empty()) sure_ = steps_.size();
        }
        steps_.resize(sure_);
        return std::move(steps_);
    }

private:
    static constexpr std::size_t deepest = 64;

    std::string_view rest() const { return text_.substr(at_); }
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    void addStep(TextSpan span, std::string_view text) {
        steps_.push_back({{"", false, span}, std::string(text)});
    }

    void replace(std::size_t bytes, std::string_view text) {
        addStep({at_, at_ + bytes}, text);
        at_ += bytes;
    }

    template <std::size_t Count>
    const Lookalike* lookalikeAmong(const std::array<Lookalike, Count>& known) const {
        const auto found =
            std::ranges::find_if(known, [&](const Lookalike& one) { return rest().starts_with(one.typed); });
        return found == known.end() ? nullptr : &*found;
    }

    /// After a colon, `#` is more likely a colour that lacks its quotes.
    void skipSpace(bool mayHaveHashComment) {
        while (steps_.size() < 2 * mostFixSteps) {
            at_ = skipBlank(text_, at_);
            if (const Lookalike* blank = lookalikeAmong(blankLookalikes)) {
                replace(blank->typed.size(), blank->meant);
            } else if (mayHaveHashComment && (rest().starts_with("# ") || rest().starts_with("##"))) {
                replace(1, "//");
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else {
                return;
            }
        }
    }

    /// The length of the comma or colon that comes next, in either width; 0 if it does not.
    std::size_t lengthOfSign(std::string_view sign) const {
        const Lookalike* wide = lookalikeAmong(signLookalikes);
        return wide != nullptr && wide->meant == sign ? wide->typed.size() : rest().starts_with(sign) ? 1 : 0;
    }

    bool readPlainString() {
        for (++at_; at_ < text_.size() && next() != '"' && next() != '\n';) at_ += next() == '\\' ? 2U : 1U;
        at_ = std::min(at_, text_.size());
        if (next() != '"') return false;
        ++at_;
        return true;
    }

    /// One that opens with one of `quotes`, and closes with another of them.
    bool readStringIn(std::initializer_list<std::string_view> quotes) {
        const auto quoteAt = [&](std::size_t offset) {
            const auto* found = std::ranges::find_if(
                quotes, [&](std::string_view one) { return text_.substr(offset).starts_with(one); });
            return found == quotes.end() ? 0 : found->size();
        };
        const std::size_t begin = at_ + quoteAt(at_);
        if (begin == at_) return false;
        for (std::size_t end = begin; end < text_.size() && text_[end] != '\n' && text_[end] != '\\'; ++end) {
            if (quoteAt(end) == 0) continue;
            replace(end + quoteAt(end) - at_,
                    '"' + escaped(text_.substr(begin, end - begin), {{"\"", "\\\""}}) + '"');
            return true;
        }
        return false;
    }

    bool readString() {
        return next() == '"' ? readPlainString()
                             : readStringIn({"'", "‘", "’"}) || readStringIn({"“", "”", "„", "\""});
    }

    std::string_view word() const { return {rest().begin(), std::ranges::find_if_not(rest(), isWordByte)}; }

    bool readNumber() {
        if (const Lookalike* start = lookalikeAmong(numberStarts))
            replace(start->typed.size(), start->meant);
        else if (next() == '-')
            ++at_;
        if (!isAsciiDigit(next())) return false;
        at_ = std::min(text_.find_first_not_of("0123456789.eE+-", at_), text_.size());
        return true;
    }

    bool readLiteral() {
        const std::string lower = lowerCase(word());
        if (lower != "true" && lower != "false" && lower != "null") return false;
        if (word() == lower)
            at_ += lower.size();
        else
            replace(lower.size(), lower);
        return true;
    }

    bool readValue(std::size_t depth) {
        if (next() == '{' || next() == '[') return depth < deepest && readItems(depth + 1);
        if (isAsciiDigit(next()) || next() == '-' || lookalikeAmong(numberStarts) != nullptr)
            return readNumber();
        return word().empty() ? readString() : readLiteral();
    }

    bool readKey() {
        if (const std::string bare(word()); !bare.empty()) {
            replace(bare.size(), '"' + bare + '"');
        } else if (!readString()) {
            return false;
        }
        skipSpace(false);
        const std::size_t colon = lengthOfSign(":");
        if (colon > 1) replace(colon, ":");
        if (colon == 1) ++at_;
        skipSpace(false);
        return colon > 0;
    }

    /// Reads any commas, and keeps one if it parts two items. Returns whether there was any.
    bool readCommas(bool isAfterItem, char closer) {
        std::vector<TextSpan> commas;
        for (skipSpace(true); lengthOfSign(",") > 0 && commas.size() < mostFixSteps; skipSpace(true)) {
            commas.push_back({at_, at_ + lengthOfSign(",")});
            at_ = commas.back().end;
        }
        for (const TextSpan& comma : commas) {
            const bool isNeeded = isAfterItem && next() != closer && &comma == commas.data();
            if (!isNeeded || text_[comma.begin] != ',') addStep(comma, isNeeded ? "," : "");
        }
        return !commas.empty();
    }

    /// Whether only a comma can be what is missing between the element that began with `previous` and the
    /// next. Between two numbers it may be a dot, or nothing, unless they are all of a point.
    bool isLikeElement(char previous, std::size_t index) const {
        if (previous == '[' || previous == '{' || previous == '"') return next() == previous;
        const std::size_t end = std::min(text_.find_first_not_of("-0123456789.", at_), text_.size());
        return index == 1 && next() != '.' && end > at_ &&
               text_.substr(skipBlank(text_, end)).starts_with(']');
    }

    bool readItems(std::size_t depth) {
        const char closer = text_[at_++] == '{' ? '}' : ']';
        char previous = '\0';
        for (std::size_t index = 0; steps_.size() < mostFixSteps; ++index) {
            const std::size_t end = at_;
            const std::size_t stepsToEnd = steps_.size();
            const bool hasComma = readCommas(index > 0, closer);
            if (next() == closer) {
                sure_ = steps_.size();
                ++at_;
                return true;
            }
            if (hasComma) sure_ = stepsToEnd;
            if (index > 0 && !hasComma) {
                const bool isParted = at_ > end || text_[end - 1] == ']' || text_[end - 1] == '}';
                if (!isParted || (closer == ']' && !isLikeElement(previous, index))) return false;
                addStep({end, end}, ",");
            }
            if (closer == '}' && !readKey()) return false;
            if (closer == '}') sure_ = steps_.size();
            previous = next();
            if (!readValue(depth)) return false;
        }
        return false;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<FixStep> steps_;
    std::size_t sure_ = 0;  ///< How many steps have been borne out by what follows them.
};

std::size_t beginOfStep(const FixStep& step) { return step.place.span.value_or(TextSpan{}).begin; }

}  // namespace

void addSyntaxFix(std::string_view text, Diagnostic& error) {
    // Only a missing bracket has a note, and its place is a guess.
    if (error.code != code::syntax || error.note || !error.place.span) return;
    std::vector<FixStep> steps = SlipReader(text).read();
    std::ranges::stable_sort(steps, {}, beginOfStep);
    // The error for a stray comma may be at the comma before it.
    const std::size_t at = error.place.span->begin;
    const std::size_t last = text.substr(at).starts_with(',') ? skipBlank(text, at + 1) : at;
    if (!steps.empty() && beginOfStep(steps.front()) <= last) error.fix = std::move(steps);
}

}  // namespace baker
