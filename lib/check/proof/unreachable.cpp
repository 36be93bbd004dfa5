#include "check/proof/checks.hpp"

#include <fmt/format.h>

#include <queue>

#include "base/wording.hpp"

namespace baker {
namespace {

class LockExplainer {
public:
    LockExplainer(Network& network, const Progress& progress, const Knowledge& known)
        : network_(network),
          progress_(progress),
          known_(known),
          blockers_(progress.logic.factCount(), noNode) {
        findBlockers();
    }

    void report() {
        std::vector<std::vector<std::size_t>> behind(network_.goalCount());
        std::vector<bool> isListed(network_.goalCount());
        for (std::size_t goal = 0; goal < behind.size(); ++goal) {
            const std::size_t blocker = blockerOf(goal);
            isListed[goal] = isMissed(goal) && blocker != noNode && blocker != goal && isStuck(blocker);
            if (isListed[goal]) behind[blocker].push_back(goal);
        }
        for (std::size_t goal = 0; goal < behind.size(); ++goal) {
            if (behind[goal].empty() && (!isMissed(goal) || isListed[goal])) continue;
            network_.isCity(goal) ? reportCity(goal) : reportFeature(goal, behind[goal]);
        }
        for (const Offer& offer : progress_.offers) {
            if (known_.has(Progress::of(offer.node, Progress::Done)) && !known_.has(offer.sold))
                reportOffer(offer);
        }
    }

    void reportCities() {
        for (std::size_t city = network_.nodes.size(); city < network_.goalCount(); ++city) {
            if (isMissed(city)) reportCity(city);
        }
    }

private:
    bool isNear(std::size_t goal) const { return known_.has(progress_.places[goal]); }
    std::size_t blockerOf(std::size_t goal) const { return blockers_[progress_.places[goal]]; }

    /// It has a lock, which stays shut.
    bool isStuck(std::size_t node) const {
        const Feature feature = network_[node];
        return (hasLock(feature) || feature.kind() == FeatureKind::Portal ||
                feature.kind() == FeatureKind::Mover) &&
               !known_.has(progress_.goals[node]);
    }

    bool isMissed(std::size_t goal) const {
        return (network_.isCity(goal) || isGoal(network_[goal])) && !known_.has(progress_.goals[goal]);
    }

    /// For each fact that never holds, the first lock on the way to it that has the fewest. Dijkstra's
    /// search.
    void findBlockers() {
        constexpr std::size_t hopeless = 1'000'000;
        std::vector<std::size_t> costs(blockers_.size(), SIZE_MAX);
        std::priority_queue<std::pair<std::size_t, Fact>, std::vector<std::pair<std::size_t, Fact>>,
                            std::greater<>>
            queue;
        for (const Fact fact : known_.facts()) queue.emplace(costs[fact] = 0, fact);
        while (!queue.empty()) {
            const std::size_t cost = queue.top().first;
            const Fact fact = queue.top().second;
            queue.pop();
            if (cost > costs[fact]) continue;
            progress_.logic.forEachUse(fact, [&](const Rule& rule) {
                const std::size_t lock = lockOf(rule);
                const std::size_t total = cost + (lock == noNode ? 0 : isStuck(lock) ? 1 : hopeless);
                if (rule.where != fact || total >= costs[rule.head]) return;
                blockers_[rule.head] = blockers_[fact] == noNode ? lock : blockers_[fact];
                queue.emplace(costs[rule.head] = total, rule.head);
            });
        }
    }

    std::size_t lockOf(const Rule& rule) const {
        const auto missing = std::ranges::find_if(rule.needs, [&](Fact need) { return !known_.has(need); });
        if (missing == rule.needs.end()) return noNode;
        return progress_.nodeOf[progress_.nodeOf[*missing] == noNode ? rule.head : *missing];
    }

    /// "lies behind gate_2".
    std::string whereIs(std::size_t goal, std::size_t seenFrom) const {
        if (isNear(goal)) return "is locked itself";
        const std::size_t blocker = blockerOf(goal);
        if (blocker == noNode)
            return fmt::format("lies out of reach of any water that ships with a clearance of {} can sail to",
                               metres(network_.playerOn(network_.partOf(goal)).radius.value()));
        const Feature lock = network_[blocker];
        const bool carries = lock.kind() == FeatureKind::Portal || lock.kind() == FeatureKind::Mover;
        const std::string name = network_.nameOf(blocker, seenFrom);
        if (isStuck(blocker)) return (carries ? "lies beyond " : "lies behind ") + name;
        return fmt::format("lies behind {}, which {}", name,
                           carries          ? "takes away every ship that touches it"
                           : isOneWay(lock) ? "leads only the other way"
                           : hasLock(lock)  ? "is never open when the ship comes to it"
                           : isDeadly(lock) ? "always kills"
                                            : "nothing opens");
    }

    struct Reason {
        std::string words;
        std::string hint = R"(move it, open a way to it, or give it more "reach")";
        std::size_t key = noNode;  ///< What would have helped.
    };

    Reason lackOf(std::string_view noun, std::size_t key, std::size_t node) const {
        const std::string name = network_.nameOf(key, node);
        if (known_.has(Progress::of(key, Progress::Done)))
            return {fmt::format("{} can never sell the {} for it", name, noun), "see why at that item", key};
        return {fmt::format("the {} for it, {}, {}", noun, name, whereIs(key, node)),
                fmt::format("put {} where the player comes first", name), key};
    }
    bool lacksFlag(std::string_view name) const {
        return !name.empty() && !known_.has(progress_.flags.at(name));
    }

    /// The signal comes on, but only from switches that are too far away.
    Reason lackOfTime(std::size_t node) const {
        const auto gapFrom = [&](std::size_t sender) {
            const bool counts = network_.partOf(sender) == network_.partOf(node) && isNear(sender);
            return counts ? distanceTo(shapeOf(network_[node]), centreOf(network_[sender])) / 1000 : HUGE_VAL;
        };
        const std::size_t key = std::ranges::min(network_.senders.at(network_[node].signal()), {}, gapFrom);
        const std::string name = network_.nameOf(key, node);
        const std::string where =
            gapFrom(key) < HUGE_VAL ? metres(std::round(gapFrom(key))) + " away" : "on another map";
        if (network_[key].rules().isHeld != 0)
            return {
                fmt::format("only the player can hold {}, which is {}", name, where),
                R"(name a kind of actor that can be left on it in its "actors", or use "returns" in place of "held")",
                key};
        return {fmt::format("{} is {}, and goes off after {:g} s, in which the ship sails {}", name, where,
                            network_[key].rules().returns, metres(dashLengthOf(network_, key))),
                R"(raise its "returns", or move it nearer; settings.player.speed gives the ship's speed)",
                key};
    }

    bool isTooLate(std::size_t node) const {
        return hearsSignal(network_[node]) && known_.has(progress_.signals.at(network_[node].signal()));
    }

    Reason reasonFor(std::size_t node) const {
        const Feature feature = network_[node];
        if (lacksFlag(feature.needs())) return lackOf("key", network_.granters.at(feature.needs())[0], node);
        const bool mustBeNear = feature.kind() == FeatureKind::Barrier
                                    ? hasTrigger(feature)
                                    : feature.kind() != FeatureKind::Hazard;
        if (mustBeNear && !isNear(node))
            return {(feature.rules().side == Vec2{} ? "it " : "the side that it works from ") +
                    whereIs(node, node)};
        if (hasTrigger(feature) && network_.actorFor(node).empty())
            return {R"(only the player can use things, and its "actors" leave the player out)",
                    R"(add "player" to them, or set it off by "touch" or "hit")"};
        return isTooLate(node) ? lackOfTime(node)
                               : lackOf("switch", network_.senders.at(feature.signal())[0], node);
    }

    void add(std::size_t node, const std::string& pointer, std::string message, const Reason& reason) {
        Diagnostic warning{code::unreachableFeature, {pointer}, std::move(message), reason.hint};
        if (reason.key != noNode && network_.partOf(reason.key) == network_.partOf(node))
            warning.note = {network_.idOf(reason.key) + " is here", {network_.pointerTo(reason.key)}};
        network_.report(node, std::move(warning));
    }

    void reportFeature(std::size_t node, const std::vector<std::size_t>& behind) {
        const Feature feature = network_[node];
        const char* deed = isFence(feature) && known_.has(Progress::of(node, Progress::Open)) ? "passed"
                           : feature.kind() == FeatureKind::Barrier                           ? "opened"
                           : feature.kind() == FeatureKind::Hazard                            ? "turned off"
                           : isNear(node)                                                     ? "used"
                                                                                              : "reached";
        const Reason reason = reasonFor(node);
        std::string message = fmt::format("{} can never be {}: {}", feature.id(), deed, reason.words);
        std::vector<std::string> names;
        names.reserve(behind.size());
        for (const std::size_t other : behind) names.push_back(network_.nameOf(other, node));
        if (!names.empty()) message += "; that cuts off " + listed(names, 5);
        add(node, network_.pointerTo(node), std::move(message), reason);
    }

    void reportOffer(const Offer& offer) {
        const ShopItem item = offer.item;
        const bool isLocked = !known_.has(offer.shown);
        const Reason reason =
            isLocked
                ? lackOf("key", network_.granters.at(item.needs())[0], offer.node)
                : Reason{fmt::format("it costs {} \"{}\", and {:.0f} can be had before it", item.price(),
                                     item.currency(), known_.income(progress_.counters.at(item.currency()))),
                         "lower the price, or add pickups; if the game gives this currency too, list it in "
                         "settings.gameCounters"};
        add(offer.node,
            network_.pointerTo(offer.node, itemPrefix(offer.itemIndex) + (isLocked ? "id" : "price")),
            fmt::format("{} can never sell {}: {}", network_[offer.node].id(), item.id(), reason.words),
            reason);
    }

    /// Where only land is to blame, it has the code that an island which is meant to be cut off allows.
    void reportCity(std::size_t city) {
        const bool isByLand = blockerOf(city) == noNode;
        network_.report(
            city,
            {isByLand ? code::unreachableHarbor : code::unreachableCity,
             {network_.pointerTo(city), network_.cityOf(city).harbor.spawn().value()},
             fmt::format("the player can never sail to {} from {}: its harbour {}", network_.idOf(city),
                         network_.nameOf(network_.starts[0], city), whereIs(city, city)),
             isByLand
                 ? R"(open a channel, or move the Dock; for a harbour of smaller ships, give the island a "largestShip")"
                 : "open a way to it, or move the Dock"});
    }

    Network& network_;
    const Progress& progress_;
    const Knowledge& known_;
    std::vector<std::size_t> blockers_;  ///< For each fact.
};

}  // namespace

void reportUnreachable(Network& network, const Progress& progress, const Knowledge& known) {
    LockExplainer(network, progress, known).report();
}

void reportUnreachableCities(Network& network, const Progress& progress, const Knowledge& known) {
    LockExplainer(network, progress, known).reportCities();
}

}  // namespace baker
