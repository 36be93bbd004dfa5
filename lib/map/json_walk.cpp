#include "map/json_walk.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace baker {
namespace {

using Json = nlohmann::json;

/// Hands the parser the text, and leaves word of how much it has taken.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::size_t* taken;

    const char& operator*() const { return *at; }
    CountingIterator& operator++() {
        ++at;
        ++*taken;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

class Walker final : public Json::json_sax_t {
public:
    Walker(std::string_view text, JsonListener& listener) : text_(text), listener_(listener) {}

    std::optional<JsonError> walk() {
        Json::sax_parse(CountingIterator{text_.data(), &taken_},
                        CountingIterator{text_.data() + text_.size(), &taken_}, this,
                        Json::input_format_t::json, true, true);
        return error_;
    }

    bool null() override { return scalar(taken_); }
    bool boolean(bool /*value*/) override { return scalar(taken_); }
    bool number_integer(number_integer_t /*value*/) override { return number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return number(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return number(); }
    bool string(string_t& /*value*/) override { return scalar(taken_); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(); }
    bool start_array(std::size_t /*count*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        pointer_.resize(levels_.back().pointerSize);
        pointer_ += pointerStep(name);
        listener_.onKey(pointer_, name, token(taken_));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        error_ = {pointer_,
                  tokenEnd_,
                  nextTokenBegin(),
                  position - 1,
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
        return true;
    }

    /// The parser has taken one byte more than the number, unless the text ends with it.
    bool number() {
        const char last = text_[taken_ - 1];
        const bool endsText = taken_ == text_.size() && last >= '0' && last <= '9';
        return scalar(endsText ? taken_ : taken_ - 1);
    }

    bool open() {
        beginValue();
        const TextSpan bracket = token(taken_);
        levels_.push_back({bracket.begin, pointer_.size()});
        return listener_.onOpen(pointer_, bracket);
    }

    bool close() {
        tokenEnd_ = taken_;
        pointer_.resize(levels_.back().pointerSize);
        listener_.onValue(pointer_, {levels_.back().begin, taken_});
        listener_.onClose();
        levels_.pop_back();
        return true;
    }

    std::string_view text_;
    JsonListener& listener_;
    std::size_t taken_ = 0;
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
    return (Json::json_pointer() / std::string(name)).to_string();
}

}  // namespace baker
