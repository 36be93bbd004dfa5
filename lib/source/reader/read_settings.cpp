#include "source/reader/read_settings.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/reader/catalogue.hpp"
#include "source/reader/names.hpp"
#include "source/reader/read_buildings.hpp"
#include "source/reader/read_prefabs.hpp"
#include "source/reader/read_ships.hpp"

namespace baker {
namespace {

Profile toProfile(const Json& v) {
    return {v["beachWidth"], v["cliffWidth"], v["beachHeight"], v["topHeight"]};
}

PatrolSettings toPatrol(const Json& v) { return {v["cellSize"], v["margin"], v["radius"]}; }

/// In the square round the grid.
std::size_t cellsOf(const PatrolSettings& patrol) {
    const std::size_t side = 2 * static_cast<std::size_t>(patrol.reach()) + 1;
    return side * side;
}

/// In the order of `Material::Slot`.
constexpr std::array textureKeys = {"texture", "normalTexture", "emissiveTexture"};

/// `values` are those of `given`, over its defaults.
Material toMaterial(const Json& values, const Field& given) {
    Material material{.color = toColor(values["color"]),
                      .roughness = values["roughness"],
                      .tileSize = given["tileSize"].over(values.value("tileSize", 1.0))};
    for (std::size_t slot = 0; slot < textureKeys.size(); ++slot) {
        if (const Field file = given[textureKeys[slot]]; file.isUsable())
            material.textureFiles[slot] = toNamedFile(file);
    }
    if (given["texture"].isUsable() && !given["color"].isGiven()) material.color = {1, 1, 1};
    return material;
}

/// The radius has no default in the schema, since that is the first ship size.
std::optional<double> playerRadiusOf(const Field& given, const std::vector<double>& clearances) {
    if (given.isUsable()) return (*given).get<double>();
    return clearances.empty() ? std::nullopt : std::optional(clearances[0]);
}

std::vector<std::string> readNameList(const Field& list, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < list.size() && list.isSound(); ++i)
        names.push_back(readName(list.element(i), diagnostics));
    return names;
}

void readVeinMaterials(const Field& given, const Json& ore, MapSettings& settings, Diagnostics& diagnostics) {
    settings.veinMaterials = {landMaterial::ore, landMaterial::basalt};
    for (const auto& [name, material] :
         readCatalogue(given, "vein material", limit::veinMaterials, diagnostics)) {
        const auto isTaken = [lower = lowerCase(name)](const auto& other) {
            return lowerCase(other.first) == lower;
        };
        // A map may have a basalt of its own, which volcanoes then use.
        const bool isBasalt = lowerCase(name) == lowerCase(landMaterial::basalt);
        if ((!isBasalt && std::ranges::any_of(settings.materials, isTaken)) ||
            lowerCase(name) == lowerCase(overlayMaterial)) {
            diagnostics.push_back({code::schema,
                                   {material.pointer(), true},
                                   fmt::format("\"{}\" is a built-in material", name),
                                   "rename it; to change how that one looks, use settings.materials"});
            continue;
        }
        settings.materials[name] = toMaterial(material.over(ore), material);
        if (name != landMaterial::basalt) settings.veinMaterials.push_back(name);
    }
}

}  // namespace

SettingsReader::SettingsReader(Field settings, Diagnostics& diagnostics)
    : given_(std::move(settings)),
      values_(given_.over(defaultsOf(definition("settings")))),
      diagnostics_(diagnostics) {
    for (std::size_t size = 0; size < sizeNames.size(); ++size) {
        const std::string name(sizeNames[size]);
        profileIsSound_[size] =
            checkProfile(toProfile(values_["profiles"][name]), given_["profiles"][name], "size " + name);
    }
    const bool patrolIsSound = checkPatrol(toPatrol(values_["patrol"]), given_["patrol"]);
    harborsAreSound_ = patrolIsSound && given_["turrets"].isSound();
    if (!patrolIsSound) values_["patrol"] = defaultsOf(definition("patrol"));
}

MapSettings SettingsReader::shared() const {
    MapSettings settings{.handedness =
                             values_["handedness"] == "left" ? Handedness::Left : Handedness::Right};
    forEachPlainSetting(settings, [&](const char* pointer, auto& setting) {
        values_.at(Json::json_pointer(pointer)).get_to(setting);
    });
    settings.streaming.cellSize = toMetres(toMillimetres(settings.streaming.cellSize));
    // The default would stand in for a faulty list, and bring warnings about ships that the map does not
    // have.
    if (!given_["routes"].isSound()) settings.clearances.clear();
    for (std::size_t size = 0; size < sizeNames.size(); ++size) {
        settings.profiles[size] = toProfile(values_["profiles"][std::string(sizeNames[size])]);
    }
    for (const auto& material : values_["materials"].items())
        settings.materials[material.key()] =
            toMaterial(material.value(), given_["materials"][material.key()]);
    readPrefabs(given_["prefabs"], settings, diagnostics_);
    readVeinMaterials(given_["veinMaterials"], values_["materials"][landMaterial::ore], settings,
                      diagnostics_);
    settings.buildingTypes = readBuildings(given_["buildingTypes"], diagnostics_);
    settings.player.radius = playerRadiusOf(given_["player"]["radius"], settings.clearances);
    settings.player.isRadiusGiven = given_["player"]["radius"].isUsable();
    settings.gameFlags = readNameList(given_["gameFlags"], diagnostics_);
    settings.gameCounters = readNameList(given_["gameCounters"], diagnostics_);
    Json all = values_;
    all["fleet"]["ships"] = readShips(given_["fleet"]["ships"], diagnostics_);
    for (const Json& ship : all["fleet"]["ships"]) settings.ships.push_back(toShipSpec(ship));
    all["player"]["radius"] = settings.player.isRadiusGiven ? *given_["player"]["radius"] : Json();
    if (given_["materials"].isUsable()) all["materials"].update(*given_["materials"], true);
    all["veinMaterials"] = given_["veinMaterials"].over(Json::array());
    all["prefabs"] = Json::array();
    for (const PrefabFile& prefab : settings.prefabs)
        all["prefabs"].push_back(prefab.type + ": " + prefab.path);
    settings.json = all.dump();
    return settings;
}

void SettingsReader::applyTo(MapIsland& island, const Field& entry) {
    island.patrol = toPatrol(entry["patrol"].over(values_["patrol"]));
    island.harborIsSound =
        checkPatrol(island.patrol, entry["patrol"]) && entry["turrets"].isSound() && harborsAreSound_;
    const Json turrets = entry["turrets"].over(values_["turrets"]);
    island.turrets = {turrets["count"], turrets["radius"], turrets["halfAngle"]};
    if (entry["largestShip"].isUsable()) island.largestShip = *entry["largestShip"];
    island.safeZoneRadius = entry["safeZoneRadius"].over(values_["safeZoneRadius"]);

    island.profile = toProfile(entry["profile"].over(values_["profiles"][std::string(nameOf(island.size))]));
    const bool sizeIsSound =
        entry["size"].isUsable() && profileIsSound_.at(static_cast<std::size_t>(island.size));
    const bool hasOwnHeights =
        entry["profile"]["beachHeight"].isGiven() && entry["profile"]["topHeight"].isGiven();
    // Heights that come from a faulty size are stand-ins, so only the island's own are worth a message.
    const bool heightsAreSound =
        (sizeIsSound || hasOwnHeights) && checkProfile(island.profile, entry["profile"], island.id);
    island.hasProfile = sizeIsSound && heightsAreSound;
}

bool SettingsReader::checkProfile(const Profile& profile, const Field& given, std::string_view owner) {
    if (!given.isSound()) return false;
    if (profile.beachHeight <= profile.topHeight) return true;
    diagnostics_.push_back({code::badProfile,
                            {given[given["beachHeight"].isGiven() ? "beachHeight" : "topHeight"].pointer()},
                            fmt::format("the beachHeight of {}, {}, is above its topHeight, {}", owner,
                                        metres(profile.beachHeight), metres(profile.topHeight)),
                            "lower beachHeight or raise topHeight"});
    return false;
}

bool SettingsReader::checkPatrol(const PatrolSettings& patrol, const Field& given) {
    if (!given.isSound()) return false;
    if (cellsOf(patrol) <= limit::patrolCells) return true;
    diagnostics_.push_back(
        {code::limit,
         {given.pointer()},
         fmt::format("a patrol radius of {} with cells of {} makes a grid of {} cells, but the limit is {}",
                     metres(patrol.radius), metres(patrol.cellSize), grouped(cellsOf(patrol)),
                     grouped(limit::patrolCells)),
         "keep radius under 1,000 times cellSize"});
    return false;
}

void checkAllPatrols(std::vector<MapIsland>& islands, Diagnostics& diagnostics) {
    std::size_t cells = 0;
    const auto firstPast = std::ranges::find_if(islands, [&](const MapIsland& island) {
        if (island.harborIsSound && island.harborDock()) cells += cellsOf(island.patrol);
        return cells > limit::allPatrolCells;
    });
    if (firstPast == islands.end()) return;
    diagnostics.push_back(
        {code::limit,
         {firstPast->pointer + "/patrol"},
         fmt::format("with that of {}, the map's patrol grids pass the limit of {} cells in all",
                     firstPast->id, grouped(limit::allPatrolCells)),
         "raise patrol.cellSize, or lower patrol.radius"});
    for (MapIsland& island : islands) island.harborIsSound = false;
}

}  // namespace baker
