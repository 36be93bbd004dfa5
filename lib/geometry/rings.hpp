// Exact questions about rings on the millimetre grid.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// An edge that has a length, with its numbers in the map file.
struct RingEdge {
    Point from, to;
    std::size_t ring = 0, number = 0;
};

/// The edges that have a length, ring by ring.
std::vector<RingEdge> edgesOf(std::span<const Ring> rings);
inline std::vector<RingEdge> edgesOf(const Ring& ring) { return edgesOf(std::span(&ring, 1)); }

std::vector<Box> boxesOf(std::span<const RingEdge> edges);

/// The ring is simple.
bool isCounterClockwise(const Ring& ring);

/// Metres.
inline double lengthOf(const Ring& ring, std::size_t edge) {
    return length(offset(ring[edge], after(ring, edge)));
}

/// Square metres. The ring is simple.
double areaOf(const Ring& ring);

/// An outline and its lagoons as loops with the land on their left. Each starts at its least vertex, so
/// that nothing made from them depends on the file's winding or on where its rings start.
std::vector<std::vector<RingEdge>> loopsWithLandOnLeft(std::span<const Ring> rings);

/// The loops of `loopsWithLandOnLeft`, as vertices rather than edges.
std::vector<Ring> ringsWithLandOnLeft(std::span<const Ring> rings);

/// Whether the point is on one of the rings or inside an odd number of them.
bool covers(std::span<const Ring> rings, Point point);
inline bool covers(const Ring& ring, Point point) { return covers(std::span(&ring, 1), point); }

using Clash = std::pair<RingEdge, RingEdge>;

/// The first `most` pairs of edges that cross or touch, other than at the vertex between neighbours.
std::vector<Clash> clashesOf(std::span<const Ring> rings, std::size_t most);

/// A point of a ring: `t` runs from 0 at the start of the edge to 1 at its end.
struct RingPlace {
    std::size_t edge = 0;
    double t = 0;
};

Vec2 pointAt(const Ring& ring, RingPlace place);

/// The nearest point of an edge that has a length; in a tie, as at a vertex, that of the lower-numbered edge.
RingPlace nearestOn(const Ring& ring, Point point);

/// Metres to that point.
inline double distanceTo(const Ring& ring, Point point) {
    return length(pointAt(ring, nearestOn(ring, point)) - toMetres(point));
}

/// A point that two edges share. They do meet.
Vec2 meetingPoint(const RingEdge& a, const RingEdge& b);

}  // namespace baker
