// A game as it was written for version 1, with every call of the C++ headers. The answers follow from
// world.json. Its arguments are the folder that has world.land, and the one that has slot1.json.
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>

#include <landbake/game.hpp>

using namespace landbake;

namespace {

int failures = 0;

void check(bool holds, int line) {
    if (!holds) failures += std::fprintf(stderr, "line %d is not so\n", line);
}
#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == Status::Ok)

bool isAbout(double a, double b) { return std::abs(a - b) < 0.01; }

void checkSettings(const World& world) {
    CHECK(world.formatVersion() == 2 && world.bakeId().size() == 32 &&
          std::string_view(version()) == LANDBAKE_VERSION);
    const Settings settings = world.settings();
    CHECK(settings.handedness() == Handedness::Left && settings.clearances()[0] == 4 &&
          settings.faction() == "Land");
    const ImpactSettings& impact = settings.impact();
    const SteeringSettings& steering = settings.steering();
    const WanderSettings& wander = settings.wander();
    CHECK(impact.baseDamage == 10 && impact.minSpeed > 0 && wander.arrival == 5 && wander.attempts == 10);
    CHECK(steering.probe > 0 && steering.weight == 1.5 && steering.throttle == 0.3 &&
          steering.minTurn == 0.5);
    const StreamingSettings streaming = world.streaming();
    CHECK(streaming.cellSize == 0 && streaming.hops == 1 && streaming.margin == 50 &&
          streaming.portalRange == 200);
    CHECK(streaming.budget == 350 && streaming.sight == 150);
}

void checkIslands(const World& world) {
    const ListOf<Island> islands = world.islands();
    const Island town = islands[3];
    CHECK(!islands.empty() && islands.size() == 5 && town.index() == 3 && town.id() == "town" &&
          !town.isEmpty());
    CHECK(town.cityId() == "Cádiz" && town.size() == IslandSize::Big && town.properties() == R"({"gold":3})");
    const Points outline = town.polygon();
    CHECK(outline[2] == Vec2{800, 200} && town.holes()[0][1] == Vec2{720, 80});
    const Profile& profile = town.profile();
    CHECK(profile.topHeight == 8 && profile.beachHeight < 8 && profile.beachWidth > 0 &&
          profile.cliffWidth > 0);
    CHECK(town.harborEdge() == 0 && town.harborWidth() == 1);
    const Hull hull = islands[0].hulls()[0];
    CHECK(hull.footprint().size() == 4 && hull.minY() == -10 && hull.maxY() == 1.5);
    const Anchor light = town.anchors()[1];
    CHECK(light.type() == "Lighthouse" && light.position() == Vec3{700, 8, 170} &&
          light.forward() == Vec2{0, 1});
    CHECK(light.edge() == 2 && light.properties() == R"({"lit":true})");
}

void checkLand(const World& world, Scratch& scratch) {
    CHECK(world.contains({30, 30})->id() == "left" && world.contains({700, 100}).status == Status::None);
    CHECK(*world.segmentBlocked({-5, 0}, {-5, 9}, 6) && !*world.segmentBlocked({-5, 0}, {-5, 9}));
    const Hit hit = *world.raycast({30, -9}, {30, 9});
    CHECK(hit.point == Vec2{30, 0} && hit.normal == Vec2{0, -1} && hit.distance == 9 &&
          hit.island.id() == "left");
    CHECK(hit.feature.isEmpty() && world.shore({3, 50})->distance == -3 &&
          world.islandsNear(scratch, {90, 0}, 31)->size() == 2);
    const Route route = *world.route(scratch, Vec2{90, -60}, RouteEnd(90, 120));
    CHECK(route.length == 180 && route.points.size() == 2 && route.clearance == 4);
    CHECK(world.route(scratch, Vec2{90, -60}, world.harbors()[0], 2)->points.back() == Vec2{700, -14});
    const Result<Route> none = world.route(scratch, Vec2{90, -60}, Vec2{700, 100});
    CHECK(!none && none.status == Status::Unreachable && !isError(none.status) && none.value.clearance == 4);
}

void checkShips(const World& world) {
    const Steering steering = *world.steer({30, -9}, {0, 1});
    CHECK(steering.push == Vec2{0, -1.5} && steering.turn == 0.5 && steering.throttle == 0.3);
    const Damage damage = *world.damage(12.5);
    CHECK(damage.damage == 13 && damage.faction == "Land");
    // SplitMix64's first number for the seed 0.
    Random random{.state = 0};
    CHECK(random.next() == 0xE220'A839'7B1D'CDAFU && random.share() < 1);
    const Waypoint waypoint = *world.wander(random, {0, -500}, {0, -500}, 50);
    CHECK(!waypoint.fallback && *world.waypointSpent(waypoint.point, waypoint.point));
    CHECK(world.wander(random, {0, -500}, {0, -500}, 50, 0, [](Vec2 /*point*/) { return false; })->fallback);
    CHECK(world.spawn(random, {700, 0}, 10, 20, 5)->z <= -5);
}

void checkHarbors(const World& world, Scratch& scratch) {
    const Harbor harbor = *world.harbor("CáDIZ");
    CHECK(harbor.index() == 0 && harbor.cityId() == "Cádiz" && harbor.island().id() == "town");
    CHECK(harbor.dock().position().z == 18 && harbor.spawn() == Vec2{700, -14} &&
          harbor.turrets()[1] == Vec2{700, -32});
    CHECK(harbor.safeZoneRadius() == 80 && world.safeZone({700, -9}) &&
          world.harborsNear(scratch, {700, 0}, 20)->size() == 1);
    const PatrolGrid grid = harbor.patrol();
    CHECK(grid.cellSize() == 8 && grid.origin().x < 700 && grid.columns() > 1 &&
          !grid.isOpen(0, grid.rows()));
    Random random{1};
    const Vec2 cell = *world.patrolPoint(random, harbor);
    CHECK(*world.inPatrol(harbor, cell) &&
          world.patrolPath(scratch, harbor, {700, -14}, cell)->back() == cell);
}

void checkTerrain(const World& world) {
    const Terrain terrain = *world.terrain(world.islands()[2]);
    CHECK(world.terrains().size() == 1 && terrain.island().id() == "home" && terrain.heightError() == 1);
    CHECK(terrain.settings().find("zones") != std::string_view::npos && terrain.scatterCount() > 3);
    const Scattered tree = terrain.scattered(0);
    CHECK(tree.type == "Tree" && tree.position.y >= 1.5 && tree.scale > 0.7 && tree.forward != Vec2{});
    const Formation stack = terrain.formations()[0];
    CHECK(stack.kind() == FormationKind::Stack && stack.position().x == 380 &&
          stack.size() == Vec3{6, 8, 6} && stack.forward() == Vec2{0, 1});
    const Ground ground = *world.ground({390, -10});
    CHECK(isAbout(ground.point.y, 1.5) && isAbout(ground.normal.y, 1) && ground.material == "LandGrass" &&
          ground.island.id() == "home");
    CHECK(world.pick({418, 50, 18}, {418, -50, 18})->point.y > 8);
    const BuildGrid grid = *terrain.buildGrid();
    CHECK(grid.island().id() == "home" && grid.cellSize() == 2 && grid.first() == GridCell{185, -15} &&
          grid.columns() == grid.rows());
    const CellFacts facts = grid.facts(*grid.cellAt({380.5, 20.5}));
    CHECK(facts.center.x == 381 && facts.slope == 0 && facts.obstacle == Obstacle::Formation);
}

void checkSite(const World& world) {
    const BuildGrid grid = *world.buildGridAt({400, 0});
    const BuildingType type = *world.buildingType("house");
    CHECK(type.name() == "House" && type.width() == 2 && type.depth() == 4 && type.maxSlope() > 0 &&
          type.within() == 10);
    CHECK(type.needs() == world.buildingTypes()[1].id());
    const Placement placement = *grid.snap(type.id(), {390, -10}, 1);
    const Building house = placement.building;
    CHECK(house == Building{type.id(), {193, -6}, 1} && placement.forward == Vec2{1, 0} &&
          grid.placementOf(house)->position == placement.position);
    CHECK(Site::open(grid).value.check(house)->fit == Fit::NeedsBuilding);
    const Building well = grid.snap(type.needs(), {389, -5})->building;
    Site site = *Site::open(grid, {&well, 1});
    const CellSet places = *site.places(type.id(), 1, Fit::Allowed);
    std::size_t count = 0;
    places.forEach([&](GridCell /*cell*/) { ++count; });
    CHECK(places.has(house.cell) && places.size() == count && site.place(house)->fit == Fit::Allowed);
    const Verdict again = *site.check(house);
    const BlockedCell blocked = again.cells[0];
    CHECK(again.obstacles == static_cast<std::uint32_t>(Obstacle::Occupied) && blocked.cell == house.cell &&
          blocked.obstacle == Obstacle::Occupied);
    const Walk walk = *site.walk({383, -9}, {397, -9}, 10);
    CHECK(walk.length > 14 && walk.points.back().x == 397 && site.buildings().size() == 2 &&
          site.grid().cellSize() == 2);
    CHECK(*site.remove(house.cell) == house && !site.isOccupied(house.cell) &&
          *site.cuts(house, {383, -9}, {391, -9}, 10));
}

void checkFeatures(const World& world, Scratch& scratch) {
    const Feature key = *world.feature("KEY");
    CHECK(key.index() == 2 && key.id() == "key" && key.kind() == FeatureKind::Pickup && key.region() == 0);
    CHECK(key.position() == Vec2{20, -60} && key.radius() == 5 && key.polygon().empty() &&
          key.grants() == "key");
    CHECK(key.counter() == "coins" && key.properties() == R"({"shine":2})" &&
          key.settings().find("pickup") != std::string_view::npos);
    const FeatureRules& rules = key.rules();
    CHECK(rules.value == 9 && rules.on == Trigger::Touch && rules.height == 6 && rules.side == Vec2{} &&
          rules.forward == Vec2{});
    CHECK(rules.reach + rules.damage + rules.hint + rules.warning + rules.falling + rules.returns +
              rules.wait + rules.bounce ==
          0);
    const Feature door = *world.feature("door");
    CHECK(door.to() == "quay" && door.map().empty() && door.needs() == "key" && door.style() == "teleport");
    const Feature plate = *world.feature("plate");
    CHECK(plate.signal() == "down" && plate.actorCount() == 1 && plate.actor(0) == "decoy" &&
          plate.rules().isHeld);
    const ShopItem oar = world.feature("store")->items()[0];
    CHECK(oar.id() == "oar" && oar.price() == 5 && oar.currency() == "coins" && oar.needs() == "key" &&
          oar.grants() == "oar");
    CHECK(oar.counter() == "oars" && oar.value() == 2 && oar.isOnce());
    const Feature ferry = *world.feature("ferry");
    const MoverPose pose = ferry.poseAt(2);
    CHECK(pose.position == Vec2{20, 200} && pose.velocity == Vec2{10, 0} &&
          ferry.rules().mode == MoverMode::Shuttle && ferry.rules().speed == 10);
    CHECK(world.surfaceAt({240, 50})->tag() == "ice" && world.surfaceAt({240, 50})->rules().friction == 0.02);
    CHECK(world.features()[0].rules().isStart && world.feature("fire")->rules().returnTo == ReturnTo::Entry);
    CHECK(world.featuresNear(scratch, {20, -50}, 5)->front() == 2);
}

void checkMasks(const World& world, Scratch& scratch) {
    const Feature gate = *world.feature("gate");
    CHECK(gate.rules().isSolid && gate.passage() == Passage::Closed &&
          gate.passage(false, true, false) == Passage::Open);
    CHECK(world.raycast(Mask{}, {90, -60}, {90, 120})->feature.id() == "gate");
    CHECK(world.route(scratch, Mask{}, Vec2{90, -60}, Vec2{90, 120})->length > 300);
    const std::vector open(world.features().size(), Passage::Open);
    CHECK(!*world.segmentBlocked(Mask{.passages = open, .avoidHazards = true}, {90, -60}, {90, 120}, 4));
}

void checkRegions(const World& world, Scratch& scratch) {
    const Region coast = *world.regionAt({400, 0});
    CHECK(coast.index() == 1 && coast.id() == "coast" && coast.polygon().size() == 4 && coast.bytes() > 0);
    CHECK(coast.neighbors().front() == 0 && coast.islands().size() == 2 && coast.features().empty());
    const Bounds bounds = world.regions()[1].bounds();
    CHECK(bounds.min == Vec2{300, -200} && bounds.max == Vec2{900, 300} &&
          world.regionOf(world.islands()[0])->id() == "strait");
    const std::vector<std::uint32_t> loaded = {1};
    const StreamingPlan plan = *world.plan(scratch, {-50, 0}, loaded, 0);
    CHECK(plan.load.front() == 0 && plan.drop.front() == 1 && plan.portals.empty() &&
          *world.isLoaded(scratch, {400, 0}, loaded));
}

/// Does what slot1.json records.
Saved play(const World& world) {
    Game game = *Game::open();
    OK(game.addMap("world", world));
    CHECK(*game.start() == MapPlace{"world", {90, -60}, {0, 1}});
    while (game.nextEvent()) continue;
    OK(game.move({0, -60}, 1));
    const Event taken = game.nextEvent().value_or(Event{});
    CHECK(taken.kind == EventKind::PickedUp && taken.map == "world" && taken.id == "key" &&
          taken.name == "coins");
    CHECK(taken.amount == 9 && taken.position == Vec2{20, -60});
    OK(game.move({-40, -60}));
    OK(game.move({-40, -100}));
    OK(game.use());
    OK(game.canBuy("store", "oar"));
    OK(game.buy("store", "oar"));
    OK(game.hit({200, -60}, {240, -60}));
    OK(game.hit({90, 120}, {90, 0}, "player"));
    OK(game.moveActor("buoy", "decoy", {180, -60}, 1));
    OK(game.advance(2));
    CHECK(game.pose("ferry")->position == Vec2{20, 200});
    OK(game.setFlag("oar", false));
    OK(game.setCounter("health", 70));
    OK(game.drop("wreck",
                 {.map = "world", .position = {0, -150}, .radius = 8, .counter = "coins", .value = 3}));
    const Building well{world.buildingType("Well")->id(), {194, -3}, 0};
    OK(game.setBuildings("world", "home", {&well, 1}));
    OK(game.setGameValue(R"({"day": 3})"));
    return game.saved();
}

void checkSaved(const Saved& saved) {
    CHECK(saved.flags == Names{"key"} && saved.revoked == Names{"oar"} && saved.gameValue == R"({"day":3})");
    CHECK(saved.counters == ByName<std::int64_t>{{"coins", 4}, {"health", 70}, {"oars", 2}});
    CHECK(saved.place.map == "world" && saved.place.position == Vec2{-40, -100} &&
          saved.place.forward == Vec2{0, -1});
    CHECK(saved.checkpointMap == "world" && saved.checkpoint == "light" &&
          saved.drops.at("wreck") == Drop{"world", {0, -150}, 8, "coins", 3});
    CHECK(saved.actors.at("buoy") ==
          LeftActor{.map = "world", .kind = "decoy", .position = {180, -60}, .radius = 1});
    const SavedMap& map = saved.maps.at("WORLD");
    CHECK(map.taken == Names{"key"} && map.opened == Names{"boom"} && map.switches.at("bell") == "rung");
    CHECK(map.sold.at("store") == Names{"oar"} && map.regions == Names{"strait"} &&
          map.islands.contains("left"));
    CHECK(map.buildings.at("home").at(0).cell == GridCell{194, -3});
}

void resume(const World& world, const Saved& saved) {
    Game game = *Game::open(saved);
    const Orphan whole = game.orphans()->at(0);
    CHECK(whole.map == "world" && whole.list == "maps" && isSameName(whole.id, "World") &&
          NameOrder()("a", "B"));
    OK(game.addMap("world", world));
    CHECK(game.orphans()->empty() && game.start()->position == Vec2{-40, -100});
    CHECK(game.isOn("rung") && game.isOn("down") && game.hasFlag("key") && !game.hasFlag("oar") &&
          game.counter("coins") == 4);
    CHECK(!*world.segmentBlocked(game.mask(true), {90, -60}, {90, 120}));
    OK(game.removeActor("buoy"));
    OK(game.removeDrop("wreck"));
    CHECK(game.maskOf("world")->passages[6] == Passage::Closed &&
          game.canBuy("store", "oar") == Status::SoldOut);
    CHECK(*game.respawn() == MapPlace{"world", {-40, -60}, {1, 0}} &&
          game.arrive("", "quay")->position == Vec2{90, -60});
}

void checkSlots(const Saved& saved) {
    const char* folder = "cpp-saves";
    std::filesystem::remove_all(folder);
    std::string reason;
    OK(writeSlot(folder, 2, saved, &reason));
    OK(writeSlot(folder, 2, Saved{}));
    CHECK(*readSlot(folder, 2, SlotCopy::Previous) == saved && *saveFromJson(*saveToJson(saved)) == saved);
    OK(setSlotAside(folder, 2));
    CHECK(readSlot(folder, 2).status == Status::None && saveVersion >= 1 && mostSaveBytes >= 64 << 20);
    CHECK(saveFromJson(R"({"landbakeSave": 1000000})", &reason).status == Status::NewerSave &&
          !reason.empty());
}

void checkOtherVersions(const std::string& folder) {
    std::ifstream file(folder + "/unknown-section.land", std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    for (const Trust trust : {Trust::Verify, Trust::Trusted}) {
        const Result<World> opened = World::fromBytes(std::as_bytes(std::span(bytes)), trust);
        CHECK(opened && opened->contains({30, 10})->id() == "rock");
        const Status newer = World::open((folder + "/newer.land").c_str(), trust).status;
        CHECK(newer == Status::NewerFormat && isError(newer) &&
              std::string_view(describe(newer)).find("newer") != std::string_view::npos);
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const Result<World> world = World::open((std::string(argv[1]) + "/world.land").c_str());
    if (!world) return 2;
    Scratch scratch;
    for (const auto part : {checkSettings, checkIslands, checkShips, checkTerrain, checkSite}) part(*world);
    for (const auto part : {checkLand, checkHarbors, checkFeatures, checkMasks, checkRegions})
        part(*world, scratch);
    for (const Saved& saved : {play(*world), *readSlot(argv[2], 1)}) {
        checkSaved(saved);
        resume(*world, saved);
        checkSlots(saved);
    }
    checkOtherVersions(argv[2]);
    return failures == 0 ? 0 : 1;
}
