// SPDX-License-Identifier: MIT
// A game as C holds it, and the helpers that lib/bindings/api/state.api names.
#pragma once

#include <landbake/landbake_state.h>
#include <landbake/detail/c_types.hpp>
#include <landbake/game.hpp>

#include "guarded.hpp"

/// With the answers whose text C still points into.
struct landbake_game : landbake::Game, landbake::detail::Allocated {
    std::optional<landbake::Event> lastEvent;
    landbake::Result<std::vector<landbake::Orphan>> lastOrphans;
    landbake::Result<landbake::MapPlace> lastPlace;
    landbake::Result<std::string> lastJson;
};

namespace landbake::detail {

inline thread_local std::string lastReason;

inline Result<Game> gameOf(Result<Saved> saved) {
    return saved ? Game::open(std::move(saved.value)) : Result<Game>{.status = saved.status};
}

inline const SavedMap& savedMapOf(const Game& game, std::string_view map) {
    static const SavedMap untouched;
    const auto found = game.saved().maps.find(map);
    return found == game.saved().maps.end() ? untouched : found->second;
}

inline std::span<const Building> townOf(const SavedMap& map, std::string_view island) {
    const auto found = map.buildings.find(island);
    return found == map.buildings.end() ? std::span<const Building>() : found->second;
}

enum class SavedList : std::uint32_t { Taken, Opened, Switches, Regions, Islands };

struct SavedIds {
    const SavedMap& map;
    SavedList list;

    template <class Visit>
    void forEach(Visit visit) const {
        const auto visitAll = [&](const Names& ids) { std::for_each(ids.begin(), ids.end(), visit); };
        switch (list) {
            case SavedList::Taken: return visitAll(map.taken);
            case SavedList::Opened: return visitAll(map.opened);
            case SavedList::Regions: return visitAll(map.regions);
            case SavedList::Islands: return visitAll(map.islands);
            case SavedList::Switches:
                for (const auto& entry : map.switches) visit(entry.first);
        }
    }
};

/// Throws when memory runs out.
inline ByName<Drop>::value_type fromC(const landbake_drop& drop) {
    return {drop.id,
            {.map = drop.map,
             .position = fromC(drop.position),
             .radius = drop.radius,
             .counter = drop.counter,
             .value = drop.value}};
}

inline Status putDrop(Game& game, const ByName<Drop>::value_type& drop) {
    return game.drop(drop.first, drop.second);
}

}  // namespace landbake::detail
