// Routes with a mask whose ends are nearer than their clearance to a barrier, a hazard or the shore.
#include "support/brute_force.hpp"
#include "support/canal.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

constexpr double shipClearance = 5;

std::vector<Vec2> routeAmong(const Sea& sea, Vec2 from, Vec2 to) {
    landbake::Scratch scratch;
    const landbake::Route route = *sea->route(scratch, {{}, true}, from, to);
    return {route.points.begin(), route.points.end()};
}

std::string fence(const std::string& id, const std::string& kind, const std::string& polygon) {
    return fmt::format(R"({{"id": "{}", "kind": "{}", "polygon": {}}})", id, kind, polygon);
}

/// The canal, all but closed at x = 400 by two slanting arms, each of land, a barrier or a hazard. Their tips
/// are `width` apart, and one of them may be round.
struct Narrows {
    Narrows(Dice& dice, double width) : middle{400, dice.between(-44, 44)} {
        const std::size_t landArm = dice.below(4);
        for (const std::size_t arm : {0U, 1U}) {
            const double way = arm == 0 ? 1 : -1;
            const Vec2 tip = middle + Vec2{0, way * width / 2};
            const std::string kind = arm == landArm ? "land" : dice.below(2) == 0 ? "barrier" : "hazard";
            const double radius = kind == "hazard" && dice.below(2) == 0 ? dice.between(3, 20) : 0;
            if (radius > 0) addDisc(tip + Vec2{0, way * radius}, radius);
            const Vec2 near = tip + Vec2{0, way * radius};
            const Vec2 far{400 + dice.between(-40, 40), way * 70};
            const Vec2 half{dice.scale(0.2, radius > 0 ? 2 : 6), 0};
            add(kind, textOf({near - half, near + half, far + half, far - half}));
        }
    }

    void add(const std::string& kind, const std::string& polygon) {
        const std::string id = "n" + std::to_string(all.size());
        all.push_back(islandText(id, "Reef", polygon));
        (kind == "land" ? islands : features)
            .push_back(kind == "land" ? all.back() : fence(id, kind, polygon));
    }
    void addDisc(Vec2 centre, double radius) {
        hasNook |= std::abs(centre.z) + radius > 50 - 2.1 * shipClearance;
        std::vector<Vec2> ring;
        ring.reserve(60);
        for (int i = 0; i < 60; ++i) ring.push_back(centre + directionAt(6.0 * i) * radius);
        all.push_back(islandText("disc" + std::to_string(all.size()), "Reef", textOf(ring)));
        features.push_back(fmt::format(R"({{"id": "d{}", "kind": "hazard", "at": [{}, {}], "radius": {}}})",
                                       all.size(), centre.x, centre.z, radius));
    }

    Sea sea() const { return Sea(featureMap(fmt::to_string(fmt::join(islands, ",")), features)); }
    /// With an island for each feature.
    Map asLand() const {
        return build(mapText(fmt::to_string(fmt::join(all, ",")), R"({"routes": {"clearances": []}})")).map;
    }

    Vec2 middle;
    bool hasNook = std::abs(middle.z) > 20;  ///< The shore may make a second gap, with water behind it.
    std::vector<std::string> islands{islandText("banks", "Reef", rectangle(-100, -150, 1000, 150),
                                                R"("holes": [)" + rectangle(0, -50, 900, 50) + "]")};
    std::vector<std::string> all = islands, features;
};

/// A point at sea within the clearance of something. Half are near the middle of the narrows.
Vec2 huggingPoint(Dice& dice, const Narrows& narrows, const BruteForce& truth) {
    for (;;) {
        const Vec2 wide = dice.below(2) == 0
                              ? narrows.middle + Vec2{dice.between(-16, 16), dice.between(-16, 16)}
                              : Vec2{dice.between(350, 450), dice.between(-50, 50)};
        const Vec2 point = toMetres(toGrid(wide));
        const double gap = truth.shoreDistance(point);
        if (gap > 0.03 && gap < 1.05 * shipClearance) return point;
    }
}

/// Only the leg at an end that lacks the clearance may lack it, and none touches anything.
void checkLegs(const std::vector<Vec2>& route, const BruteForce& truth) {
    for (std::size_t i = 1; i < route.size(); ++i) {
        const bool isAtEnd = i == 1 || i + 1 == route.size();
        CHECK(truth.gap(route[i - 1], route[i]) > (isAtEnd ? 0 : shipClearance - 0.002));
    }
}

}  // namespace

TEST_CASE("a masked route does not pass a slit that its start or its goal is beside") {
    const Sea sea(canal({fence("south", "barrier", rectangle(295, -60, 305, -0.25)),
                         fence("north", "barrier", rectangle(295, 0.25, 305, 60))}));
    for (const Vec2 near : {Vec2{285, 0}, {292, 0}, {294.9, 0}, {294.9, 3}, {293, 49}}) {
        CAPTURE(near);
        CHECK(routeAmong(sea, near, {550, 0}).empty());
        CHECK(routeAmong(sea, {550, 0}, near).empty());
        CHECK(routeAmong(sea, near, {308, 0}).empty());
        CHECK_FALSE(routeAmong(sea, near, {50, 0}).empty());
        CHECK_FALSE(routeAmong(sea, {50, 0}, near).empty());
    }
    CHECK(routeAmong(sea, {300, 9}, {300, 9}).empty());
}

TEST_CASE("a masked route does not leave a nook through a slit, in a barrier or in the land") {
    const std::string door = fence("door", "barrier", rectangle(286, -60, 288, 60));
    const std::string south = rectangle(295, -60, 296, -0.25);
    const std::string north = rectangle(295, 0.25, 296, 60);
    const Sea fenced(canal({door, fence("south", "barrier", south), fence("north", "barrier", north)}));
    CHECK(routeAmong(fenced, {293, 0}, {550, 0}).empty());
    const Sea walled(featureMap(islandText("south", "Reef", south) + "," + islandText("north", "Reef", north),
                                {door, fence("a", "barrier", rectangle(280, -70, 300, -55)),
                                 fence("b", "barrier", rectangle(280, 55, 300, 70))}));
    CHECK(routeAmong(walled, {293, 0}, {550, 0}).empty());
}

TEST_CASE("a masked route leaves a hazard that it starts in by the side toward its goal") {
    const Sea sea(canal({fence("weed", "hazard", rectangle(300, -60, 400, 60))}));
    CHECK(routeAmong(sea, {310, 0}, {800, 0}).size() == 2);
    CHECK(routeAmong(sea, {298, 0}, {800, 0}).empty());
}

TEST_CASE(
    "from beside a barrier, a hazard or the shore, a masked route passes just the gaps that brute force "
    "does") {
    for (unsigned seed = 0; seed < seaCount(24); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const bool isWide = seed % 3 == 0;
        const Narrows narrows(dice, isWide ? dice.between(10.6, 14) : dice.between(0.2, 9.8));
        const Sea sea = narrows.sea();
        const BruteForce truth(narrows.asLand());
        const std::array<Vec2, 2> basins = {{{200, 0}, {600, 0}}};
        const bool isOpen = !routeAmong(sea, basins[0], basins[1]).empty();
        CHECK(std::isfinite(
                  truth.shortestWay(basins[0], basins[1], (isOpen ? 0.98 : 1.04) * shipClearance)) == isOpen);
        for (int i = 0; i < 40; ++i) {
            const Vec2 point = huggingPoint(dice, narrows, truth);
            CAPTURE(point);
            int reached = 0;
            for (const Vec2 basin : basins) {
                const std::vector<Vec2> out = routeAmong(sea, point, basin);
                checkLegs(out, truth);
                checkLegs(routeAmong(sea, basin, point), truth);
                CHECK(out.empty() == routeAmong(sea, basin, point).empty());
                reached += out.empty() ? 0 : 1;
                // The arms are at most 12 m thick, so a point beyond that is on one side of the gap.
                const bool isAcross =
                    std::abs(point.x - 400) > 6 && truth.firstLand(point, {basin.x, point.z});
                if (!isOpen && isAcross && !truth.firstLand(point, {800 - basin.x, point.z}))
                    CHECK(out.empty());
            }
            CHECK(reached <= (isOpen ? 2 : 1));
            if (length(point - narrows.middle) > 14 && !narrows.hasNook) CHECK(reached == (isOpen ? 2 : 1));
        }
    }
}

}  // namespace baker::test
