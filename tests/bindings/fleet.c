// A fleet in C. The argument is ports.land: its strait is 80 m wide, along z = 0 from x = -50 to 50, and a
// boom lies across that line at x = 400.
#include <landbake/landbake_fleet.h>

#include <math.h>

#include "../v1/c_checks.h"

static const landbake_ship_spec cutter = {3, 0, 0, 10, 2, 3, 15, true};
static const landbake_vec2 west = {-200, 0}, east = {200, 0}, eastward = {1, 0};

static landbake_world* world;
static landbake_fleet* fleet;
static long allocations = 0;

static void* allocate(void* context, size_t bytes) {
    ++*(long*)context;
    return malloc(bytes);
}

static void release(void* context, void* memory) {
    (void)context;
    free(memory);
}

static uint32_t add(landbake_vec2 position) {
    uint32_t ship = LANDBAKE_NO_INDEX;
    OK(landbake_fleet_add(fleet, &cutter, sizeof cutter, position, eastward, &ship));
    return ship;
}

static landbake_ship_state state_of(uint32_t ship) {
    landbake_ship_state state;
    OK(landbake_fleet_state(fleet, ship, &state, sizeof state));
    return state;
}

static bool is_near(landbake_vec2 a, landbake_vec2 b, double metres) {
    return fabs(a.x - b.x) < metres && fabs(a.z - b.z) < metres;
}

/// Sails until there is an event, and gives how far from z = 0 the ship has been.
static double sail(uint32_t ship, const landbake_sea_obstacles* obstacles, uint32_t news) {
    landbake_ship_event event = {LANDBAKE_NO_INDEX, 0};
    double widest = 0;
    for (int i = 0; i < 3000 && landbake_fleet_next_event(fleet, &event, sizeof event) != LANDBAKE_OK; ++i) {
        OK(landbake_fleet_update(fleet, 0.1, NULL, obstacles));
        OK(landbake_fleet_move(fleet, 0.1));
        const double off = fabs(state_of(ship).position.z);
        if (off > widest) widest = off;
    }
    CHECK(event.ship == ship && event.news == news);
    return widest;
}

static void check_voyages(void) {
    landbake_sea_obstacles* obstacles = NULL;
    const landbake_vec2 northward = {0, 1};
    const uint32_t ship = add(west);
    OK(landbake_fleet_sail_to(fleet, ship, east, &northward));
    CHECK(sail(ship, NULL, LANDBAKE_SHIP_NEWS_ARRIVED) < 100);
    CHECK(is_near(state_of(ship).position, east, 15) && state_of(ship).heading.z > 0.8);

    OK(landbake_sea_obstacles_create(&obstacles));
    OK(landbake_sea_obstacles_put_circle(obstacles, 1, at(0, 0), 45, 0));
    OK(landbake_fleet_sail_to(fleet, ship, west, NULL));
    CHECK(sail(ship, obstacles, LANDBAKE_SHIP_NEWS_ARRIVED) > 220);
    landbake_sea_obstacles_free(obstacles);

    landbake_vec2 berth;
    OK(landbake_city_spawn(world, "South", &berth));
    OK(landbake_fleet_sail_to_harbor(fleet, ship, 1, NULL));
    sail(ship, NULL, LANDBAKE_SHIP_NEWS_ARRIVED);
    CHECK(is_near(state_of(ship).position, berth, 60));
}

static void check_warm_updates(void) {
    const uint32_t ship = add(west);
    long before = 0;
    for (int voyage = 0; voyage < 4; ++voyage) {
        if (voyage == 2) before = allocations;
        OK(landbake_fleet_sail_to(fleet, ship, voyage % 2 == 0 ? east : west, NULL));
        sail(ship, NULL, LANDBAKE_SHIP_NEWS_ARRIVED);
    }
    CHECK(before > 0 && allocations == before);
}

static void check_events_outlast_new_ships(void) {
    landbake_ship_event event;
    const uint32_t leader = add(west);
    OK(landbake_fleet_follow(fleet, add(at(-300, 0)), leader, 20));
    OK(landbake_fleet_chase(fleet, add(at(-400, 0)), leader, 20));
    OK(landbake_fleet_remove(fleet, leader));
    OK(landbake_fleet_update(fleet, 0.1, NULL, NULL));
    int events = 0;
    for (; landbake_fleet_next_event(fleet, &event, sizeof event) == LANDBAKE_OK; ++events) {
        CHECK(event.news == LANDBAKE_SHIP_NEWS_UNREACHABLE && state_of(event.ship).position.z == 0);
        for (int i = 0; i < 200; ++i) add(at(-500, 10 * i));
    }
    uint32_t count = 0;
    OK(landbake_fleet_count(fleet, &count));
    CHECK(events == 2 && count == 402);
}

static void check_specs(void) {
    landbake_ship_spec specs[2];
    size_t count = 0;
    OK(landbake_ship_specs(world, specs, sizeof *specs, 2, &count));
    CHECK(count == 2 && specs[0].radius == 4 && specs[0].turn_radius == 20 && specs[0].can_go_astern);
    CHECK(specs[1].length == 24 && specs[1].beam == 7 && specs[1].braking == 1 && !specs[1].can_go_astern);
}

static void check_faults(void) {
    const landbake_ship_spec nothing = {0, 0, 0, 0, 0, 0, 0, false};
    const landbake_mask torn = {NULL, 3, false};
    uint32_t ship = add(west);
    CHECK(landbake_fleet_add(fleet, &nothing, sizeof nothing, west, eastward, &ship) == LANDBAKE_BAD_SHIP);
    CHECK(landbake_fleet_add(fleet, &cutter, 8, west, eastward, &ship) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_fleet_hold(fleet, ship + 1) == LANDBAKE_UNKNOWN_SHIP);
    CHECK(landbake_fleet_patrol(fleet, ship, 2) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_fleet_patrol(NULL, ship, 0) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_fleet_update(fleet, 0.1, &torn, NULL) == LANDBAKE_BAD_ARGUMENT);
    CHECK(landbake_fleet_update(fleet, -1, NULL, NULL) == LANDBAKE_BAD_AMOUNT);
    CHECK(landbake_fleet_set_search_budget(fleet, -1) == LANDBAKE_BAD_AMOUNT);
}

int main(int argc, char** argv) {
    void (*const checks[])(void) = {check_voyages, check_warm_updates, check_events_outlast_new_ships,
                                    check_specs, check_faults};
    OK(landbake_set_allocator(allocate, release, &allocations));
    if (argc != 2 || landbake_open(argv[1], LANDBAKE_TRUST_VERIFY, &world) != LANDBAKE_OK)
        return EXIT_FAILURE;
    for (size_t i = 0; i < sizeof checks / sizeof *checks; ++i) {
        OK(landbake_fleet_create(world, 1, &fleet));
        checks[i]();
        landbake_fleet_free(fleet);
    }
    landbake_close(world);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
