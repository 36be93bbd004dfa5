// SPDX-License-Identifier: MIT
// Two triangles that share a side work out the same number for it, with opposite signs. So no point and no
// ray can slip between them.
#include "contents.hpp"
#include "ground/bucket_walk.hpp"

namespace landbake {
namespace detail {
namespace {

Vec3 cornerFrom(Vec3 eye, const GroundMesh& mesh, std::uint32_t triangle, std::size_t corner) {
    const auto [x, y, z] = mesh.vertices[mesh.triangles[triangle].corners[corner]];
    return {static_cast<double>(x) - eye.x, static_cast<double>(y) - eye.y, static_cast<double>(z) - eye.z};
}

std::array<Vec3, 3> cornersFrom(Vec3 eye, const GroundMesh& mesh, std::uint32_t triangle) {
    return {cornerFrom(eye, mesh, triangle, 0), cornerFrom(eye, mesh, triangle, 1),
            cornerFrom(eye, mesh, triangle, 2)};
}

/// Where the ray's line meets a triangle, from either side; infinite where it does not.
double meeting(const Ray& ray, const GroundMesh& mesh, std::uint32_t triangle) {
    const auto [a, b, c] = cornersFrom(ray.from, mesh, triangle);
    const double u = dot(ray.way, cross(b, c));
    const double v = dot(ray.way, cross(c, a));
    const double w = dot(ray.way, cross(a, b));
    if (u + v + w == 0 || (std::min({u, v, w}) < 0 && std::max({u, v, w}) > 0)) return HUGE_VAL;
    return (u * dot(a, ray.way) + v * dot(b, ray.way) + w * dot(c, ray.way)) /
           ((u + v + w) * dot(ray.way, ray.way));
}

GroundRank rankOf(const TerrainRecord& terrain) { return {terrain.buildGrid.cellSize > 0, terrain.island}; }

struct RayHit {
    double t = HUGE_VAL;
    const TerrainRecord* terrain = nullptr;
    std::uint32_t triangle = 0;
};

/// Keeps the nearer of `hit` and what the ray meets on this terrain.
void castOn(const Tables& tables, const TerrainRecord& terrain, Ray ray, RayHit& hit) {
    const GroundMesh mesh = meshOf(tables.terrain, terrain);
    ray.from.x -= toMetres(terrain.origin.x);
    ray.from.z -= toMetres(terrain.origin.z);
    const double span = std::sqrt(dot(ray.way, ray.way));
    RayHit own;
    walkBuckets(mesh.index, ray, [&](std::span<const std::uint32_t> triangles, const Ray& part) {
        for (const std::uint32_t triangle : triangles) {
            const double t = meeting(ray, mesh, triangle);
            if (t >= 0 && t <= 1 && t < own.t) own = {t, &terrain, triangle};
        }
        return std::min(own.t, hit.t + sameHeight / span) <= part.end;
    });
    if (own.terrain == nullptr) return;
    if (hit.terrain == nullptr || isDrawnOver((hit.t - own.t) * span, rankOf(terrain), rankOf(*hit.terrain)))
        hit = own;
}

Ground groundOf(const Tables& tables, const TerrainRecord& terrain, std::uint32_t triangle, Vec3 point) {
    const GroundMesh mesh = meshOf(tables.terrain, terrain);
    const Text material = tables.terrain.names[terrain.names.first + mesh.triangles[triangle].material];
    return {point, normalOf(mesh, triangle), textOf(tables, material),
            viewAt<Island>(tables, terrain.island)};
}

/// A natural coast has fallen rocks, which lie over the rest of its ground.
std::optional<GroundSpot> spotOn(const TerrainSections<ConstSpan>& sections, const TerrainRecord& terrain,
                                 Vec2 point) {
    const bool hasRocks =
        !sections.seabedParts.empty() && sections.seabedParts[terrain.island].isNatural != 0;
    return (hasRocks ? highestSpotAt : spotAt)(meshOf(sections, terrain), fromOrigin(terrain, point));
}

bool isInSpace(Vec3 point) { return isOnMap({point.x, point.z}) && isOnMap({point.y, 0}); }

template <bool mayOverlap>
std::optional<GroundSpot> searchBucket(const GroundMesh& mesh, Vec2 point) {
    std::optional<GroundSpot> highest;
    for (const std::uint32_t triangle : mesh.index.at(point)) {
        const auto [a, b, c] = cornersFrom({point.x, 0, point.z}, mesh, triangle);
        const double u = cross(b, c).y;
        const double v = cross(c, a).y;
        const double w = cross(a, b).y;
        const double least = std::min({u, v, w});
        if (least < 0 || !(u + v + w > 0)) continue;
        const double height = (u * a.y + v * b.y + w * c.y) / (u + v + w);
        if (!highest || height > highest->height) highest = {height, triangle};
        // On a side, this may be the foot of a wall.
        if (!mayOverlap && least > 0) break;
    }
    return highest;
}

}  // namespace

std::optional<GroundSpot> spotAt(const GroundMesh& mesh, Vec2 point) noexcept {
    return searchBucket<false>(mesh, point);
}

std::optional<GroundSpot> highestSpotAt(const GroundMesh& mesh, Vec2 point) noexcept {
    return searchBucket<true>(mesh, point);
}

Vec3 normalOf(const GroundMesh& mesh, std::uint32_t triangle) noexcept {
    const auto [a, b, c] = cornersFrom(cornerFrom({}, mesh, triangle, 0), mesh, triangle);
    const Vec3 normal = cross(b, c);
    return dot(normal, normal) > 0 ? unit(normal) : Vec3{0, 1, 0};
}

}  // namespace detail

Result<Ground> World::ground(Vec2 point) const noexcept {
    using namespace detail;
    if (!isOnMap(point)) return {.status = Status::BadPoint};
    const Tables& tables = contents_->tables;
    if (tables.terrain.index.empty()) return {.status = Status::None};
    const TerrainRecord* highest = nullptr;
    GroundSpot best;
    for (const std::uint32_t index : bucketsOf(tables.terrain, tables.terrain.index[0]).at(point)) {
        const TerrainRecord& terrain = tables.terrain.terrains[index];
        const std::optional<GroundSpot> spot = spotOn(tables.terrain, terrain, point);
        if (!spot) continue;
        if (highest != nullptr && !isDrawnOver(spot->height - best.height, rankOf(terrain), rankOf(*highest)))
            continue;
        best = *spot;
        highest = &terrain;
    }
    if (highest == nullptr) return {.status = Status::None};
    return {groundOf(tables, *highest, best.triangle, {point.x, best.height, point.z})};
}

Result<Ground> World::pick(Vec3 from, Vec3 to) const noexcept {
    using namespace detail;
    if (!isInSpace(from) || !isInSpace(to)) return {.status = Status::BadPoint};
    const Tables& tables = contents_->tables;
    if (tables.terrain.index.empty()) return {.status = Status::None};
    const Vec3 way{to.x - from.x, to.y - from.y, to.z - from.z};
    RayHit hit;
    walkBuckets(bucketsOf(tables.terrain, tables.terrain.index[0]), {from, way},
                [&](std::span<const std::uint32_t> terrains, const Ray& part) {
                    for (const std::uint32_t index : terrains)
                        castOn(tables, tables.terrain.terrains[index], part, hit);
                    return hit.t <= part.end;
                });
    if (hit.terrain == nullptr) return {.status = Status::None};
    return {groundOf(tables, *hit.terrain, hit.triangle,
                     {from.x + way.x * hit.t, from.y + way.y * hit.t, from.z + way.z * hit.t})};
}

Result<Terrain> World::terrain(Island island) const noexcept {
    const detail::Tables& tables = contents_->tables;
    if (!belongsTo(island, tables)) return {.status = Status::None};
    const auto all = tables.terrain.terrains;
    const auto found = std::partition_point(all.begin(), all.end(), [&](const detail::TerrainRecord& record) {
        return record.island < island.index();
    });
    if (found == all.end() || found->island != island.index()) return {.status = Status::None};
    return {detail::viewAt<Terrain>(tables, static_cast<std::size_t>(found - all.begin()))};
}

}  // namespace landbake
