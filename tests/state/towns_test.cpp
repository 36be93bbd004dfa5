#include "support/towns.hpp"
#include "state/play.hpp"

namespace baker::test {
namespace {

using Buildings = std::vector<landbake::Building>;

/// A game on one version of the town's map.
struct Settlement {
    Settlement(const TownMap& map, const landbake::Saved& saved)
        : sea(map.text()), game(*landbake::Game::open(saved)) {
        REQUIRE(game.addMap("sea", *sea) == Status::Ok);
    }

    /// Opens the site and saves it again, as a game does. Gives what stands.
    Buildings reopen(const std::string& island) {
        const auto& towns = game.saved().maps.at("sea").buildings;
        const auto site = landbake::Site::open(*sea->terrains()[0].buildGrid(),
                                               towns.contains(island) ? towns.at(island) : Buildings());
        REQUIRE(site);
        CHECK(game.setBuildings("sea", island, site->buildings()) == Status::Ok);
        return {site->buildings().begin(), site->buildings().end()};
    }
    landbake::Saved save() const { return *landbake::saveFromJson(*landbake::saveToJson(game.saved())); }

    Sea sea;
    landbake::Game game;
};

/// A house in the west, one in the east, and a well.
landbake::Saved savedTown() {
    Settlement first({}, {});
    const std::uint32_t house = first.sea->buildingType("House")->id();
    const Buildings town = {
        {house, {50, 75}}, {house, {110, 75}}, {first.sea->buildingType("Well")->id(), {112, 75}}};
    first.game.setBuildings("sea", "a", town);
    return first.save();
}

}  // namespace

TEST_CASE("buildings that lost their ground or their type are orphans, and stand again when it is back") {
    const landbake::Saved saved = savedTown();
    const Buildings town = saved.maps.at("sea").buildings.at("a");
    const std::vector<std::pair<TownMap, Buildings>> cases = {
        {{}, {}},
        {{.west = 1000}, town},
        {{.west = 60}, town},
        {{.west = 1}, {}},
        {{.west = 150, .width = 150}, {town[0]}},
        {{.id = "b"}, town},
        {{.grid = R"({"cellSize": 1.5})"}, town},
        {{.terrain = stackInTown}, {town[0]}},
        {{.types = R"("House": {"footprint": [2, 2]})"}, {town[2]}},
        {{.types = R"("Inn": {"footprint": [2, 2]})"}, town},
        {{.types = R"("House": {"footprint": [3, 3]}, "Well": {"footprint": [1, 1]})"}, {town[2]}}};
    for (const auto& [map, orphans] : cases) {
        const std::string text = map.text();
        INFO(text);
        Settlement rebaked(map, saved);
        CHECK(rebaked.reopen(map.id).size() == town.size() - orphans.size());
        CHECK(*rebaked.game.orphanedBuildings("sea", "a") == orphans);
        CHECK(rebaked.game.orphans()->size() == (orphans.empty() ? 0 : 1));

        Settlement again(map, rebaked.save());
        CHECK(*again.game.orphanedBuildings("sea", "a") == orphans);
        Settlement restored({}, again.save());
        CHECK(std::ranges::is_permutation(restored.reopen("a"), town));
        CHECK(restored.game.orphans()->empty());

        CHECK(again.game.removeOrphanedBuildings("sea", "a") == Status::Ok);
        CHECK(again.game.orphans()->empty());
        CHECK(Settlement({}, again.save()).reopen("a").size() == town.size() - orphans.size());
    }
}

TEST_CASE("an orphan does not come back onto a building that has taken its place") {
    const Buildings town = savedTown().maps.at("sea").buildings.at("a");
    Settlement wellsOnly({.types = R"("Well": {"footprint": [1, 1]})"}, savedTown());
    const Buildings wells = {town[2], {town[2].type, town[0].cell}};
    wellsOnly.game.setBuildings("sea", "a", wells);
    Settlement restored({}, wellsOnly.save());
    CHECK(restored.reopen("a") == Buildings{wells[0], wells[1], town[1]});
    CHECK(*restored.game.orphanedBuildings("sea", "a") == Buildings{town[0]});
}

TEST_CASE("a town of version 1 opens whole, and from then on knows its cell size") {
    landbake::Saved saved = savedTown();
    saved.maps["sea"].grids.clear();
    REQUIRE(has(*landbake::saveToJson(saved), R"("landbakeSave": 1)"));
    Settlement loaded({.grid = R"({"cellSize": 1.5})"}, saved);
    CHECK(loaded.game.orphans()->empty());
    CHECK(Settlement({}, loaded.save()).game.orphanedBuildings("sea", "a")->size() == 3);
    CHECK(loaded.reopen("a") == saved.maps["sea"].buildings["a"]);
}

}  // namespace baker::test
