#include "check/proof/layout.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// How many of the shortest dashes are measured to one feature, and aimed at from one switch.
constexpr std::size_t mostMeasured = 8, mostAimedAt = 4;

/// Whether two shapes come within this many millimetres of each other.
bool comeWithin(Feature one, Feature other, std::int64_t reach) {
    const landbake::detail::Shape a = shapeOf(one);
    const landbake::detail::Shape b = shapeOf(other);
    if (isNear(b, a.center, reach + a.radius) || isNear(a, b.center, reach + b.radius)) return true;
    return std::ranges::any_of(edgesOf(polygonOf(one)), [&](const RingEdge& edge) {
        return entryOf(b, edge.from, edge.to, reach).has_value();
    });
}

class DashFinder {
public:
    DashFinder(const Network& network, Layout& layout) : network_(network), layout_(layout) {
        for (const WorldPart& part : network.parts) {
            std::vector<Passage>& passages = unlocked_.emplace_back();
            for (const Feature feature : part.features()) {
                const bool isWall = isFence(feature) && !hasLock(feature);
                passages.push_back(isOneWay(feature) ? Passage::OneWay
                                   : isWall          ? Passage::Closed
                                                     : Passage::Open);
            }
        }
    }

    void addAll() {
        for (std::size_t node = 0; node < network_.nodes.size(); ++node) {
            if (sendsSignal(network_[node]) && network_.isFleeting(node)) addDashesFrom(node);
        }
        for (std::size_t node = 0; node < network_.nodes.size(); ++node) {
            std::vector<std::size_t> senders;
            for (const auto& [sender, dash] : layout_.dashes[node]) senders.push_back(sender);
            for (const std::size_t sender : nearestTo(node, std::move(senders), mostMeasured))
                layout_.dashes[node][sender] = measured(sender, node);
        }
    }

private:
    const Rooms& roomsOf(std::size_t node) const { return layout_.roomsOn(network_.partOf(node)); }
    std::int64_t rangeOf(std::size_t node) const { return roomsOf(node).rangeOf(network_.indexOf(node)); }
    const BoxRecord& boundsOf(std::size_t node) const { return recordOf(network_[node]).bounds; }
    /// Millimetres from a switch's shape that the ship's centre can be when it goes off.
    std::int64_t farthestFrom(std::size_t sender) const {
        return rangeOf(sender) + landbake::detail::toReach(dashLengthOf(network_, sender));
    }
    BoxRecord areaRound(std::size_t sender) const {
        return BoxRecord::round(boundsOf(sender).min, boundsOf(sender).max,
                                farthestFrom(sender) + roomsOf(sender).radius());
    }

    /// The nearest of the `others` that are on the map of `node`.
    std::vector<std::size_t> nearestTo(std::size_t node, std::vector<std::size_t> others,
                                       std::size_t most) const {
        std::erase_if(others,
                      [&](std::size_t other) { return network_.partOf(other) != network_.partOf(node); });
        std::ranges::stable_sort(others, {}, [&](std::size_t other) {
            return squaredDistance(centreOf(network_[node]), centreOf(network_[other]));
        });
        others.resize(std::min(others.size(), most));
        return others;
    }

    /// A portal or a mover may take the ship farther than it could sail.
    bool hasShortcut(std::size_t sender) const {
        if (network_[sender].rules().isHeld != 0) return false;
        const Rooms& rooms = roomsOf(sender);
        const BoxRecord area = areaRound(sender);
        const Atlas& atlas = rooms.tables().atlas;
        return anyNear(atlas.featureBoxes, atlas.featureOrder.size(), area, [&](std::uint32_t i) {
            const std::uint32_t index = atlas.featureOrder[i];
            const FeatureKind kind = atlas.features[index].kind;
            return (kind == FeatureKind::Portal || kind == FeatureKind::Mover) &&
                   atlas.features[index].bounds.meets(area);
        });
    }

    bool isInRange(std::size_t sender, std::size_t listener) const {
        return network_.partOf(sender) == network_.partOf(listener) &&
               areaRound(sender).meets(boundsOf(listener)) &&
               comeWithin(network_[sender], network_[listener], farthestFrom(sender) + rangeOf(listener));
    }

    void addDashesFrom(std::size_t sender) {
        const auto listeners = network_.listeners.find(network_[sender].signal());
        if (listeners == network_.listeners.end()) return;
        const bool mayCutShort = hasShortcut(sender);
        std::vector<std::size_t> reached;
        for (const std::size_t listener : listeners->second) {
            if (!mustBeRacedTo(network_[listener]) || (!mayCutShort && !isInRange(sender, listener)))
                continue;
            layout_.dashes[listener][sender] = {};
            reached.push_back(listener);
        }
        for (const std::size_t listener : nearestTo(sender, std::move(reached), mostAimedAt)) {
            std::ranges::move(standsAt(roomsOf(sender), network_.indexOf(sender), network_[listener]),
                              std::back_inserter(layout_.stands[sender]));
        }
    }

    /// For each room from which the ship comes to a feature, the place nearest to a point.
    std::map<std::uint32_t, MeshPoint> finishesOf(std::size_t listener, Point from) const {
        const Rooms& rooms = roomsOf(listener);
        std::map<std::uint32_t, MeshPoint> finishes;
        const auto offer = [&](MeshPoint berth) {
            MeshPoint& best = finishes.try_emplace(rooms.roomOf(berth.triangle), berth).first->second;
            if (squaredDistance(from, berth.at) < squaredDistance(from, best.at)) best = berth;
        };
        for (const Rooms::Side entrance : rooms.entrancesOf(network_.indexOf(listener)))
            offer(rooms.berthOn(rooms.opposite(entrance), from));
        for (const Stand& stand : layout_.stands[listener]) offer(stand.berth);
        return finishes;
    }

    Dash measured(std::size_t sender, std::size_t listener) {
        if (!isInRange(sender, listener)) return {};
        const std::size_t part = network_.partOf(sender);
        const double allowed = dashLengthOf(network_, sender);
        std::map<std::uint32_t, double> shortest;  // For each room beside the listener.
        for (const Stand& stand : layout_.stands[sender]) {
            for (const auto& [room, finish] : finishesOf(listener, stand.berth.at)) {
                // A way that is far too long is not worth finding.
                double& best = shortest.try_emplace(room, HUGE_VAL).first->second;
                const std::vector<Point> way = layout_.surveys[part]->router.wayBetween(
                    stand.berth, finish, unlocked_[part], std::min(best, 4 * allowed + 100));
                if (!way.empty()) best = lengthOfWay(way);
            }
        }
        Dash dash;
        double longest = 0;
        for (const auto& [room, metres] : shortest) {
            dash.metres = std::min(dash.metres, metres);
            longest = std::max(longest, metres);
        }
        // A barrier waits for a ship that is within it, but a hazard does not.
        if ((network_[listener].kind() == FeatureKind::Hazard ? longest : dash.metres) <=
            allowed + roundingOfWays)
            dash.verdict = Dash::InTime;
        if (dash.metres > allowed + roundingOfWays && !hasShortcut(sender)) dash.verdict = Dash::Late;
        return dash;
    }

    static constexpr double roundingOfWays = 0.01;  ///< Metres.

    const Network& network_;
    Layout& layout_;
    std::vector<std::vector<Passage>> unlocked_;  ///< For each map, with all open that anything could open.
};

}  // namespace

void addDashes(const Network& network, Layout& layout) { DashFinder(network, layout).addAll(); }

}  // namespace baker
