// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <type_traits>

#include <landbake/detail/memory.hpp>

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
    void pop() { --size_; }
    void clear() { size_ = 0; }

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

}  // namespace landbake::detail
