#include "check/proof/places.hpp"

#include <fmt/format.h>

#include <landbake/detail/gates.hpp>
#include <landbake/detail/land.hpp>
#include <landbake/detail/water.hpp>

#include "base/wording.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// Millimetres by which a mover may overlap the land, as when it lies against a quay.
constexpr std::int64_t fenderDepth = 100;

class PlaceChecker {
public:
    PlaceChecker(const Map& map, const BakedWorld& world)
        : map_(map),
          world_(world),
          tables_{.land = viewOf(world.land), .atlas = viewOf(world.atlas)},
          clearance_(toMillimetres(map.settings.player.radius.value_or(0))) {}

    Diagnostics check() && {
        for (const MapFeature& feature : map_.features) {
            if (feature.kind == FeatureKind::Spawn || feature.kind == FeatureKind::Checkpoint)
                checkArrival(feature);
            if (feature.kind == FeatureKind::Mover) checkPath(feature);
        }
        return std::move(diagnostics_);
    }

private:
    const MapFeature* deadlyHazardNear(Point at) const {
        const MapFeature* hazard = nullptr;
        forEachFeatureNear(tables_.atlas, BoxRecord::round(at, at, clearance_), [&](std::uint32_t i) {
            if (map_.features[i].isDeadly() && isNear(map_.features[i].shape(), at, clearance_))
                hazard = &map_.features[i];
        });
        return hazard;
    }

    /// Empty for a sound place.
    std::string faultOfArrival(Point at) const {
        if (const std::uint32_t island = islandAt(tables_.land, at); island != landbake::detail::noIsland)
            return "on land, on " + map_.islands[island].id;
        if (const auto found = firstObstruction(tables_, {}, at, at))
            return "in the barrier " + map_.features[found->feature].id;
        if (const MapFeature* hazard = deadlyHazardNear(at))
            return isNear(hazard->shape(), at)
                       ? "in the deadly hazard " + hazard->id
                       : fmt::format("within its clearance, {}, of the deadly hazard {}",
                                     metres(toMetres(clearance_)), hazard->id);
        if (world_.playerWater && !wayOut(tables_.land, viewOf(world_.playerWater->mesh), clearance_, at))
            return "in water too narrow for a clearance of " + metres(toMetres(clearance_));
        return "";
    }

    void checkArrival(const MapFeature& feature) {
        if (const std::string fault = faultOfArrival(feature.at); !fault.empty())
            diagnostics_.push_back(
                {code::misplacedSpawn,
                 {feature.member(feature.polygon.empty() ? "at" : "polygon"), toMetres(feature.at)},
                 fmt::format("the {} {} puts the ship {}", nameOf(feature.kind), feature.id, fault),
                 "move it into open water"});
    }

    struct Grounding {
        std::uint32_t island = 0;
        Vec2 spot;
    };

    std::optional<Grounding> groundingOfCentre(Point from, Point to) const {
        if (isLand(tables_.land, from)) return Grounding{islandAt(tables_.land, from), toMetres(from)};
        const auto crossing = firstCrossing(tables_.land, from, to);
        if (!crossing) return std::nullopt;
        return Grounding{crossing->edge->island, lerp(toMetres(from), toMetres(to), crossing->share)};
    }

    /// Two outlines that slide into each other first meet where a corner of one comes to the other. So each
    /// corner of the shore is moved against the mover, and each point of the mover's rim with it.
    std::optional<Grounding> groundingOfRim(const MapFeature& mover, Point from, Point to) const {
        const BoxRecord box = BoxRecord::of(mover.outline());
        const auto width = static_cast<std::int64_t>(distance(box.min, box.max));
        if (!isBlocked(tables_.land, from, to, width)) return std::nullopt;
        for (const Point corner : mover.outline()) {
            const Vec2 out = offset(mover.at, corner);
            const Point rim =
                toGrid(out * std::max(1 - 2 * toMetres(fenderDepth) / length(out) - 0.005, 0.0));
            if (const auto found = groundingOfCentre(from + rim, to + rim)) return found;
        }
        const BoxRecord area = BoxRecord::round(from, to, width);
        for (const landbake::detail::EdgeRecord& edge : tables_.land.edges) {
            if (!area.holds({edge.from, edge.from})) continue;
            const Point start = edge.from - from + mover.at;
            if (goesDeepInto(mover, start, start - (to - from)))
                return Grounding{edge.island, toMetres(edge.from)};
        }
        return std::nullopt;
    }

    /// Whether the middle of a segment's way through a mover's shape is deeper than its fenders.
    static bool goesDeepInto(const MapFeature& mover, Point from, Point to) {
        const auto in = entryOf(mover.shape(), from, to);
        const auto out = entryOf(mover.shape(), to, from);
        if (!in || !out) return false;
        const Point middle = toGrid(lerp(toMetres(from), toMetres(to), (in->share + 1 - out->share) / 2));
        return std::ranges::none_of(edgesOf(mover.outline()), [&](const RingEdge& edge) {
            return closerThan(fenderDepth + mover.radius / 200, middle, edge.from, edge.to);
        });
    }

    void checkPath(const MapFeature& mover) {
        const std::size_t legs = mover.path.size() - (mover.rules.mode == landbake::MoverMode::Loop ? 0 : 1);
        for (std::size_t i = 0; i < legs; ++i) {
            const Point from = mover.path[i];
            const Point to = after(mover.path, i);
            const std::optional<Grounding> ofCentre = groundingOfCentre(from, to);
            const std::optional<Grounding> found = ofCentre ? ofCentre : groundingOfRim(mover, from, to);
            if (!found) continue;
            return diagnostics_.push_back(
                {code::moverAground,
                 {mover.member("path"), found->spot},
                 fmt::format("{}{} runs onto {} at {}, on its way to {}", ofCentre ? "" : "the edge of ",
                             mover.id, map_.islands[found->island].id, coordinates(found->spot),
                             coordinates(toMetres(to))),
                 ofCentre ? "add a point to its path that takes it round"
                          : "make it smaller, widen the way, or move its path"});
        }
    }

    const Map& map_;
    const BakedWorld& world_;
    const landbake::detail::Tables tables_;
    std::int64_t clearance_;
    Diagnostics diagnostics_;
};

}  // namespace

Diagnostics checkPlaces(const Map& map, const BakedWorld& world) { return PlaceChecker(map, world).check(); }

}  // namespace baker
