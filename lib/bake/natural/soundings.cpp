#include "bake/natural/soundings.hpp"

#include "bake/natural/boulders.hpp"
#include "base/parallel.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// From 0 to 1 as `t` goes from 0 to 1: steep at first, and level at the end. It is half at 0.29.
double levellingOff(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return t * (2 - t);
}

/// The whole drop, in `dropWidth`s.
constexpr double dropsToFloor = 3.4;

std::vector<bool> whichAreInLagoons(std::span<const IslandPlan> islands) {
    std::vector<const Ring*> lagoons;
    std::vector<Box> boxes;
    for (const IslandPlan& island : islands) {
        for (const Ring& lagoon : std::span(island.rings).subspan(1)) {
            lagoons.push_back(&lagoon);
            boxes.push_back(Box::of(lagoon));
        }
    }
    const BoxTree tree(boxes);
    std::vector<bool> isWithin;
    for (const IslandPlan& island : islands) {
        const Point vertex = island.outline()[0];
        isWithin.push_back(
            tree.any(Box::of(vertex, vertex), [&](std::size_t i) { return covers(*lagoons[i], vertex); }));
    }
    return isWithin;
}

}  // namespace

Soundings::Soundings(std::span<const IslandPlan> islands) : islands_(islands), field_(surveyShores()) {
    for (const IslandPlan& island : islands) {
        const SeabedPlan& plan = island.coast->seabed;
        floor_ = std::max(floor_, plan.depth);
        reach_ = std::max(reach_, 2.5 * (plan.shelfWidth + 2 * dropsToFloor * plan.dropWidth));
    }
}

std::vector<ShoreSide> Soundings::surveyShores() {
    const std::vector<bool> isInLagoon = whichAreInLagoons(islands_);
    // The land has found the same stations, in a stage that is cached apart. Finding them again is a fiftieth
    // of a bake, and keeps them out of every cache entry.
    const auto ofEach = madeForEach(
        islands_.size(), [&](std::size_t i) { return stationsOf(islands_[i], *islands_[i].coast); });
    for (std::uint32_t island = 0; island < ofEach.size(); ++island) {
        const std::size_t first = stations_.size();
        for (Station station : ofEach[island]) {
            station.next += first;
            station.isInLagoon = station.isInLagoon || isInLagoon[island];
            stations_.push_back(station);
        }
        owners_.resize(stations_.size(), island);
    }
    return sidesOf(stations_);
}

Sounding Soundings::at(Vec2 place, const NearestShore& shore) const {
    const IslandPlan& island = islands_[owners_[shore.side]];
    const CoastPlan& coast = *island.coast;
    const SeabedPlan& plan = coast.seabed;
    const auto [felt, traits] = field_.felt(place);
    const double broad = noise_.at(place * (1.0 / 67));
    // Vertices are too sparse for this far from the shore.
    const double fine = noise_.at(place * (1.0 / 17)) * eased(1.9 + shore.inset / 30);
    // Contours follow the outline close by, and wander ever more freely from it.
    const double offshore =
        std::lerp(-shore.inset, felt, eased(-shore.inset / 25)) * (1 + 0.35 * broad + 0.25 * fine);

    // Off a cliff the shelf is a rocky apron, wide here and missing there, just under the water.
    const double apron =
        1.3 * plan.dropWidth * eased(0.5 - 0.3 * traits.exposure + 1.5 * noise_.at(place * (1.0 / 37)));
    const double shelfWidth = std::lerp(1 + 0.6 * apron, plan.shelfWidth, traits.shelf);
    const double onShelf = std::lerp(1.3, plan.shelfDepth, traits.shelf) *
                           std::min(offshore / shelfWidth, 1.0) * (1 + 0.3 * fine);
    const double drop = dropsToFloor * plan.dropWidth * std::lerp(1.5 - traits.exposure, 2.0, traits.shelf);
    double depth = std::lerp(onShelf, floor_, eased(levellingOff((offshore - 0.8 * shelfWidth) / drop)));
    if (stations_[shore.side].isInLagoon)
        depth = plan.lagoonDepth * levellingOff(offshore / std::lerp(22.0, 60.0, traits.shelf)) *
                (1 + 0.4 * broad + 0.25 * fine);

    // Rock goes on under the water at the foot of every cliff, and in some places runs far out.
    const double rocky =
        3 + 2.2 * apron * eased(0.5 + 2.5 * noise_.at(Vec3{place.x, 300, place.z} * (1.0 / 29)));
    const double bare = 1 - eased((offshore - rocky) / 9 + 0.9 * fine + 0.1);
    // Beds of weed and reef lie about the shallows.
    const double bed = 0.62 * eased(6 * (fine + 0.5 * broad) - 1) * eased(depth - 0.8);
    const double sand = 1 - std::max(bare * (1 - eased(1.2 * traits.sand)), bed);
    // Falls of rock go on from the shore, over the apron.
    const double fall = sand < 0.5 ? 0.3 * fallChanceAt(stations_[shore.side], coast.detail, island) : 0;
    return {std::clamp(depth, 0.01, floor_),
            {.sand = sand,
             .bare = 1,
             .island = owners_[shore.side],
             .boulderChance = fall,
             .boulderSize = coast.cliffs.boulderSize}};
}

}  // namespace baker
