#include "bake/natural/seabed_stage.hpp"

#include "bake/natural/dressing.hpp"
#include "bake/natural/seabed_sheet.hpp"
#include "base/parallel.hpp"
#include "geometry/waterline.hpp"

namespace baker {
namespace {

std::vector<Dock> docksOf(const IslandPlan& island, const IslandPiece& piece) {
    std::vector<Dock> docks;
    for (std::size_t i = 0; i < piece.anchors.size() && island.coast; ++i) {
        if (island.anchors[i].type == dockType)
            docks.push_back({piece.anchors[i], island.anchors[i].footing == Footing::Water});
    }
    return docks;
}

IslandPlan shoreOf(const IslandPlan& island, const CoastPlan& stand) {
    IslandPlan shore{.cityId = island.cityId,
                     .size = island.size,
                     .rings = island.rings,
                     .harborEdge = island.harborEdge,
                     .harborWidth = island.harborWidth,
                     .profile = island.profile,
                     .coast = island.coast.value_or(stand),
                     .beaches = island.beaches,
                     .ground = island.ground};
    if (island.harborDock()) shore.anchors.push_back({.type = std::string(dockType)});
    return shore;
}

}  // namespace

SeabedPlans seabedPlansOf(std::span<const MapIsland> islands, std::span<const IslandPiece> pieces,
                          bool withLods) {
    const auto natural =
        std::ranges::find_if(islands, [](const MapIsland& island) { return island.coast.has_value(); });
    if (natural == islands.end()) return {};
    CoastPlan forPlain = natural->coast.value();
    forPlain.detail = plainShoreDetail;
    forPlain.beachShare = 0;
    SeabedPlans plans{.withLods = withLods};
    for (std::uint32_t i = 0; i < islands.size(); ++i) {
        if (pieces[i].meshes.surface.empty()) continue;
        plans.islands.push_back(shoreOf(islands[i], forPlain));
        plans.origins.push_back(pieces[i].meshes.origin);
        plans.docks.push_back(docksOf(islands[i], pieces[i]));
        plans.indices.push_back(i);
    }
    plans.waterlines = madeForEach(plans.indices.size(), [&](std::size_t k) {
        std::vector<Float3> ends;
        for (const WaterlineSide& side : waterlineOf(pieces[plans.indices[k]].meshes.surface))
            ends.insert(ends.end(), {side.ends().first, side.ends().second});
        return ends;
    });
    return plans;
}

std::vector<SeabedPart> bakeSeabed(const SeabedPlans& plans) {
    const Soundings soundings(plans.islands);
    const std::optional<Sheet> sheet = seabedSheetOf(plans, soundings);
    if (!sheet) return {};
    const std::vector<Look> looks =
        looksOf(*sheet, [&](std::uint32_t island) -> const IslandPlan& { return plans.islands[island]; });
    // A triangle goes with its shallowest corner, so one on a waterline counts from that island's origin.
    const auto sharedOut = [&](const std::vector<Corners>& triangles) {
        std::vector<std::vector<Corners>> shares(plans.islands.size());
        for (const Corners& corners : triangles) {
            const auto top =
                std::ranges::max(corners, {}, [&](std::uint32_t i) { return sheet->points[i].y; });
            shares[sheet->covers[top].island].push_back(corners);
        }
        return shares;
    };
    const auto ground = sharedOut(sheet->triangles);
    const auto boulders = sharedOut(sheet->boulders);
    return madeForEach(plans.islands.size(), [&](std::size_t i) {
        const CoastPlan& coast = *plans.islands[i].coast;
        const Dresser dresser{*sheet, looks, coast, plans.origins[i]};
        SeabedPart part{{{dresser.meshOf(ground[i], boulders[i])}}};
        part.ground = indexOfGround(part.levels[0].mesh);
        part.pier = piersOf(plans.islands[i], plans.origins[i], plans.docks[i], soundings);
        if (plans.withLods && !ground[i].empty())
            std::ranges::move(dresser.coarserLevels(ground[i], boulders[i], coast.detail / 4),
                              std::back_inserter(part.levels));
        return part;
    });
}

}  // namespace baker
