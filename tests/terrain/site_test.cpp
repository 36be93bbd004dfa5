#include <queue>
#include <set>

#include "support/terrains.hpp"

namespace baker::test {
namespace {

using landbake::Building;
using landbake::Fit;
using landbake::Obstacle;
using landbake::Site;

const char* const catalogue = R"({"routes": {"clearances": []}, "buildingTypes": {
    "Well": {"footprint": [1, 1], "maxSlope": 30}, "Hut": {"footprint": [2, 2]}, "Mill": {"footprint": [3, 3], "maxSlope": 25, "needs": "well", "within": 17},
    "Barn": {"footprint": [2, 4], "maxSlope": 20, "needs": "Hut", "within": 30}, "Wall": {"footprint": [16, 1], "maxSlope": 90}, "Hall": {"footprint": [5, 7], "maxSlope": 40}}})";

Sea hillyIsland(int seed) {
    return Sea(mapText(
        raggedIsland(150, fmt::format(R"("buildGrid": true, "anchors": [{{"edge": 12, "type": "Watchtower"}}],
        "terrain": {{"preset": "hills", "seed": {}, "fade": 25, "relief": {{"scale": 50, "amplitude": 16}},
                     "formations": [{{"kind": "arch", "at": [-20, 10], "width": 20, "depth": 8, "heading": 30}}]}})",
                                      seed)),
        catalogue));
}

using CellKey = std::pair<int, int>;

/// A site as a plain list, which looks at every building for every question.
struct PlainSite {
    const landbake::World& world;
    landbake::BuildGrid grid;
    std::vector<Building> buildings;

    landbake::BuildingType typeOf(Building building) const {
        for (const landbake::BuildingType type : world.buildingTypes()) {
            if (type.id() == building.type) return type;
        }
        throw std::logic_error("no such type");
    }
    std::vector<CellKey> cellsOf(Building b) const {
        const landbake::BuildingType type = typeOf(b);
        std::vector<CellKey> cells;
        for (int z = 0; z < (b.rotation % 2 == 0 ? type.depth() : type.width()); ++z) {
            for (int x = 0; x < (b.rotation % 2 == 0 ? type.width() : type.depth()); ++x)
                cells.emplace_back(b.cell.x + x, b.cell.z + z);
        }
        return cells;
    }
    Vec2 centreOf(Building b) const {
        const std::vector<CellKey> cells = cellsOf(b);
        return {cells.front().first + cells.back().first + 1.0,
                cells.front().second + cells.back().second + 1.0};
    }
    std::set<CellKey> occupied() const {
        std::set<CellKey> all;
        for (const Building building : buildings)
            std::ranges::copy(cellsOf(building), std::inserter(all, all.end()));
        return all;
    }
    Obstacle obstacleAt(CellKey cell, int maxSlope, const std::set<CellKey>& taken) const {
        const landbake::CellFacts facts = grid.facts({cell.first, cell.second});
        if (facts.obstacle != Obstacle::None) return facts.obstacle;
        return taken.contains(cell)     ? Obstacle::Occupied
               : facts.slope > maxSlope ? Obstacle::TooSteep
                                        : Obstacle::None;
    }
    std::pair<Fit, std::vector<std::pair<CellKey, Obstacle>>> check(Building b,
                                                                    const std::set<CellKey>& taken) const {
        const landbake::BuildingType type = typeOf(b);
        std::vector<std::pair<CellKey, Obstacle>> blocked;
        for (const CellKey& cell : cellsOf(b)) {
            if (const Obstacle obstacle = obstacleAt(cell, type.maxSlope(), taken);
                obstacle != Obstacle::None)
                blocked.emplace_back(cell, obstacle);
        }
        if (!blocked.empty()) return {Fit::Blocked, blocked};
        const auto supports = [&](Building other) {
            return other.type == type.needs() && length(centreOf(other) - centreOf(b)) <= type.within();
        };
        return {
            type.needs() == 0 || std::ranges::any_of(buildings, supports) ? Fit::Allowed : Fit::NeedsBuilding,
            {}};
    }

    /// Dijkstra's search. Infinite where there is no way.
    double distance(GridCell from, GridCell to, int maxSlope) const {
        const std::set<CellKey> taken = occupied();
        const auto isFree = [&](int x, int z) {
            return obstacleAt({x, z}, maxSlope, taken) == Obstacle::None;
        };
        std::set<CellKey> done;
        std::priority_queue<std::pair<double, CellKey>> queue;
        if (isFree(from.x, from.z)) queue.push({0, {from.x, from.z}});
        while (!queue.empty()) {
            const auto [cost, cell] = queue.top();
            const auto [x, z] = cell;
            queue.pop();
            if (GridCell{x, z} == to) return -2 * cost;
            if (!done.insert(cell).second) continue;
            for (int step = 0; step < 9; ++step) {
                const int east = step % 3 - 1;
                const int north = step / 3 - 1;
                if (!done.contains({x + east, z + north}) && isFree(x + east, z + north) &&
                    isFree(x + east, z) && isFree(x, z + north))
                    queue.push({cost - std::hypot(east, north), {x + east, z + north}});
            }
        }
        return HUGE_VAL;
    }
};

Building anyBuilding(Dice& dice, const landbake::World& world, int reach = 42) {
    return {world.buildingTypes()[dice.below(6)].id(),
            {dice.count(-reach, reach), dice.count(-reach, reach)},
            std::uint32_t(dice.below(4))};
}

void checkPlaces(Site& site, const PlainSite& plain, landbake::BuildingType type, std::uint32_t rotation) {
    const std::set<CellKey> taken = plain.occupied();
    std::array<std::vector<GridCell>, 2> expected;
    for (int z = -45; z <= 45; ++z) {
        for (int x = -45; x <= 45; ++x) {
            const Fit fit = plain.check({type.id(), {x, z}, rotation}, taken).first;
            if (fit == Fit::Allowed) expected[0].push_back({x, z});
            if (fit != Fit::Blocked) expected[1].push_back({x, z});
        }
    }
    for (const Fit worst : {Fit::Allowed, Fit::NeedsBuilding}) {
        std::vector<GridCell> found;
        const landbake::CellSet places = *site.places(type.id(), rotation, worst);
        places.forEach([&](GridCell cell) { found.push_back(cell); });
        CHECK((found == expected.at(std::size_t(worst)) && found.size() == places.size() && !found.empty() &&
               places.has(found[0])));
    }
}

}  // namespace

TEST_CASE(
    "a cell has the ground's height and slope, and is blocked off the island and under what stands on it") {
    const Sea sea = hillyIsland(0);
    const landbake::BuildGrid grid = *sea->buildGridAt({0, 0});
    const Vec2 tower = planOf(sea->islands()[0].anchors()[0].position());
    std::map<Obstacle, int> counts;
    for (int cell = 0; cell < 90 * 90; ++cell) {
        const GridCell at{cell % 90 - 45, cell / 90 - 45};
        const auto [centre, slope, obstacle] = grid.facts(at);
        const Vec2 plan = planOf(centre);
        ++counts[obstacle];
        REQUIRE((*grid.cellAt(plan) == at && *grid.cellAt(plan - Vec2{1, 1}) == at));
        const double inland = -sea->shore(plan)->distance;
        if (inland < 0.99 || inland > 1.42) REQUIRE((obstacle == Obstacle::OffIsland) == (inland < 1));
        if (inland < 1.42) continue;
        if (const double gap = length(plan - tower); gap < 6 || gap > 6.42)
            REQUIRE((obstacle == Obstacle::Anchor) == (gap < 6));
        if (sea.built().map.islands[0].terrain->formations[0].covers(toGrid(plan)))
            REQUIRE(obstacle == Obstacle::Formation);
        REQUIRE(std::abs(centre.y - sea->ground(plan)->point.y) < 0.001);
        for (const Vec2 way : {Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            if (obstacle == Obstacle::None)
                REQUIRE(std::atan(std::abs(sea->ground(plan + way)->point.y - centre.y) / length(way)) *
                            57.29578 <
                        slope + 0.1);
        }
    }
    CHECK(Interval{40, 75}.has(counts[Obstacle::Formation]));
    CHECK(counts[Obstacle::None] > 3000);
}

TEST_CASE("snap centres odd and even footprints, in four rotations and on both sides of the origin") {
    const Sea sea = hillyIsland(0);
    const landbake::BuildGrid grid = *sea->buildGridAt({0, 0});
    const auto centreOf = [&](const char* name, Vec2 point, std::uint32_t rotation) {
        return planOf(grid.snap(sea->buildingType(name)->id(), point, rotation)->position);
    };
    CHECK(centreOf("Mill", {0.1, -0.1}, 0) == Vec2{1, -1});
    CHECK(centreOf("Hut", {0.9, -0.9}, 0) == Vec2{0, 0});
    CHECK(centreOf("Hut", {-3.1, 3.1}, 2) == Vec2{-4, 4});
    CHECK(centreOf("Wall", {-4.2, -4.2}, 0) == Vec2{-4, -5});
    CHECK(centreOf("Wall", {-4.2, -4.2}, 3) == Vec2{-5, -4});
    const PlainSite plain{*sea, grid};
    Dice dice(1);
    for (int i = 0; i < 300; ++i) {
        const Building any = anyBuilding(dice, *sea);
        const Vec2 point{dice.between(-25, 25), dice.between(-25, 25)};
        const landbake::Placement placed = *grid.snap(any.type, point, any.rotation);
        REQUIRE(planOf(placed.position) == plain.centreOf(placed.building));
        REQUIRE(std::max(std::abs(placed.position.x - point.x), std::abs(placed.position.z - point.z)) <=
                1.001);
        REQUIRE(placed.position.y == sea->ground(planOf(placed.position))->point.y);
        REQUIRE(
            isNear(placed.forward, {std::sin(any.rotation * 1.570796), std::cos(any.rotation * 1.570796)}));
    }
    CHECK(grid.snap(7, {0, 0}).status == landbake::Status::UnknownBuilding);
    CHECK(grid.snap(sea->buildingTypes()[0].id(), {0, 0}, 4).status == landbake::Status::BadRotation);
}

TEST_CASE("check, place, remove and places agree with brute force") {
    for (unsigned seed = 0; seed < seaCount(2); ++seed) {
        const Sea sea = hillyIsland(int(seed));
        PlainSite plain{*sea, *sea->buildGridAt({0, 0})};
        Site site = *Site::open(plain.grid);
        Dice dice(seed);
        for (int turn = 0; turn < 500; ++turn) {
            const Building building = anyBuilding(dice, *sea);
            const auto [fit, blocked] = plain.check(building, plain.occupied());
            const landbake::Verdict verdict = *site.place(building);
            std::vector<std::pair<CellKey, Obstacle>> cells;
            for (const auto [cell, obstacle] : verdict.cells) cells.push_back({{cell.x, cell.z}, obstacle});
            REQUIRE((verdict.fit == fit && cells == blocked));
            if (fit == Fit::Allowed) plain.buildings.push_back(building);

            const GridCell cell = anyBuilding(dice, *sea).cell;
            const std::size_t gone = std::erase_if(plain.buildings, [&](Building b) {
                return std::ranges::count(plain.cellsOf(b), CellKey{cell.x, cell.z}) > 0;
            });
            REQUIRE(site.isOccupied(cell) == (gone > 0));
            REQUIRE(bool(site.remove(cell)) == (gone > 0));
            REQUIRE(std::ranges::equal(site.buildings(), plain.buildings));
        }
        Site restored = *Site::open(plain.grid, plain.buildings);
        for (const landbake::BuildingType type : sea->buildingTypes()) {
            checkPlaces(site, plain, type, 0);
            checkPlaces(restored, plain, type, 3);
        }
    }
}

TEST_CASE("walks and cuts agree with brute force, as buildings come") {
    const Sea sea = hillyIsland(1);
    PlainSite plain{*sea, *sea->buildGridAt({0, 0})};
    Site site = *Site::open(plain.grid);
    Dice dice(2);
    std::map<std::pair<bool, bool>, int> outcomes;
    for (int turn = 0; turn < 60; ++turn) {
        const GridCell from = anyBuilding(dice, *sea, 22).cell;
        const GridCell to = anyBuilding(dice, *sea, 22).cell;
        const Vec2 start = planOf(plain.grid.facts(from).center);
        const Vec2 goal = planOf(plain.grid.facts(to).center);
        const int maxSlope = dice.count(14, 30);
        const double shortest = plain.distance(from, to, maxSlope);
        const auto walk = site.walk(start, goal, maxSlope);
        REQUIRE(bool(walk) == (shortest < HUGE_VAL));
        Building building = anyBuilding(dice, *sea, 22);
        if (walk) {
            REQUIRE(walk->length == doctest::Approx(shortest).epsilon(1e-4));
            REQUIRE((planOf(walk->points.front()) == start && planOf(walk->points.back()) == goal));
            building.cell = *plain.grid.cellAt(planOf(walk->points[dice.below(walk->points.size())]));
        }
        plain.buildings.push_back(building);
        const bool cuts = walk && plain.distance(from, to, maxSlope) == HUGE_VAL;
        REQUIRE(*site.cuts(building, start, goal, maxSlope) == cuts);
        ++outcomes[{bool(walk), cuts}];
        if (site.place(building)->fit != Fit::Allowed) plain.buildings.pop_back();
    }
    CHECK(outcomes.size() == 3);
}

TEST_CASE("saved buildings that overlap, lie off the grid or have no type are orphans, and the rest stand") {
    const Sea sea = hillyIsland(0);
    const std::uint32_t hut = sea->buildingType("hut")->id();
    CHECK(hut == 0xF28D7AF6);
    const landbake::BuildGrid grid = *sea->buildGridAt({0, 0});
    GridCell plot;
    Site::open(grid).value.places(hut)->forEach([&](GridCell cell) { plot = cell; });
    const std::vector<Building> save = {
        {7, plot}, {hut, {-999'999'999, 999'999'999}}, {hut, plot}, {hut, plot, 1}};
    Site site = *Site::open(grid, save);
    CHECK(std::ranges::equal(site.orphans(), std::vector{save[0], save[1], save[3]}));
    CHECK(*site.remove(plot) == save[2]);
    CHECK((site.buildings().empty() && !site.isOccupied(plot) && site.orphans().size() == 3));
    CHECK(site.check({hut, {INT32_MIN, INT32_MAX}}).status == landbake::Status::BadPoint);
}

}  // namespace baker::test
