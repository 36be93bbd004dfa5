#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "geometry/repair.hpp"
#include "geometry/rings.hpp"
#include "geometry/simplify.hpp"
#include "source/import/budget.hpp"
#include "source/import/draft.hpp"
#include "source/import/properties.hpp"

namespace baker {
namespace {

/// Square metres. A smaller piece that a repair splits off is a slip of the pen, not an island.
constexpr double leastPiece = 1;
/// To try tolerances on more would put off a refusal by minutes.
constexpr std::size_t mostTriedVertices = 100'000;

/// Up to two digits, for a number that a person will type.
std::string roundedUp(double number) {
    const double step = std::pow(10, std::floor(std::log10(number)) - 1);
    return fmt::format("{:.9g}", std::ceil(number / step) * step);
}

/// What asks for the greatest scale.
class Extent {
public:
    void add(const DrawnShape& shape) {
        Box box;
        for (const DrawnPolygon& part : shape.parts) {
            for (const std::vector<Vec2>& ring : part) {
                for (const Vec2 vertex : ring) add(vertex, shape.pointer);
            }
            for (const Vec2 vertex : part.front()) box = box.with(vertex);
        }
        need(std::max(box.size().x, box.size().z), limit::islandSpan, "across", shape.pointer);
    }

    void add(Vec2 point, const std::string& pointer) {
        checkWithinAnyScale(point, pointer);
        need(std::max(std::abs(point.x), std::abs(point.z)), landbake::detail::mapLimit / 1000,
             "from the origin", pointer);
    }

    void check(double scale, const std::string& advice) const {
        if (scale >= leastScale_) return;
        throw ImportFault{
            {code::limit,
             {pointer_},
             fmt::format("at 1:{} this would be {} {}, but the limit is {} m", scale,
                         metres(leastScale_ * static_cast<double>(most_) / scale), measure_, grouped(most_)),
             fmt::format("{}everything fits with --scale {}", advice, roundedUp(leastScale_ * 1.0001))}};
    }

private:
    void need(double size, std::size_t most, std::string_view measure, const std::string& pointer) {
        if (size / static_cast<double>(most) <= leastScale_) return;
        leastScale_ = size / static_cast<double>(most);
        most_ = most;
        measure_ = measure;
        pointer_ = pointer;
    }

    double leastScale_ = 0;
    std::size_t most_ = 0;
    std::string_view measure_;
    std::string pointer_;
};

void checkExtent(const Drawing& drawing, double scale) {
    Extent extent;
    for (const DrawnFeature& feature : drawing.features) {
        for (const DrawnShape& shape : feature.shapes) extent.add(shape);
    }
    for (const Marker& marker : drawing.markers) extent.add(marker.position, marker.pointer);
    extent.check(scale, drawing.adviceIfTooLarge);
}

/// With no vertex that repeats the one before it.
Polygon onGrid(const DrawnPolygon& drawn, double scale) {
    Polygon polygon;
    for (const std::vector<Vec2>& vertices : drawn) {
        Ring& ring = polygon.emplace_back();
        for (const Vec2 vertex : vertices) ring.push_back(toGrid({vertex.x / scale, vertex.z / scale}));
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    }
    return polygon;
}

/// What was wrong with a polygon that is not valid.
std::string faultOf(const Polygon& polygon, const std::string& name, const std::string& pointer) {
    const std::vector<Clash> clashes = clashesOf(polygon, mostSelfCrossings + 1);
    checkSelfCrossings(clashes.size(), name, pointer);
    if (clashes.empty()) return "a hole had no area, or no land round it";
    return "its shore crossed or touched itself at " +
           coordinates(meetingPoint(clashes[0].first, clashes[0].second));
}

std::vector<Polygon> piecesOf(const DrawnShape& shape, const std::string& name, double scale,
                              Remarks& remarks) {
    std::vector<Polygon> parts;
    std::string fault;
    for (const DrawnPolygon& drawn : shape.parts) {
        if (!isValid(parts.emplace_back(onGrid(drawn, scale))))
            fault = faultOf(parts.back(), name, shape.pointer);
    }
    if (fault.empty() && parts.size() == 1) return parts;

    checkSweepSteps(parts, name, shape.pointer);
    std::vector<Polygon> pieces = repairedUnion(parts);
    if (pieces.empty()) {
        remarks.push_back(
            {fmt::format("skipped {}: it has no area, to the millimetre{}", name,
                         parts[0].size() > 1 ? ", outside its holes; the outline is the first ring" : ""),
             {shape.pointer}});
        return {};
    }
    const std::size_t found = pieces.size();
    while (pieces.size() > 1 && areaOf(pieces.back().front()) < leastPiece) pieces.pop_back();
    if (fault.empty() && found == 1) return pieces;
    if (fault.empty()) fault = "its polygons were joined too thinly to hold";
    remarks.push_back(
        {fmt::format("repaired {}: {}; it is now {}{}", name, fault, counted(pieces.size(), "island"),
                     found == pieces.size()
                         ? ""
                         : fmt::format(", less {} under {} m²", counted(found - pieces.size(), "sliver"),
                                       leastPiece)),
         {shape.pointer}});
    return pieces;
}

void simplifyOutlines(Draft& draft, double tolerance) {
    std::vector<Polygon> polygons;
    for (DraftIsland& island : draft) polygons.push_back(std::move(island.rings));
    polygons = simplified(std::move(polygons), tolerance);
    for (std::size_t i = 0; i < draft.size(); ++i) draft[i].rings = std::move(polygons[i]);
}

/// How to bring every island under the limit, with room for the vertices that its neighbours hold in place.
std::string vertexAdvice(const Draft& draft, double tolerance) {
    std::vector<Polygon> large;
    std::size_t vertices = 0;
    for (const DraftIsland& island : draft) {
        if (vertexCount(island.rings) <= limit::islandVertices) continue;
        large.push_back(island.rings);
        vertices += vertexCount(island.rings);
    }
    if (vertices > mostTriedVertices) return "give --simplify, or a larger one";
    const auto fits = [](const Polygon& polygon) {
        return vertexCount(polygon) <= limit::islandVertices * 8 / 10;
    };
    for (tolerance = std::max(0.25, 2 * tolerance); tolerance < limit::islandSpan; tolerance *= 2) {
        if (std::ranges::all_of(simplified(large, tolerance), fits))
            return fmt::format("it fits with --simplify {}", tolerance);
        if (std::ranges::any_of(
                large, [](const Polygon& polygon) { return 4 * polygon.size() > limit::islandVertices; }))
            break;
    }
    return "remove some of its holes, or import a smaller part of it";
}

void checkVertexCounts(const Draft& draft, const Drawing& drawing, double tolerance) {
    for (const DraftIsland& island : draft) {
        if (vertexCount(island.rings) <= limit::islandVertices) continue;
        throw ImportFault{
            {code::limit,
             {island.pointer},
             fmt::format("{} has {}, but the limit is {}", labelOf(drawing.features[island.feature]),
                         counted(vertexCount(island.rings), "vertex", "vertices"),
                         grouped(limit::islandVertices)),
             vertexAdvice(draft, tolerance)}};
    }
}

}  // namespace

Draft draftOutlines(const Drawing& drawing, const ImportOptions& options, Remarks& remarks) {
    checkExtent(drawing, options.scale);
    Draft draft;
    ImportBudget budget;
    for (std::size_t index = 0; index < drawing.features.size(); ++index) {
        const DrawnFeature& feature = drawing.features[index];
        const auto first = std::ssize(draft);
        const std::string label = labelOf(feature);
        for (const DrawnShape& shape : feature.shapes) {
            for (Polygon& piece : piecesOf(shape, label, options.scale, remarks)) {
                // A repair can make thousands of islands of one shape.
                budget.addIsland(shape.pointer, feature.properties);
                draft.push_back({index, shape.pointer, std::move(piece)});
            }
        }
        std::ranges::stable_sort(draft.begin() + first, draft.end(), std::greater{},
                                 [](const DraftIsland& island) { return areaOf(island.rings.front()); });
    }
    if (options.simplify > 0) simplifyOutlines(draft, options.simplify);
    checkVertexCounts(draft, drawing, options.simplify);
    return draft;
}

}  // namespace baker
