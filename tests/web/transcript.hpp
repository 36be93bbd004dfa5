// Prints calls and their answers as JSON, in the forms that the web package has for them.
#pragma once

#include <cmath>
#include <cstdio>

#include <nlohmann/json.hpp>

#include <landbake/fleet.hpp>
#include <landbake/game.hpp>

using Json = nlohmann::json;

namespace landbake {

inline Json textOrNull(std::string_view text) { return text.empty() ? Json() : Json(text); }

/// Stands for the object at an index of one of the world's lists.
inline Json itemOf(const char* list, std::size_t index) { return {{"list", list}, {"index", index}}; }

inline Json itemsOf(const char* list, std::span<const std::uint32_t> indices) {
    Json items = Json::array();
    for (const std::uint32_t index : indices) items.push_back(itemOf(list, index));
    return items;
}

/// A hit of a query that was given obstacles.
struct HitAmong {
    Hit hit;
};

template <class List>
Json arrayOf(const List& list) {
    Json items = Json::array();
    for (const auto& item : list) items.push_back(item);
    return items;
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec2, x, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GridCell, x, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Steering, push, turn, throttle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Waypoint, point, fallback)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MoverPose, position, velocity)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MapPlace, map, position, forward)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Building, type, cell, rotation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Placement, building, position, forward)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BlockedCell, cell, obstacle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CellFacts, center, slope, obstacle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShipSpec, radius, length, beam, speed, acceleration, braking, turnRadius,
                                   canGoAstern)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShipState, position, heading, velocity, rudder, throttle, activity)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShipEvent, ship, news)

inline void to_json(Json& json, Island it) { json = it.isEmpty() ? Json() : itemOf("islands", it.index()); }
inline void to_json(Json& json, Feature it) { json = it.isEmpty() ? Json() : itemOf("features", it.index()); }
inline void to_json(Json& json, Harbor it) { json = itemOf("harbors", it.index()); }
inline void to_json(Json& json, Region it) { json = itemOf("regions", it.index()); }
inline void to_json(Json& json, const Damage& it) { json = it.damage; }

inline void to_json(Json& json, const Hit& it) {
    json = {{"point", it.point},
            {"normal", it.normal},
            {"distance", it.distance},
            {"island", it.island},
            {"feature", it.feature}};
}
inline void to_json(Json& json, const HitAmong& it) {
    json = it.hit;
    json["obstacle"] = it.hit.obstacle ? Json(*it.hit.obstacle) : Json();
}
inline void to_json(Json& json, const Ground& it) {
    json = {{"point", it.point}, {"normal", it.normal}, {"material", it.material}, {"island", it.island}};
}
inline void to_json(Json& json, const Mask& it) {
    json = {{"passages", arrayOf(it.passages)}, {"avoidHazards", it.avoidHazards}};
}
inline void to_json(Json& json, const StreamingPlan& it) {
    json = {{"load", itemsOf("regions", it.load)},
            {"drop", itemsOf("regions", it.drop)},
            {"portals", itemsOf("features", it.portals)}};
}
inline void to_json(Json& json, const Verdict& it) {
    json = {{"fit", it.fit}, {"obstacles", it.obstacles}, {"cells", arrayOf(it.cells)}};
}
inline void to_json(Json& json, const Walk& it) {
    json = {{"points", arrayOf(it.points)}, {"length", it.length}};
}
inline void to_json(Json& json, const CellSet& it) {
    json = Json::array();
    it.forEach([&](GridCell cell) { json.push_back(cell); });
}
inline void to_json(Json& json, const Hull& it) {
    json = {{"footprint", arrayOf(it.footprint())}, {"minY", it.minY()}, {"maxY", it.maxY()}};
}
inline void to_json(Json& json, const Anchor& it) {
    json = {{"type", it.type()},
            {"position", it.position()},
            {"forward", it.forward()},
            {"edge", it.edge()},
            {"properties", textOrNull(it.properties())}};
}
inline void to_json(Json& json, const Event& it) {
    json = {{"kind", it.kind},         {"map", it.map},
            {"id", textOrNull(it.id)}, {"name", textOrNull(it.name)},
            {"amount", it.amount},     {"position", it.position}};
}

template <class T>
Json answerOf(const Result<T>& result) {
    if (isError(result.status)) return {{"error", result.status}};
    return result.status == Status::Ok ? Json(result.value) : Json();
}

inline Json answerOf(const Result<Route>& route) {
    if (isError(route.status)) return {{"error", route.status}};
    return {{"status", route.status},
            {"path", arrayOf(route->points)},
            {"length", route->length},
            {"clearance", route->clearance}};
}

inline Json answerOf(const Result<Course>& course) {
    Json answer = answerOf(Result<Route>{course.value, course.status});
    if (isError(course.status)) return answer;
    answer["cost"] = course->cost;
    answer["width"] = std::isinf(course->width) ? Json("Infinity") : Json(course->width);
    answer["endsShort"] = course->endsShort;
    return answer;
}

/// For a call that gives nothing.
inline Json answerOf(Status status) { return isError(status) ? Json{{"error", status}} : Json(); }

template <class T>
Json answerOf(const T& value) {
    return value;
}

/// One line: what a method of an object gave for these arguments, or what a property is.
template <class Answer, class... Arguments>
void tell(const Answer& answer, const Json& object, const char* member, const Arguments&... arguments) {
    std::puts(
        Json::array({object, member, Json::array({Json(arguments)...}), answerOf(answer)}).dump().c_str());
}

}  // namespace landbake
