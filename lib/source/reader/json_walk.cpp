#include "source/reader/json_walk.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace baker {
namespace {

using Json = nlohmann::json;

/// A byte for the parser, and the part of the text that it stands for.
struct ParserByte {
    char byte = '\0';
    std::size_t begin = 0, end = 0;
};

/// Hands the parser the text, and leaves word of what it took last. White space and comments go as one space,
/// because the parser's error would quote them all, at 8 bytes for each line end.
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

class Walker final : public Json::json_sax_t {
public:
    Walker(std::string_view text, JsonListener& listener) : text_(text), listener_(listener) {}

    std::optional<JsonError> walk() {
        Json::sax_parse(Feed(text_, 0, taken_), Feed(text_, text_.size(), taken_), this);
        return error_;
    }

    bool null() override { return scalar(taken_.end); }
    bool boolean(bool /*value*/) override { return scalar(taken_.end); }
    bool number_integer(number_integer_t /*value*/) override { return number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return number(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return number(); }
    bool string(string_t& /*value*/) override { return scalar(taken_.end); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(); }
    bool start_array(std::size_t /*count*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        pointer_.resize(levels_.back().pointerSize);
        pointer_ += pointerStep(name);
        listener_.onKey(pointer_, name, token(taken_.end));
        return !listener_.isDone();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        error_ = {pointer_,
                  tokenEnd_,
                  nextTokenBegin(),
                  taken_.begin,
                  levels_.empty() ? '\0' : text_[levels_.back().begin],
                  error.what()};
        return false;
    }

private:
    struct Level {
        std::size_t begin;  ///< Of its bracket.
        std::size_t pointerSize;
        std::size_t count = 0;
    };

    std::size_t nextTokenBegin() const {
        const std::size_t begin = skipBlank(text_, tokenEnd_);
        const bool separated = begin < text_.size() && (text_[begin] == ',' || text_[begin] == ':');
        return separated ? skipBlank(text_, begin + 1) : begin;
    }

    TextSpan token(std::size_t end) {
        const std::size_t begin = nextTokenBegin();
        tokenEnd_ = end;
        return {begin, end};
    }

    void beginValue() {
        if (levels_.empty() || text_[levels_.back().begin] != '[') return;
        pointer_.resize(levels_.back().pointerSize);
        pointer_ += '/';
        pointer_ += std::to_string(levels_.back().count++);
    }

    bool scalar(std::size_t end) {
        beginValue();
        listener_.onValue(pointer_, token(end));
        return !listener_.isDone();
    }

    /// The parser has taken one piece more than the number, unless the text ends with it. A digit after a
    /// leading 0 is no part of the number.
    bool number() {
        const std::size_t begin = nextTokenBegin();
        const std::string_view before = text_.substr(begin, taken_.begin - begin);
        const bool endsText = taken_.end == text_.size() && taken_.byte >= '0' && taken_.byte <= '9' &&
                              before != "0" && before != "-0";
        return scalar(endsText ? taken_.end : taken_.begin);
    }

    bool open() {
        beginValue();
        const TextSpan bracket = token(taken_.end);
        levels_.push_back({bracket.begin, pointer_.size()});
        listener_.onOpen(pointer_, bracket);
        return !listener_.isDone();
    }

    bool close() {
        tokenEnd_ = taken_.end;
        pointer_.resize(levels_.back().pointerSize);
        listener_.onValue(pointer_, {levels_.back().begin, taken_.end});
        listener_.onClose();
        levels_.pop_back();
        return !listener_.isDone();
    }

    std::string_view text_;
    JsonListener& listener_;
    ParserByte taken_;
    std::size_t tokenEnd_ = 0;
    std::string pointer_;
    std::vector<Level> levels_;
    std::optional<JsonError> error_;
};

}  // namespace

std::optional<JsonError> walkJson(std::string_view text, JsonListener& listener) {
    return Walker(text, listener).walk();
}

std::size_t skipBlank(std::string_view text, std::size_t offset) {
    while (true) {
        offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size());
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
