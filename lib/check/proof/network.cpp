#include "check/proof/network.hpp"

namespace baker {

namespace {

using landbake::detail::playerKind;

/// Empty where it names none but the player.
std::string_view otherActorOf(Feature feature) {
    for (std::size_t i = 0; i < feature.actorCount(); ++i) {
        if (!landbake::isSameName(feature.actor(i), playerKind)) return feature.actor(i);
    }
    return {};
}

}  // namespace

Network::Network(std::vector<WorldPart> maps)
    : parts(std::move(maps)), ids(parts.size()), found(parts.size()) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const WorldPart& map = parts[part];
        firstNodes.push_back(nodes.size());
        gameFlags.insert(map.inputs.gameFlags.begin(), map.inputs.gameFlags.end());
        gameCounters.insert(map.inputs.gameCounters.begin(), map.inputs.gameCounters.end());
        if (map.features().empty()) continue;
        for (const Feature feature : map.features()) addFeature(feature, part);
        for (const landbake::Harbor harbor : map.world->harbors()) {
            if (harbor.spawn() && map.inputs.player.radius <= map.largestShipFor(harbor))
                cities.push_back({harbor, part});
        }
    }
}

void Network::addFeature(Feature feature, std::size_t part) {
    const std::size_t node = nodes.size();
    nodes.push_back({feature, part});
    ids[part].emplace(feature.id(), node);
    if (isStart(feature)) starts.push_back(node);
    if (!feature.signal().empty())
        (sendsSignal(feature) ? senders : listeners)[feature.signal()].push_back(node);
    if (otherActor.empty()) otherActor = otherActorOf(feature);
    const auto addGifts = [&](std::string_view flag, std::string_view counter, std::int64_t value) {
        if (!flag.empty()) granters[flag].push_back(node);
        if (!counter.empty() && value > 0) payers[counter].push_back(node);
    };
    addGifts(feature.grants(), feature.counter(), feature.rules().value);
    for (const ShopItem item : feature.items()) addGifts(item.grants(), item.counter(), item.value());
}

std::optional<std::size_t> Network::targetPartOf(std::size_t portal) const {
    const std::string_view name = (*this)[portal].map();
    if (name.empty()) return nodes[portal].part;
    const auto part = std::ranges::find_if(
        parts, [&](const WorldPart& each) { return landbake::isSameName(each.name, name); });
    return part == parts.end() ? std::nullopt : std::optional<std::size_t>(part - parts.begin());
}

std::optional<std::size_t> Network::targetOf(std::size_t portal) const {
    const std::optional<std::size_t> part = targetPartOf(portal);
    if (!part) return std::nullopt;
    const auto target = ids[*part].find((*this)[portal].to());
    return target != ids[*part].end() && (*this)[target->second].kind() == FeatureKind::Spawn
               ? std::optional(target->second)
               : std::nullopt;
}

std::string_view Network::actorFor(std::size_t node) const {
    const Feature feature = (*this)[node];
    std::string_view other = feature.actorCount() == 0 ? otherActor : otherActorOf(feature);
    if (!landbake::detail::answersTo(feature, other)) other = {};
    const bool isForOther =
        !other.empty() && landbake::detail::lifetimeOf(feature) == landbake::detail::Lifetime::Held;
    return !isForOther && landbake::detail::answersTo(feature, playerKind) ? playerKind : other;
}

bool Network::isFleeting(std::size_t node) const {
    using enum landbake::detail::Lifetime;
    const landbake::detail::Lifetime lifetime = landbake::detail::lifetimeOf((*this)[node]);
    return lifetime == Timed || (lifetime == Held && actorFor(node) == playerKind);
}

bool Network::gameGrants(std::string_view flag) const {
    return gameFlags.contains(flag) || !granters.contains(flag);
}

bool Network::gameFills(std::string_view counter) const {
    return gameCounters.contains(counter) || !payers.contains(counter);
}

std::string Network::idOf(std::size_t goal) const {
    return std::string(isCity(goal) ? cityOf(goal).harbor.cityId() : (*this)[goal].id());
}

std::string Network::nameOf(std::size_t goal, std::size_t seenFrom) const {
    return idOf(goal) + (partOf(goal) == partOf(seenFrom) ? "" : " in " + parts[partOf(goal)].name);
}

std::string Network::pointerTo(std::size_t goal, std::string_view member) const {
    const WorldPart& part = parts[partOf(goal)];
    return isCity(goal) ? part.inputs.harbors.at(cityOf(goal).harbor.index()).dockPointer
                        : part.pointerTo((*this)[goal], member);
}

}  // namespace baker
