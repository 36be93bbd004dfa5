// SPDX-License-Identifier: MIT
// A game loop on the public API: 200 ships sail for an hour, and their tracks are drawn over the minimap.
//
//     sail out/aegean.land out/aegean.svg tracks.svg
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

#include <landbake/world.hpp>

using landbake::Vec2;

namespace {

constexpr int shipCount = 200, ticksPerSecond = 10, seconds = 3600;
constexpr double tick = 1.0 / ticksPerSecond;
constexpr double fullSpeed = 8;   // Metres a second.
constexpr double turnRate = 0.6;  // Radians a second.
constexpr double roamingRadius = 400;

enum class Role { Trader, Guard, Rover };

struct Ship {
    Role role;
    landbake::Harbor home;
    Vec2 position, heading;
    std::vector<Vec2> course;  // What is left of it, with the next point last.
    std::vector<Vec2> track;
};

Vec2 moved(Vec2 from, Vec2 way, double share) { return {from.x + way.x * share, from.z + way.z * share}; }

struct Game {
    const landbake::World& world;
    landbake::Scratch scratch;
    landbake::Random random{2026};
    std::vector<landbake::Harbor> ports;
    long voyages = 0, groundings = 0, damage = 0, touchesOnCourse = 0;

    landbake::Harbor anyPort() { return ports[random.next() % ports.size()]; }

    /// Traders make for any port, and guards for any cell of their own.
    void plan(Ship& ship) {
        std::span<const Vec2> points;
        if (ship.role == Role::Trader) {
            points = world.route(scratch, ship.position, anyPort())->points;  // Empty when there is none.
            voyages += points.empty() ? 0 : 1;
        } else {
            points =
                *world.patrolPath(scratch, ship.home, ship.position, *world.patrolPoint(random, ship.home));
        }
        ship.course.assign(points.rbegin(), points.rend());
    }

    void followCourse(Ship& ship) {
        if (ship.course.empty()) return plan(ship);
        const Vec2 next = ship.course.back();
        const Vec2 way = moved(next, ship.position, -1);
        const double share = fullSpeed * tick / std::hypot(way.x, way.z);
        const Vec2 to = share < 1 ? moved(ship.position, way, share) : next;
        if (*world.segmentBlocked(ship.position, to)) ++touchesOnCourse;
        ship.position = to;
        if (share < 1) return;
        ship.course.pop_back();
        ship.track.push_back(to);
    }

    /// Rovers have no route. They turn toward a waypoint, and away from land ahead, not always in time.
    void roam(Ship& ship) {
        if (ship.course.empty() || *world.waypointSpent(ship.position, ship.course[0])) {
            const auto isLawless = [&](Vec2 point) { return !world.safeZone(point); };
            ship.course = {
                world.wander(random, ship.position, ship.position, roamingRadius, 0, isLawless)->point};
        }
        const double hand = world.settings().handedness() == landbake::Handedness::Left ? 1 : -1;
        const Vec2 right{hand * ship.heading.z, -hand * ship.heading.x};
        const Vec2 way = moved(ship.course[0], ship.position, -1);
        const double bearing =
            std::atan2(way.x * right.x + way.z * right.z, way.x * ship.heading.x + way.z * ship.heading.z);
        const landbake::Steering steering = *world.steer(ship.position, ship.heading);
        const double angle =
            std::clamp(steering.turn != 0 ? steering.turn : bearing, -1.0, 1.0) * turnRate * tick;
        ship.heading = moved(moved({}, ship.heading, std::cos(angle)), right, std::sin(angle));

        const double speed = fullSpeed * steering.throttle;
        const Vec2 to = moved(ship.position, ship.heading, speed * tick);
        if (const auto hit =
                world.raycast(ship.position, moved(to, ship.heading, 6))) {  // The bow is 6 m ahead.
            ++groundings;
            damage += world.damage(speed)->damage;
            ship.heading = hit->normal;
        } else {
            ship.position = to;
        }
    }

    std::vector<Ship> launch() {
        std::vector<Ship> ships;
        for (int i = 0; i < shipCount; ++i) {
            const Role role = i % 2 == 0 ? Role::Trader : (i % 4 == 1 ? Role::Guard : Role::Rover);
            const landbake::Harbor home = anyPort();
            const auto offshore = world.spawn(random, *home.spawn(), 200, 1000, 30);
            const Vec2 start = role == Role::Rover && offshore ? *offshore : *home.spawn();
            ships.push_back({role, home, start, home.dock().forward(), {}, {start}});
        }
        return ships;
    }

    void update(Ship& ship, int frame) {
        if (ship.role != Role::Rover) return followCourse(ship);
        roam(ship);
        if (frame % (3 * ticksPerSecond) == 0) ship.track.push_back(ship.position);
    }
};

/// The minimap is in metres, with z up the page on a left-handed map.
std::string withTracks(std::string minimap, const std::vector<Ship>& ships, landbake::Handedness handedness) {
    std::ostringstream svg;
    svg << R"(<g fill="none" stroke-width="6" stroke-opacity="0.5" stroke-linejoin="round" transform="scale(1 )"
        << (handedness == landbake::Handedness::Left ? -1 : 1) << ")\">\n";
    for (const Ship& ship : ships) {
        const char* color =
            ship.role == Role::Trader ? "gold" : (ship.role == Role::Guard ? "skyblue" : "tomato");
        svg << "<polyline stroke=\"" << color << "\" points=\"";
        for (const Vec2 point : ship.track) svg << point.x << ',' << point.z << ' ';
        svg << ship.position.x << ',' << ship.position.z << "\"/>\n";
    }
    return minimap.insert(minimap.rfind("</svg>"), svg.str() + "</g>\n");
}

int fail(const char* subject, const char* fault) {
    std::cerr << subject << ": " << fault << '\n';
    return 2;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 4) return fail("usage", "sail MAP.land MAP.svg TRACKS.svg");
    const auto world = landbake::World::open(argv[1]);
    if (!world) return fail(argv[1], describe(world.status));
    std::ostringstream minimap;
    minimap << std::ifstream(argv[2]).rdbuf();
    if (minimap.str().rfind("</svg>") == std::string::npos) return fail(argv[2], "this is no minimap");

    Game game{*world};
    for (const landbake::Harbor harbor : world->harbors()) {
        if (harbor.spawn()) game.ports.push_back(harbor);
    }
    if (game.ports.empty()) return fail(argv[1], "the map has no harbour to sail from");
    std::vector<Ship> ships = game.launch();
    for (int frame = 0; frame < seconds * ticksPerSecond; ++frame) {
        for (Ship& ship : ships) game.update(ship, frame);
    }

    if (!(std::ofstream(argv[3]) << withTracks(minimap.str(), ships, world->settings().handedness())
                                 << std::flush))
        return fail(argv[3], "cannot be written");
    std::cout << shipCount << " ships sailed for " << seconds << " s and set out on " << game.voyages
              << " voyages\n"
              << "ships on a course touched land " << game.touchesOnCourse << " times\n"
              << "rovers ran aground " << game.groundings << " times, for " << game.damage << " damage\n";
    return game.touchesOnCourse == 0 ? 0 : 1;
}
