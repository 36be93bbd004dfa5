#pragma once

#include <cstdio>
#include <cstdlib>

#include <landbake/world.hpp>

inline void require(bool holds, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "not so: %s\n", claim);
    std::exit(1);
}

/// Asks each query once, near two islands that the generator picks, and sums the answers.
inline double askEveryQuery(const landbake::World& world, landbake::Scratch& scratch,
                            landbake::Random& random) {
    using landbake::Vec2;
    const auto nearLand = [&] {
        if (world.islands().empty()) return Vec2{};
        const landbake::Points ring = world.islands()[random.next() % world.islands().size()].polygon();
        const Vec2 vertex = ring[random.next() % ring.size()];
        return Vec2{vertex.x + 120 * random.share() - 60, vertex.z + 120 * random.share() - 60};
    };
    const Vec2 a = nearLand();
    const Vec2 b = nearLand();
    const auto island = world.contains(a);
    double sum = island ? double(island->id().size()) : 0;
    sum += *world.segmentBlocked(a, b, 5) + *world.waypointSpent(a, b);
    sum += world.raycast(a, b)->distance + world.shore(a)->distance + world.steer(a, {1, 2})->turn;
    sum += double(world.damage(7)->damage) + world.spawn(random, a, 10, 200, 5)->x;
    sum += world.wander(random, a, b, 100, 0, [&](Vec2 point) { return !world.safeZone(point); })->point.x;
    sum += double(world.harborsNear(scratch, a, 3000)->size());
    for (const double clearance : world.settings().clearances())
        sum += world.route(scratch, a, b, clearance)->length;
    if (world.harbors().empty()) return sum;

    const landbake::Harbor harbor = world.harbors()[random.next() % world.harbors().size()];
    const Vec2 cell = *world.patrolPoint(random, harbor);
    sum += bool(world.harbor(harbor.cityId())) + *world.inPatrol(harbor, a) +
           world.route(scratch, harbor, b)->length;
    return sum + double(world.patrolPath(scratch, harbor, cell, harbor.spawn().value_or(a))->size());
}
