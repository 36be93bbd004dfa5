#include "geometry/skeleton.hpp"

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Straight_skeleton_2.h>
#include <CGAL/Straight_skeleton_builder_2.h>
#include <CGAL/Straight_skeleton_builder_traits_2.h>

#include <new>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

namespace baker {
namespace {

/// Exact predicates do not make the skeleton right, since its nodes are rounded, and they take minutes on a
/// dense, smooth coast, where each event rests on a long chain of earlier ones. Callers verify instead.
using Kernel = CGAL::Simple_cartesian<double>;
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
        mFilteringBound = maxInset_;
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
    std::unordered_set<int> retired;  ///< The ids of the nodes whose arcs have ended.
    bool isComplete = false;
    bool outOfMemory = false;
};

/// Ends a run by throwing: the builder catches every exception, and passes on its text.
struct Watchdog : CGAL::Dummy_straight_skeleton_builder_2_visitor<Graph> {
    Run* run = nullptr;

    /// A run that has gone wrong is stopped before it goes round in circles.
    void on_vertex_processed(const Graph::Vertex_const_handle& node) const {
        if (run->stepsLeft-- == 0 || !run->retired.insert(node->id()).second)
            throw std::runtime_error("lost");
    }
    /// The clean-up only merges nodes that coincide, and reads freed memory when the graph is wrong.
    void on_cleanup_started() const {
        run->isComplete = true;
        throw std::runtime_error("done");
    }
    void on_error(const char* what) const {
        if (std::string_view(what) == std::bad_alloc().what()) run->outOfMemory = true;
    }
};

using Builder = CGAL::Straight_skeleton_builder_2<NearbyTraits, Graph, Watchdog>;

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

    std::optional<Skeleton> read(const Graph& graph) && {
        // Vertices and halfedges are listed as they were made, the polygon's own first.
        std::size_t corners = 0;
        for (auto vertex = graph.vertices_begin(); vertex != graph.vertices_end(); ++vertex) {
            if (vertex->has_infinite_time()) {
                nodeOf_[&*vertex] = unfinished;
            } else if (vertex->is_contour()) {
                nodeOf_[&*vertex] = corners++;
            } else {
                nodeOf_[&*vertex] = addNode({{vertex->point().x(), vertex->point().y()}, vertex->time()});
            }
        }
        for (auto half = graph.halfedges_begin(); half != graph.halfedges_end(); ++half) {
            const bool isArc = half->id() < half->opposite()->id() && half->is_bisector();
            if (isArc && isLinked(half) && isLinked(half->opposite()) && !addArc(half)) return std::nullopt;
        }
        return std::move(skeleton_);
    }

private:
    using Halfedge = Graph::Halfedge_const_handle;
    static constexpr std::size_t unfinished = SIZE_MAX;

    /// Where two arcs met head-on, CGAL keeps one and leaves the other out of every face.
    static bool isLinked(Halfedge half) { return half->prev() != Halfedge() && half->prev()->next() == half; }

    std::size_t edgeOf(Halfedge half) const {
        return edgeOfFace_.at(static_cast<std::size_t>(half->face()->id()));
    }

    double insetOf(std::size_t node) const {
        return node == unfinished ? Box::far : skeleton_.nodes[node].inset;
    }

    std::size_t addNode(const Skeleton::Node& node) {
        skeleton_.nodes.push_back(node);
        return skeleton_.nodes.size() - 1;
    }

    /// An unfinished arc has no end point, so it takes its course from its two edges.
    std::size_t addEndOf(const Skeleton::Arc& arc) {
        const Skeleton::Node start = skeleton_.nodes[arc.from];
        if (start.inset >= maxInset_) return arc.from;
        const Vec2 sum = inward_[arc.left] + inward_[arc.right];
        return addNode({start.position + sum * (2 * (maxInset_ - start.inset) / dot(sum, sum)), maxInset_});
    }

    /// In a wrong graph an arc may have no end, so ends are looked up and never followed.
    bool addArc(Halfedge half) {
        const auto from = nodeOf_.find(half->opposite()->vertex().operator->());
        const auto to = nodeOf_.find(half->vertex().operator->());
        if (from == nodeOf_.end() || to == nodeOf_.end()) return false;
        Skeleton::Arc arc{from->second, to->second, edgeOf(half), edgeOf(half->opposite())};
        if (insetOf(arc.from) > insetOf(arc.to)) arc = {arc.to, arc.from, arc.right, arc.left};
        if (arc.from == unfinished) return false;
        if (arc.to == unfinished) arc.to = addEndOf(arc);
        skeleton_.arcs.push_back(arc);
        return true;
    }

    double maxInset_;
    Skeleton skeleton_;
    std::vector<Vec2> inward_;
    std::vector<std::size_t> edgeOfFace_;
    std::unordered_map<const Graph::Vertex*, std::size_t> nodeOf_;
};

}  // namespace
}  // namespace baker

/// A run that has gone wrong erases nodes that it still uses, so all of them live as long as the graph.
template <>
void baker::Builder::EraseNode(Vertex_handle /*node*/) {}

namespace baker {

std::optional<Skeleton> partialSkeleton(const std::vector<std::vector<Vec2>>& loops, double maxInset) {
    Run run;
    Watchdog watchdog;
    watchdog.run = &run;
    const NearbyTraits traits(maxInset);
    Builder builder(maxInset, traits, watchdog);
    for (const std::vector<Vec2>& loop : loops) {
        std::vector<Kernel::Point_2> contour;
        contour.reserve(loop.size());
        for (const Vec2 point : loop) contour.emplace_back(point.x, point.z);
        builder.enter_contour(contour.begin(), contour.end(), false);
        run.stepsLeft += 16 * loop.size();  // A sound skeleton has under 4 nodes a vertex.
    }
    const auto graph = builder.construct_skeleton(false);
    if (run.outOfMemory) throw std::bad_alloc();
    if (!run.isComplete) return std::nullopt;
    return Reader(loops, maxInset).read(*graph);
}

}  // namespace baker
