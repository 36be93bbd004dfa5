// Packed R-trees: of all edges, of the islands' boxes, and of each island's own edges, which
// keeps the ray of a point test short.
#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost.Geometry 1.74 itself includes one.
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "bench/land_peers.hpp"

namespace baker::bench {
namespace {

namespace bg = boost::geometry;
using Spot = bg::model::point<double, 2, bg::cs::cartesian>;
using Edge = bg::model::segment<Spot>;
using Bounds = bg::model::box<Spot>;
using BoxedEdge = std::pair<Bounds, Leg>;
using Boxed = std::pair<Bounds, std::size_t>;
template <class Value>
using Tree = bg::index::rtree<Value, bg::index::linear<8>>;

Spot spotOf(Vec2 point) { return {point.x, point.z}; }
Vec2 vecOf(Spot spot) { return {spot.get<0>(), spot.get<1>()}; }

/// For two whose boxes meet. It spares the peer the allowances for rounding in `bg::intersects`.
bool crosses(Leg leg, Leg edge) {
    const auto [a, b] = edge;
    return cross(b - a, leg.from - a) * cross(b - a, leg.to - a) <= 0 &&
           cross(leg.to - leg.from, a - leg.from) * cross(leg.to - leg.from, b - leg.from) <= 0;
}

Bounds boundsOf(Leg leg) {
    const Box box = Box::of(leg.from, leg.to);
    return {spotOf(box.min), spotOf(box.max)};
}

template <class Value, class Predicate, class Visit>
void forEach(const Tree<Value>& tree, const Predicate& predicate, Visit visit) {
    tree.query(predicate, boost::make_function_output_iterator(visit));
}

class BoostPeer : public LandPeer {
public:
    explicit BoostPeer(const Workload& workload) : workload_(workload) {
        std::vector<Edge> segments;
        std::vector<BoxedEdge> all;
        std::vector<Boxed> boxes;
        for (const auto& rings : readPolygons(workload.map)) {
            std::vector<BoxedEdge> edges;
            for (const std::vector<Vec2>& ring : rings) {
                for (std::size_t i = 0; i < ring.size(); ++i) {
                    const Leg edge{ring[i], after(ring, i)};
                    edges.emplace_back(boundsOf(edge), edge);
                    segments.emplace_back(spotOf(edge.from), spotOf(edge.to));
                }
            }
            all.insert(all.end(), edges.begin(), edges.end());
            boxes.emplace_back(edgesOfIsland_.emplace_back(edges).bounds(), boxes.size());
        }
        segments_ = Tree<Edge>(segments);
        edges_ = Tree<BoxedEdge>(all);
        islands_ = Tree<Boxed>(boxes);
    }

    void contains(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i) answers[i] = isLand(workload_.points[i]);
    }

    void segment(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const Leg leg = workload_.segments[i];
            bool isBlocked = false;
            forEach(edges_, bg::index::intersects(boundsOf(leg)),
                    [&](const BoxedEdge& edge) { isBlocked = isBlocked || crosses(leg, edge.second); });
            answers[i] = isBlocked || isLand(leg.from);
        }
    }

    void shore(std::span<double> answers) const override {
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const Vec2 point = workload_.points[i];
            forEach(segments_, bg::index::nearest(spotOf(point), 1), [&](const Edge& edge) {
                answers[i] = bg::distance(spotOf(point), edge) * (isLand(point) ? -1 : 1);
            });
        }
    }

private:
    bool isLand(Vec2 point) const {
        bool found = false;
        forEach(islands_, bg::index::intersects(spotOf(point)), [&](const Boxed& island) {
            bool odd = false;
            const Bounds ray({vecOf(island.first.min_corner()).x, point.z}, spotOf(point));
            forEach(edgesOfIsland_[island.second], bg::index::intersects(ray), [&](const BoxedEdge& edge) {
                const auto [a, b] = edge.second;
                odd ^= (a.z > point.z) != (b.z > point.z) && (cross(b - a, point - a) > 0) == (a.z > point.z);
            });
            found = found || odd;
        });
        return found;
    }

    const Workload& workload_;
    Tree<Edge> segments_;  ///< For distances.
    Tree<BoxedEdge> edges_;
    Tree<Boxed> islands_;
    std::vector<Tree<BoxedEdge>> edgesOfIsland_;
};

}  // namespace

std::unique_ptr<LandPeer> boostPeer(const Workload& workload) {
    return std::make_unique<BoostPeer>(workload);
}

}  // namespace baker::bench
