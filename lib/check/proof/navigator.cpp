#include "check/proof/navigator.hpp"

#include <queue>
#include <unordered_set>

#include <boost/container_hash/hash.hpp>

namespace baker {
namespace {

/// Metres that a wait for a mover counts as.
constexpr double costOfBoarding = 500;

/// The search goes from side to side of the triangles, and so takes a longer way than the ship will. It gives
/// a timer as many metres as this.
double hopefully(double metres) { return 2 * metres + 20; }

}  // namespace

/// Dijkstra's search over places, each with the timers that are running there.
class Navigator::Search {
public:
    struct Refuge {
        std::optional<std::uint32_t> room;
        double longest = HUGE_VAL;
    };

    /// With a `refuge`, it looks for safety and not for a goal.
    Search(Navigator& navigator, const Helm& helm, const Orders& orders, const Bans& bans,
           std::optional<Refuge> refuge = {})
        : navigator_(navigator),
          network_(navigator.network_),
          layout_(navigator.layout_),
          helm_(helm),
          orders_(orders),
          bans_(bans),
          refuge_(refuge) {}

    std::optional<Course> run(const ShipPosition& from) {
        home_ = from.part;
        push({.move = {.to = from}});
        while (!queue_.empty()) {
            const std::uint32_t index = std::get<2>(queue_.top());
            queue_.pop();
            ++navigator_.work_;
            here_ = visits_[index];
            here_.previous = index;
            const ShipPosition& place = here_.move.to;
            if (here_.goal != noNode || isRefuge(place)) return courseTo(index);
            if (!seen_.insert(keyOf(here_)).second || (here_.timer != 0 && runningTimers() == 0)) continue;
            if (here_.timer != 0 && navigator_.isSafe(helm_, place)) dropTimers();
            place.mover == noNode ? goOnAfloat() : goOnAboard();
        }
        return std::nullopt;
    }

private:
    struct Timer {
        std::size_t node = noNode;
        const Stand* stand = nullptr;
        std::uint32_t earlier = 0;
        double from = 0, until = 0;  ///< Metres along the course.
    };
    struct Visit {
        Move move;
        std::uint32_t previous = 0;
        std::uint32_t timer = 0;  ///< The last that was set off; 0 for none.
        int risk = 0;
        double metres = 0;
        std::size_t goal = noNode;  ///< The course ends here.
    };
    using Key = std::array<std::size_t, 4>;

    static Key keyOf(const Visit& visit) {
        return {visit.move.to.part, visit.move.to.mover, visit.move.to.index, visit.timer};
    }
    const Rooms& rooms() const { return layout_.roomsOn(here_.move.to.part); }
    std::size_t nodeAt(std::uint32_t index) const { return network_.firstNodes[here_.move.to.part] + index; }

    /// The visit that follows the present one.
    Visit after(Move move) const {
        Visit next = here_;
        if (move.to.part == here_.move.to.part) next.metres += distance(here_.move.to.at, move.to.at) / 1000;
        move.timers = {timers_[here_.timer].stand, timers_[timers_[here_.timer].earlier].stand};
        next.move = move;
        return next;
    }
    ShipPosition afloatAt(MeshPoint berth) const {
        return {here_.move.to.part, noNode, berth.triangle, berth.at};
    }

    void push(const Visit& visit) {
        if ((visit.goal == noNode && seen_.contains(keyOf(visit))) ||
            (refuge_ && visit.metres > refuge_->longest))
            return;
        queue_.emplace(visit.risk, visit.metres, visits_.size());
        visits_.push_back(visit);
    }

    std::optional<int> riskOf(std::size_t goal, int riskOfWay) const {
        return refuge_ ? std::nullopt : orders_.riskOf(goal, riskOfWay);
    }
    void pushAsGoal(Visit visit, std::size_t goal) {
        const std::optional<int> risk = riskOf(goal, visit.risk);
        if (!risk) return;
        visit.risk += *risk;
        visit.goal = goal;
        push(visit);
    }

    bool isRefuge(const ShipPosition& place) const {
        return refuge_ && navigator_.isSafe(helm_, place) &&
               (!refuge_->room || (place.part == home_ && rooms().roomOf(place.index) == refuge_->room));
    }

    Course courseTo(std::uint32_t last) const {
        Course course{{}, visits_[last].goal, visits_[last].risk};
        for (std::uint32_t index = last; index != 0; index = visits_[index].previous)
            course.moves.push_back(visits_[index].move);
        std::ranges::reverse(course.moves);
        return course;
    }

    // Timers.

    /// The first of those still running for which `test(timer)` holds.
    template <class Test>
    const Timer* findTimer(const Test& test) const {
        for (std::uint32_t i = here_.timer; i != 0; i = timers_[i].earlier) {
            if (timers_[i].until >= here_.metres && test(timers_[i])) return &timers_[i];
        }
        return nullptr;
    }
    int runningTimers() const {
        int count = 0;
        findTimer([&](const Timer& /*timer*/) { return ++count < 0; });
        return count;
    }
    /// One that has a node's signal on. A ship must get there in time, but a shot need not.
    const Timer* timerFor(std::size_t node, bool isRace) const {
        return findTimer([&](const Timer& timer) {
            const Feature sender = network_[timer.node];
            if (!sendsSignal(sender) || !landbake::isSameName(sender.signal(), network_[node].signal()))
                return false;
            const auto dash = layout_.dashes[node].find(timer.node);
            return !isRace || (dash != layout_.dashes[node].end() && dash->second.verdict != Dash::Late);
        });
    }
    void dropTimers() {
        Visit next = after({.to = here_.move.to});
        next.timer = 0;
        push(next);
    }

    void startTimer(std::size_t node, const Stand& stand) {
        const bool isUseless = sendsSignal(network_[node]) ? helm_.isOnForGood(network_[node].signal())
                                                           : helm_.settledPassageOf(node) != Passage::Closed;
        if (isUseless || runningTimers() >= orders_.mostTimers ||
            findTimer([&](const Timer& timer) { return timer.node == node; }) != nullptr ||
            !started_.emplace(&stand, timers_[here_.timer].stand).second)
            return;
        Visit next = after({Move::SetOff, afloatAt(stand.berth), node, &stand});
        // The ship may set out from anywhere within range, and need only come within range of the gate.
        const double slack =
            length(Box::of(outlineOf(network_[node])).size()) + 2 * toMetres(rooms().rangeOf(stand.feature));
        const double lasts =
            network_.isFleeting(node) ? hopefully(dashLengthOf(network_, node) + slack) : HUGE_VAL;
        next.metres += 1;
        next.timer = static_cast<std::uint32_t>(timers_.size());
        timers_.push_back({node, &stand, here_.timer, next.metres, next.metres + lasts});
        push(next);
    }

    // What is open.

    bool isUnlocked(std::size_t node) const {
        const landbake::detail::Lock lock = landbake::detail::lockOf(network_[node]);
        return helm_.hasFlag(lock.flag) &&
               (lock.signal.empty() || helm_.isOnForGood(lock.signal) || timerFor(node, true) != nullptr);
    }

    Passage passageOf(std::size_t node, bool isRace) const {
        const Passage now = refuge_ ? helm_.passageOf(node) : Passage::Closed;
        if (now != Passage::Closed) return now;
        const bool isSetOff = findTimer([&](const Timer& timer) { return timer.node == node; }) != nullptr;
        return helm_.settledPassageOf(node, isSetOff, timerFor(node, isRace) != nullptr);
    }

    bool letsIn(std::size_t node, GateRecord::Kind kind, const Timers& timers) const {
        if (bans_.fences.contains({node, timers})) return false;
        if (network_[node].kind() == FeatureKind::Portal) {
            const landbake::detail::Lock lock = landbake::detail::lockOf(network_[node]);
            return kind != GateRecord::Margin || !helm_.hasFlag(lock.flag) ||
                   (!lock.signal.empty() && !helm_.game().isOn(lock.signal) &&
                    timerFor(node, false) == nullptr);
        }
        const Passage passage = passageOf(node, true);
        return passage == Passage::Open || (passage == Passage::OneWay && kind != GateRecord::Back);
    }

    bool canSetOff(std::size_t node, const Rooms::Gates& screens = {}) const {
        return !network_.actorFor(node).empty() && isUnlocked(node) &&
               std::ranges::all_of(screens, [&](const auto& screen) {
                   return screen.second != GateRecord::Back &&
                          passageOf(nodeAt(screen.first), false) != Passage::Closed;
               });
    }

    // Afloat.

    void goOnAfloat() {
        for (std::uint32_t side = 0; side < 3; ++side) cross({here_.move.to.index, side});
        const auto& ofMap = navigator_.sites_[here_.move.to.part];
        const auto sites = ofMap.find(here_.move.to.index);
        if (sites == ofMap.end()) return;
        for (const std::size_t goal : sites->second.havens)
            pushAsGoal(after({Move::Moor, afloatAt(layout_.berths[goal].value()), goal}), goal);
        for (const auto& [mover, call] : sites->second.calls) board(mover, call);
        useStands(sites->second.stands);
    }

    void cross(Rooms::Side out) {
        if (rooms().water().mesh.triangles[out.triangle].across[out.side].kind() ==
            landbake::detail::Link::Wall)
            return;
        const Rooms::Side in = rooms().opposite(out);
        Visit next =
            after({Move::Cross, afloatAt(rooms().berthOn(in, here_.move.to.at)), noNode, nullptr, in.side});
        if (rooms().roomOf(in.triangle) == rooms().roomOf(out.triangle)) return push(next);
        const Rooms::Gates gates = rooms().gatesInto(in);
        for (const auto& [index, kind] : gates) {
            if (!letsIn(nodeAt(index), kind, next.move.timers)) return;
        }
        for (const auto& [index, kind] : gates) {
            if (!isFence(network_[nodeAt(index)])) continue;
            // From its margin, a ship can still turn back.
            if (kind != GateRecord::Margin) next.risk += orders_.crossingRisks[nodeAt(index)];
            if (kind == GateRecord::Margin) pushAsGoal(next, nodeAt(index));
        }
        push(next);
    }

    /// Open water may have thousands of stands in one triangle, so only its best goal is queued.
    void useStands(const std::vector<const Stand*>& stands) {
        const Stand* best = nullptr;
        std::pair<int, std::int64_t> least(INT_MAX, 0);
        for (const Stand* stand : stands) {
            const std::size_t node = nodeAt(stand->feature);
            const auto works = [&] {
                return !bans_.stands.contains(stand) && canSetOff(node, stand->screens);
            };
            if (navigator_.startsTimer_[node] && works()) startTimer(node, *stand);
            if (network_[node].kind() == FeatureKind::Portal) {
                if (works()) takePortal(node, stand);
                continue;
            }
            const std::int64_t gap = squaredDistance(here_.move.to.at, stand->berth.at);
            const std::optional<int> risk =
                least < std::pair(0, gap) ? std::nullopt : riskOf(node, here_.risk);
            if (!risk || least < std::pair(*risk, gap) || !works()) continue;
            least = {*risk, gap};
            best = stand;
        }
        if (best != nullptr)
            pushAsGoal(after({Move::SetOff, afloatAt(best->berth), nodeAt(best->feature), best}),
                       nodeAt(best->feature));
    }

    void takePortal(std::size_t portal, const Stand* stand) {
        Visit next =
            after({Move::SetOff, stand == nullptr ? here_.move.to : afloatAt(stand->berth), portal, stand});
        const std::size_t spawn = network_.targetOf(portal).value();
        const MeshPoint berth = layout_.berths[spawn].value();
        next.move.to = {network_.partOf(spawn), noNode, berth.triangle, berth.at};
        next.risk += orders_.crossingRisks[portal];
        pushAsGoal(next, portal);
        push(next);
    }

    // Aboard.

    /// Whether a mover is under way and, if it goes only once, has not yet gone by.
    bool canCatch(std::size_t mover, const MoverCall& call, double metres) const {
        const double start = helm_.startOf(mover);
        const Timer* timer = start < HUGE_VAL ? nullptr : timerFor(mover, false);
        if (start == HUGE_VAL && timer == nullptr) return false;
        if (!goesOnce(network_[mover])) return true;
        const double seconds = call.time - (timer == nullptr ? helm_.now() - start : 0);
        return seconds >= 0 && metres - (timer == nullptr ? 0 : timer->from) <=
                                   hopefully(seconds * network_.playerOn(here_.move.to.part).speed);
    }

    void board(std::size_t mover, std::uint32_t index) {
        const MoverCall& call = layout_.calls[mover][index];
        Visit next = after({Move::Board, {here_.move.to.part, mover, index, call.spot}});
        if (bans_.calls.contains(&call) || !canCatch(mover, call, next.metres)) return;
        next.metres += costOfBoarding;
        next.risk += orders_.crossingRisks[mover];
        push(next);
    }

    void goOnAboard() {
        const ShipPosition& place = here_.move.to;
        const std::vector<MoverCall>& calls = layout_.calls[place.mover];
        const MoverCall& call = calls[place.index];
        if (!bans_.calls.contains(&call)) useCall(call);
        const auto index = static_cast<std::uint32_t>((place.index + 1) % calls.size());
        const Visit next = after({Move::Ride, {place.part, place.mover, index, calls[index].spot}});
        const bool isAtEnd = index == 0 && goesOnce(network_[place.mover]);
        const bool isSweptOff = call.kind == MoverCall::WrongWay ||
                                (call.kind == MoverCall::Gate &&
                                 !letsIn(nodeAt(call.index), GateRecord::Margin, next.move.timers));
        if (!isAtEnd && !isSweptOff) push(next);
    }

    void useCall(const MoverCall& call) {
        if (call.kind == MoverCall::Berth) {
            const Visit next = after({Move::Land, afloatAt({call.spot, call.index})});
            const auto isOpen = [&](std::uint32_t index) {
                return letsIn(nodeAt(index), GateRecord::Margin, next.move.timers);
            };
            if (std::ranges::all_of(rooms().coversOf(rooms().roomOf(call.index)), isOpen)) push(next);
        } else if (call.kind == MoverCall::Touch && canSetOff(nodeAt(call.index))) {
            const std::size_t node = nodeAt(call.index);
            network_[node].kind() == FeatureKind::Portal
                ? takePortal(node, nullptr)
                : pushAsGoal(after({Move::SetOff, here_.move.to, node}), node);
        }
    }

    Navigator& navigator_;
    const Network& network_;
    const Layout& layout_;
    const Helm& helm_;
    const Orders& orders_;
    const Bans& bans_;
    std::optional<Refuge> refuge_;
    std::size_t home_ = 0;  ///< The map that it starts on.
    std::vector<Visit> visits_;
    Visit here_;  ///< The one that it is going on from, with `previous` as its own place.
    std::vector<Timer> timers_{1};
    std::set<Timers> started_;
    std::unordered_set<Key, boost::hash<Key>> seen_;
    using Entry = std::tuple<int, double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

Navigator::Navigator(const Network& network, const Layout& layout)
    : network_(network), layout_(layout), sites_(network.parts.size()), startsTimer_(network.nodes.size()) {
    for (std::size_t goal = 0; goal < network.goalCount(); ++goal) {
        if (const std::optional<MeshPoint>& berth = layout.berths[goal])
            sites_[network.partOf(goal)][berth->triangle].havens.push_back(goal);
    }
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        auto& sites = sites_[network.partOf(node)];
        for (const Stand& stand : layout.stands[node]) sites[stand.berth.triangle].stands.push_back(&stand);
        for (std::uint32_t i = 0; i < layout.calls[node].size(); ++i) {
            if (layout.calls[node][i].kind == MoverCall::Berth)
                sites[layout.calls[node][i].index].calls.emplace_back(node, i);
        }
        for (const auto& [sender, dash] : layout.dashes[node]) {
            if (dash.verdict != Dash::Late) startsTimer_[sender] = true;
        }
        if (isSolidBarrier(network[node]) && network.isFleeting(node)) startsTimer_[node] = true;
        const auto senders = network.senders.find(network[node].signal());
        if (goesOnce(network[node]) && senders != network.senders.end()) {
            for (const std::size_t sender : senders->second) startsTimer_[sender] = true;
        }
    }
}

std::optional<Course> Navigator::courseToGoal(const Helm& helm, const ShipPosition& from,
                                              const Orders& orders, const Bans& bans) {
    return Search(*this, helm, orders, bans).run(from);
}

std::optional<Course> Navigator::courseToSafety(const Helm& helm, const ShipPosition& from,
                                                const Orders& orders, const Bans& bans,
                                                std::optional<std::uint32_t> room, double longest) {
    return Search(*this, helm, orders, bans, Search::Refuge{room, longest}).run(from);
}

bool Navigator::isSafe(const Helm& helm, const ShipPosition& place) const {
    const Rooms& rooms = layout_.roomsOn(place.part);
    return place.mover == noNode &&
           std::ranges::none_of(rooms.coversOf(rooms.roomOf(place.index)), [&](std::uint32_t index) {
               return helm.settledPassageOf(network_.firstNodes[place.part] + index) == Passage::Closed;
           });
}

}  // namespace baker
