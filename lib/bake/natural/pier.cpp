#include "bake/natural/pier.hpp"

#include "bake/terrain/mapping.hpp"
#include "bake/terrain/noise.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

// Metres.
constexpr double plankWidth = 0.8, plankGap = 0.06, plankDepth = 0.16;
constexpr double pileWidth = 0.4, pileSpacing = 4;
constexpr double deckOverBeach = 0.6, highestRoot = 2, longestPier = 300;

/// Builds along a line that starts at `root`, in metres from the mesh's origin.
class Carpenter {
public:
    Carpenter(Vec2 root, Vec2 forward, MeshPart& timber) : root_(root), forward_(forward), timber_(timber) {}

    /// `deck` is the height of its top, and `floor` is under all the ground that it crosses.
    void build(double span, double width, double deck, double floor) {
        const double half = width / 2;
        const long planks = std::max(1L, std::lround(span / plankWidth));
        for (long plank = 0; plank < planks; ++plank) {
            const double start = static_cast<double>(plank) * plankWidth;
            const double askew = 0.25 * (random_.share() - 0.5);
            addBeam({askew - half, deck - plankDepth, start},
                    {askew + half, deck, start + plankWidth - plankGap}, 0.7 + 0.3 * random_.share());
        }
        const double end = static_cast<double>(planks) * plankWidth - plankGap;
        const long bays = std::max(1L, std::lround(end / pileSpacing));
        for (const double x : {-half, half - pileWidth}) {
            addBeam({x + 0.1, deck - 3 * plankDepth, 0.05}, {x + 0.3, deck - plankDepth / 2, end - 0.05},
                    0.4);
            for (long pile = 0; pile <= bays; ++pile) {
                const double z =
                    (end - pileWidth - 0.2) * static_cast<double>(pile) / static_cast<double>(bays) + 0.1;
                addBeam({x, floor, z}, {x + pileWidth, deck + 0.55 + 0.3 * random_.share(), z + pileWidth},
                        0.5);
            }
        }
    }

private:
    /// A box, with x across the pier and z along it.
    void addBeam(Vec3 min, Vec3 max, double shade) {
        // A corner's bits say whether it has the greater x, y and z.
        constexpr std::array<std::array<unsigned, 4>, 6> faces = {
            {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
        const auto cornerAt = [&](unsigned bits) {
            const Vec2 place = root_ - leftOf(forward_) * ((bits & 1U) != 0 ? max.x : min.x) +
                               forward_ * ((bits & 4U) != 0 ? max.z : min.z);
            return toFloats(place.x, (bits & 2U) != 0 ? max.y : min.y, place.z);
        };
        const auto grey = static_cast<std::uint8_t>(255 * shade);
        for (const auto& [a, b, c, d] : faces) {
            const Float3 normal = toFloats(unit(areaNormalOf({cornerAt(a), cornerAt(b), cornerAt(c)})));
            for (const std::array<unsigned, 3>& triangle : {std::array{a, b, c}, {a, c, d}}) {
                for (const unsigned corner : triangle)
                    timber_.corners.push_back({cornerAt(corner), normal, {}, {}, {grey, grey, grey}});
                mapTriangle(std::span(timber_.corners).last<3>());
            }
        }
    }

    Vec2 root_, forward_;
    MeshPart& timber_;
    landbake::Random random_{1};
};

/// Metres of water ahead of a point of the shore, up to `most`.
double waterAhead(Vec2 shore, Vec2 forward, double most, const ShoreField& field) {
    double clear = 0;
    while (clear < most && field.nearest(shore + forward * (clear + 1)).inset < 0) ++clear;
    return clear;
}

}  // namespace

std::vector<IndexedMesh> piersOf(const IslandPlan& island, Point origin, std::span<const Dock> docks,
                                 const Soundings& sea) {
    const PierPlan& plan = island.coast->pier;
    MeshPart timber{std::string(dockType)};
    for (const auto& [dock, isAfloat] : docks) {
        const Vec2 toShore = dock.shore - toMetres(dock.position);
        const double gap = length(toShore);
        if (plan.reach == 0 || gap > longestPier || dock.height > island.profile.beachHeight + highestRoot)
            continue;
        const Vec2 forward = gap < 0.5 ? dock.seaward : unit(toShore) * (isAfloat ? -1 : 1);
        const double water = waterAhead(dock.shore, forward, isAfloat ? gap : 2 * plan.reach, sea.field());
        if (isAfloat && water < gap) continue;
        // It leaves half of a narrow channel free.
        const double outward = isAfloat ? gap : std::min(plan.reach, water / 2);
        const double inland = isAfloat ? island.profile.beachWidth / 2 + 1 : gap;
        Carpenter(dock.shore - forward * inland - toMetres(origin), forward, timber)
            .build(inland + outward, plan.width,
                   std::max(dock.height, island.profile.beachHeight) + deckOverBeach, -sea.floor());
    }
    return timber.corners.empty() ? std::vector<IndexedMesh>() : indexForRendering({std::move(timber)});
}

}  // namespace baker
