// SPDX-License-Identifier: MIT
// The C API for islands' interiors. Each call is that of world.hpp, terrain.hpp or site.hpp, and the
// conventions are those of landbake.h. A call about an island with no terrain, or no build grid, gives
// LANDBAKE_NONE.
#ifndef LANDBAKE_TERRAIN_H
#define LANDBAKE_TERRAIN_H

#include <landbake/landbake.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { LANDBAKE_FORMATION_ARCH, LANDBAKE_FORMATION_OVERHANG, LANDBAKE_FORMATION_STACK };
enum { LANDBAKE_FIT_ALLOWED, LANDBAKE_FIT_NEEDS_BUILDING, LANDBAKE_FIT_BLOCKED };
/// These are bits.
enum {
    LANDBAKE_OBSTACLE_OFF_ISLAND = 1,
    LANDBAKE_OBSTACLE_ANCHOR = 2,
    LANDBAKE_OBSTACLE_FORMATION = 4,
    LANDBAKE_OBSTACLE_TOO_STEEP = 8,
    LANDBAKE_OBSTACLE_OCCUPIED = 16
};

typedef struct landbake_site landbake_site;

typedef struct {
    int32_t x, z;
} landbake_grid_cell;

typedef struct {
    const char* settings;
    double height_error;
    double cell_size;  ///< 0 when the island has no build grid.
    landbake_grid_cell first_cell;
    uint32_t columns, rows, scatter_count, formation_count;
} landbake_terrain;

typedef struct {
    const char* material;
    landbake_vec3 point, normal;
    uint32_t island;
} landbake_ground_hit;

typedef struct {
    const char* type;
    landbake_vec3 position;
    landbake_vec2 forward;
    double scale;
} landbake_scattered;

typedef struct {
    landbake_vec3 position, size;
    landbake_vec2 forward;
    uint32_t kind;
} landbake_formation;

typedef struct {
    const char* name;
    double within;
    uint32_t id, width, depth, max_slope, needs;
} landbake_building_type;

typedef struct {
    uint32_t type;
    landbake_grid_cell cell;
    uint32_t rotation;
} landbake_building;

typedef struct {
    landbake_building building;
    landbake_vec3 position;
    landbake_vec2 forward;
} landbake_placement;

typedef struct {
    landbake_vec3 center;
    uint32_t slope, obstacle;
} landbake_cell_facts;

typedef struct {
    landbake_grid_cell cell;
    uint32_t obstacle;
} landbake_blocked_cell;

/// The cells last until the site's next check or place.
typedef struct {
    const landbake_blocked_cell* cells;
    size_t count;
    uint32_t fit, obstacles;
} landbake_verdict;

/// The points last until the site's next walk or cuts.
typedef struct {
    const landbake_vec3* points;
    size_t count;
    double length;
} landbake_walk;

// What was baked.

LANDBAKE_API landbake_status landbake_get_terrain(const landbake_world* world, uint32_t island,
                                                  landbake_terrain* terrain, size_t size);
LANDBAKE_API landbake_status landbake_get_scattered(const landbake_world* world, uint32_t island,
                                                    uint32_t index, landbake_scattered* scattered,
                                                    size_t size);
LANDBAKE_API landbake_status landbake_get_formation(const landbake_world* world, uint32_t island,
                                                    uint32_t index, landbake_formation* formation,
                                                    size_t size);
LANDBAKE_API landbake_status landbake_get_building_types(const landbake_world* world,
                                                         landbake_building_type* types, size_t size,
                                                         size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_find_building_type(const landbake_world* world, const char* name,
                                                         landbake_building_type* type, size_t size);

// The ground.

LANDBAKE_API landbake_status landbake_ground(const landbake_world* world, landbake_vec2 point,
                                             landbake_ground_hit* hit);
LANDBAKE_API landbake_status landbake_pick(const landbake_world* world, landbake_vec3 from, landbake_vec3 to,
                                           landbake_ground_hit* hit);

// An island's build grid.

LANDBAKE_API landbake_status landbake_cell_at(const landbake_world* world, uint32_t island,
                                              landbake_vec2 point, landbake_grid_cell* cell);
LANDBAKE_API landbake_status landbake_get_cell(const landbake_world* world, uint32_t island,
                                               landbake_grid_cell cell, landbake_cell_facts* facts);
LANDBAKE_API landbake_status landbake_snap(const landbake_world* world, uint32_t island, uint32_t type,
                                           landbake_vec2 point, uint32_t rotation,
                                           landbake_placement* placement);
LANDBAKE_API landbake_status landbake_placement_of(const landbake_world* world, uint32_t island,
                                                   landbake_building building, landbake_placement* placement);

// A site is for one thread at a time. Free it before its world is closed.

/// The site is set to null on failure.
LANDBAKE_API landbake_status landbake_site_open(const landbake_world* world, uint32_t island,
                                                const landbake_building* buildings, size_t count,
                                                landbake_site** site);
LANDBAKE_API void landbake_site_free(landbake_site* site);
LANDBAKE_API landbake_status landbake_site_buildings(const landbake_site* site, landbake_building* buildings,
                                                     size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_site_orphans(const landbake_site* site, landbake_building* buildings,
                                                   size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_site_is_occupied(const landbake_site* site, landbake_grid_cell cell,
                                                       bool* occupied);
LANDBAKE_API landbake_status landbake_site_check(landbake_site* site, landbake_building building,
                                                 landbake_verdict* verdict);
LANDBAKE_API landbake_status landbake_site_place(landbake_site* site, landbake_building building,
                                                 landbake_verdict* verdict);
LANDBAKE_API landbake_status landbake_site_remove(landbake_site* site, landbake_grid_cell cell,
                                                  landbake_building* removed);
LANDBAKE_API landbake_status landbake_site_places(landbake_site* site, uint32_t type, uint32_t rotation,
                                                  uint32_t worst, landbake_grid_cell* cells, size_t capacity,
                                                  size_t* count);
LANDBAKE_API landbake_status landbake_site_walk(landbake_site* site, landbake_vec2 from, landbake_vec2 to,
                                                double max_slope, landbake_walk* walk);
LANDBAKE_API landbake_status landbake_site_cuts(landbake_site* site, landbake_building building,
                                                landbake_vec2 from, landbake_vec2 to, double max_slope,
                                                bool* cuts);

#ifdef __cplusplus
}
#endif

#endif
