// SPDX-License-Identifier: MIT
// The memory behind a `Scratch`.
#pragma once

#include <bit>
#include <cmath>
#include <functional>

#include <landbake/views.hpp>

#include "buffer.hpp"

namespace landbake::detail {

/// What a search knows of each place, forgotten in one step when the next search begins.
class Labels {
public:
    struct Label {
        double cost = 0;
        std::uint32_t cameFrom = 0;
        std::uint32_t search = 0;
    };

    [[nodiscard]] bool reset(std::size_t places) {
        if (++search_ == 0) {
            labels_.clear();
            search_ = 1;
        }
        return labels_.growTo(places);
    }
    bool has(std::size_t place) const { return labels_[place].search == search_; }
    double cost(std::size_t place) const { return has(place) ? labels_[place].cost : HUGE_VAL; }
    std::uint32_t cameFrom(std::size_t place) const { return labels_[place].cameFrom; }
    void set(std::size_t place, double cost, std::uint32_t cameFrom = 0) {
        labels_[place] = {cost, cameFrom, search_};
    }

private:
    Buffer<Label> labels_;
    std::uint32_t search_ = 0;
};

/// Numbers, the least estimate first. An estimate is cut to a float, whose bits sort as it does, and shares
/// a word with its number: no two are equal, so every standard library gives the same order.
class Queue {
public:
    [[nodiscard]] bool reserve(std::size_t capacity) { return heap_.reserve(capacity); }
    void clear() { heap_.clear(); }
    [[nodiscard]] bool push(double estimate, std::uint32_t number) {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(estimate));
        if (!heap_.push(std::uint64_t{bits} << 32U | ~number)) return false;
        std::push_heap(heap_.begin(), heap_.end(), std::greater{});
        return true;
    }
    /// Infinite when the queue is empty.
    double least() const {
        if (heap_.empty()) return HUGE_VAL;
        return static_cast<double>(std::bit_cast<float>(static_cast<std::uint32_t>(heap_[0] >> 32U)));
    }
    std::uint32_t pop() {
        const auto number = ~static_cast<std::uint32_t>(heap_[0]);
        std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
        heap_.pop();
        return number;
    }

private:
    Buffer<std::uint64_t> heap_;
};

/// The start of a route, or a corner that one has come to.
struct Bend {
    Point at;
    double cost;             ///< Millimetres from the start.
    std::uint32_t previous;  ///< An index among the bends. The start is 0.
    std::uint32_t corner;
    std::uint32_t triangle;  ///< The one that it came through.
    bool turnsRight;
};

/// The straight lines from a bend between two directions, as they come to a side of a triangle.
struct Cone {
    Point right, left;
    std::uint32_t bend;
    Link entry;
};

struct Workspace {
    Labels labels;   ///< Of corners, or of patrol cells.
    Labels pockets;  ///< The triangles on the way out from the goal's pocket.
    Queue queue;
    Buffer<Bend> bends;
    Buffer<Cone> cones;
    Buffer<Point> path;
    Buffer<Vec2> points;  ///< The answer to the last route or patrol path.
    Buffer<Harbor> harbors;

    /// Makes room for all but the rarest search, so that any one route warms a scratch.
    [[nodiscard]] bool fit(const Water& water) {
        const std::size_t size = std::max(water.triangles.size(), water.corners.size()) + 256;
        return labels.reset(size) && pockets.reset(size) && queue.reserve(size) && bends.reserve(size) &&
               cones.reserve(2 * size) && path.reserve(size) && points.reserve(size);
    }
};

}  // namespace landbake::detail
