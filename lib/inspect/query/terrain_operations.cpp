#include "inspect/query/terrain_operations.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {
namespace {

using landbake::Building;
using landbake::Obstacle;

std::string_view nameOf(Obstacle obstacle) {
    constexpr std::array<std::string_view, 5> names = {"off-island", "anchor", "formation", "too-steep",
                                                       "occupied"};
    return names.at(static_cast<std::size_t>(std::countr_zero(static_cast<std::uint32_t>(obstacle))));
}

std::string textIn(const OrderedJson& text) { return printable(text.get<std::string>()); }

/// "[1, 2.5, -3]".
std::string numbersIn(const OrderedJson& array) {
    std::vector<double> numbers;
    for (const OrderedJson& number : array)
        numbers.push_back(std::round(number.get<double>() * 1000) / 1000 + 0.0);
    return fmt::format("[{}]", fmt::join(numbers, ", "));
}

std::string_view nameOfType(const landbake::World& world, std::uint32_t id) {
    for (const landbake::BuildingType type : world.buildingTypes()) {
        if (type.id() == id) return type.name();
    }
    return {};
}

OrderedJson buildingToJson(const landbake::World& world, Building building) {
    return {{"type", nameOfType(world, building.type)},
            {"cell", toJson(building.cell)},
            {"rotation", building.rotation}};
}

/// With the orphans, so that a list which is passed from question to question loses none.
OrderedJson buildingsOf(const Question& q, const landbake::Site& site) {
    OrderedJson list = OrderedJson::array();
    for (const Building building : site.buildings()) list.push_back(buildingToJson(q.world, building));
    for (const Building building : site.orphans()) list.push_back(buildingToJson(q.world, building));
    return list;
}

landbake::Site siteOf(const Question& q) {
    return *Question::checked(landbake::Site::open(q.buildGrid("island"), q.buildings()));
}

landbake::Placement snapped(const Question& q) {
    const landbake::BuildGrid grid = q.buildGrid("island");
    const std::uint32_t type = q.buildingType("type").id();
    return *Question::checked(grid.snap(type, q.point("point"), q.rotation()));
}

OrderedJson groundAnswer(const landbake::Result<landbake::Ground>& found) {
    if (!Question::checked(found)) return {{"ground", nullptr}};
    return {{"ground",
             {{"point", toJson(found->point)},
              {"normal", toJson(found->normal)},
              {"material", found->material},
              {"island", found->island.id()}}}};
}

OrderedJson askGround(const Question& q) { return groundAnswer(q.world.ground(q.point("point"))); }

OrderedJson askPick(const Question& q) {
    const Vec3 from = q.triple("from");
    return groundAnswer(q.world.pick(from, q.triple("to")));
}

std::string sayGround(const OrderedJson& answer) {
    const OrderedJson& ground = answer["ground"];
    if (ground.is_null())
        return "no ground: only an island with terrain, a buildGrid or a natural coast has any";
    return fmt::format("{} of {} at {}, facing {}", textIn(ground["material"]), textIn(ground["island"]),
                       numbersIn(ground["point"]), numbersIn(ground["normal"]));
}

OrderedJson askDepth(const Question& q) {
    const landbake::Result<double> depth = Question::checked(q.world.depth(q.point("point")));
    return {{"depth", depth ? OrderedJson(*depth) : OrderedJson()}};
}

std::string sayDepth(const OrderedJson& answer) {
    if (answer["depth"].is_null()) return "no seabed: only a map with a natural coast has one";
    return answer["depth"] == 0 ? "no water" : metres(answer["depth"]) + " deep";
}

OrderedJson askCell(const Question& q) {
    const landbake::BuildGrid grid = q.buildGrid("island");
    const landbake::GridCell cell = *grid.cellAt(q.point("point"));
    const auto [center, slope, obstacle] = grid.facts(cell);
    const bool isFree = obstacle == Obstacle::None;
    return {{"cell", toJson(cell)},
            {"center", toJson(center)},
            {"slope", isFree ? OrderedJson(slope) : OrderedJson()},
            {"obstacle", isFree ? OrderedJson() : OrderedJson(nameOf(obstacle))}};
}

std::string sayCell(const OrderedJson& answer) {
    return fmt::format("cell {}, centred on {}: {}", numbersIn(answer["cell"]), numbersIn(answer["center"]),
                       answer["slope"].is_null() ? "blocked (" + textIn(answer["obstacle"]) + ")"
                                                 : fmt::format("a slope of {}°", answer["slope"].get<int>()));
}

OrderedJson placementAnswer(const Question& q, const landbake::Placement& placement) {
    return {{"building", buildingToJson(q.world, placement.building)},
            {"position", toJson(placement.position)},
            {"forward", toJson(placement.forward)}};
}

OrderedJson askSnap(const Question& q) { return placementAnswer(q, snapped(q)); }

std::string saySnap(const OrderedJson& answer) {
    return fmt::format("{} at {}, from cell {}", textIn(answer["building"]["type"]),
                       numbersIn(answer["position"]), numbersIn(answer["building"]["cell"]));
}

OrderedJson verdictAnswer(const Question& q, const landbake::Placement& placement,
                          const landbake::Verdict& verdict) {
    constexpr std::array<std::string_view, 3> fits = {"allowed", "needs-building", "blocked"};
    OrderedJson answer = placementAnswer(q, placement);
    answer["fit"] = fits.at(static_cast<std::size_t>(verdict.fit));
    answer["needs"] = verdict.fit == landbake::Fit::NeedsBuilding
                          ? OrderedJson(nameOfType(q.world, q.buildingType("type").needs()))
                          : OrderedJson();
    answer["blocked"] = OrderedJson::array();
    for (const auto [cell, obstacle] : verdict.cells)
        answer["blocked"].push_back({{"cell", toJson(cell)}, {"obstacle", nameOf(obstacle)}});
    return answer;
}

OrderedJson askCheck(const Question& q) {
    const landbake::Placement placement = snapped(q);
    return verdictAnswer(q, placement, *Question::checked(siteOf(q).check(placement.building)));
}

OrderedJson askPlace(const Question& q) {
    const landbake::Placement placement = snapped(q);
    landbake::Site site = siteOf(q);
    OrderedJson answer = verdictAnswer(q, placement, *Question::checked(site.place(placement.building)));
    answer["buildings"] = buildingsOf(q, site);
    return answer;
}

std::string sayVerdict(const OrderedJson& answer) {
    std::string text = saySnap(answer) + ": " +
                       (answer["needs"].is_null() ? textIn(answer["fit"])
                                                  : "it needs a " + textIn(answer["needs"]) + " nearer");
    for (const OrderedJson& blocked : answer["blocked"])
        text += fmt::format("\n  {} {}", numbersIn(blocked["cell"]), textIn(blocked["obstacle"]));
    return text;
}

OrderedJson askRemove(const Question& q) {
    landbake::Site site = siteOf(q);
    const landbake::Result<Building> removed = site.remove(*site.grid().cellAt(q.point("point")));
    return {{"removed", removed ? buildingToJson(q.world, *removed) : OrderedJson()},
            {"buildings", buildingsOf(q, site)}};
}

std::string sayRemove(const OrderedJson& answer) {
    return answer["removed"].is_null() ? "no building there"
                                       : "removed a " + textIn(answer["removed"]["type"]);
}

OrderedJson askPlaces(const Question& q) {
    landbake::Site site = siteOf(q);
    const std::uint32_t type = q.buildingType("type").id();
    const landbake::CellSet places = *Question::checked(site.places(type, q.rotation()));
    OrderedJson runs = OrderedJson::array();
    places.forEach([&](landbake::GridCell cell) {
        if (places.has({cell.x - 1, cell.z})) return;
        int count = 1;
        while (places.has({cell.x + count, cell.z})) ++count;
        runs.push_back({cell.x, cell.z, count});
    });
    return {{"count", places.size()}, {"runs", runs}};
}

std::string sayPlaces(const OrderedJson& answer) {
    const OrderedJson& runs = answer["runs"];
    return counted(answer["count"], "place") +
           (runs.empty() ? "" : ", the first from cell " + numbersIn({runs[0][0], runs[0][1]}));
}

OrderedJson askWalk(const Question& q) {
    landbake::Site site = siteOf(q);
    const Vec2 from = q.point("from");
    const Vec2 to = q.point("to");
    const landbake::Result<landbake::Walk> walk =
        Question::checked(site.walk(from, to, q.amount("maxSlope")));
    if (!walk) return {{"points", nullptr}, {"length", nullptr}};
    OrderedJson points = OrderedJson::array();
    for (const Vec3 point : walk->points) points.push_back(toJson(point));
    return {{"points", points}, {"length", walk->length}};
}

std::string sayWalk(const OrderedJson& answer) {
    if (answer["points"].is_null()) return "no way: an end is blocked or too steep, or nothing joins them";
    std::string text =
        fmt::format("{}, through {}", metres(answer["length"]), counted(answer["points"].size(), "cell"));
    for (const OrderedJson& point : answer["points"]) text += "\n  " + numbersIn(point);
    return text;
}

OrderedJson askCuts(const Question& q) {
    const Building building = snapped(q).building;
    const Vec2 from = q.point("from");
    const Vec2 to = q.point("to");
    const double maxSlope = q.amount("maxSlope");
    return {{"cuts", *Question::checked(siteOf(q).cuts(building, from, to, maxSlope))}};
}

std::string sayCuts(const OrderedJson& answer) {
    return answer["cuts"] ? "it would cut the way" : "it would cut no way";
}

}  // namespace

std::vector<Operation> terrainOperations() {
    return {
        {"ground", {"point"}, askGround, sayGround},
        {"pick", {"from", "to"}, askPick, sayGround},
        {"depth", {"point"}, askDepth, sayDepth},
        {"cell", {"island", "point"}, askCell, sayCell},
        {"snap", {"island", "type", "point", "rotation"}, askSnap, saySnap},
        {"check", {"island", "type", "point", "rotation", "buildings"}, askCheck, sayVerdict},
        {"place", {"island", "type", "point", "rotation", "buildings"}, askPlace, sayVerdict},
        {"remove", {"island", "point", "buildings"}, askRemove, sayRemove},
        {"places", {"island", "type", "rotation", "buildings"}, askPlaces, sayPlaces},
        {"walk", {"island", "from", "to", "maxSlope", "buildings"}, askWalk, sayWalk},
        {"cuts",
         {"island", "type", "point", "from", "to", "maxSlope", "rotation", "buildings"},
         askCuts,
         sayCuts},
    };
}

}  // namespace baker
