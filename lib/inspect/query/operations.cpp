#include "inspect/query/operations.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"
#include "inspect/query/feature_operations.hpp"
#include "inspect/query/terrain_operations.hpp"

namespace baker {
namespace {

using landbake::Status;

std::string placeIn(const OrderedJson& pair) {
    return coordinates({pair[0].get<double>(), pair[1].get<double>()});
}
std::string nameIn(const OrderedJson& text) { return printable(text.get<std::string>()); }

OrderedJson pointsToJson(std::span<const Vec2> points) {
    OrderedJson array = OrderedJson::array();
    for (const Vec2 point : points) array.push_back(toJson(point));
    return array;
}

std::string pointsInWords(const OrderedJson& points) {
    std::string lines;
    for (const OrderedJson& point : points) lines += "\n  " + placeIn(point);
    return counted(points.size(), "point") + lines;
}

OrderedJson pointAnswer(const landbake::Result<Vec2>& point) {
    return {{"point", point ? toJson(*point) : OrderedJson()}};
}

std::string pointInWords(const OrderedJson& answer) {
    return answer["point"].is_null() ? "none" : placeIn(answer["point"]);
}

OrderedJson hitToJson(const landbake::Hit& hit) {
    OrderedJson json = {{"distance", hit.distance},
                        {"point", toJson(hit.point)},
                        {"normal", toJson(hit.normal)},
                        {"island", hit.island.isEmpty() ? OrderedJson() : OrderedJson(hit.island.id())}};
    if (!hit.feature.isEmpty()) json["feature"] = hit.feature.id();
    if (hit.obstacle) json["obstacle"] = *hit.obstacle;
    return json;
}

std::string hitInWords(const OrderedJson& hit) {
    const auto distance = hit["distance"].get<double>();
    return fmt::format("the shore of {} is {} away at {}, facing {}{}", nameIn(hit["island"]),
                       metres(std::abs(distance)), placeIn(hit["point"]), placeIn(hit["normal"]),
                       distance < 0 ? "; the point is on land" : "");
}

OrderedJson askContains(const Question& q) {
    const auto island = q.world.contains(q.point("point"));
    return {{"island", island ? OrderedJson(island->id()) : OrderedJson()}};
}

std::string sayContains(const OrderedJson& answer) {
    return answer["island"].is_null() ? "sea" : "land: " + nameIn(answer["island"]);
}

OrderedJson askSegment(const Question& q) {
    const Vec2 from = q.point("from");
    const Vec2 to = q.point("to");
    const std::optional<landbake::Mask> mask = q.mask();
    return {{"blocked", *Question::checked(mask ? q.world.segmentBlocked(*mask, from, to, q.clearance())
                                                : q.world.segmentBlocked(from, to, q.clearance()))}};
}

std::string saySegment(const OrderedJson& answer) { return answer["blocked"] ? "blocked" : "clear"; }

OrderedJson askRaycast(const Question& q) {
    const Vec2 from = q.point("from");
    const Vec2 to = q.point("to");
    const std::optional<landbake::Mask> mask = q.mask();
    const auto hit = Question::checked(mask ? q.world.raycast(*mask, from, to) : q.world.raycast(from, to));
    return {{"hit", hit ? hitToJson(*hit) : OrderedJson()}};
}

std::string sayRaycast(const OrderedJson& answer) {
    const OrderedJson& hit = answer["hit"];
    if (hit.is_null()) return "nothing on the way";
    if (hit["island"].is_null()) {
        const std::string name =
            hit.contains("feature") ? nameIn(hit["feature"]) : "obstacle " + hit["obstacle"].dump();
        return fmt::format("{} is {} away at {}, facing {}", name, metres(hit["distance"]),
                           placeIn(hit["point"]), placeIn(hit["normal"]));
    }
    return hit["distance"] == 0 ? "it starts on " + nameIn(hit["island"]) : hitInWords(hit);
}

OrderedJson askShore(const Question& q) {
    if (const auto hit = Question::checked(q.world.shore(q.point("point")))) return hitToJson(*hit);
    return {{"distance", nullptr}, {"point", nullptr}, {"normal", nullptr}, {"island", nullptr}};
}

std::string sayShore(const OrderedJson& answer) {
    return answer["island"].is_null() ? "the sea has no shore" : hitInWords(answer);
}

OrderedJson courseToJson(const landbake::Course& course) {
    OrderedJson json = {{"points", pointsToJson(course.points)},
                        {"length", course.length},
                        {"clearance", course.clearance},
                        {"width", std::isinf(course.width) ? OrderedJson() : OrderedJson(course.width)},
                        {"cost", course.cost}};
    if (course.endsShort) json["nearest"] = true;
    return json;
}

OrderedJson askRoute(const Question& q) {
    const landbake::RouteEnd from = q.routeEnd("from");
    const auto asked = q.has("clearance") ? std::optional(q.clearance()) : std::nullopt;
    const landbake::RouteEnd to = q.routeEnd("to");
    const auto [route, status] = Question::checked(q.world.route(
        q.scratch,
        {.from = from, .to = to, .clearance = asked, .mask = q.mask(), .nearest = q.flag("nearest")}));
    if (status == Status::Ok) return courseToJson(route);
    const char* reason = "unreachable";
    if (status != Status::Unreachable)
        reason = status == Status::StartOnLand ? "start-on-land" : "goal-on-land";
    return {{"points", nullptr}, {"reason", reason}, {"clearance", route.clearance}};
}

std::string sayRoute(const OrderedJson& answer) {
    const std::string clearance = metres(answer["clearance"]);
    if (answer["points"].is_null())
        return fmt::format("no route ({}) at a clearance of {}", nameIn(answer["reason"]), clearance);
    const std::string length = metres(answer["length"]);
    std::string text = fmt::format("{} at a clearance of {}", length, clearance);
    if (const std::string cost = metres(answer["cost"]); cost != length)
        text += ", costing as much as " + cost;
    if (!answer["width"].is_null())
        text += fmt::format(", {} wide at its narrowest", metres(answer["width"]));
    if (answer.contains("nearest")) text += ", ending as near to the goal as it can";
    return text + ", through " + pointsInWords(answer["points"]);
}

OrderedJson askSteer(const Question& q) {
    const Vec2 position = q.point("position");
    const Vec2 heading = q.pair("heading");
    const std::optional<landbake::Mask> mask = q.mask();
    const auto [push, turn, throttle] =
        *Question::checked(mask ? q.world.steer(*mask, position, heading) : q.world.steer(position, heading));
    return {{"push", toJson(push)}, {"turn", turn}, {"throttle", throttle}};
}

std::string saySteer(const OrderedJson& answer) {
    const auto turn = answer["turn"].get<double>();
    return fmt::format(
        "push {}, {}, throttle {}", placeIn(answer["push"]),
        turn == 0 ? "no turn"
                  : fmt::format("turn {:.3g} to the {}", std::abs(turn), turn > 0 ? "right" : "left"),
        answer["throttle"].get<double>());
}

OrderedJson askDamage(const Question& q) {
    const auto [damage, faction] = *Question::checked(q.world.damage(q.amount("speed")));
    return {{"damage", damage}, {"faction", faction}};
}

std::string sayDamage(const OrderedJson& answer) {
    return fmt::format("{} damage from {}", answer["damage"].get<std::int64_t>(), nameIn(answer["faction"]));
}

OrderedJson askWander(const Question& q) {
    landbake::Random random = q.random();
    const Vec2 position = q.point("position");
    const Vec2 center = q.point("center");
    const double radius = q.amount("radius");
    const std::optional<landbake::Mask> mask = q.mask();
    const auto waypoint =
        Question::checked(mask ? q.world.wander(random, *mask, position, center, radius, q.clearance())
                               : q.world.wander(random, position, center, radius, q.clearance()));
    return {{"point", toJson(waypoint->point)}, {"fallback", waypoint->fallback}};
}

std::string sayWander(const OrderedJson& answer) {
    return placeIn(answer["point"]) +
           (answer["fallback"] ? "; every draw was blocked, and this is the best place in sight" : "");
}

OrderedJson askSpawn(const Question& q) {
    landbake::Random random = q.random();
    const Vec2 center = q.point("center");
    const double least = q.amount("minRadius");
    const double most = q.amount("maxRadius");
    const std::optional<landbake::Mask> mask = q.mask();
    return pointAnswer(
        Question::checked(mask ? q.world.spawn(random, *mask, center, least, most, q.clearance())
                               : q.world.spawn(random, center, least, most, q.clearance())));
}

OrderedJson askPatrolPoint(const Question& q) {
    landbake::Random random = q.random();
    return pointAnswer(q.world.patrolPoint(random, q.harbor("city")));
}

OrderedJson askInPatrol(const Question& q) {
    return {{"inside", *Question::checked(q.world.inPatrol(q.harbor("city"), q.point("point")))}};
}

std::string sayInPatrol(const OrderedJson& answer) {
    return answer["inside"] ? "inside the patrol grid" : "outside the patrol grid";
}

OrderedJson askPatrolPath(const Question& q) {
    const Vec2 from = q.point("from");
    const auto path = Question::checked(q.world.patrolPath(q.scratch, q.harbor("city"), from, q.point("to")));
    return {{"points", path ? pointsToJson(*path) : OrderedJson()}};
}

std::string sayPatrolPath(const OrderedJson& answer) {
    return answer["points"].is_null() ? "no path: an end is outside the patrol grid"
                                      : pointsInWords(answer["points"]);
}

OrderedJson askHarbors(const Question& q) {
    const Vec2 point = q.point("point");
    const auto near = Question::checked(q.world.harborsNear(q.scratch, point, q.amount("range")));
    OrderedJson cities = OrderedJson::array();
    for (const landbake::Harbor harbor : *near) cities.push_back(harbor.cityId());
    const auto zone = q.world.safeZone(point);
    return {{"cities", cities}, {"safeZone", zone ? OrderedJson(zone->cityId()) : OrderedJson()}};
}

std::string sayHarbors(const OrderedJson& answer) {
    std::string text = answer["safeZone"].is_null() ? "in no safe zone"
                                                    : "in the safe zone of " + nameIn(answer["safeZone"]);
    text += fmt::format(", with {} in range", counted(answer["cities"].size(), "harbour"));
    for (const OrderedJson& city : answer["cities"]) text += "\n  " + nameIn(city);
    return text;
}

std::vector<Operation> allOperations() {
    std::vector<Operation> all = {
        {"contains", {"point"}, askContains, sayContains},
        {"segment", {"from", "to", "clearance", "open", "avoidHazards", "obstacles"}, askSegment, saySegment},
        {"raycast", {"from", "to", "open", "avoidHazards", "obstacles"}, askRaycast, sayRaycast},
        {"shore", {"point"}, askShore, sayShore},
        {"route",
         {"from", "to", "clearance", "open", "avoidHazards", "obstacles", "nearest"},
         askRoute,
         sayRoute},
        {"steer", {"position", "heading", "open", "avoidHazards", "obstacles"}, askSteer, saySteer},
        {"damage", {"speed"}, askDamage, sayDamage},
        {"wander",
         {"position", "center", "radius", "seed", "clearance", "open", "avoidHazards", "obstacles"},
         askWander,
         sayWander},
        {"spawn",
         {"center", "minRadius", "maxRadius", "seed", "clearance", "open", "avoidHazards", "obstacles"},
         askSpawn,
         pointInWords},
        {"patrol", {"city", "seed"}, askPatrolPoint, pointInWords},
        {"patrol", {"city", "point"}, askInPatrol, sayInPatrol},
        {"patrol", {"city", "from", "to"}, askPatrolPath, sayPatrolPath},
        {"harbors", {"point", "range"}, askHarbors, sayHarbors},
    };
    std::ranges::move(terrainOperations(), std::back_inserter(all));
    std::ranges::move(featureOperations(), std::back_inserter(all));
    return all;
}

}  // namespace

std::span<const Operation> operations() {
    static const std::vector<Operation> all = allOperations();
    return all;
}

}  // namespace baker
