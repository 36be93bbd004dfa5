#pragma once

#include "geometry/buckets.hpp"

namespace baker {

/// Heights on a square lattice, which counts from the island's origin. Samples are numbered row by row.
struct HeightField {
    Vec2 min;
    double step = 1;
    std::size_t columns = 0, rows = 0;
    std::vector<float> heights;

    /// A level one that covers a box of the map, with samples at whole steps from the point `pivot` of the
    /// map.
    static HeightField over(const Box& box, Vec2 pivot, Vec2 origin, double step, float height) {
        const Box own{box.min - pivot, box.max - pivot};
        const Vec2 first{std::floor(own.min.x / step) - 1, std::floor(own.min.z / step) - 1};
        HeightField field{first * step + pivot - origin, step,
                          static_cast<std::size_t>(own.max.x / step - first.x) + 3,
                          static_cast<std::size_t>(own.max.z / step - first.z) + 3};
        field.heights.assign(field.columns * field.rows, height);
        return field;
    }

    Vec2 placeOf(std::size_t column, std::size_t row) const {
        return min + Vec2{static_cast<double>(column), static_cast<double>(row)} * step;
    }
    Vec2 placeOf(std::size_t sample) const { return placeOf(sample % columns, sample / columns); }
    Float3 pointOf(std::size_t sample) const {
        return toFloats(placeOf(sample).x, double{heights[sample]}, placeOf(sample).z);
    }

    /// Between the samples, and level beyond them.
    double heightAt(Vec2 point) const {
        const double x = std::clamp((point.x - min.x) / step, 0.0, static_cast<double>(columns) - 1.001);
        const double z = std::clamp((point.z - min.z) / step, 0.0, static_cast<double>(rows) - 1.001);
        const std::size_t first = static_cast<std::size_t>(z) * columns + static_cast<std::size_t>(x);
        const auto alongRow = [&](std::size_t sample) {
            return std::lerp(double{heights[sample]}, double{heights[sample + 1]}, x - std::floor(x));
        };
        return std::lerp(alongRow(first), alongRow(first + columns), z - std::floor(z));
    }

    Vec3 normalAt(Vec2 point) const {
        const auto fall = [&](Vec2 way) { return heightAt(point - way) - heightAt(point + way); };
        return unit(Vec3{fall({step, 0}), 2 * step, fall({0, step})});
    }

    /// Calls `visit(sample, place)` for each sample in a box.
    template <class Visit>
    void forEachIn(const Box& box, const Visit& visit) const {
        const auto [begin, end] = indicesOf({box.min.z - min.z, box.max.z - min.z}, rows);
        for (std::size_t row = begin; row < end; ++row) forEachInRow(row, {box.min.x, box.max.x}, visit);
    }

    /// Calls `visit(sample, place)` for each sample in a triangle.
    template <class Visit>
    void forEachIn(const std::array<Vec2, 3>& corners, const Visit& visit) const {
        const auto [south, north] = std::minmax({corners[0].z, corners[1].z, corners[2].z});
        const auto [begin, end] = indicesOf({south - min.z, north - min.z}, rows);
        for (std::size_t row = begin; row < end; ++row) {
            const double z = placeOf(0, row).z;
            forEachInRow(row, widthBetween(corners, z - slack, z + slack), visit);
        }
    }

private:
    /// So that a sample on a side is in both of its triangles. Metres.
    static constexpr double slack = 1e-9;

    std::pair<std::size_t, std::size_t> indicesOf(Interval fromMin, std::size_t count) const {
        const auto clamped = [&](double index) {
            return static_cast<std::size_t>(std::clamp(index, 0.0, static_cast<double>(count)));
        };
        return {clamped(std::ceil((fromMin.least - slack) / step)),
                clamped(std::floor((fromMin.most + slack) / step) + 1)};
    }

    template <class Visit>
    void forEachInRow(std::size_t row, Interval x, const Visit& visit) const {
        const auto [begin, end] = indicesOf({x.least - min.x, x.most - min.x}, columns);
        for (std::size_t column = begin; column < end; ++column)
            visit(row * columns + column, placeOf(column, row));
    }
};

}  // namespace baker
