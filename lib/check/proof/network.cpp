#include "check/proof/network.hpp"

namespace baker {

namespace {

using landbake::detail::playerKind;

/// Empty where it names none but the player.
std::string_view otherActorOf(const MapFeature& feature) {
    const auto other = std::ranges::find_if(
        feature.actors, [](const std::string& kind) { return !landbake::isSameName(kind, playerKind); });
    return other == feature.actors.end() ? std::string_view() : *other;
}

}  // namespace

bool isForPlayer(const Map& map, const Harbor& harbor) {
    return !map.features.empty() && map.settings.player.radius <= map.islands[harbor.island].largestShip;
}

Network::Network(std::vector<WorldPart> maps)
    : parts(std::move(maps)), ids(parts.size()), found(parts.size()) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const Map& map = *parts[part].map;
        const BakedWorld& baked = *parts[part].baked;
        tables.push_back({.land = viewOf(baked.land), .atlas = viewOf(baked.atlas)});
        firstNodes.push_back(nodes.size());
        gameFlags.insert(map.settings.gameFlags.begin(), map.settings.gameFlags.end());
        gameCounters.insert(map.settings.gameCounters.begin(), map.settings.gameCounters.end());
        for (const MapFeature& feature : map.features) addFeature(feature, part);
        for (const Harbor& harbor : baked.harbors) {
            if (harbor.spawn && isForPlayer(map, harbor))
                cities.push_back({&map.islands[harbor.island], &harbor, part});
        }
    }
}

void Network::addFeature(const MapFeature& feature, std::size_t part) {
    const std::size_t node = nodes.size();
    nodes.push_back({&feature, part});
    ids[part].emplace(feature.id, node);
    if (feature.rules.isStart != 0) starts.push_back(node);
    if (!feature.signal.empty()) (feature.sends() ? senders : listeners)[feature.signal].push_back(node);
    if (otherActor.empty()) otherActor = otherActorOf(feature);
    const auto addGifts = [&](const std::string& flag, const std::string& counter, std::int64_t value) {
        if (!flag.empty()) granters[flag].push_back(node);
        if (!counter.empty() && value > 0) payers[counter].push_back(node);
    };
    addGifts(feature.grants, feature.counter, feature.rules.value);
    for (const MapShopItem& item : feature.items) addGifts(item.grants, item.counter, item.value);
}

landbake::Feature Network::view(std::size_t node) const {
    return landbake::detail::viewAt<landbake::Feature>(tables[partOf(node)], indexOf(node));
}

std::uint32_t Network::indexOf(std::size_t node) const {
    return static_cast<std::uint32_t>(node - firstNodes[partOf(node)]);
}

std::optional<std::size_t> Network::targetPartOf(std::size_t portal) const {
    const std::string& name = (*this)[portal].map;
    if (name.empty()) return nodes[portal].part;
    const auto part = std::ranges::find_if(
        parts, [&](const WorldPart& each) { return landbake::isSameName(each.name, name); });
    return part == parts.end() ? std::nullopt : std::optional<std::size_t>(part - parts.begin());
}

std::optional<std::size_t> Network::targetOf(std::size_t portal) const {
    const std::optional<std::size_t> part = targetPartOf(portal);
    if (!part) return std::nullopt;
    const auto target = ids[*part].find((*this)[portal].to);
    return target != ids[*part].end() && (*this)[target->second].kind == FeatureKind::Spawn
               ? std::optional(target->second)
               : std::nullopt;
}

std::string_view Network::actorFor(std::size_t node) const {
    const MapFeature& feature = (*this)[node];
    std::string_view other = feature.actors.empty() ? otherActor : otherActorOf(feature);
    if (!landbake::detail::answersTo(view(node), other)) other = {};
    const bool isForOther =
        !other.empty() && landbake::detail::lifetimeOf(view(node)) == landbake::detail::Lifetime::Held;
    return !isForOther && landbake::detail::answersTo(view(node), playerKind) ? playerKind : other;
}

bool Network::isFleeting(std::size_t node) const {
    using enum landbake::detail::Lifetime;
    const landbake::detail::Lifetime lifetime = landbake::detail::lifetimeOf(view(node));
    return lifetime == Timed || (lifetime == Held && actorFor(node) == playerKind);
}

bool Network::gameGrants(std::string_view flag) const {
    return gameFlags.contains(flag) || !granters.contains(flag);
}

bool Network::gameFills(std::string_view counter) const {
    return gameCounters.contains(counter) || !payers.contains(counter);
}

std::string Network::nameOf(std::size_t goal, std::size_t seenFrom) const {
    const std::size_t part = partOf(goal);
    return (isCity(goal) ? cityOf(goal).island->cityId : (*this)[goal].id) +
           (part == partOf(seenFrom) ? "" : " in " + parts[part].name);
}

std::string Network::pointerTo(std::size_t goal) const {
    if (!isCity(goal)) return (*this)[goal].member("id");
    return cityOf(goal).island->anchors[cityOf(goal).harbor->dock].placement();
}

}  // namespace baker
