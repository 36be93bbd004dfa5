// SPDX-License-Identifier: MIT
// Between the types of the C API and those of the C++ one.
#pragma once

#include <cstring>

#include <landbake/landbake_features.h>
#include <landbake/landbake_terrain.h>
#include <landbake/detail/memory.hpp>
#include <landbake/world.hpp>

struct landbake_world : landbake::World, landbake::detail::Allocated {};
struct landbake_scratch : landbake::Scratch, landbake::detail::Allocated {};
struct landbake_site : landbake::Site, landbake::detail::Allocated {};

namespace landbake::detail {

static_assert(sizeof(landbake_vec2) == sizeof(Vec2) && offsetof(landbake_vec2, z) == offsetof(Vec2, z));
static_assert(sizeof(landbake_vec3) == sizeof(Vec3) && sizeof(landbake_building) == sizeof(Building) &&
              sizeof(landbake_blocked_cell) == sizeof(BlockedCell));

template <class... Pointers>
bool given(Pointers... pointers) {
    return ((pointers != nullptr) && ...);
}

inline bool hasIsland(const landbake_world* world, std::uint32_t index) {
    return given(world) && index < world->islands().size();
}
inline bool hasHarbor(const landbake_world* world, std::uint32_t index) {
    return given(world) && index < world->harbors().size();
}

inline Vec2 fromC(landbake_vec2 v) { return {v.x, v.z}; }
inline Vec3 fromC(landbake_vec3 v) { return {v.x, v.y, v.z}; }
inline GridCell fromC(landbake_grid_cell cell) { return {cell.x, cell.z}; }
inline Building fromC(landbake_building b) { return {b.type, fromC(b.cell), b.rotation}; }
inline Mask fromC(const landbake_mask& mask) {
    return {{reinterpret_cast<const Passage*>(mask.passages), mask.count}, mask.avoid_hazards};
}
template <class T>
std::optional<T> optionalOf(const T* value) {
    return given(value) ? std::optional(*value) : std::nullopt;
}

inline bool toC(bool answer) { return answer; }
inline std::uint32_t toC(std::size_t count) { return static_cast<std::uint32_t>(count); }
inline landbake_status toC(Status status) { return static_cast<landbake_status>(status); }
inline landbake_vec2 toC(Vec2 v) { return {v.x, v.z}; }
inline landbake_vec3 toC(Vec3 v) { return {v.x, v.y, v.z}; }
inline std::uint32_t toC(Island island) { return toC(island.index()); }
inline std::uint32_t toC(Harbor harbor) { return toC(harbor.index()); }
inline landbake_steering toC(const Steering& s) { return {toC(s.push), s.turn, s.throttle}; }
inline std::int64_t toC(const Damage& damage) { return damage.damage; }
inline landbake_waypoint toC(const Waypoint& waypoint) { return {toC(waypoint.point), waypoint.fallback}; }
inline landbake_path toC(std::span<const Vec2> points) {
    return {reinterpret_cast<const landbake_vec2*>(points.data()), points.size()};
}
inline landbake_sea_route toC(const Route& route) {
    return {toC(route.points), route.length, route.clearance};
}
inline std::uint32_t toC(Feature feature) { return toC(feature.index()); }
inline std::uint32_t toC(Region region) { return toC(region.index()); }
inline landbake_indices toC(std::span<const std::uint32_t> list) { return {list.data(), list.size()}; }
inline landbake_mover_pose toC(const MoverPose& pose) { return {toC(pose.position), toC(pose.velocity)}; }
inline landbake_streaming_plan toC(const StreamingPlan& plan) {
    return {toC(plan.load), toC(plan.drop), toC(plan.portals)};
}
inline landbake_hit toC(const Hit& c) {
    return {toC(c.point), toC(c.normal), c.distance, c.island.isEmpty() ? LANDBAKE_NO_INDEX : toC(c.island),
            c.feature.isEmpty() ? LANDBAKE_NO_INDEX : toC(c.feature)};
}
inline landbake_shop_item toC(ShopItem item) {
    return {item.id().data(),      item.currency().data(), item.needs().data(), item.grants().data(),
            item.counter().data(), item.price(),           item.value(),        item.isOnce()};
}
inline landbake_grid_cell toC(GridCell cell) { return {cell.x, cell.z}; }
inline landbake_building toC(Building b) { return {b.type, toC(b.cell), b.rotation}; }
inline landbake_placement toC(const Placement& p) {
    return {toC(p.building), toC(p.position), toC(p.forward)};
}
inline landbake_ground_hit toC(const Ground& g) {
    return {g.material.data(), toC(g.point), toC(g.normal), toC(g.island)};
}
inline landbake_cell_facts toC(const CellFacts& facts) {
    return {toC(facts.center), static_cast<std::uint32_t>(facts.slope),
            static_cast<std::uint32_t>(facts.obstacle)};
}
inline landbake_verdict toC(const Verdict& v) {
    return {reinterpret_cast<const landbake_blocked_cell*>(v.cells.data()), v.cells.size(),
            static_cast<std::uint32_t>(v.fit), v.obstacles};
}
inline landbake_walk toC(const Walk& walk) {
    return {reinterpret_cast<const landbake_vec3*>(walk.points.data()), walk.points.size(), walk.length};
}
inline landbake_building_type toC(BuildingType type) {
    return {type.name().data(),
            type.within(),
            type.id(),
            static_cast<std::uint32_t>(type.width()),
            static_cast<std::uint32_t>(type.depth()),
            static_cast<std::uint32_t>(type.maxSlope()),
            type.needs()};
}
inline landbake_terrain toC(Terrain terrain) {
    landbake_terrain all{.settings = terrain.settings().data(),
                         .height_error = terrain.heightError(),
                         .scatter_count = toC(terrain.scatterCount()),
                         .formation_count = toC(terrain.formations().size())};
    if (const Result<BuildGrid> grid = terrain.buildGrid()) {
        all.cell_size = grid->cellSize();
        all.first_cell = toC(grid->first());
        all.columns = static_cast<std::uint32_t>(grid->columns());
        all.rows = static_cast<std::uint32_t>(grid->rows());
    }
    return all;
}

template <class T, class Out>
landbake_status deliver(const Result<T>& result, Out* out) {
    if (result.status == Status::Ok) *out = toC(result.value);
    return toC(result.status);
}

/// Whether a caller's struct is as large as it was in version 1. One that grows must give its first size
/// here, and start its new members there: the padding before that is not zeroed.
template <class Struct>
constexpr bool holds(std::size_t size) {
    return size >= sizeof(Struct);
}

/// For a struct that may grow: the caller's has `size` bytes. What it has beyond ours is zeroed.
template <class Struct>
landbake_status fill(const Struct& value, void* out, std::size_t size) {
    if (!given(out) || !holds<Struct>(size)) return LANDBAKE_BAD_ARGUMENT;
    std::memset(out, 0, size);
    std::memcpy(out, &value, std::min(size, sizeof value));
    return LANDBAKE_OK;
}

template <class T>
landbake_status deliver(const Result<T>& result, void* out, std::size_t size) {
    return result ? fill(toC(result.value), out, size) : toC(result.status);
}

/// Into an array whose items have `size` bytes.
template <class Items, class Convert>
landbake_status copyEach(const Items& items, void* out, std::size_t size, std::size_t capacity,
                         std::size_t* count, Convert convert) {
    if (!given(count) || (capacity > 0 && !given(out))) return LANDBAKE_BAD_ARGUMENT;
    if (capacity > 0 && !holds<decltype(convert(*items.begin()))>(size)) return LANDBAKE_BAD_ARGUMENT;
    *count = items.size();
    auto item = items.begin();
    for (std::size_t i = 0; i < std::min(capacity, items.size()); ++i, ++item)
        fill(convert(*item), static_cast<std::byte*>(out) + i * size, size);
    return LANDBAKE_OK;
}

template <class Items, class Out>
landbake_status copyOut(const Items& items, Out* out, std::size_t capacity, std::size_t* count,
                        std::size_t size = sizeof(Out)) {
    return copyEach(items, out, size, capacity, count, [](const auto& item) { return toC(item); });
}

}  // namespace landbake::detail
