#include "bake/routes/water_mesh.hpp"

#include <stdexcept>

#include "bake/routes/clear_water.hpp"
#include "geometry/packed_tree.hpp"

namespace baker {
namespace {

using landbake::detail::CapeRecord;
using landbake::detail::Link;
using landbake::detail::nextOf3;
using landbake::detail::previousOf3;
using landbake::detail::TriangleRecord;

constexpr std::uint32_t noCorner = UINT32_MAX;

class MeshBuilder {
public:
    explicit MeshBuilder(const LinkedTriangles& water) : water_(water) {
        if (water.triangles.size() >> 28U != 0)
            throw std::length_error("the map is too large for a .land file");
    }

    WaterMesh build() && {
        sortIntoBoxes();
        linkTriangles();
        addCorners();
        markPockets();
        return std::move(mesh_);
    }

private:
    Point pointOf(std::uint32_t source, std::uint32_t k) const {
        return water_.points[water_.triangles[source].corners[k]];
    }

    void sortIntoBoxes() {
        std::vector<BoxRecord> boxes;
        std::vector<Vec2> centres;
        for (std::uint32_t i = 0; i < water_.triangles.size(); ++i) {
            const std::array corners = {pointOf(i, 0), pointOf(i, 1), pointOf(i, 2)};
            boxes.push_back(BoxRecord::of(corners));
            centres.push_back(inMillimetres(corners[0]) + inMillimetres(corners[1]) +
                              inMillimetres(corners[2]));
        }
        PackedTree tree = packTree(boxes, centres);
        mesh_.boxes = std::move(tree.boxes);
        order_ = std::move(tree.order);
    }

    void linkTriangles() {
        std::vector<std::uint32_t> placeOf(order_.size());
        for (std::uint32_t i = 0; i < order_.size(); ++i) placeOf[order_[i]] = i;
        for (const std::uint32_t source : order_) {
            TriangleRecord& triangle = mesh_.triangles.emplace_back();
            triangle.corners.fill(noCorner);
            for (std::uint32_t k = 0; k < 3; ++k) {
                const std::uint32_t other = water_.triangles[source].across[k];
                triangle.across[k] =
                    other == LinkedTriangle::none
                        ? Link::of(Link::Wall, 0, 0)
                        : Link::of(Link::Open, placeOf[other], water_.triangles[other].sideTo(source));
            }
        }
    }

    template <class Visit>
    void forEachWall(Visit visit) {
        for (std::uint32_t i = 0; i < mesh_.triangles.size(); ++i) {
            for (std::uint32_t k = 0; k < 3; ++k) {
                if (mesh_.triangles[i].across[k].kind() == Link::Wall) visit(i, k);
            }
        }
    }

    /// It belongs to the fan of triangles from this one to a wall, or else all round.
    void addCorner(std::uint32_t index, std::uint32_t k) {
        const auto corner = static_cast<std::uint32_t>(mesh_.points.size());
        mesh_.points.push_back(pointOf(order_[index], k));
        for (Link link = Link::of(Link::Open, index, k); link.kind() != Link::Wall;) {
            TriangleRecord& triangle = mesh_.triangles[link.triangle()];
            if (std::exchange(triangle.corners[link.side()], corner) == corner) return;
            link = triangle.across[previousOf3(link.side())];
        }
    }

    /// Only a gated water has any that lie on no wall.
    void addFreeCorners() {
        for (std::uint32_t i = 0; i < mesh_.triangles.size(); ++i) {
            for (std::uint32_t k = 0; k < 3; ++k) {
                if (mesh_.triangles[i].corners[k] == noCorner) addCorner(i, k);
            }
        }
    }

    /// Goes round the corner at which a wall starts, to the wall that ends there. Gives the triangle that is
    /// half a turn round, if it comes so far.
    std::optional<std::uint32_t> outwardFrom(std::uint32_t index, std::uint32_t k) const {
        const Point at = pointOf(order_[index], k);
        const Point after = pointOf(order_[index], nextOf3(k));
        for (Link link = Link::of(Link::Open, index, k); link.kind() != Link::Wall;) {
            const std::uint32_t side = previousOf3(link.side());
            if (turn(at, after, pointOf(order_[link.triangle()], side)) <= 0) return link.triangle();
            link = mesh_.triangles[link.triangle()].across[side];
        }
        return std::nullopt;
    }

    /// Each wall starts one. The capes come first.
    void addCorners() {
        forEachWall([&](std::uint32_t i, std::uint32_t k) {
            const std::optional<std::uint32_t> outward = outwardFrom(i, k);
            if (!outward) return;
            mesh_.capes.push_back({.outward = *outward, .toRight = CapeRecord::unbaked});
            addCorner(i, k);
        });
        forEachWall([&](std::uint32_t i, std::uint32_t k) {
            if (mesh_.triangles[i].corners[k] == noCorner) addCorner(i, k);
        });
        addFreeCorners();
        forEachWall([&](std::uint32_t i, std::uint32_t k) {
            const std::uint32_t from = mesh_.triangles[i].corners[k];
            const std::uint32_t to = mesh_.triangles[i].corners[nextOf3(k)];
            if (from < mesh_.capes.size()) mesh_.capes[from].after = to;
            if (to < mesh_.capes.size()) mesh_.capes[to].before = from;
        });
    }

    /// Peels off each triangle that has one way out left, which may leave its neighbour with one. Gives the
    /// links into those triangles, each after the links into all that lie beyond it.
    std::vector<Link> peelPockets() {
        const auto isOpen = [](Link link) { return link.kind() == Link::Open; };
        std::vector<Link> waysIn;
        for (TriangleRecord& first : mesh_.triangles) {
            for (TriangleRecord* triangle = &first;
                 triangle->pocket == 0 && std::ranges::count_if(triangle->across, isOpen) == 1;) {
                const Link out = *std::ranges::find_if(triangle->across, isOpen);
                triangle->pocket = 1;
                triangle = &mesh_.triangles[out.triangle()];
                Link& in = triangle->across[out.side()];
                waysIn.push_back(in = Link::of(Link::IntoPocket, in.triangle(), in.side()));
            }
        }
        return waysIn;
    }

    void markPockets() {
        std::vector<Link> waysIn = peelPockets();
        std::ranges::reverse(waysIn);
        std::vector<std::pair<Vec2, Vec2>> mouths(1);
        for (const Link in : waysIn) {
            TriangleRecord& triangle = mesh_.triangles[in.triangle()];
            const auto cornerAt = [&](std::uint32_t k) {
                return inMillimetres(mesh_.points[triangle.corners[k]]);
            };
            triangle.pocket = mesh_.triangles[triangle.across[in.side()].triangle()].pocket;
            if (triangle.pocket == 0) {
                triangle.pocket = static_cast<std::uint32_t>(mouths.size());
                mouths.emplace_back(cornerAt(in.side()), cornerAt(nextOf3(in.side())));
            }
            // No triangle farther out has the corner that faces the way in.
            const std::uint32_t apex = triangle.corners[previousOf3(in.side())];
            if (apex >= mesh_.capes.size()) continue;
            const auto [from, to] = mouths[triangle.pocket];
            mesh_.capes[apex].pocket = triangle.pocket;
            mesh_.capes[apex].depth = landbake::detail::RoughLength::of(
                distanceToSegment(cornerAt(previousOf3(in.side())), from, to));
        }
    }

    const LinkedTriangles& water_;
    std::vector<std::uint32_t> order_;  ///< Which triangle of the water each of the mesh is.
    WaterMesh mesh_;
};

}  // namespace

WaterMesh toWaterMesh(const LinkedTriangles& water) { return MeshBuilder(water).build(); }

WaterMesh waterRound(const std::vector<Polygon>& islands) { return toWaterMesh(clearWater(islands, 0)); }

}  // namespace baker
