// SPDX-License-Identifier: MIT
// Questions about one island's ground, over records that need not be in a file yet.
#pragma once

#include <optional>

#include <landbake/detail/terrain_format.hpp>

namespace landbake::detail {

struct Buckets {
    BucketGrid grid;
    std::span<const Bucket> buckets;
    std::span<const std::uint32_t> entries;

    std::span<const std::uint32_t> entriesOf(std::size_t bucket) const {
        const std::uint32_t begin = bucket == 0 ? 0 : buckets[bucket - 1].end;
        return entries.subspan(begin, buckets[bucket].end - begin);
    }

    /// The entries of the bucket at a point; none beyond the grid.
    std::span<const std::uint32_t> at(Vec2 point) const {
        const double column = (point.x - grid.min.x) / grid.side;
        const double row = (point.z - grid.min.z) / grid.side;
        if (!(column >= 0 && column < grid.columns && row >= 0 && row < grid.rows)) return {};
        return entriesOf(static_cast<std::size_t>(row) * grid.columns + static_cast<std::size_t>(column));
    }
};

/// Points count from the terrain's origin.
struct GroundMesh {
    std::span<const GroundVertex> vertices;
    std::span<const GroundTriangle> triangles;
    Buckets index;
};

struct GroundSpot {
    double height = 0;
    std::uint32_t triangle = 0;
};

/// Of the triangles that face up, for a mesh in which none of those lies over another.
std::optional<GroundSpot> spotAt(const GroundMesh& mesh, Vec2 point) noexcept;
/// The same for any mesh, such as one with rocks on it. It is slower.
std::optional<GroundSpot> highestSpotAt(const GroundMesh& mesh, Vec2 point) noexcept;

/// Metres. Surfaces that are nearer than this to each other are drawn as one.
inline constexpr double sameHeight = 0.001;

/// What settles whose ground it is, where two islands are equally high.
struct GroundRank {
    bool hasGrid = false;
    std::size_t island = 0;
};

/// Whether island `a` has the ground where it is `lead` metres above `b`. In a tie, one with a build grid has
/// it, and then the first in the map.
inline bool isDrawnOver(double lead, GroundRank a, GroundRank b) {
    if (std::abs(lead) > sameHeight) return lead > 0;
    return a.hasGrid != b.hasGrid ? a.hasGrid : a.island < b.island;
}

/// A unit vector, out of the ground.
Vec3 normalOf(const GroundMesh& mesh, std::uint32_t triangle) noexcept;

inline Buckets bucketsOf(const TerrainSections<ConstSpan>& sections, const BucketsRecord& record) {
    return {record.grid, slice(sections.buckets, record.buckets), slice(sections.entries, record.entries)};
}

/// For a terrain or a part of the seabed, as is `meshOf`.
template <class Record>
Vec2 fromOrigin(const Record& record, Vec2 point) {
    return point - toMetres(record.origin);
}

template <class Record>
GroundMesh meshOf(const TerrainSections<ConstSpan>& sections, const Record& record) {
    return {slice(sections.vertices, record.vertices), slice(sections.triangles, record.triangles),
            bucketsOf(sections, record.index)};
}

}  // namespace landbake::detail
