#include "geometry/buckets.hpp"

#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

using landbake::detail::BucketGrid;

/// Far above the rounding of a walk through the buckets. Metres.
constexpr double bucketMargin = 0.002;

BucketGrid gridOver(const Box& box, std::size_t count) {
    const Vec2 size = box.size();
    const auto things = static_cast<double>(count);
    const double side =
        std::max({std::sqrt(size.x * size.z / things), std::max(size.x, size.z) / things, 0.01});
    return {box.min, side, static_cast<std::uint32_t>(size.x / side) + 1,
            static_cast<std::uint32_t>(size.z / side) + 1};
}

Box boxRound(const std::array<Vec3, 3>& corners) {
    return Box::of(planOf(corners[0]), planOf(corners[1])).with(planOf(corners[2])).grown(bucketMargin);
}

template <class Visit>
void forEachBucket(const BucketGrid& grid, const std::array<Vec3, 3>& corners, bool isBox,
                   const Visit& visit) {
    const auto indexOf = [&](double fromMin, std::uint32_t count) {
        return static_cast<std::size_t>(std::clamp(fromMin / grid.side, 0.0, count - 1.0));
    };
    const Box box = boxRound(corners);
    for (std::size_t row = indexOf(box.min.z - grid.min.z, grid.rows);
         row <= indexOf(box.max.z - grid.min.z, grid.rows); ++row) {
        const double south = grid.min.z + static_cast<double>(row) * grid.side;
        const Interval width =
            isBox ? Interval{box.min.x, box.max.x}
                  : widthBetween({planOf(corners[0]), planOf(corners[1]), planOf(corners[2])},
                                 south - bucketMargin, south + grid.side + bucketMargin);
        if (width.least > width.most) continue;
        const std::size_t last = indexOf(width.most + bucketMargin - grid.min.x, grid.columns);
        for (std::size_t column = indexOf(width.least - bucketMargin - grid.min.x, grid.columns);
             column <= last; ++column)
            visit(row * grid.columns + column);
    }
}

}  // namespace

Interval widthBetween(const std::array<Vec2, 3>& corners, double south, double north) {
    Interval width{Box::far, -Box::far};
    for (std::size_t k = 0; k < 3; ++k) {
        const auto [low, high] =
            std::minmax(corners[k], after(corners, k), [](Vec2 a, Vec2 b) { return a.z < b.z; });
        if (low.z > north || high.z < south) continue;
        const auto xAt = [a = low, b = high](double z) {
            return a.x + (b.x - a.x) * ((z - a.z) / (b.z - a.z));
        };
        for (const double x : {low.z < south ? xAt(south) : low.x, high.z > north ? xAt(north) : high.x})
            width = {std::min(width.least, x), std::max(width.most, x)};
    }
    return width;
}

BucketIndex bucketsFor(std::size_t count, const std::function<std::array<Vec3, 3>(std::size_t)>& cornersOf,
                       bool areBoxes) {
    if (count == 0) return {};
    Box box;
    for (std::size_t i = 0; i < count; ++i) box = box.with(boxRound(cornersOf(i)));
    BucketIndex index{gridOver(box, count)};
    index.buckets.resize(std::size_t{index.grid.columns} * index.grid.rows);
    for (std::size_t i = 0; i < count; ++i) {
        const std::array<Vec3, 3> corners = cornersOf(i);
        const auto top =
            static_cast<float>(std::max({corners[0].y, corners[1].y, corners[2].y}) + bucketMargin);
        forEachBucket(index.grid, corners, areBoxes, [&](std::size_t bucket) {
            index.buckets[bucket] = {index.buckets[bucket].end + 1, std::max(index.buckets[bucket].top, top)};
        });
    }
    // Each `end` is a count so far. It becomes the start, and filling the bucket then takes it to the end.
    std::uint32_t total = 0;
    for (landbake::detail::Bucket& bucket : index.buckets)
        bucket.end = std::exchange(total, total + bucket.end);
    index.entries.resize(total);
    for (std::uint32_t i = 0; i < count; ++i)
        forEachBucket(index.grid, cornersOf(i), areBoxes,
                      [&](std::size_t bucket) { index.entries[index.buckets[bucket].end++] = i; });
    return index;
}

GroundIndex indexOfGround(const std::vector<IndexedMesh>& surface) {
    IndexedMesh welded = positionsOf(surface);
    GroundIndex ground;
    ground.triangles.reserve(welded.indices.size() / 3);
    auto index = welded.indices.begin();
    for (std::uint32_t part = 0; part < surface.size(); ++part) {
        for (std::size_t i = 0; i < surface[part].indices.size(); i += 3, index += 3)
            ground.triangles.push_back({{index[0], index[1], index[2]}, part});
    }
    ground.index = bucketsFor(ground.triangles.size(), [&](std::size_t i) {
        const auto [a, b, c] = triangleAt(welded, 3 * i);
        return std::array{toDoubles(a), toDoubles(b), toDoubles(c)};
    });
    ground.vertices = std::move(welded.positions);
    return ground;
}

}  // namespace baker
