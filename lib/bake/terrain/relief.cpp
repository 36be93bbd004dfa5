#include "bake/terrain/relief.hpp"

#include "bake/terrain/landscape.hpp"
#include "bake/terrain/pads.hpp"
#include "base/parallel.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

/// Samples between two fixed points. A power of two.
constexpr std::size_t fixedStride = 32;

/// How far each sample is from the top's rim. Each passes its nearest side on to its neighbours, in two
/// sweeps, as in Danielsson's "Euclidean distance mapping", 1980.
class RimDistances {
public:
    RimDistances(const HeightField& field, const IndexedMesh& top)
        : field_(field), distances_(field.heights.size(), HUGE_VALF), nearest_(field.heights.size()) {
        for (const auto& [from, to] : openSidesOf(top))
            rim_.emplace_back(planOf(top.positions[from]), planOf(top.positions[to]));
        for (std::uint32_t side = 0; side < rim_.size(); ++side) offerAlong(side);
        const auto columns = static_cast<std::ptrdiff_t>(field.columns);
        for (std::size_t sample = 0; sample < distances_.size(); ++sample)
            takeFrom(sample, {-1, -columns - 1, -columns, -columns + 1});
        for (std::size_t sample = distances_.size(); sample-- > 0;)
            takeFrom(sample, {1, columns + 1, columns, columns - 1});
    }

    /// 0 off the top.
    std::vector<float> within(const IndexedMesh& top) const {
        std::vector<float> inside(distances_.size());
        for (std::size_t i = 0; i < top.indices.size(); i += 3)
            field_.forEachIn(planOf(triangleAt(top, i)),
                             [&](std::size_t sample, Vec2) { inside[sample] = distances_[sample]; });
        return inside;
    }

private:
    void offer(std::size_t sample, std::uint32_t side) {
        const auto distance = static_cast<float>(
            distanceToSegment(field_.placeOf(sample), rim_[side].first, rim_[side].second));
        if (distance >= distances_[sample]) return;
        distances_[sample] = distance;
        nearest_[sample] = side;
    }

    void offerAlong(std::uint32_t side) {
        const auto [from, to] = rim_[side];
        const int parts = static_cast<int>(length(to - from) / field_.step) + 1;
        for (int part = 0; part <= parts; ++part)
            field_.forEachIn(Box::around(lerp(from, to, 1.0 * part / parts), 1.5 * field_.step),
                             [&](std::size_t sample, Vec2) { offer(sample, side); });
    }

    /// A step past the end of a row gives a far sample's side, which does no harm.
    void takeFrom(std::size_t sample, std::initializer_list<std::ptrdiff_t> steps) {
        for (const std::ptrdiff_t step : steps) {
            const std::size_t other = sample + static_cast<std::size_t>(step);
            if (other < distances_.size() && distances_[other] < HUGE_VALF &&
                (nearest_[other] != nearest_[sample] || distances_[sample] == HUGE_VALF))
                offer(sample, nearest_[other]);
        }
    }

    const HeightField& field_;
    std::vector<std::pair<Vec2, Vec2>> rim_;
    std::vector<float> distances_;
    std::vector<std::uint32_t> nearest_;
};

/// The rim cannot rise, so a pad that reaches it keeps its height.
std::vector<Pad> padsOf(std::span<const Point> anchors, Point origin, const HeightField& field,
                        const std::vector<float>& depths, double radius) {
    std::vector<Pad> pads;
    for (const Point anchor : anchors) {
        const Vec2 centre = offset(origin, anchor);
        float depth = 0;
        field.forEachIn(Box::around(centre, field.step),
                        [&](std::size_t sample, Vec2) { depth = std::max(depth, depths[sample]); });
        if (depth == 0) continue;
        const bool reachesRim = double{depth} < radius + 2 * field.step;
        pads.push_back({centre, reachesRim ? field.heights[0] : static_cast<float>(field.heightAt(centre))});
    }
    return withSharedHeights(std::move(pads), radius);
}

void levelPads(const std::vector<Pad>& pads, double radius, const std::vector<float>& depths,
               HeightField& field) {
    // The level middles come last, so that no pad's slope spoils another.
    for (const double reach : {padReach * radius, radius}) {
        for (const Pad& pad : pads) {
            field.forEachIn(Box::around(pad.centre, reach), [&](std::size_t sample, Vec2 place) {
                const double beyond = length(place - pad.centre) - radius;
                if (depths[sample] == 0 || beyond > reach - radius) return;
                // Its slope ends at the rim, at the latest.
                const double weight =
                    beyond <= 0
                        ? 1
                        : eased(1 - beyond / std::min(reach - radius, beyond + double{depths[sample]}));
                field.heights[sample] =
                    std::lerp(field.heights[sample], pad.height, static_cast<float>(weight));
            });
        }
    }
}

/// The first sample along an axis that is a whole number of strides from the ground frame's origin.
std::size_t firstFixed(double min, double step) {
    return static_cast<std::size_t>(-std::llround(min / step)) % fixedStride;
}

/// `origin` is the field's, from that of the ground frame.
std::vector<Float3> fixedPointsOf(const HeightField& field, Vec2 origin, const std::vector<float>& depths,
                                  const std::vector<Pad>& pads, double radius) {
    std::vector<std::size_t> samples;
    const Vec2 min = origin + field.min;
    for (std::size_t row = firstFixed(min.z, field.step); row < field.rows; row += fixedStride) {
        for (std::size_t column = firstFixed(min.x, field.step); column < field.columns;
             column += fixedStride)
            samples.push_back(row * field.columns + column);
    }
    for (const Pad& pad : pads) {
        field.forEachIn(Box::around(pad.centre, radius), [&](std::size_t sample, Vec2 place) {
            // Its outer ring is enough: all within that is level.
            if (Interval{radius - 1.5 * field.step, radius}.has(length(place - pad.centre)))
                samples.push_back(sample);
        });
    }
    std::vector<Float3> points;
    for (const std::size_t sample : samples) {
        if (double{depths[sample]} > field.step / 4) points.push_back(field.pointOf(sample));
    }
    return points;
}

}  // namespace

RaisedTop raiseTop(const IslandPlan& island, const IndexedMesh& top, const IslandMeshes& meshes,
                   std::span<const Point> anchors) {
    const TerrainPlan& plan = *island.terrain;
    const Vec2 origin = toMetres(meshes.origin);
    Box box;
    for (const Float3& position : top.positions) box = box.with(planOf(position) + origin);
    HeightField field =
        HeightField::over(box, island.ground.origin, origin, plan.resolution, top.positions[0][1]);
    const std::vector<float> depths = RimDistances(field, top).within(top);
    const Landscape landscape(island);
    forEachIndex(field.rows, [&](std::size_t row) {
        for (std::size_t column = 0; column < field.columns; ++column) {
            const std::size_t sample = row * field.columns + column;
            if (depths[sample] == 0) continue;
            const double rise = landscape.riseAt(origin + field.placeOf(column, row));
            field.heights[sample] += static_cast<float>(rise * eased(double{depths[sample]} / plan.fade));
        }
    });
    // Every triangle that reaches into the pad then has its corners on level samples.
    const double radius = plan.padRadius + 1.5 * plan.resolution;
    const std::vector<Pad> pads = padsOf(anchors, meshes.origin, field, depths, radius);
    levelPads(pads, radius, depths, field);
    std::vector<Float3> fixedPoints =
        fixedPointsOf(field, origin - island.ground.origin, depths, pads, radius);
    return {std::move(field), std::move(fixedPoints)};
}

}  // namespace baker
