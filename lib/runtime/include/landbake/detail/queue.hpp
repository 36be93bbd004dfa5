// SPDX-License-Identifier: MIT
#pragma once

#include <bit>
#include <cmath>

#include <landbake/detail/buffer.hpp>

namespace landbake::detail {

/// Numbers, the least estimate first. An estimate is cut to a float, whose bits sort as it does, and shares
/// a word with its number, so that no two are equal.
class Queue {
public:
    explicit Queue(Allowance& allowance) : heap_(allowance) {}

    bool reserve(std::size_t capacity) { return heap_.reserve(capacity); }
    void clear() { heap_.clear(); }
    bool empty() const { return heap_.empty(); }
    bool push(double estimate, std::uint32_t number) {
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

    Pile<std::uint64_t> heap_;
};

}  // namespace landbake::detail
