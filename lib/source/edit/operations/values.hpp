// Reads a document whose values may be wrong, and writes tidy ones.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <set>

#include "source/reader/field.hpp"

namespace baker::editing {

/// Null for a member that is missing, and for anything but an object.
const Json& memberOf(const Json& object, std::string_view key);
/// None for a member that is no array.
const Json::array_t& elementsOf(const Json& object, std::string_view key);
/// Empty for anything but a string.
std::string textOf(const Json& value);
double numberOr(double fallback, const Json& value);
bool isWhole(const Json& value);
/// Nothing unless it is an array of sound points.
std::optional<std::vector<Point>> pointsIn(const Json& value);

/// A value, for a message: itself if it is simple, and else its type.
std::string describe(const Json& value);

/// Rounded to `decimals` places, and an integer where that is whole.
Json tidy(double number, int decimals = 2);
/// The nearest point in whole centimetres, or in steps of `millimetres`. Refuses one that is off the map.
Point rounded(Vec2 point, int millimetres = 10);
Json jsonOf(Point point);
Json jsonOf(std::span<const Point> points);

/// Sets a member, unless it is absent and the value is its default.
void setUnlessDefault(Json& object, const char* key, const Json& value, const Json& byDefault);
/// The member, which is made if it is missing. Refuses one of another type.
Json& arrayAt(Json& object, const char* key);
/// The member as an object: `"terrain": "hills"` becomes `{"preset": "hills"}`, and a missing one is made.
Json& objectAt(Json& object, const std::string& key);

/// A flag, signal or id, in the form in which two are compared.
std::string nameKey(const Json& name);

/// The names that are taken, whatever their letter case.
class Names {
public:
    /// Those that the elements of a list have as these members.
    Names(const Json::array_t& list, std::initializer_list<const char*> keys);

    bool has(const std::string& name) const;
    /// The first that is free of `stem_1`, `stem_2` and so on. It is then taken.
    std::string next(const std::string& stem);
    /// The same for a copy of something: `reef_3` gives `reef_4`, and `tortuga` gives `tortuga_2`.
    std::string nextAfter(const std::string& name);

private:
    std::string firstFree(const std::string& stem, std::size_t number);

    std::set<std::string> taken_;
};

}  // namespace baker::editing
