// Each square of a lattice gets one thing, at a random place that keeps the spacing. That spreads them evenly
// at any density. A square's draws depend on its place in the island's ground frame alone, so an edit changes
// only the things near it.
#include "bake/terrain/scatter.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "bake/terrain/island_seeds.hpp"
#include "base/angles.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/buckets.hpp"
#include "source/map/image_samples.hpp"

namespace baker {
namespace {

constexpr int drawsInSquare = 8;

/// The places that one scatter rule has filled, hashed by grid cell to check their spacing.
class SpacingGrid {
public:
    explicit SpacingGrid(double spacing) : spacing_(toMillimetres(spacing)) {}

    void add(Point place) {
        if (spacing_ > 0) places_.emplace(keyOf(place, 0, 0), place);
    }

    bool leavesRoomAt(Point place, double spacing) const {
        const std::int64_t least = std::min(spacing_, toMillimetres(spacing));
        for (int square = 0; square < 9 && least > 0; ++square) {
            const auto [begin, end] = places_.equal_range(keyOf(place, square % 3 - 1, square / 3 - 1));
            if (std::any_of(begin, end, [&](const auto& other) {
                    return landbake::detail::squaredDistance(place, other.second) < least * least;
                }))
                return false;
        }
        return true;
    }

private:
    /// The key of the cell that is `east` and `north` cells from the place's. A cell is `spacing_` wide.
    std::int64_t keyOf(Point place, int east, int north) const {
        constexpr std::int64_t limit = landbake::detail::gridLimit;
        return ((place.x + limit) / spacing_ + east) * 4 * limit + (place.z + limit) / spacing_ + north;
    }

    std::int32_t spacing_;  ///< Millimetres.
    std::unordered_multimap<std::int64_t, Point> places_;
};

/// A box of the map, as it lies in a frame. The box round that could be far larger.
class TurnedBox {
public:
    TurnedBox(const Box& box, const GroundFrame& frame)
        : corners_{frame.toNoise(box.min), frame.toNoise(Vec2{box.max.x, box.min.z}), frame.toNoise(box.max),
                   frame.toNoise(Vec2{box.min.x, box.max.z})} {}

    /// Its least and greatest z.
    Interval depth() const {
        const auto [south, north] = std::ranges::minmax(corners_, {}, &Vec2::z);
        return {south.z, north.z};
    }

    /// Its least and greatest x in a strip that meets it.
    Interval widthAt(double south, double height) const {
        // Metres, so that rounding cannot leave the strip just clear of a corner.
        constexpr double slack = 0.001;
        const auto ofHalf = [&](Vec2 corner) {
            return widthBetween({corners_[0], corner, corners_[2]}, south - slack, south + height + slack);
        };
        const Interval one = ofHalf(corners_[1]);
        const Interval other = ofHalf(corners_[3]);
        return {std::min(one.least, other.least), std::max(one.most, other.most)};
    }

private:
    std::array<Vec2, 4> corners_;
};

std::vector<Box> keptClear(const Fixtures& fixtures, double padRadius) {
    std::vector<Box> boxes;
    for (const Point anchor : fixtures.anchors) boxes.push_back(Box::around(toMetres(anchor), padRadius));
    for (const FormationPlan* rock : fixtures.formations)
        boxes.push_back(Box::of(rock->footprint()).grown(0.001));
    return boxes;
}

/// Any, with no sine.
Vec2 anyForward(landbake::Random& random) {
    for (;;) {
        const Vec2 way{2 * random.share() - 1, 2 * random.share() - 1};
        if (Interval{0.01, 1}.has(dot(way, way))) return unit(way);
    }
}

class ScatterPlacer {
public:
    ScatterPlacer(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures,
                  TerrainPiece& terrain)
        : plan_(*island.terrain),
          frame_(island.ground),
          lattice_(frame_.unscaled()),
          ground_(ground),
          fixtures_(fixtures),
          terrain_(terrain),
          box_(Box::of(island.outline())),
          clearings_(keptClear(fixtures, plan_.padRadius)) {}

    void placeAll(const ScatterRule& rule, std::uint64_t seed) {
        grids_.emplace_back(rule.spacing);
        const Box area = rule.areaWithin(box_);
        if (area.isEmpty()) return;
        terrain_.names.push_back(rule.type);
        const Noise clumps(seed);
        const double side = rule.cellSide();
        const auto indexOf = [&](double at) { return static_cast<std::int64_t>(std::floor(at / side)); };
        const TurnedBox turned(area, lattice_);
        for (std::int64_t row = indexOf(turned.depth().least); row <= indexOf(turned.depth().most); ++row) {
            const Interval width = turned.widthAt(static_cast<double>(row) * side, side);
            for (std::int64_t column = indexOf(width.least); column <= indexOf(width.most); ++column) {
                landbake::Random random{seedFor(seed, {column, row})};
                const Vec2 corner = Vec2{static_cast<double>(column), static_cast<double>(row)} * side;
                const double cover =
                    eased(0.5 + 5 * clumps.at(corner * (1 / (rule.clumpSize * frame_.scale))));
                if (random.share() >= rule.clumping * (1 - cover)) placeInSquare(rule, corner, random);
            }
        }
    }

private:
    void placeInSquare(const ScatterRule& rule, Vec2 corner, landbake::Random& random) {
        const double leastCover = rule.mask ? random.share() : 0;
        for (int draw = 0; draw < drawsInSquare; ++draw) {
            const Point place =
                toGrid(lattice_.toMap(corner + Vec2{random.share(), random.share()} * rule.cellSide()));
            // To draw again here would crowd the edges of the ground that suits.
            const std::optional<double> height = heightIfSuits(rule, place);
            if (!height || valueAt(rule.mask, toMetres(place)).value_or(1) <= leastCover) return;
            if (!std::ranges::all_of(
                    grids_, [&](const SpacingGrid& grid) { return grid.leavesRoomAt(place, rule.spacing); }))
                continue;
            grids_.back().add(place);
            const Vec2 forward = frame_.wayOut(anyForward(random));
            terrain_.scatter.push_back(
                {place, toMillimetres(*height), static_cast<std::uint32_t>(terrain_.names.size() - 1),
                 static_cast<float>(forward.x), static_cast<float>(forward.z),
                 static_cast<float>(std::lerp(rule.scale.least, rule.scale.most, random.share()))});
            return;
        }
    }

    std::optional<double> heightIfSuits(const ScatterRule& rule, Point place) const {
        if (rule.radius > 0 && length(offset(rule.at, place)) > rule.radius) return std::nullopt;
        const GroundIndex& ground = ground_.own();
        const Vec2 point = offset(ground_.origin(), place);
        const std::optional<GroundSpot> spot = ground.spotAt(point);
        if (!spot || !rule.height.has(spot->height)) return std::nullopt;
        const Vec3 normal = normalOf(ground.view(), spot->triangle);
        const bool suits =
            std::ranges::count(rule.materials, terrain_.names[ground.triangles[spot->triangle].material]) >
                0 &&
            rule.slope.has(slopeWith(length(planOf(normal)) / normal.y)) && isClear(place) &&
            !ground_.buries(point, spot->height);
        return suits ? std::optional(spot->height) : std::nullopt;
    }

    bool isClear(Point place) const {
        const std::size_t anchors = fixtures_.anchors.size();
        return !clearings_.any(Box::of(place, place), [&](std::size_t i) {
            if (i < anchors) return length(offset(fixtures_.anchors[i], place)) < plan_.padRadius;
            return fixtures_.formations[i - anchors]->covers(place);
        });
    }

    const TerrainPlan& plan_;
    GroundFrame frame_;
    GroundFrame lattice_;  ///< Unscaled, since a rule's density is to a hectare of the map.
    const DrawnGround& ground_;
    const Fixtures& fixtures_;
    TerrainPiece& terrain_;
    Box box_;
    BoxTree clearings_;  ///< The anchors, and then the formations.
    std::vector<SpacingGrid> grids_;
};

}  // namespace

void scatterOver(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures,
                 TerrainPiece& terrain, Diagnostics& diagnostics) {
    ScatterPlacer placer(island, ground, fixtures, terrain);
    // A rule's seed does not come from its index, so that adding one of another type moves nothing.
    std::map<std::string, std::int64_t> rulesOfType;
    for (const ScatterRule& rule : island.terrain->scatter) {
        const std::size_t before = terrain.scatter.size();
        placer.placeAll(rule, seedFor(seedFor(terrainSeedOf(island), rule.type), {rulesOfType[rule.type]++}));
        if (terrain.scatter.size() > before) continue;
        diagnostics.push_back({code::nothingScattered,
                               {island.pointer + rule.pointer},
                               fmt::format("this rule puts no {} on {}", rule.type, island.id),
                               fmt::format("it takes only {}; check that the island has that where no other "
                                           "island covers it, or widen the rule's slope, height or "
                                           "radius, or raise its density",
                                           fmt::join(rule.materials, " and "))});
    }
}

}  // namespace baker
