// Obstacles, courses and searches in C. The argument is strait.land: its strait is 40 m wide, along z = 0
// from x = -50 to 50, and a boom lies across that line at x = 400.
#include <landbake/landbake_routes.h>

#include <math.h>

#include "../v1/c_checks.h"

static const landbake_vec2 west = {-200, 0}, east = {200, 0}, inland = {0, 30};
static const landbake_vec2 strait[] = {{-50, -30}, {50, -30}, {50, 30}, {-50, 30}};
static const landbake_mask new_game = {NULL, 0, false};

static landbake_world* world;
static landbake_scratch* scratch;
static landbake_sea_obstacles* obstacles;

static bool is_near(double a, double b) { return fabs(a - b) < 0.01; }

static landbake_course course_to(landbake_vec2 goal, double clearance, bool nearest) {
    landbake_course course;
    OK(landbake_find_course(world, scratch, west, goal, &clearance, nearest, NULL, obstacles, true, &course,
                            sizeof course));
    return course;
}

static uint32_t obstacle_count(void) {
    uint32_t count = 99;
    OK(landbake_sea_obstacles_count(obstacles, &count));
    return count;
}

static bool is_strait_blocked(void) {
    bool blocked = false;
    OK(landbake_segment_blocked_among(world, &new_game, obstacles, west, east, 0, &blocked));
    return blocked;
}

static void check_clearances(void) {
    landbake_course course = course_to(east, 19, false);
    CHECK(course.path.count == 2 && course.length == 400 && course.cost == 400 && course.clearance == 19);
    CHECK(is_near(course.width, 40) && !course.ends_short);
    CHECK(course_to(east, 21, false).length > 600);
    OK(landbake_find_course(world, scratch, west, east, NULL, false, NULL, NULL, false, &course,
                            sizeof course));
    CHECK(course.clearance == 5 && isinf(course.width));
}

static void check_nearest(void) {
    landbake_course course = course_to(inland, 3, true);
    const landbake_vec2 end = course.path.points[course.path.count - 1];
    CHECK(course.ends_short && is_near(end.x, 0) && end.z <= 17 && end.z > 16.9);
    CHECK(landbake_find_course(world, scratch, west, inland, NULL, false, NULL, NULL, true, &course,
                               sizeof course) == LANDBAKE_GOAL_ON_LAND);
    CHECK(course.path.count == 0 && !course.ends_short);
}

static void check_obstacles(void) {
    landbake_sea_hit hit;
    OK(landbake_sea_obstacles_put_circle(obstacles, 7, at(0, 0), 25, 0));
    CHECK(is_strait_blocked() && course_to(east, 5, false).length > 600);
    OK(landbake_raycast_among(world, &new_game, obstacles, west, east, &hit, sizeof hit));
    CHECK(hit.obstacle == 7 && is_near(hit.point.x, -25) && hit.island == LANDBAKE_NO_INDEX);
    OK(landbake_raycast_among(world, &new_game, obstacles, east, at(500, 0), &hit, sizeof hit));
    CHECK(hit.obstacle == LANDBAKE_NO_INDEX && hit.feature == 2);

    OK(landbake_sea_obstacles_put_circle(obstacles, 7, at(0, 500), 25, 0));
    CHECK(!is_strait_blocked() && obstacle_count() == 1);
    OK(landbake_sea_obstacles_put_polygon(obstacles, 8, strait, 4, 0));
    CHECK(is_strait_blocked() && obstacle_count() == 2);
    OK(landbake_sea_obstacles_remove(obstacles, 8));
    CHECK(!is_strait_blocked() && landbake_sea_obstacles_remove(obstacles, 8) == LANDBAKE_NONE);
    OK(landbake_sea_obstacles_clear(obstacles));
    CHECK(obstacle_count() == 0);
}

static void check_costs(void) {
    OK(landbake_sea_obstacles_put_polygon(obstacles, 1, strait, 4, 1.5));
    const landbake_course through = course_to(east, 5, false);
    CHECK(!is_strait_blocked() && is_near(through.length, 400) && is_near(through.cost, 450));
    OK(landbake_sea_obstacles_put_polygon(obstacles, 1, strait, 4, 50));
    CHECK(course_to(east, 5, false).length > 600);
    OK(landbake_sea_obstacles_clear(obstacles));
}

static void check_feature_cost(void) {
    landbake_feature feature;
    OK(landbake_get_feature(world, 1, &feature, sizeof feature));
    CHECK(feature.cost == 4);
    // As a program asks whose header has no cost.
    feature.cost = -1;
    OK(landbake_get_feature(world, 1, &feature, offsetof(landbake_feature, cost)));
    CHECK(feature.cost == -1 && feature.radius == 40);
}

static void check_slices(void) {
    landbake_route_search* search = NULL;
    landbake_course sliced;
    OK(landbake_route_search_create(world, NULL, &search));
    CHECK(landbake_route_search_advance(search, 1, &sliced, sizeof sliced) == LANDBAKE_NOT_STARTED);
    OK(landbake_sea_obstacles_put_circle(obstacles, 7, at(0, 0), 25, 0));
    const landbake_course whole = course_to(east, 5, false);
    OK(landbake_route_search_begin(search, west, east, NULL, false, NULL, obstacles, true));
    OK(landbake_sea_obstacles_clear(obstacles));

    int slices = 1;
    while (landbake_route_search_advance(search, 1, &sliced, sizeof sliced) == LANDBAKE_SEARCHING) ++slices;
    CHECK(slices > 2 && sliced.length == whole.length && sliced.width == whole.width);
    CHECK(sliced.path.count == whole.path.count &&
          memcmp(sliced.path.points, whole.path.points, whole.path.count * sizeof(landbake_vec2)) == 0);
    landbake_route_search_free(search);
}

static void check_budget(void) {
    const uint32_t most_bytes = 64;
    landbake_route_search* search = NULL;
    OK(landbake_route_search_create(world, &most_bytes, &search));
    CHECK(landbake_route_search_begin(search, west, east, NULL, false, NULL, NULL, true) ==
          LANDBAKE_OVER_BUDGET);
    landbake_route_search_free(search);
}

static void check_faults(void) {
    const landbake_mask torn = {NULL, 3, false};
    landbake_course course;
    bool blocked = false;
    CHECK(landbake_sea_obstacles_put_circle(obstacles, LANDBAKE_NO_INDEX, west, 1, 0) ==
          LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_sea_obstacles_put_circle(obstacles, 1, west, 1, 0.01) == LANDBAKE_BAD_COST);
    CHECK(landbake_sea_obstacles_put_polygon(obstacles, 1, strait, 2, 0) == LANDBAKE_BAD_POLYGON);
    CHECK(landbake_sea_obstacles_put_polygon(obstacles, 1, NULL, 3, 0) == LANDBAKE_BAD_ARGUMENT);
    CHECK(obstacle_count() == 0);
    CHECK(landbake_segment_blocked_among(world, &new_game, NULL, west, east, 0, &blocked) ==
          LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_find_course(world, scratch, west, east, NULL, false, &torn, NULL, true, &course,
                               sizeof course) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_find_course(world, scratch, west, east, NULL, false, NULL, NULL, true, &course, 8) ==
          LANDBAKE_BAD_ARGUMENT);
}

int main(int argc, char** argv) {
    if (argc != 2 || landbake_open(argv[1], LANDBAKE_TRUST_VERIFY, &world) != LANDBAKE_OK)
        return EXIT_FAILURE;
    scratch = landbake_scratch_new();
    OK(landbake_sea_obstacles_create(&obstacles));
    check_clearances();
    check_nearest();
    check_obstacles();
    check_costs();
    check_feature_cost();
    check_slices();
    check_budget();
    check_faults();
    landbake_sea_obstacles_free(obstacles);
    landbake_scratch_free(scratch);
    landbake_close(world);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
