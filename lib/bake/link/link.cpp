#include "bake/link/link.hpp"

#include <utility>

#include <landbake/detail/format.hpp>

#include "bake/link/pack.hpp"
#include "bake/link/terrain_sections.hpp"
#include "base/ranges.hpp"

namespace baker {
namespace {

namespace format = landbake::detail;
using format::Range;

using SectionVectors = format::Sections<Vector>;

class Linker {
public:
    Linker(const Map& map, Pieces& pieces) : map_(map) {
        const MapSettings& settings = map.settings;
        sections_.settings.push_back({format::toRecord(settings.impact), format::toRecord(settings.steering),
                                      format::toRecord(settings.wander), addText(settings.faction),
                                      settings.handedness, 0});
        sections_.clearances = settings.clearances;
        const PlayerSettings& player = settings.player;
        sections_.player.push_back(
            {player.isRadiusGiven ? player.radius.value_or(0) : 0, player.speed, player.isRadiusGiven, 0});
        for (const landbake::ShipSpec& s : settings.ships) {
            sections_.ships.push_back({s.radius, s.length, s.beam, s.speed, s.acceleration, s.braking,
                                       s.turnRadius, s.canGoAstern, 0});
        }
        for (std::size_t i = 0; i < map.islands.size(); ++i) addIsland(map.islands[i], pieces.islands[i]);
        for (const HarborPiece& harbor : pieces.harbors) addHarbor(harbor);
        sections_.land = std::move(pieces.land);
        sections_.terrain =
            terrainSectionsOf(map, pieces.islands, [this](const std::string& text) { return addText(text); });
        sections_.water = std::move(pieces.water);
        sections_.atlas = std::move(pieces.atlas);
    }

    const SectionVectors& sections() const { return sections_; }

private:
    format::Text addText(const std::string& text) { return texts_.add(text, sections_.text); }

    Range addPoints(const std::vector<Point>& points) { return addAll(points, sections_.points); }

    void addIsland(const MapIsland& island, const IslandPiece& piece) {
        const std::size_t firstRing = sections_.rings.size();
        for (const Ring& ring : island.rings) sections_.rings.push_back(addPoints(ring));
        const std::size_t firstHull = sections_.hulls.size();
        for (const Ring& hull : piece.hulls) {
            sections_.hulls.push_back({addPoints(hull), toMillimetres(map_.settings.hullBottom),
                                       toMillimetres(island.profile.topHeight)});
        }
        const std::size_t firstAnchor = sections_.anchors.size();
        for (std::size_t i = 0; i < piece.anchors.size(); ++i) {
            const MapAnchor& anchor = island.anchors[i];
            const PlacedAnchor& placed = piece.anchors[i];
            sections_.anchors.push_back({.type = addText(anchor.type),
                                         .properties = addText(anchor.properties),
                                         .position = placed.position,
                                         .y = toMillimetres(placed.height),
                                         .edge = narrow(anchor.edge),
                                         .forward = placed.forward});
        }
        sections_.islands.push_back({.id = addText(island.id),
                                     .cityId = addText(island.cityId),
                                     .properties = addText(island.properties),
                                     .rings = since(firstRing, sections_.rings),
                                     .hulls = since(firstHull, sections_.hulls),
                                     .anchors = since(firstAnchor, sections_.anchors),
                                     .profile = format::toRecord(island.profile),
                                     .size = island.size,
                                     .harborEdge = narrow(island.harborEdge),
                                     .harborWidth = narrow(island.harborWidth)});
    }

    void addHarbor(const HarborPiece& piece) {
        format::HarborRecord& harbor = sections_.harbors.emplace_back(piece.record);
        harbor.dock += sections_.islands[harbor.island].anchors.first;
        harbor.turrets = addPoints(piece.turrets);
        harbor.patrol.firstWord = addAll(piece.patrolCells, sections_.patrolCells).first;
    }

    const Map& map_;
    SectionVectors sections_;
    TextPool texts_;
};

}  // namespace

std::string link(const Map& map, Pieces& pieces, const Digest& bakeId) {
    return pack(rawSectionsOf(Linker(map, pieces).sections()), bakeId);
}

}  // namespace baker
