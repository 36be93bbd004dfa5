// SPDX-License-Identifier: MIT
// A game loop on the public API: a fleet sails for an hour, and its tracks are drawn over the minimap.
//
//     sail out/aegean.land out/aegean.svg tracks.svg
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

#include <landbake/fleet.hpp>
#include <landbake/world.hpp>

namespace {

constexpr int shipCount = 60, ticksPerSecond = 10, seconds = 3600;
constexpr double tick = 1.0 / ticksPerSecond;
constexpr landbake::ShipSpec sloop{
    .radius = 4, .speed = 8, .acceleration = 1.5, .braking = 2.5, .turnRadius = 20};

struct Ship {
    std::uint32_t id;
    const char* color;
    std::vector<landbake::Vec2> track;
};

struct Game {
    const landbake::World& world;
    landbake::Fleet fleet;
    std::vector<landbake::Harbor> ports;
    std::vector<Ship> ships;
    landbake::Random random{2026};
    long voyages = 0, stuck = 0, ticksAground = 0;

    landbake::Harbor anyPort() { return ports[random.next() % ports.size()]; }

    /// A trader, a guard or a rover, by turns. One order is all that each needs.
    void launch(int number) {
        const landbake::Harbor home = anyPort();
        const auto start = world.spawn(random, *home.spawn(), 0, number % 3 == 2 ? 1000 : 200, 30);
        if (!start) return;
        const auto ship = fleet.add(sloop, *start, home.dock().forward());
        if (!ship) return;
        if (number % 3 == 0) fleet.sailTo(*ship, anyPort());
        if (number % 3 == 1) fleet.patrol(*ship, home);
        if (number % 3 == 2) fleet.wander(*ship, *start, 400);
        ships.push_back({*ship, number % 3 == 0 ? "gold" : (number % 3 == 1 ? "skyblue" : "tomato"), {}});
    }

    void update(int frame) {
        for (const auto [ship, news] : *fleet.update(tick)) {
            if (news == landbake::ShipNews::Arrived) ++voyages;
            if (news == landbake::ShipNews::Stuck)
                ++stuck;
            else
                fleet.sailTo(ship, anyPort());
        }
        // A game with physics would read each ship's rudder and throttle here, and report where it has gone.
        fleet.move(tick);
        for (Ship& ship : ships) {
            const landbake::Vec2 at = fleet.state(ship.id)->position;
            if (*world.segmentBlocked(at, at, sloop.radius)) ++ticksAground;
            if (frame % (2 * ticksPerSecond) == 0) ship.track.push_back(at);
        }
    }
};

/// The minimap is in metres, with z up the page on a left-handed map.
std::string withTracks(std::string minimap, const std::vector<Ship>& ships, landbake::Handedness handedness) {
    std::ostringstream svg;
    svg << R"(<g fill="none" stroke-width="8" stroke-opacity="0.7" stroke-linejoin="round" transform="scale(1 )"
        << (handedness == landbake::Handedness::Left ? -1 : 1) << ")\">\n";
    for (const Ship& ship : ships) {
        svg << "<polyline stroke=\"" << ship.color << "\" points=\"";
        for (const landbake::Vec2 point : ship.track) svg << point.x << ',' << point.z << ' ';
        svg << "\"/>\n";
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
    auto fleet = landbake::Fleet::create(*world);
    if (!fleet) return fail(argv[1], describe(fleet.status));

    Game game{*world, std::move(fleet.value), {}, {}};
    for (const landbake::Harbor harbor : world->harbors()) {
        if (harbor.spawn()) game.ports.push_back(harbor);
    }
    if (game.ports.empty()) return fail(argv[1], "the map has no harbour to sail from");
    for (int number = 0; number < shipCount; ++number) game.launch(number);
    for (int frame = 0; frame < seconds * ticksPerSecond; ++frame) game.update(frame);

    if (!(std::ofstream(argv[3]) << withTracks(minimap.str(), game.ships, world->settings().handedness())
                                 << std::flush))
        return fail(argv[3], "cannot be written");
    std::cout << game.ships.size() << " ships sailed for " << seconds << " s and made " << game.voyages
              << " voyages\n"
              << game.stuck << " got stuck, and hulls touched land for " << game.ticksAground << " ticks\n";
    return game.voyages > 0 && game.stuck == 0 && game.ticksAground == 0 ? 0 : 1;
}
