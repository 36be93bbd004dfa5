#include "inspect/sail/ports.hpp"

#include <fmt/format.h>

#include "inspect/sail/hull.hpp"

namespace baker {
namespace {

/// A point this far beyond all land and features. Nothing where those reach the limit of a map all round.
std::optional<Vec2> openSeaOf(const landbake::World& world, double offing) {
    Box all;
    for (const landbake::Island island : world.islands()) {
        for (const Vec2 point : island.polygon()) all = all.with(point);
    }
    for (const landbake::Feature feature : world.features()) {
        all = all.with(Box::around(feature.position(), feature.radius()));
        for (const Vec2 point : feature.polygon()) all = all.with(point);
    }
    if (all.isEmpty()) return Vec2{};
    const auto [min, max] = all.grown(offing);
    const Vec2 middle = all.centre();
    for (const Vec2 point :
         {Vec2{max.x, middle.z}, {min.x, middle.z}, {middle.x, max.z}, {middle.x, min.z}}) {
        if (isOnMap(point)) return point;
    }
    return std::nullopt;
}

/// Asks whether a ship can sail from one point to another, and back.
class Sounder {
public:
    Sounder(const landbake::World& world, double clearance) : world_(world), clearance_(clearance) {
        for (const landbake::Feature feature : world.features())
            hasOneWay_ = hasOneWay_ || feature.passage() == landbake::Passage::OneWay;
    }

    bool joins(Vec2 a, Vec2 b) { return leads(a, b) && (!hasOneWay_ || leads(b, a)); }

private:
    bool leads(Vec2 from, Vec2 to) {
        return static_cast<bool>(world_.route(scratch_, trialMask, from, to, clearance_));
    }

    const landbake::World& world_;
    landbake::Scratch scratch_;
    double clearance_;
    bool hasOneWay_ = false;
};

template <class Measure>
double greatestOf(const std::vector<landbake::ShipSpec>& sizes, Measure measure) {
    return measure(std::ranges::max(sizes, {}, measure));
}

/// Draws ports that suit every size, as near each other as their spacing allows.
class PortMaker {
public:
    PortMaker(const landbake::World& world, const std::vector<landbake::ShipSpec>& sizes,
              std::vector<TrialPort>& ports, landbake::Random& random)
        : world_(world),
          ports_(ports),
          random_(random),
          room_(greatestOf(sizes, roomToTurn)),
          spacing_(std::max(300.0, 6 * room_)),
          sounder_(world, greatestOf(sizes, workingClearanceOf)),
          joined_(openSeaOf(world, 2 * room_)) {}

    void addOffCoasts(std::size_t wanted) {
        if (world_.islands().empty()) return;
        for (int draw = 0; draw < mostDraws && ports_.size() < wanted; ++draw) {
            const auto shore = world_.shore(made_ == 0 ? anyVertex() : drawNearFirst(draw));
            if (shore) consider(shore->point + shore->normal * (1.2 * room_));
        }
    }

    void addInOpenWater(std::size_t wanted) {
        for (int draw = 0; draw < mostDraws && ports_.size() < wanted; ++draw) consider(drawNearFirst(draw));
    }

private:
    static constexpr int mostDraws = 2000;

    Vec2 anyVertex() {
        const landbake::Points outline = world_.islands()[random_.next() % world_.islands().size()].polygon();
        return outline[random_.next() % outline.size()];
    }

    /// Later draws range farther.
    Vec2 drawNearFirst(int draw) {
        const Vec2 way{2 * random_.share() - 1, 2 * random_.share() - 1};
        return joined_.value_or(Vec2{}) + way * (spacing_ * (2 + draw / 20.0));
    }

    void consider(Vec2 drawn) {
        if (!isOnMap(drawn)) return;
        const Vec2 at = toMetres(toGrid(drawn));
        const auto isNear = [&](const TrialPort& port) { return length(port.at - at) < spacing_; };
        if (std::ranges::any_of(ports_, isNear) || *world_.segmentBlocked(trialMask, at, at, room_)) return;
        if (joined_ && !sounder_.joins(at, *joined_)) return;
        if (++made_ == 1) joined_ = at;
        ports_.push_back({fmt::format("port {}", made_), at});
    }

    const landbake::World& world_;
    std::vector<TrialPort>& ports_;
    landbake::Random& random_;
    double room_, spacing_;
    Sounder sounder_;
    std::optional<Vec2> joined_;  ///< The open sea, and then the first port, to which routes are shorter.
    std::size_t made_ = 0;
};

/// Ports that a ship can sail between.
struct PortGroup {
    std::vector<std::size_t> members;
    std::optional<Vec2> openSea;

    Vec2 pointNearest(Vec2 from, const std::vector<TrialPort>& ports) const {
        if (members.empty()) return openSea.value_or(from);
        const auto distanceTo = [&](std::size_t port) { return length(ports[port].at - from); };
        return ports[std::ranges::min(members, {}, distanceTo)].at;
    }
};

}  // namespace

std::vector<TrialPort> trialPortsOf(const landbake::World& world,
                                    const std::vector<landbake::ShipSpec>& sizes, std::size_t ships,
                                    landbake::Random& random) {
    std::vector<TrialPort> ports;
    for (const landbake::Harbor harbor : world.harbors()) {
        if (const std::optional<Vec2> spawn = harbor.spawn())
            ports.push_back({std::string(harbor.cityId()), *spawn, harbor});
    }
    if (ports.size() >= 2) return ports;
    // Enough that they do not jam for want of others. One in open water tells a designer little.
    const std::size_t wanted = std::max<std::size_t>(8, ships / 8);
    PortMaker maker(world, sizes, ports, random);
    maker.addOffCoasts(wanted);
    maker.addInOpenWater(wanted * 3 / 4);
    return ports;
}

std::vector<std::size_t> portsOpenTo(const landbake::ShipSpec& spec, const landbake::World& world,
                                     const std::vector<TrialPort>& ports) {
    // Thousands of ports that are each cut off must not cost their square in routes.
    constexpr std::size_t mostGroupsTried = 16;
    Sounder sounder(world, workingClearanceOf(spec));
    // The largest come first, and of equals the older.
    std::vector<PortGroup> groups;
    PortGroup onOpenSea{.openSea = openSeaOf(world, 2 * roomToTurn(spec))};
    for (std::size_t port = 0; port < ports.size(); ++port) {
        const Vec2 at = ports[port].at;
        const auto takes = [&](const PortGroup& group) {
            return sounder.joins(at, group.pointNearest(at, ports));
        };
        if (onOpenSea.openSea && takes(onOpenSea)) {
            onOpenSea.members.push_back(port);
        } else if (const auto group = std::ranges::find_if(groups, takes); group != groups.end()) {
            group->members.push_back(port);
            std::ranges::stable_sort(groups, std::greater(),
                                     [](const PortGroup& g) { return g.members.size(); });
        } else {
            if (groups.size() == mostGroupsTried) groups.pop_back();
            groups.push_back({{port}});
        }
    }
    const bool isInland =
        !groups.empty() && groups[0].members.size() > std::max<std::size_t>(onOpenSea.members.size(), 1);
    return isInland ? groups[0].members : onOpenSea.members;
}

}  // namespace baker
