#include "check/proof/progress.hpp"

#include <fmt/format.h>

namespace baker {
namespace {

class ProgressBuilder {
public:
    ProgressBuilder(const Network& network, const Layout& layout) : network_(network), layout_(layout) {
        for (std::size_t node = 0; node < network.nodes.size(); ++node) newFacts(Progress::AspectCount, node);
        progress_.always = newFacts(1);
        progress_.given = {progress_.always};
        for (const auto& survey : layout.surveys)
            progress_.firstRooms.push_back(newFacts(survey ? survey->rooms.size() : 0));
        progress_.start = placeOf(network.starts[0]);
    }

    Progress build() && {
        for (std::size_t node = 0; node < network_.nodes.size(); ++node) addFeature(node);
        for (std::size_t city = network_.nodes.size(); city < network_.goalCount(); ++city) {
            progress_.places.push_back(placeOf(city));
            progress_.goals.push_back(progress_.places.back());
        }
        for (std::size_t part = 0; part < network_.parts.size(); ++part) {
            if (!layout_.surveys[part]) continue;
            for (const Rooms::Door& door : layout_.roomsOn(part).doors()) addDoor(part, door);
        }
        return std::move(progress_);
    }

private:
    using enum Progress::Aspect;

    Fact newFacts(std::size_t count, std::size_t node = noNode) {
        progress_.nodeOf.insert(progress_.nodeOf.end(), count, node);
        return progress_.logic.newFacts(count);
    }
    void add(Fact head, Fact where, std::vector<Fact> needs = {}) {
        std::erase(needs, progress_.always);
        progress_.logic.add({head, where, std::move(needs)});
    }
    void addAnywhere(Fact head, std::vector<Fact> needs) { add(head, progress_.always, std::move(needs)); }

    Fact roomOf(std::size_t part, std::uint32_t triangle) const {
        return progress_.firstRooms[part] + layout_.roomsOn(part).roomOf(triangle);
    }
    /// The room of a spawn or a city, or a fact that never holds.
    Fact placeOf(std::size_t goal) {
        const std::optional<MeshPoint>& berth = layout_.berths[goal];
        return berth ? roomOf(network_.partOf(goal), berth->triangle) : newFacts(1);
    }

    Fact luckAt(std::size_t node) { return progress_.luck.emplace_back(Progress::of(node, Lucky)); }

    Fact flag(std::string_view name) {
        if (name.empty()) return progress_.always;
        const auto [known, isNew] = progress_.flags.try_emplace(name);
        if (!isNew) return known->second;
        known->second = newFacts(1);
        progress_.keys[known->second] = fmt::format("getting the flag \"{}\"", name);
        if (network_.gameGrants(name)) progress_.given.push_back(known->second);
        return known->second;
    }

    /// That a signal can be on for a moment. The next fact is that it can be on for good. One that nothing
    /// sends has been reported, and counts as on.
    Fact signal(std::string_view name) {
        const auto [known, isNew] = progress_.signals.try_emplace(name);
        if (!isNew) return known->second;
        known->second = newFacts(2);
        progress_.keys[known->second + 1] = fmt::format("sending \"{}\"", name);
        addAnywhere(known->second, {known->second + 1});
        if (!network_.senders.contains(name)) progress_.given.push_back(known->second + 1);
        return known->second;
    }
    Fact lastingSignal(std::string_view name) { return signal(name) + 1; }

    std::size_t counter(std::string_view name) {
        const auto [known, isNew] = progress_.counters.try_emplace(name);
        if (isNew) known->second = progress_.logic.newCounter();
        return known->second;
    }

    void addFeature(std::size_t node) {
        const Feature feature = network_[node];
        const Fact near = Progress::of(node, Near);
        const Fact done = Progress::of(node, Done);
        progress_.places.push_back(near);
        progress_.goals.push_back(hasTrigger(feature) || feature.kind() == FeatureKind::Mover ? done : near);
        if (feature.kind() == FeatureKind::Spawn) add(near, placeOf(node));
        if (hearsSignal(feature)) addHearing(node);
        if (hasTrigger(feature)) addTrigger(node);
        if (sendsSignal(feature))
            add(network_.isFleeting(node) ? signal(feature.signal()) : lastingSignal(feature.signal()), done);
        addGifts(done, feature.grants(), feature.counter(), static_cast<double>(feature.rules().value));
        for (std::size_t item = 0; item < feature.items().size(); ++item) addOffer(node, item);
        if (isFence(feature)) addLock(node);
        if (feature.kind() == FeatureKind::Mover) addMover(node);
        if (feature.kind() != FeatureKind::Portal) return;
        const Fact beyond = placeOf(network_.targetOf(node).value());
        add(beyond, done);
        progress_.crossings.insert({node, beyond, near});
    }

    void addHearing(std::size_t node) {
        const Feature feature = network_[node];
        const Fact heard = Progress::of(node, Heard);
        addAnywhere(heard,
                    {mustBeRacedTo(feature) ? lastingSignal(feature.signal()) : signal(feature.signal())});
        for (const auto& [sender, dash] : layout_.dashes[node])
            addAnywhere(heard, {Progress::of(sender, Done),
                                dash.verdict == Dash::InTime ? progress_.always : luckAt(node)});
    }

    void addTrigger(std::size_t node) {
        const std::size_t part = network_.partOf(node);
        for (const Stand& stand : layout_.stands[node])
            add(Progress::of(node, Near), roomOf(part, stand.berth.triangle),
                needsOf(part, stand.screens, Open));
        if (network_.actorFor(node).empty()) return;
        const landbake::detail::Lock lock = landbake::detail::lockOf(network_[node]);
        add(Progress::of(node, Done), Progress::of(node, Near),
            {flag(lock.flag), lock.signal.empty() ? progress_.always : Progress::of(node, Heard)});
    }

    void addGifts(Fact source, std::string_view granted, std::string_view paidInto, double value) {
        if (!granted.empty()) add(flag(granted), source);
        if (!paidInto.empty()) progress_.logic.addIncome(source, {counter(paidInto), value});
    }

    void addOffer(std::size_t node, std::size_t index) {
        const ShopItem item = network_[node].items()[index];
        const Offer offer{.node = node,
                          .item = item,
                          .itemIndex = index,
                          .shown = newFacts(1, node),
                          .sold = newFacts(1, node)};
        progress_.offers.push_back(offer);
        add(offer.shown, Progress::of(node, Done), {flag(item.needs())});
        Fact earned = progress_.always;
        if (item.price() > 0 && !network_.gameFills(item.currency())) {
            earned = newFacts(1);
            progress_.keys[earned] = fmt::format("finding {} \"{}\"", item.price(), item.currency());
            progress_.logic.addThreshold(earned,
                                         {counter(item.currency()), static_cast<double>(item.price())});
        }
        add(offer.sold, offer.shown, {earned});
        addGifts(offer.sold, item.grants(), item.counter(),
                 item.isOnce() || item.value() <= 0 ? static_cast<double>(item.value()) : HUGE_VAL);
    }

    /// Asks `Feature::passage` which of its conditions open it.
    void addLock(std::size_t node) {
        const Feature fence = network_[node];
        const auto opens = [&](unsigned ways) {
            return fence.passage((ways & 1U) != 0, (ways & 2U) != 0, (ways & 4U) != 0) != Passage::Closed;
        };
        for (unsigned ways = 0; ways < 8; ++ways) {
            const auto isSpare = [&](unsigned way) { return (ways & way) != 0 && opens(ways & ~way); };
            const bool needsSignal = (ways & 2U) != 0;
            if (!opens(ways) || isSpare(1) || isSpare(2) || isSpare(4) ||
                (needsSignal && !hearsSignal(fence)))
                continue;
            const Fact setOff = (ways & 1U) != 0 ? Progress::of(node, Done) : progress_.always;
            const Fact held = (ways & 4U) != 0 ? flag(fence.needs()) : progress_.always;
            add(Progress::of(node, Open), setOff,
                {held, needsSignal ? signal(fence.signal()) : progress_.always});
            add(Progress::of(node, Passable), setOff,
                {held, needsSignal ? Progress::of(node, Heard) : progress_.always});
        }
        if (!hasLock(fence)) return;
        const bool isSetOff = hasTrigger(fence);
        progress_.goals[node] = Progress::of(node, isSetOff ? Open : Passable);
        if (!isSetOff || network_.isFleeting(node)) return;
        const Fact broken = newFacts(1, node);
        progress_.keys[broken] = "opening " + network_.idOf(node);
        add(broken, Progress::of(node, Done));
        for (const Progress::Aspect aspect : {Open, Passable})
            addAnywhere(Progress::of(node, aspect), {broken});
    }

    /// What the ship needs to go through a feature, or a shot with an `aspect` of `Open`.
    Fact needFor(std::size_t node, GateRecord::Kind kind, Progress::Aspect aspect = Passable) {
        if (network_[node].kind() != FeatureKind::Portal)
            return Progress::of(node, kind == GateRecord::Back ? Never : aspect);
        // A ship that is put within a portal may sail out of it.
        if (kind != GateRecord::Margin) return progress_.always;
        const landbake::detail::Lock lock = landbake::detail::lockOf(network_[node]);
        const bool alwaysWorks =
            lock.signal.empty() && (lock.flag.empty() || network_.gameFlags.contains(lock.flag));
        return alwaysWorks ? Progress::of(node, Never) : luckAt(node);
    }

    std::vector<Fact> needsOf(std::size_t part, const Rooms::Gates& gates,
                              Progress::Aspect aspect = Passable) {
        std::vector<Fact> facts;
        for (const auto& [index, kind] : gates)
            facts.push_back(needFor(network_.firstNodes[part] + index, kind, aspect));
        return facts;
    }

    /// A fact for each call, that the ship can be aboard then.
    void addMover(std::size_t node) {
        const std::vector<MoverCall>& calls = layout_.calls[node];
        const std::size_t first = network_.firstNodes[network_.partOf(node)];
        const bool isOnce = goesOnce(network_[node]);
        const Fact aboard = newFacts(calls.size(), node);
        for (Fact i = 0; i < calls.size(); ++i) {
            const MoverCall& call = calls[i];
            Fact need = progress_.always;
            if (call.kind == MoverCall::Touch) add(Progress::of(first + call.index, Near), aboard + i);
            if (call.kind == MoverCall::Berth) addBerth(node, call, aboard + i);
            if (call.kind == MoverCall::Gate || call.kind == MoverCall::WrongWay)
                need = needFor(first + call.index,
                               call.kind == MoverCall::Gate ? GateRecord::Margin : GateRecord::Back);
            if (!isOnce || i + 1 < calls.size())
                add(aboard + static_cast<Fact>((i + 1) % calls.size()), aboard + i, {need});
        }
    }

    void addBerth(std::size_t node, const MoverCall& call, Fact aboard) {
        const std::size_t part = network_.partOf(node);
        const Rooms& rooms = layout_.roomsOn(part);
        const Fact room = roomOf(part, call.index);
        const Fact started = hearsSignal(network_[node]) ? Progress::of(node, Heard) : progress_.always;
        std::vector<Fact> covers;
        std::vector<Fact> walls;
        for (const std::uint32_t index : rooms.coversOf(rooms.roomOf(call.index))) {
            covers.push_back(Progress::of(network_.firstNodes[part] + index, Passable));
            if (rooms.features()[index].kind() != FeatureKind::Hazard) walls.push_back(covers.back());
        }
        add(Progress::of(node, Done), aboard);
        add(aboard, room, {started});
        if (isNear(shapeOf(network_[node]), call.spot)) add(Progress::of(node, Near), room);
        if (!covers.empty()) {
            // Over a hazard, the ship may step across to another mover.
            const auto [over, isNew] = overRooms_.try_emplace(room);
            if (isNew) over->second = newFacts(1);
            add(over->second, aboard, std::move(walls));
            add(aboard, over->second, {started, luckAt(node)});
        } else if (goesOnce(network_[node])) {
            progress_.crossings.insert({node, room, Progress::of(node, Near)});
        }
        add(room, aboard, std::move(covers));
    }

    /// Whether a barrier or a deadly hazard may be shut again behind the ship.
    bool canShut(std::size_t node) const {
        const Feature fence = network_[node];
        return isFence(fence) &&
               (isOneWay(fence) || network_.isFleeting(node) || !layout_.dashes[node].empty());
    }

    void addDoor(std::size_t part, const Rooms::Door& door) {
        const Fact from = progress_.firstRooms[part] + door.from;
        const Fact to = progress_.firstRooms[part] + door.to;
        for (const auto& [index, kind] : door.gates) {
            const std::size_t node = network_.firstNodes[part] + index;
            if (!hasTrigger(network_[node])) add(Progress::of(node, Near), from);
            if (kind == GateRecord::Margin || !canShut(node)) continue;
            add(Progress::of(node, Inside), to);
            progress_.crossings.insert({node, from, Progress::of(node, Inside)});
        }
        add(to, from, needsOf(part, door.gates));
    }

    const Network& network_;
    const Layout& layout_;
    Progress progress_;
    std::map<Fact, Fact> overRooms_;  ///< For a room that something bars: the ship can be carried through it.
};

}  // namespace

void Progress::begin(Knowledge& known) const {
    for (const Fact fact : given) known.add(fact);
    for (const Fact fact : luck) known.add(fact);
    known.add(start);
}

Progress progressOf(const Network& network, const Layout& layout) {
    return ProgressBuilder(network, layout).build();
}

}  // namespace baker
