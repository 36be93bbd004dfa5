// Shoreline, skeleton, bands, rounding, triangles, heights. The plan is rounded to what a float holds
// before it is triangulated, so that writing the mesh as floats cannot flip or flatten a triangle.
#include "bake/island/surface.hpp"

#include "bake/island/lift.hpp"
#include "bake/island/surface_checks.hpp"
#include "geometry/snap_rounding.hpp"

namespace baker {
namespace {

/// The skeleton is built this far past the top's rim, so that no event at the rim is left half done.
constexpr double skeletonOvershoot = 0.5;
/// A top that reaches less far than this from its rim is only the jitter's doing.
constexpr double leastTopDepth = 0.002;

std::vector<std::vector<Vec2>> cornersOf(const Shoreline& shoreline) {
    std::vector<std::vector<Vec2>> loops;
    for (const std::vector<ShoreEdge>& loop : shoreline) {
        std::vector<Vec2>& corners = loops.emplace_back();
        for (const ShoreEdge& edge : loop) corners.push_back(edge.from);
    }
    return loops;
}

std::optional<Bands> roundToFloats(const Bands& exact, double topInset) {
    std::optional<Snapped> snapped = snapRound(exact.plan, floatStepFor(exact.plan.points));
    if (!snapped) return std::nullopt;
    Bands bands{std::move(snapped->subdivision)};
    bands.insets.resize(bands.plan.points.size());
    for (std::size_t i = 0; i < exact.insets.size(); ++i) {
        double& inset = bands.insets[snapped->pointOf[i]];
        inset = std::max(inset, exact.insets[i]);
    }
    // A border may now pass through a point that was only near it, and the shore and the rim stay level.
    for (const Border& border : bands.plan.borders) {
        const RegionId lowest = std::min(border.left, border.right);
        if (lowest > topRegion) continue;
        bands.insets[border.from] = bands.insets[border.to] = lowest == outside ? 0 : topInset;
    }
    return bands;
}

void shiftBy(Vec2 shift, Subdivision& plan, std::vector<ShoreEdge>& edges) {
    for (Vec2& point : plan.points) point = point + shift;
    for (ShoreEdge& edge : edges) edge = {edge.from + shift, edge.to + shift, edge.isBeach};
}

/// `shift` takes the shoreline's coordinates to the mesh's.
std::optional<Surface> trySurface(const Shoreline& shoreline, Vec2 shift, const Profile& profile) {
    std::vector<ShoreEdge> edges = edgesOf(shoreline);
    const double width = coastWidth(profile);
    const std::optional<Skeleton> skeleton = partialSkeleton(cornersOf(shoreline), width + skeletonOvershoot);
    if (!skeleton || !nodesMatchTheirEdges(*skeleton, edges)) return std::nullopt;

    const double deepest = std::ranges::max(skeleton->nodes, {}, &Skeleton::Node::inset).inset;
    const bool hasTop = leavesTop(profile, deepest);
    std::optional<Bands> exact =
        cutIntoBands(shoreline, *skeleton, profile.beachWidth, hasTop ? width : Box::far);
    if (!exact || !topKeepsItsDistance(exact->plan, edges, width)) return std::nullopt;

    shiftBy(shift, exact->plan, edges);
    const std::optional<Bands> bands = roundToFloats(*exact, width);
    if (!bands) return std::nullopt;
    const std::optional<std::vector<RegionTriangle>> triangles = triangulate(bands->plan);
    if (!triangles) return std::nullopt;

    Surface surface{lift(*bands, *triangles, edges, profile)};
    if (!isWatertight(surface.mesh)) return std::nullopt;
    if (!hasTop) surface.ridgeInset = deepest;
    return surface;
}

}  // namespace

bool leavesTop(const Profile& profile, double ridgeInset) {
    return ridgeInset > coastWidth(profile) + leastTopDepth;
}

std::optional<Surface> buildSurface(const IslandPlan& island, Point origin) {
    // Counted from one of its own vertices, an island has the same numbers wherever it lies, and so ties in
    // its skeleton fall the same way.
    const Point base = std::ranges::min(island.outline());
    const Shoreline shoreline = shorelineOf(island, base);
    for (unsigned tries = 1; tries <= maxSurfaceTries; ++tries) {
        std::optional<Surface> surface = trySurface(tries == 1 ? shoreline : jittered(shoreline, tries),
                                                    offset(origin, base), island.profile);
        if (surface) return surface;
    }
    return std::nullopt;
}

}  // namespace baker
