#include "sea/water_mesh.hpp"

#include <numeric>
#include <stdexcept>

namespace baker {
namespace {

using landbake::detail::CornerRecord;
using landbake::detail::firstOfLeaf;
using landbake::detail::Link;
using landbake::detail::nextOf3;
using landbake::detail::previousOf3;
using landbake::detail::TriangleRecord;

class MeshBuilder {
public:
    explicit MeshBuilder(const LinkedTriangles& water)
        : water_(water), order_(water.triangles.size()), leaves_(landbake::detail::leafCount(order_.size())) {
        if (order_.size() >> 28U != 0) throw std::length_error("the map is too large for a .land file");
        std::iota(order_.begin(), order_.end(), 0);
        mesh_.boxes.resize(2 * std::size_t{leaves_});
    }

    WaterMesh build() && {
        sortIntoBox(1, 0, leaves_);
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

    Vec2 centreOf(std::uint32_t source) const {
        return inMillimetres(pointOf(source, 0)) + inMillimetres(pointOf(source, 1)) +
               inMillimetres(pointOf(source, 2));
    }

    /// Halves the triangles of some leaves across their longer extent. This also puts neighbours together in
    /// memory.
    void sortIntoBox(std::uint32_t node, std::uint32_t firstLeaf, std::uint32_t leaves) {
        const auto startOf = [&](std::uint32_t leaf) {
            return order_.begin() + firstOfLeaf(leaf, leaves_, order_.size());
        };
        const std::span held(startOf(firstLeaf), startOf(firstLeaf + leaves));
        Box box;
        for (const std::uint32_t source : held) {
            for (std::uint32_t k = 0; k < 3; ++k) box = box.with(toMetres(pointOf(source, k)));
        }
        mesh_.boxes[node] = {toGrid(box.min), toGrid(box.max)};
        if (leaves == 1) return std::sort(held.begin(), held.end());

        Box spread;
        for (const std::uint32_t source : held) spread = spread.with(centreOf(source));
        const bool isWide = spread.size().x > spread.size().z;
        const auto rank = [&](std::uint32_t source) {
            return std::pair(isWide ? centreOf(source).x : centreOf(source).z, source);
        };
        std::ranges::nth_element(held, held.begin() + (startOf(firstLeaf + leaves / 2) - startOf(firstLeaf)),
                                 {}, rank);
        sortIntoBox(2 * node, firstLeaf, leaves / 2);
        sortIntoBox(2 * node + 1, firstLeaf + leaves / 2, leaves / 2);
    }

    void linkTriangles() {
        std::vector<std::uint32_t> placeOf(order_.size());
        for (std::uint32_t i = 0; i < order_.size(); ++i) placeOf[order_[i]] = i;
        for (const std::uint32_t source : order_) {
            TriangleRecord& triangle = mesh_.triangles.emplace_back();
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

    /// Each wall starts a corner, which belongs to the fan of triangles from there to the wall that ends in
    /// it.
    void addCorners() {
        forEachWall([&](std::uint32_t i, std::uint32_t k) {
            const auto corner = static_cast<std::uint32_t>(mesh_.corners.size());
            mesh_.points.push_back(pointOf(order_[i], k));
            mesh_.corners.push_back({corner, corner, CornerRecord::noPocket, i, 0, CornerRecord::unbaked, 0});
            for (Link link = Link::of(Link::Open, i, k); link.kind() != Link::Wall;) {
                TriangleRecord& triangle = mesh_.triangles[link.triangle()];
                triangle.corners[link.side()] = corner;
                link = triangle.across[previousOf3(link.side())];
            }
        });
        forEachWall([&](std::uint32_t i, std::uint32_t k) {
            const std::uint32_t from = mesh_.triangles[i].corners[k];
            const std::uint32_t to = mesh_.triangles[i].corners[nextOf3(k)];
            mesh_.corners[from].after = to;
            mesh_.corners[to].before = from;
        });
        for (std::uint32_t i = 0; i < mesh_.corners.size(); ++i) {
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
    std::uint32_t leaves_;
    WaterMesh mesh_;
};

}  // namespace

WaterMesh toWaterMesh(const LinkedTriangles& water) { return MeshBuilder(water).build(); }

}  // namespace baker
