#include "source/reader/read_terrain.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/angles.hpp"
#include "base/wording.hpp"
#include "geometry/rings.hpp"
#include "source/map/contacts.hpp"
#include "source/map/placeholder.hpp"
#include "source/reader/catalogue.hpp"
#include "source/reader/read_image.hpp"
#include "source/reader/terrain_limits.hpp"
#include "source/reader/volcano_preset.hpp"

namespace baker {
namespace {

Relief toRelief(const Json& v) {
    return {.scale = v["scale"],
            .amplitude = v["amplitude"],
            .octaves = v["octaves"],
            .persistence = v["persistence"],
            .roughness = v["roughness"],
            .ridges = v["ridges"],
            .warp = v["warp"]};
}

Json zoneDefaults(const Field& given, const Json& islandRelief, const GroundFrame& frame) {
    Json defaults = defaultsOf(definition("zone"));
    const std::string preset = given["preset"].over(given["heightMap"].isGiven() ? "flat" : "");
    defaults["relief"] = preset.empty() ? islandRelief : presetOf("terrain", preset)["relief"];
    if (preset == "volcano") defaults.merge_patch(volcanoZoneDefaults(*given["radius"], frame));
    return defaults;
}

Zone toZone(const Json& v) {
    return {.at = toPoint(v["at"]),
            .radius = v["radius"],
            .blend = v["blend"],
            .height = v["height"],
            .crater = v["crater"],
            .relief = toRelief(v["relief"]),
            .isVolcano = v.value("preset", "") == "volcano"};
}

/// Whether a formation's whole footprint is on the island.
bool standsOn(const Polygon& rings, const FormationPlan& rock) {
    const Ring footprint = rock.footprint();
    return covers(rings, rock.at) && std::ranges::none_of(edgesOf(rings), [&](const RingEdge& edge) {
               for (std::size_t k = 0; k < footprint.size(); ++k) {
                   if (landbake::detail::segmentsMeet(edge.from, edge.to, footprint[k], after(footprint, k)))
                       return true;
               }
               return rock.covers(edge.from);
           });
}

class TerrainReader {
public:
    TerrainReader(const MapIsland& island, const MapSettings& settings, Diagnostics& diagnostics)
        : island_(island),
          settings_(settings),
          diagnostics_(diagnostics),
          images_(island, settings.handedness) {}

    std::optional<TerrainPlan> read(const Field& given, const Field& grid) {
        const std::string preset =
            given.isGiven() && given->is_string() ? given.over("") : given["preset"].over("flat");
        const Json volcano = preset == "volcano" ? volcanoPlaceOn(island_.rings, island_.ground) : Json();
        Json values = presetOf("terrain", preset);
        if (!volcano.is_null()) values.merge_patch(terrainRoundVolcano(volcano["radius"], island_.ground));
        values = given.over(std::move(values));
        values["preset"] = preset;
        values["resolution"] = given["resolution"].over(resolutionFor(island_.outline()));
        TerrainPlan plan{.seed = values["seed"],
                         .relief = toRelief(values["relief"]),
                         .fade = values["fade"],
                         .resolution = values["resolution"],
                         .error = values["heightError"],
                         .padRadius = values["padRadius"],
                         .heightMap = images_.overIsland(given["heightMap"])};
        if (plan.heightMap) values["heightMap"] = *given["heightMap"];
        if (grid.isGiven() && *grid != false)
            plan.cellSize = toMetres(toMillimetres(numberOf(grid, "buildGrid", "cellSize")));

        addZones(given["zones"], values["relief"], volcano, plan);
        addCover(given, values, plan);
        for (std::size_t i = 0; i < given["formations"].size(); ++i)
            addFormation(given["formations"].element(i), plan);
        for (std::size_t i = 0; i < given["scatter"].size(); ++i)
            plan.scatter.push_back(readRule(given["scatter"].element(i), given["heightMap"]));
        if (!plan.hasRelief() && !island_.coast && !given["relief"]["amplitude"].isGiven())
            reportIdleKeys(given);
        values.update(lists_);
        plan.json = values.dump();
        return isSound_ ? std::optional(std::move(plan)) : std::nullopt;
    }

private:
    void reportIdleKeys(const Field& given) {
        for (const char* key : {"relief", "veins", "snowLine", "rockLine", "rockSlope"}) {
            if (!given[key].isGiven()) continue;
            diagnostics_.push_back({code::noEffect,
                                    {given[key].pointer(), true},
                                    fmt::format("the top of {} is flat, so {} does nothing", island_.id, key),
                                    R"(add "preset": "hills", a relief.amplitude, or a zone)"});
        }
    }

    /// `volcano` is the place of the island's own, or null. It lies under the zones, unless one of them is a
    /// volcano, which then takes its place.
    void addZones(const Field& zones, const Json& islandRelief, Json volcano, TerrainPlan& plan) {
        for (std::size_t i = 0; i < zones.size(); ++i)
            plan.zones.push_back(readZone(zones.element(i), islandRelief));
        if (volcano.is_null() || std::ranges::any_of(plan.zones, &Zone::isVolcano)) return;
        volcano["preset"] = "volcano";
        const Faults none;
        Json values = zoneDefaults(Field(volcano, none), islandRelief, island_.ground);
        values.update(volcano);
        plan.zones.insert(plan.zones.begin(), toZone(values));
    }

    /// Says where snow, rock and veins lie. A volcano has no snow, a bare cone and dark rock.
    void addCover(const Field& given, Json& values, TerrainPlan& plan) {
        // A share at which a vein leaves no rock between its bands.
        constexpr double everywhere = 1000;
        if (island_.coast) values["snowLine"] = island_.coast->snowLine;
        for (std::size_t i = 0; i < given["veins"].size(); ++i)
            plan.veins.push_back(readVein(given["veins"].element(i)));
        if (const auto volcano = std::ranges::find_if(plan.zones, &Zone::isVolcano);
            volcano != plan.zones.end()) {
            values["snowLine"] = definition("terrain")["properties"]["snowLine"]["maximum"];
            values["rockLine"] = std::round(island_.profile.topHeight + 0.33 * volcano->height);
            // On the usual slope, rock would lie in patches below that line.
            values["rockSlope"] = 50;
            plan.veins.push_back({landMaterial::basalt, volcano->radius, everywhere});
        }
        for (const char* key : {"snowLine", "rockLine", "rockSlope"}) {
            if (given[key].isGiven()) values[key] = *given[key];
        }
        plan.rockSlope = values["rockSlope"];
        plan.snowLine = values["snowLine"];
        plan.rockLine = values.value("rockLine", plan.rockLine);
    }

    void refuse(const Field& field, std::string message, std::string hint) {
        diagnostics_.push_back({code::schema, {field.pointer()}, std::move(message), std::move(hint)});
        isSound_ = false;
    }

    /// An item of a list, over its defaults.
    Json itemOf(const char* list, const Field& given, Json defaults) {
        defaults.update(*given, true);
        lists_[list].push_back(defaults);
        return defaults;
    }

    /// Empty after a fault.
    std::string nameAmong(const Field& field, const std::vector<std::string>& known, std::string_view what,
                          const std::string& remedy) {
        const std::optional<std::string> name =
            knownName(field, known, fmt::format("{} of {} is", what, island_.id), remedy, diagnostics_);
        isSound_ = isSound_ && name;
        return name.value_or("");
    }

    Zone readZone(const Field& given, const Json& islandRelief) {
        Zone zone = toZone(itemOf("zones", given, zoneDefaults(given, islandRelief, island_.ground)));
        zone.heightMap = images_.overZone(given["heightMap"], zone);
        if (zone.crater >= zone.radius)
            refuse(given["crater"],
                   fmt::format("the crater of a zone of {}, {}, fills its radius, {}", island_.id,
                               metres(zone.crater), metres(zone.radius)),
                   "both are radii; lower crater or raise radius");
        if (!covers(island_.rings, zone.at) && distanceTo(island_.outline(), zone.at) >= zone.radius)
            reportOffIsland(given, fmt::format("this zone does not reach {}, so it does nothing", island_.id),
                            "move it inland");
        return zone;
    }

    Vein readVein(const Field& given) {
        const Json values = itemOf("veins", given, defaultsOf(definition("vein")));
        const std::string material = given["material"].isGiven()
                                         ? nameAmong(given["material"], settings_.veinMaterials,
                                                     "a vein's material", "add it to settings.veinMaterials")
                                         : values["material"].get<std::string>();
        return {material, values["scale"], values["share"]};
    }

    void addFormation(const Field& given, TerrainPlan& plan) {
        constexpr double samplesAcross = 40;
        const std::string kind = *given["kind"];
        const Json values = itemOf("formations", given, presetOf("formation", kind));
        const Vec3 size{values["width"], values["height"], values["depth"]};
        const FormationPlan rock{
            .kind =
                static_cast<FormationKind>(std::ranges::find(formationNames, kind) - formationNames.begin()),
            .at = toPoint(*given["at"]),
            .forward = directionAt(values["heading"]),
            .size = size,
            .roughness = values["roughness"],
            .resolution = given["resolution"].over(std::min(
                std::max({size.x, size.y, size.z}) / samplesAcross, std::min({size.x, size.y, size.z}) / 8)),
            .pointer = given.pointer().substr(island_.pointer.size()),
            .isInSea = values.value("on", "ground") == "water"};
        if (8 * rock.resolution > std::min({size.x, size.y, size.z}))
            refuse(given["resolution"],
                   fmt::format("a resolution of {} is too coarse for this {} of {}", metres(rock.resolution),
                               kind, island_.id),
                   "keep it to an eighth of the least of its width, height and depth, or leave it out");
        const bool isOnIsland = standsOn(island_.rings, rock);
        if (isOnIsland && rock.isInSea)
            diagnostics_.push_back(
                {code::misplacedFormation,
                 {given["on"].pointer(), toMetres(rock.at)},
                 fmt::format("this {} is all on {}, so at sea level its foot is under the ground", kind,
                             island_.id),
                 R"(move "at" out to sea, or remove "on")"});
        if (isOnIsland || rock.isInSea) return plan.formations.push_back(rock);
        reportOffIsland(given,
                        fmt::format("the footprint of this {}, {} by {}, is not all on {}, so it is skipped",
                                    kind, metres(size.x), metres(size.z), island_.id),
                        R"(move it inland, or add "on": "water" to stand it in the sea)");
    }

    void reportOffIsland(const Field& given, std::string message, const std::string& remedy) {
        diagnostics_.push_back(
            {code::offIsland,
             {given["at"].pointer(), toMetres(toPoint(*given["at"]))},
             std::move(message),
             remedy + "; \"at\" is a point of the map, so it stays behind when the island is moved"});
    }

    Interval readInterval(const Field& given, const Json& values, const char* key) {
        const Interval interval{values[key][0], values[key][1]};
        if (interval.least > interval.most)
            refuse(given[key],
                   fmt::format("the {} of a scatter rule of {} runs from {} down to {}", key, island_.id,
                               interval.least, interval.most),
                   "give the least first");
        return interval;
    }

    ScatterRule readRule(const Field& given, const Field& heightMap) {
        const Json values = itemOf("scatter", given, defaultsOf(definition("scatterRule")));
        std::vector<std::string> types;
        for (const PrefabFile& prefab : settings_.prefabs) types.push_back(prefab.type);
        for (const std::string_view type : scatterTypes) {
            if (std::ranges::count(types, lowerCase(type), lowerCase) == 0) types.emplace_back(type);
        }
        ScatterRule rule{
            .pointer = given.pointer().substr(island_.pointer.size()),
            .type = nameAmong(given["type"], types, "a scatter rule's type",
                              "use one of those, or add the type with its model in settings.prefabs"),
            .materials = values["materials"],
            .density = values["density"],
            .spacing = values["spacing"],
            .clumping = values["clumping"],
            .clumpSize = values["clumpSize"],
            .slope = readInterval(given, values, "slope"),
            .height = readInterval(given, values, "height"),
            .scale = readInterval(given, values, "scale")};
        std::vector<std::string> materials = {landMaterial::grass, landMaterial::rock, landMaterial::snow,
                                              landMaterial::sand};
        materials.insert(materials.end(), settings_.veinMaterials.begin(), settings_.veinMaterials.end());
        for (std::size_t i = 0; i < given["materials"].size(); ++i)
            rule.materials[i] = nameAmong(given["materials"].element(i), materials,
                                          "a scatter rule's material", "use one of those");
        if (given["at"].isGiven() != given["radius"].isGiven()) {
            refuse(given[given["at"].isGiven() ? "at" : "radius"],
                   fmt::format(R"(a scatter rule of {} has only one of "at" and "radius")", island_.id),
                   "give both for a circle, or neither for the whole island");
        } else if (given["at"].isGiven()) {
            rule.at = toPoint(*given["at"]);
            rule.radius = *given["radius"];
        }
        rule.mask = images_.asMask(given["mask"], heightMap, rule);
        return rule;
    }

    const MapIsland& island_;
    const MapSettings& settings_;
    Diagnostics& diagnostics_;
    ImagePlacer images_;
    Json lists_ = Json::object();
    bool isSound_ = true;
};

}  // namespace

std::optional<TerrainPlan> readTerrain(const MapIsland& island, const Field& entry,
                                       const MapSettings& settings, Diagnostics& diagnostics) {
    const Field terrain = entry["terrain"];
    const Field grid = entry["buildGrid"];
    const bool isWanted = terrain.isGiven() || (grid.isGiven() && *grid != false) || island.coast;
    if (!terrain.isSound() || !grid.isSound() || !isWanted) return std::nullopt;
    return TerrainReader(island, settings, diagnostics).read(terrain, grid);
}

void findSeaFloors(std::vector<MapIsland>& islands, double hullBottom) {
    double floor = hullBottom;
    for (const MapIsland& island : islands) {
        if (!island.coast) continue;
        const SeabedPlan& seabed = island.coast->seabed;
        // The floor is uneven round its depth.
        floor = std::min(floor, -1.25 * std::max({seabed.depth, seabed.shelfDepth, seabed.lagoonDepth}));
    }
    for (MapIsland& island : islands) {
        if (!island.terrain) continue;
        for (FormationPlan& rock : island.terrain->formations)
            rock.seaFloor = rock.isInSea ? std::min(floor, -rock.resolution) : 0;
    }
}

void extendGroundOverLandmasses(std::vector<MapIsland>& islands, const MapSettings& settings) {
    const auto hasGround = [](const MapIsland& island) { return island.terrain.has_value(); };
    if (std::ranges::none_of(islands, hasGround) || std::ranges::all_of(islands, hasGround)) return;
    const Json flat = {{"terrain", "flat"}};
    const Faults faults;
    Diagnostics none;
    for (const auto& landmass : findContacts(islands, edgeRecordsOf(shapesOf(islands))).landmasses) {
        if (std::ranges::none_of(landmass, [&](std::size_t i) { return hasGround(islands[i]); })) continue;
        for (const std::size_t i : landmass) {
            if (!hasGround(islands[i]))
                islands[i].terrain = readTerrain(islands[i], Field(flat, faults), settings, none);
        }
    }
}

}  // namespace baker
