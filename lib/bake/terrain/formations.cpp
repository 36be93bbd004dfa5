// Each kind is a rough distance to its surface, positive within, which noise then wears away. Points count
// from the ground at the middle of the footprint, with z to the front.
#include "bake/terrain/formations.hpp"

#include <map>

#include "bake/terrain/island_seeds.hpp"
#include "bake/terrain/mapping.hpp"
#include "bake/terrain/marching_cubes.hpp"
#include "geometry/indexed_mesh.hpp"
#include "geometry/repair.hpp"
#include "geometry/simplify.hpp"

namespace baker {
namespace {

/// How far a point is within an ellipse round the origin.
double withinEllipse(Vec2 point, Vec2 radii) {
    return (1 - length(Vec2{point.x / radii.x, point.z / radii.z})) * std::min(radii.x, radii.z);
}

/// The lesser, with the corner between them rounded off.
double softLeast(double a, double b, double rounding) {
    const double overlap = std::max(rounding - std::abs(a - b), 0.0);
    return std::min(a, b) - overlap * overlap / (4 * rounding);
}

double archThickness(Vec3 size) { return 0.2 * std::min(size.x / 2, size.y); }

/// Half a ring, whose legs thicken toward the ground.
double withinArch(Vec3 point, Vec3 size) {
    const double thickness = archThickness(size);
    const Vec2 side{point.x, std::max(point.y, 0.0)};
    const double swell = 1.55 - 0.55 * eased(side.z / size.y);
    const double reach =
        length(Vec2{side.x / (size.x / 2 - 1.8 * thickness), side.z / (size.y - 1.3 * thickness)});
    const double fromSpine = reach == 0 ? size.y : length(side) * (reach - 1) / reach;
    return withinEllipse({fromSpine, point.z}, Vec2{thickness, 0.28 * size.z} * swell);
}

/// A pillar at the back, whose top reaches out to the front.
double withinOverhang(Vec3 point, Vec3 size) {
    const double up = std::clamp(point.y / size.y, 0.0, 1.0);
    const double back = (-0.46 + 0.16 * up) * size.z;
    const double front = (0.52 * eased((up - 0.35) / 0.45) - 0.06) * size.z;
    return withinEllipse({point.x, point.z - (front + back) / 2}, {0.44 * size.x, (front - back) / 2});
}

double withinStack(Vec3 point, Vec3 size) {
    return withinEllipse(planOf(point),
                         planOf(size) * (0.44 - 0.16 * std::sqrt(std::clamp(point.y / size.y, 0.0, 1.0))));
}

class RockDensity {
public:
    RockDensity(const FormationPlan& plan, const IslandPlan& owner, double bottom)
        : plan_(plan),
          noise_(seedAt(terrainSeedOf(owner), originalOf(plan.at, owner.ground))),
          bottom_(bottom),
          girth_(plan.kind == FormationKind::Arch
                     ? std::min(archThickness(plan.size), 0.28 * plan.size.z)
                     : 0.22 * std::min({plan.size.x, plan.size.y, plan.size.z})) {}

    double operator()(Vec3 point) const {
        const Vec3 size = plan_.size;
        constexpr std::array shapes = {withinArch, withinOverhang, withinStack};
        double within = softLeast(shapes.at(static_cast<std::size_t>(plan_.kind))(point, size),
                                  0.97 * size.y - point.y, girth_);
        // Farther off than this, no noise can bring the surface.
        if (std::abs(within) < 3 * girth_) within += plan_.roughness * girth_ * wearAt(point * (1 / girth_));
        return std::min({within, size.x / 2 - std::abs(point.x), size.z / 2 - std::abs(point.z),
                         size.y - point.y, point.y - bottom_});
    }

private:
    /// Lumps, tilted strata and upright cracks.
    double wearAt(Vec3 p) const {
        return 1.1 * noise_.at(p * 0.35) + 0.25 * noise_.at(Vec3{0.3 * p.x + 9, p.y + 0.2 * p.x, 0.3 * p.z}) +
               0.5 * noise_.at(Vec3{p.x, 0.45 * p.y, p.z} * 1.1);
    }

    const FormationPlan& plan_;
    Noise noise_;
    double bottom_;
    double girth_;  ///< Half the thickness of its thinnest part.
};

/// Centred on the footprint, with at least half a step of air all round.
CubeLattice latticeFor(Vec3 size, double bottom, double step) {
    const auto cubesFor = [&](double extent) { return static_cast<int>(std::ceil(extent / step)) + 1; };
    const std::array cubes = {cubesFor(size.x), cubesFor(size.y - bottom), cubesFor(size.z)};
    return {
        Vec3{0, (size.y + bottom) / 2, 0} - Vec3{1.0 * cubes[0], 1.0 * cubes[1], 1.0 * cubes[2]} * (step / 2),
        step, cubes};
}

/// Flat-shaded, as the cliffs are.
std::vector<IndexedMesh> rockOf(const std::vector<Float3>& corners) {
    if (corners.empty()) return {};
    MeshPart rock{landMaterial::rock};
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const Float3 normal = toFloats(unit(areaNormalOf({corners[i], corners[i + 1], corners[i + 2]})));
        for (std::size_t k = 0; k < 3; ++k) rock.corners.push_back({corners[i + k], normal});
        mapTriangle(std::span(rock.corners).last<3>());
    }
    return indexForRendering({std::move(rock)});
}

double lowestUnder(const FormationPlan& plan, const DrawnGround& ground, Vec2 middle) {
    constexpr int parts = 16;
    double lowest = Box::far;
    for (int row = 0; row <= parts; ++row) {
        for (int column = 0; column <= parts; ++column) {
            const Vec2 own{plan.size.x * (1.0 * column / parts - 0.5),
                           plan.size.z * (1.0 * row / parts - 0.5)};
            lowest = std::min(lowest, ground.heightAt(middle + plan.turned(own)).value_or(0));
        }
    }
    return lowest;
}

/// A side of a triangle, from its corner under the water to the one above.
using WetSide = std::pair<Float3, Float3>;

/// For each side that crosses the waterline, the next one round the rock.
std::map<WetSide, WetSide> linksAlongWaterline(const std::vector<Float3>& corners) {
    std::map<WetSide, WetSide> links;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        std::optional<WetSide> up;
        std::optional<WetSide> down;
        for (std::size_t k = 0; k < 3; ++k) {
            const Float3& from = corners[i + k];
            const Float3& to = corners[i + (k + 1) % 3];
            if (from[1] <= 0 && to[1] > 0) up = {from, to};
            if (from[1] > 0 && to[1] <= 0) down = {to, from};
        }
        if (up && down) links[*up] = *down;
    }
    return links;
}

/// Each is one ring, which may touch itself after rounding.
std::vector<Polygon> loopsAlongWaterline(const FormationPlan& plan, const std::vector<Float3>& corners) {
    std::map<WetSide, WetSide> links = linksAlongWaterline(corners);
    std::vector<Polygon> loops;
    while (!links.empty()) {
        Ring ring;
        for (WetSide side = links.begin()->first; links.contains(side); side = links.extract(side).mapped()) {
            const Vec3 low = toDoubles(side.first);
            const Vec3 high = toDoubles(side.second);
            ring.push_back(plan.at + toGrid(plan.turned(planOf(lerp(low, high, low.y / (low.y - high.y))))));
        }
        loops.push_back({std::move(ring)});
    }
    return loops;
}

}  // namespace

std::vector<Ring> waterlinesOf(const FormationPlan& plan, const IslandPlan& owner) {
    // Metres that the outline may be off the mesh. Each vertex costs the routes a cape.
    const double tolerance = std::min(0.1, plan.resolution / 4);
    CubeLattice layer = latticeFor(plan.size, plan.seaFloor, plan.resolution);
    layer.min.y += std::floor(-layer.min.y / layer.step) * layer.step;
    layer.cubes[1] = 1;
    const std::vector<Polygon> loops =
        loopsAlongWaterline(plan, marchCubes(layer, RockDensity(plan, owner, plan.seaFloor)));
    std::vector<Ring> outlines;
    for (Polygon& foot : simplified(repairedUnion(loops), tolerance))
        outlines.push_back(std::move(foot.front()));
    return outlines;
}

double dropUnder(const FormationPlan& plan, const DrawnGround& ground) {
    if (plan.isInSea) return 0;
    const Vec2 middle = offset(ground.origin(), plan.at);
    return ground.heightAt(middle).value_or(0) - lowestUnder(plan, ground, middle);
}

FormationRecord recordOf(const FormationPlan& plan, const DrawnGround& ground) {
    const double height = plan.isInSea ? 0 : ground.heightAt(offset(ground.origin(), plan.at)).value_or(0);
    return {plan.at, toMillimetres(height), plan.kind, plan.forward, plan.size};
}

FormationMeshes meshesOf(const FormationPlan& plan, const IslandPlan& owner, const DrawnGround& ground,
                         bool withLods) {
    // Its cost was counted for a foot as long as the whole.
    const double bottom =
        plan.isInSea ? plan.seaFloor : -std::min(dropUnder(plan, ground) + plan.resolution, plan.size.y);
    const RockDensity density(plan, owner, bottom);

    FormationMeshes baked;
    for (const double coarseness : {1, 2, 4}) {
        const double step = coarseness * plan.resolution;
        std::vector<IndexedMesh> mesh = rockOf(marchCubes(latticeFor(plan.size, bottom, step), density));
        // A level can miss a thin rock altogether.
        if (mesh.empty()) break;
        if (coarseness == 1) baked.collider = positionsOf(mesh);
        baked.levels.push_back({std::move(mesh), coarseness == 1 ? 0 : step});
        if (!withLods) break;
    }
    return baked;
}

}  // namespace baker
