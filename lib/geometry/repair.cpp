#include "geometry/repair.hpp"

#include "geometry/box_tree.hpp"
#include "geometry/clipper_paths.hpp"
#include "geometry/overlay.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// Millimetres. Rounding to the grid cannot close a gap of twice this again.
constexpr double leastRetreat = 10;

/// What a ring winds round, in either direction.
ClipperLib::Paths insideOf(const Ring& ring) {
    ClipperLib::Paths inside;
    ClipperLib::SimplifyPolygon(toPath(ring), inside, ClipperLib::pftNonZero);
    return inside;
}

ClipperLib::Paths landOf(const Polygon& polygon) {
    ClipperLib::Clipper clipper;
    for (const Ring& ring : polygon)
        clipper.AddPaths(insideOf(ring), &ring == polygon.data() ? ClipperLib::ptSubject : ClipperLib::ptClip,
                         true);
    ClipperLib::Paths land;
    clipper.Execute(ClipperLib::ctDifference, land, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    return land;
}

/// Loops round all the land, without the borders that polygons share. Clipper would take a time that grows
/// with the square of their number to find those.
ClipperLib::Paths shoresOf(std::span<const Polygon> polygons) {
    if (polygons.size() == 1) return landOf(polygons.front());
    std::vector<Arrow> arrows;
    const auto add = [&](const Ring& ring) {
        for (const RingEdge& edge : edgesOf(ring)) arrows.emplace_back(edge.from, edge.to);
    };
    for (const Polygon& polygon : polygons) {
        if (isValid(polygon)) {
            std::ranges::for_each(ringsWithLandOnLeft(polygon), add);
        } else {
            for (const ClipperLib::Path& path : landOf(polygon)) add(toRing(path));
        }
    }
    ClipperLib::Paths shores;
    for (const Ring& loop : loopsOf(std::move(arrows))) shores.push_back(toPath(loop));
    return shores;
}

bool areValidAndApart(const std::vector<Polygon>& polygons) {
    std::vector<Ring> rings;
    for (const Polygon& polygon : polygons) rings.insert(rings.end(), polygon.begin(), polygon.end());
    return clashesOf(rings, 1).empty() && std::ranges::all_of(polygons, isValid);
}

}  // namespace

bool isValid(const Polygon& polygon) {
    if (std::ranges::any_of(polygon, [](const Ring& ring) { return edgesOf(ring).size() < 3; }) ||
        !clashesOf(polygon, 1).empty())
        return false;
    std::vector<Box> boxes;
    for (const Ring& ring : polygon) boxes.push_back(Box::of(ring));
    const BoxTree tree(boxes);
    for (std::size_t hole = 1; hole < polygon.size(); ++hole) {
        const Point vertex = polygon[hole].front();
        const auto holds = [&](std::size_t ring) { return covers(polygon[ring], vertex); };
        const auto isOtherHoleRound = [&](std::size_t ring) {
            return ring != 0 && ring != hole && holds(ring);
        };
        if (!holds(0) || tree.any(Box::of(vertex, vertex), isOtherHoleRound)) return false;
    }
    return true;
}

std::vector<Polygon> repairedUnion(std::span<const Polygon> polygons) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(shoresOf(polygons), ClipperLib::ptSubject, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(ClipperLib::ctUnion, tree, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    ClipperLib::Paths land;
    ClipperLib::PolyTreeToPaths(tree, land);
    ClipperLib::ClipperOffset shores;
    shores.AddPaths(land, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);

    // This ends, at the latest when no land is left.
    std::vector<Polygon> pieces = polygonsOf(tree);
    for (double retreat = leastRetreat; !areValidAndApart(pieces); retreat *= 2) {
        shores.Execute(tree, -retreat);
        pieces = polygonsOf(tree);
    }
    std::ranges::stable_sort(pieces, std::greater{},
                             [](const Polygon& piece) { return areaOf(piece.front()); });
    return pieces;
}

std::size_t sweepStepsFor(std::span<const Polygon> polygons) {
    std::vector<Arrow> edges;
    for (const Polygon& polygon : polygons) {
        for (const RingEdge& edge : edgesOf(polygon)) edges.emplace_back(std::minmax(edge.from, edge.to));
    }
    std::ranges::sort(edges);
    std::vector<Arrow> shores;
    std::vector<std::int32_t> levels;
    for (const Arrow& edge : edges) {
        if (!shores.empty() && shores.back() == edge) {
            shores.pop_back();
        } else {
            shores.push_back(edge);
        }
    }
    for (const auto& [from, to] : shores) levels.insert(levels.end(), {from.z, to.z});
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    std::ptrdiff_t steps = 0;
    for (const auto& [from, to] : shores)
        steps += std::abs(std::ranges::lower_bound(levels, to.z) - std::ranges::lower_bound(levels, from.z));
    return static_cast<std::size_t>(steps);
}

}  // namespace baker
