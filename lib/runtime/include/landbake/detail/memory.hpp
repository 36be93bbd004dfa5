// SPDX-License-Identifier: MIT
// The runtime's only way to memory, which leads to the game's allocator.
#pragma once

#include <cstddef>
#include <new>

namespace landbake::detail {

/// Null when memory runs out.
void* allocate(std::size_t bytes) noexcept;
/// Does nothing with null.
void release(void* memory) noexcept;

/// A base that sends `new (std::nothrow)` and `delete` of a class to the allocator. It hides the `new` that
/// throws.
struct Allocated {
    static void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
        return allocate(bytes);
    }
    static void operator delete(void* memory) noexcept { release(memory); }
};

/// Makes the object if there is none yet. Says whether there is one.
template <class Pointer>
bool madeOnDemand(Pointer& pointer) {
    if (!pointer) pointer.reset(new (std::nothrow) typename Pointer::element_type);
    return pointer != nullptr;
}

}  // namespace landbake::detail
