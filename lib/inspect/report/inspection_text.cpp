#include <fmt/format.h>

#include <landbake/detail/access.hpp>

#include "base/wording.hpp"
#include "inspect/report/inspection.hpp"
#include "source/map/map.hpp"

namespace baker {
namespace {

std::size_t openCellsOf(landbake::PatrolGrid grid) {
    std::size_t cells = 0;
    for (std::size_t j = 0; j < grid.rows(); ++j) {
        for (std::size_t i = 0; i < grid.columns(); ++i) cells += grid.isOpen(i, j) ? 1U : 0U;
    }
    return cells;
}

std::string interiorsAsText(const landbake::World& world) {
    std::string text = world.terrains().empty()
                           ? ""
                           : fmt::format("\n{} with terrain\n", counted(world.terrains().size(), "island"));
    for (const landbake::Terrain terrain : world.terrains()) {
        text += fmt::format(
            "  {}: a height error of {}, {}, {} scattered, {}\n", printable(terrain.island().id()),
            metres(terrain.heightError()), counted(terrain.formations().size(), "formation"),
            counted(terrain.scatterCount(), "thing"),
            terrain.buildGrid() ? "cells of " + metres(terrain.buildGrid()->cellSize()) : "no build grid");
    }
    if (!world.buildingTypes().empty())
        text += fmt::format("\n{}\n", counted(world.buildingTypes().size(), "building type"));
    for (const landbake::BuildingType type : world.buildingTypes())
        text += fmt::format("  {}: {} by {}, on up to {}°\n", printable(type.name()), type.width(),
                            type.depth(), type.maxSlope());
    return text;
}

std::string seabedAsText(const landbake::World& world) {
    const auto& sections = landbake::detail::tablesOf(world).terrain;
    if (sections.seabed.empty()) return "";
    std::string text =
        fmt::format("\na seabed, whose floor is {} deep\n", metres(sections.seabed[0].floorDepth));
    for (const landbake::Island island : world.islands()) {
        const landbake::detail::SeabedPartRecord& part = sections.seabedParts[island.index()];
        text +=
            fmt::format("  {}: {} off a {} coast\n", printable(island.id()),
                        counted(part.triangles.count, "triangle"), part.isNatural != 0 ? "natural" : "plain");
    }
    return text;
}

std::string atlasAsText(const landbake::World& world) {
    std::string text =
        world.features().empty() ? "" : fmt::format("\n{}\n", counted(world.features().size(), "feature"));
    for (const landbake::Feature feature : world.features())
        text += fmt::format("  {:<11}{} at {}\n", baker::nameOf(feature.kind()), printable(feature.id()),
                            coordinates(feature.position()));
    if (world.regions().empty()) return text;
    text += "\n" + counted(world.regions().size(), "region");
    if (const double size = world.streaming().cellSize; size > 0)
        return text + fmt::format(", on a grid of {}\n", metres(size));
    for (const landbake::Region region : world.regions())
        text += fmt::format("\n  {}: {}, {}, {}, {} bytes", printable(region.id()),
                            counted(region.islands().size(), "island"),
                            counted(region.features().size(), "feature"),
                            counted(region.neighbors().size(), "neighbour"), grouped(region.bytes()));
    return text + "\n";
}

}  // namespace

std::string worldAsText(const landbake::World& world, std::optional<std::uint32_t> fileVersion) {
    std::string text =
        fmt::format("format {}, {}-handed, bake {}\n\n{}\n", fileVersion.value_or(world.formatVersion()),
                    baker::nameOf(world.settings().handedness()), world.bakeId(),
                    counted(world.islands().size(), "island"));
    if (!world.islands().empty()) text += "  size    vertices  holes  hulls  anchors  id\n";
    for (const landbake::Island island : world.islands()) {
        text += fmt::format("  {:<6}{:>10}{:>7}{:>7}{:>9}  {}\n", baker::nameOf(island.size()),
                            island.polygon().size(), island.holes().size(), island.hulls().size(),
                            island.anchors().size(), printable(island.id()));
    }
    text += fmt::format("\n{}\n", counted(world.harbors().size(), "harbour"));
    for (const landbake::Harbor harbor : world.harbors()) {
        const Vec3 dock = harbor.dock().position();
        const std::optional<Vec2> spawn = harbor.spawn();
        text += fmt::format("  {} on {}: dock {}, spawn {}, {}, {}\n", printable(harbor.cityId()),
                            printable(harbor.island().id()), coordinates({dock.x, dock.z}),
                            spawn ? coordinates(*spawn) : "none",
                            counted(openCellsOf(harbor.patrol()), "patrol cell"),
                            counted(harbor.turrets().size(), "turret"));
    }
    return text + interiorsAsText(world) + seabedAsText(world) + atlasAsText(world);
}

}  // namespace baker
