#include "bake/natural/stations.hpp"

#include "bake/terrain/island_seeds.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

using Values = std::vector<double>;

/// A harbour's sand runs on behind the Dock, as level ground for its houses. In `beachWidth`s.
constexpr double harborBeach = 1.7;

/// The stations of one ring, and sums along it.
class ShoreLoop {
public:
    explicit ShoreLoop(std::span<const Station> stations) : stations_(stations), starts_{0} {
        for (std::size_t i = 0; i < stations.size(); ++i)
            starts_.push_back(starts_.back() + length(after(stations, i).at - stations[i].at));
    }

    template <class Value>
    Values each(const Value& valueOf) const {
        Values values(stations_.size());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = valueOf(i);
        return values;
    }

    /// `metres`, or less where that would take in too much of the ring.
    double within(double metres) const { return std::min(metres, starts_.back() / 6); }

    /// At each station, the mean over `reach` metres of shore on either side.
    Values averaged(const Values& values, double reach) const {
        reach = within(reach);
        Values sums{0};
        for (std::size_t i = 0; i < values.size(); ++i)
            sums.push_back(sums.back() + (values[i] + after(values, i)) / 2 * (starts_[i + 1] - starts_[i]));
        const auto sumTo = [&](double along) {
            const double laps = std::floor(along / starts_.back());
            along -= laps * starts_.back();
            const auto i = static_cast<std::size_t>(
                std::upper_bound(starts_.begin() + 1, starts_.end() - 1, along) - starts_.begin() - 1);
            return laps * sums.back() +
                   std::lerp(sums[i], sums[i + 1], (along - starts_[i]) / (starts_[i + 1] - starts_[i]));
        };
        return each([&](std::size_t i) {
            return (sumTo(starts_[i] + reach) - sumTo(starts_[i] - reach)) / (2 * reach);
        });
    }

    /// The ring with all that is finer than `reach` smoothed away, counted from its first station.
    std::vector<Vec2> smoothed(double reach) const {
        const Values x = averaged(each([&](std::size_t i) { return fromFirst(i).x; }), reach);
        const Values z = averaged(each([&](std::size_t i) { return fromFirst(i).z; }), reach);
        std::vector<Vec2> ring(x.size());
        for (std::size_t i = 0; i < ring.size(); ++i) ring[i] = {x[i], z[i]};
        return ring;
    }

    Vec2 fromFirst(std::size_t i) const { return stations_[i].at - stations_[0].at; }

private:
    std::span<const Station> stations_;
    Values starts_;  ///< Metres along the ring to each station, and then all the way round.
};

Vec2 directionOr(Vec2 way, Vec2 otherwise) { return length(way) > 1e-9 ? unit(way) : otherwise; }

Vec2 inlandOf(const std::vector<Vec2>& ring, std::size_t i, Vec2 otherwise) {
    return directionOr(leftOf(after(ring, i) - before(ring, i)), otherwise);
}

/// Each faces straight in from its edge, until the survey turns it.
void addStations(const IslandPlan& island, const std::vector<RingEdge>& loop, double spacing,
                 std::vector<Station>& stations) {
    const std::size_t first = stations.size();
    for (const RingEdge& edge : loop) {
        const bool isHarbor = edge.ring == 0 && island.isHarborEdge(edge.number) && island.harborDock();
        const double beach = isHarbor ? harborBeach : island.isBeachEdge(edge.ring, edge.number) ? 1 : 0;
        const Vec2 way = offset(edge.from, edge.to);
        const auto parts = std::max(1L, std::lround(length(way) / spacing));
        landbake::Random random{seedAt(0, originalOf(edge.from, island.ground))};
        for (long part = 0; part < parts; ++part) {
            const double along = part == 0 ? 0 : static_cast<double>(part) + 0.6 * (random.share() - 0.5);
            stations.push_back({.at = toMetres(edge.from) + way * (along / static_cast<double>(parts)),
                                .inland = leftOf(unit(way)),
                                .askedBeach = beach,
                                .next = stations.size() + 1,
                                .isInLagoon = edge.ring > 0});
        }
    }
    stations.back().next = first;
}

class ShoreSurvey {
public:
    ShoreSurvey(const IslandPlan& island, const CoastPlan& coast, const ShoreField& field)
        : island_(island),
          coast_(coast),
          field_(field),
          scale_(featureScaleOf(island.profile)),
          noise_(seedFor(coast.seed, "exposure")) {}

    void survey(std::span<Station> ring) const {
        const ShoreLoop loop(ring);
        turnGradually(loop, ring);
        const Values exposure = exposureAlong(loop, ring);
        const Values beach = beachAlong(loop, ring, exposure);
        fanOutBehindBeaches(loop, beach, ring);
        const Values nearBeach = loop.averaged(beach, 30 * scale_);
        const Values shelf = loop.averaged(
            loop.averaged(loop.each([&](std::size_t i) { return std::min(1.5 * beach[i], 1.0); }), 45), 30);
        const Values room =
            loop.averaged(loop.each([&](std::size_t i) { return roomAt(ring[i]); }), 8 * scale_);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            Station& station = ring[i];
            station.room = room[i];
            station.cove = coveAt(station, exposure[i]);
            const double shingle =
                island_.size == IslandSize::Reef ? 0 : 0.85 * eased(2.5 * station.cove - 1.35);
            const double dune = 2 * island_.profile.beachHeight + 1.8 * scale_ * room[i] * room[i];
            const double sandy = eased(0.55 * std::min(beach[i], 1.0) + 0.4 * nearBeach[i]);
            station.traits = {
                exposure[i], beach[i], std::lerp(cliffHeightAt(station, exposure[i]), dune, sandy),
                std::max(shelf[i], 0.35 * std::min(beach[i], 1.0)), std::max(eased(1.6 * beach[i]), shingle)};
        }
    }

private:
    /// With features of about this many metres on a large island. Each layer is unlike the others.
    double noiseAt(const Station& station, double size, double layer) const {
        const Vec2 place = island_.ground.toNoise(station.at);
        return noise_.at(Vec3{place.x / (size * scale_), layer, place.z / (size * scale_)});
    }

    double cliffHeightAt(const Station& station, double exposure) const {
        return std::lerp(coast_.cliffs.bayHeight, coast_.cliffs.headlandHeight,
                         exposure * exposure * (2 - exposure)) *
               std::lerp(0.3, 1.0, std::min(2 * station.room, 1.0)) *
               std::max(1 + 1.1 * noiseAt(station, 58, 7.3), 0.3);
    }

    double coveAt(const Station& station, double exposure) const {
        const double wander = 1.3 * noiseAt(station, 37, 13.6) + 1.7 * noiseAt(station, 103, 21.4);
        return eased(0.4 - 0.45 * exposure + wander) * station.room * station.room;
    }

    void turnGradually(const ShoreLoop& loop, std::span<Station> ring) const {
        const std::vector<Vec2> smooth = loop.smoothed(7 * scale_);
        Vec2 earlier = ring.back().inland;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 bisector = directionOr(earlier + ring[i].inland, ring[i].inland);
            const Vec2 gradual = inlandOf(smooth, i, bisector);
            earlier = std::exchange(ring[i].inland, dot(gradual, bisector) > 0.4 ? gradual : bisector);
        }
    }

    /// A beach reaches far inland, so its sections must start to turn well before a corner.
    void fanOutBehindBeaches(const ShoreLoop& loop, const Values& beach, std::span<Station> ring) const {
        const std::vector<Vec2> smooth = loop.smoothed(22 * scale_);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 wide = inlandOf(smooth, i, ring[i].inland);
            if (dot(wide, ring[i].inland) > 0.5)
                ring[i].inland = unit(lerp(ring[i].inland, wide, std::min(beach[i], 1.0)));
        }
    }

    /// From how far the shore stands out at three scales, how open the water before it is, and the wind.
    Values exposureAlong(const ShoreLoop& loop, std::span<const Station> ring) const {
        Values exposure = loop.each([&](std::size_t i) {
            return (ring[i].isInLagoon ? 0.36 : 0.42) + 0.5 * noiseAt(ring[i], 130, 0) +
                   0.28 * noiseAt(ring[i], 47, 0);
        });
        for (const double reach : {35, 110, 300}) {
            const std::vector<Vec2> smooth = loop.smoothed(reach);
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec2 seaward = inlandOf(smooth, i, ring[i].inland) * -1;
                const double standsOut = dot(loop.fromFirst(i) - smooth[i], seaward) / loop.within(reach);
                const double openness =
                    reach > 200 ? 1 : -field_.nearest(ring[i].at + seaward * reach).inset / reach;
                exposure[i] += 0.6 * standsOut + 0.06 * dot(seaward, coast_.toWindward) -
                               0.13 * std::clamp(0.8 - openness, 0.0, 1.0);
            }
        }
        exposure = loop.averaged(exposure, 10 * scale_);
        for (double& value : exposure) value = std::clamp(value, 0.0, 1.0);
        return exposure;
    }

    /// Averaging twice gives each beach the tapering ends of a crescent.
    Values beachAlong(const ShoreLoop& loop, std::span<const Station> ring, const Values& exposure) const {
        const double width = island_.profile.beachWidth;
        if (width == 0 || island_.size == IslandSize::Reef) return Values(ring.size());
        const auto tapered = [&](const Values& values) {
            return loop.averaged(loop.averaged(values, 0.9 * width), 0.6 * width);
        };
        const Values natural = tapered(loop.each([&](std::size_t i) {  // The more sheltered, the wider.
            const double shelter = 0.9 * coast_.beachShare - exposure[i];
            return shelter > 0 ? std::min(0.75 + 3 * shelter, 1.45) : 0;
        }));
        const Values asked = tapered(loop.each([&](std::size_t i) { return ring[i].askedBeach; }));
        return loop.each([&](std::size_t i) {
            const double wander = std::max(1 + 1.3 * noiseAt(ring[i], 90, 31.5), 0.4);
            // A short beach that the map asks for is still whole in its middle.
            const double least = std::min(2 * asked[i], 1.0);
            return std::max({natural[i] * eased(2.2 * natural[i] - 0.3) * wander,
                             asked[i] * std::lerp(1.0, wander, 0.5), least * least});
        });
    }

    double roomAt(const Station& station) const {
        double room = 0;
        for (const double inset : {5, 12, 24})
            room = std::max(room, field_.nearest(station.at + station.inland * (inset * scale_)).inset);
        return std::min(room / (22 * scale_), 1.0);
    }

    const IslandPlan& island_;
    const CoastPlan& coast_;
    const ShoreField& field_;
    double scale_;
    Noise noise_;
};

std::vector<ShoreSide> outlineSidesOf(const std::vector<std::vector<RingEdge>>& loops) {
    std::vector<ShoreSide> sides;
    for (const std::vector<RingEdge>& loop : loops) {
        for (const RingEdge& edge : loop) sides.push_back({toMetres(edge.from), toMetres(edge.to)});
    }
    return sides;
}

}  // namespace

double featureScaleOf(const Profile& profile) {
    return std::clamp(std::sqrt(profile.topHeight / 8), 0.4, 2.0);
}

std::vector<Station> stationsOf(const IslandPlan& island, const CoastPlan& coast) {
    const std::vector<std::vector<RingEdge>> loops = loopsWithLandOnLeft(island.rings);
    const ShoreField outline(outlineSidesOf(loops));
    const ShoreSurvey survey(island, coast, outline);
    std::vector<Station> stations;
    for (const std::vector<RingEdge>& loop : loops) {
        const std::size_t first = stations.size();
        addStations(island, loop, spacingOf(island.profile, coast), stations);
        survey.survey(std::span(stations).subspan(first));
    }
    return stations;
}

std::vector<ShoreSide> sidesOf(std::span<const Station> stations) {
    std::vector<ShoreSide> sides;
    sides.reserve(stations.size());
    for (const Station& station : stations)
        sides.push_back({station.at, stations[station.next].at, station.traits});
    return sides;
}

}  // namespace baker
