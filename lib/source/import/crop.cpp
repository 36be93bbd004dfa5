#include "source/import/crop.hpp"

#include <fmt/format.h>

#include "geometry/rings.hpp"
#include "geometry/window.hpp"
#include "source/import/budget.hpp"
#include "source/import/globe.hpp"

namespace baker {
namespace {

/// The limits are those of a repair, which is measured on the millimetre grid.
void checkCostOfCut(const DrawnShape& shape) {
    Box box;
    for (const DrawnRing& ring : shape.parts.front()) box = box.with(boxRound(ring));
    constexpr double gridMetres = 500'000;
    const double zoom = gridMetres / std::max({box.size().x, box.size().z, 1e-9});
    Polygon polygon;
    for (const DrawnRing& drawn : shape.parts.front()) {
        Ring& ring = polygon.emplace_back();
        for (const Vec2 vertex : drawn) ring.push_back(toGrid((vertex - box.min) * zoom));
    }
    checkSelfCrossings(clashesOf(polygon, mostSelfCrossings + 1).size(), "this shape", shape.pointer);
    checkSweepSteps({&polygon, 1}, "this shape", shape.pointer);
}

/// The amounts by which to move a box east so that it meets the crop.
std::vector<double> movesOnto(const CropBox& crop, const Box& box) {
    if (box.min.z >= crop.box.max.z || box.max.z <= crop.box.min.z) return {};
    const int turns = crop.repeats ? 4 : 0;
    std::vector<double> moves;
    for (int turn = -turns; turn <= turns; ++turn) {
        const double move = 360.0 * turn;
        if (box.min.x + move < crop.box.max.x && box.max.x + move > crop.box.min.x) moves.push_back(move);
    }
    return moves;
}

void addPartsWithin(const CropBox& crop, const DrawnShape& shape, std::vector<DrawnShape>& kept,
                    CropCounts& counts) {
    const std::size_t first = kept.size();
    bool isCut = false;
    for (const double move : movesOnto(crop, boxRound(shape.parts.front().front()))) {
        DrawnPolygon polygon = shape.parts.front();
        moveEast(polygon, move);
        if (liesWithin(boxRound(polygon.front()), crop.box)) {
            kept.push_back({shape.pointer, {std::move(polygon)}});
            continue;
        }
        if (!std::exchange(isCut, true)) checkCostOfCut(shape);
        for (DrawnPolygon& part : partsWithin(polygon, crop.box))
            kept.push_back({shape.pointer, {std::move(part)}});
    }
    if (kept.size() == first) {
        ++counts.outside;
    } else if (isCut) {
        ++counts.cut;
    }
}

}  // namespace

CropBox CropBox::of(const std::vector<double>& sides, bool isInDegrees) {
    const auto isNot = [&](std::string_view what, std::string hint) {
        return ImportFault{{code::schema,
                            {""},
                            fmt::format("--crop {} is not {}", fmt::join(sides, ","), what),
                            std::move(hint)}};
    };
    const std::string order = "give its west, south, east and north sides, in that order";
    if (sides.size() != 4) throw isNot("a box", order);
    Box box{{sides[0], sides[1]}, {sides[2], sides[3]}};
    if (isInDegrees && !(couldBeDegrees(box.min) && couldBeDegrees(box.max)))
        throw isNot("in degrees, as this file is", order);
    // As in RFC 7946, a box across the antimeridian has the greater number for its west.
    if (isInDegrees && box.max.x < box.min.x) box.max.x += 360;
    if (!(box.min.x < box.max.x && box.min.z < box.max.z)) throw isNot("a box", order);
    if (isInDegrees) box.max.x = std::min(box.max.x, box.min.x + 360);
    return {box, isInDegrees};
}

bool CropBox::holds(Vec2 position) const {
    if (repeats) position.x += turnsTowards(position.x, box.centre().x);
    return box.meets({position, position});
}

CropCounts cropLand(Drawing& drawing, const CropBox& crop) {
    CropCounts counts;
    for (DrawnFeature& feature : drawing.features) {
        std::vector<DrawnShape> kept;
        for (const DrawnShape& shape : feature.shapes) addPartsWithin(crop, shape, kept, counts);
        feature.shapes = std::move(kept);
    }
    std::erase_if(drawing.features, [](const DrawnFeature& feature) { return feature.shapes.empty(); });
    return counts;
}

}  // namespace baker
