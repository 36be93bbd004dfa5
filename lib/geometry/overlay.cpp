#include "geometry/overlay.hpp"

#include <map>

#include "geometry/clipper_paths.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// Millimetres.
constexpr double halfSliver = 5;

std::vector<Polygon> overlaid(std::span<const Ring> one, std::span<const Ring> other,
                              ClipperLib::ClipType how) {
    ClipperLib::Clipper clipper;
    for (const Ring& ring : one) clipper.AddPath(toPath(ring), ClipperLib::ptSubject, true);
    for (const Ring& ring : other) clipper.AddPath(toPath(ring), ClipperLib::ptClip, true);
    ClipperLib::Paths exact;
    clipper.Execute(how, exact, ClipperLib::pftPositive, ClipperLib::pftPositive);
    if (exact.empty()) return {};

    ClipperLib::ClipperOffset shrinker;
    shrinker.AddPaths(exact, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::PolyTree tree;
    shrinker.Execute(tree, -halfSliver);
    std::vector<Polygon> polygons = polygonsOf(tree);
    std::ranges::stable_sort(polygons, std::greater(),
                             [](const Polygon& polygon) { return areaOf(polygon); });
    return polygons;
}

}  // namespace

std::vector<Ring> loopsOf(std::vector<Arrow> arrows) {
    std::ranges::sort(arrows);
    std::vector<Arrow> opposites;
    opposites.reserve(arrows.size());
    for (const auto& [from, to] : arrows) opposites.emplace_back(to, from);
    std::ranges::sort(opposites);
    std::multimap<Point, Point> left;
    std::ranges::set_difference(arrows, opposites, std::inserter(left, left.end()));

    std::vector<Ring> loops;
    while (!left.empty()) {
        Ring& loop = loops.emplace_back();
        for (auto next = left.begin(); next != left.end();) {
            const auto arrow = left.extract(next);
            loop.push_back(arrow.key());
            next = arrow.mapped() == loop.front() ? left.end() : left.find(arrow.mapped());
        }
    }
    return loops;
}

std::vector<Polygon> areaWithout(std::span<const Ring> area, std::span<const Ring> cut) {
    return overlaid(area, cut, ClipperLib::ctDifference);
}

std::vector<Polygon> areaShared(std::span<const Ring> one, std::span<const Ring> other) {
    return overlaid(one, other, ClipperLib::ctIntersection);
}

double areaOf(const Polygon& polygon) {
    double area = areaOf(polygon.front());
    for (std::size_t hole = 1; hole < polygon.size(); ++hole) area -= areaOf(polygon[hole]);
    return area;
}

}  // namespace baker
