// Snow, rock and each vein has a strength at every vertex: it lies where that is above 0, and its blend
// weight rises from -1 to 1.
#include "bake/terrain/painting.hpp"

#include <unordered_map>

#include "bake/terrain/mapping.hpp"
#include "bake/terrain/volcano.hpp"
#include "base/angles.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

/// Veins follow these, in the plan's order.
enum Coat : std::size_t { Snow, Rock, FirstVein };
constexpr std::size_t bare = SIZE_MAX;

/// Snow slides off ground that is steeper than this rise for each metre.
constexpr double steepestSnow = 2;

/// For each vertex, the rise for each metre of the triangles round it.
std::vector<double> steepnessOf(const IndexedMesh& mesh) {
    std::vector<double> rises(mesh.positions.size());
    std::vector<double> areas(mesh.positions.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const Vec3 normal = areaNormalOf(triangleAt(mesh, i - i % 3));
        rises[mesh.indices[i]] += length(planOf(normal));
        areas[mesh.indices[i]] += normal.y;
    }
    for (std::size_t i = 0; i < rises.size(); ++i) rises[i] = areas[i] > 0 ? rises[i] / areas[i] : 0;
    return rises;
}

/// By coat, and then by vertex.
std::vector<std::vector<double>> strengthsOf(const IndexedMesh& mesh, const Palette& palette) {
    const IslandPlan& island = palette.island;
    const TerrainPlan& plan = *island.terrain;
    const std::vector<double> steepness = steepnessOf(mesh);
    const double rockRise = riseAt(plan.rockSlope);
    const Noise ragged(seedFor(terrainSeedOf(island), "borders"));
    std::vector<std::vector<double>> strengths(FirstVein);
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const Vec2 place = palette.origin + planOf(mesh.positions[i]);
        const double jitter = ragged.at(island.ground.toNoise(place) * (1.0 / 24));
        strengths[Snow].push_back(std::min((double{mesh.positions[i][1]} - plan.snowLine) / 4 + 2 * jitter,
                                           (steepestSnow - steepness[i]) / 0.15));
        const double aboveRockLine = 10 * (double{mesh.positions[i][1]} / rockLineAt(island, place) - 1);
        strengths[Rock].push_back(std::max((steepness[i] - rockRise) / (0.2 * rockRise), aboveRockLine) +
                                  jitter);
    }
    for (const Vein& vein : plan.veins) {
        const VeinSeam seam(vein, island);
        std::vector<double>& strength = strengths.emplace_back();
        for (const Float3& position : mesh.positions)
            strength.push_back(
                seam.strengthAt(toDoubles(position) + Vec3{palette.origin.x, 0, palette.origin.z}));
    }
    return strengths;
}

class Painter {
public:
    Painter(IndexedMesh patch, const Palette& palette)
        : mesh_(std::move(patch)),
          palette_(palette),
          strengths_(strengthsOf(mesh_, palette)),
          coats_(mesh_.indices.size() / 3, bare) {}

    Mesh paint() && {
        for (std::size_t coat = 0; coat < strengths_.size(); ++coat)
            apply(coat, coat < FirstVein ? bare : Rock);
        Mesh parts = {{landMaterial::snow}, {landMaterial::rock}};
        for (const Vein& vein : palette_.island.terrain->veins) parts.push_back({vein.material});
        parts.push_back({landMaterial::grass});
        for (std::size_t coat = 0; coat < parts.size(); ++coat)
            parts[coat].corners.reserve(3 * static_cast<std::size_t>(std::ranges::count(
                                                coats_, coat + 1 < parts.size() ? coat : bare)));
        std::vector<MeshVertex> vertices(mesh_.positions.size());
        for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i] = vertexAt(i);
        for (std::size_t i = 0; i < coats_.size(); ++i) {
            std::vector<MeshVertex>& corners = (coats_[i] == bare ? parts.back() : parts[coats_[i]]).corners;
            for (std::size_t k = 0; k < 3; ++k) corners.push_back(vertices[mesh_.indices[3 * i + k]]);
            mapTriangle(std::span(corners).last<3>());
        }
        std::erase_if(parts, [](const MeshPart& part) { return part.corners.empty(); });
        return parts;
    }

private:
    using Corners = std::array<std::uint32_t, 3>;
    struct Cut {
        int willing = 0;  ///< How many of the triangles on this side are sturdy enough to cut.
        bool isWanted = false;
        std::optional<std::uint32_t> vertex;
    };
    using Cuts = std::unordered_map<std::uint64_t, Cut>;

    static std::uint64_t keyOf(std::uint32_t a, std::uint32_t b) {
        return std::uint64_t{std::min(a, b)} << 32U | std::max(a, b);
    }
    Corners cornersOf(std::size_t triangle) const {
        return {mesh_.indices[3 * triangle], mesh_.indices[3 * triangle + 1],
                mesh_.indices[3 * triangle + 2]};
    }

    /// Whether its pieces would keep their shape when their corners are rounded to floats.
    bool isSturdy(std::size_t triangle) const {
        const std::array<Vec2, 3> plan = planOf(triangleAt(mesh_, 3 * triangle));
        const double longest =
            std::max({length(plan[1] - plan[0]), length(plan[2] - plan[1]), length(plan[0] - plan[2])});
        return std::abs(cross(plan[1] - plan[0], plan[2] - plan[0])) / longest >
               0.02 + 2e-5 * length(plan[0]);
    }

    bool changesAlong(std::size_t coat, const Corners& corners, std::size_t side) const {
        return (strengths_[coat][corners[side]] > 0) != (strengths_[coat][after(corners, side)] > 0);
    }

    Cuts cutsFor(std::size_t coat, std::size_t under) const {
        Cuts cuts;
        for (std::size_t triangle = 0; triangle < coats_.size(); ++triangle) {
            const Corners corners = cornersOf(triangle);
            for (std::size_t k = 0; k < 3; ++k) {
                if (!changesAlong(coat, corners, k)) continue;
                Cut& cut = cuts[keyOf(corners[k], after(corners, k))];
                cut.willing += isSturdy(triangle) ? 1 : 0;
                cut.isWanted = cut.isWanted || coats_[triangle] == under;
            }
        }
        std::erase_if(cuts,
                      [](const auto& side) { return side.second.willing != 2 || !side.second.isWanted; });
        return cuts;
    }

    std::uint32_t addVertexBetween(std::uint32_t a, std::uint32_t b, std::size_t coat) {
        const double t =
            std::clamp(strengths_[coat][a] / (strengths_[coat][a] - strengths_[coat][b]), 0.15, 0.85);
        mesh_.positions.push_back(
            toFloats(lerp(toDoubles(mesh_.positions[a]), toDoubles(mesh_.positions[b]), t)));
        for (std::vector<double>& strength : strengths_)
            strength.push_back(std::lerp(strength[a], strength[b], t));
        strengths_[coat].back() = 0;
        return static_cast<std::uint32_t>(mesh_.positions.size() - 1);
    }

    /// Halves the triangle at one side that is to be cut, if it has one. The second half joins the end of the
    /// list.
    bool halve(std::size_t triangle, std::size_t coat, Cuts& cuts) {
        const Corners corners = cornersOf(triangle);
        for (std::size_t k = 0; k < 3; ++k) {
            if (!changesAlong(coat, corners, k)) continue;
            const auto cut = cuts.find(keyOf(corners[k], after(corners, k)));
            if (cut == cuts.end()) continue;
            if (!cut->second.vertex)
                cut->second.vertex = addVertexBetween(corners[k], after(corners, k), coat);
            mesh_.indices[3 * triangle + (k + 1) % 3] = *cut->second.vertex;
            mesh_.indices.insert(mesh_.indices.end(),
                                 {*cut->second.vertex, after(corners, k), before(corners, k)});
            coats_.push_back(coats_[triangle]);
            return true;
        }
        return false;
    }

    /// Lays a coat on the triangles that have the one `under` it.
    void apply(std::size_t coat, std::size_t under) {
        Cuts cuts = cutsFor(coat, under);
        for (std::size_t triangle = 0; triangle < coats_.size(); ++triangle) {
            while (halve(triangle, coat, cuts)) continue;
            const auto [a, b, c] = cornersOf(triangle);
            if (coats_[triangle] == under &&
                strengths_[coat][a] + strengths_[coat][b] + strengths_[coat][c] > 0)
                coats_[triangle] = coat;
        }
    }

    MeshVertex vertexAt(std::size_t index) const {
        const auto weightOf = [&](std::size_t coat) { return eased((strengths_[coat][index] + 1) / 2); };
        double vein = 0;
        for (std::size_t coat = FirstVein; coat < strengths_.size(); ++coat)
            vein = std::max(vein, weightOf(coat));
        // Each takes its share of what is left, so that they add up to the whole.
        int left = 255;
        const auto take = [&](double share) {
            const auto taken = static_cast<std::uint8_t>(std::lround(share * left));
            left -= taken;
            return taken;
        };
        const std::uint8_t snow = take(weightOf(Snow));
        const std::uint8_t grass = take(1 - weightOf(Rock));
        const std::uint8_t ore = take(vein);
        return {mesh_.positions[index],
                toFloats(palette_.field.normalAt(planOf(mesh_.positions[index]))),
                {},
                {grass, take(1), snow, ore}};
    }

    IndexedMesh mesh_;
    const Palette& palette_;
    std::vector<std::vector<double>> strengths_;
    std::vector<std::size_t> coats_;  ///< For each triangle.
};

}  // namespace

Mesh paint(IndexedMesh patch, const Palette& palette) { return Painter(std::move(patch), palette).paint(); }

}  // namespace baker
