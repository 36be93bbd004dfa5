// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <type_traits>

#include <landbake/detail/memory.hpp>
#include <landbake/status.hpp>

namespace landbake::detail {

/// A growing array of plain values that keeps its memory. Where a vector would throw or abort for want of
/// memory, this returns false.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { release(data_); }

    [[nodiscard]] bool reserve(std::size_t capacity) {
        if (capacity <= capacity_) return true;
        T* grown =
            capacity <= PTRDIFF_MAX / sizeof(T) ? static_cast<T*>(allocate(capacity * sizeof(T))) : nullptr;
        if (grown == nullptr) return false;
        std::copy_n(data_, size_, grown);
        release(data_);
        data_ = grown;
        capacity_ = capacity;
        return true;
    }

    /// Never shrinks. New elements are zero.
    [[nodiscard]] bool growTo(std::size_t size) {
        if (!reserve(size)) return false;
        for (; size_ < size; ++size_) data_[size_] = T{};
        return true;
    }

    [[nodiscard]] bool push(T value) {
        if (size_ == capacity_ && !reserve(2 * capacity_ + 256)) return false;
        data_[size_++] = value;
        return true;
    }
    /// For this many more, so that an `insert` of them cannot fail.
    [[nodiscard]] bool makeRoom(std::size_t more) {
        return size_ + more <= capacity_ || reserve(2 * (size_ + more));
    }
    void insert(std::size_t index, std::span<const T> values) {
        std::copy_backward(data_ + index, end(), end() + values.size());
        std::copy(values.begin(), values.end(), data_ + index);
        size_ += values.size();
    }
    void erase(std::size_t first, std::size_t count) {
        std::copy(data_ + first + count, end(), data_ + first);
        size_ -= count;
    }
    void pop() { --size_; }
    void clear() { size_ = 0; }

    std::size_t capacity() const { return capacity_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) { return data_[index]; }
    const T& operator[](std::size_t index) const { return data_[index]; }
    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    std::span<const T> span() const { return {data_, size_}; }

private:
    T* data_ = nullptr;
    std::size_t size_ = 0, capacity_ = 0;
};

/// The memory that some piles share.
struct Allowance {
    std::size_t bytesLeft = SIZE_MAX;
    /// Why a pile could not grow: `OutOfMemory` or `OverBudget`. The work that they serve looks here after
    /// each step.
    Status failure = Status::Ok;
};

/// A buffer that draws on an allowance, and reports there when it cannot grow.
template <class T>
class Pile {
public:
    explicit Pile(Allowance& allowance) : allowance_(allowance) {}

    bool reserve(std::size_t capacity) {
        if (capacity <= items_.capacity()) return true;
        // The old memory is held until the new is filled.
        const bool fits = capacity <= allowance_.bytesLeft / sizeof(T);
        const std::size_t more = (capacity - items_.capacity()) * sizeof(T);
        if (!fits || !items_.reserve(capacity)) {
            allowance_.failure = fits ? Status::OutOfMemory : Status::OverBudget;
            return false;
        }
        allowance_.bytesLeft -= more;
        return true;
    }
    bool push(T value) {
        return (size() < items_.capacity() || reserve(size() + size() / 2 + 32)) && items_.push(value);
    }
    /// Makes it this many zeros.
    bool fill(std::size_t count) {
        clear();
        return reserve(count) && items_.growTo(count);
    }
    bool assign(std::span<const T> values) {
        if (!fill(values.size())) return false;
        std::copy(values.begin(), values.end(), begin());
        return true;
    }
    T pop() {
        const T last = items_[size() - 1];
        items_.pop();
        return last;
    }
    void clear() { items_.clear(); }

    std::size_t size() const { return items_.size(); }
    /// The index that the next item will have.
    std::uint32_t next() const { return static_cast<std::uint32_t>(size()); }
    bool empty() const { return items_.empty(); }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T* begin() { return items_.begin(); }
    T* end() { return items_.end(); }
    std::span<const T> span() const { return items_.span(); }

private:
    Buffer<T> items_;
    Allowance& allowance_;
};

}  // namespace landbake::detail
