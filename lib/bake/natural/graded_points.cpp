#include "bake/natural/graded_points.hpp"

#include "bake/terrain/noise.hpp"

namespace baker {
namespace {

/// A square is cut in four when the band is nearer than this many times its side.
constexpr double rowsOfEachSize = 1.7;

struct Quadtree {
    const ShoreField& field;
    const Grading& grading;
    const std::function<void(Vec2, const NearestShore&)>& visit;

    void fill(std::int64_t column, std::int64_t row, double size) const {
        const Vec2 corner = Vec2{static_cast<double>(column), static_cast<double>(row)} * size;
        if (!grading.area.meets({corner, corner + Vec2{size, size}})) return;
        landbake::Random random{seedFor(0, {column, row, std::llround(size * 16)})};
        // Large triangles reach far from their islands' origins, where floats hold only round numbers.
        const double step = std::ldexp(1.0, std::ilogb(size) - 5);
        const Vec2 steps =
            (corner + Vec2{0.2 + 0.6 * random.share(), 0.2 + 0.6 * random.share()} * size) * (1 / step);
        const Vec2 place = Vec2{std::round(steps.x), std::round(steps.z)} * step;
        const NearestShore shore = field.nearest(place);
        const double distance = grading.side * shore.inset;
        if (distance < -1.2 * size) return;
        if (size > 1.4 * grading.finest * grading.coarsenessBy(shore.side) &&
            distance - grading.band < rowsOfEachSize * size) {
            for (int part = 0; part < 4; ++part) fill(2 * column + part % 2, 2 * row + part / 2, size / 2);
        } else if (distance > 0 && grading.area.meets({place, place})) {
            visit(place, shore);
        }
    }
};

}  // namespace

void forEachGradedPoint(const ShoreField& field, const Grading& grading,
                        const std::function<void(Vec2, const NearestShore&)>& visit) {
    const Box& area = grading.area;
    double size = grading.finest;
    while (size < std::max(area.size().x, area.size().z)) size *= 2;
    const auto indexOf = [&](double at) { return static_cast<std::int64_t>(std::floor(at / size)); };
    for (std::int64_t row = indexOf(area.min.z); row <= indexOf(area.max.z); ++row) {
        for (std::int64_t column = indexOf(area.min.x); column <= indexOf(area.max.x); ++column)
            Quadtree{field, grading, visit}.fill(column, row, size);
    }
}

}  // namespace baker
