// Asks a .land file seeded questions and plays a game on it, through the C++ API, for answers.test.mjs to
// repeat.
#include "transcript.hpp"

#include <fstream>
#include <sstream>

namespace {

using namespace landbake;

class Examiner {
public:
    explicit Examiner(const World& world) : world_(world) {}

    void askAll() {
        askOfLists();
        for (int i = 0; i < 500; ++i) {
            askOfSea(point(), point(), 30 * random_.share() - 1);
            askWithMask(point(), point(), 30 * random_.share());
            askOfPlaces(point(), point());
            if (!world_.harbors().empty()) askOfHarbor(pick(world_.harbors()), point());
        }
        for (int i = 0; i < 150; ++i) sailAmongObstacles(point(), point());
        for (const Terrain terrain : world_.terrains()) {
            if (const auto grid = terrain.buildGrid()) build(*grid);
        }
        if (!world_.features().empty()) play();
        sailFleet();
    }

private:
    template <class Item>
    Item pick(const ListOf<Item>& list) {
        return list[random_.next() % list.size()];
    }

    Vec2 near(Vec2 center, double range) {
        return {center.x + range * (2 * random_.share() - 1), center.z + range * (2 * random_.share() - 1)};
    }

    Vec2 point() {
        const Points ring = pick(world_.islands()).polygon();
        return near(ring[random_.next() % ring.size()], 60);
    }

    void askOfLists() const {
        tell(world_.bakeId(), "settings", "bakeId");
        tell(world_.settings().clearances(), "settings", "clearances");
        Json specs = Json::array();
        for (std::size_t i = 0; i < world_.settings().shipSpecCount(); ++i)
            specs.push_back(world_.settings().shipSpec(i));
        tell(specs, "world", "shipSpecs");
        for (const Island island : world_.islands()) {
            tell(island.id(), island, "id");
            tell(arrayOf(island.polygon()), island, "polygon");
            tell(arrayOf(island.hulls()), island, "hulls");
            tell(arrayOf(island.anchors()), island, "anchors");
            tell(world_.regionOf(island), "world", "regionOf", island);
        }
        for (const Harbor harbor : world_.harbors()) {
            tell(harbor.island(), harbor, "island");
            tell(harbor.spawn() ? Json(*harbor.spawn()) : Json(), harbor, "spawn");
            tell(arrayOf(harbor.turrets()), harbor, "turrets");
        }
        for (const Feature feature : world_.features()) {
            tell(textOrNull(feature.signal()), feature, "signal");
            tell(feature.cost(), feature, "cost");
            tell(world_.regions()[feature.region()], feature, "region");
            tell(feature.poseAt(12.3), feature, "poseAt", 12.3);
        }
        for (const Region region : world_.regions()) {
            tell(itemsOf("regions", region.neighbors()), region, "neighbors");
            tell(region.bytes(), region, "bytes");
        }
    }

    /// An amount below 0 is an error.
    void askOfSea(Vec2 a, Vec2 b, double amount) {
        tell(world_.contains(a), "world", "contains", a);
        tell(world_.segmentBlocked(a, b, amount), "world", "segmentBlocked", a, b, amount);
        tell(world_.raycast(a, b), "world", "raycast", a, b);
        tell(world_.shore(a), "world", "shore", a);
        tell(world_.route(scratch_, a, b), "world", "route", a, b);
        tell(world_.route(scratch_, a, b, amount), "world", "route", a, b, amount);
        tell(world_.steer(a, b), "world", "steer", a, b);
        tell(world_.damage(amount), "world", "damage", amount);
        tell(world_.waypointSpent(a, b), "world", "waypointSpent", a, b);
        tell(world_.spawn(shared_, a, 10, 200, amount), "world", "spawn", "random", a, 10, 200, amount);
        const auto isEast = [](Vec2 at) { return at.x > 0; };
        tell(world_.wander(shared_, a, b, 150, amount, isEast), "world", "wander", "random", a, b, 150,
             amount, "isEast");
    }

    std::vector<Passage> randomPassages() {
        std::vector<Passage> passages(world_.features().size());
        for (Passage& passage : passages) passage = Passage(random_.next() % 3);
        return passages;
    }

    void askWithMask(Vec2 a, Vec2 b, double amount) {
        const std::vector<Passage> passages = randomPassages();
        const Mask mask{passages, random_.next() % 2 == 0};
        tell(world_.segmentBlocked(mask, a, b, amount), "world", "maskedSegmentBlocked", mask, a, b, amount);
        tell(world_.raycast(mask, a, b), "world", "maskedRaycast", mask, a, b);
        tell(world_.route(scratch_, mask, a, b), "world", "maskedRoute", mask, a, b);
        tell(world_.steer(mask, a, b), "world", "maskedSteer", mask, a, b);
        tell(world_.wander(shared_, mask, a, b, 150), "world", "maskedWander", "random", mask, a, b, 150);
    }

    void sailAmongObstacles(Vec2 a, Vec2 b) {
        const double share = random_.share();
        changeObstacles({a.x + share * (b.x - a.x), a.z + share * (b.z - a.z)});
        const std::vector<Passage> passages = randomPassages();
        const Mask mask{passages, random_.next() % 2 == 0, &obstacles_};
        const double clearance = 20 * random_.share();
        askAmong(mask, a, b, clearance);
        findCourse({a, b, clearance, mask, random_.next() % 4 != 0, random_.next() % 4 != 0});
    }

    /// There are few ids, so that obstacles move. A cost under 0.1 is an error.
    void changeObstacles(Vec2 at) {
        const auto id = std::uint32_t(random_.next() % 12);
        const auto other = std::uint32_t(random_.next() % 24);
        const double cost = random_.next() % 2 == 0 ? 0 : 4 * random_.share();
        const double radius = 50 * random_.share();
        const std::vector corners{near(at, 80), near(at, 80), near(at, 80)};
        if (id % 2 == 0) {
            tell(obstacles_.putCircle(id, at, radius, cost), "obstacles", "putCircle", id, at, radius, cost);
        } else {
            tell(obstacles_.putPolygon(id, corners, cost), "obstacles", "putPolygon", id, corners, cost);
        }
        tell(Result<Status>{obstacles_.remove(other)}, "obstacles", "remove", other);
        tell(obstacles_.size(), "obstacles", "count");
        if (random_.next() % 50 != 0) return;
        obstacles_.clear();
        tell(Json(), "obstacles", "clear");
    }

    void askAmong(const Mask& mask, Vec2 a, Vec2 b, double clearance) {
        const Result<Hit> hit = world_.raycast(mask, a, b);
        tell(Result<HitAmong>{{*hit}, hit.status}, "world", "raycastAmong", mask, "obstacles", a, b);
        tell(world_.segmentBlocked(mask, a, b, clearance), "world", "segmentBlockedAmong", mask, "obstacles",
             a, b, clearance);
        tell(world_.steer(mask, a, b), "world", "steerAmong", mask, "obstacles", a, b);
        tell(world_.waypointSpent(mask, a, b), "world", "waypointSpentAmong", mask, "obstacles", a, b);
        tell(world_.wander(shared_, mask, a, b, 150), "world", "wanderAmong", "random", mask, "obstacles", a,
             b, 150);
        tell(world_.spawn(shared_, mask, a, 0, 90), "world", "spawnAmong", "random", mask, "obstacles", a, 0,
             90);
    }

    /// In one go, and then in slices, each of which must end as it does here.
    void findCourse(const RouteRequest& request) {
        const Vec2 from = std::get<Vec2>(request.from.place);
        const Vec2 to = std::get<Vec2>(request.to.place);
        const Json options = {{"clearance", request.clearance.value_or(0)},
                              {"nearest", request.nearest},
                              {"mask", request.mask.value_or(Mask{})},
                              {"obstacles", "obstacles"},
                              {"measuresWidth", request.measuresWidth}};
        tell(world_.route(scratch_, request), "world", "findCourse", from, to, options);
        tell(Result<Status>{search_.begin(world_, request)}, "search", "begin", from, to, options);
        for (std::size_t steps = 1;; steps += 1 + random_.next() % steps) {
            const Result<Course> course = search_.advance(steps);
            tell(course, "search", "advance", steps);
            if (course.status != Status::Searching) return;
        }
    }

    void askOfPlaces(Vec2 a, Vec2 b) {
        const Vec3 eye{a.x, 80, a.z};
        const Vec3 target{b.x, -1, b.z};
        tell(world_.ground(a), "world", "ground", a);
        tell(world_.pick(eye, target), "world", "pick", eye, target);
        tell(world_.depth(a), "world", "depth", a);
        tell(world_.surfaceAt(a), "world", "surfaceAt", a);
        tell(world_.safeZone(a), "world", "safeZone", a);
        tell(world_.harborsNear(scratch_, a, 1500), "world", "harborsNear", a, 1500);
        tell(itemsOf("features", *world_.featuresNear(scratch_, a, 90)), "world", "featuresNear", a, 90);
        const auto region = world_.regionAt(b);
        const auto loaded = region ? region->neighbors() : std::span<const std::uint32_t>();
        tell(world_.plan(scratch_, a, loaded, 2), "world", "plan", a, itemsOf("regions", loaded), 2);
    }

    void askOfHarbor(Harbor harbor, Vec2 a) {
        const Result<Vec2> cell = world_.patrolPoint(shared_, harbor);
        const Vec2 goal = harbor.spawn().value_or(a);
        tell(cell, "world", "patrolPoint", "random", harbor);
        tell(world_.harbor(harbor.cityId()), "world", "harbor", harbor.cityId());
        tell(world_.patrolPath(scratch_, harbor, *cell, goal), "world", "patrolPath", harbor, *cell, goal);
    }

    void build(BuildGrid grid) {
        Site site = *Site::open(grid);
        tell(Json(), "test", "openSite", grid.island());
        const Vec2 corner = grid.island().polygon()[0];
        for (int i = 0; i < 60; ++i) {
            const std::uint32_t type = pick(world_.buildingTypes()).id();
            const auto rotation = std::uint32_t(random_.next() % 4);
            const Vec2 a = near(corner, 60);
            const Vec2 b = near(a, 20);
            const auto placement = grid.snap(type, a, rotation);
            tell(placement, "grid", "snap", Json{{"id", type}}, a, rotation);
            tell(grid.facts(placement->building.cell), "grid", "facts", placement->building.cell);
            tell(site.place(placement->building), "site", "place", placement->building);
            tell(site.walk(a, b, 40), "site", "walk", a, b, 40);
            if (i % 30 == 0)
                tell(site.places(type, rotation), "site", "places", Json{{"id", type}}, rotation);
        }
        tell(site.buildings(), "site", "buildings");
    }

    void play() {
        Game game = *Game::open();
        tell(game.addMap("海图", world_), "game", "addMap", "海图", "world");
        tell(game.start(), "game", "start");
        for (int i = 0; i < 600; ++i) {
            takeTurn(game, pick(world_.features()));
            while (const auto event = game.nextEvent()) {
                tell(*event, "game", "nextEvent");
                if (event->kind == EventKind::Killed) tell(game.respawn(), "game", "respawn");
            }
            tell(Json(), "game", "nextEvent");
            tell(game.mask(), "game", "mask");
            if (i % 100 != 99) continue;
            tell(saveToJson(game.saved()), "game", "json");
            game = *Game::open(*saveFromJson(*saveToJson(game.saved())));
            game.addMap("海图", world_);
            tell(game.start(), "test", "reload", "海图");
        }
    }

    void takeTurn(Game& game, Feature feature) {
        const Vec2 at = near(feature.position(), 15);
        const double seconds = random_.share();
        tell(game.move(at, 2), "game", "move", at, 2);
        tell(game.hit(at, feature.position()), "game", "hit", at, feature.position());
        tell(Result<Status>{game.use()}, "game", "use");
        tell(game.advance(seconds), "game", "advance", seconds);
        tell(game.pose(feature.id()), "game", "pose", feature.id());
        tell(game.moveActor("buoy", "decoy", at), "game", "moveActor", "buoy", "decoy", at);
        for (const ShopItem item : feature.items())
            tell(Result<Status>{game.buy(feature.id(), item.id())}, "game", "buy", feature.id(), item.id());
        tell(game.counter("coins"), "game", "counter", "coins");
        const Drop wreck{"海图", point(), seconds, "coins", -3'000'000'000};
        const Json record = {
            {"id", "wreck"},          {"map", wreck.map},         {"position", wreck.position},
            {"radius", wreck.radius}, {"counter", wreck.counter}, {"value", wreck.value}};
        tell(game.drop("wreck", wreck), "game", "drop", record);
    }

    /// Three minutes among the obstacles that are left. Each ship's state is told once a second.
    void sailFleet() {
        constexpr std::uint32_t ships = 12;
        Fleet fleet = *Fleet::create(world_, 3);
        const Vec2 roads = point();
        for (std::uint32_t ship = 0; ship < ships; ++ship) launch(fleet, roads);
        const std::vector<Passage> passages = randomPassages();
        const Mask mask{passages, true, &obstacles_};
        for (int step = 0; step < 900; ++step) {
            if (step % 300 < int(ships)) giveOrder(fleet, std::uint32_t(step % 300), roads);
            const auto events = fleet.update(0.2, mask);
            tell(events.status, "fleet", "update", 0.2, mask, "obstacles");
            for (const ShipEvent event : *events) tell(event, "fleet", "nextEvent");
            tell(Json(), "fleet", "nextEvent");
            tell(fleet.move(0.2), "fleet", "move", 0.2);
            pushAside(fleet, 0);
            for (std::uint32_t ship = 0; ship < ships && step % 5 == 0; ++ship)
                tell(fleet.state(ship), "fleet", "state", ship);
        }
    }

    void launch(Fleet& fleet, Vec2 roads) {
        const double size = 1 + 2 * random_.share();
        const ShipSpec spec{fleet.size() % 2 == 0 ? 3 * size : 0,
                            12 * size,
                            4 * size,
                            10,
                            2,
                            3,
                            15 * size,
                            fleet.size() % 3 != 0};
        const Vec2 at = *world_.spawn(random_, roads, 0, 400, 20);
        const Vec2 heading = near({}, 1);
        tell(fleet.add(spec, at, heading), "fleet", "add", spec, at, heading);
    }

    void giveOrder(Fleet& fleet, std::uint32_t ship, Vec2 roads) {
        const Vec2 goal = near(roads, 400);
        const Vec2 heading = near({}, 1);
        const Harbor harbor = world_.harbors().empty() ? Harbor() : pick(world_.harbors());
        switch (random_.next() % (harbor.isEmpty() ? 7 : 9)) {
            case 0: return tell(fleet.sailTo(ship, goal), "fleet", "sailTo", ship, goal);
            case 1: return tell(fleet.sailTo(ship, goal, heading), "fleet", "sailTo", ship, goal, heading);
            case 2: return tell(fleet.wander(ship, goal, 200), "fleet", "wander", ship, goal, 200);
            case 3: return tell(fleet.follow(ship, 1, 30), "fleet", "follow", ship, 1, 30);
            case 4: return tell(fleet.chase(ship, 2, 40), "fleet", "chase", ship, 2, 40);
            case 5: return tell(fleet.hold(ship), "fleet", "hold", ship);
            case 6: return tell(fleet.release(ship), "fleet", "release", ship);
            case 7: return tell(fleet.sailTo(ship, harbor), "fleet", "sailToHarbor", ship, harbor);
            default: return tell(fleet.patrol(ship, harbor), "fleet", "patrol", ship, harbor);
        }
    }

    /// As a game's physics would, with a current.
    static void pushAside(Fleet& fleet, std::uint32_t ship) {
        ShipPose pose = *fleet.state(ship);
        pose.position.x += 0.1;
        tell(fleet.report(ship, pose), "fleet", "report", ship, pose.position, pose.heading, pose.velocity);
    }

    const World& world_;
    Scratch scratch_;
    SeaObstacles obstacles_;
    RouteSearch search_;
    Random random_{1};
    /// The test has its own, which must stay in step with this one.
    Random shared_{2};
};

std::string contentsOf(const char* path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

/// Prints the status and the reason with which a file is refused, as a save or as a world.
void tellRefusal(const std::string& kind, const char* path) {
    std::string reason;
    const Status status =
        kind == "save" ? saveFromJson(contentsOf(path), &reason).status : World::open(path).status;
    std::puts(Json::array({status, reason.empty() ? describe(status) : reason}).dump().c_str());
}

}  // namespace

/// Takes `ask FILE.land`, `land FILE...` or `save FILE...`.
int main(int argc, char** argv) try {
    const std::string command = argc > 2 ? argv[1] : "";
    if (command == "ask") Examiner(World::open(argv[2]).value).askAll();
    for (int i = 2; i < argc && command != "ask"; ++i) tellRefusal(command, argv[i]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
