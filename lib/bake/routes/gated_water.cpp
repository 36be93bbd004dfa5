#include "bake/routes/gated_water.hpp"

#include <map>
#include <numeric>

#include "bake/pieces/feature_traits.hpp"
#include "bake/pieces/world_shapes.hpp"
#include "bake/routes/clear_water.hpp"
#include "bake/routes/water_mesh.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "geometry/rings.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker {
namespace {

/// Each fence's outline, and then the loops of all their margins.
struct Traces {
    std::vector<Ring> rings;
    std::vector<std::size_t> fences;  ///< For each ring.
};

Traces tracesOf(const std::vector<Fence>& fences, double clearance) {
    Traces traces;
    for (const Fence& fence : fences) {
        traces.fences.push_back(traces.rings.size());
        traces.rings.push_back(fence.outline);
    }
    std::vector<std::vector<Ring>> margins = madeForEach(fences.size(), [&](std::size_t i) {
        const double width = clearance + fences[i].reach;
        return width > 0 ? wallsOf(std::vector<Polygon>{{fences[i].outline}}, width) : std::vector<Ring>();
    });
    for (std::size_t i = 0; i < margins.size(); ++i) {
        traces.fences.insert(traces.fences.end(), margins[i].size(), i);
        std::ranges::move(margins[i], std::back_inserter(traces.rings));
    }
    return traces;
}

GateRecord::Kind kindOf(const TracePiece& piece, const std::vector<Fence>& fences) {
    using namespace landbake::detail;
    if (piece.ring >= fences.size()) return GateRecord::Margin;
    const Fence& fence = fences[piece.ring];
    return facesSide(normalOfEdge(fence.outline[piece.edge], after(fence.outline, piece.edge)), fence.side)
               ? GateRecord::Front
               : GateRecord::Back;
}

Fence fenceOf(Feature feature, double reach) {
    return {.outline = outlineOf(feature),
            .feature = static_cast<std::uint32_t>(feature.index()),
            .side = isOneWay(feature) ? feature.rules().side : Vec2{},
            .reach = reach};
}

using GatesBySide = std::multimap<std::pair<Point, Point>, GateRecord>;

void addGates(const GatesBySide& bySide, GatedWater& water) {
    std::vector<std::pair<std::uint32_t, GateRecord>> gates;
    for (const landbake::detail::TriangleRecord& triangle : water.mesh.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            if (triangle.across[k].kind() == landbake::detail::Link::Wall) continue;
            const std::uint32_t from = triangle.corners[k];
            const std::uint32_t to = after(triangle.corners, k);
            for (auto [gate, end] = bySide.equal_range({water.mesh.points[from], water.mesh.points[to]});
                 gate != end; ++gate) {
                for (const std::uint32_t corner : {from, to})
                    gates.push_back({corner, {to, gate->second.feature, gate->second.kind}});
            }
        }
    }
    std::ranges::sort(gates);
    water.firstGates.resize(water.mesh.points.size() + 1);
    for (const auto& [corner, gate] : gates) {
        ++water.firstGates[corner + 1];
        water.gates.push_back(gate);
    }
    std::partial_sum(water.firstGates.begin(), water.firstGates.end(), water.firstGates.begin());
}

}  // namespace

std::optional<landbake::detail::MeshPoint> berthIn(const GatedWater& water,
                                                   const landbake::detail::Tables& tables, Point point,
                                                   std::int64_t radius) {
    if (const auto here = locate(viewOf(water.mesh), point)) return here;
    // A route has 1% more room than its clearance, and these walls stand up to 2% beyond the radius.
    const landbake::Result<Point> berth = berthNear(tables, point, radius + radius / 100 + 1);
    if (berth.status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    return berth ? locate(viewOf(water.mesh), *berth) : std::nullopt;
}

std::vector<Fence> playerFencesOf(const landbake::World& world) {
    std::vector<Fence> fences;
    for (const Feature feature : world.features()) {
        const double reach = feature.kind() == FeatureKind::Portal ? feature.rules().reach : 0;
        if (barsPlayer(feature)) fences.push_back(fenceOf(feature, playerBerth + reach));
    }
    return fences;
}

std::optional<GatedWater> gatedWaterFor(const std::vector<Polygon>& islands, const std::vector<Fence>& fences,
                                        double clearance) {
    const Traces traces = tracesOf(fences, clearance);
    if (clashesOf(traces.rings, limit::gateCrossings + 1).size() > limit::gateCrossings) return std::nullopt;
    const Arrangement arrangement = arrange(wallsOf(islands, clearance), {}, traces.rings);
    GatedWater water{toWaterMesh(triangulateOutside(arrangement))};
    GatesBySide bySide;
    for (const TracePiece& piece : arrangement.traces)
        bySide.insert(
            {{piece.from, piece.to}, {0, fences[traces.fences[piece.ring]].feature, kindOf(piece, fences)}});
    addGates(bySide, water);
    return water;
}

std::optional<GatedWater> playerWaterOf(const landbake::World& world, double radius) {
    return gatedWaterFor(shapesOf(world), playerFencesOf(world), radius);
}

}  // namespace baker
