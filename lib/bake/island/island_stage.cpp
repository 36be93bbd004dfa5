#include "bake/island/island_stage.hpp"

#include <fmt/format.h>

#include "bake/island/anchors.hpp"
#include "bake/island/surface.hpp"
#include "geometry/convex_pieces.hpp"
#include "geometry/indexed_mesh.hpp"
#include "geometry/simplify.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

Point originOf(const IslandPlan& island) {
    const Vec2 centre = Box::of(island.outline()).centre();
    return toGrid({std::floor(centre.x + 0.5), std::floor(centre.z + 0.5)});
}

std::optional<IslandSize> widestThatFits(const Profiles& profiles, double ridgeInset) {
    const Profile* widest = nullptr;
    for (const Profile& profile : profiles) {
        if (leavesTop(profile, ridgeInset) &&
            (widest == nullptr || coastWidth(profile) > coastWidth(*widest)))
            widest = &profile;
    }
    if (widest == nullptr) return std::nullopt;
    return static_cast<IslandSize>(widest - profiles.data());
}

std::string sizeThatFits(const Profiles& profiles, double ridgeInset, const IslandPlan& island) {
    const std::optional<IslandSize> size = widestThatFits(profiles, ridgeInset);
    if (!size) return "no size fits; draw it wider, or add \"no-top\" to its allow list to keep the ridge";
    const bool overridden =
        coastWidth(island.profile) != coastWidth(profiles.at(static_cast<std::size_t>(island.size)));
    return fmt::format("the largest size that fits is {}{}", nameOf(*size),
                       overridden ? ", without the widths in the island's own profile" : "");
}

Diagnostic noTop(const IslandPlan& island, const Profiles& profiles, double ridgeInset) {
    return {
        code::noTop,
        {island.pointer + "/size"},
        fmt::format(
            "{} is too small for a top, so it ends in a ridge: its {} coast is {} wide, and its middle is "
            "only {} from the shore",
            island.id, nameOf(island.size), metres(coastWidth(island.profile)), metres(ridgeInset)),
        sizeThatFits(profiles, ridgeInset, island)};
}

}  // namespace

IslandPiece bakeIsland(const IslandPlan& island, const IslandSettings& settings) {
    if (!island.hasProfile) return {};
    IslandPiece piece{.meshes = {.origin = originOf(island)}};

    if (std::optional<std::vector<Ring>> hulls =
            convexPieces(straightened(island.rings), settings.hullMaxCorners)) {
        piece.hulls = std::move(*hulls);
    } else {
        piece.diagnostics.push_back(geometryFailed(island, "no hulls for it"));
    }

    if (island.isFoot) return piece;

    if (const std::optional<Surface> surface = buildSurface(island, piece.meshes.origin)) {
        piece.meshes.surface = indexForRendering(surface->mesh);
        if (surface->ridgeInset)
            piece.diagnostics.push_back(noTop(island, settings.profiles, *surface->ridgeInset));
    } else {
        piece.diagnostics.push_back(
            geometryFailed(island, fmt::format("no sound mesh for it in {} tries", maxSurfaceTries)));
    }
    piece.anchors = placeAnchors(island, piece.meshes, settings.cliffSetback);
    return piece;
}

IslandSize largestSizeFor(const Polygon& rings, const MapSettings& settings) {
    const IslandPlan trial{.rings = rings, .profile = std::ranges::max(settings.profiles, {}, coastWidth)};
    const std::optional<Surface> surface = buildSurface(trial, originOf(trial));
    return widestThatFits(settings.profiles, surface ? surface->ridgeInset.value_or(Box::far) : 0)
        .value_or(IslandSize::Reef);
}

}  // namespace baker
