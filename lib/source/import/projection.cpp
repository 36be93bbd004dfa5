#include "source/import/projection.hpp"

#include <fmt/format.h>
#include <boost/geometry/core/radian_access.hpp>
#include <boost/geometry/formulas/vincenty_inverse.hpp>
#include <boost/geometry/srs/spheroid.hpp>

#include "base/angles.hpp"
#include "base/limits.hpp"
#include "source/import/crop.hpp"
#include "source/import/globe.hpp"
#include "source/import/welding.hpp"

namespace baker {
namespace {

/// At the equator.
constexpr double metresInDegree = equatorialRadius * radiansInDegree;
/// Past this, the projection's stretch is worth a remark.
constexpr double quietStretch = 0.01;
/// A survey's grid that is truer than this is kept, so that what was drawn on it stays square and round in
/// number. UTM is, as far as its eastings go.
constexpr double keptGridError = 0.003, quietGridError = 0.001;
/// Degrees of longitude. Land that spans more has no middle to be flattened about, other than a pole.
constexpr double widestRegion = 270;

/// An edge is straight in the file's coordinates (RFC 7946, section 3.1.1), and so curves once it is
/// projected. Over this many degrees it bows by under 0.5% of its length.
constexpr double widestEdge = 2;
/// Far more than the shores of a true globe need.
constexpr std::size_t mostAddedVertices = 100'000;

/// The widest gap, in real metres, that is taken for rounding: a centimetre of the map. Six decimals of a
/// degree are coarser than that, and no strait of over 100 m is closed.
double weldingReach(double scale, bool isInDegrees) {
    return std::min(std::max(0.01 * scale, isInDegrees ? 0.12 : 0), 100.0);
}

DrawnRing withShortEdges(const DrawnRing& ring, double longest, std::size_t& added) {
    DrawnRing finer;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        finer.push_back(ring[i]);
        // From the same end on both sides of a border, so that they get the same vertices to the last bit.
        const auto [west, east] = std::minmax(ring[i], after(ring, i), isWestOf);
        const double pieces = std::ceil(std::max(east.x - west.x, std::abs(east.z - west.z)) / longest);
        if (!(pieces > 1 && static_cast<double>(added) + pieces < mostAddedVertices)) continue;
        const auto first = std::ssize(finer);
        for (int piece = 1; piece < pieces; ++piece, ++added)
            finer.push_back(lerp(west, east, piece / pieces));
        if (west != ring[i]) std::reverse(finer.begin() + first, finer.end());
    }
    return finer;
}

void shortenEdges(Drawing& drawing, double longest) {
    std::size_t added = 0;
    for (const ShapePart& part : shapePartsOf(drawing)) {
        for (DrawnRing& ring : *part.rings) ring = withShortEdges(ring, longest, added);
    }
}

/// The centre of an earlier import, or else the one given.
Vec2 settleCentre(Drawing& drawing, Vec2 centre) {
    return *(drawing.centre = drawing.centre.value_or(centre));
}

/// The azimuthal equidistant projection of the WGS 84 ellipsoid.
Vec2 metresFrom(Vec2 centre, Vec2 position) {
    // Both sides of a cut at the antimeridian, and every longitude of a pole, must come out the same.
    double longitude = std::remainder(position.x, 360);
    if (std::abs(longitude) > 180 - 1e-7 || std::abs(position.z) >= 90) longitude = 180;
    const auto way = boost::geometry::formula::vincenty_inverse<double, true, true>::apply(
        0.0, centre.z * radiansInDegree, std::remainder(longitude - centre.x, 360) * radiansInDegree,
        std::clamp(position.z, -90.0, 90.0) * radiansInDegree, boost::geometry::srs::spheroid<double>());
    return Vec2{std::sin(way.azimuth), std::cos(way.azimuth)} * way.distance;
}

void flattenAbout(Vec2 centre, Drawing& drawing, Remarks& remarks) {
    movePositions(drawing, [&](Vec2 position, const std::string&) { return metresFrom(centre, position); });
    double reach = 1;
    for (const ShapePart& part : shapePartsOf(drawing)) {
        for (const Vec2 vertex : part.rings->front()) reach = std::max(reach, length(vertex));
    }
    const double stretch = reach / equatorialRadius / std::sin(reach / equatorialRadius) - 1;
    if (stretch <= quietStretch) return;
    remarks.push_back(
        {fmt::format(
             "flattened land up to {:.0f} km from the centre, which stretches the farthest by {:.0f}%",
             reach / 1000, 100 * stretch),
         {""}});
}

/// The equirectangular projection, which keeps the inside of every polygon inside. It is cut where it cuts
/// the least land.
void flattenWorld(Drawing& drawing, const EmptiestLongitudes& emptiest, double reach, Remarks& remarks) {
    const double emptiestCut = emptiest.east >= 180 ? -180 : (emptiest.west + emptiest.east) / 2;
    const double cut = settleCentre(drawing, {emptiestCut + 180, 0}).x - 180;
    const std::vector<ShapePart> parts = shapePartsOf(drawing);
    const ShapePart& widest = *std::ranges::max_element(
        parts, {}, [](const ShapePart& part) { return boxRound(part.rings->front()).size().x; });
    const std::string cause = "the land reaches round the far side of the globe";
    remarks.push_back(
        {fmt::format("{}, so it is laid out as a map of the world, cut at longitude {:.1f} and stretched "
                     "towards the poles; --crop takes one sea at its true size",
                     cause, cut),
         {widest.shape->pointer}});
    drawing.adviceIfTooLarge += cause + ", and --crop W,S,E,N takes one sea; ";

    cropLand(drawing, {{{cut, -91}, {cut + 360, 91}}, true});
    for (Marker& marker : drawing.markers) marker.position.x += turnsTowards(marker.position.x, cut + 180);
    movePositions(drawing, [&](Vec2 position, const std::string&) {
        return (position - Vec2{cut + 180, 0}) * metresInDegree;
    });
    weldBorders(drawing, reach);
}

/// `areEdgesShort` where they were straight in some projection, and have been divided there.
void flattenDegrees(Drawing& drawing, bool areEdgesShort, double reach, Remarks& remarks) {
    if (drawing.centre && std::abs(drawing.centre->z) > 90) drawing.centre.reset();
    const std::vector<ShapePart> parts = shapePartsOf(drawing);
    const EmptiestLongitudes emptiest = emptiestLongitudesOf(parts);
    const Box box = boxRoundLand(drawing);
    const bool isRegion = emptiest.isAllSea && 360 - (emptiest.east - emptiest.west) <= widestRegion;
    const bool isPolar = !isRegion && box.min.z * box.max.z >= 0 && std::abs(box.centre().z) >= 45;
    if (!isRegion && !isPolar) return flattenWorld(drawing, emptiest, reach, remarks);

    const Vec2 centre =
        settleCentre(drawing, isPolar ? Vec2{0, std::copysign(90, box.centre().z)}
                                      : Vec2{(emptiest.west + emptiest.east) / 2 - 180, box.centre().z});
    for (const ShapePart& part : parts)
        moveEast(*part.rings, turnsTowards(boxRound(part.rings->front()).centre().x, centre.x));
    weldBorders(drawing, reach / metresInDegree);
    if (!areEdgesShort) shortenEdges(drawing, widestEdge);
    flattenAbout(centre, drawing, remarks);
    // Round a pole, the two sides of the antimeridian meet only now.
    if (isPolar) weldBorders(drawing, reach);
}

/// The most by which a grid's lengths are untrue over a box, as a fraction. Infinite where the grid is
/// mirrored, is turned far from north, or does not cover the box.
double gridErrorOver(const Box& box, const CoordinateSystem& system) {
    constexpr double stepMetres = 100, widestGrid = 5e6;
    if (!(length(box.size()) * system.unit < widestGrid)) return Box::far;
    double error = 0;
    for (const Vec2 place :
         {box.centre(), box.min, box.max, Vec2{box.min.x, box.max.z}, Vec2{box.max.x, box.min.z}}) {
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, unit(Vec2{1, 1})}) {
            const Vec2 from = system.toDegrees(place),
                       to = system.toDegrees(place + way * (stepMetres / system.unit));
            if (!couldBeDegrees(from) || !couldBeDegrees(to)) return Box::far;
            const Vec2 step = metresFrom(from, to) * (1 / stepMetres);
            if (!(dot(step, way) > 0.7)) return Box::far;
            error = std::max(error, std::abs(length(step) - 1));
        }
    }
    return error;
}

void moveOrigin(Drawing& drawing, Vec2 centre, double metresInUnit) {
    const Vec2 origin = settleCentre(drawing, centre);
    movePositions(drawing,
                  [&](Vec2 position, const std::string&) { return (position - origin) * metresInUnit; });
}

void turnIntoDegrees(Drawing& drawing, const CoordinateSystem& system) {
    shortenEdges(drawing, widestEdge * metresInDegree / system.unit);
    movePositions(drawing, [&](Vec2 position, const std::string& pointer) {
        const Vec2 degrees = system.toDegrees(position);
        if (couldBeDegrees(degrees)) return degrees;
        throw ImportFault{
            {code::schema,
             {pointer},
             fmt::format("[{}, {}] is no place on the globe in {}", position.x, position.z, system.name),
             "give the file's true system with --crs, or --crs none for plain metres"}};
    });
    for (const ShapePart& part : shapePartsOf(drawing)) unwrapLongitudes(*part.rings);
}

void flattenProjected(Drawing& drawing, const CoordinateSystem& system, double reach, Remarks& remarks) {
    weldBorders(drawing, reach / system.unit);
    const Box box = boxRoundLand(drawing);
    const double error = gridErrorOver(box, system);
    // An earlier import's centre tells which way it went, and land near the threshold must not change ways.
    const double threshold = keptGridError * (!drawing.centre                   ? 1
                                              : couldBeDegrees(*drawing.centre) ? 0.5
                                                                                : 2);
    if (error > threshold) {
        turnIntoDegrees(drawing, system);
        return flattenDegrees(drawing, true, reach, remarks);
    }
    moveOrigin(drawing, box.centre(), system.unit);
    if (error <= quietGridError) return;
    remarks.push_back(
        {fmt::format("kept the grid of {}, whose lengths here are true to {:.2f}%", system.name, 100 * error),
         {""}});
}

void placePlainMetres(Drawing& drawing, double scale, Remarks& remarks) {
    const Vec2 centre = drawing.centre.value_or(boxRoundLand(drawing).centre());
    // Further out, a float would not hold the land to a millimetre.
    if (!drawing.centre && length(centre) / scale <= limit::islandSpan) return;
    moveOrigin(drawing, centre, 1);
    remarks.push_back(
        {fmt::format("moved the land's centre, [{}, {}], to the origin", centre.x, centre.z), {""}});
}

void assumeMetres(Drawing& drawing, Remarks& remarks) {
    const Box box = boxRoundLand(drawing);
    if (couldBeDegrees(box.min) && couldBeDegrees(box.max)) {
        throw ImportFault{{code::schema,
                           {"/crs"},
                           "this coordinate system is not known, and its numbers could be degrees or metres",
                           "give --crs EPSG:4326 for degrees, --crs none for metres, or its own code"}};
    }
    remarks.push_back(
        {"assumed that this coordinate system counts metres east and north; --crs names another", {"/crs"}});
    moveOrigin(drawing, box.centre(), 1);
}

}  // namespace

void projectToMetres(Drawing& drawing, const CoordinateSystem& system, double scale, Remarks& remarks) {
    using Kind = CoordinateSystem::Kind;
    const double reach = weldingReach(scale, system.kind == Kind::Angles);
    if (system.kind == Kind::Angles) return flattenDegrees(drawing, false, reach, remarks);
    if (system.kind == Kind::Projected) return flattenProjected(drawing, system, reach, remarks);
    weldBorders(drawing, reach);
    if (system.kind == Kind::Plain) return placePlainMetres(drawing, scale, remarks);
    assumeMetres(drawing, remarks);
}

}  // namespace baker
