#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/parallel.hpp"
#include "base/wording.hpp"
#include "check/sea/neighbours.hpp"

namespace baker {
namespace {

/// Every pair of 64 harbours.
constexpr std::size_t routesMeasured = 2048;
constexpr std::size_t routesNamed = 10;
/// A route may be this much longer than the shortest, so a smaller change means nothing.
constexpr double leastGrowth = 1.01;

/// One city's harbour, in each version.
struct Port {
    landbake::Harbor before, after;
};

using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

std::vector<Port> portsOf(const landbake::World& before, const landbake::World& after) {
    std::map<std::string, landbake::Harbor> byCity;
    for (const landbake::Harbor harbor : before.harbors()) byCity.emplace(lowerCase(harbor.cityId()), harbor);
    std::vector<Port> ports;
    for (const landbake::Harbor harbor : after.harbors()) {
        const auto old = byCity.find(lowerCase(harbor.cityId()));
        if (old != byCity.end() && old->second.spawn() && harbor.spawn())
            ports.push_back({old->second, harbor});
    }
    return ports;
}

/// Ships of one size, in one version.
class Fleet {
public:
    Fleet(const landbake::World& world, const std::vector<Port>& ports, landbake::Harbor Port::*side,
          double clearance)
        : world_(world), ports_(ports), side_(side), clearance_(clearance) {}

    struct Reach {
        std::vector<std::size_t> groups;               ///< For each port, the first that it can sail to.
        std::vector<std::optional<double>> distances;  ///< For each pair.
    };

    Reach reachAmong(const Pairs& pairs) {
        Reach reach{.groups = groups(pairs)};
        for (const auto& [from, to] : pairs) reach.distances.push_back(distance(from, to));
        return reach;
    }

private:
    std::optional<double> distance(std::size_t from, std::size_t to) {
        const auto route = world_.route(scratch_, ports_[from].*side_, ports_[to].*side_, clearance_);
        if (route.status == landbake::Status::OutOfMemory) throw std::bad_alloc();
        return route ? std::optional(route->length) : std::nullopt;
    }

    /// For each port, the first port of those that reach each other. A far route is slow to find, so the
    /// nearest ports of the `pairs` are tried first.
    std::vector<std::size_t> groups(const Pairs& pairs) {
        std::vector<std::vector<std::size_t>> earlierNeighbours(ports_.size());
        for (const auto& [earlier, later] : pairs) earlierNeighbours[later].push_back(earlier);
        std::vector<std::size_t> firsts;
        std::vector<std::size_t> groupOf;
        const auto reachedAmong = [&](const std::vector<std::size_t>& others, std::size_t port) {
            const auto found = std::ranges::find_if(
                others, [&](std::size_t other) { return distance(other, port).has_value(); });
            return found == others.end() ? std::nullopt : std::optional(groupOf[*found]);
        };
        for (std::size_t port = 0; port < ports_.size(); ++port) {
            std::optional<std::size_t> group = reachedAmong(earlierNeighbours[port], port);
            if (!group) group = reachedAmong(firsts, port);
            groupOf.push_back(group ? *group : firsts.emplace_back(port));
        }
        return groupOf;
    }

    const landbake::World& world_;
    const std::vector<Port>& ports_;
    landbake::Harbor Port::*side_;
    double clearance_;
    landbake::Scratch scratch_;
};

/// Each port that shares a group of `together` with others but is parted from most of them in `apart`, with
/// the first of those.
std::map<std::size_t, std::size_t> partedPorts(const std::vector<std::size_t>& together,
                                               const std::vector<std::size_t>& apart) {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> sizes;
    for (std::size_t port = 0; port < together.size(); ++port) ++sizes[{together[port], apart[port]}];
    const auto companyOf = [&](std::size_t port) { return sizes[{together[port], apart[port]}]; };
    std::map<std::size_t, std::size_t> hubs;
    for (std::size_t port = 0; port < together.size(); ++port) {
        std::size_t& hub = hubs.emplace(together[port], port).first->second;
        if (companyOf(port) > companyOf(hub)) hub = port;
    }
    std::map<std::size_t, std::size_t> parted;
    for (std::size_t port = 0; port < together.size(); ++port) {
        if (apart[port] != apart[hubs[together[port]]]) parted.emplace(port, hubs[together[port]]);
    }
    return parted;
}

/// The listed size that takes the place of an earlier one: the next as large, or else the largest.
double successorOf(double clearance, std::span<const double> listed) {
    const std::set<double> sizes(listed.begin(), listed.end());
    if (sizes.empty()) return clearance;
    const auto next = sizes.lower_bound(clearance);
    return next == sizes.end() ? *sizes.rbegin() : *next;
}

struct Detour {
    double before, after, clearance;
};

class RouteComparison {
public:
    RouteComparison(const landbake::World& before, const landbake::World& after, Changes& changes)
        : before_(before), after_(after), changes_(changes), ports_(portsOf(before, after)) {
        std::vector<Vec2> places;
        for (const Port& port : ports_) places.push_back(*port.after.spawn());
        pairs_ = neighbourPairs(places, routesMeasured);
    }

    void compare(double clearance) {
        const double successor = successorOf(clearance, after_.settings().clearances());
        Fleet old(before_, ports_, &Port::before, clearance);
        Fleet now(after_, ports_, &Port::after, successor);
        Fleet::Reach were;
        Fleet::Reach are;
        sideBySide({[&] { were = old.reachAmong(pairs_); }, [&] { are = now.reachAmong(pairs_); }});
        for (const auto& [port, hub] : partedPorts(were.groups, are.groups))
            reportConnection(change::connectionLost, port, hub, std::max(clearance, successor),
                             "can no longer sail");
        for (const auto& [port, hub] : partedPorts(are.groups, were.groups))
            reportConnection(change::connectionAdded, port, hub, clearance, "can now sail");
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            const std::optional<double> was = were.distances[i];
            const std::optional<double> is = are.distances[i];
            if (was && is && *is > *was * leastGrowth)
                detours_.emplace(pairs_[i], Detour{*was, *is, clearance});
        }
    }

    void reportDetours() {
        std::vector<std::pair<std::pair<std::size_t, std::size_t>, Detour>> longest(detours_.begin(),
                                                                                    detours_.end());
        std::ranges::stable_sort(longest, {},
                                 [](const auto& each) { return each.second.before - each.second.after; });
        for (std::size_t i = 0; i < std::min(longest.size(), routesNamed); ++i) {
            const auto& [ends, detour] = longest[i];
            const landbake::Harbor from = ports_[ends.first].after;
            changes_.push_back(
                {change::routeLonger, std::string(from.island().id()),
                 fmt::format("the route from {} to {} grew from {} to {}, at a clearance of {}",
                             from.cityId(), ports_[ends.second].after.cityId(),
                             metres(std::round(detour.before)), metres(std::round(detour.after)),
                             metres(detour.clearance))});
        }
        if (longest.size() > routesNamed)
            changes_.push_back({change::routeLonger, "",
                                counted(longest.size() - routesNamed, "other route") + " grew by less"});
    }

private:
    void reportConnection(ChangeKind kind, std::size_t port, std::size_t hub, double clearance,
                          std::string_view verb) {
        if (!reported_.emplace(kind.name, port).second) return;
        const landbake::Harbor harbor = ports_[port].after;
        Change& found = changes_.emplace_back(
            Change{kind, std::string(harbor.island().id()),
                   fmt::format("ships with a clearance of {} {} between {} and {}", metres(clearance), verb,
                               harbor.cityId(), ports_[hub].after.cityId())});
        (kind.isBreak ? found.from : found.to) = harbor.spawn();
    }

    const landbake::World& before_;
    const landbake::World& after_;
    Changes& changes_;
    std::vector<Port> ports_;
    Pairs pairs_;
    /// Each is for the smallest ship that it holds for.
    std::set<std::pair<std::string_view, std::size_t>> reported_;
    std::map<std::pair<std::size_t, std::size_t>, Detour> detours_;
};

}  // namespace

void compareRoutes(const landbake::World& before, const landbake::World& after, Changes& changes) {
    RouteComparison comparison(before, after, changes);
    const std::span<const double> sizes = before.settings().clearances();
    for (const double clearance : std::set<double>(sizes.begin(), sizes.end())) comparison.compare(clearance);
    if (sizes.empty()) comparison.compare(0);
    comparison.reportDetours();
}

}  // namespace baker
