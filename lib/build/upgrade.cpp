#include "build/upgrade.hpp"

#include "bake/coast/shore_grid.hpp"
#include "bake/coast/shore_groups.hpp"
#include "bake/link/open_land.hpp"
#include "bake/pieces/world_shapes.hpp"
#include "bake/routes/water_mesh.hpp"
#include "build/stages.hpp"

namespace baker {
namespace {

using landbake::detail::Tables;

/// Version 1's water, of which it had one for each clearance, and a second along the barriers.
constexpr std::array<std::string_view, 9> oldWaterTags = {"WATR", "WPNT", "WCOR", "WTAN", "WTRI",
                                                          "WBOX", "GWTR", "GFST", "GATE"};

/// What is kept of a file. No record has been looked at.
struct KeptSections {
    Tables tables;
    std::vector<RawSection> unknown;

    std::string packed(const Digest& bakeId) const {
        std::vector<RawSection> sections = rawSectionsOf(tables);
        sections.insert(sections.end(), unknown.begin(), unknown.end());
        return pack(sections, bakeId);
    }
};

std::optional<KeptSections> keptSectionsOf(const Unpacked& old) {
    KeptSections kept;
    std::vector<RawSection>& rest = kept.unknown = old.sections;
    std::erase_if(rest, [](const RawSection& raw) { return std::ranges::count(oldWaterTags, raw.tag) > 0; });
    bool isSound = true;
    forEachSection(kept.tables, [&]<class Record>(std::string_view tag, std::span<const Record>& section) {
        const auto raw = std::ranges::find(rest, tag, &RawSection::tag);
        if (raw == rest.end()) return;
        const std::optional<std::span<const Record>> records = raw->template as<Record>();
        isSound = isSound && records;
        section = records.value_or(section);
        std::erase_if(rest, [&](const RawSection& other) { return other.tag == tag; });
    });
    return isSound ? std::optional(std::move(kept)) : std::nullopt;
}

/// Version 1 had an item for each shore, where there are now groups of the same size.
std::optional<GroupedShore> shoreOfVersion1(const Land& land) {
    const std::span items(reinterpret_cast<const Item*>(land.shoreLists.data()), land.shoreLists.size());
    return groupShores(land.shoreCells, items, land.edges.size());
}

/// The runtime only shows outlines, and so asks less of them than the stages do.
bool liesOnMap(const std::vector<Polygon>& shapes) {
    const auto isSound = [](const Ring& ring) {
        return std::ranges::all_of(ring, [](Point point) { return isOnMap(toMetres(point)); });
    };
    return std::ranges::all_of(shapes,
                               [&](const Polygon& shape) { return std::ranges::all_of(shape, isSound); });
}

}  // namespace

std::optional<std::string> upgraded(const Unpacked& old) {
    std::optional<KeptSections> kept = keptSectionsOf(old);
    const std::optional<GroupedShore> shore = kept ? shoreOfVersion1(kept->tables.land) : std::nullopt;
    if (!shore) return std::nullopt;
    Tables& tables = kept->tables;
    tables.land.shoreCells = shore->cells;
    tables.land.shoreLists = shore->lists;

    // The verifier takes only whole files, so an empty sea stands in for what cannot be made until the
    // records are trusted.
    WaterMesh water = waterRound({});
    ShoreGrid entry;
    const auto packed = [&] {
        tables.water = viewOf(water);
        tables.land.shoreGrid = entry.grid;
        tables.land.shoreSquares = entry.squares;
        return kept->packed(old.bakeId);
    };
    const OpenLand draft(packed());
    if (draft.world.status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    if (!draft.world) return std::nullopt;
    const std::vector<Polygon> shapes = shapesOf(*draft.world);
    if (!liesOnMap(shapes)) return std::nullopt;

    water = bakeWater(shapes, tables.land, {tables.clearances.begin(), tables.clearances.end()});
    entry = shoreGridOf(tables.land);
    return packed();
}

}  // namespace baker
