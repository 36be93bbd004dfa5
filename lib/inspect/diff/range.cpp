#include "inspect/diff/range.hpp"

#include <landbake/detail/gates.hpp>

#include "bake/routes/gated_water.hpp"
#include "check/proof/progress.hpp"

namespace baker {
namespace {

bool isSpawn(Feature feature) { return feature.kind() == FeatureKind::Spawn; }

/// The proof needs a spawn beyond each portal. One that leaves the map leads to the start, which gains the
/// player nothing.
EditedWorld withPortalsWithin(const landbake::World& world) {
    NameSet spawns;
    std::optional<Feature> start;
    for (const Feature feature : world.features()) {
        if (!isSpawn(feature)) continue;
        spawns.emplace(feature.id());
        if (!start || (isStart(feature) && !isStart(*start))) start = feature;
    }
    const landbake::detail::Atlas& atlas = tablesOf(world).atlas;
    const auto redirect = [&](landbake::detail::FeatureRecord& portal) {
        if (portal.kind != FeatureKind::Portal ||
            (portal.map.count == 0 && spawns.contains(textOf(atlas, portal.to))))
            return;
        portal.map = {};
        if (start) portal.to = recordOf(*start).id;
        if (!start) portal.kind = FeatureKind::Surface;
    };
    return {tablesOf(world), redirect};
}

/// The goals at which a voyage can begin.
std::vector<std::size_t> entriesOf(const Network& network, const landbake::World& world,
                                   std::string_view homePort) {
    NameSet targets;
    for (const landbake::Feature portal : world.features()) {
        if (portal.map().empty()) targets.emplace(portal.to());
    }
    std::vector<std::size_t> entries = network.starts;
    const bool isPart = isPartOfWorld(world);
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        if (isSpawn(network[node]) && (entries.empty() || (isPart && !targets.contains(network[node].id()))))
            entries.push_back(node);
    }
    for (std::size_t city = network.nodes.size(); city < network.goalCount() && entries.empty(); ++city) {
        if (landbake::isSameName(network.idOf(city), homePort)) entries.push_back(city);
    }
    return entries;
}

void withhold(const RangeTerms& terms, Progress& progress) {
    for (const auto& [flag, fact] : progress.flags) {
        if (terms.missingFlags.contains(flag)) std::erase(progress.given, fact);
    }
    // The fact after a signal's is that it is on for good.
    for (const auto& [signal, fact] : progress.signals) {
        if (terms.missingSignals.contains(signal)) std::erase(progress.given, fact + 1);
    }
}

/// A save keeps what it has bought, whatever that costs now.
void waivePrices(const Progress& progress, Knowledge& known) {
    for (std::size_t count = 0; count != known.facts().size();) {
        count = known.facts().size();
        for (const Offer& offer : progress.offers) {
            if (known.has(offer.shown) && !known.has(offer.sold)) known.add(offer.sold);
        }
        known.derive();
    }
}

}  // namespace

bool isPartOfWorld(const landbake::World& world) {
    bool hasStart = false;
    for (const landbake::Feature feature : world.features()) {
        if (!feature.map().empty()) return true;
        hasStart |= isStart(feature);
    }
    return !hasStart;
}

PlayerRange::PlayerRange(const landbake::World& world, const RangeTerms& terms)
    : world_(withPortalsWithin(world)),
      water_(playerWaterOf(*world_, terms.inputs.player.radius.value())),
      part_{.world = &*world_, .inputs = terms.inputs} {
    if (!water_) return;
    part_.inputs.playerWater = &*water_;
    surveys_.push_back(std::make_unique<MapSurvey>(part_));
    explore(world, terms);
}

void PlayerRange::explore(const landbake::World& world, const RangeTerms& terms) {
    triangles_.resize(rooms().ofTriangles().size());
    Network network({part_});
    network.cities.clear();
    for (const landbake::Harbor harbor : world.harbors()) {
        if (harbor.spawn()) network.cities.push_back({harbor, 0});
    }
    network.starts = entriesOf(network, world, terms.homePort);
    if (network.starts.empty()) return;

    const Layout layout(network, surveys_);
    Progress progress = progressOf(network, layout);
    withhold(terms, progress);
    const auto roomFact = [&](std::uint32_t triangle) {
        return progress.firstRooms[0] + rooms().roomOf(triangle);
    };
    Knowledge known(progress.logic);
    progress.begin(known);
    for (const std::size_t entry : network.starts) {
        if (const auto& berth = layout.berths[entry]) known.add(roomFact(berth->triangle));
    }
    known.derive();

    for (std::size_t city = network.nodes.size(); city < network.goalCount(); ++city) {
        if (known.has(progress.goals[city])) cities_.insert(network.idOf(city));
    }
    for (const auto& [flag, fact] : progress.flags) {
        if (network.granters.contains(flag) && known.has(fact)) flags_.emplace(flag);
    }
    for (const auto& [signal, fact] : progress.signals) {
        if (network.senders.contains(signal) && known.has(fact + 1)) signals_.emplace(signal);
    }
    waivePrices(progress, known);
    for (std::uint32_t triangle = 0; triangle < triangles_.size(); ++triangle)
        triangles_[triangle] = known.has(roomFact(triangle));
}

bool PlayerRange::hasBerth(Point at) const {
    if (surveys_.empty()) return false;
    const std::optional<MeshPoint> berth = rooms().berthAt(at);
    return berth && triangles_[berth->triangle] && rooms().coversOf(rooms().roomOf(berth->triangle)).empty();
}

bool PlayerRange::isWithinSameGates(Point at, Point other) const {
    const std::optional<MeshPoint> one = rooms().berthAt(at);
    const std::optional<MeshPoint> two = rooms().berthAt(other);
    return one && two && rooms().roomOf(one->triangle) == rooms().roomOf(two->triangle);
}

bool PlayerRange::isInPortal(std::uint32_t triangle) const {
    const Point centre = rooms().middleOf(triangle);
    const landbake::detail::Atlas& atlas = rooms().tables().atlas;
    bool isIn = false;
    forEachFeatureNear(
        atlas, BoxRecord::round(centre, centre, 2 * rooms().radius() + toMillimetres(1)),
        [&](std::uint32_t index) {
            const Feature feature = rooms().features()[index];
            const std::int64_t margin =
                widestMargin(recordOf(feature), rooms().rangeOf(index) + toMillimetres(playerBerth));
            isIn |= feature.kind() == FeatureKind::Portal && isNear(shapeOf(feature), centre, margin);
        });
    return isIn && rooms().coversOf(rooms().roomOf(triangle)).empty();
}

std::vector<Arrow> PlayerRange::border(bool withPortals) const {
    std::vector<bool> counts = triangles_;
    for (std::uint32_t triangle = 0; triangle < counts.size() && withPortals; ++triangle)
        counts[triangle] = counts[triangle] || isInPortal(triangle);
    std::vector<Arrow> sides;
    for (std::uint32_t triangle = 0; triangle < counts.size(); ++triangle) {
        if (!counts[triangle]) continue;
        const std::array<Point, 3> corners = rooms().cornersOf(triangle);
        for (std::size_t side = 0; side < 3; ++side) {
            const landbake::detail::Link link = rooms().water().mesh.triangles[triangle].across[side];
            if (link.kind() == landbake::detail::Link::Wall || !counts[link.triangle()])
                sides.emplace_back(corners[side], after(corners, side));
        }
    }
    return sides;
}

std::vector<Ring> PlayerRange::waterNear(BoxRecord box) const {
    std::vector<Ring> water;
    if (surveys_.empty()) return water;
    anyTriangleNear(viewOf(rooms().water().mesh), box, [&](std::uint32_t triangle) {
        const auto [a, b, c] = rooms().cornersOf(triangle);
        if (triangles_[triangle]) water.push_back({a, b, c});
        return false;
    });
    return water;
}

}  // namespace baker
