#pragma once

#include <string>
#include <vector>

#include "import/drawing.hpp"

namespace baker {

/// A value of the imported file, or the place where one could be. A null counts as absent. Each reader throws
/// `ImportFault` for a value of another type.
class Node {
public:
    explicit Node(const Json& document) : value_(&document) {}

    bool isGiven() const { return !value_->is_null(); }
    const Json& json() const { return *value_; }
    const std::string& pointer() const { return pointer_; }

    Node operator[](const char* key) const;
    std::vector<Node> elements() const;
    double number() const;
    double numberOr(double fallback) const { return isGiven() ? number() : fallback; }
    const std::string& text() const;

    /// The fault of a value that is not `expected`.
    ImportFault isNot(const std::string& expected) const;

private:
    Node(const Json& value, std::string pointer) : value_(&value), pointer_(std::move(pointer)) {}

    const Json* value_;
    std::string pointer_;
};

}  // namespace baker
