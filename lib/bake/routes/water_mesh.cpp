#include "bake/routes/water_mesh.hpp"

#include <stdexcept>

#include "geometry/packed_tree.hpp"

namespace baker {
namespace {

using landbake::detail::CornerRecord;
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
        markBasins();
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
        const auto corner = static_cast<std::uint32_t>(mesh_.corners.size());
        mesh_.points.push_back(pointOf(order_[index], k));
        mesh_.corners.push_back({corner, corner, CornerRecord::noPocket, index, 0, CornerRecord::unbaked, 0});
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

    /// Each wall starts one.
    void addCorners() {
        forEachWall([&](std::uint32_t i, std::uint32_t k) { addCorner(i, k); });
        const std::size_t onWalls = mesh_.corners.size();
        addFreeCorners();
        forEachWall([&](std::uint32_t i, std::uint32_t k) {
            const std::uint32_t from = mesh_.triangles[i].corners[k];
            const std::uint32_t to = mesh_.triangles[i].corners[nextOf3(k)];
            mesh_.corners[from].after = to;
            mesh_.corners[to].before = from;
        });
        for (std::uint32_t i = 0; i < onWalls; ++i) {
            CornerRecord& corner = mesh_.corners[i];
            if (turn(mesh_.points[corner.before], mesh_.points[i], mesh_.points[corner.after]) > 0) {
                corner.before = corner.after = i;
            } else {
                turnOutward(i);
            }
        }
    }

    /// Goes half a turn round a corner from the wall that leaves it. A route that comes to bend there, either
    /// way, has that direction between behind it and ahead of it.
    void turnOutward(std::uint32_t index) {
        CornerRecord& corner = mesh_.corners[index];
        for (;;) {
            const TriangleRecord& triangle = mesh_.triangles[corner.outward];
            const std::uint32_t side = previousOf3(triangle.placeOf(index));
            if (turn(mesh_.points[index], mesh_.points[corner.after], mesh_.points[triangle.corners[side]]) <=
                0)
                return;
            corner.outward = triangle.across[side].triangle();
        }
    }

    /// Basins count from 1.
    void markBasins() {
        std::uint32_t basin = 0;
        for (std::uint32_t first = 0; first < mesh_.triangles.size(); ++first) {
            if (mesh_.triangles[first].basin != 0) continue;
            ++basin;
            for (std::vector<std::uint32_t> pending{first}; !pending.empty();) {
                TriangleRecord& triangle = mesh_.triangles[pending.back()];
                pending.pop_back();
                if (std::exchange(triangle.basin, basin) != 0) continue;
                for (const Link link : triangle.across) {
                    if (link.kind() != Link::Wall) pending.push_back(link.triangle());
                }
            }
        }
    }

    /// Peels off each triangle that has one open side left, which may leave its neighbour with one.
    void markPockets() {
        const auto isOpen = [](Link link) { return link.kind() == Link::Open; };
        for (TriangleRecord& first : mesh_.triangles) {
            for (TriangleRecord* triangle = &first; std::ranges::count_if(triangle->across, isOpen) == 1;) {
                Link& out = *std::ranges::find_if(triangle->across, isOpen);
                TriangleRecord& outer = mesh_.triangles[out.triangle()];
                Link& in = outer.across[out.side()];
                // No triangle farther out has the corner that faces the way out.
                mesh_.corners[triangle->corners[previousOf3(in.side())]].pocket = in.triangle();
                out = Link::of(Link::OutOfPocket, out.triangle(), out.side());
                in = Link::of(Link::IntoPocket, in.triangle(), in.side());
                triangle = &outer;
            }
        }
    }

    const LinkedTriangles& water_;
    std::vector<std::uint32_t> order_;  ///< Which triangle of the water each of the mesh is.
    WaterMesh mesh_;
};

}  // namespace

WaterMesh toWaterMesh(const LinkedTriangles& water) { return MeshBuilder(water).build(); }

}  // namespace baker
