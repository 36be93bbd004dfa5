// Every compiler and processor gives the same answers, to the bit. Other tests say whether they are right.
#include <bit>
#include <cinttypes>

#include "busy_fleet.hpp"
#include "every_query.hpp"

namespace {

using namespace landbake;

/// The hash of the answers for the files in platforms/. It changes only when a query is meant to change.
constexpr std::uint64_t pinnedHash = 0x6C2250C24F513F29;
/// That of a fleet's tracks on those maps. It changes with any change to the helm. To pin it again, paste the
/// line that this program prints.
constexpr std::uint64_t pinnedFleetHash = 0x7E400E8B01C74445;
/// That of the depths on shoal.land, which alone has a seabed.
constexpr std::uint64_t pinnedDepthHash = 0x96C73B7A621822ED;

class Hash {
public:
    std::uint64_t value() const { return state_; }

    template <class T>
    void add(const Result<T>& result) {
        mix(static_cast<std::uint64_t>(result.status));
        if (result.status == Status::Ok) add(*result);
    }

private:
    void mix(std::uint64_t word) { state_ = Random{state_ ^ word}.next(); }
    template <class... Parts>
    void addAll(const Parts&... parts) {
        (add(parts), ...);
    }

    void add(bool flag) { mix(flag ? 1 : 0); }
    void add(double number) { mix(std::bit_cast<std::uint64_t>(number)); }
    void add(Vec2 point) { addAll(point.x, point.z); }
    void add(Island island) { mix(island.isEmpty() ? UINT32_MAX : island.index()); }
    void add(Harbor harbor) { mix(harbor.index()); }
    void add(const Hit& hit) {
        addAll(hit.point, hit.normal, hit.distance, hit.island);
        mix(hit.obstacle.value_or(UINT32_MAX));
    }
    void add(const Route& route) { addAll(route.points, route.length, route.clearance); }
    void add(const Course& course) { addAll(Route(course), course.cost, course.width, course.endsShort); }
    void add(const Steering& steering) { addAll(steering.push, steering.turn, steering.throttle); }
    void add(const Damage& damage) { mix(static_cast<std::uint64_t>(damage.damage)); }
    void add(const Waypoint& waypoint) { addAll(waypoint.point, waypoint.fallback); }
    void add(const ShipState& ship) {
        addAll(ship.position, ship.heading, ship.velocity, ship.rudder, ship.throttle);
        mix(static_cast<std::uint64_t>(ship.activity));
    }
    void add(const ShipEvent& event) {
        mix(event.ship);
        mix(static_cast<std::uint64_t>(event.news));
    }
    template <class T>
    void add(std::span<const T> list) {
        mix(list.size());
        for (const T& item : list) add(item);
    }

    std::uint64_t state_ = 0;
};

/// The offsets are exact, so that the questions do not depend on how this file is compiled.
Vec2 pointNearLand(const World& world, Random& random) {
    const Points ring = world.islands()[random.next() % world.islands().size()].polygon();
    const Vec2 vertex = ring[random.next() % ring.size()];
    const auto offset = [&] { return static_cast<double>(random.next() % 16'384) / 64 - 128; };
    return {vertex.x + offset(), vertex.z + offset()};
}

void addAnswers(const World& world, Scratch& scratch, Random& random, Hash& hash) {
    const Vec2 a = pointNearLand(world, random);
    const Vec2 b = pointNearLand(world, random);
    const double amount = static_cast<double>(random.next() % 256) / 8;
    hash.add(world.contains(a));
    hash.add(world.segmentBlocked(a, b));
    hash.add(world.segmentBlocked(a, b, amount));
    hash.add(world.raycast(a, b));
    hash.add(world.shore(a));
    for (const double clearance : world.settings().clearances())
        hash.add(world.route(scratch, a, b, clearance));
    hash.add(world.steer(a, b));
    hash.add(world.damage(amount));
    hash.add(world.wander(random, a, b, 150, amount));
    hash.add(world.waypointSpent(a, b));
    hash.add(world.spawn(random, a, 10, 200, amount));
    hash.add(world.harborsNear(scratch, a, 1500));
    hash.add(world.safeZone(a));
    hash.add(Result<double>{askOfInteriors(world, random, {a.x / 4, a.z / 4}, {b.x / 4, b.z / 4})});
    if (world.harbors().empty()) return;

    const Harbor harbor = world.harbors()[random.next() % world.harbors().size()];
    const Result<Vec2> cell = world.patrolPoint(random, harbor);
    hash.add(cell);
    hash.add(world.harbor(harbor.cityId()));
    hash.add(world.inPatrol(harbor, a));
    hash.add(world.route(scratch, harbor, b));
    hash.add(world.patrolPath(scratch, harbor, *cell, harbor.spawn().value_or(a)));
}

void addAnswersAmongObstacles(const World& world, Scratch& scratch, Random& random, Hash& hash) {
    SeaObstacles obstacles;
    scatterObstacles(world, random, obstacles, static_cast<std::uint32_t>(random.next() % 8));
    const RouteRequest request = anyVoyage(world, random, obstacles);
    hash.add(world.route(scratch, request));
    const Vec2 a = pointNearLand(world, random);
    const Vec2 b = pointNearLand(world, random);
    hash.add(world.raycast({.obstacles = &obstacles}, a, b));
    hash.add(world.segmentBlocked({.obstacles = &obstacles}, a, b, 5));
}

void addTracks(const World& world, Hash& hash) {
    BusyFleet busy(world);
    require(busy.launch() == Status::Ok, "a fleet is launched");
    for (int i = 0; i < 4000; ++i) {
        require(busy.command() == Status::Ok, "an order is taken");
        hash.add(busy.update());
        busy.move();
        for (const std::uint32_t ship : busy.ships) hash.add(busy.fleet.state(ship));
    }
}

std::uint64_t hashOfDepths() {
    const auto world = World::open("shoal.land");
    require(bool(world), "the map with a seabed opens");
    Hash hash;
    Random random;
    for (int i = 0; i < 20'000; ++i) hash.add(world->depth(nearLand(*world, random)));
    return hash.value();
}

}  // namespace

int main(int argc, char** argv) {
    Hash hash;
    Hash fleetHash;
    Scratch scratch;
    Random random;
    for (const char* path : std::span(argv + 1, argv + argc)) {
        const auto world = World::open(path);
        require(bool(world), "it opens");
        for (int i = 0; i < 20'000; ++i) addAnswers(*world, scratch, random, hash);
        for (int i = 0; i < 1000; ++i) addAnswersAmongObstacles(*world, scratch, random, hash);
        addTracks(*world, fleetHash);
    }
    std::printf("0x%016" PRIX64 "\n", hash.value());
    std::printf("constexpr std::uint64_t pinnedFleetHash = 0x%016" PRIX64 ";\n", fleetHash.value());
    const std::uint64_t depthHash = hashOfDepths();
    std::printf("constexpr std::uint64_t pinnedDepthHash = 0x%016" PRIX64 ";\n", depthHash);
    require(hash.value() == pinnedHash, "the answers have the pinned hash");
    require(fleetHash.value() == pinnedFleetHash, "the fleet's tracks have the pinned hash");
    require(depthHash == pinnedDepthHash, "the depths have the pinned hash");
}
