// A map's settings, with every default filled in. The schema alone holds the defaults. Lengths are metres.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <landbake/types.hpp>

#include "base/plane.hpp"
#include "source/map/material.hpp"
#include "source/map/terrain_plan.hpp"

namespace baker {

using landbake::Handedness;
using landbake::IslandSize;
using landbake::Profile;

/// In the order of `IslandSize`.
inline constexpr std::array<std::string_view, 4> sizeNames = {"Big", "Medium", "Small", "Reef"};
inline std::string_view nameOf(IslandSize size) { return sizeNames.at(static_cast<std::size_t>(size)); }

/// One for each size.
using Profiles = std::array<Profile, sizeNames.size()>;

/// How far behind the shore the top begins.
inline double coastWidth(const Profile& profile) { return profile.beachWidth + profile.cliffWidth; }

struct PrefabFile {
    std::string type;
    std::string path;     ///< From the map's folder.
    std::string pointer;  ///< Its place in the map file.
};

struct PatrolSettings {
    double cellSize = 0, margin = 0, radius = 0;

    /// Cells from the dock's to the rim of the grid.
    int reach() const { return toMillimetres(radius) / toMillimetres(cellSize); }
};

struct TurretSettings {
    int count = 0;
    double radius = 0;
    double halfAngle = 0;  ///< Degrees.
};

/// The ship that the proof sails.
struct PlayerSettings {
    std::optional<double> radius;  ///< The first clearance, unless the map gives one.
    double speed = 0;              ///< Metres a second.
    bool isRadiusGiven = false;
};

/// The settings that no island can override.
struct MapSettings {
    Handedness handedness = Handedness::Left;
    Profiles profiles;
    Materials materials;
    std::vector<std::string> anchorTypes;  ///< The built-in ones, and those that prefabs add.
    std::vector<PrefabFile> prefabs;
    std::vector<std::string> veinMaterials;      ///< The built-in ones, and those that the map adds.
    std::vector<MapBuildingType> buildingTypes;  ///< In the order of their names.
    double hullBottom = 0;
    std::size_t hullMaxCorners = 0;
    double cliffSetback = 0;
    std::vector<double> clearances;
    landbake::ImpactSettings impact;
    std::string faction;
    landbake::SteeringSettings steering;
    landbake::WanderSettings wander;
    landbake::StreamingSettings streaming;
    PlayerSettings player;
    std::vector<landbake::ShipSpec> ships;
    std::vector<std::string> gameFlags, gameCounters;
    std::string json;  ///< Every setting, with the defaults filled in.
};

/// Each setting that is read as it stands, with its JSON pointer within `settings`.
template <class Visitor>
void forEachPlainSetting(MapSettings& settings, Visitor visit) {
    visit("/hull/bottom", settings.hullBottom);
    visit("/hull/maxCorners", settings.hullMaxCorners);
    visit("/anchors/cliffSetback", settings.cliffSetback);
    visit("/routes/clearances", settings.clearances);
    visit("/impact/baseDamage", settings.impact.baseDamage);
    visit("/impact/minSpeed", settings.impact.minSpeed);
    visit("/impact/faction", settings.faction);
    visit("/steering/probe", settings.steering.probe);
    visit("/steering/weight", settings.steering.weight);
    visit("/steering/throttle", settings.steering.throttle);
    visit("/steering/minTurn", settings.steering.minTurn);
    visit("/wander/arrival", settings.wander.arrival);
    visit("/wander/attempts", settings.wander.attempts);
    visit("/streaming/cellSize", settings.streaming.cellSize);
    visit("/streaming/portalRange", settings.streaming.portalRange);
    visit("/streaming/margin", settings.streaming.margin);
    visit("/streaming/sight", settings.streaming.sight);
    visit("/streaming/budget", settings.streaming.budget);
    visit("/streaming/hops", settings.streaming.hops);
    visit("/player/speed", settings.player.speed);
}

}  // namespace baker
