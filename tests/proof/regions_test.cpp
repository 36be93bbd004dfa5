#include "support/canal.hpp"
#include "support/sandbox.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

std::string reefAt(const std::string& id, double x, double z = 500, double length = 100) {
    return islandText(id, "Reef", rectangle(x, z, x + length, z + 100));
}

/// A reef in each of the cells 0 to 5 along x.
std::string reefRow() {
    std::string islands = reefAt("r0", 400);
    for (int i = 1; i < 6; ++i) islands += "," + reefAt("r" + std::to_string(i), 400 + 1000 * i);
    return islands;
}

std::string namedRegions(const std::vector<std::pair<std::string, std::string>>& regions) {
    std::vector<std::string> entries;
    entries.reserve(regions.size());
    for (const auto& [id, polygon] : regions)
        entries.push_back(fmt::format(R"({{"id": "{}", "polygon": {}}})", id, polygon));
    return fmt::format(R"("regions": [{}])", fmt::join(entries, ","));
}

std::string idsOf(const Sea& sea, std::span<const std::uint32_t> regions, const std::string& sign = "") {
    std::string ids;
    for (const std::uint32_t index : regions) ids.append(sign).append(sea->regions()[index].id()).append(" ");
    return ids;
}

/// Does at once what the planner says.
struct Loader {
    /// What it loaded and dropped.
    std::string goTo(Vec2 position, std::optional<std::uint32_t> hops = {}) {
        const landbake::StreamingPlan plan = *sea->plan(scratch, position, loaded, hops);
        std::erase_if(loaded, [&](std::uint32_t index) { return std::ranges::count(plan.drop, index) > 0; });
        loaded.insert(loaded.end(), plan.load.begin(), plan.load.end());
        return idsOf(sea, plan.load, "+") + idsOf(sea, plan.drop, "-");
    }
    bool isLoaded(Vec2 position) { return *sea->isLoaded(scratch, position, loaded); }

    const Sea& sea;
    landbake::Scratch scratch;
    std::vector<std::uint32_t> loaded;
};

}  // namespace

TEST_CASE("a grid stores the cells that hold something") {
    const Sea sea(featureMap(reefAt("a", -300, -300) + "," + reefAt("b", 400) + "," + reefAt("c", 9000), {}));
    REQUIRE(sea->regions().size() == 3);
    CHECK(sea->regionOf(sea->islands()[0])->id() == "cell_-1_-1");
    CHECK(idsOf(sea, sea->regionAt({1, 1})->neighbors()) == "cell_-1_-1 ");
    CHECK(sea->regionAt({9000, 1})->neighbors().empty());
    CHECK(sea->regionAt({5000, 1}).status == landbake::Status::None);
    CHECK(sea->regions()[0].bytes() > 1000);
}

TEST_CASE("named regions are neighbours by a border, a corner or a portal") {
    const Sea sea(featureMap(reefAt("a", 400),
                             {spot("door", "portal", 100, R"("to": "end")"), spot("end", "spawn", 5500)}, "",
                             namedRegions({{"home", rectangle(0, -100, 1000, 1000)},
                                           {"border", rectangle(-500, 200, 0, 400)},
                                           {"corner", rectangle(1000, 1000, 2000, 2000)},
                                           {"apart", rectangle(1010, 0, 2000, 900)},
                                           {"far", rectangle(5000, -100, 6000, 100)}})));
    CHECK(idsOf(sea, sea->regions()[0].neighbors()) == "border corner far ");
    CHECK(sea->regions()[3].neighbors().empty());
    CHECK(sea->regionAt({4900, 0})->id() == "far");
    CHECK(codesOf(build(featureMap(reefAt("a", 400), {}, "",
                                   namedRegions({{"home", rectangle(0, 0, 50, 50)}})))) == "outside-regions");
}

TEST_CASE("the planner loads the nearest first, and does not thrash on a border") {
    const Sea sea(featureMap(reefRow(), {}));
    Loader loader{sea};
    CHECK_FALSE(loader.isLoaded({1900, 100}));
    CHECK(loader.goTo({1900, 100}) == "+cell_1_0 +cell_2_0 +cell_0_0 ");
    CHECK(loader.isLoaded({2900, 100}));
    CHECK_FALSE(loader.isLoaded({3100, 100}));
    CHECK(loader.goTo({2010, 100}) == "+cell_3_0 ");
    for (const double x : {1960, 2040, 1990, 2010}) CHECK(loader.goTo({x, 100}) == "");
    CHECK(loader.goTo({2100, 100}) == "-cell_0_0 ");
    CHECK(loader.goTo({2500, 100}, 0) == "-cell_1_0 -cell_3_0 ");
    CHECK(loader.goTo({2500, 1500}) == "+cell_1_0 +cell_3_0 ");
    CHECK(loader.goTo({2500, 9000}) == "-cell_1_0 -cell_2_0 -cell_3_0 ");
    CHECK(loader.isLoaded({2500, 9000}));
}

TEST_CASE("a long island is loaded wherever it reaches") {
    const std::string spit = reefAt("spit", 100, 500, 8800);
    const Sea grid(featureMap(spit, {}));
    CHECK(Loader{grid}.goTo({200, 100}, 0) == "+cell_4_0 ");
    const Sea named(featureMap(
        spit, {}, "",
        namedRegions({{"tip", rectangle(0, 0, 1000, 1000)}, {"rest", rectangle(1000, 0, 9000, 1000)}})));
    CHECK_FALSE(Loader{named}.isLoaded({200, 100}));
    CHECK(Loader{named}.goTo({200, 100}, 0) == "+rest ");
}

TEST_CASE("a portal's target is loaded on approach") {
    const Sea sea(
        featureMap(reefRow(), {spot("door", "portal", 100, R"("to": "end")"), spot("end", "spawn", 5500),
                               spot("ferry", "portal", 900, R"("to": "quay", "map": "other")")}));
    Loader loader{sea};
    CHECK(loader.goTo({500, 100}, 0) == "+cell_0_0 ");
    CHECK(loader.goTo({250, 100}, 0) == "+cell_5_0 ");
    CHECK(sea->plan(loader.scratch, {250, 100}, {})->portals.empty());
    CHECK(sea->plan(loader.scratch, {800, 100}, {})->portals.size() == 1);
}

TEST_CASE("the budget warns of the most that a voyage can hold, and names the regions") {
    const Sea sea(featureMap(reefRow(), {}));
    const auto withBudget = [&](double regions) {
        const double megabytes = regions * double(sea->regions()[0].bytes()) / 1e6;
        return build(featureMap(reefRow(), {}, fmt::format(R"("streaming": {{"budget": {}}})", megabytes)));
    };
    CHECK(codesOf(withBudget(4.1)) == "");
    const Build over = withBudget(3.9);
    REQUIRE(codesOf(over) == "over-budget");
    CHECK(has(over.diagnostics[0].message, "cell_2_0 ("));
}

TEST_CASE("export writes a file for each region that holds something") {
    const Sandbox box;
    box.write("sea.json", featureMap(reefAt("a", 400), {spot("gold", "pickup", 1500)}, "",
                                     namedRegions({{"west", rectangle(0, -100, 1000, 1000)},
                                                   {"east", rectangle(1000, -100, 2000, 1000)},
                                                   {"void", rectangle(2000, -100, 3000, 1000)}})));
    REQUIRE(box.run("landbake export sea.json --engine godot --split region -o out").status == 0);
    const std::string files = box.run("cd out; find . -name '*.glb' | sort").out;
    CHECK(files == "./sea/east.glb\n./sea/west.glb\n");
    CHECK(has(box.read("out/sea/east.glb"), R"("gold")"));
    CHECK_FALSE(has(box.read("out/sea/west.glb"), R"("gold")"));
}

TEST_CASE("a ship is never held for good at water that lies between named regions") {
    for (const double gap : {3, 600}) {
        const Sea sea(featureMap(reefAt("a", 400) + "," + reefAt("b", 2400), {}, "",
                                 namedRegions({{"west", rectangle(0, 0, 1000, 1000)},
                                               {"east", rectangle(1000 + gap, 0, 3000, 1000)}})));
        Loader loader{sea};
        for (int x = 500; x < 2500; x += 7) {
            loader.goTo({double(x), 100});
            REQUIRE(loader.isLoaded({x + 7.0, 100}));
        }
        CHECK(idsOf(sea, loader.loaded) == "east ");
    }
}

TEST_CASE("an island is loaded wherever a free anchor of it stands") {
    const std::string island =
        islandText("a", "Reef", rectangle(400, 400, 500, 500),
                   R"("anchors": [{"at": [5500, 500], "on": "water", "type": "Lighthouse"}])");
    const std::string named =
        namedRegions({{"west", rectangle(0, 0, 1000, 1000)}, {"east", rectangle(5000, 0, 6000, 1000)}});
    const Sea cells(mapText(island));
    CHECK(Loader{cells}.goTo({5400, 500}) == "+cell_0_0 ");
    const Sea regions(fmt::format(R"({{"islands": [{}], {}}})", island, named));
    CHECK(Loader{regions}.goTo({5400, 500}) == "+west ");
}

TEST_CASE("regions that meet at a point are all neighbours, each once") {
    std::vector<std::pair<std::string, std::string>> slices = {{"apart", rectangle(900, 900, 990, 990)}};
    const auto rim = [](int i) { return Vec2{std::cos(i * 0.15), std::sin(i * 0.15)} * 1000; };
    for (int i = 0; i < 40; ++i)
        slices.emplace_back("r" + std::to_string(i), textOf({{0, 0}, rim(i), rim(i + 1)}));
    const Sea sea(fmt::format(R"({{"islands": [], {}}})", namedRegions(slices)));
    for (const landbake::Region region : sea->regions())
        CHECK(region.neighbors().size() == (region.id() == "apart" ? 0 : 39));
}

}  // namespace baker::test
