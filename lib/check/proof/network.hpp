// The features and cities of all the maps of a world, in one numbering, and what names them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include <landbake/detail/rules.hpp>

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"

namespace baker {

struct WorldPart {
    std::string name;  ///< What portals call it.
    const Map* map = nullptr;
    const BakedWorld* baked = nullptr;
    /// Whether the map silences a warning.
    std::function<bool(const Diagnostic&)> allows;
};

template <class Value>
using ByName = std::map<std::string, Value, NameOrder>;

inline constexpr std::size_t noNode = SIZE_MAX;

/// Whether the player is meant to sail to a harbour: it is on a map with features, and takes a ship of that
/// size.
bool isForPlayer(const Map& map, const Harbor& harbor);

/// A node is a feature. A goal is a node or, numbered after those, a city.
struct Network {
    explicit Network(std::vector<WorldPart> maps);

    struct Node {
        const MapFeature* feature;
        std::size_t part;
    };
    /// One whose harbour is for the player.
    struct City {
        const MapIsland* island;
        const Harbor* harbor;
        std::size_t part;
    };

    std::vector<WorldPart> parts;
    std::vector<landbake::detail::Tables> tables;  ///< For each map, its land and its atlas.
    std::vector<Node> nodes;                       ///< Map by map.
    std::vector<City> cities;
    std::vector<std::size_t> firstNodes;   ///< For each map.
    std::vector<ByName<std::size_t>> ids;  ///< For each map, its nodes.
    ByName<std::vector<std::size_t>> senders, listeners, granters;
    ByName<std::vector<std::size_t>> payers;  ///< For each counter, what adds to it.
    std::set<std::string, NameOrder> gameFlags, gameCounters;
    std::string otherActor;  ///< The first kind of actor that any feature names, other than the player.
    std::vector<std::size_t> starts;
    std::vector<Diagnostics> found;  ///< For each map.

    const MapFeature& operator[](std::size_t node) const { return *nodes[node].feature; }
    /// A feature as `Game` sees it, for asking the rules about.
    landbake::Feature view(std::size_t node) const;
    std::uint32_t indexOf(std::size_t node) const;
    std::size_t goalCount() const { return nodes.size() + cities.size(); }
    bool isCity(std::size_t goal) const { return goal >= nodes.size(); }
    const City& cityOf(std::size_t goal) const { return cities[goal - nodes.size()]; }
    std::size_t partOf(std::size_t goal) const { return isCity(goal) ? cityOf(goal).part : nodes[goal].part; }
    const PlayerSettings& playerOn(std::size_t part) const { return parts[part].map->settings.player; }

    /// The map that a portal leads to, if it is one of these.
    std::optional<std::size_t> targetPartOf(std::size_t portal) const;
    std::optional<std::size_t> targetOf(std::size_t portal) const;

    /// The kind of actor that sets a feature off: the player if it can, but another for a plate, which can be
    /// left on it. Empty where none can.
    std::string_view actorFor(std::size_t node) const;
    /// Whether a switch goes off again, or a barrier comes back, when the player sails on.
    bool isFleeting(std::size_t node) const;
    // What nothing in the world gives has been reported, and counts as the game's, so that one mistake gives
    // one message.
    bool gameGrants(std::string_view flag) const;
    bool gameFills(std::string_view counter) const;

    /// Its id, with its map where that is not the map of `seenFrom`.
    std::string nameOf(std::size_t goal, std::size_t seenFrom) const;
    /// What a diagnostic about it points at.
    std::string pointerTo(std::size_t goal) const;
    void report(std::size_t goal, Diagnostic diagnostic) {
        found[partOf(goal)].push_back(std::move(diagnostic));
    }

private:
    void addFeature(const MapFeature& feature, std::size_t part);
};

}  // namespace baker
