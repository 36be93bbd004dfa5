// The C header as C99, against the shared library. The answers follow from two-towns.json.
#include <landbake/landbake.h>

#include "c_checks.h"

static bool is_beyond(void* limit, landbake_vec2 point) { return point.x > *(double*)limit; }

static void check_contents(const landbake_world* world) {
    landbake_info info;
    OK(landbake_get_info(world, &info, sizeof info));
    CHECK(strlen(info.bake_id) == 32 && info.format_version == 2 && info.island_count == 3 &&
          info.harbor_count == 3);
    CHECK(info.clearance_count == 2 && info.clearances[0] == 16 && info.wander_arrival == 5);
    landbake_island island;
    OK(landbake_get_island(world, 0, &island, sizeof island));
    CHECK(strcmp(island.id, "west") == 0 && island.size == LANDBAKE_SIZE_BIG && island.ring_count == 2 &&
          island.top_height == 8);
    landbake_vec2 points[3] = {{0, 0}, {0, 0}, {7, 7}};
    size_t count = 0;
    OK(landbake_get_ring(world, 0, 1, points, 2, &count));
    CHECK(count == 3 && is_at(points[1], 120, 80) && is_at(points[2], 7, 7));
    landbake_hull hull;
    OK(landbake_get_hull(world, 2, 0, &hull, sizeof hull));
    OK(landbake_get_footprint(world, 2, 0, NULL, 0, &count));
    CHECK(hull.min_y == -10 && hull.max_y == 1.5 && count == 3);
    landbake_anchor anchor;
    OK(landbake_get_anchor(world, 0, 1, &anchor, sizeof anchor));
    CHECK(strcmp(anchor.type, "Lighthouse") == 0 && anchor.position.z == 170 && anchor.edge == 2);
    landbake_harbor harbor;
    OK(landbake_get_harbor(world, 0, &harbor, sizeof harbor));
    OK(landbake_get_turrets(world, 0, points, 3, &count));
    CHECK(harbor.dock.z == 18 && is_at(harbor.spawn, 100, -14) && is_at(points[1], 100, -32));
}

/// A caller with a later header has a longer struct. No header has a shorter one.
static void check_sizes(const landbake_world* world) {
    struct {
        landbake_hull hull;
        double later[64];
    } longer = {{7, 7}, {7}};
    CHECK(landbake_get_hull(world, 2, 0, &longer.hull, sizeof(double)) == LANDBAKE_BAD_ARGUMENT);
    CHECK(longer.hull.min_y == 7);
    longer.later[63] = 7;
    OK(landbake_get_hull(world, 2, 0, &longer.hull, sizeof longer));
    CHECK(longer.hull.max_y == 1.5 && longer.later[63] == 0);
}

static void check_land(const landbake_world* world) {
    uint32_t island = 9;
    CHECK(landbake_contains(world, at(100, 100), &island) == LANDBAKE_NONE && island == 9);
    OK(landbake_contains(world, at(595, 52), &island));
    bool blocked = false;
    OK(landbake_segment_blocked(world, at(-5, 0), at(-5, 9), 6, &blocked));
    CHECK(island == 1 && blocked);
    landbake_hit hit;
    OK(landbake_raycast(world, at(500, -9), at(500, 9), &hit));
    CHECK(is_at(hit.point, 500, 0) && is_at(hit.normal, 0, -1) && hit.distance == 9 && hit.island == 1);
    OK(landbake_shore(world, at(3, 50), &hit));
    CHECK(hit.distance == -3);
}

static void check_routes(const landbake_world* world, landbake_scratch* scratch) {
    landbake_sea_route route;
    const double none = 0;
    const double huge = 99;
    OK(landbake_route(world, scratch, at(-30, 40), at(230, 40), &none, &route));
    CHECK(route.length == 300 && route.clearance == 0 && route.path.count == 4 &&
          is_at(route.path.points[2], 200, 0));
    CHECK(landbake_route(world, scratch, at(-30, 40), at(100, 100), NULL, &route) == LANDBAKE_UNREACHABLE);
    CHECK(route.clearance == 16 && route.path.count == 0);
    CHECK(landbake_route(world, scratch, at(1, 1), at(-9, 0), NULL, &route) == LANDBAKE_START_ON_LAND);
    CHECK(landbake_route(world, scratch, at(-9, 0), at(1, 1), NULL, &route) == LANDBAKE_GOAL_ON_LAND);
    OK(landbake_route(world, scratch, at(-9, 0), at(-8, 0), &huge, &route));
    CHECK(route.clearance == huge);
}

static void check_ships(const landbake_world* world) {
    landbake_steering steering;
    int64_t damage = 0;
    OK(landbake_steer(world, at(50, -9), at(0, 1), &steering));
    OK(landbake_damage(world, 12.5, &damage));
    CHECK(is_at(steering.push, 0, -1.5) && steering.turn == 0.5 && steering.throttle == 0.3 && damage == 13);
    landbake_random random = {1};
    landbake_waypoint waypoint;
    double limit = 1000;
    OK(landbake_wander(world, &random, at(0, -500), at(0, -500), 50, 0, is_beyond, &limit, &waypoint));
    CHECK(waypoint.fallback && random.state != 1);
    OK(landbake_wander(world, &random, at(0, -500), at(0, -500), 50, 0, NULL, NULL, &waypoint));
    bool spent = false;
    OK(landbake_waypoint_spent(world, waypoint.point, waypoint.point, &spent));
    CHECK(!waypoint.fallback && spent);
    landbake_vec2 point;
    OK(landbake_spawn(world, &random, at(100, 0), 10, 20, 5, &point));
    CHECK(point.z <= -5 && point.z >= -20);
}

static void check_harbors(const landbake_world* world, landbake_scratch* scratch) {
    uint32_t harbors[3];
    size_t count = 0;
    OK(landbake_harbors_near(world, scratch, at(500, 190), 200, harbors, 3, &count));
    CHECK(count == 2 && harbors[0] == 1 && harbors[1] == 2);
    OK(landbake_find_harbor(world, "LAGOS", &harbors[2]));
    OK(landbake_safe_zone(world, at(100, -9), &harbors[0]));
    CHECK(harbors[2] == 1 && harbors[0] == 0);
    landbake_vec2 spawn;
    landbake_vec2 cell;
    landbake_random random = {1};
    bool inside = false;
    landbake_path path;
    OK(landbake_city_spawn(world, "Lagos", &spawn));
    OK(landbake_patrol_point(world, &random, 1, &cell));
    OK(landbake_in_patrol(world, 1, cell, &inside));
    OK(landbake_patrol_path(world, scratch, 1, spawn, cell, &path));
    CHECK(inside && is_at(path.points[0], 500, 212) && is_at(path.points[path.count - 1], cell.x, cell.z));
}

static void check_errors(const landbake_world* world) {
    uint32_t index = 0;
    int64_t damage = 0;
    landbake_vec2 point;
    landbake_steering steering;
    landbake_hull hull;
    landbake_random random = {1};
    CHECK(landbake_contains(world, at(1e9, 0), &index) == LANDBAKE_BAD_POINT);
    CHECK(landbake_damage(world, -1, &damage) == LANDBAKE_BAD_AMOUNT);
    CHECK(landbake_steer(world, at(0, 0), at(0, 0), &steering) == LANDBAKE_BAD_HEADING);
    CHECK(landbake_spawn(world, &random, at(0, 0), 2, 1, 0, &point) == LANDBAKE_BAD_RING);
    CHECK(landbake_city_spawn(world, "Rome", &point) == LANDBAKE_UNKNOWN_CITY);
    CHECK(landbake_city_spawn(world, "Dry", &point) == LANDBAKE_NO_SPAWN_POINT);
    CHECK(landbake_contains(NULL, at(0, 0), &index) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_get_hull(world, 2, 1, &hull, sizeof hull) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_patrol_point(world, &random, 3, &point) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_is_error(LANDBAKE_BAD_POINT) && !landbake_is_error(LANDBAKE_UNREACHABLE));
    CHECK(strstr(landbake_describe(LANDBAKE_LFS_POINTER), "LFS") != NULL);

    landbake_world* refused = (landbake_world*)world;
    CHECK(landbake_open("", LANDBAKE_TRUST_VERIFY, &refused) == LANDBAKE_UNREADABLE && refused == NULL);
    CHECK(landbake_open_bytes("{\"islands\": []}", 15, LANDBAKE_TRUST_TRUSTED, &refused) ==
          LANDBAKE_NOT_LAND);
    landbake_close(refused);
}

int main(int argc, char** argv) {
    landbake_world* world = NULL;
    if (argc != 2 || landbake_open(argv[1], LANDBAKE_TRUST_VERIFY, &world) != LANDBAKE_OK)
        return EXIT_FAILURE;
    landbake_scratch* scratch = landbake_scratch_new();
    CHECK(strcmp(landbake_version(), LANDBAKE_VERSION) == 0);
    check_contents(world);
    check_sizes(world);
    check_land(world);
    check_routes(world, scratch);
    check_ships(world);
    check_harbors(world, scratch);
    check_errors(world);
    landbake_scratch_free(scratch);
    landbake_close(world);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
