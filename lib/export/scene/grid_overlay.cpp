#include "export/scene/grid_overlay.hpp"

#include <landbake/detail/ground.hpp>

#include "source/map/terrain_plan.hpp"

namespace baker {
namespace {

/// The share of a cell that is left bare on each side, which draws the lines.
constexpr double tileGap = 0.05;
/// Metres.
constexpr double tileLift = 0.05;

/// Its corners follow the ground, and it is lifted clear of any crest between them.
void addTile(MeshPart& part, const landbake::detail::GroundMesh& ground, Vec2 least, double size) {
    const auto placeAt = [&](Vec2 share) {
        return least +
               Vec2{std::lerp(tileGap, 1 - tileGap, share.x), std::lerp(tileGap, 1 - tileGap, share.z)} *
                   size;
    };
    const auto heightAt = [&](Vec2 share) {
        return highestSpotAt(ground, placeAt(share)).value_or(landbake::detail::GroundSpot{}).height;
    };
    constexpr std::array<Vec2, 4> corners = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    double crest = 0;
    for (const auto& [a, b] : {std::pair{0U, 1U}, {1U, 2U}, {2U, 3U}, {3U, 0U}, {0U, 2U}})
        crest = std::max(crest, heightAt(lerp(corners[a], corners[b], 0.5)) -
                                    (heightAt(corners[a]) + heightAt(corners[b])) / 2);
    for (const std::size_t k : {0U, 1U, 2U, 0U, 2U, 3U}) {
        const Vec2 place = placeAt(corners[k]);
        part.corners.push_back({toFloats(place.x, heightAt(corners[k]) + crest + tileLift, place.z),
                                {0, 1, 0},
                                toFloats(corners[k].x, corners[k].z)});
    }
}

}  // namespace

Mesh gridOverlayOf(landbake::Terrain terrain) {
    using landbake::detail::chunkSide;
    const auto& sections = tablesOf(terrain).terrain;
    const landbake::detail::TerrainRecord& whole = recordOf(terrain);
    const landbake::detail::BuildGridRecord& record = whole.buildGrid;
    const auto directory = slice(sections.directory, record.directory);
    const auto chunks = slice(sections.chunks, record.chunks);
    MeshPart part{std::string(overlayMaterial)};
    for (std::size_t i = 0; i < directory.size(); ++i) {
        if (directory[i] == landbake::detail::noChunk) continue;
        const GridCell first{record.first.x + static_cast<std::int32_t>(i % record.columns) * chunkSide,
                             record.first.z + static_cast<std::int32_t>(i / record.columns) * chunkSide};
        for (std::int32_t place = 0; place < chunkSide * chunkSide; ++place) {
            if (chunks[directory[i]].slopes[static_cast<std::size_t>(place)] >=
                landbake::detail::underFormation)
                continue;
            const Point least{(first.x + place % chunkSide) * record.cellSize,
                              (first.z + place / chunkSide) * record.cellSize};
            addTile(part, meshOf(sections, whole), offset(whole.origin, least), toMetres(record.cellSize));
        }
    }
    return part.corners.empty() ? Mesh() : Mesh{std::move(part)};
}

}  // namespace baker
