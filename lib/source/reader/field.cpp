#include "source/reader/field.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "source/reader/json/cursor.hpp"

namespace baker {

Field::Field(const Field& parent, const Json* value, std::string_view name)
    : value_(value), faults_(parent.faults_) {
    pointer_.reserve(parent.pointer_.size() + 1 + name.size());
    pointer_ += parent.pointer_;
    if (std::ranges::any_of(name, [](char byte) { return byte == '/' || byte == '~'; })) {
        pointer_ += pointerStep(name);
    } else {
        pointer_ += '/';
        pointer_ += name;
    }
}

Field Field::operator[](std::string_view key) const {
    if (!isGiven()) return {*this, nullptr, key};
    const auto member = value_->find(key);
    return {*this, member == value_->end() ? nullptr : &*member, key};
}

Field Field::element(std::size_t index) const { return {*this, &value_->at(index), std::to_string(index)}; }

std::size_t Field::size() const { return isGiven() && value_->is_array() ? value_->size() : 0; }

bool Field::isSound() const {
    if (faults_->empty()) return true;
    const auto inside = faults_->lower_bound(pointer_ + "/");
    return !faults_->contains(pointer_) && (inside == faults_->end() || !inside->starts_with(pointer_ + "/"));
}

Json Field::over(Json defaults) const {
    if (!isGiven()) return defaults;
    if (!defaults.is_object()) return isSound() ? *value_ : defaults;
    for (const auto& member : defaults.items())
        member.value() = (*this)[member.key()].over(std::move(member.value()));
    return defaults;
}

double numberOf(const Field& object, const char* kind, const char* key) {
    return object[key].over(defaultsOf(definition(kind)["properties"][key]));
}

bool isPointOnMap(const Json& value) {
    return value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number() &&
           isOnMap({value[0], value[1]});
}

Point toPoint(const Json& pair) { return toGrid({pair[0], pair[1]}); }

NamedFile toNamedFile(const Field& path) {
    // A designer on Windows may part folders with backslashes.
    return {escaped(path->get<std::string>(), {{"\\", "/"}}), path.pointer()};
}

Color toColor(const Json& value) {
    if (value.is_array()) return value;
    const auto channel = [&](std::size_t at) {
        return std::stoi(value.get<std::string>().substr(at, 2), nullptr, 16) / 255.0;
    };
    return {channel(1), channel(3), channel(5)};
}

}  // namespace baker
