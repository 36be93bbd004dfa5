#include "source/edit/operations/values.hpp"

#include <map>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "source/edit/operations/edit.hpp"

namespace baker::editing {

const Json& memberOf(const Json& object, std::string_view key) {
    static const Json missing;
    const auto member = object.find(key);
    return member == object.end() ? missing : *member;
}

const Json::array_t& elementsOf(const Json& object, std::string_view key) {
    static const Json::array_t none;
    const Json& member = memberOf(object, key);
    return member.is_array() ? member.get_ref<const Json::array_t&>() : none;
}

std::string textOf(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

double numberOr(double fallback, const Json& value) {
    return value.is_number() ? value.get<double>() : fallback;
}

bool isWhole(const Json& value) {
    return value.is_number() && value.get<double>() == std::trunc(value.get<double>());
}

std::optional<std::vector<Point>> pointsIn(const Json& value) {
    if (!value.is_array() || !std::all_of(value.begin(), value.end(), isPointOnMap)) return std::nullopt;
    std::vector<Point> points;
    for (const Json& point : value) points.push_back(toPoint(point));
    return points;
}

std::string describe(const Json& value) {
    if (value.is_string()) return fmt::format("\"{}\"", shortened(textOf(value)));
    if (value.is_object()) return "an object";
    const auto isNumber = [](const Json& element) { return element.is_number(); };
    const bool isShort = value.size() <= 3 && std::all_of(value.begin(), value.end(), isNumber);
    return value.is_array() && !isShort ? "another array" : value.dump();
}

Json tidy(double number, int decimals) {
    if (std::abs(number) > 1e15) return number;
    const double steps = std::pow(10, decimals);
    const double result = std::round(number * steps) / steps;
    return result == std::trunc(result) ? Json(static_cast<std::int64_t>(result)) : Json(result);
}

Point rounded(Vec2 point, int millimetres) {
    if (!isOnMap(point)) refuse("[{:.0f}, {:.0f}] would be past the edge of the map", point.x, point.z);
    const double steps = 1000.0 / millimetres;
    return toGrid({std::round(point.x * steps) / steps, std::round(point.z * steps) / steps});
}

Json jsonOf(Point point) { return Json::array({tidy(toMetres(point.x), 3), tidy(toMetres(point.z), 3)}); }

Json jsonOf(std::span<const Point> points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(jsonOf(point));
    return list;
}

void setUnlessDefault(Json& object, const char* key, const Json& value, const Json& byDefault) {
    if (object.contains(key) || value != byDefault) object[key] = value;
}

Json& arrayAt(Json& object, const char* key) {
    Json& member = object[key];
    if (member.is_null()) member = Json::array();
    if (!member.is_array()) refuse(R"(the map's "{}" must be an array, but is {})", key, describe(member));
    return member;
}

Json& objectAt(Json& object, const std::string& key) {
    static const std::map<std::string, std::string> shorthands = {
        {"terrain", "preset"}, {"coast", "style"}, {"heightMap", "file"}, {"mask", "file"}};
    Json& member = object[key];
    if (member.is_string() && shorthands.contains(key)) member = Json{{shorthands.at(key), member}};
    if (member.is_null() || (key == "buildGrid" && member.is_boolean())) member = Json::object();
    if (!member.is_object()) refuse(R"(the map's "{}" must be an object, but is {})", key, describe(member));
    return member;
}

std::string nameKey(const Json& name) { return lowerCase(trimmed(textOf(name))); }

Names::Names(const Json::array_t& list, std::initializer_list<const char*> keys) {
    for (const Json& element : list) {
        for (const char* key : keys) taken_.insert(nameKey(memberOf(element, key)));
    }
}

bool Names::has(const std::string& name) const { return taken_.contains(nameKey(name)); }

std::string Names::next(const std::string& stem) { return firstFree(stem, 1); }

std::string Names::nextAfter(const std::string& name) {
    const std::size_t bar = name.rfind('_');
    const std::optional<std::uint16_t> number =
        bar == std::string::npos ? std::nullopt : numberIn<std::uint16_t>(name.substr(bar + 1));
    return number ? firstFree(name.substr(0, bar), *number + 1U) : firstFree(name, 2);
}

std::string Names::firstFree(const std::string& stem, std::size_t number) {
    constexpr std::size_t roomForNumber = 8;
    for (;; ++number) {
        std::string name = fmt::format("{}_{}", startOf(stem, limit::idBytes - roomForNumber), number);
        if (taken_.insert(nameKey(name)).second) return name;
    }
}

}  // namespace baker::editing
