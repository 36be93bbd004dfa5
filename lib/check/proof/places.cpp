#include "check/proof/checks.hpp"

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
    explicit PlaceChecker(const WorldPart& part)
        : part_(part),
          tables_(tablesOf(*part.world)),
          clearance_(toMillimetres(part.inputs.player.radius.value_or(0))) {}

    Diagnostics check() && {
        for (const Feature feature : part_.features()) {
            if (feature.kind() == FeatureKind::Spawn || feature.kind() == FeatureKind::Checkpoint)
                checkArrival(feature);
            if (feature.kind() == FeatureKind::Mover) checkPath(feature);
        }
        return std::move(diagnostics_);
    }

private:
    std::string_view idOfIsland(std::uint32_t island) const { return part_.world->islands()[island].id(); }

    std::optional<Feature> deadlyHazardNear(Point at) const {
        std::optional<Feature> hazard;
        forEachFeatureNear(tables_.atlas, BoxRecord::round(at, at, clearance_), [&](std::uint32_t i) {
            const Feature feature = part_.features()[i];
            if (isDeadly(feature) && isNear(shapeOf(feature), at, clearance_)) hazard = feature;
        });
        return hazard;
    }

    /// Empty for a sound place.
    std::string faultOfArrival(Point at) const {
        if (const std::uint32_t island = islandAt(tables_.land, at); island != landbake::detail::noIsland)
            return fmt::format("on land, on {}", idOfIsland(island));
        if (const auto found = firstObstruction(tables_, {}, at, at))
            return fmt::format("in the barrier {}", part_.features()[found->index].id());
        if (const std::optional<Feature> hazard = deadlyHazardNear(at))
            return isNear(shapeOf(*hazard), at)
                       ? fmt::format("in the deadly hazard {}", hazard->id())
                       : fmt::format("within its clearance, {}, of the deadly hazard {}",
                                     metres(toMetres(clearance_)), hazard->id());
        const GatedWater* water = part_.inputs.playerWater;
        if (water != nullptr && !berthIn(*water, tables_, at, clearance_))
            return "in water too narrow for a clearance of " + metres(toMetres(clearance_));
        return "";
    }

    void checkArrival(Feature feature) {
        if (const std::string fault = faultOfArrival(centreOf(feature)); !fault.empty())
            diagnostics_.push_back(
                {code::misplacedSpawn,
                 {part_.pointerTo(feature, feature.polygon().empty() ? "at" : "polygon"), feature.position()},
                 fmt::format("the {} {} puts the ship {}", nameOf(feature.kind()), feature.id(), fault),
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
    std::optional<Grounding> groundingOfRim(Feature mover, Point from, Point to) const {
        const BoxRecord box = BoxRecord::of(outlineOf(mover));
        const auto width = static_cast<std::int64_t>(distance(box.min, box.max));
        if (!isBlocked(tables_.land, from, to, width)) return std::nullopt;
        for (const Point corner : outlineOf(mover)) {
            const Vec2 out = offset(centreOf(mover), corner);
            const Point rim =
                toGrid(out * std::max(1 - 2 * toMetres(fenderDepth) / length(out) - 0.005, 0.0));
            if (const auto found = groundingOfCentre(from + rim, to + rim)) return found;
        }
        const BoxRecord area = BoxRecord::round(from, to, width);
        for (const landbake::detail::EdgeRecord& edge : tables_.land.edges) {
            if (!area.holds({edge.from, edge.from})) continue;
            const Point start = edge.from - from + centreOf(mover);
            if (goesDeepInto(mover, start, start - (to - from)))
                return Grounding{edge.island, toMetres(edge.from)};
        }
        return std::nullopt;
    }

    /// Whether the middle of a segment's way through a mover's shape is deeper than its fenders.
    static bool goesDeepInto(Feature mover, Point from, Point to) {
        const auto in = entryOf(shapeOf(mover), from, to);
        const auto out = entryOf(shapeOf(mover), to, from);
        if (!in || !out) return false;
        const Point middle = toGrid(lerp(toMetres(from), toMetres(to), (in->share + 1 - out->share) / 2));
        return std::ranges::none_of(edgesOf(outlineOf(mover)), [&](const RingEdge& edge) {
            return closerThan(fenderDepth + shapeOf(mover).radius / 200, middle, edge.from, edge.to);
        });
    }

    void checkPath(Feature mover) {
        const std::vector<Point> path = pathOf(mover);
        const std::size_t legs = path.size() - (mover.rules().mode == landbake::MoverMode::Loop ? 0 : 1);
        for (std::size_t i = 0; i < legs; ++i) {
            const Point from = path[i];
            const Point to = after(path, i);
            const std::optional<Grounding> ofCentre = groundingOfCentre(from, to);
            const std::optional<Grounding> found = ofCentre ? ofCentre : groundingOfRim(mover, from, to);
            if (!found) continue;
            return diagnostics_.push_back(
                {code::moverAground,
                 {part_.pointerTo(mover, "path"), found->spot},
                 fmt::format("{}{} runs onto {} at {}, on its way to {}", ofCentre ? "" : "the edge of ",
                             mover.id(), idOfIsland(found->island), coordinates(found->spot),
                             coordinates(toMetres(to))),
                 ofCentre ? "add a point to its path that takes it round"
                          : "make it smaller, widen the way, or move its path"});
        }
    }

    const WorldPart& part_;
    const landbake::detail::Tables& tables_;
    std::int64_t clearance_;
    Diagnostics diagnostics_;
};

}  // namespace

Diagnostics checkPlaces(const WorldPart& part) { return PlaceChecker(part).check(); }

}  // namespace baker
