// SPDX-License-Identifier: MIT
// What a game may replace: where memory comes from, and where a failed assertion is reported. Each setting
// holds for the whole process.
#pragma once

#include <cstddef>

#include <landbake/api.h>

namespace landbake {

/// Any thread that calls the runtime may call these. Neither may throw.
struct Allocator {
    /// Gives memory that is aligned as `malloc`'s is, or null, which makes the call fail with `OutOfMemory`.
    void* (*allocate)(void* context, std::size_t bytes) = nullptr;
    /// Takes back what `allocate` gave. It is never given null.
    void (*release)(void* context, void* memory) = nullptr;
    void* context = nullptr;
};

/// Sends every allocation of the runtime to `allocator`; `{}` restores `malloc`. Asserts unless the runtime
/// holds no memory, so call it before anything is opened. No other thread may be in the runtime meanwhile.
///
/// A query that gave `OutOfMemory` can be asked again. `World::open` maps its file, which takes nothing from
/// the allocator. A `Game`, its saves and its events use the global `operator new`.
LANDBAKE_API void setAllocator(Allocator allocator) noexcept;

/// Is told what was misused. It must not throw, and the process aborts when it returns.
///
/// These assert, in release builds too:
/// - reading a view of nothing: "this Island is a view of nothing";
/// - an index past the end of a `ListOf`: "index 5 is out of range for a list of 5";
/// - using an object that failed to open, or was moved from: "this World is not open".
///
/// Not checked are an index into a `std::span`, and a view that outlives its world, as in `for (auto island :
/// World::open(path)->islands())`.
using AssertHandler = void (*)(const char* message);

/// Null restores the default, which writes the message to standard error.
LANDBAKE_API void setAssertHandler(AssertHandler handler) noexcept;

}  // namespace landbake
