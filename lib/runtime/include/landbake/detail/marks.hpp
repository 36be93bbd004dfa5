// SPDX-License-Identifier: MIT
// Sets and labels over numbered places, which a search empties in one step.
#pragma once

#include <cmath>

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

}  // namespace landbake::detail
