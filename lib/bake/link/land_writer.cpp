#include "bake/link/land_writer.hpp"

#include <cstring>

#include <landbake/detail/format.hpp>

#include "bake/link/terrain_sections.hpp"
#include "base/ranges.hpp"

namespace baker {
namespace {

namespace format = landbake::detail;
using format::Range;

using Sections = format::Sections<Vector>;

class Recorder {
public:
    Recorder(const Map& map, const BakedWorld& world) : map_(map) {
        const MapSettings& settings = map.settings;
        sections_.settings.push_back({format::toRecord(settings.impact), format::toRecord(settings.steering),
                                      format::toRecord(settings.wander), addText(settings.faction),
                                      settings.handedness, 0});
        sections_.clearances = settings.clearances;
        const PlayerSettings& player = settings.player;
        sections_.player.push_back(
            {player.isRadiusGiven ? player.radius.value_or(0) : 0, player.speed, player.isRadiusGiven, 0});
        for (std::size_t i = 0; i < map.islands.size(); ++i) addIsland(map.islands[i], world.islands[i]);
        for (const Harbor& harbor : world.harbors) addHarbor(harbor);
        sections_.land = world.land;
        sections_.terrain =
            terrainSectionsOf(map, world, [this](const std::string& text) { return addText(text); });
        for (const WaterMesh& water : world.waters) sections_.waters.push_back(addWater(water));
        sections_.atlas = world.atlas;
        for (const GatedWater& water : world.gatedWaters)
            sections_.gatedWaters.push_back({addWater(water.mesh),
                                             addAll(water.firstGates, sections_.firstGates),
                                             addAll(water.gates, sections_.gates)});
    }

    const Sections& sections() const { return sections_; }

private:
    format::Text addText(const std::string& text) { return texts_.add(text, sections_.text); }

    format::WaterRecord addWater(const WaterMesh& water) {
        addAll(water.points, sections_.water.points);
        return {
            addAll(water.corners, sections_.water.corners), addAll(water.tangents, sections_.water.tangents),
            addAll(water.triangles, sections_.water.triangles), addAll(water.boxes, sections_.water.boxes)};
    }

    Range addPoints(const std::vector<Point>& points) { return addAll(points, sections_.points); }

    void addIsland(const MapIsland& island, const BakedIsland& baked) {
        const std::size_t firstRing = sections_.rings.size();
        for (const Ring& ring : island.rings) sections_.rings.push_back(addPoints(ring));
        const std::size_t firstHull = sections_.hulls.size();
        for (const Ring& hull : baked.hulls) {
            sections_.hulls.push_back({addPoints(hull), toMillimetres(map_.settings.hullBottom),
                                       toMillimetres(island.profile.topHeight)});
        }
        const std::size_t firstAnchor = sections_.anchors.size();
        for (std::size_t i = 0; i < island.anchors.size(); ++i) {
            const MapAnchor& anchor = island.anchors[i];
            const PlacedAnchor& placed = baked.anchors[i];
            sections_.anchors.push_back({addText(anchor.type), addText(anchor.properties), placed.position,
                                         toMillimetres(placed.height), narrow(anchor.edge), placed.forward});
        }
        sections_.islands.push_back({addText(island.id), addText(island.cityId), addText(island.properties),
                                     since(firstRing, sections_.rings), since(firstHull, sections_.hulls),
                                     since(firstAnchor, sections_.anchors), format::toRecord(island.profile),
                                     island.size, narrow(island.harborEdge), narrow(island.harborWidth), 0});
    }

    format::PatrolRecord addPatrol(const PatrolGrid& grid, double cellSize) {
        std::vector<std::uint64_t>& words = sections_.patrolCells;
        const std::size_t first = words.size();
        words.resize(first + (grid.open.size() + 63) / 64);
        for (std::size_t cell = 0; cell < grid.open.size(); ++cell) {
            if (grid.open[cell]) words[first + cell / 64] |= std::uint64_t{1} << (cell % 64);
        }
        return {grid.origin, toMillimetres(cellSize), narrow(grid.columns), narrow(grid.rows), narrow(first)};
    }

    void addHarbor(const Harbor& harbor) {
        const MapIsland& island = map_.islands[harbor.island];
        sections_.harbors.push_back(
            {narrow(harbor.island), sections_.islands[harbor.island].anchors.first + narrow(harbor.dock),
             harbor.spawn.value_or(Point{}), addPoints(harbor.turrets),
             addPatrol(harbor.patrol, island.patrol.cellSize), toMillimetres(island.safeZoneRadius), 0});
    }

    const Map& map_;
    Sections sections_;
    TextPool texts_;
};

std::size_t paddingAfter(std::size_t bytes) { return (0 - bytes) % format::sectionAlignment; }

template <class Record>
void appendRecords(std::string& bytes, std::span<const Record> records) {
    bytes.append(reinterpret_cast<const char*>(records.data()), records.size_bytes());
    bytes.append(paddingAfter(bytes.size()), '\0');
}

std::string pack(const Sections& sections, const BakeId& bakeId) {
    std::vector<format::SectionEntry> entries;
    std::size_t bodySize = 0;
    format::forEachSection(sections, [&](std::string_view tag, const auto& section) {
        entries.push_back({{tag[0], tag[1], tag[2], tag[3]}, sizeof(section[0]), bodySize, section.size()});
        bodySize += std::span(section).size_bytes();
        bodySize += paddingAfter(bodySize);
    });
    const std::size_t bodyOffset = sizeof(format::Header) + entries.size() * sizeof(format::SectionEntry);
    for (format::SectionEntry& entry : entries) entry.offset += bodyOffset;

    const format::Header header{format::magic,         0,     format::formatVersion, narrow(entries.size()),
                                bodyOffset + bodySize, bakeId};
    std::string file;
    file.reserve(bodyOffset + bodySize);
    appendRecords(file, std::span(&header, 1));
    appendRecords<format::SectionEntry>(file, entries);
    format::forEachSection(sections, [&](std::string_view /*tag*/, const auto& section) {
        appendRecords(file, std::span(section));
    });
    const std::uint64_t checksum = format::checksumOf(std::as_bytes(std::span(file)));
    std::memcpy(&file[offsetof(format::Header, checksum)], &checksum, sizeof checksum);
    return file;
}

}  // namespace

std::string writeLand(const Map& map, const BakedWorld& world, const BakeId& bakeId) {
    return pack(Recorder(map, world).sections(), bakeId);
}

}  // namespace baker
