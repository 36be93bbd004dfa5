// A triangle has one material, and yet borders are soft. It takes the brightest that shows at any of its
// corners, and vertex colours darken that to the blend of all that lie there.
#include "bake/natural/dressing.hpp"

#include "bake/terrain/mapping.hpp"
#include "bake/terrain/noise.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

enum BlendChannel : std::size_t { GrassWeight, RockWeight, SnowWeight, VeinWeight, SandWeight };

/// Of 255: with less, a material does not show.
constexpr std::uint8_t leastWeightSeen = 24;

using CornerLooks = std::array<const Look*, 3>;

std::size_t pigmentFor(const CornerLooks& looks, double bareness) {
    const auto withMost = [&](BlendChannel channel) {
        const Look* most =
            std::ranges::max(looks, {}, [&](const Look* look) { return look->blend[channel]; });
        return most->blend[channel] * (1 - bareness) >= leastWeightSeen ? most : nullptr;
    };
    if (withMost(SnowWeight) != nullptr) return SnowPigment;
    if (withMost(SandWeight) != nullptr && bareness < 0.5) return SandPigment;
    if (const Look* most = withMost(VeinWeight)) return most->vein;
    return withMost(RockWeight) != nullptr || bareness > 0.1 ? RockPigment : GrassPigment;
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
        const Vec3 areaNormal = areaNormalOf(positions);
        const Vec3 normal = length(areaNormal) > 0 ? unit(areaNormal) : Vec3{0, 1, 0};
        const auto crags = std::ranges::count(looks, true, &Look::isCrag);
        const double bareness = isBoulder ? 1 : crags > 0 ? barenessOfFace(normal.y) : 0;
        const std::size_t pigment = pigmentFor(looks, bareness);
        const bool isStone = pigment == RockPigment || pigment >= FirstVeinPigment;
        const bool isFacet = bareness > 0.5 || (isStone && crags == 3);

        // Faces that look up are weathered pale, and each way that one can face has a tone of its own.
        const double facetTone = isFacet ? 0.86 + 0.4 * normal.y + 0.35 * tones_.at(normal * 2.3) : 1;

        std::vector<MeshVertex>& vertices = parts_[pigment].corners;
        for (std::size_t k = 0; k < 3; ++k) {
            const Look& look = *looks[k];
            const Vec3 color = lerp(toDoubles(look.color), toDoubles(look.bareColor) * facetTone, bareness);
            const Vec2 place = planOf(dresser_.sheet.points[corners[k]]);
            vertices.push_back({positions[k], isFacet ? toFloats(normal) : look.normal,
                                toFloats(place.x, place.z), bareness > 0.5 ? Blend{0, 255} : look.blend,
                                tintOf(color, ceilings_[pigment])});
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
    const auto positionOf = [&](std::uint32_t point) { return tailor.positionOf(point); };
    const std::vector<Corners> coarse = simplified(ground, positionOf, error);
    return {{meshOf(coarse, boulders), error},
            {meshOf(simplified(coarse, positionOf, 3 * error), {}), 4 * error}};
}

void dressAsRock(IndexedMesh& rock, Vec3 position, const IslandPlan& island) {
    Sheet corners;
    for (const Float3& own : rock.positions)
        corners.add(planOf(own) + planOf(position), double{own[1]} + position.y, {.bare = 1, .isCrag = true});
    const std::vector<Look> looks =
        looksOf(corners, [&](std::uint32_t) -> const IslandPlan& { return island; });
    const Color ceiling = ceilingOf(island.coast->pigments[RockPigment].color);
    for (std::size_t i = 0; i < looks.size(); ++i)
        rock.tints.push_back(
            tintOf(toDoubles(looks[i].bareColor) * (0.9 + 0.25 * double{rock.normals[i][1]}), ceiling));
    rock.material += island.coast->materialSuffix;
}

}  // namespace baker
