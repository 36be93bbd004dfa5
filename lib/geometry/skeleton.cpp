#include "geometry/skeleton.hpp"

#include <unordered_map>

#include "geometry/skeleton_builder.hpp"

namespace baker {
namespace {

using skeleton::Graph;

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

std::optional<Skeleton> partialSkeleton(const std::vector<std::vector<Vec2>>& loops, double maxInset) {
    skeleton::Run run{SplitSearch(loops, maxInset)};
    skeleton::Watchdog watchdog;
    watchdog.run = &run;
    const skeleton::Traits traits;
    skeleton::SkeletonBuilder builder(maxInset, traits, watchdog);
    for (const std::vector<Vec2>& loop : loops) {
        std::vector<skeleton::Kernel::Point_2> contour;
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
