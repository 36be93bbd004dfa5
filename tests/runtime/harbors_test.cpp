#include <map>

#include "support/brute_force.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

using landbake::Status;

/// The dock is at (x, 18), facing -z.
std::string city(const std::string& id, double x, const std::string& more = "") {
    return islandText("isle_" + id, "Big", rectangle(x - 50, 0, x + 50, 100),
                      R"("cityId": ")" + id + R"(", "anchors": [{"edge": 0, "type": "Dock"}])" + more);
}

using CellCosts = std::map<Point, double>;

CellCosts openCells(landbake::PatrolGrid grid) {
    CellCosts cells;
    for (std::size_t j = 0; j < grid.rows(); ++j) {
        for (std::size_t i = 0; i < grid.columns(); ++i) {
            if (grid.isOpen(i, j))
                cells[toGrid(grid.origin() + Vec2{double(i), double(j)} * grid.cellSize())] = INFINITY;
        }
    }
    return cells;
}

bool isStep(const CellCosts& cells, const BruteForce& truth, Point a, Point b) {
    return a != b && std::abs(a.x - b.x) <= 8000 && std::abs(a.z - b.z) <= 8000 &&
           cells.contains({a.x, b.z}) && cells.contains({b.x, a.z}) &&
           !truth.firstLand(toMetres(a), toMetres(b));
}

/// Relaxes every step until none helps.
void spreadFrom(Point start, CellCosts& cells, const BruteForce& truth) {
    cells[start] = 0;
    for (std::vector<Point> pending{start}; !pending.empty(); pending.erase(pending.begin())) {
        const Point at = pending.front();
        for (auto& [next, cost] : cells) {
            if (!isStep(cells, truth, at, next) || cells[at] + length(offset(at, next)) > cost - 1e-9)
                continue;
            cost = cells[at] + length(offset(at, next));
            pending.push_back(next);
        }
    }
}

}  // namespace

TEST_CASE("harbours are found by city, by range and by safe zone") {
    const Sea sea(mapText(city("Far", 1000) + "," + city("Cádiz", 0, R"(, "safeZoneRadius": 150)") + "," +
                          city("Next", 200)));
    CHECK(sea->harbor("cáDIZ")->index() == 1);
    CHECK(sea->harbor("CÁDIZ").status == Status::UnknownCity);
    CHECK(sea->harbor("").status == Status::UnknownCity);
    landbake::Scratch scratch;
    const auto near = [&](Vec2 point, double range) {
        std::string cities;
        for (const landbake::Harbor harbor : *sea->harborsNear(scratch, point, range))
            cities += std::string(harbor.cityId()) + " ";
        return cities;
    };
    CHECK(near({150, 18}, 1e300) == "Next Cádiz Far ");
    CHECK(near({150, 18}, 150) == "Next Cádiz ");
    CHECK(near({100, 18}, 100) == "Cádiz Next ");
    CHECK(near({100, 18}, 99.999).empty());
    CHECK(sea->harborsNear(scratch, {}, -1).status == Status::BadAmount);
    CHECK(sea->safeZone({130, 18})->cityId() == "Next");
    CHECK(sea->safeZone({110, 18})->cityId() == "Cádiz");
    CHECK(sea->safeZone({1000, -62})->cityId() == "Far");
    CHECK(sea->safeZone({1000, -62.001}).status == Status::None);
    CHECK(sea->route(scratch, *sea->harbor("far"), *sea->harbor("next"))->points.back() == Vec2{200, -14});
}

TEST_CASE("a harbour with no water has no cell, no path and no route") {
    const Sea sea(mapText(city("dry", 0, R"(, "patrol": {"radius": 20})")));
    const landbake::Harbor harbor = sea->harbors()[0];
    landbake::Random random;
    landbake::Scratch scratch;
    CHECK(sea->patrolPoint(random, harbor).status == Status::None);
    CHECK_FALSE(*sea->inPatrol(harbor, {0, 0}));
    CHECK(sea->patrolPath(scratch, harbor, {0, 0}, {0, 0}).status == Status::None);
    CHECK(sea->route(scratch, Vec2{0, -99}, harbor).status == Status::NoSpawnPoint);
}

TEST_CASE("a harbour from a failed look-up or from another world is an unknown city") {
    const Sea sea(mapText(city("a", 0)));
    const Sea other(mapText(city("a", 0) + "," + city("b", 900)));
    landbake::Random random;
    landbake::Scratch scratch;
    for (const landbake::Harbor harbor : {*sea->harbor("typo"), other->harbors()[1]}) {
        CHECK(sea->route(scratch, {0, -99}, harbor).status == Status::UnknownCity);
        CHECK(sea->patrolPoint(random, harbor).status == Status::UnknownCity);
        CHECK(sea->inPatrol(harbor, {0, -14}).status == Status::UnknownCity);
        CHECK(sea->patrolPath(scratch, harbor, {0, -14}, {0, -14}).status == Status::UnknownCity);
    }
}

TEST_CASE("patrol queries agree with brute force") {
    for (unsigned seed = 0; seed < seaCount(6); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        // With no margin, these spits run between open cells.
        std::string islands = city("c", 0,
                                   seed % 2 == 0 ? R"(, "patrol": {"radius": 90, "margin": 0})"
                                                 : R"(, "patrol": {"radius": 90, "margin": 4})");
        for (int i = 0; i < 4; ++i) {
            const Vec2 at{double(dice.count(-60, 60)), double(dice.count(-60, -25))};
            islands +=
                "," + islandText("spit" + std::to_string(i), "Reef",
                                 textOf({at, at + Vec2{1, 0}, at + Vec2{double(dice.count(-40, 40)), 20}}));
        }
        const Sea sea(mapText(islands));
        const BruteForce truth(sea.built().map);
        const landbake::Harbor harbor = sea->harbors()[0];
        CellCosts cells = openCells(harbor.patrol());

        landbake::Random random{seed};
        std::map<Point, int> draws;
        for (std::size_t i = 0; i < 30 * cells.size(); ++i)
            ++draws[toGrid(*sea->patrolPoint(random, harbor))];
        CHECK(draws.size() == cells.size());
        for (const auto& [cell, count] : draws) REQUIRE((cells.contains(cell) && count < 70));
        for (int i = 0; i < 2000; ++i) {
            const Vec2 centre{8.0 * dice.count(-13, 13), 18 + 8.0 * dice.count(-13, 13)};
            const Vec2 within{std::array{-4.0, 0.0, 3.999}[dice.below(3)],
                              std::array{-4.0, 0.0, 3.999}[dice.below(3)]};
            REQUIRE(*sea->inPatrol(harbor, centre + within) == cells.contains(toGrid(centre)));
        }

        const Vec2 start = *sea->patrolPoint(random, harbor);
        spreadFrom(toGrid(start), cells, truth);
        landbake::Scratch scratch;
        for (const auto& [goal, cost] : cells) {
            const std::span<const Vec2> path =
                *sea->patrolPath(scratch, harbor, start + Vec2{3, -3}, toMetres(goal));
            REQUIRE(lengthOf({path.begin(), path.end()}) == doctest::Approx(cost));
            REQUIRE(std::pair(path.front(), path.back()) == std::pair(start, toMetres(goal)));
            for (std::size_t i = 1; i < path.size(); ++i)
                REQUIRE(isStep(cells, truth, toGrid(path[i - 1]), toGrid(path[i])));
        }
        CHECK(sea->patrolPath(scratch, harbor, start, {0, -500}).status == Status::None);
    }
}

}  // namespace baker::test
