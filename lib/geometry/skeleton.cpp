#include "geometry/skeleton.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Straight_skeleton_2.h>
#include <CGAL/Straight_skeleton_builder_2.h>
#include <CGAL/Straight_skeleton_builder_traits_2.h>

#include <map>
#include <new>
#include <stdexcept>

namespace baker {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Graph = CGAL::Straight_skeleton_2<Kernel>;
using PlainTraits = CGAL::Straight_skeleton_builder_traits_2<Kernel>;

/// CGAL tries each reflex corner against every edge, and keeps the results: quadratic in time and memory.
/// With mitre ratios of at most 2, neither a corner nor the end of an edge travels over twice the inset,
/// so an edge that starts far away cannot be reached.
class NearbyTraits : public PlainTraits {
public:
    struct Is_edge_facing_ss_node_2 {
        PlainTraits::Is_edge_facing_ss_node_2 isFacing;
        double maxInset;

        template <class Edge>
        bool operator()(const Kernel::Point_2& corner, const Edge& edge) const {
            return within(4.5 * maxInset, corner.bbox(), edge.bbox()) && isFacing(corner, edge);
        }
        /// A corner that an event made lies within twice the inset of the edges that made it.
        template <class Event, class Edge>
        bool operator()(const Event& event, const Edge& edge) const {
            return within(6.5 * maxInset, event->e0().bbox(), edge.bbox()) && isFacing(event, edge);
        }
    };

    explicit NearbyTraits(double maxInset) : maxInset_(maxInset) {}

    using PlainTraits::get;
    Is_edge_facing_ss_node_2 get(const Is_edge_facing_ss_node_2* /*tag*/) const {
        return {get(static_cast<const PlainTraits::Is_edge_facing_ss_node_2*>(nullptr)), maxInset_};
    }

    /// Splits later than the bound are dropped. CGAL's own bound costs another pass over all edges.
    template <class... Ignored>
    void ComputeFilteringBound(const Ignored&... /*corner and edges*/) const {
        mApproximate_traits.mFilteringBound = maxInset_;
    }

private:
    static bool within(double reach, const CGAL::Bbox_2& a, const CGAL::Bbox_2& b) {
        return a.xmin() - reach <= b.xmax() && b.xmin() - reach <= a.xmax() && a.ymin() - reach <= b.ymax() &&
               b.ymin() - reach <= a.ymax();
    }

    double maxInset_;
};

struct Run {
    std::size_t stepsLeft = 0;
    bool outOfMemory = false;
};

/// Stops a run that goes round in circles. The builder catches every exception and passes on its text.
struct Watchdog : CGAL::Dummy_straight_skeleton_builder_2_visitor<Graph> {
    Run* run = nullptr;

    void on_vertex_processed(const Graph::Vertex_const_handle& /*vertex*/) const {
        if (run->stepsLeft-- == 0) throw std::runtime_error("too many events");
    }
    void on_error(const char* what) const {
        if (std::string_view(what) == std::bad_alloc().what()) run->outOfMemory = true;
    }
};

/// Copies CGAL's graph into plain arrays.
class Reader {
public:
    Reader(const std::vector<std::vector<Vec2>>& loops, double maxInset) : maxInset_(maxInset) {
        for (const std::vector<Vec2>& loop : loops) {
            const std::size_t first = skeleton_.nodes.size();
            for (std::size_t i = 0; i < loop.size(); ++i) {
                skeleton_.nodes.push_back({loop[i], 0});
                inward_.push_back(leftOf(unit(after(loop, i) - loop[i])));
                // CGAL numbers a face after the vertex at which its edge ends.
                edgeOfFace_.push_back(first + (i + loop.size() - 1) % loop.size());
            }
        }
    }

    Skeleton read(const Graph& graph) && {
        // Vertices and halfedges are listed as they were made, the polygon's own first.
        std::size_t corners = 0;
        for (auto vertex = graph.vertices_begin(); vertex != graph.vertices_end(); ++vertex) {
            if (vertex->has_infinite_time()) continue;
            nodeOfId_[vertex->id()] = vertex->is_contour() ? corners++ : skeleton_.nodes.size();
            if (vertex->is_contour()) continue;
            skeleton_.nodes.push_back({{vertex->point().x(), vertex->point().y()}, vertex->time()});
        }
        for (auto half = graph.halfedges_begin(); half != graph.halfedges_end(); ++half) {
            if (half->is_bisector() && rank(half->opposite()->vertex()) < rank(half->vertex())) addArc(half);
        }
        return std::move(skeleton_);
    }

private:
    static std::pair<double, int> rank(Graph::Vertex_const_handle vertex) {
        return {vertex->has_infinite_time() ? Box::far : vertex->time(), vertex->id()};
    }

    std::size_t edgeOf(Graph::Halfedge_const_handle half) const {
        return edgeOfFace_.at(static_cast<std::size_t>(half->face()->id()));
    }

    void addArc(Graph::Halfedge_const_handle half) {
        if (half->opposite()->vertex()->has_infinite_time()) return;
        Skeleton::Arc arc{.from = nodeOfId_.at(half->opposite()->vertex()->id()),
                          .left = edgeOf(half),
                          .right = edgeOf(half->opposite())};
        if (half->vertex()->has_infinite_time()) {
            // An unfinished arc has no end point, so it takes its course from its two edges.
            const Skeleton::Node start = skeleton_.nodes[arc.from];
            const Vec2 sum = inward_[arc.left] + inward_[arc.right];
            const double rest = std::max(0.0, maxInset_ - start.inset);
            const Vec2 way = rest > 0 ? sum * (2 * rest / dot(sum, sum)) : Vec2{};
            arc.to = skeleton_.nodes.size();
            skeleton_.nodes.push_back({start.position + way, start.inset + rest});
        } else {
            arc.to = nodeOfId_.at(half->vertex()->id());
        }
        skeleton_.arcs.push_back(arc);
    }

    double maxInset_;
    Skeleton skeleton_;
    std::vector<Vec2> inward_;
    std::vector<std::size_t> edgeOfFace_;
    std::map<int, std::size_t> nodeOfId_;
};

}  // namespace

std::optional<Skeleton> partialSkeleton(const std::vector<std::vector<Vec2>>& loops, double maxInset) {
    Run run;
    Watchdog watchdog;
    watchdog.run = &run;
    const NearbyTraits traits(maxInset);
    CGAL::Straight_skeleton_builder_2<NearbyTraits, Graph, Watchdog> builder(maxInset, traits, watchdog);
    for (const std::vector<Vec2>& loop : loops) {
        std::vector<Kernel::Point_2> contour;
        contour.reserve(loop.size());
        for (const Vec2 point : loop) contour.emplace_back(point.x, point.z);
        builder.enter_contour(contour.begin(), contour.end(), false);
        run.stepsLeft += 16 * loop.size();  // A sound skeleton has under 4 nodes a vertex.
    }
    const auto graph = builder.construct_skeleton();
    if (run.outOfMemory) throw std::bad_alloc();
    if (!graph) return std::nullopt;
    return Reader(loops, maxInset).read(*graph);
}

}  // namespace baker
