#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>

#include <landbake/world.hpp>

inline void require(bool holds, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "not so: %s\n", claim);
    std::exit(1);
}

/// Asks about the ground, and builds and walks on a site, and sums the answers.
inline double askOfInteriors(const landbake::World& world, landbake::Random& random, landbake::Vec2 a,
                             landbake::Vec2 b) {
    double sum =
        world.ground(a)->point.y + world.pick({a.x, 60 * random.share(), a.z}, {b.x, -1, b.z})->normal.y;
    if (world.terrains().empty() || world.buildingTypes().empty()) return sum;
    const landbake::Terrain terrain = world.terrains()[random.next() % world.terrains().size()];
    landbake::Result<landbake::Site> opened = landbake::Site::open(*terrain.buildGrid());
    if (!opened) return sum;
    landbake::Site& site = opened.value;
    for (const landbake::BuildingType type : world.buildingTypes()) {
        const auto rotation = std::uint32_t(random.next() % 4);
        const landbake::Building building =
            site.grid().snap(type.id(), {a.x / 2, a.z / 2}, rotation)->building;
        sum += double(site.place(building)->cells.size());
        sum += double(site.places(world.buildingTypes()[0].id(), rotation)->size());
        sum += *site.cuts(building, {0, 0}, b, 90) + site.grid().facts(building.cell).slope;
    }
    sum += site.walk({a.x / 3, a.z / 3}, {b.x / 3, b.z / 3}, 40)->length;
    return sum + site.remove(*site.grid().cellAt(a))->rotation;
}

/// The offsets are exact, so that the questions do not depend on how this file is compiled.
inline landbake::Vec2 nearLand(const landbake::World& world, landbake::Random& random) {
    if (world.islands().empty()) return {};
    const landbake::Points ring = world.islands()[random.next() % world.islands().size()].polygon();
    const landbake::Vec2 vertex = ring[random.next() % ring.size()];
    const auto offset = [&] { return static_cast<double>(random.next() % 16'384) / 128 - 64; };
    return {vertex.x + offset(), vertex.z + offset()};
}

/// Asks about regions and features, with the barriers standing at random, and sums the answers.
inline double askOfFeatures(const landbake::World& world, landbake::Scratch& scratch,
                            landbake::Random& random) {
    const landbake::Vec2 a = nearLand(world, random);
    const landbake::Vec2 b = nearLand(world, random);
    std::array<landbake::Passage, 16> passages{};
    for (landbake::Passage& passage : passages) passage = landbake::Passage(random.next() % 3);
    const landbake::Mask mask{passages, random.next() % 2 == 0};
    double sum = *world.segmentBlocked(mask, a, b, 5) + world.raycast(mask, a, b)->distance;
    sum += world.route(scratch, mask, a, b)->length + bool(world.surfaceAt(a));
    sum += world.steer(mask, a, {1, 2})->turn + world.wander(random, mask, a, b, 100, 5)->point.x;
    sum += *world.waypointSpent(mask, a, b) + world.spawn(random, mask, a, 0, 500, 5)->x;
    sum += double(world.islandsNear(scratch, a, 50)->size());
    const auto features = world.featuresNear(scratch, a, 50);
    for (const std::uint32_t index : *features) {
        const landbake::Feature feature = world.features()[index];
        sum += feature.poseAt(100 * random.share()).position.x + bool(world.feature(feature.id()));
    }
    const auto region = world.regionAt(b);
    const std::span<const std::uint32_t> loaded =
        region ? region->neighbors() : std::span<const std::uint32_t>();
    return sum + *world.isLoaded(scratch, a, loaded) + double(world.plan(scratch, a, loaded)->load.size());
}

/// Puts circles and triangles near land, of which some block, some are dear and a few cheap.
inline void scatterObstacles(const landbake::World& world, landbake::Random& random,
                             landbake::SeaObstacles& obstacles, std::uint32_t count) {
    for (std::uint32_t id = 0; id < count; ++id) {
        const landbake::Vec2 at = nearLand(world, random);
        const auto size = double(1 + random.next() % 40);
        const double cost = std::array{0.0, 0.0, 0.0, 0.0, 0.0, 3.0, 40.0, 0.75}[random.next() % 8];
        const std::array<landbake::Vec2, 3> corners = {
            {at, {at.x + size, at.z + 9}, {at.x - 5, at.z + size}}};
        id % 2 == 0 ? obstacles.putCircle(id, at, size, cost) : obstacles.putPolygon(id, corners, cost);
    }
}

/// For a ship of any size among obstacles, to the nearest water as often as not.
inline landbake::RouteRequest anyVoyage(const landbake::World& world, landbake::Random& random,
                                        const landbake::SeaObstacles& obstacles) {
    return {.from = nearLand(world, random),
            .to = nearLand(world, random),
            .clearance = double(random.next() % 200) / 4,
            .mask = landbake::Mask{{}, true, &obstacles},
            .nearest = random.next() % 2 == 0};
}

/// Asks for a route among obstacles, whole and in slices, and casts a ray, and sums the answers.
inline double askAmongObstacles(const landbake::World& world, landbake::Scratch& scratch,
                                landbake::Random& random, const landbake::SeaObstacles& obstacles) {
    const landbake::RouteRequest request = anyVoyage(world, random, obstacles);
    const landbake::Course course = *world.route(scratch, request);
    landbake::RouteSearch search(1U << (12 + random.next() % 10));
    search.begin(world, request);
    while (search.advance(50).status == landbake::Status::Searching) continue;
    const landbake::Vec2 a = nearLand(world, random);
    const landbake::Vec2 b = nearLand(world, random);
    const landbake::Mask mask{.obstacles = &obstacles};
    return course.cost + 1 / (1 + course.width) + search.advance(0)->length +
           world.raycast(mask, a, b)->distance + *world.segmentBlocked(mask, a, b, 5);
}

/// Does so among a few obstacles of its own.
inline double askAmongObstacles(const landbake::World& world, landbake::Scratch& scratch,
                                landbake::Random& random) {
    landbake::SeaObstacles obstacles;
    scatterObstacles(world, random, obstacles, std::uint32_t(random.next() % 4));
    return askAmongObstacles(world, scratch, random, obstacles);
}

/// Asks each other query once, near two islands that the generator picks, and sums the answers.
inline double askEveryQuery(const landbake::World& world, landbake::Scratch& scratch,
                            landbake::Random& random) {
    using landbake::Vec2;
    const Vec2 a = nearLand(world, random);
    const Vec2 b = nearLand(world, random);
    const auto island = world.contains(a);
    double sum = island ? double(island->id().size()) : 0;
    sum += *world.segmentBlocked(a, b, 5) + *world.waypointSpent(a, b);
    sum += world.raycast(a, b)->distance + world.shore(a)->distance + world.steer(a, {1, 2})->turn;
    sum += double(world.damage(7)->damage) + world.spawn(random, a, 10, 200, 5)->x;
    sum += world.wander(random, a, b, 100, 0, [&](Vec2 point) { return !world.safeZone(point); })->point.x;
    sum += double(world.harborsNear(scratch, a, 3000)->size());
    sum += askOfInteriors(world, random, a, b) + *world.depth(a) + *world.depth(b);
    for (const double clearance : world.settings().clearances())
        sum += world.route(scratch, a, b, clearance)->length;
    if (world.harbors().empty()) return sum;

    const landbake::Harbor harbor = world.harbors()[random.next() % world.harbors().size()];
    const Vec2 cell = *world.patrolPoint(random, harbor);
    sum += bool(world.harbor(harbor.cityId())) + *world.inPatrol(harbor, a) +
           world.route(scratch, harbor, b)->length;
    return sum + double(world.patrolPath(scratch, harbor, cell, harbor.spawn().value_or(a))->size());
}
