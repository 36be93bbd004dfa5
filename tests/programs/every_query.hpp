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

inline landbake::Vec2 nearLand(const landbake::World& world, landbake::Random& random) {
    if (world.islands().empty()) return {};
    const landbake::Points ring = world.islands()[random.next() % world.islands().size()].polygon();
    const landbake::Vec2 vertex = ring[random.next() % ring.size()];
    return {vertex.x + 120 * random.share() - 60, vertex.z + 120 * random.share() - 60};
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
    sum += askOfInteriors(world, random, a, b);
    for (const double clearance : world.settings().clearances())
        sum += world.route(scratch, a, b, clearance)->length;
    if (world.harbors().empty()) return sum;

    const landbake::Harbor harbor = world.harbors()[random.next() % world.harbors().size()];
    const Vec2 cell = *world.patrolPoint(random, harbor);
    sum += bool(world.harbor(harbor.cityId())) + *world.inPatrol(harbor, a) +
           world.route(scratch, harbor, b)->length;
    return sum + double(world.patrolPath(scratch, harbor, cell, harbor.spawn().value_or(a))->size());
}
