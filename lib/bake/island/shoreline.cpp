#include "bake/island/shoreline.hpp"

#include <random>

#include "geometry/box_tree.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

constexpr double maxMitreRatio = 2;
constexpr double bevelWidth = 0.05;
constexpr double maxJitter = 0.001;

Shoreline plainShoreline(const IslandPlan& island, Point origin) {
    Shoreline shoreline;
    for (const std::vector<RingEdge>& loop : loopsWithLandOnLeft(island.rings)) {
        std::vector<ShoreEdge>& edges = shoreline.emplace_back();
        for (const RingEdge& edge : loop) {
            const bool isBeach = island.isBeachEdge(edge.ring, edge.number) && island.profile.beachWidth > 0;
            edges.push_back({offset(origin, edge.from), offset(origin, edge.to), isBeach});
        }
    }
    return shoreline;
}

/// How far from their corner to cut two edges; 0 when it needs no bevel.
double bevelCut(const ShoreEdge& in, const ShoreEdge& out, const std::vector<ShoreEdge>& all,
                const BoxTree& tree) {
    // The corner moves 2 / |sum| times as fast as its edges.
    const double ratio = 2 / length(in.direction() + out.direction());
    if (ratio <= maxMitreRatio || cross(in.direction(), out.direction()) >= 0) return 0;
    const Vec2 tip = in.to;
    double cut = std::min({bevelWidth / 2 * ratio, 0.4 * length(tip - in.from), 0.4 * length(out.to - tip)});

    // Other land may reach into the inlet; the bevel stops short of it.
    for (const std::size_t index : tree.meeting(Box::around(tip, cut))) {
        const Vec2 other = all[index].from;
        if (other == tip || in.insetOf(other) > 0 || out.insetOf(other) > 0) continue;
        if (other != in.from && other != out.to) cut = std::min(cut, 0.8 * length(other - tip));
    }
    return cut;
}

void joinEnds(std::vector<ShoreEdge>& loop) {
    for (std::size_t i = 0; i < loop.size(); ++i) loop[i].to = after(loop, i).from;
}

/// For each edge, how far its ends can move and keep it clear of the vertices and edges near it.
std::vector<double> roomToMove(const std::vector<ShoreEdge>& edges) {
    const BoxTree tree(boxesOf(edges));
    std::vector<double> room(edges.size(), maxJitter);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Vec2 vertex = edges[i].from;
        for (const std::size_t near : tree.meeting(Box::around(vertex, 3 * maxJitter))) {
            if (edges[near].from == vertex || edges[near].to == vertex) continue;
            const double share = distanceToSegment(vertex, edges[near].from, edges[near].to) / 3;
            room[i] = std::min(room[i], share);
            room[near] = std::min(room[near], share);
        }
    }
    return room;
}

}  // namespace

Shoreline shorelineOf(const IslandPlan& island, Point origin) {
    const Shoreline plain = plainShoreline(island, origin);
    const std::vector<ShoreEdge> all = edgesOf(plain);
    const BoxTree tree(boxesOf(all));
    Shoreline shoreline;
    for (const std::vector<ShoreEdge>& loop : plain) {
        std::vector<ShoreEdge>& bevelled = shoreline.emplace_back();
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const ShoreEdge& in = before(loop, i);
            const ShoreEdge& out = loop[i];
            const double cut = bevelCut(in, out, all, tree);
            if (cut > 0)
                bevelled.push_back(
                    {.from = out.from - in.direction() * cut, .isBeach = in.isBeach && out.isBeach});
            bevelled.push_back({.from = out.from + out.direction() * cut, .isBeach = out.isBeach});
        }
        joinEnds(bevelled);
    }
    return shoreline;
}

Shoreline jittered(Shoreline shoreline, unsigned seed) {
    const std::vector<double> room = roomToMove(edgesOf(shoreline));
    // The engine's numbers are the same everywhere; those of the standard distributions are not.
    std::mt19937 engine(seed);
    const auto draw = [&] {
        return (static_cast<double>(engine()) / std::mt19937::max() - 0.5) * std::sqrt(2.0);
    };
    std::size_t first = 0;
    for (std::vector<ShoreEdge>& loop : shoreline) {
        const std::span<const double> roomOfLoop(&room[first], loop.size());
        for (std::size_t i = 0; i < loop.size(); ++i) {
            loop[i].from =
                loop[i].from + Vec2{draw(), draw()} * std::min(roomOfLoop[i], before(roomOfLoop, i));
        }
        joinEnds(loop);
        first += loop.size();
    }
    return shoreline;
}

std::vector<ShoreEdge> edgesOf(const Shoreline& shoreline) {
    std::vector<ShoreEdge> edges;
    for (const std::vector<ShoreEdge>& loop : shoreline) edges.insert(edges.end(), loop.begin(), loop.end());
    return edges;
}

std::vector<Box> boxesOf(const std::vector<ShoreEdge>& edges) {
    std::vector<Box> boxes;
    boxes.reserve(edges.size());
    for (const ShoreEdge& edge : edges) boxes.push_back(Box::of(edge.from, edge.to));
    return boxes;
}

}  // namespace baker
