#include "source/reader/read_buildings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/reader/catalogue.hpp"

namespace baker {
namespace {

std::uint32_t buildingIdOf(const std::string& name) { return std::max(hashOfName(lowerCase(name)), 1U); }

}  // namespace

std::vector<MapBuildingType> readBuildings(const Field& buildings, Diagnostics& diagnostics) {
    const std::vector<CatalogueEntry> entries =
        readCatalogue(buildings, "building", limit::buildings, diagnostics);
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &CatalogueEntry::name);
    std::vector<MapBuildingType> kinds;
    for (const auto& [name, given] : entries) {
        if (!given.isSound()) continue;
        if (const auto twin = std::ranges::find(kinds, buildingIdOf(name), &MapBuildingType::id);
            twin != kinds.end()) {
            diagnostics.push_back(
                {code::schema,
                 {given.pointer(), true},
                 fmt::format(R"("{}" and "{}" happen to have the same hash, which saves go by)",
                             shortened(name), shortened(twin->name)),
                 "rename the newer of the two"});
        }
        const Json values = given.over(defaultsOf(definition("building")));
        const std::optional<std::string> needed =
            knownName(given["needs"], names, shortened(name) + " needs", "add that to settings.buildingTypes",
                      diagnostics);
        if (given["within"].isGiven() && !given["needs"].isGiven())
            diagnostics.push_back({code::noEffect,
                                   {given["within"].pointer(), true},
                                   shortened(name) + " needs no building, so within does nothing",
                                   R"(add "needs", or remove it)"});
        const Json& footprint = *given["footprint"];
        kinds.push_back({.name = name,
                         .id = buildingIdOf(name),
                         .width = footprint[0],
                         .depth = footprint[1],
                         .maxSlope = values["maxSlope"],
                         .needs = needed ? buildingIdOf(*needed) : 0,
                         .within = needed ? values["within"].get<double>() : 0});
    }
    return kinds;
}

}  // namespace baker
