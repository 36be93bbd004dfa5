// SPDX-License-Identifier: MIT
// The C API for a game's state and its saves. Each call is that of game.hpp or save.hpp, and the conventions
// are those of landbake.h. Text that a game gives lasts until the next call that may change that game.
#ifndef LANDBAKE_STATE_H
#define LANDBAKE_STATE_H

#include <landbake/landbake_features.h>
#include <landbake/landbake_terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    LANDBAKE_EVENT_REGION_ENTERED,
    LANDBAKE_EVENT_REGION_DISCOVERED,
    LANDBAKE_EVENT_ISLAND_DISCOVERED,
    LANDBAKE_EVENT_PORTAL,
    LANDBAKE_EVENT_CHECKPOINT,
    LANDBAKE_EVENT_PICKED_UP,
    LANDBAKE_EVENT_DROP_NEAR,
    LANDBAKE_EVENT_HINT,
    LANDBAKE_EVENT_LOCKED,
    LANDBAKE_EVENT_WARNING,
    LANDBAKE_EVENT_FALLING,
    LANDBAKE_EVENT_OPENED,
    LANDBAKE_EVENT_CLOSED,
    LANDBAKE_EVENT_SWITCHED,
    LANDBAKE_EVENT_SIGNAL_ON,
    LANDBAKE_EVENT_SIGNAL_OFF,
    LANDBAKE_EVENT_DAMAGE,
    LANDBAKE_EVENT_KILLED,
    LANDBAKE_EVENT_RETURNED,
    LANDBAKE_EVENT_SHOP,
    LANDBAKE_EVENT_BOUGHT,
    LANDBAKE_EVENT_ACTOR_DAMAGE,
    LANDBAKE_EVENT_ACTOR_KILLED
};
enum { LANDBAKE_SLOT_CURRENT, LANDBAKE_SLOT_PREVIOUS };
enum {
    LANDBAKE_LIST_TAKEN,
    LANDBAKE_LIST_OPENED,
    LANDBAKE_LIST_SWITCHES,
    LANDBAKE_LIST_REGIONS,
    LANDBAKE_LIST_ISLANDS
};

typedef struct landbake_game landbake_game;

typedef struct {
    const char* map;
    landbake_vec2 position, forward;
} landbake_map_place;

typedef struct {
    const char *map, *id, *name;
    double amount;
    landbake_vec2 position;
    uint32_t kind;
} landbake_event;

typedef struct {
    const char *map, *list, *id;
} landbake_orphan;

typedef struct {
    const char *id, *map, *counter;
    landbake_vec2 position;
    double radius;
    int64_t value;
} landbake_drop;

typedef struct {
    const char *id, *map, *kind;
    landbake_vec2 position;
    double radius;
} landbake_left_actor;

/// Why this thread's last call that read or wrote a save failed, in words.
LANDBAKE_API const char* landbake_save_reason(void);
LANDBAKE_API void landbake_game_free(landbake_game* game);

/// From a save's text or, with null, a new game. The game is set to null on failure.
LANDBAKE_API landbake_status landbake_game_open(const char* json, landbake_game** game);
LANDBAKE_API landbake_status landbake_game_load(const char* folder, uint32_t slot, uint32_t copy,
                                                landbake_game** game);
LANDBAKE_API landbake_status landbake_game_save(const landbake_game* game, const char* folder, uint32_t slot);
LANDBAKE_API landbake_status landbake_set_slot_aside(const char* folder, uint32_t slot);
LANDBAKE_API landbake_status landbake_game_json(landbake_game* game, const char** json);

LANDBAKE_API landbake_status landbake_game_add_map(landbake_game* game, const char* name,
                                                   const landbake_world* world);
LANDBAKE_API landbake_status landbake_game_orphans(landbake_game* game, landbake_orphan* orphans, size_t size,
                                                   size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_game_start(landbake_game* game, landbake_map_place* place);
LANDBAKE_API landbake_status landbake_game_arrive(landbake_game* game, const char* map, const char* spawn,
                                                  landbake_map_place* place);
LANDBAKE_API landbake_status landbake_game_respawn(landbake_game* game, landbake_map_place* place);

LANDBAKE_API landbake_status landbake_game_move(landbake_game* game, landbake_vec2 to, double radius);
LANDBAKE_API landbake_status landbake_game_put_actor(landbake_game* game, const char* map, const char* id,
                                                     const char* kind, landbake_vec2 at, double radius);
LANDBAKE_API landbake_status landbake_game_move_actor(landbake_game* game, const char* id, const char* kind,
                                                      landbake_vec2 to, double radius);
LANDBAKE_API landbake_status landbake_game_remove_actor(landbake_game* game, const char* id);
LANDBAKE_API landbake_status landbake_game_hit(landbake_game* game, landbake_vec2 from, landbake_vec2 to,
                                               const char* actor_kind);
LANDBAKE_API landbake_status landbake_game_use(landbake_game* game);
LANDBAKE_API landbake_status landbake_game_advance(landbake_game* game, double seconds);
LANDBAKE_API landbake_status landbake_game_buy(landbake_game* game, const char* shop, const char* item);
LANDBAKE_API landbake_status landbake_game_can_buy(const landbake_game* game, const char* shop,
                                                   const char* item);
/// LANDBAKE_NONE when the queue is empty.
LANDBAKE_API landbake_status landbake_game_next_event(landbake_game* game, landbake_event* event,
                                                      size_t size);

/// An empty `map` is the player's.
LANDBAKE_API landbake_status landbake_game_mask(const landbake_game* game, const char* map,
                                                bool avoid_hazards, landbake_mask* mask);
LANDBAKE_API landbake_status landbake_game_pose(const landbake_game* game, const char* mover,
                                                landbake_mover_pose* pose);
LANDBAKE_API landbake_status landbake_game_is_on(const landbake_game* game, const char* signal, bool* answer);
LANDBAKE_API landbake_status landbake_game_counter(const landbake_game* game, const char* name,
                                                   int64_t* value);
LANDBAKE_API landbake_status landbake_game_has_flag(const landbake_game* game, const char* flag,
                                                    bool* answer);
/// One of a `SavedMap`'s lists, for a minimap.
LANDBAKE_API landbake_status landbake_game_list(const landbake_game* game, const char* map, uint32_t list,
                                                const char** ids, size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_game_drops(const landbake_game* game, landbake_drop* drops, size_t size,
                                                 size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_game_actors(const landbake_game* game, landbake_left_actor* actors,
                                                  size_t size, size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_game_buildings(const landbake_game* game, const char* map,
                                                     const char* island, landbake_building* buildings,
                                                     size_t capacity, size_t* count);
LANDBAKE_API landbake_status landbake_game_orphaned_buildings(const landbake_game* game, const char* map,
                                                              const char* island,
                                                              landbake_building* buildings, size_t capacity,
                                                              size_t* count);
LANDBAKE_API landbake_status landbake_game_value(const landbake_game* game, const char** json);

LANDBAKE_API landbake_status landbake_game_set_flag(landbake_game* game, const char* flag, bool is_held);
LANDBAKE_API landbake_status landbake_game_set_counter(landbake_game* game, const char* name, int64_t value);
LANDBAKE_API landbake_status landbake_game_drop(landbake_game* game, const landbake_drop* drop, size_t size);
LANDBAKE_API landbake_status landbake_game_remove_drop(landbake_game* game, const char* id);
LANDBAKE_API landbake_status landbake_game_set_buildings(landbake_game* game, const char* map,
                                                         const char* island,
                                                         const landbake_building* buildings, size_t count);
LANDBAKE_API landbake_status landbake_game_remove_orphaned_buildings(landbake_game* game, const char* map,
                                                                     const char* island);
LANDBAKE_API landbake_status landbake_game_set_value(landbake_game* game, const char* json);

#ifdef __cplusplus
}
#endif

#endif
