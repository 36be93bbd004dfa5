// SPDX-License-Identifier: MIT
// What the generated C calls are built from, and the helpers that lib/bindings/api names.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include <landbake/landbake_routes.h>
#include <landbake/landbake_terrain.h>
#include <landbake/detail/memory.hpp>
#include <landbake/hooks.hpp>
#include <landbake/world.hpp>

struct landbake_world : landbake::World, landbake::detail::Allocated {};
struct landbake_scratch : landbake::Scratch, landbake::detail::Allocated {};
struct landbake_site : landbake::Site, landbake::detail::Allocated {};
struct landbake_sea_obstacles : landbake::SeaObstacles, landbake::detail::Allocated {};

namespace landbake::detail {

/// A search that belongs to one world, so that a binding has one to keep open for it.
struct WorldSearch {
    const World* world = nullptr;
    RouteSearch search;

    Status begin(const RouteRequest& request) { return search.begin(*world, request); }
    Result<Course> advance(std::size_t steps) { return search.advance(steps); }
};

}  // namespace landbake::detail

struct landbake_route_search : landbake::detail::WorldSearch, landbake::detail::Allocated {};

namespace landbake::detail {

// Checks.

template <class... Pointers>
bool given(Pointers... pointers) {
    return ((pointers != nullptr) && ...);
}

inline bool isArray(const void* items, std::size_t count) { return count == 0 || given(items); }

template <class Enum, class Number>
constexpr bool isNumbered(Enum value, Number number) {
    return static_cast<int>(value) == static_cast<int>(number);
}

// Arguments.

template <class Enum, class Number>
Enum fromC(Number number) {
    return static_cast<Enum>(number);
}

template <class Item, class C>
std::span<const Item> itemsFromC(const C* items, std::size_t count) {
    return {reinterpret_cast<const Item*>(items), count};
}

template <class T>
std::optional<T> optionalOf(const T* value) {
    return given(value) ? std::optional(*value) : std::nullopt;
}

inline std::optional<Vec2> optionalOf(const landbake_vec2* point) {
    return given(point) ? std::optional(Vec2{point->x, point->z}) : std::nullopt;
}

inline Mask fromC(const landbake_mask& mask) {
    return {.passages = itemsFromC<Passage>(mask.passages, mask.count), .avoidHazards = mask.avoid_hazards};
}

inline auto fromC(landbake_point_test test, void* context) {
    return [test, context](Vec2 point) { return !given(test) || test(context, {point.x, point.z}); };
}

/// A copy of a caller's value, which is written back once the query that changes it is done.
template <class T, class C>
struct Lent {
    C* original;
    T copy = std::bit_cast<T>(*original);

    ~Lent() { *original = std::bit_cast<C>(copy); }
    operator T&() { return copy; }
};

template <class T, class C>
Lent<T, C> lend(C* original) {
    return {original};
}

// Answers.

inline landbake_status toC(Status status) { return static_cast<landbake_status>(status); }
/// The text must be followed by a NUL, and must outlast the call.
inline const char* toC(std::string_view text) { return text.data(); }

template <class Listed>
std::uint32_t indexToC(Listed view) {
    return view.isEmpty() ? LANDBAKE_NO_INDEX : static_cast<std::uint32_t>(view.index());
}

template <class C, class Item>
const C* itemsToC(std::span<const Item> items) {
    static_assert(sizeof(C) == sizeof(Item));
    return reinterpret_cast<const C*>(items.data());
}

/// Calls `write` with the value of a query's answer, if it has one.
template <class T, class Write>
landbake_status deliver(const T& answer, Write write) {
    write(answer);
    return LANDBAKE_OK;
}
template <class T, class Write>
landbake_status deliver(const Result<T>& answer, Write write) {
    return answer.status == Status::Ok ? deliver(answer.value, write) : toC(answer.status);
}
template <class T, class Write>
landbake_status deliver(const std::optional<T>& answer, Write write) {
    return answer ? deliver(*answer, write) : LANDBAKE_NONE;
}

/// For a struct that may grow: the caller's has `size` bytes. What it has beyond ours is zeroed.
template <class Struct>
void fill(const Struct& value, void* out, std::size_t size) {
    std::memset(out, 0, size);
    std::memcpy(out, &value, std::min(size, sizeof value));
}

/// Writes a list into a caller's array, whose items have `size` bytes, and counts what does not fit too.
template <class Convert>
auto intoArray(void* out, std::size_t size, std::size_t capacity, std::size_t* count, Convert convert) {
    return [=](const auto& list) {
        std::size_t seen = 0;
        const auto add = [&](const auto& item) {
            if (seen < capacity) fill(convert(item), static_cast<std::byte*>(out) + seen * size, size);
            ++seen;
        };
        if constexpr (requires { list.begin(); }) {
            for (auto item = list.begin(); item != list.end() && seen < capacity; ++item) add(*item);
            *count = list.size();
        } else {
            list.forEach(add);
            *count = seen;
        }
    };
}

// Handles.

/// Null when memory runs out.
template <class Object, class... Base>
Object* newHandle(Base... base) {
    return new (std::nothrow) Object{std::move(base)...};
}

template <class T, class Object>
landbake_status handOver(Result<T> opened, Object** handle) {
    if (!opened) return toC(opened.status);
    *handle = newHandle<Object>(std::move(opened.value));
    return given(*handle) ? LANDBAKE_OK : LANDBAKE_OUT_OF_MEMORY;
}

// Where C asks something else than C++ does.

inline Status useAllocator(Allocator allocator) {
    setAllocator(allocator);
    return Status::Ok;
}

/// A number that is no `Trust` must not turn the checks off.
inline Trust orVerify(Trust trust) { return trust == Trust::Trusted ? trust : Trust::Verify; }

inline Result<std::int64_t> amountOf(const Result<Damage>& damage) { return {damage->damage, damage.status}; }

inline Result<Vec2> spawnOf(const Result<Harbor>& harbor) {
    if (!harbor) return {.status = harbor.status};
    if (!harbor->spawn()) return {.status = Status::NoSpawnPoint};
    return {*harbor->spawn()};
}

inline Status clearAll(SeaObstacles& obstacles) {
    obstacles.clear();
    return Status::Ok;
}

/// `landbake_mask` has no room for obstacles, so they come beside it.
inline Mask among(Mask mask, const SeaObstacles& obstacles) {
    mask.obstacles = &obstacles;
    return mask;
}

/// Either may be null.
inline Mask seaOf(const landbake_mask* mask, const SeaObstacles* obstacles) {
    Mask sea = given(mask) ? fromC(*mask) : Mask{};
    sea.obstacles = obstacles;
    return sea;
}

/// A hit that becomes a `landbake_sea_hit`, since `landbake_hit` has no room for an obstacle.
struct SeaHit : Hit {};

inline Result<SeaHit> seaHitOf(const Result<Hit>& hit) { return {{hit.value}, hit.status}; }

inline RouteRequest requestOf(Vec2 from, Vec2 to, std::optional<double> clearance, bool nearest,
                              const landbake_mask* mask, const SeaObstacles* obstacles, bool measuresWidth) {
    RouteRequest request{from, to, clearance, std::nullopt, nearest, measuresWidth};
    if (given(mask) || given(obstacles)) request.mask = seaOf(mask, obstacles);
    return request;
}

inline Result<WorldSearch> searchIn(const World& world, std::optional<std::size_t> mostBytes) {
    return {{&world, RouteSearch(mostBytes.value_or(SIZE_MAX))}};
}

inline Result<BuildGrid> buildGridOf(const Result<Terrain>& terrain) {
    return terrain ? terrain->buildGrid() : Result<BuildGrid>{.status = terrain.status};
}

/// Zero for a terrain that has no build grid.
template <class T>
T ofGrid(Terrain terrain, T (BuildGrid::*property)() const) {
    const Result<BuildGrid> grid = terrain.buildGrid();
    return grid ? (grid.value.*property)() : T{};
}

}  // namespace landbake::detail
