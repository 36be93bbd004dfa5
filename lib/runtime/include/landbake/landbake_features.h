// SPDX-License-Identifier: MIT
// The C API for features and regions. Each call is that of world.hpp, features.hpp or regions.hpp, and the
// conventions are those of landbake.h. Features and regions go by their index.
#ifndef LANDBAKE_FEATURES_H
#define LANDBAKE_FEATURES_H

#include <landbake/landbake.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    LANDBAKE_KIND_SPAWN,
    LANDBAKE_KIND_PORTAL,
    LANDBAKE_KIND_CHECKPOINT,
    LANDBAKE_KIND_HAZARD,
    LANDBAKE_KIND_PICKUP,
    LANDBAKE_KIND_BARRIER,
    LANDBAKE_KIND_SWITCH,
    LANDBAKE_KIND_MOVER,
    LANDBAKE_KIND_SURFACE,
    LANDBAKE_KIND_SHOP
};
enum { LANDBAKE_TRIGGER_NONE, LANDBAKE_TRIGGER_TOUCH, LANDBAKE_TRIGGER_HIT, LANDBAKE_TRIGGER_USE };
enum { LANDBAKE_MODE_SHUTTLE, LANDBAKE_MODE_LOOP, LANDBAKE_MODE_ONCE };
enum { LANDBAKE_RETURN_TO_CHECKPOINT, LANDBAKE_RETURN_TO_ENTRY };
enum { LANDBAKE_PASSAGE_OPEN, LANDBAKE_PASSAGE_CLOSED, LANDBAKE_PASSAGE_ONE_WAY };

/// They last as long as the C++ call's span does.
typedef struct {
    const uint32_t* items;
    size_t count;
} landbake_indices;

typedef struct {
    double cell_size, portal_range, margin, sight, budget;
    uint32_t hops;
} landbake_streaming;

typedef struct {
    landbake_vec2 forward, side;
    int64_t value;
    double reach, height, damage, hint, warning, falling, returns, speed, wait, friction, bounce;
    uint32_t on, mode, return_to;
    uint8_t is_start, is_held, is_solid;
} landbake_feature_rules;

typedef struct {
    const char *id, *to, *map, *needs, *signal, *grants, *counter, *tag, *style, *settings, *properties;
    landbake_vec2 position;
    double radius;
    uint32_t kind, region, actor_count;
    landbake_feature_rules rules;  ///< Last, so that it can grow.
} landbake_feature;

typedef struct {
    const char *id, *currency, *needs, *grants, *counter;
    int64_t price, value;
    bool is_once;
} landbake_shop_item;

typedef struct {
    landbake_vec2 position, velocity;
} landbake_mover_pose;

/// All zeros is the mask of a new game.
typedef struct {
    const uint8_t* passages;
    size_t count;
    bool avoid_hazards;
} landbake_mask;

typedef struct {
    const char* id;
    landbake_indices neighbors, islands, features;
    landbake_vec2 min, max;
    uint64_t bytes;
} landbake_region;

typedef struct {
    landbake_indices load, drop, portals;
} landbake_streaming_plan;

LANDBAKE_API landbake_status landbake_get_streaming(const landbake_world* world,
                                                    landbake_streaming* streaming, size_t size);
LANDBAKE_API landbake_status landbake_get_feature(const landbake_world* world, uint32_t index,
                                                  landbake_feature* feature, size_t size);
LANDBAKE_API landbake_status landbake_get_feature_polygon(const landbake_world* world, uint32_t feature,
                                                          landbake_vec2* points, size_t capacity,
                                                          size_t* count);
LANDBAKE_API landbake_status landbake_get_actor(const landbake_world* world, uint32_t feature, uint32_t index,
                                                const char** kind);
LANDBAKE_API landbake_status landbake_get_items(const landbake_world* world, uint32_t feature,
                                                landbake_shop_item* items, size_t size, size_t capacity,
                                                size_t* count);
LANDBAKE_API landbake_status landbake_find_feature(const landbake_world* world, const char* id,
                                                   uint32_t* feature);
LANDBAKE_API landbake_status landbake_pose_at(const landbake_world* world, uint32_t feature, double seconds,
                                              landbake_mover_pose* pose);
LANDBAKE_API landbake_status landbake_features_near(const landbake_world* world, landbake_scratch* scratch,
                                                    landbake_vec2 point, double range,
                                                    landbake_indices* features);
LANDBAKE_API landbake_status landbake_islands_near(const landbake_world* world, landbake_scratch* scratch,
                                                   landbake_vec2 point, double range,
                                                   landbake_indices* islands);
LANDBAKE_API landbake_status landbake_surface_at(const landbake_world* world, landbake_vec2 point,
                                                 uint32_t* feature);

// With barriers as a mask has them.

LANDBAKE_API landbake_status landbake_masked_segment_blocked(const landbake_world* world,
                                                             const landbake_mask* mask, landbake_vec2 from,
                                                             landbake_vec2 to, double clearance,
                                                             bool* blocked);
LANDBAKE_API landbake_status landbake_masked_raycast(const landbake_world* world, const landbake_mask* mask,
                                                     landbake_vec2 from, landbake_vec2 to, landbake_hit* hit);
LANDBAKE_API landbake_status landbake_masked_route(const landbake_world* world, landbake_scratch* scratch,
                                                   const landbake_mask* mask, landbake_vec2 from,
                                                   landbake_vec2 to, const double* clearance,
                                                   landbake_sea_route* route);
LANDBAKE_API landbake_status landbake_masked_steer(const landbake_world* world, const landbake_mask* mask,
                                                   landbake_vec2 position, landbake_vec2 heading,
                                                   landbake_steering* steering);
LANDBAKE_API landbake_status landbake_masked_wander(const landbake_world* world, landbake_random* random,
                                                    const landbake_mask* mask, landbake_vec2 position,
                                                    landbake_vec2 center, double radius, double clearance,
                                                    landbake_point_test test, void* context,
                                                    landbake_waypoint* waypoint);
LANDBAKE_API landbake_status landbake_masked_waypoint_spent(const landbake_world* world,
                                                            const landbake_mask* mask, landbake_vec2 position,
                                                            landbake_vec2 waypoint, bool* spent);
LANDBAKE_API landbake_status landbake_masked_spawn(const landbake_world* world, landbake_random* random,
                                                   const landbake_mask* mask, landbake_vec2 center,
                                                   double min_radius, double max_radius, double clearance,
                                                   landbake_vec2* point);

// Regions.

LANDBAKE_API landbake_status landbake_get_region(const landbake_world* world, uint32_t index,
                                                 landbake_region* region, size_t size);
LANDBAKE_API landbake_status landbake_get_region_polygon(const landbake_world* world, uint32_t region,
                                                         landbake_vec2* points, size_t capacity,
                                                         size_t* count);
LANDBAKE_API landbake_status landbake_region_at(const landbake_world* world, landbake_vec2 point,
                                                uint32_t* region);
LANDBAKE_API landbake_status landbake_region_of(const landbake_world* world, uint32_t island,
                                                uint32_t* region);
/// A null `hops` takes the map's setting.
LANDBAKE_API landbake_status landbake_plan(const landbake_world* world, landbake_scratch* scratch,
                                           landbake_vec2 position, const uint32_t* loaded, size_t count,
                                           const uint32_t* hops, landbake_streaming_plan* plan);
LANDBAKE_API landbake_status landbake_is_loaded(const landbake_world* world, landbake_scratch* scratch,
                                                landbake_vec2 position, const uint32_t* loaded, size_t count,
                                                bool* answer);

#ifdef __cplusplus
}
#endif

#endif
