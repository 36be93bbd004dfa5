#include "geometry/triangulation.hpp"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>

#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>

#include "base/ranges.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using VertexBase = CGAL::Triangulation_vertex_base_with_info_2<std::size_t, Kernel>;
using FaceBase = CGAL::Constrained_triangulation_face_base_2<
    Kernel, CGAL::Triangulation_face_base_with_info_2<std::optional<RegionId>, Kernel>>;
using Delaunay =
    CGAL::Constrained_Delaunay_triangulation_2<Kernel,
                                               CGAL::Triangulation_data_structure_2<VertexBase, FaceBase>,
                                               CGAL::No_constraint_intersection_requiring_constructions_tag>;
using Face = Delaunay::Face_handle;
using Vertices = std::vector<Delaunay::Vertex_handle>;

Vertices insertPoints(Delaunay& delaunay, const std::vector<Vec2>& points) {
    std::vector<std::pair<Kernel::Point_2, std::size_t>> numbered;
    numbered.reserve(points.size());
    for (const Vec2 point : points) numbered.emplace_back(Kernel::Point_2(point.x, point.z), numbered.size());
    delaunay.insert(numbered.begin(), numbered.end());
    Vertices vertices(points.size());
    for (const Delaunay::Vertex_handle vertex : delaunay.finite_vertex_handles())
        vertices[vertex->info()] = vertex;
    return vertices;
}

/// Gives `region` to all that can be reached from `start` without crossing a border.
bool fill(Face start, RegionId region) {
    std::vector<Face> pending{start};
    while (!pending.empty()) {
        const Face face = pending.back();
        pending.pop_back();
        if (face->info().value_or(region) != region) return false;
        if (face->info()) continue;
        face->info() = region;
        for (int side = 0; side < 3; ++side) {
            if (!face->is_constrained(side)) pending.push_back(face->neighbor(side));
        }
    }
    return true;
}

bool fillBothSides(const Delaunay& delaunay, const Vertices& vertices, const Border& border) {
    Face face;
    int opposite = 0;
    if (!delaunay.is_edge(vertices[border.from], vertices[border.to], face, opposite)) return false;
    const bool faceIsLeft = face->vertex(Delaunay::ccw(opposite)) == vertices[border.from];
    return fill(face, faceIsLeft ? border.left : border.right) &&
           fill(face->neighbor(opposite), faceIsLeft ? border.right : border.left);
}

/// Triangulates the subdivision, and gives each face its region. False where it is no subdivision.
bool divide(Delaunay& delaunay, const Subdivision& subdivision) {
    const Vertices vertices = insertPoints(delaunay, subdivision.points);
    if (delaunay.dimension() < 2 || delaunay.number_of_vertices() != vertices.size()) return false;
    try {
        for (const Border& border : subdivision.borders) {
            delaunay.insert_constraint(vertices[border.from], vertices[border.to]);
        }
    } catch (const Delaunay::Intersection_of_constraints_exception&) {
        return false;
    }
    fill(delaunay.infinite_face(), outside);
    return std::ranges::all_of(
        subdivision.borders, [&](const Border& border) { return fillBothSides(delaunay, vertices, border); });
}

int lowestCorner(Face face) {
    int corner = 0;
    for (int other = 1; other < 3; ++other) {
        if (face->vertex(other)->info() < face->vertex(corner)->info()) corner = other;
    }
    return corner;
}

RegionTriangle toTriangle(Face face) {
    int corner = lowestCorner(face);
    RegionTriangle triangle{.region = face->info().value_or(outside)};
    for (std::size_t k = 0; k < 3; ++k, corner = Delaunay::ccw(corner)) {
        triangle.corners[k] = face->vertex(corner)->info();
        triangle.beyond[k] = face->neighbor(Delaunay::cw(corner))->info().value_or(outside);
    }
    return triangle;
}

/// How the winding number changes from a face to its neighbour.
int stepAcross(Face face, int side, const std::vector<WoundEdge>& edges) {
    if (!face->is_constrained(side)) return 0;
    const std::size_t from = face->vertex(Delaunay::ccw(side))->info();
    const std::size_t to = face->vertex(Delaunay::cw(side))->info();
    const auto endsOf = [](const WoundEdge& edge) { return std::pair(edge.from, edge.to); };
    const std::pair<std::size_t, std::size_t> ends = std::minmax(from, to);
    const auto edge = std::ranges::lower_bound(edges, ends, {}, endsOf);
    if (edge == edges.end() || endsOf(*edge) != ends)
        throw std::logic_error("a point lies on a rounded edge");
    return from < to ? -edge->winding : edge->winding;
}

/// Gives each face its winding number.
void wind(const Delaunay& delaunay, const std::vector<WoundEdge>& edges) {
    std::vector<std::pair<Face, RegionId>> pending{{delaunay.infinite_face(), 0}};
    while (!pending.empty()) {
        const auto [face, winding] = pending.back();
        pending.pop_back();
        if (face->info()) continue;
        face->info() = winding;
        for (int side = 0; side < 3; ++side) {
            if (!face->neighbor(side)->info())
                pending.emplace_back(face->neighbor(side), winding + stepAcross(face, side, edges));
        }
    }
}

std::vector<LinkedTriangle> linkedOutside(const Delaunay& delaunay) {
    std::vector<std::pair<std::array<std::size_t, 3>, Face>> faces;
    for (const Face face : delaunay.all_face_handles()) {
        if (!delaunay.is_infinite(face) && face->info() <= 0)
            faces.emplace_back(toTriangle(face).corners, face);
    }
    std::ranges::sort(faces, [](const auto& a, const auto& b) { return a.first < b.first; });
    // From here on, a face holds its index.
    for (const Face face : delaunay.all_face_handles()) face->info().reset();
    for (std::size_t i = 0; i < faces.size(); ++i) faces[i].second->info() = static_cast<RegionId>(i);

    std::vector<LinkedTriangle> triangles;
    for (const auto& [corners, face] : faces) {
        LinkedTriangle& triangle = triangles.emplace_back();
        int corner = lowestCorner(face);
        for (std::size_t k = 0; k < 3; ++k, corner = Delaunay::ccw(corner)) {
            const std::optional<RegionId> beyond = face->neighbor(Delaunay::cw(corner))->info();
            const bool isLinked = beyond && !face->is_constrained(Delaunay::cw(corner));
            triangle.corners[k] = static_cast<std::uint32_t>(corners[k]);
            triangle.across[k] = isLinked ? static_cast<std::uint32_t>(*beyond) : LinkedTriangle::none;
        }
    }
    return triangles;
}

/// While a patch is refined, a face's region says whether it has been looked at since it last changed.
constexpr RegionId unseen = 0, waiting = 1, settled = 2;

class Refiner {
public:
    explicit Refiner(std::vector<Vec3>& positions) : positions_(positions) {}

    /// The plan has the positions' places, and calls its ground `unseen`.
    bool begin(const Subdivision& plan) { return divide(delaunay_, plan); }

    /// Null where the point is left out.
    Delaunay::Vertex_handle add(Vec3 position, Face near) {
        const Kernel::Point_2 point(position.x, position.z);
        Delaunay::Locate_type kind{};
        int side = 0;
        const Face face = delaunay_.locate(point, kind, side, near);
        const bool isInFace =
            kind == Delaunay::FACE || (kind == Delaunay::EDGE && !face->is_constrained(side));
        if (!isInFace || face->info().value_or(outside) == outside) return {};
        const Delaunay::Vertex_handle vertex = delaunay_.insert(point, kind, face, side);
        vertex->info() = positions_.size();
        positions_.push_back(position);
        // Every face that changed has the new vertex. CGAL reuses the old ones, so one in the queue stays
        // there.
        forEachFaceAt(vertex, [](Face changed) {
            if (changed->info() != waiting) changed->info() = unseen;
        });
        return vertex;
    }

    /// One face and all that comes of it at a time, which keeps the work within the processor's cache.
    void refine(const Refinement& pointFor) {
        std::deque<Face> queue;
        const auto enqueue = [&](Face face) {
            if (face->info() != unseen) return;
            face->info() = waiting;
            queue.push_back(face);
        };
        for (const auto& [corners, first] : facesInOrder()) {
            for (enqueue(first); !queue.empty(); queue.pop_front()) {
                const Face face = queue.front();
                face->info() = settled;
                const std::optional<Vec3> point = pointFor(patchTriangleOf(face));
                const Delaunay::Vertex_handle vertex = point ? add(*point, face) : Delaunay::Vertex_handle();
                if (vertex != Delaunay::Vertex_handle()) forEachFaceAt(vertex, enqueue);
            }
        }
    }

    /// Each flip shortens a side, so this ends. The triangulation is no longer Delaunay.
    void shortenSides(std::size_t steepCount) {
        std::vector<Face> pending;
        for (const auto& [corners, face] : facesInOrder()) {
            if (std::ranges::max(corners) < steepCount) pending.push_back(face);
        }
        while (!pending.empty()) {
            const Face face = pending.back();
            pending.pop_back();
            for (int k = 0, side = lowestCorner(face); k < 3; ++k, side = Delaunay::ccw(side)) {
                if (!gainsByFlip(face, side, steepCount)) continue;
                pending.insert(pending.end(), {face, face->neighbor(side)});
                Face flipped = face;
                delaunay_.flip(flipped, side);
                break;
            }
        }
    }

    /// They face up.
    std::vector<std::array<std::uint32_t, 3>> triangles() const {
        std::vector<std::array<std::uint32_t, 3>> triangles;
        for (const auto& [corners, face] : facesInOrder())
            triangles.push_back({narrow(corners[0]), narrow(corners[2]), narrow(corners[1])});
        return triangles;
    }

private:
    bool gainsByFlip(Face face, int side, std::size_t steepCount) const {
        if (face->is_constrained(side)) return false;
        const std::array around = {face->vertex(side)->info(), face->vertex(Delaunay::ccw(side))->info(),
                                   delaunay_.mirror_vertex(face, side)->info(),
                                   face->vertex(Delaunay::cw(side))->info()};
        if (std::ranges::max(around) >= steepCount) return false;
        const auto [a, b, c, d] = std::array{positions_[around[0]], positions_[around[1]],
                                             positions_[around[2]], positions_[around[3]]};
        // A side from shore to shore would lie on the water.
        if (length(c - a) >= length(d - b) || (a.y == 0 && c.y == 0)) return false;
        // Metres that each new triangle is wide on the plan, at the least.
        const double leastArea = 0.02 * length(planOf(c - a));
        return cross(planOf(b - a), planOf(c - a)) > leastArea &&
               cross(planOf(c - a), planOf(d - a)) > leastArea;
    }

    template <class Visit>
    void forEachFaceAt(Delaunay::Vertex_handle vertex, const Visit& visit) const {
        const Delaunay::Face_circulator first = delaunay_.incident_faces(vertex);
        Delaunay::Face_circulator face = first;
        do visit(face);
        while (++face != first);
    }

    PatchTriangle patchTriangleOf(Face face) const {
        PatchTriangle triangle;
        int corner = lowestCorner(face);
        for (std::size_t k = 0; k < 3; ++k, corner = Delaunay::cw(corner)) {
            triangle.corners[k] = positions_[face->vertex(corner)->info()];
            triangle.isBorder[k] = face->is_constrained(Delaunay::ccw(corner));
        }
        return triangle;
    }

    std::vector<std::pair<std::array<std::size_t, 3>, Face>> facesInOrder() const {
        std::vector<std::pair<std::array<std::size_t, 3>, Face>> faces;
        for (const Face face : delaunay_.finite_face_handles()) {
            if (face->info().value_or(outside) != outside) faces.emplace_back(toTriangle(face).corners, face);
        }
        std::ranges::sort(faces, [](const auto& a, const auto& b) { return a.first < b.first; });
        return faces;
    }

    Delaunay delaunay_;
    std::vector<Vec3>& positions_;
};

}  // namespace

std::optional<IndexedMesh> refinePatch(const IndexedMesh& patch, std::span<const Float3> points,
                                       const Refinement& pointFor) {
    std::vector<Vec3> positions;
    Subdivision plan;
    std::map<std::uint32_t, std::size_t> numbers;
    const auto numberOf = [&](std::uint32_t vertex) {
        const auto [known, isNew] = numbers.emplace(vertex, plan.points.size());
        if (isNew) plan.points.push_back(planOf(positions.emplace_back(toDoubles(patch.positions[vertex]))));
        return known->second;
    };
    // What faces up runs clockwise on the plan.
    for (const auto& [from, to] : openSidesOf(patch))
        plan.borders.push_back({numberOf(from), numberOf(to), outside, unseen});

    Refiner refiner(positions);
    if (!refiner.begin(plan)) return std::nullopt;
    Face near;
    for (const Float3& point : points) {
        if (const Delaunay::Vertex_handle vertex = refiner.add(toDoubles(point), near);
            vertex != Delaunay::Vertex_handle())
            near = vertex->face();
    }
    refiner.refine(pointFor);
    IndexedMesh mesh;
    for (const Vec3 position : positions) mesh.positions.push_back(toFloats(position));
    for (const auto& corners : refiner.triangles())
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    orderInSpace(mesh);
    return mesh;
}

std::optional<std::vector<std::array<std::uint32_t, 3>>> drape(Subdivision border, std::vector<Vec3>& points,
                                                               std::size_t steepCount,
                                                               const Refinement& pointFor) {
    for (std::size_t i = border.points.size(); i < points.size(); ++i)
        border.points.push_back(planOf(points[i]));
    Refiner refiner(points);
    if (!refiner.begin(border)) return std::nullopt;
    refiner.refine(pointFor);
    if (steepCount > 0) refiner.shortenSides(steepCount);
    return refiner.triangles();
}

LinkedTriangles triangulateOutside(const Arrangement& arrangement) {
    constexpr std::int32_t limit = landbake::detail::gridLimit;
    std::vector<Point> points = arrangement.points;
    points.insert(points.end(), {{-limit, -limit}, {limit, -limit}, {limit, limit}, {-limit, limit}});
    std::vector<Vec2> exact;
    exact.reserve(points.size());
    for (const Point point : points) exact.push_back(inMillimetres(point));
    Delaunay delaunay;
    const Vertices vertices = insertPoints(delaunay, exact);
    for (const WoundEdge& edge : arrangement.edges)
        delaunay.insert_constraint(vertices[edge.from], vertices[edge.to]);
    wind(delaunay, arrangement.edges);
    for (const WoundEdge& edge : arrangement.edges) {
        Face face;
        int side = 0;
        if (edge.isWall || !delaunay.is_edge(vertices[edge.from], vertices[edge.to], face, side)) continue;
        face->set_constraint(side, false);
        face->neighbor(side)->set_constraint(delaunay.mirror_index(face, side), false);
    }
    return {std::move(points), linkedOutside(delaunay)};
}

std::optional<std::vector<RegionTriangle>> triangulate(const Subdivision& subdivision) {
    std::vector<RegionTriangle> triangles;
    if (subdivision.borders.empty()) return triangles;
    Delaunay delaunay;
    if (!divide(delaunay, subdivision)) return std::nullopt;
    for (const Face face : delaunay.finite_face_handles()) {
        if (face->info().value_or(outside) != outside) triangles.push_back(toTriangle(face));
    }
    std::ranges::sort(triangles, {}, &RegionTriangle::corners);
    return triangles;
}

}  // namespace baker
