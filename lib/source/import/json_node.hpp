#pragma once

#include <iterator>
#include <string>

#include "source/import/drawing.hpp"

namespace baker {

/// A value of the imported file, or the place where one could be. A null counts as absent. Each reader throws
/// `ImportFault` for a value of another type.
class JsonNode {
public:
    class Elements;

    /// An object that was not read from JSON has its pointer under this key, which no XML name can be.
    static constexpr const char* placeKey = "@";

    explicit JsonNode(const Json& document) : JsonNode(document, "") {}

    bool isGiven() const { return !value_->is_null(); }
    const Json& json() const { return *value_; }
    const std::string& pointer() const { return pointer_; }

    JsonNode operator[](const char* key) const;
    Elements elements() const;
    double number() const;
    double numberOr(double fallback) const { return isGiven() ? number() : fallback; }
    const std::string& text() const;

    /// The fault of a value that is not `expected`.
    ImportFault isNot(const std::string& expected) const;

private:
    JsonNode(const Json& value, std::string pointer);

    const Json* value_;
    std::string pointer_;
};

/// An array as a range, and its own iterator. Nodes are made one at a time, as each holds a whole pointer.
class JsonNode::Elements {
public:
    explicit Elements(JsonNode array) : array_(std::move(array)) {}

    Elements begin() const { return *this; }
    std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return index_ == array_.json().size(); }
    void operator++() { ++index_; }
    JsonNode operator*() const;

private:
    JsonNode array_;
    std::size_t index_ = 0;
};

}  // namespace baker
