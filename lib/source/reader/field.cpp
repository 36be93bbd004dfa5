#include "source/reader/field.hpp"

#include <nlohmann/json.hpp>

#include "source/reader/json_walk.hpp"

namespace baker {

Field Field::child(const Json* value, const std::string& step) const {
    Field field = *this;
    field.value_ = value;
    field.pointer_ += step.find_first_of("/~") == std::string::npos ? "/" + step : pointerStep(step);
    return field;
}

Field Field::operator[](const std::string& key) const {
    return child(isGiven() && value_->contains(key) ? &(*value_)[key] : nullptr, key);
}

Field Field::element(std::size_t index) const { return child(&value_->at(index), std::to_string(index)); }

std::size_t Field::size() const { return isGiven() && value_->is_array() ? value_->size() : 0; }

bool Field::isSound() const {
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

}  // namespace baker
