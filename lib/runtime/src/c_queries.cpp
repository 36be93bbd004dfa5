// SPDX-License-Identifier: MIT
#include <landbake/detail/c_types.hpp>

using namespace landbake;
using namespace landbake::detail;

namespace {

/// Lends the caller's generator to a query.
template <class Query, class Out>
landbake_status draw(landbake_random* random, Out* out, Query query) {
    if (!given(random, out)) return LANDBAKE_BAD_ARGUMENT;
    Random generator{random->state};
    const landbake_status status = deliver(query(generator), out);
    random->state = generator.state;
    return status;
}

auto testOf(landbake_point_test test, void* context) {
    return [test, context](Vec2 point) { return !given(test) || test(context, toC(point)); };
}

bool isMask(const landbake_mask* mask) { return given(mask) && (mask->count == 0 || given(mask->passages)); }

}  // namespace

landbake_status landbake_contains(const landbake_world* world, landbake_vec2 point, uint32_t* island) {
    if (!given(world, island)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->contains(fromC(point)), island);
}

landbake_status landbake_segment_blocked(const landbake_world* world, landbake_vec2 from, landbake_vec2 to,
                                         double clearance, bool* blocked) {
    if (!given(world, blocked)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->segmentBlocked(fromC(from), fromC(to), clearance), blocked);
}

landbake_status landbake_raycast(const landbake_world* world, landbake_vec2 from, landbake_vec2 to,
                                 landbake_hit* hit) {
    if (!given(world, hit)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->raycast(fromC(from), fromC(to)), hit);
}

landbake_status landbake_shore(const landbake_world* world, landbake_vec2 point, landbake_hit* hit) {
    if (!given(world, hit)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->shore(fromC(point)), hit);
}

landbake_status landbake_route(const landbake_world* world, landbake_scratch* scratch, landbake_vec2 from,
                               landbake_vec2 to, const double* clearance, landbake_sea_route* route) {
    if (!given(world, scratch, route)) return LANDBAKE_BAD_ARGUMENT;
    const Result<Route> found = world->route(*scratch, fromC(from), fromC(to), optionalOf(clearance));
    *route = toC(*found);
    return toC(found.status);
}

landbake_status landbake_steer(const landbake_world* world, landbake_vec2 position, landbake_vec2 heading,
                               landbake_steering* steering) {
    if (!given(world, steering)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->steer(fromC(position), fromC(heading)), steering);
}

landbake_status landbake_damage(const landbake_world* world, double speed, int64_t* damage) {
    if (!given(world, damage)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->damage(speed), damage);
}

landbake_status landbake_wander(const landbake_world* world, landbake_random* random, landbake_vec2 position,
                                landbake_vec2 center, double radius, double clearance,
                                landbake_point_test test, void* context, landbake_waypoint* waypoint) {
    if (!given(world)) return LANDBAKE_BAD_ARGUMENT;
    return draw(random, waypoint, [&](Random& generator) {
        return world->wander(generator, fromC(position), fromC(center), radius, clearance,
                             testOf(test, context));
    });
}

landbake_status landbake_waypoint_spent(const landbake_world* world, landbake_vec2 position,
                                        landbake_vec2 waypoint, bool* spent) {
    if (!given(world, spent)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->waypointSpent(fromC(position), fromC(waypoint)), spent);
}

landbake_status landbake_spawn(const landbake_world* world, landbake_random* random, landbake_vec2 center,
                               double min_radius, double max_radius, double clearance, landbake_vec2* point) {
    if (!given(world)) return LANDBAKE_BAD_ARGUMENT;
    return draw(random, point, [&](Random& generator) {
        return world->spawn(generator, fromC(center), min_radius, max_radius, clearance);
    });
}

landbake_status landbake_find_harbor(const landbake_world* world, const char* city_id, uint32_t* harbor) {
    if (!given(world, city_id, harbor)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->harbor(city_id), harbor);
}

landbake_status landbake_city_spawn(const landbake_world* world, const char* city_id, landbake_vec2* point) {
    if (!given(world, city_id, point)) return LANDBAKE_BAD_ARGUMENT;
    const Result<Harbor> harbor = world->harbor(city_id);
    if (!harbor) return toC(harbor.status);
    if (!harbor->spawn()) return LANDBAKE_NO_SPAWN_POINT;
    *point = toC(*harbor->spawn());
    return LANDBAKE_OK;
}

landbake_status landbake_harbors_near(const landbake_world* world, landbake_scratch* scratch,
                                      landbake_vec2 point, double range, uint32_t* harbors, size_t capacity,
                                      size_t* count) {
    if (!given(world, scratch)) return LANDBAKE_BAD_ARGUMENT;
    const Result<std::span<const Harbor>> found = world->harborsNear(*scratch, fromC(point), range);
    return found ? copyOut(*found, harbors, capacity, count) : toC(found.status);
}

landbake_status landbake_safe_zone(const landbake_world* world, landbake_vec2 point, uint32_t* harbor) {
    if (!given(world, harbor)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->safeZone(fromC(point)), harbor);
}

landbake_status landbake_patrol_point(const landbake_world* world, landbake_random* random, uint32_t harbor,
                                      landbake_vec2* point) {
    if (!hasHarbor(world, harbor)) return LANDBAKE_BAD_ARGUMENT;
    return draw(random, point,
                [&](Random& generator) { return world->patrolPoint(generator, world->harbors()[harbor]); });
}

landbake_status landbake_in_patrol(const landbake_world* world, uint32_t harbor, landbake_vec2 point,
                                   bool* inside) {
    if (!hasHarbor(world, harbor) || !given(inside)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->inPatrol(world->harbors()[harbor], fromC(point)), inside);
}

landbake_status landbake_patrol_path(const landbake_world* world, landbake_scratch* scratch, uint32_t harbor,
                                     landbake_vec2 from, landbake_vec2 to, landbake_path* path) {
    if (!hasHarbor(world, harbor) || !given(scratch, path)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->patrolPath(*scratch, world->harbors()[harbor], fromC(from), fromC(to)), path);
}

landbake_status landbake_masked_segment_blocked(const landbake_world* world, const landbake_mask* mask,
                                                landbake_vec2 from, landbake_vec2 to, double clearance,
                                                bool* blocked) {
    return given(world, blocked) && isMask(mask)
               ? deliver(world->segmentBlocked(fromC(*mask), fromC(from), fromC(to), clearance), blocked)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_masked_raycast(const landbake_world* world, const landbake_mask* mask,
                                        landbake_vec2 from, landbake_vec2 to, landbake_hit* hit) {
    return given(world, hit) && isMask(mask)
               ? deliver(world->raycast(fromC(*mask), fromC(from), fromC(to)), hit)
               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_masked_route(const landbake_world* world, landbake_scratch* scratch,
                                      const landbake_mask* mask, landbake_vec2 from, landbake_vec2 to,
                                      const double* clearance, landbake_sea_route* route) {
    if (!given(world, scratch, route) || !isMask(mask)) return LANDBAKE_BAD_ARGUMENT;
    const Result<Route> found =
        world->route(*scratch, fromC(*mask), fromC(from), fromC(to), optionalOf(clearance));
    *route = toC(*found);
    return toC(found.status);
}

landbake_status landbake_masked_steer(const landbake_world* world, const landbake_mask* mask,
                                      landbake_vec2 position, landbake_vec2 heading,
                                      landbake_steering* steering) {
    if (!given(world, steering) || !isMask(mask)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->steer(fromC(*mask), fromC(position), fromC(heading)), steering);
}

landbake_status landbake_masked_wander(const landbake_world* world, landbake_random* random,
                                       const landbake_mask* mask, landbake_vec2 position,
                                       landbake_vec2 center, double radius, double clearance,
                                       landbake_point_test test, void* context, landbake_waypoint* waypoint) {
    if (!given(world) || !isMask(mask)) return LANDBAKE_BAD_ARGUMENT;
    return draw(random, waypoint, [&](Random& generator) {
        return world->wander(generator, fromC(*mask), fromC(position), fromC(center), radius, clearance,
                             testOf(test, context));
    });
}

landbake_status landbake_masked_waypoint_spent(const landbake_world* world, const landbake_mask* mask,
                                               landbake_vec2 position, landbake_vec2 waypoint, bool* spent) {
    if (!given(world, spent) || !isMask(mask)) return LANDBAKE_BAD_ARGUMENT;
    return deliver(world->waypointSpent(fromC(*mask), fromC(position), fromC(waypoint)), spent);
}

landbake_status landbake_masked_spawn(const landbake_world* world, landbake_random* random,
                                      const landbake_mask* mask, landbake_vec2 center, double min_radius,
                                      double max_radius, double clearance, landbake_vec2* point) {
    if (!given(world) || !isMask(mask)) return LANDBAKE_BAD_ARGUMENT;
    return draw(random, point, [&](Random& generator) {
        return world->spawn(generator, fromC(*mask), fromC(center), min_radius, max_radius, clearance);
    });
}
