#include "source/edit/operations/edit.hpp"

#include "source/edit/operations/values.hpp"

namespace baker::editing {

Request::Request(const Json& members) : members_(members) {
    if (!members.is_object()) refuse("an edit and its parts are objects, but one is {}", describe(members));
}

bool Request::has(const char* key) const { return !(*this)[key].is_null(); }

const Json& Request::operator[](const char* key) const { return memberOf(members_, key); }

void Request::refuseMember(const char* key, std::string_view expected) const {
    if (!has(key)) refuse(R"(this edit needs "{}", which is {})", key, expected);
    refuse(R"("{}" must be {}, but is {})", key, expected, describe((*this)[key]));
}

double Request::number(const char* key, Interval range) const {
    const Json& value = (*this)[key];
    if (!value.is_number() || !range.has(value))
        refuseMember(key, fmt::format("a number from {} to {}", range.least, range.most));
    return value;
}

double Request::numberOr(double fallback, const char* key, Interval range) const {
    return has(key) ? number(key, range) : fallback;
}

std::size_t Request::index(const char* key, std::size_t count) const {
    const Json& value = (*this)[key];
    if (!isWhole(value) || !Interval{0, static_cast<double>(count) - 1}.has(value))
        refuseMember(key, fmt::format("a whole number from 0 and below {}", count));
    return value;
}

std::string Request::text(const char* key) const {
    if (textOf((*this)[key]).empty()) refuseMember(key, "a text");
    return (*this)[key];
}

Point Request::point(const char* key) const {
    if (!isPointOnMap((*this)[key])) refuseMember(key, "a point on the map, [x, z]");
    return toPoint((*this)[key]);
}

Point Request::tidyPoint(const char* key) const {
    const Point given = point(key);
    return jsonOf(given) == (*this)[key] ? given : rounded(toMetres(given));
}

Vec2 Request::shift(const char* key) const {
    const Json& pair = (*this)[key];
    if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
        refuseMember(key, "two numbers, [dx, dz]");
    const bool isExact = tidy(pair[0], 3) == pair[0] && tidy(pair[1], 3) == pair[1];
    return {tidy(pair[0], isExact ? 3 : 2), tidy(pair[1], isExact ? 3 : 2)};
}

std::vector<Point> Request::points(const char* key, std::size_t fewest) const {
    std::optional<std::vector<Point>> read = pointsIn((*this)[key]);
    if (!read || read->size() < fewest)
        refuseMember(key, fmt::format("an array of at least {} points on the map", fewest));
    return std::move(*read);
}

const Json& Request::list(const char* key) const {
    if (elementsOf(members_, key).empty()) refuseMember(key, "an array that is not empty");
    return (*this)[key];
}

}  // namespace baker::editing
