// A triangle has one material, and yet borders are soft. It takes the brightest that shows at any of its
// corners, and vertex colours darken that to the blend of all that lie there.
#include "bake/natural/dressing.hpp"

#include "bake/terrain/mapping.hpp"
#include "bake/terrain/noise.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

/// Of 255: with less, a material does not show.
constexpr double leastWeightSeen = 16;

using CornerLooks = std::array<const Look*, 3>;
using CornerColors = std::array<Vec3, 3>;

/// How much of the colours is too bright for a material to show.
double excessOver(const Color& ceiling, const CornerColors& colors) {
    double excess = 0;
    for (const Vec3 color : colors)
        excess += std::max({color.x - ceiling[0], color.y - ceiling[1], color.z - ceiling[2], 0.0});
    return excess;
}

/// Of the pigments that show on a triangle, the one that is bright enough for its colours, or most nearly.
/// Among equals, the one that shows most.
std::size_t pigmentFor(const CornerLooks& looks, double bareness, const CornerColors& colors,
                       std::span<const Color> ceilings) {
    std::tuple best(bareness > 0.1 ? excessOver(ceilings[RockPigment], colors) : Box::far, -255 * bareness,
                    std::size_t{RockPigment});
    for (const Look* look : looks) {
        const std::array<std::size_t, 5> pigments = {GrassPigment, RockPigment, SnowPigment, look->vein,
                                                     SandPigment};
        for (std::size_t k = 0; k < pigments.size(); ++k) {
            const double weight = look->blend[k] * (pigments[k] == look->vein ? 1 : 1 - bareness);
            if (weight >= leastWeightSeen)
                best = std::min(best, {excessOver(ceilings[pigments[k]], colors), -weight, pigments[k]});
        }
    }
    return std::get<2>(best);
}

Tint tintOf(Vec3 color, const Color& ceiling) {
    const auto channel = [](double share) {
        return static_cast<std::uint8_t>(std::clamp(255 * share + 0.5, 1.0, 255.0));
    };
    return {channel(color.x / ceiling[0]), channel(color.y / ceiling[1]), channel(color.z / ceiling[2])};
}

class Tailor {
public:
    explicit Tailor(const Dresser& dresser) : dresser_(dresser), origin_(toMetres(dresser.origin)) {
        for (const Pigment& pigment : dresser.coast.pigments) {
            parts_.push_back({pigment.material + dresser.coast.materialSuffix});
            ceilings_.push_back(ceilingOf(pigment.color));
        }
    }

    Float3 positionOf(std::uint32_t point) const {
        return toFloats(dresser_.sheet.points[point] - Vec3{origin_.x, 0, origin_.z});
    }

    void add(const Corners& corners, bool isBoulder) {
        const Triangle3 positions = {positionOf(corners[0]), positionOf(corners[1]), positionOf(corners[2])};
        const CornerLooks looks = {&dresser_.looks[corners[0]], &dresser_.looks[corners[1]],
                                   &dresser_.looks[corners[2]]};
        const Vec3 normal = directionOrUp(areaNormalOf(positions));
        const bool isCrag = std::ranges::any_of(looks, &Look::isCrag);
        const double bareness = isBoulder ? 1 : isCrag ? barenessOfFace(normal.y) : 0;
        const auto isStone = [](const Look* look) { return look->blend[1] > 128; };
        const bool isFacet = bareness > 0.5 || (isCrag && std::ranges::all_of(looks, isStone));
        // Faces that look up are weathered pale, and each way that one can face has a tone of its own.
        const double facetTone = isFacet ? 0.88 + 0.2 * normal.y + 0.35 * tones_.at(normal * 2.3) : 1;
        CornerColors colors;
        std::ranges::transform(looks, colors.begin(), [&](const Look* look) {
            return lerp(toDoubles(look->color), toDoubles(look->bareColor), bareness) * facetTone;
        });
        const std::size_t pigment = pigmentFor(looks, bareness, colors, ceilings_);

        std::vector<MeshVertex>& vertices = parts_[pigment].corners;
        for (std::size_t k = 0; k < 3; ++k) {
            const Look& look = *looks[k];

            vertices.push_back({positions[k], isFacet ? toFloats(normal) : look.normal, look.uv,
                                bareness > 0.5 ? Blend{0, 255} : look.blend,
                                tintOf(colors[k], ceilings_[pigment])});
        }
        if (isFacet || normal.y < 0.6) mapTriangle(std::span(vertices).last<3>());
    }

    std::vector<IndexedMesh> finish() && {
        std::erase_if(parts_, [](const MeshPart& part) { return part.corners.empty(); });
        return indexForRendering(std::move(parts_));
    }

private:
    const Dresser& dresser_;
    Vec2 origin_;
    Mesh parts_;  ///< One for each pigment, as are the ceilings.
    std::vector<Color> ceilings_;
    Noise tones_{seedFor(0, "facets")};
};

}  // namespace

std::vector<IndexedMesh> Dresser::meshOf(std::span<const Corners> ground,
                                         std::span<const Corners> boulders) const {
    Tailor tailor(*this);
    for (const Corners& corners : ground) tailor.add(corners, false);
    for (const Corners& corners : boulders) tailor.add(corners, true);
    return std::move(tailor).finish();
}

std::vector<CoarseSurface> Dresser::coarserLevels(std::span<const Corners> ground,
                                                  std::span<const Corners> boulders, double error) const {
    const Tailor tailor(*this);
    // The simplifier sees only positions. Brightness counts as height, so that it keeps the edges of snow and
    // sand.
    const auto positionOf = [&](std::uint32_t point) {
        const Vec3 color = toDoubles(looks[point].color);
        return toFloats(toDoubles(tailor.positionOf(point)) +
                        Vec3{0, 4 * error * (color.x + color.y + color.z), 0});
    };
    // A simplifier would fold the triangles along a straight waterline flat.
    std::vector<Corners> shore;
    std::vector<Corners> rest;
    for (const Corners& corners : ground) (sheet.touchesWaterline(corners) ? shore : rest).push_back(corners);
    const auto coarsen = [&](double moreError, std::span<const Corners> kept) {
        std::vector<Corners> all = rest = simplified(rest, positionOf, moreError);
        all.insert(all.end(), shore.begin(), shore.end());
        return meshOf(all, kept);
    };
    return {{coarsen(error, boulders), error}, {coarsen(3 * error, {}), 4 * error}};
}

std::vector<IndexedMesh> dressedAsRock(const IndexedMesh& rock, double error, Vec3 position,
                                       const IslandPlan& island) {
    Sheet sheet;
    for (const Float3& own : rock.positions)
        sheet.add(planOf(own) + planOf(position), double{own[1]} + position.y, {.bare = 1, .isCrag = true});
    std::vector<Corners> all;
    for (std::size_t i = 0; i < rock.indices.size(); i += 3)
        all.push_back({rock.indices[i], rock.indices[i + 1], rock.indices[i + 2]});
    sheet.triangles = simplified(
        all, [&](std::uint32_t i) { return rock.positions[i]; }, error);
    const std::vector<Look> looks =
        looksOf(sheet, [&](std::uint32_t) -> const IslandPlan& { return island; });
    for (Vec3& point : sheet.points) point.y -= position.y;
    return Dresser{sheet, looks, *island.coast, toGrid(planOf(position))}.meshOf({}, sheet.triangles);
}

}  // namespace baker
