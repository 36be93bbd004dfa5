// SPDX-License-Identifier: MIT
#include <landbake/hooks.hpp>

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include <landbake/detail/memory.hpp>
#include <landbake/handles.hpp>

namespace landbake {
namespace {

constinit Allocator gameAllocator;
constinit std::atomic<std::size_t> blocksHeld = 0;
constinit std::atomic<AssertHandler> assertHandler = nullptr;

[[noreturn]] void fail(const char* message) {
    if (const AssertHandler handler = assertHandler) {
        handler(message);
    } else {
        std::fprintf(stderr, "landbake: %s\n", message);
    }
    std::abort();
}

template <class... Values>
[[noreturn]] void fail(const char* format, Values... values) {
    std::array<char, 160> message{};
    std::snprintf(message.data(), message.size(), format, values...);
    fail(message.data());
}

}  // namespace

void setAssertHandler(AssertHandler handler) noexcept { assertHandler = handler; }

void detail::failEmptyView(const char* type) noexcept {
    fail("this %s is a view of nothing; test the Result that it came from, or isEmpty(), before reading it",
         type);
}

void detail::failNotOpen(const char* type) noexcept {
    fail("this %s is not open; test the Result of open(), and do not use one that was moved from", type);
}

void detail::failOutOfRange(std::size_t index, std::size_t size) noexcept {
    fail("index %zu is out of range for a list of %zu", index, size);
}

void setAllocator(Allocator allocator) noexcept {
    if ((allocator.allocate == nullptr) != (allocator.release == nullptr))
        fail("an Allocator needs both allocate and release");
    if (blocksHeld != 0) fail("setAllocator was called while a World, Scratch or Site holds memory");
    gameAllocator = allocator;
}

void* detail::allocate(std::size_t bytes) noexcept {
    void* memory = gameAllocator.allocate == nullptr ? std::malloc(bytes)
                                                     : gameAllocator.allocate(gameAllocator.context, bytes);
    if (memory != nullptr) ++blocksHeld;
    return memory;
}

void detail::release(void* memory) noexcept {
    if (memory == nullptr) return;
    --blocksHeld;
    if (gameAllocator.release == nullptr) return std::free(memory);
    gameAllocator.release(gameAllocator.context, memory);
}

}  // namespace landbake
