#pragma once

#include <functional>
#include <span>

#include "base/plane.hpp"

namespace baker {

/// A polygon as a string of close beads, which can be pushed about. It refuses a move that would spoil it.
class PliantShore {
public:
    struct Bead {
        Point at;
        Point home;             ///< Where it lay on the polygon.
        Vec2 rest;              ///< Where it lay at the last `settle`.
        double leash = 0;       ///< The most metres that it may be from home.
        std::size_t next = 0;   ///< The bead that follows it round its ring.
        bool isCorner = false;  ///< A vertex of the polygon.
    };
    struct Move {
        std::size_t bead = 0;
        Vec2 by;
    };
    /// The beads of one ring.
    struct Loop {
        std::size_t first = 0, count = 0;
        /// The index of a bead, counted round the ring from its first in either direction.
        std::size_t at(std::ptrdiff_t place) const {
            const auto size = static_cast<std::ptrdiff_t>(count);
            return first + static_cast<std::size_t>((place % size + size) % size);
        }
    };
    /// The most metres that any point of a segment may move.
    using LeashOf = std::function<double(Vec2, Vec2)>;

    /// The polygon is valid. Beads are at most `step` metres apart.
    PliantShore(const Polygon& polygon, double step, const LeashOf& leashOf);

    std::span<const Bead> beads() const { return beads_; }
    std::span<const Loop> loops() const { return loops_; }
    Vec2 placeOf(std::size_t bead) const { return toMetres(beads_[bead].at); }

    /// Makes the moves, or else a share of them, or else none. No bead passes its leash, no edges cross, no
    /// spike forms, and no two beads come to under `leastShare` of their distance at rest, so that necks and
    /// inlets stay open. With `mayGather`, the beads that move may close up among themselves.
    void move(std::span<const Move> moves, double leastShare, bool mayGather = false);

    /// Takes the beads' places as those of their rest.
    void settle();

    /// With no vertex along a stretch of an edge that has not moved.
    Polygon polygon() const;

private:
    /// Beads that follow each other in the list, so that a search can pass over all at once.
    struct Block {
        std::size_t first = 0, end = 0;
        Box edges;  ///< Round the beads, and the edges that start at them.
        Box rest;
    };

    void measure(Block& block) const;
    void measureBlocksOf(std::span<const Move> moves);
    double sharpestAmong(std::span<const Move> moves) const;
    bool isPinched(std::span<const Move> moves, double leastShare, bool mayGather) const;
    bool isCrossed(std::span<const Move> moves) const;
    bool crosses(std::size_t edge) const;
    bool crossesWithin(const Block& block, std::size_t edge) const;

    std::vector<Bead> beads_;
    std::vector<Loop> loops_;
    std::vector<Block> blocks_;
    std::vector<std::size_t> previous_;  ///< For each bead.
};

}  // namespace baker
