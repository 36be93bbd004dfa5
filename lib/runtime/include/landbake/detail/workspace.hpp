// SPDX-License-Identifier: MIT
// The memory behind a `Scratch`.
#pragma once

#include <bit>
#include <cmath>

#include <landbake/detail/sight.hpp>
#include <landbake/views.hpp>

#include <landbake/detail/buffer.hpp>

namespace landbake::detail {

/// A set of places that is emptied in one step.
class Marks {
public:
    [[nodiscard]] bool reset(std::size_t places) {
        if (++round_ == 0) {
            rounds_.clear();
            round_ = 1;
        }
        return rounds_.growTo(places);
    }
    bool has(std::size_t place) const { return rounds_[place] == round_; }
    void add(std::size_t place) { rounds_[place] = round_; }

private:
    Buffer<std::uint16_t> rounds_;  ///< When each was last added.
    std::uint16_t round_ = 0;
};

/// A set of numbers that also lists them, in the order that they were added.
class IndexSet {
public:
    /// Empties it, and makes room for every number below `count`.
    [[nodiscard]] bool reset(std::size_t count) {
        size_ = 0;
        return marks_.reset(count) && list_.growTo(count);
    }
    bool has(std::uint32_t index) const { return marks_.has(index); }
    void add(std::uint32_t index) {
        if (has(index)) return;
        marks_.add(index);
        list_[size_++] = index;
    }
    std::span<std::uint32_t> list() { return {list_.begin(), size_}; }
    std::span<const std::uint32_t> sorted() {
        std::sort(list_.begin(), list_.begin() + size_);
        return list();
    }

private:
    Marks marks_;
    Buffer<std::uint32_t> list_;
    std::size_t size_ = 0;
};

/// The least cost at which a search has come to each place.
class Labels {
public:
    [[nodiscard]] bool reset(std::size_t places) { return known_.reset(places) && costs_.growTo(places); }
    double cost(std::size_t place) const { return known_.has(place) ? costs_[place] : HUGE_VAL; }
    void set(std::size_t place, double cost) {
        known_.add(place);
        costs_[place] = cost;
    }

private:
    Marks known_;
    Buffer<double> costs_;
};

/// Numbers, the least estimate first. An estimate is cut to a float, whose bits sort as it does, and shares
/// a word with its number, so that no two are equal.
class Queue {
public:
    [[nodiscard]] bool reserve(std::size_t capacity) { return heap_.reserve(capacity); }
    void clear() { heap_.clear(); }
    [[nodiscard]] bool push(double estimate, std::uint32_t number) {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(estimate));
        const std::uint64_t key = std::uint64_t{bits} << 32U | ~number;
        if (!heap_.push(key)) return false;
        rise(heap_.size() - 1, key);
        return true;
    }
    /// Infinite when the queue is empty.
    double least() const {
        if (heap_.empty()) return HUGE_VAL;
        return static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(heap_[0] >> 32U)));
    }
    std::uint32_t pop() {
        const auto number = ~static_cast<std::uint32_t>(heap_[0]);
        const std::size_t last = heap_.size() - 1;
        // Choosing a child by arithmetic spares the jump that `std::pop_heap` guesses wrong at every level.
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += static_cast<std::size_t>(heap_[child + 1] < heap_[child]);
            heap_[hole] = heap_[child];
            hole = child;
        }
        rise(hole, heap_[last]);
        heap_.pop();
        return number;
    }

private:
    void rise(std::size_t hole, std::uint64_t key) {
        for (; hole > 0 && key < heap_[(hole - 1) / 2]; hole = (hole - 1) / 2)
            heap_[hole] = heap_[(hole - 1) / 2];
        heap_[hole] = key;
    }

    Buffer<std::uint64_t> heap_;
};

/// The start of a route, or a corner that one has come to.
struct Bend {
    Point at;
    double cost;             ///< Millimetres from the start.
    std::uint32_t previous;  ///< An index among the bends. The start is 0.
    Tangent tangent;
    std::uint32_t triangle;  ///< Where to begin going round it.
    bool isAtGate = false;   ///< Then a route may leave it in any direction.
};

struct WaitingCone {
    Cone cone;
    std::uint32_t bend;  ///< Its eye.
};

struct Workspace : Allocated {
    Labels labels;  ///< For each corner, or patrol cell.
    Queue queue;
    Marks pockets;  ///< The triangles on the ways out from the pockets of a route's ends.
    Buffer<Bend> bends;
    Buffer<WaitingCone> cones;
    Buffer<std::uint32_t> nextCells;  ///< For each patrol cell, the next on the way to the goal.
    Buffer<Point> path;
    Buffer<Vec2> points;  ///< The answer to the last route or patrol path.
    Buffer<Harbor> harbors;
    IndexSet nearby;               ///< Features, or islands.
    IndexSet wanted, loaded;       ///< Regions.
    IndexSet load, drop, portals;  ///< The last plan.

    /// Makes room for all but the rarest search, so that any one route warms a scratch.
    [[nodiscard]] bool fit(const Water& water) {
        const std::size_t size = std::max(water.triangles.size(), water.corners.size()) + 256;
        return labels.reset(size) && pockets.reset(size) && queue.reserve(size) && bends.reserve(size) &&
               cones.reserve(2 * size) && path.reserve(size) && points.reserve(size);
    }

    [[nodiscard]] bool beginSearch(const Water& water, std::size_t places) {
        queue.clear();
        bends.clear();
        cones.clear();
        path.clear();
        return labels.reset(places) && pockets.reset(water.triangles.size());
    }
};

}  // namespace landbake::detail
