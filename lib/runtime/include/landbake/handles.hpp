// SPDX-License-Identifier: MIT
// What views, lists and open objects are made of. Each asserts when it is misused, in release builds too.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <type_traits>

#include <landbake/api.h>
#include <landbake/types.hpp>

namespace landbake {

template <class Item>
class ListOf;
using Points = ListOf<Vec2>;

namespace detail {

/// The library's way into handles.
struct Access;

[[noreturn]] LANDBAKE_API void failEmptyView(const char* type) noexcept;
[[noreturn]] LANDBAKE_API void failNotOpen(const char* type) noexcept;
[[noreturn]] LANDBAKE_API void failOutOfRange(std::size_t index, std::size_t size) noexcept;

LANDBAKE_API Vec2 pointAt(const void* points, std::uint32_t index) noexcept;
LANDBAKE_API Points ringAt(const void* world, std::uint32_t index) noexcept;

/// The name of a class, as a template argument, for the messages of assertions.
struct ClassName {
    constexpr ClassName(const char* name) {
        for (std::size_t i = 0; name[i] != '\0'; ++i) text[i] = name[i];
    }
    std::array<char, 16> text{};
};

/// What every view holds: its world, and its place among the things of its kind there.
template <ClassName name>
class Handle {
public:
    /// Whether it is a view of nothing, as from a look-up that failed. Reading such a view asserts.
    bool isEmpty() const noexcept { return place_ == UINT32_MAX; }

protected:
    std::uint32_t place() const noexcept {
        if (isEmpty()) failEmptyView(name.text.data());
        return place_;
    }

private:
    friend struct Access;
    template <class Item>
    friend class landbake::ListOf;

    const void* world_ = nullptr;
    std::uint32_t place_ = UINT32_MAX;
};

/// The memory of an object that can be open. Going through it asserts that the object is.
template <class Memory, ClassName name>
struct Owner : std::unique_ptr<Memory> {
    Memory& operator*() const noexcept { return *operator->(); }
    Memory* operator->() const noexcept {
        if (this->get() == nullptr) failNotOpen(name.text.data());
        return this->get();
    }
};

}  // namespace detail

/// Reads like a const vector of views or points, and copies nothing. An index out of range asserts.
template <class Item>
class ListOf {
public:
    class Iterator;

    std::size_t size() const noexcept { return count_; }
    bool empty() const noexcept { return count_ == 0; }
    Item operator[](std::size_t index) const noexcept {
        if (index >= count_) detail::failOutOfRange(index, count_);
        const std::uint32_t place = first_ + static_cast<std::uint32_t>(index);
        if constexpr (std::is_same_v<Item, Vec2>) {
            return detail::pointAt(source_, place);
        } else if constexpr (std::is_same_v<Item, Points>) {
            return detail::ringAt(source_, place);
        } else {
            Item view;
            view.world_ = source_;
            view.place_ = place;
            return view;
        }
    }
    Iterator begin() const noexcept { return {*this, 0}; }
    Iterator end() const noexcept { return {*this, count_}; }

private:
    friend struct detail::Access;

    const void* source_ = nullptr;
    std::uint32_t first_ = 0, count_ = 0;
};

template <class Item>
class ListOf<Item>::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Item;

    Iterator() = default;
    Iterator(ListOf list, std::size_t index) : list_(list), index_(index) {}

    Item operator*() const noexcept { return list_[index_]; }
    Iterator& operator++() noexcept { return *this = {list_, index_ + 1}; }
    Iterator operator++(int) noexcept { return {list_, index_++}; }
    bool operator==(const Iterator& other) const noexcept { return index_ == other.index_; }

private:
    ListOf list_;
    std::size_t index_ = 0;
};

}  // namespace landbake
