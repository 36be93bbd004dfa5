// Each C handle comes from a game's allocator, and goes back to it. The argument is homestead.land.
#include <landbake/landbake_state.h>

#include "../v1/c_checks.h"

typedef struct {
    int held;
    bool refuses;
    void* last;
} Heap;

static void* allocate(void* context, size_t bytes) {
    Heap* heap = context;
    if (heap->refuses) return NULL;
    ++heap->held;
    return heap->last = malloc(bytes);
}

static void release(void* context, void* memory) {
    --((Heap*)context)->held;
    free(memory);
}

static void check_refusals(const char* path, const landbake_world* world) {
    landbake_world* second = NULL;
    landbake_site* site = NULL;
    landbake_game* game = NULL;
    landbake_sea_obstacles* obstacles = NULL;
    landbake_route_search* search = NULL;
    landbake_fleet* fleet = NULL;
    CHECK(landbake_scratch_new() == NULL);
    CHECK(landbake_fleet_create(world, 0, &fleet) == LANDBAKE_OUT_OF_MEMORY);
    CHECK(landbake_sea_obstacles_create(&obstacles) == LANDBAKE_OUT_OF_MEMORY);
    CHECK(landbake_route_search_create(world, NULL, &search) == LANDBAKE_OUT_OF_MEMORY);
    CHECK(landbake_open(path, LANDBAKE_TRUST_VERIFY, &second) == LANDBAKE_OUT_OF_MEMORY);
    CHECK(landbake_site_open(world, 0, NULL, 0, &site) == LANDBAKE_OUT_OF_MEMORY);
    CHECK(landbake_game_open(NULL, &game) == LANDBAKE_OUT_OF_MEMORY);
}

static void check_routes(Heap* heap, const landbake_world* world) {
    landbake_sea_obstacles* obstacles = NULL;
    landbake_route_search* search = NULL;
    OK(landbake_sea_obstacles_create(&obstacles));
    CHECK(heap->last == obstacles);
    OK(landbake_route_search_create(world, NULL, &search));
    CHECK(heap->last == search);
    OK(landbake_sea_obstacles_put_circle(obstacles, 1, at(900, 0), 20, 0));
    OK(landbake_route_search_begin(search, at(800, 0), at(999, 0), NULL, false, NULL, obstacles, true));
    landbake_route_search_free(search);
    landbake_sea_obstacles_free(obstacles);
}

int main(int argc, char** argv) {
    if (argc != 2) return EXIT_FAILURE;
    Heap heap = {0, false, NULL};
    CHECK(landbake_set_allocator(allocate, NULL, &heap) == LANDBAKE_BAD_ARGUMENT);
    OK(landbake_set_allocator(allocate, release, &heap));

    landbake_world* world = NULL;
    landbake_site* site = NULL;
    landbake_game* game = NULL;
    OK(landbake_open(argv[1], LANDBAKE_TRUST_VERIFY, &world));
    CHECK(heap.last == world);
    landbake_scratch* scratch = landbake_scratch_new();
    CHECK(heap.last == scratch);
    OK(landbake_site_open(world, 0, NULL, 0, &site));
    CHECK(heap.last == site);
    OK(landbake_game_open(NULL, &game));
    CHECK(heap.last == game);
    landbake_ground_hit hit;
    OK(landbake_ground(world, at(-10, -10), &hit));
    CHECK(is_at((landbake_vec2){hit.point.x, hit.point.z}, -10, -10));
    check_routes(&heap, world);

    heap.refuses = true;
    check_refusals(argv[1], world);
    landbake_game_free(game);
    landbake_site_free(site);
    landbake_scratch_free(scratch);
    landbake_close(world);
    CHECK(heap.held == 0);

    OK(landbake_set_allocator(NULL, NULL, NULL));
    scratch = landbake_scratch_new();
    CHECK(scratch != NULL && heap.held == 0);
    landbake_scratch_free(scratch);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
