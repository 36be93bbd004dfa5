// SPDX-License-Identifier: MIT
#include <landbake/landbake_state.h>
#include <landbake/detail/c_types.hpp>
#include <landbake/game.hpp>

#include "guarded.hpp"

using namespace landbake;
using namespace landbake::detail;

/// With what the text of its last answers lives in.
struct landbake_game : Game {
    std::optional<Event> event;
    std::vector<Orphan> lastOrphans;
    std::string json, map;
};

namespace {

thread_local std::string lastReason;

landbake_status handOver(Result<Saved> saved, landbake_game** game) {
    *game = nullptr;
    if (!saved) return toC(saved.status);
    Result<Game> opened = Game::open(std::move(saved.value));
    if (!opened) return toC(opened.status);
    *game = new (std::nothrow) landbake_game{std::move(opened.value)};
    return given(*game) ? LANDBAKE_OK : LANDBAKE_OUT_OF_MEMORY;
}

landbake_status deliverPlace(Result<MapPlace> found, landbake_game* game, landbake_map_place* place) {
    if (!found) return toC(found.status);
    game->map = std::move(found.value.map);
    *place = {game->map.c_str(), toC(found->position), toC(found->forward)};
    return LANDBAKE_OK;
}

const SavedMap& savedMapOf(const landbake_game* game, std::string_view map) {
    static const SavedMap untouched;
    const auto found = game->saved().maps.find(map);
    return found == game->saved().maps.end() ? untouched : found->second;
}

}  // namespace

const char* landbake_save_reason() { return lastReason.c_str(); }

void landbake_game_free(landbake_game* game) { delete game; }

landbake_status landbake_game_open(const char* json, landbake_game** game) {
    if (!given(game)) return LANDBAKE_BAD_ARGUMENT;
    return handOver(given(json) ? saveFromJson(json, &lastReason) : Result<Saved>{}, game);
}

landbake_status landbake_game_load(const char* folder, uint32_t slot, uint32_t copy, landbake_game** game) {
    if (!given(folder, game)) return LANDBAKE_BAD_ARGUMENT;
    return handOver(readSlot(folder, slot, static_cast<SlotCopy>(copy), &lastReason), game);
}

landbake_status landbake_game_save(const landbake_game* game, const char* folder, uint32_t slot) {
    return given(game, folder) ? toC(writeSlot(folder, slot, game->saved(), &lastReason))
                               : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_set_slot_aside(const char* folder, uint32_t slot) {
    return given(folder) ? toC(setSlotAside(folder, slot, &lastReason)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_json(landbake_game* game, const char** json) {
    if (!given(game, json)) return LANDBAKE_BAD_ARGUMENT;
    Result<std::string> text = saveToJson(game->saved(), &lastReason);
    game->json = std::move(text.value);
    if (text) *json = game->json.c_str();
    return toC(text.status);
}

landbake_status landbake_game_add_map(landbake_game* game, const char* name, const landbake_world* world) {
    return given(game, name, world) ? toC(game->addMap(name, *world)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_orphans(landbake_game* game, landbake_orphan* orphans, size_t size,
                                      size_t capacity, size_t* count) {
    if (!given(game)) return LANDBAKE_BAD_ARGUMENT;
    Result<std::vector<Orphan>> found = game->orphans();
    if (!found) return toC(found.status);
    game->lastOrphans = std::move(found.value);
    return copyEach(game->lastOrphans, orphans, size, capacity, count, [](const Orphan& o) {
        return landbake_orphan{o.map.c_str(), o.list.c_str(), o.id.c_str()};
    });
}

landbake_status landbake_game_start(landbake_game* game, landbake_map_place* place) {
    return given(game, place) ? deliverPlace(game->start(), game, place) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_arrive(landbake_game* game, const char* map, const char* spawn,
                                     landbake_map_place* place) {
    return given(game, map, spawn, place) ? deliverPlace(game->arrive(map, spawn), game, place)
                                          : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_respawn(landbake_game* game, landbake_map_place* place) {
    return given(game, place) ? deliverPlace(game->respawn(), game, place) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_move(landbake_game* game, landbake_vec2 to, double radius) {
    return given(game) ? toC(game->move(fromC(to), radius)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_put_actor(landbake_game* game, const char* map, const char* id,
                                        const char* kind, landbake_vec2 at, double radius) {
    return given(game, map, id, kind) ? toC(game->putActor(map, id, kind, fromC(at), radius))
                                      : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_move_actor(landbake_game* game, const char* id, const char* kind,
                                         landbake_vec2 to, double radius) {
    return given(game, id, kind) ? toC(game->moveActor(id, kind, fromC(to), radius)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_remove_actor(landbake_game* game, const char* id) {
    return given(game, id) ? toC(game->removeActor(id)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_hit(landbake_game* game, landbake_vec2 from, landbake_vec2 to,
                                  const char* actor_kind) {
    return given(game, actor_kind) ? toC(game->hit(fromC(from), fromC(to), actor_kind))
                                   : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_use(landbake_game* game) {
    return given(game) ? toC(game->use()) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_advance(landbake_game* game, double seconds) {
    return given(game) ? toC(game->advance(seconds)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_buy(landbake_game* game, const char* shop, const char* item) {
    return given(game, shop, item) ? toC(game->buy(shop, item)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_can_buy(const landbake_game* game, const char* shop, const char* item) {
    return given(game, shop, item) ? toC(game->canBuy(shop, item)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_next_event(landbake_game* game, landbake_event* event, size_t size) {
    if (!given(game, event) || !holds<landbake_event>(size)) return LANDBAKE_BAD_ARGUMENT;
    game->event = game->nextEvent();
    if (!game->event) return LANDBAKE_NONE;
    const Event& e = *game->event;
    return fill(landbake_event{e.map.c_str(), e.id.c_str(), e.name.c_str(), e.amount, toC(e.position),
                               static_cast<std::uint32_t>(e.kind)},
                event, size);
}

landbake_status landbake_game_mask(const landbake_game* game, const char* map, bool avoid_hazards,
                                   landbake_mask* mask) {
    if (!given(game, map, mask)) return LANDBAKE_BAD_ARGUMENT;
    const Result<Mask> found = game->maskOf(map);
    if (found)
        *mask = {reinterpret_cast<const std::uint8_t*>(found->passages.data()), found->passages.size(),
                 avoid_hazards};
    return toC(found.status);
}

landbake_status landbake_game_pose(const landbake_game* game, const char* mover, landbake_mover_pose* pose) {
    return given(game, mover, pose) ? deliver(game->pose(mover), pose) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_is_on(const landbake_game* game, const char* signal, bool* answer) {
    return given(game, signal, answer) ? deliver(Result<bool>{game->isOn(signal)}, answer)
                                       : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_counter(const landbake_game* game, const char* name, int64_t* value) {
    if (!given(game, name, value)) return LANDBAKE_BAD_ARGUMENT;
    *value = game->counter(name);
    return LANDBAKE_OK;
}

landbake_status landbake_game_has_flag(const landbake_game* game, const char* flag, bool* answer) {
    return given(game, flag, answer) ? deliver(Result<bool>{game->hasFlag(flag)}, answer)
                                     : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_list(const landbake_game* game, const char* map, uint32_t list,
                                   const char** ids, size_t capacity, size_t* count) {
    if (!given(game, map) || list > LANDBAKE_LIST_ISLANDS) return LANDBAKE_BAD_ARGUMENT;
    const SavedMap& saved = savedMapOf(game, map);
    if (list == LANDBAKE_LIST_SWITCHES)
        return copyEach(saved.switches, ids, sizeof *ids, capacity, count,
                        [](const auto& entry) { return entry.first.c_str(); });
    const std::array<const Names*, 5> lists = {&saved.taken, &saved.opened, nullptr, &saved.regions,
                                               &saved.islands};
    return copyEach(*lists[list], ids, sizeof *ids, capacity, count,
                    [](const std::string& id) { return id.c_str(); });
}

landbake_status landbake_game_drops(const landbake_game* game, landbake_drop* drops, size_t size,
                                    size_t capacity, size_t* count) {
    if (!given(game)) return LANDBAKE_BAD_ARGUMENT;
    return copyEach(game->saved().drops, drops, size, capacity, count, [](const auto& entry) {
        const Drop& d = entry.second;
        return landbake_drop{entry.first.c_str(), d.map.c_str(), d.counter.c_str(),
                             toC(d.position),     d.radius,      d.value};
    });
}

landbake_status landbake_game_actors(const landbake_game* game, landbake_left_actor* actors, size_t size,
                                     size_t capacity, size_t* count) {
    if (!given(game)) return LANDBAKE_BAD_ARGUMENT;
    return copyEach(game->saved().actors, actors, size, capacity, count, [](const auto& entry) {
        const LeftActor& a = entry.second;
        return landbake_left_actor{entry.first.c_str(), a.map.c_str(), a.kind.c_str(), toC(a.position),
                                   a.radius};
    });
}

landbake_status landbake_game_buildings(const landbake_game* game, const char* map, const char* island,
                                        landbake_building* buildings, size_t capacity, size_t* count) {
    if (!given(game, map, island)) return LANDBAKE_BAD_ARGUMENT;
    const auto& all = savedMapOf(game, map).buildings;
    const auto found = all.find(island);
    return copyOut(found == all.end() ? std::span<const Building>() : found->second, buildings, capacity,
                   count);
}

landbake_status landbake_game_orphaned_buildings(const landbake_game* game, const char* map,
                                                 const char* island, landbake_building* buildings,
                                                 size_t capacity, size_t* count) {
    if (!given(game, map, island)) return LANDBAKE_BAD_ARGUMENT;
    const Result<std::vector<Building>> found = game->orphanedBuildings(map, island);
    return found ? copyOut(std::span<const Building>(*found), buildings, capacity, count) : toC(found.status);
}

landbake_status landbake_game_value(const landbake_game* game, const char** json) {
    if (!given(game, json)) return LANDBAKE_BAD_ARGUMENT;
    *json = game->saved().gameValue.c_str();
    return LANDBAKE_OK;
}

landbake_status landbake_game_set_flag(landbake_game* game, const char* flag, bool is_held) {
    return given(game, flag) ? toC(game->setFlag(flag, is_held)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_set_counter(landbake_game* game, const char* name, int64_t value) {
    return given(game, name) ? toC(game->setCounter(name, value)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_drop(landbake_game* game, const landbake_drop* drop, size_t size) {
    if (!given(game, drop) || !holds<landbake_drop>(size)) return LANDBAKE_BAD_ARGUMENT;
    const landbake_drop& d = *drop;
    if (!given(d.id, d.map, d.counter)) return LANDBAKE_BAD_ARGUMENT;
    return toC(guarded([&] {
        return game->drop(d.id, {d.map, fromC(d.position), d.radius, d.counter, d.value});
    }));
}

landbake_status landbake_game_remove_drop(landbake_game* game, const char* id) {
    return given(game, id) ? toC(game->removeDrop(id)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_set_buildings(landbake_game* game, const char* map, const char* island,
                                            const landbake_building* buildings, size_t count) {
    if (!given(game, map, island) || (count > 0 && !given(buildings))) return LANDBAKE_BAD_ARGUMENT;
    return toC(game->setBuildings(map, island, {reinterpret_cast<const Building*>(buildings), count}));
}

landbake_status landbake_game_remove_orphaned_buildings(landbake_game* game, const char* map,
                                                        const char* island) {
    return given(game, map, island) ? toC(game->removeOrphanedBuildings(map, island)) : LANDBAKE_BAD_ARGUMENT;
}

landbake_status landbake_game_set_value(landbake_game* game, const char* json) {
    return given(game, json) ? toC(game->setGameValue(json)) : LANDBAKE_BAD_ARGUMENT;
}
