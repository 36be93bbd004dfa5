// An edit that is being made, and the members that it was asked for with.
#pragma once

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/plane.hpp"
#include "source/edit/operations.hpp"

namespace baker::editing {

template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> reason, Values&&... values) {
    throw EditRefused(fmt::format(reason, std::forward<Values>(values)...));
}

/// The members of an edit, or of one of its parts. One that is missing or of the wrong type is refused.
class Request {
public:
    explicit Request(const Json& members);

    bool has(const char* key) const;
    /// Also true for a null.
    bool mentions(const char* key) const { return members_.contains(key); }
    /// Null when it is missing.
    const Json& operator[](const char* key) const;

    double number(const char* key, Interval range) const;
    double numberOr(double fallback, const char* key, Interval range) const;
    /// A whole number below `count`.
    std::size_t index(const char* key, std::size_t count) const;
    std::string text(const char* key) const;
    /// To the millimetre, as a map's points are.
    Point point(const char* key) const;
    /// To the centimetre, unless it is in whole millimetres, as one is that has snapped to a vertex.
    Point tidyPoint(const char* key) const;
    /// Metres along x and z, which may be as many as the map is wide. It is rounded as `tidyPoint` is.
    Vec2 shift(const char* key) const;
    std::vector<Point> points(const char* key, std::size_t fewest) const;
    /// An array that is not empty.
    const Json& list(const char* key) const;

private:
    [[noreturn]] void refuseMember(const char* key, std::string_view expected) const;

    const Json& members_;
};

struct Edit {
    Json& document;
    Request request;
    EditOutcome outcome;

    template <class... Values>
    void remark(fmt::format_string<Values...> text, Values&&... values) {
        outcome.remarks.push_back(fmt::format(text, std::forward<Values>(values)...));
    }
};

// The operations.
void setValue(Edit& edit);
void addThing(Edit& edit);
void removeThings(Edit& edit);
void transformThings(Edit& edit);
void copyThings(Edit& edit);
void moveVertices(Edit& edit);
void insertVertex(Edit& edit);
void removeVertices(Edit& edit);
void joinIslands(Edit& edit);
void cutIslands(Edit& edit);
void cutLagoon(Edit& edit);
void roughenIslands(Edit& edit);
void moveHarbor(Edit& edit);
void linkFeatures(Edit& edit);

}  // namespace baker::editing
