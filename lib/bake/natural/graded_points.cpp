#include "bake/natural/graded_points.hpp"

#include "bake/natural/sheet.hpp"
#include "bake/terrain/noise.hpp"
#include "base/parallel.hpp"

namespace baker {
namespace {

/// A square is cut in four when the band is nearer than this many times its side.
constexpr double rowsOfEachSize = 1.7;

struct Quadtree {
    const ShoreField& field;
    const Grading& grading;
    Box bounds;  ///< Of the area, in the frame.

    void fillQuarters(std::int64_t column, std::int64_t row, double size,
                      std::vector<GradedPoint>& points) const {
        const auto fillQuarter = [&](std::size_t part, std::vector<GradedPoint>& found) {
            fill(2 * column + (part % 2 == 0 ? 0 : 1), 2 * row + (part < 2 ? 0 : 1), size / 2, found);
        };
        // A small square is not worth sharing out between threads.
        if (size < 100 * grading.finest) {
            for (std::size_t part = 0; part < 4; ++part) fillQuarter(part, points);
            return;
        }
        std::array<std::vector<GradedPoint>, 4> parts;
        forEachIndex(parts.size(), [&](std::size_t part) { fillQuarter(part, parts.at(part)); });
        for (const std::vector<GradedPoint>& part : parts)
            points.insert(points.end(), part.begin(), part.end());
    }

    void fill(std::int64_t column, std::int64_t row, double size, std::vector<GradedPoint>& points) const {
        const Vec2 corner = Vec2{static_cast<double>(column), static_cast<double>(row)} * size;
        if (!bounds.meets({corner, corner + Vec2{size, size}})) return;
        landbake::Random random{seedFor(0, {column, row, std::llround(size * 16)})};
        // Large triangles reach far from their islands' origins, where floats hold only round numbers.
        const double step = std::ldexp(1.0, std::ilogb(size) - 5);
        const Vec2 steps =
            (corner + Vec2{0.2 + 0.6 * random.share(), 0.2 + 0.6 * random.share()} * size) * (1 / step);
        const Vec2 place =
            onFloatGrid(grading.frame.toMap(Vec2{std::round(steps.x), std::round(steps.z)} * step));
        const NearestShore shore = field.nearest(place);
        const double distance = grading.side * shore.inset;
        if (distance < -1.2 * size) return;
        if (size > 1.4 * grading.finest * grading.coarsenessBy(shore.side) &&
            distance - grading.band < rowsOfEachSize * size) {
            fillQuarters(column, row, size, points);
        } else if (distance > 0 && grading.area.meets({place, place})) {
            points.push_back({place, shore});
        }
    }
};

Box boundsIn(const GroundFrame& frame, const Box& box) {
    return Box::of(frame.toNoise(box.min), frame.toNoise(box.max))
        .with(frame.toNoise(Vec2{box.min.x, box.max.z}))
        .with(frame.toNoise(Vec2{box.max.x, box.min.z}));
}

}  // namespace

std::vector<GradedPoint> gradedPointsOf(const ShoreField& field, const Grading& grading) {
    std::vector<GradedPoint> points;
    const Box area = boundsIn(grading.frame, grading.area);
    double size = grading.finest;
    while (size < std::max(area.size().x, area.size().z)) size *= 2;
    const auto indexOf = [&](double at) { return static_cast<std::int64_t>(std::floor(at / size)); };
    for (std::int64_t row = indexOf(area.min.z); row <= indexOf(area.max.z); ++row) {
        for (std::int64_t column = indexOf(area.min.x); column <= indexOf(area.max.x); ++column)
            Quadtree{field, grading, area}.fill(column, row, size, points);
    }
    return points;
}

}  // namespace baker
