// The features and cities of all the maps of a world, in one numbering, and what names them.
#pragma once

#include <map>
#include <optional>
#include <set>

#include <landbake/detail/rules.hpp>

#include "check/proof/world_part.hpp"

namespace baker {

/// Its keys are views of the worlds' text.
template <class Value>
using NameMap = std::map<std::string_view, Value, NameOrder>;

inline constexpr std::size_t noNode = SIZE_MAX;

/// What the members of a shop's item start with, in a pointer from the shop.
inline std::string itemPrefix(std::size_t item) { return "items/" + std::to_string(item) + "/"; }

/// A node is a feature. A goal is a node or, numbered after those, a city.
struct Network {
    explicit Network(std::vector<WorldPart> maps);

    struct Node {
        Feature feature;
        std::size_t part;
    };
    /// One on a map with features, whose harbour has water and takes the player's ship.
    struct City {
        landbake::Harbor harbor;
        std::size_t part;
    };

    std::vector<WorldPart> parts;
    std::vector<Node> nodes;  ///< Map by map.
    std::vector<City> cities;
    std::vector<std::size_t> firstNodes;    ///< For each map.
    std::vector<NameMap<std::size_t>> ids;  ///< For each map, its nodes.
    NameMap<std::vector<std::size_t>> senders, listeners, granters;
    NameMap<std::vector<std::size_t>> payers;  ///< For each counter, what adds to it.
    std::set<std::string, NameOrder> gameFlags, gameCounters;
    std::string otherActor;  ///< The first kind of actor that any feature names, other than the player.
    std::vector<std::size_t> starts;
    std::vector<Diagnostics> found;  ///< For each map.

    Feature operator[](std::size_t node) const { return nodes[node].feature; }
    /// A node's place among the features of its own map.
    std::uint32_t indexOf(std::size_t node) const {
        return static_cast<std::uint32_t>(node - firstNodes[partOf(node)]);
    }
    std::size_t goalCount() const { return nodes.size() + cities.size(); }
    bool isCity(std::size_t goal) const { return goal >= nodes.size(); }
    const City& cityOf(std::size_t goal) const { return cities[goal - nodes.size()]; }
    std::size_t partOf(std::size_t goal) const { return isCity(goal) ? cityOf(goal).part : nodes[goal].part; }
    const PlayerSettings& playerOn(std::size_t part) const { return parts[part].inputs.player; }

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

    /// A feature's id, or a city's.
    std::string idOf(std::size_t goal) const;
    /// A goal's id, with its map where that is not the map of `seenFrom`.
    std::string nameOf(std::size_t goal, std::size_t seenFrom) const;
    /// What a diagnostic about a goal points at: a member of a feature, or the Dock of a city.
    std::string pointerTo(std::size_t goal, std::string_view member = "id") const;
    void report(std::size_t goal, Diagnostic diagnostic) {
        found[partOf(goal)].push_back(std::move(diagnostic));
    }

private:
    void addFeature(Feature feature, std::size_t part);
};

}  // namespace baker
