#include "import/node.hpp"

#include <fmt/format.h>

#include "model/wording.hpp"

namespace baker {

Node Node::operator[](const char* key) const {
    static const Json absent;
    if (isGiven() && !value_->is_object()) throw isNot("an object");
    return {value_->contains(key) ? (*value_)[key] : absent, pointer_ + "/" + key};
}

std::vector<Node> Node::elements() const {
    if (!value_->is_array()) throw isNot("an array");
    std::vector<Node> nodes;
    for (const Json& element : *value_)
        nodes.push_back({element, fmt::format("{}/{}", pointer_, nodes.size())});
    return nodes;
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
             fmt::format("{} is {}, but it must be {}", pointer_,
                         isGiven() ? shortened(value_->dump()) : "missing", expected),
             "mend it, or export the file again from the program that made it"}};
}

}  // namespace baker
