#include "bake/terrain/build_grid.hpp"

#include "base/angles.hpp"
#include "base/parallel.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

using landbake::detail::chunkSide;
using landbake::detail::offIsland;

class GridBaker {
public:
    GridBaker(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures)
        : island_(island),
          ground_(ground),
          fixtures_(fixtures),
          size_(toMillimetres(island.terrain->cellSize)) {
        const Box box = Box::of(island.outline());
        const GridCell first = cellAt(box.min);
        const GridCell last = cellAt(box.max);
        float highest = 0;
        for (const Float3& vertex : ground.own().vertices) highest = std::max(highest, vertex[1]);
        record_ = {first, size_, toMillimetres(double{highest}) / UINT16_MAX + 1,
                   static_cast<std::uint32_t>((last.x - first.x) / chunkSide + 1),
                   static_cast<std::uint32_t>((last.z - first.z) / chunkSide + 1)};
        chunks_.resize(std::size_t{record_.columns} * record_.rows);
    }

    GridPiece bake() && {
        forEachIndex(chunks_.size(), [&](std::size_t i) { survey(i); });
        for (const FormationPlan* rock : fixtures_.formations) blockUnder(*rock);
        for (const Point anchor : fixtures_.anchors) blockRound(anchor, island_.terrain->padRadius);
        ground_.forEachSideOfOthers([&](Vec3 from, Vec3 to) { blockWhereAbove(from, to); });
        for (const RingEdge& edge : edgesOf(island_.rings)) blockAlong(edge);

        GridPiece grid{record_};
        for (const ChunkRecord& chunk : chunks_) {
            const bool isSea = std::ranges::count(chunk.slopes, offIsland) == std::ssize(chunk.slopes);
            grid.directory.push_back(isSea ? landbake::detail::noChunk
                                           : static_cast<std::uint32_t>(grid.chunks.size()));
            if (!isSea) grid.chunks.push_back(chunk);
        }
        return grid;
    }

private:
    GridCell cellAt(Vec2 point) const {
        const Vec2 exact = inMillimetres(toGrid(point));
        return {static_cast<std::int32_t>(std::floor(exact.x / size_)),
                static_cast<std::int32_t>(std::floor(exact.z / size_))};
    }
    std::array<Point, 4> cornersOf(GridCell cell) const {
        const Point least{cell.x * size_, cell.z * size_};
        return {least, least + Point{size_, 0}, least + Point{size_, size_}, least + Point{0, size_}};
    }

    /// A cell's slope is that of the steepest of the four triangles from its middle to its sides.
    void survey(std::size_t index) {
        ChunkRecord& chunk = chunks_[index];
        const GridCell first{
            record_.first.x + static_cast<std::int32_t>(index % record_.columns) * chunkSide,
            record_.first.z + static_cast<std::int32_t>(index / record_.columns) * chunkSide};
        for (std::size_t place = 0; place < chunk.slopes.size(); ++place) {
            const std::array<Point, 4> corners =
                cornersOf({first.x + static_cast<std::int32_t>(place) % chunkSide,
                           first.z + static_cast<std::int32_t>(place) / chunkSide});
            const Vec2 centre =
                lerp(offset(ground_.origin(), corners[0]), offset(ground_.origin(), corners[2]), 0.5);
            const std::optional<GroundSpot> middle = ground_.own().spotAt(centre);
            chunk.slopes[place] = offIsland;
            if (!middle) continue;
            std::array<double, 4> rises{};
            bool isOthers = ground_.belongsToOther(centre, middle->height);
            for (std::size_t k = 0; k < 4; ++k) {
                const Vec2 corner = offset(ground_.origin(), corners[k]);
                rises[k] = ground_.own().heightAt(corner) - middle->height;
                isOthers = isOthers || ground_.belongsToOther(corner, middle->height + rises[k]);
            }
            if (isOthers) continue;
            double steepest = 0;
            for (std::size_t k = 0; k < 4; ++k)
                steepest =
                    std::max(steepest, length(Vec2{after(rises, k) - rises[k], after(rises, k) + rises[k]}));
            // Level ground stays at 0, whatever the rounding of its heights.
            chunk.slopes[place] = static_cast<std::uint8_t>(
                std::ceil(std::max(slopeWith(steepest / toMetres(size_)) - 0.01, 0.0)));
            chunk.heights[place] =
                static_cast<std::uint16_t>(std::lround(middle->height * 1000 / record_.heightStep));
        }
    }

    /// Marks each cell in the box whose corners pass the test. A higher mark stays.
    template <class Test>
    void block(const Box& box, std::uint8_t mark, const Test& test) {
        const GridCell low = cellAt(box.min);
        const GridCell high = cellAt(box.max);
        const auto rangeOf = [](std::int32_t from, std::int32_t to, std::uint32_t chunks) {
            return std::pair(std::max(from, 0),
                             std::min(to, static_cast<std::int32_t>(chunks) * chunkSide - 1));
        };
        const auto [west, east] = rangeOf(low.x - record_.first.x, high.x - record_.first.x, record_.columns);
        const auto [south, north] = rangeOf(low.z - record_.first.z, high.z - record_.first.z, record_.rows);
        for (std::int32_t row = south; row <= north; ++row) {
            for (std::int32_t column = west; column <= east; ++column) {
                if (!test(cornersOf({record_.first.x + column, record_.first.z + row}))) continue;
                const std::int32_t chunk =
                    row / chunkSide * static_cast<std::int32_t>(record_.columns) + column / chunkSide;
                const std::int32_t place = row % chunkSide * chunkSide + column % chunkSide;
                std::uint8_t& slope =
                    chunks_[static_cast<std::size_t>(chunk)].slopes[static_cast<std::size_t>(place)];
                slope = std::max(slope, mark);
            }
        }
    }

    void blockUnder(const FormationPlan& rock) {
        const Vec2 half = planOf(rock.size) * 0.5;
        // Two rectangles overlap unless a side of one parts them.
        block(Box::of(rock.footprint()), landbake::detail::underFormation,
              [&](const std::array<Point, 4>& corners) {
                  Box own;
                  for (const Point corner : corners) own = own.with(rock.unturned(offset(rock.at, corner)));
                  return own.meets({half * -1, half});
              });
    }

    void blockRound(Point centre, double radius) {
        block(Box::around(toMetres(centre), radius), landbake::detail::underAnchor,
              [&](const std::array<Point, 4>& corners) {
                  const Point nearest{std::clamp(centre.x, corners[0].x, corners[2].x),
                                      std::clamp(centre.z, corners[0].z, corners[2].z)};
                  return length(offset(centre, nearest)) < radius;
              });
    }

    /// For a side of another island's triangle. A narrow ridge can pass between a cell's middle and corners.
    void blockWhereAbove(Vec3 from, Vec3 to) {
        const int parts = static_cast<int>(4 * length(planOf(to - from)) / toMetres(size_)) + 1;
        for (int part = 0; part <= parts; ++part) {
            const Vec3 point = lerp(from, to, 1.0 * part / parts);
            const std::optional<GroundSpot> own = ground_.own().spotAt(planOf(point));
            if (own && point.y > own->height + landbake::detail::sameHeight)
                block(Box::around(toMetres(ground_.origin()) + planOf(point), 0), offIsland,
                      [](const std::array<Point, 4>& /*corners*/) { return true; });
        }
    }

    /// The cells that the shore runs through. One that it only touches is whole.
    void blockAlong(const RingEdge& edge) {
        const auto isCrossed = [&](const std::array<Point, 4>& corners) {
            const auto sideOf = [&](Point corner) {
                return landbake::detail::turn(edge.from, edge.to, corner);
            };
            const auto [right, left] = std::ranges::minmax(corners, {}, sideOf);
            return sideOf(right) < 0 && sideOf(left) > 0 && std::max(edge.from.x, edge.to.x) > corners[0].x &&
                   std::min(edge.from.x, edge.to.x) < corners[2].x &&
                   std::max(edge.from.z, edge.to.z) > corners[0].z &&
                   std::min(edge.from.z, edge.to.z) < corners[2].z;
        };
        const double side = toMetres(size_);
        const int parts = static_cast<int>(length(offset(edge.from, edge.to)) / side) + 1;
        for (int part = 0; part <= parts; ++part)
            block(Box::around(lerp(toMetres(edge.from), toMetres(edge.to), 1.0 * part / parts), side),
                  offIsland, isCrossed);
    }

    const IslandPlan& island_;
    const DrawnGround& ground_;
    const Fixtures& fixtures_;
    std::int32_t size_;  ///< Millimetres.
    BuildGridRecord record_;
    std::vector<ChunkRecord> chunks_;  ///< All, row by row.
};

}  // namespace

GridPiece bakeBuildGrid(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures) {
    return GridBaker(island, ground, fixtures).bake();
}

}  // namespace baker
