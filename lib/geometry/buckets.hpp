#pragma once

#include <functional>

#include <landbake/detail/ground.hpp>

#include "geometry/mesh.hpp"

namespace baker {

using landbake::detail::GroundSpot;
using landbake::detail::GroundTriangle;

struct BucketIndex {
    landbake::detail::BucketGrid grid;
    std::vector<landbake::detail::Bucket> buckets;
    std::vector<std::uint32_t> entries;
};

/// The whole surface, welded, as the runtime searches it.
struct GroundIndex {
    std::vector<Float3> vertices;
    std::vector<GroundTriangle> triangles;
    BucketIndex index;

    landbake::detail::GroundMesh view() const {
        return {vertices, triangles, {index.grid, index.buckets, index.entries}};
    }
    std::optional<GroundSpot> spotAt(Vec2 point) const { return highestSpotAt(view(), point); }
    /// The waterline, off the island.
    double heightAt(Vec2 point) const { return spotAt(point).value_or(GroundSpot{}).height; }
};

/// Sorts things into about as many buckets as there are things. `cornersOf` gives one's triangle, of which a
/// bucket needs the height and the plan. With `areBoxes`, a thing fills the box round that.
BucketIndex bucketsFor(std::size_t count, const std::function<std::array<Vec3, 3>(std::size_t)>& cornersOf,
                       bool areBoxes = false);

/// A triangle's material is the index of its part.
GroundIndex indexOfGround(const std::vector<IndexedMesh>& surface);

/// The least and the greatest x of a triangle, between two values of z. Empty where it has no point there.
Interval widthBetween(const std::array<Vec2, 3>& corners, double south, double north);

}  // namespace baker
