#include "bake/terrain/anchor_heights.hpp"

#include <fmt/format.h>

#include "base/wording.hpp"

namespace baker {
namespace {

/// Metres. A point of the shoreline may be this far off the surface, after rounding.
constexpr double shoreTolerance = 0.005;

double toWholeMillimetres(double height) { return toMetres(toMillimetres(height)); }

double heightBehindShore(const PlacedAnchor& placed, bool isOnBeach, const DrawnGround& ground) {
    const Vec2 point = offset(ground.origin(), placed.position);
    const double own =
        isOnBeach ? placed.height : std::max(placed.height, toWholeMillimetres(ground.own().heightAt(point)));
    const double others = ground.heightOfOthersAt(point).value_or(0);
    return others > own + anchorGap ? toWholeMillimetres(others) : own;
}

double heightOfFree(const IslandPlan& island, const MapAnchor& anchor, const PlacedAnchor& placed,
                    const DrawnGround& ground, Diagnostics& diagnostics) {
    const std::optional<double> height = ground.heightAt(offset(ground.origin(), anchor.at));
    const auto report = [&](const std::string& fault, const char* hint) {
        diagnostics.push_back({code::anchorOffGround,
                               {anchor.placement(), toMetres(anchor.at)},
                               fmt::format("the {} of {} {}", anchor.type, island.id, fault),
                               hint});
    };
    if (anchor.footing == Footing::Water) {
        if (height > anchorGap)
            report(fmt::format("is on land, so at sea level it is {} under the ground", metres(*height)),
                   R"(move "at" out to sea, or write "on": "ground")");
        return 0;
    }
    if (const double gap = length(placed.shore - toMetres(anchor.at)); !height && gap > shoreTolerance)
        report(fmt::format("has no ground under it: it is on the water, {} from the shore", metres(gap)),
               R"(move "at" onto the island, or write "on": "water")");
    return toWholeMillimetres(height.value_or(0));
}

}  // namespace

void standAnchors(const IslandPlan& island, const DrawnGround& ground, std::span<PlacedAnchor> anchors,
                  Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        const MapAnchor& anchor = island.anchors[i];
        anchors[i].height = anchor.isFree()
                                ? heightOfFree(island, anchor, anchors[i], ground, diagnostics)
                                : heightBehindShore(anchors[i], island.isBeachEdge(0, anchor.edge), ground);
    }
}

}  // namespace baker
