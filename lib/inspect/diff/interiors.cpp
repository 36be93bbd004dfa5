#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

#include "base/wording.hpp"

namespace baker {
namespace {

using MaybeTerrain = landbake::Result<landbake::Terrain>;

landbake::Result<landbake::BuildGrid> gridOf(const MaybeTerrain& terrain) {
    return terrain ? terrain->buildGrid() : landbake::Result<landbake::BuildGrid>{.status = terrain.status};
}

/// Whether it is flat and has nothing on it, as for an island whose map gives no `terrain`.
bool isBare(landbake::Terrain terrain) {
    const nlohmann::json settings = nlohmann::json::parse(terrain.settings(), nullptr, false);
    const nlohmann::json::json_pointer amplitude("/relief/amplitude");
    const auto hasItems = [](const nlohmann::json& member) { return member.is_array() && !member.empty(); };
    return settings.contains(amplitude) && settings[amplitude] == 0 &&
           std::none_of(settings.begin(), settings.end(), hasItems);
}

/// The cells that are free in one grid, and in the other are blocked or of another slope.
std::size_t cellsUnlike(landbake::BuildGrid one, landbake::BuildGrid other, bool onlyBlocked) {
    std::size_t count = 0;
    for (int row = 0; row < one.rows(); ++row) {
        for (int column = 0; column < one.columns(); ++column) {
            const GridCell cell{one.first().x + column, one.first().z + row};
            const landbake::CellFacts here = one.facts(cell);
            if (here.obstacle != landbake::Obstacle::None) continue;
            const landbake::CellFacts there = other.facts(cell);
            if (there.obstacle != landbake::Obstacle::None || (!onlyBlocked && there.slope != here.slope))
                ++count;
        }
    }
    return count;
}

std::string wordsFor(landbake::BuildingType type, const landbake::World& world) {
    std::string words = fmt::format("{} by {} on up to {}°", type.width(), type.depth(), type.maxSlope());
    for (const landbake::BuildingType other : world.buildingTypes()) {
        if (other.id() == type.needs())
            words += fmt::format(" within {} of a {}", metres(type.within()), other.name());
    }
    return words;
}

landbake::Site emptySiteOn(landbake::BuildGrid grid) {
    landbake::Result<landbake::Site> site = landbake::Site::open(grid);
    if (!site) throw std::bad_alloc();
    return std::move(site.value);
}

/// A cell at which a type could be built, and no longer can.
std::optional<landbake::Building> lostPlotOf(std::uint32_t type, landbake::Site& before,
                                             landbake::Site& after) {
    std::optional<landbake::Building> lost;
    // Half a turn covers the same cells.
    for (std::uint32_t rotation = 0; rotation < 2 && !lost; ++rotation) {
        const auto were = before.places(type, rotation, landbake::Fit::NeedsBuilding);
        const auto are = after.places(type, rotation, landbake::Fit::NeedsBuilding);
        if (are.status == landbake::Status::UnknownBuilding) break;
        if (!were || !are) throw std::bad_alloc();
        were->forEach([&](GridCell cell) {
            if (!lost && !are->has(cell)) lost = {type, cell, rotation};
        });
    }
    return lost;
}

bool showsNoise(const MaybeTerrain& terrain) {
    return terrain && (terrain->heightError() > 0 || terrain->scatterCount() > 0);
}

/// A .land file does not say which name seeded its terrain.
std::optional<std::string_view> seedChange(const IslandPair& pair) {
    const MapIsland* was = pair.before.source;
    const MapIsland* is = pair.after.source;
    const bool isRenamed = pair.before.id() != pair.after.id();
    if (was != nullptr && is != nullptr) {
        if (was->groundId == is->groundId) return std::nullopt;
        return isRenamed ? "has other terrain, since its id is part of the seed" : "changed its ground: id";
    }
    if (!isRenamed || (is != nullptr && is->groundId == pair.before.id())) return std::nullopt;
    return "may have other terrain, since its id is part of the seed";
}

/// Nothing for a frame that was moved, turned or scaled with the outline, which so keeps its ground.
std::optional<std::string> frameChange(const IslandPair& pair) {
    if (pair.before.source == nullptr || pair.after.source == nullptr) return std::nullopt;
    const GroundFrame& was = pair.before.source->ground;
    const GroundFrame& is = pair.after.source->ground;
    std::vector<std::string_view> keys;
    if (was.origin != is.origin) keys.emplace_back("at");
    if (was.forward != is.forward) keys.emplace_back("heading");
    if (was.scale != is.scale) keys.emplace_back("scale");
    const auto wentAlong = [&](Point old, Point now) {
        constexpr double rounding = 0.1;
        return length(is.toMap(was.toNoise(toMetres(old))) - toMetres(now)) <= rounding;
    };
    if (keys.empty() || std::ranges::equal(pair.before.outline(), pair.after.outline(), wentAlong))
        return std::nullopt;
    return fmt::format("changed its ground: {}", fmt::join(keys, ", "));
}

}  // namespace

void comparePlots(const landbake::World& before, const landbake::World& after, Changes& changes) {
    std::map<std::string_view, landbake::BuildGrid, NameOrder> grids;
    for (const landbake::Terrain terrain : after.terrains()) {
        if (terrain.buildGrid()) grids.emplace(terrain.island().id(), *terrain.buildGrid());
    }
    for (const landbake::Terrain terrain : before.terrains()) {
        const auto was = terrain.buildGrid();
        const auto is = grids.find(terrain.island().id());
        if (!was || is == grids.end() || was->cellSize() != is->second.cellSize()) continue;
        landbake::Site oldSite = emptySiteOn(*was);
        landbake::Site newSite = emptySiteOn(is->second);
        std::vector<std::string> types;
        Vec2 spot;
        for (const landbake::BuildingType type : before.buildingTypes()) {
            const std::optional<landbake::Building> lost = lostPlotOf(type.id(), oldSite, newSite);
            if (lost && types.empty()) spot = planOf(was->placementOf(*lost)->position);
            if (lost) types.emplace_back(type.name());
        }
        if (types.empty()) continue;
        changes.push_back(
            {change::plotsLost, std::string(is->first),
             fmt::format(
                 "{} has lost ground for {}, as at {}, so a building that was saved there is an orphan",
                 is->first, listed(types, 3), coordinates(spot)),
             spot});
    }
}

void compareGrids(const MaybeTerrain& before, const MaybeTerrain& after, const std::string& id,
                  Changes& changes) {
    const auto was = gridOf(before);
    const auto is = gridOf(after);
    if (!was) {
        if (is) changes.push_back({change::gridChanged, id, id + " now has a build grid"});
    } else if (!is) {
        changes.push_back({change::gridLost, id, id + " lost its build grid"});
    } else if (!landbake::isSameName(was->island().id(), id)) {
        changes.push_back(
            {change::gridLost, id,
             fmt::format("the buildings that were saved on {} are orphans, since saves go by its id",
                         was->island().id())});
    } else if (was->cellSize() != is->cellSize()) {
        changes.push_back({change::gridLost, id,
                           fmt::format("the cells of {} went from {} to {}, which moves every saved building "
                                       "and so makes it an orphan",
                                       id, metres(was->cellSize()), metres(is->cellSize()))});
    } else if (const std::size_t count = cellsUnlike(*was, *is, false) + cellsUnlike(*is, *was, true);
               count > 0) {
        changes.push_back({change::gridChanged, id,
                           fmt::format("{} of the build grid of {} changed in slope, or in being blocked",
                                       counted(count, "cell"), id)});
    }
}

void compareInteriors(const IslandPair& pair, const MaybeTerrain& before, const MaybeTerrain& after,
                      Changes& changes) {
    const std::string id = pair.after.id();
    const bool isNatural = hasNaturalCoast(pair.before) || hasNaturalCoast(pair.after);
    const auto report = [&](const std::string& what) {
        changes.push_back({change::terrainChanged, id, id + " " + what});
    };
    // A natural coast brings a bare terrain with it, which is no change of its own.
    const auto counts = [&](const MaybeTerrain& terrain) {
        return terrain && !(isNatural && isBare(*terrain));
    };
    if (counts(before) && counts(after)) {
        if (const auto what =
                membersChange("terrain", std::string(before->settings()), std::string(after->settings())))
            report(*what);
        if (const auto what = seedChange(pair); what && showsNoise(after)) report(std::string(*what));
        if (before->scatterCount() != after->scatterCount())
            report(fmt::format("has {} scattered, and had {}", counted(after->scatterCount(), "thing"),
                               grouped(before->scatterCount())));
    } else if (counts(before) || counts(after)) {
        report(counts(after) ? "now has terrain" : "no longer has terrain");
    }
    if (const auto what = frameChange(pair); what && (isNatural || showsNoise(after))) report(*what);
    compareGrids(before, after, id, changes);
}

void compareCatalogues(const landbake::World& before, const landbake::World& after, Changes& changes) {
    for (const landbake::BuildingType was : before.buildingTypes()) {
        const landbake::Result<landbake::BuildingType> is = after.buildingType(was.name());
        if (!is) {
            changes.push_back(
                {change::buildingLost, "",
                 fmt::format("the building {} is gone, so each that was saved is an orphan", was.name())});
        } else if (wordsFor(was, before) != wordsFor(*is, after)) {
            changes.push_back({change::buildingChanged, "",
                               fmt::format("the building {} is {}, and was {}", is->name(),
                                           wordsFor(*is, after), wordsFor(was, before))});
        }
        if (is && (is->width() > was.width() || is->depth() > was.depth()))
            changes.push_back(
                {change::plotsLost, "",
                 fmt::format(
                     "the building {} has grown, so one that was saved beside another may be an orphan",
                     is->name())});
    }
    for (const landbake::BuildingType is : after.buildingTypes()) {
        if (!before.buildingType(is.name()))
            changes.push_back({change::buildingChanged, "",
                               fmt::format("the building {} is new: {}", is.name(), wordsFor(is, after))});
    }
}

}  // namespace baker
