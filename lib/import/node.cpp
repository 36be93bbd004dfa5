#include "import/node.hpp"

#include <fmt/format.h>

#include "model/wording.hpp"

namespace baker {

Node::Node(const Json& value, std::string pointer) : value_(&value), pointer_(std::move(pointer)) {
    const bool isConverted = pointer_.empty() || pointer_.starts_with(placeKey);
    if (isConverted && value.contains(placeKey) && value[placeKey].is_string()) pointer_ = value[placeKey];
}

Node Node::operator[](const char* key) const {
    static const Json absent;
    if (isGiven() && !value_->is_object()) throw isNot("an object");
    return {value_->contains(key) ? (*value_)[key] : absent, pointer_ + "/" + key};
}

Node::Elements Node::elements() const {
    if (!value_->is_array()) throw isNot("an array");
    return Elements(*this);
}

Node Node::Elements::operator*() const {
    return {array_.json()[index_], array_.pointer_ + "/" + std::to_string(index_)};
}

double Node::number() const {
    if (!value_->is_number()) throw isNot("a number");
    return *value_;
}

const std::string& Node::text() const {
    if (!value_->is_string()) throw isNot("text");
    return value_->get_ref<const std::string&>();
}

ImportFault Node::isNot(const std::string& expected) const {
    return {{code::schema,
             {pointer_},
             fmt::format("{} is {}, but it must be {}",
                         pointer_.starts_with(placeKey) ? pointer_.substr(pointer_.find('/') + 1) : pointer_,
                         isGiven() ? shortened(value_->dump()) : "missing", expected),
             "mend it, or export the file again from the program that made it"}};
}

}  // namespace baker
