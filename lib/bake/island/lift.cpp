#include "bake/island/lift.hpp"

namespace baker {
namespace {

/// A lower step between beach and cliff is rounding, and gets no wall. Metres.
constexpr double leastWallHeight = 1e-4;

class Lifter {
public:
    Lifter(const Bands& bands, const std::vector<ShoreEdge>& edges, const Profile& profile)
        : bands_(bands), edges_(edges), profile_(profile) {
        double distance = 0;
        for (const ShoreEdge& edge : edges) {
            distanceToEdge_.push_back(distance);
            distance += length(edge.to - edge.from);
        }
    }

    void add(const RegionTriangle& triangle) {
        MeshPart& part = triangle.region == topRegion ? grass_ : isSand(triangle.region) ? sand_ : rock_;
        // Counter-clockwise on the plan faces down, since x cross z is -y.
        for (const std::size_t k : {0U, 2U, 1U})
            part.corners.push_back(groundVertex(triangle.corners[k], triangle.region));
        if (!followsBeach(triangle.region)) return;
        for (std::size_t k = 0; k < 3; ++k) {
            if (triangle.beyond[k] != outside && !followsBeach(triangle.beyond[k])) {
                addWall(triangle.corners[k], after(triangle.corners, k));
            }
        }
    }

    Mesh finish() && {
        Mesh mesh;
        for (MeshPart* part : {&sand_, &rock_, &grass_}) {
            if (!part->corners.empty()) mesh.push_back(std::move(*part));
        }
        return mesh;
    }

private:
    bool followsBeach(RegionId region) const { return region != topRegion && edges_[edgeOf(region)].isBeach; }

    double cliffHeight(std::size_t point) const {
        return profile_.topHeight * std::min(1.0, bands_.insets[point] / coastWidth(profile_));
    }

    double beachHeight(std::size_t point) const {
        const double inset = bands_.insets[point];
        const double height =
            inset < profile_.beachWidth
                ? profile_.beachHeight * inset / profile_.beachWidth
                : std::lerp(profile_.beachHeight, profile_.topHeight,
                            std::min(1.0, (inset - profile_.beachWidth) / profile_.cliffWidth));
        return std::abs(height - cliffHeight(point)) < leastWallHeight ? cliffHeight(point) : height;
    }

    double slopeOf(RegionId region) const {
        if (isSand(region)) return profile_.beachHeight / profile_.beachWidth;
        if (followsBeach(region)) return (profile_.topHeight - profile_.beachHeight) / profile_.cliffWidth;
        return profile_.topHeight / coastWidth(profile_);
    }

    /// Sand and grass are mapped from above; rock along the shore and up its slope, so it does not stretch.
    MeshVertex groundVertex(std::size_t point, RegionId region) const {
        const Vec2 p = bands_.plan.points[point];
        const double y = followsBeach(region) ? beachHeight(point) : cliffHeight(point);
        MeshVertex vertex{toFloats(p.x, y, p.z), {0, 1, 0}, toFloats(p.x, p.z)};
        if (region == topRegion) return vertex;

        const ShoreEdge& edge = edges_[edgeOf(region)];
        const double slope = slopeOf(region);
        const double stretch = std::sqrt(1 + slope * slope);
        const Vec2 lean = leftOf(edge.direction()) * (-slope / stretch);
        vertex.normal = toFloats(lean.x, 1 / stretch, lean.z);
        if (!isSand(region)) {
            const double u = distanceToEdge_[edgeOf(region)] + dot(p - edge.from, edge.direction());
            vertex.uv = toFloats(u, -bands_.insets[point] * stretch);
        }
        return vertex;
    }

    /// The beach lies to the left of from-to. The wall faces whichever side is lower.
    void addWall(std::size_t from, std::size_t to) {
        const Vec2 direction = unit(bands_.plan.points[to] - bands_.plan.points[from]);
        const bool beachIsLower = beachHeight(from) + beachHeight(to) < cliffHeight(from) + cliffHeight(to);
        const Vec2 facing = leftOf(direction) * (beachIsLower ? 1 : -1);
        const auto vertex = [&](std::size_t point, double y) {
            const Vec2 p = bands_.plan.points[point];
            return MeshVertex{toFloats(p.x, y, p.z), toFloats(facing.x, 0, facing.z),
                              toFloats(dot(p, direction), -y)};
        };
        const MeshVertex fromBeach = vertex(from, beachHeight(from));
        const MeshVertex fromCliff = vertex(from, cliffHeight(from));
        const MeshVertex toBeach = vertex(to, beachHeight(to));
        const MeshVertex toCliff = vertex(to, cliffHeight(to));
        std::vector<MeshVertex>& corners = rock_.corners;
        if (toBeach.position != toCliff.position)
            corners.insert(corners.end(), {fromBeach, toBeach, toCliff});
        if (fromBeach.position != fromCliff.position)
            corners.insert(corners.end(), {fromBeach, toCliff, fromCliff});
    }

    const Bands& bands_;
    const std::vector<ShoreEdge>& edges_;
    const Profile& profile_;
    std::vector<double> distanceToEdge_;  ///< Along the shore.
    MeshPart sand_{landMaterial::sand}, rock_{landMaterial::rock}, grass_{landMaterial::grass};
};

}  // namespace

Mesh lift(const Bands& bands, const std::vector<RegionTriangle>& triangles,
          const std::vector<ShoreEdge>& edges, const Profile& profile) {
    Lifter lifter(bands, edges, profile);
    for (const RegionTriangle& triangle : triangles) lifter.add(triangle);
    return std::move(lifter).finish();
}

}  // namespace baker
