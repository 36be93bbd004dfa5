#include "source/import/json_node.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {

JsonNode::JsonNode(const Json& value, std::string pointer) : value_(&value), pointer_(std::move(pointer)) {
    const bool isConverted = pointer_.empty() || pointer_.starts_with(placeKey);
    if (isConverted && value.contains(placeKey) && value[placeKey].is_string()) pointer_ = value[placeKey];
}

JsonNode JsonNode::operator[](const char* key) const {
    static const Json absent;
    if (isGiven() && !value_->is_object()) throw isNot("an object");
    return {value_->contains(key) ? (*value_)[key] : absent, pointer_ + "/" + key};
}

JsonNode::Elements JsonNode::elements() const {
    if (!value_->is_array()) throw isNot("an array");
    return Elements(*this);
}

JsonNode JsonNode::Elements::operator*() const {
    return {array_.json()[index_], array_.pointer_ + "/" + std::to_string(index_)};
}

double JsonNode::number() const {
    if (!value_->is_number()) throw isNot("a number");
    return *value_;
}

const std::string& JsonNode::text() const {
    if (!value_->is_string()) throw isNot("text");
    return value_->get_ref<const std::string&>();
}

ImportFault JsonNode::isNot(const std::string& expected) const {
    return {{code::schema,
             {pointer_},
             fmt::format("{} is {}, but it must be {}",
                         pointer_.starts_with(placeKey) ? pointer_.substr(pointer_.find('/') + 1) : pointer_,
                         isGiven() ? shortened(value_->dump()) : "missing", expected),
             "mend it, or export the file again from the program that made it"}};
}

}  // namespace baker
