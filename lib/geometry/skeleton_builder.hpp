// CGAL's skeleton builder, with the steps replaced that make it quadratic, unsafe or unrepeatable. This rests
// on the builder's private members, so scripts/cmake/libraries.cmake allows only versions that were read and
// tested. Only skeleton.cpp includes it.
#pragma once

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Straight_skeleton_2.h>
#include <CGAL/Straight_skeleton_builder_2.h>
#include <CGAL/Straight_skeleton_builder_traits_2.h>

#include <new>
#include <stdexcept>
#include <unordered_set>

#include "geometry/split_search.hpp"

namespace baker::skeleton {

/// Exact predicates do not make the skeleton right, since its nodes are rounded, and they take minutes on a
/// dense, smooth coast, where each event rests on a long chain of earlier ones. Callers verify instead.
using Kernel = CGAL::Simple_cartesian<double>;
using Graph = CGAL::Straight_skeleton_2<Kernel>;
using Traits = CGAL::Straight_skeleton_builder_traits_2<Kernel>;

struct ReflexCorner {
    Graph::Vertex_handle node;
    Graph::Vertex::Triedge madeBy;  ///< The edges of the event that made it.
};

struct Run {
    SplitSearch search;
    std::size_t stepsLeft = 0;
    std::unordered_set<int> retired;  ///< The ids of the nodes whose arcs have ended.
    std::vector<ReflexCorner> fresh, searched;
    std::vector<Graph::Vertex_handle> idle;  ///< Corners that have no split in the builder's queue.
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

using SkeletonBuilder = CGAL::Straight_skeleton_builder_2<Traits, Graph, Watchdog>;
/// Taken from the builder, since CGAL 5 and 6 differ, and an `operator<` for the wrong type would go unused.
using EventPointer = SkeletonBuilder::Event_compare::second_argument_type;

inline Vec2 planOf(Graph::Vertex_handle node) { return {node->point().x(), node->point().y()}; }

inline MovingCorner cornerAt(Graph::Vertex_handle node, const Graph::Vertex::Triedge& sides) {
    const auto inward = [](Graph::Halfedge_handle edge) {
        return leftOf(unit(planOf(edge->vertex()) - planOf(edge->opposite()->vertex())));
    };
    return {planOf(node), node->time(), inward(sides.e0()) + inward(sides.e1())};
}

}  // namespace baker::skeleton

namespace CGAL {

namespace CGAL_SS_i {
/// CGAL breaks a tie between the splits of a corner by their addresses, which differ from run to run.
inline bool operator<(const baker::skeleton::EventPointer& a, const baker::skeleton::EventPointer& b) {
    return a->triedge().e2()->id() < b->triedge().e2()->id();
}
}  // namespace CGAL_SS_i

/// A run that has gone wrong erases nodes that it still uses, so all of them live as long as the graph.
template <>
inline void baker::skeleton::SkeletonBuilder::EraseNode(Vertex_handle /*node*/) {}

/// CGAL would try the corner against every edge, and keep the results.
template <>
inline void baker::skeleton::SkeletonBuilder::CollectSplitEvents(Vertex_handle aNode,
                                                                 const Triedge& aPrevEventTriedge) {
    mVisitor.run->fresh.push_back({aNode, aPrevEventTriedge});
}

template <>
inline void baker::skeleton::SkeletonBuilder::AllowNextSplitEvent(Vertex_handle aV) {
    GetVertexData(aV).mNextSplitEventInMainPQ = false;
    mVisitor.run->idle.push_back(aV);
}

/// Called before each event, where CGAL would go through all reflex corners.
template <>
inline void baker::skeleton::SkeletonBuilder::InsertNextSplitEventsInPQ() {
    baker::skeleton::Run& run = *mVisitor.run;
    const auto findSplits = [&](const baker::skeleton::ReflexCorner& corner, double since) {
        const Triedge sides = GetVertexTriedge(corner.node);
        const baker::MovingCorner moving = baker::skeleton::cornerAt(corner.node, sides);
        for (const std::size_t index : run.search.edgesMet(moving, since)) {
            const Halfedge_handle edge = mContourHalfedges[index];
            const Triedge split(sides.e0(), sides.e1(), edge);
            const bool hasGone = GetHalfedgeLAVList(edge).empty();
            if (!hasGone && edge != sides.e0() && edge != sides.e1() && split != corner.madeBy)
                CollectSplitEvent(corner.node, split);
        }
        InsertNextSplitEventInPQ(corner.node);
    };
    const auto nextTime = [&] {
        if (mPQ.empty()) return baker::Box::far;
        SetEventTimeAndPoint(*mPQ.top());
        return mPQ.top()->time();
    };

    for (const Vertex_handle node : std::exchange(run.idle, {})) {
        if (!IsProcessed(node)) InsertNextSplitEventInPQ(node);
    }
    for (const auto& corner : std::exchange(run.fresh, {}))
        findSplits(run.searched.emplace_back(corner), -baker::Box::far);
    while (!run.search.seesAll() && nextTime() > run.search.horizon()) {
        const double since = run.search.widen();
        std::erase_if(run.searched, [&](const auto& corner) { return IsProcessed(corner.node); });
        for (const auto& corner : run.searched) findSplits(corner, since);
    }
}

}  // namespace CGAL
